# Statuses that the core pack no longer uses. They stay as they were, for the packs that name them.
statuses:
  - id: ambered # now Braced
    title: Ambered
    stacking: replace
    fade: one
    fade_on: turn_start
    rules:
      - {modify: shield_lost, override: 0}

  - id: bastion # now Braced
    title: Bastion
    stacking: replace
    rules: [{modify: shield_lost, override: 0}]

  - id: glare # now Sheen
    title: Glare
    fade: all
    fade_on: turn_start
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: damage, amount: 1}]

  - id: barbs # now Sheen
    title: Barbs
    threat: bristle
    text: When an attack hits it, it deals {1} damage back.
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: damage, amount: 1}]

  - id: daylight # now Reserve
    title: Daylight
    delay: 2
    fade_on: turn_start
    rules:
      - on: due
        effects: [{do: energy}]

  - id: noonday # now Focus, put off
    title: Noonday
    delay: 2
    fade_on: turn_start
    rules:
      - on: due
        effects: [{do: apply, status: focus}]
