statuses:
  - id: burn
    title: Burn
    harmful: true
    threat: burn you
    fade: one
    fade_on: turn_start
    rules:
      - on: turn_start
        effects: [{do: damage, amount: 1, to: self}]

  - id: exposed
    title: Exposed
    harmful: true
    threat: expose you
    stacking: replace
    fade: one
    rules:
      - {modify: damage_taken, multiply: 1.5, if: {type: attack}}

  - id: dimmed
    title: Dimmed
    harmful: true
    threat: dim you
    stacking: replace
    fade: one
    rules:
      - {modify: damage_dealt, multiply: 0.75, if: {type: attack}}

  - id: silenced
    title: Silenced
    harmful: true
    threat: silence you
    stacking: replace
    fade: one
    rules:
      - forbid: non_attacks

  - id: locked
    title: Locked
    harmful: true
    threat: lock your deck
    stacking: replace
    fade: one
    rules:
      - forbid: drawing
      - {modify: hand, add: -1}

  - id: blaze
    title: Blaze
    threat: grow stronger
    rules:
      - {modify: damage_dealt, add: 1, if: {type: attack}}

  - id: focus
    title: Focus
    fade: all
    fade_on: attack
    rules:
      - {modify: damage_dealt, multiply: 1.5, if: {type: attack}}

  - id: doubled
    title: Doubled
    fade: all
    fade_on: attack
    rules:
      - {modify: card_repeats, add: 1, if: {type: attack}}

  - id: hearthlight
    title: Hearthlight
    rules:
      - on: turn_end
        effects: [{do: shield, amount: 1}]

  - id: everburn
    title: Everburn
    rules:
      - on: turn_end
        effects: [{do: apply, status: burn, amount: 1, to: all_enemies}]

  - id: hallowed
    title: Hallowed
    stacking: replace
    fade: one
    fade_on: turn_start
    rules:
      - {modify: damage_taken, override: 1, if: {type: attack}}

  - id: flush
    title: Flush
    fade: all
    rules: [{modify: damage_dealt, add: 1, if: {type: attack}}]

  - id: reserve
    title: Reserve
    fade: all
    fade_on: turn_start
    rules: [{modify: energy, add: 1}]

  - id: foresight
    title: Foresight
    fade: all
    fade_on: turn_start
    rules: [{modify: hand, add: 1}]

  - id: sustain
    title: Sustain
    fade: all
    fade_on: turn_start
    rules:
      - on: turn_start
        effects: [{do: shield, amount: 1}]

  - id: grace
    title: Grace
    stacking: replace
    text: Your next card costs {1}.
    fade: one
    fade_on: play
    rules: [{modify: cost, override: 0}]

  - id: hallmark
    title: Hallmark
    rules:
      - {modify: damage_dealt, add: 1, if: {tempered: true}}
      - {modify: shield, add: 1, if: {tempered: true}}

  - id: kindling
    title: Kindling
    rules:
      - on: damage_dealt
        if: {type: attack}
        effects: [{do: apply, status: burn, amount: 1}]

  - id: roaring
    title: Roaring
    threat: lose patience
    rules:
      - on: turn_start
        effects: [{do: apply, status: blaze}]

  - id: zenith
    title: Zenith
    rules:
      - on: turn_start
        effects: [{do: apply, status: focus}]

  - id: braced
    title: Braced
    stacking: replace
    fade: one
    fade_on: turn_start
    rules: [{modify: shield_lost, override: 0}]

  - id: glaze
    title: Glaze
    rules: [{modify: shield, add: 1, if: {type: skill}}]

  - id: annealed
    title: Annealed
    rules:
      - on: shield_gained
        effects: [{do: damage, amount: 1, to: random_enemy}]

  - id: edge
    title: Edge
    rules: [{modify: damage_dealt, add: 1, if: {type: attack, free: true}}]

  - id: grinding
    title: Grinding
    rules:
      - on: turn_start
        effects: [{do: create, card: shard}]

  - id: salvage
    title: Salvage
    rules:
      - on: card_shattered
        effects: [{do: shield, amount: 1}]

  - id: tessera
    title: Tessera
    rules:
      - on: card_shattered
        effects: [{do: draw}]

  - id: sheen
    title: Sheen
    threat: bristle
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: damage, amount: 1}]

  - id: riposte
    title: Riposte
    fade: all
    fade_on: turn_start
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: damage, per: blocked}]

  - id: crazed
    title: Crazed
    harmful: true
    threat: craze you
    fade: all
    rules: [{modify: damage_taken, add: 1}]

  - id: toll
    title: Toll
    harmful: true
    threat: toll for you
    delay: 2
    fade_on: turn_start
    rules:
      - on: due
        effects: [{do: damage, amount: 1, to: self}]

  - id: doom
    title: Doom
    harmful: true
    delay: 3
    fade_on: turn_start
    rules:
      - on: due
        effects: [{do: damage, amount: 1, to: self}]

  - id: echo
    title: Echo
    stacking: cap
    cap: 2 # or Echo cards, being echoed, would multiply without end
    fade: all
    fade_on: play
    rules: [{modify: card_repeats, add: 1}]

  - id: ringing
    title: Ringing
    rules:
      - on: turn_end
        effects: [{do: apply, status: toll, amount: 1, to: all_enemies}]

  - id: beat
    title: Beat
    rules:
      - on: card_played
        if: {nth: 3}
        effects: [{do: damage, amount: 1, to: all_enemies}]

  - id: friction
    title: Friction
    rules:
      - on: card_discarded
        effects: [{do: damage, amount: 1, to: all_enemies}]

  - id: resonance
    title: Resonance
    rules: [{modify: card_repeats, add: 1, if: {first: turn}}]

  - id: stillness
    title: Stillness
    stacking: replace
    fade: one
    fade_on: turn_start
    rules: [{forbid: hand_discard}]

  - id: spared
    title: Spared
    rules:
      - on: on_loss
        priority: 1 # before any pane, since it lasts only the fight
        effects: [{do: cancel_loss, amount: 1}, {do: remove, status: spared}]

  # The rest belong to enemies.
  - id: veiled
    title: Veiled
    stacking: replace
    text: Cannot be targeted while another enemy stands.
    rules:
      - {forbid: targeting, if: {min_enemies: 2}}

  - id: plated
    title: Plated
    stacking: replace
    text: No hit deals it more than {1} damage, or {2} for Toll.
    rules:
      - {modify: damage_taken, at_most: 10, if: {not: {status: toll}}}
      - {modify: damage_taken, at_most: 20, if: {status: toll}} # a Toll is two turns' work

  - id: crescendo
    title: Crescendo
    text: Whenever you play a skill, it gains {1} Blaze.
    rules:
      - on: card_played
        if: {type: skill}
        effects: [{do: apply, status: blaze, amount: 1}]

  - id: smoulder
    title: Smoulder
    rules:
      - on: death
        effects: [{do: damage, amount: 1, to: all_enemies}]

  - id: zeal
    title: Zeal
    text: When another enemy dies, it gains {1} Blaze.
    rules:
      - on: enemy_death
        effects: [{do: apply, status: blaze, amount: 1}]
