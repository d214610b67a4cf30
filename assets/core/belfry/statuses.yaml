statuses:
  # Those that enemies carry.
  - id: shut_in
    title: Shut In
    threat: shut its doors
    stacking: replace
    fade: one
    text: Attacks deal it half damage.
    rules:
      - {modify: damage_taken, multiply: 0.5, if: {type: attack}}

  - id: bloodthirst
    title: Bloodthirst
    stacking: replace
    text: When its bite gets past shield, it heals that much and gains 1 Blaze.
    rules:
      - on: damage_dealt
        if: {type: attack, unblocked: true}
        effects: [{do: heal, per: event_amount}, {do: apply, status: blaze}]

  - id: foreboding
    title: Foreboding
    rules:
      - on: death
        effects: [{do: create, card: ill_omen, into: draw}]

  - id: listening
    title: Listening
    stacking: replace
    text: While you have energy left, its attacks deal a quarter of their damage.
    rules:
      - {modify: damage_dealt, multiply: 0.25, if: {type: attack, min_energy: 1}}

  - id: fraying
    title: Fraying
    delay: 4
    text: It falls on you for {1} damage, and breaks.
    rules:
      - on: due
        effects: [{do: damage, amount: 1, to: keeper}, {do: lose_hp, amount: 999, to: self}]

  - id: forked
    title: Forked
    text: At the end of every third turn, it deals {1} damage to every enemy, itself included.
    rules:
      - on: turn_end
        if: {every: 3}
        effects: [{do: damage, amount: 1, to: all_enemies}]

  - id: spare_key
    title: Spare Key
    stacking: replace
    text: When another enemy dies, it starts Rewinding.
    rules:
      - on: enemy_death
        effects: [{do: apply, status: rewinding}]

  - id: rewinding
    title: Rewinding
    delay: 2
    stacking: replace
    text: A Quarter Jack gets up again, and both gain {2} Blaze.
    rules:
      - on: due
        effects: [{do: summon, enemy: quarter_jack}, {do: apply, status: blaze, amount: 2, to: all_enemies}]

  - id: conductor
    title: Conductor
    stacking: replace
    text: When an attack hits him, he gains Charged equal to the HP that he loses.
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: apply, status: charged, per: event_amount}]

  - id: charged
    title: Charged
    fade: half
    fade_on: turn_start
    text: His attacks deal {1} damage until the end of his turn.
    rules:
      - {modify: damage_dealt, add: 1, if: {type: attack}}
      - on: turn_end
        effects: [{do: remove, status: charged, to: self}]

  - id: eleventh_hour
    title: Eleventh Hour
    delay: 13
    stacking: replace
    text: It strikes thirteen, and its attacks deal double damage from then on.
    rules:
      - on: due
        effects: [{do: apply, status: struck_thirteen}]

  - id: struck_thirteen
    title: Out of Time
    stacking: replace
    text: Its attacks deal double damage.
    rules:
      - {modify: damage_dealt, multiply: 2, if: {type: attack}}

  - id: last_veil
    title: Last Veil
    stacking: replace
    text: When she falls, what is under the veil takes her place.
    rules:
      - on: death
        effects: [{do: summon, enemy: night_unveiled}]

  - id: brimming
    title: Brimming
    stacking: replace
    text: The first time that an attack hits her each turn, you get a Freed Light.
    rules:
      - on: damage_taken
        once: turn
        if: {type: attack}
        effects: [{do: create, card: freed_light}]

  # Those that they put on the keeper.
  - id: ticking
    title: Ticking
    harmful: true
    threat: count your cards
    delay: 5
    fade_on: play
    rules:
      - on: due
        effects: [{do: damage, amount: 1, to: self}]

  - id: roped
    title: Roped
    harmful: true
    threat: rope you
    stacking: replace
    fade: one
    text: After your third card in a turn, cards cost 1 more.
    rules:
      - on: card_played
        if: {nth: 3}
        effects: [{do: apply, status: pulled_taut, to: self}]

  - id: pulled_taut
    title: Pulled Taut
    harmful: true
    stacking: replace
    fade: all
    rules:
      - {modify: cost, add: 1}

  - id: windswept
    title: Windswept
    harmful: true
    threat: buffet you
    stacking: replace
    fade: one
    text: At the end of your turn, take 3 damage for each card in your hand.
    rules:
      - on: turn_end
        effects: [{do: damage, each: 3, per: card_in_hand, to: self}]

  - id: frosted_over
    title: Frosted Over
    harmful: true
    threat: frost your panes
    stacking: replace
    fade: one
    text: Your panes do not trigger. Lighting a card removes this.
    rules:
      - {modify: pane_repeats, override: 0}
      - {on: pane_lit, phase: base, effects: [{do: remove, status: frosted_over, to: self}]}

  - id: north_wind
    title: North Wind
    harmful: true
    threat: tax your attacks
    stacking: replace
    fade: one
    rules:
      - {modify: cost, add: 1, if: {type: attack}}

  - id: east_wind
    title: East Wind
    harmful: true
    threat: thin your hand
    stacking: replace
    fade: one
    rules:
      - {modify: hand, add: -2}

  - id: south_wind
    title: South Wind
    harmful: true
    threat: tax your skills
    stacking: replace
    fade: one
    rules:
      - {modify: cost, add: 1, if: {type: skill}}

  - id: west_wind
    title: West Wind
    threat: fill your sails
    stacking: replace
    fade: one
    rules:
      - {modify: energy, add: 2}
      - {modify: hand, add: 2}

  - id: benighted
    title: Benighted
    harmful: true
    threat: benight you
    stacking: replace
    fade: one
    rules:
      - {modify: hand, add: -1}
