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
    text: Cards that draw cannot be played, and your hand is 1 smaller.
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
    stacking: multiply
    fade: all
    fade_on: attack
    rules:
      - {modify: damage_dealt, multiply: 1.5, if: {type: attack}}

  - id: doubled
    title: Doubled
    text: "Attacks repeat: {1}."
    fade: all
    fade_on: attack
    rules:
      - {modify: card_repeats, add: 1, if: {type: attack}}

  - id: glare
    title: Glare
    fade: all
    fade_on: turn_start
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: damage, amount: 1}]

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

  # The rest belong to enemies.
  - id: barbs
    title: Barbs
    threat: bristle
    text: When an attack hits it, it deals {1} damage back.
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: damage, amount: 1}]

  - id: veiled
    title: Veiled
    stacking: replace
    text: Cannot be targeted while another enemy stands.
    rules:
      - {forbid: targeting, if: {min_enemies: 2}}

  - id: plated
    title: Plated
    stacking: replace
    text: No hit deals it more than {1} damage.
    rules:
      - {modify: damage_taken, at_most: 10}

  - id: crescendo
    title: Crescendo
    text: Whenever you play a skill, it gains {1} Blaze.
    rules:
      - on: card_played
        if: {type: skill}
        effects: [{do: apply, status: blaze, amount: 1}]

  - id: smoulder
    title: Smoulder
    text: When it dies, it deals {1} damage to every other enemy.
    rules:
      - on: death
        effects: [{do: damage, amount: 1, to: all_enemies}]

  - id: zeal
    title: Zeal
    text: When another enemy dies, it gains {1} Blaze.
    rules:
      - on: enemy_death
        effects: [{do: apply, status: blaze, amount: 1}]
