# Setting a card thins the deck, so a starter's pane is weak and does not stack.
cards:
  - id: spark
    title: Spark
    description: Every window in the cathedral began as one of these.
    rarity: starter
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 4 -> 7}]
    pane:
      stacking: replace
      rules: [{modify: damage_dealt, add: 1 -> 2, if: {type: attack}}]

  - id: guard
    title: Guard
    description: Blue glass, thick as a thumb.
    rarity: starter
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 5 -> 8}]
    pane:
      stacking: replace
      rules:
        - on: fight_start
          effects: [{do: shield, amount: 4 -> 7}]

  - id: draw2
    title: Quick Study
    description: The answer is always on the next page.
    rarity: starter
    limit: 1 # two would draw each other for ever
    play:
      type: skill
      cost: 0
      effects: [{do: draw, amount: 2 -> 3}]
    pane:
      stacking: replace
      rules:
        - on: fight_start
          effects: [{do: draw, amount: 1 -> 2}]

  - id: kindle
    title: Kindle
    description: Small sticks first.
    keeper: lamplighter
    rarity: starter
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: enemy
      effects: [{do: apply, status: burn, amount: 3 -> 5}]
    pane:
      stacking: replace
      text: One enemy starts with {1} Burn.
      rules:
        - on: fight_start
          effects: [{do: apply, status: burn, amount: 2 -> 3, to: random_enemy}]

  - id: pilot_light
    title: Pilot Light
    description: It has not gone out in your lifetime, or your mother's.
    keeper: lamplighter
    rarity: starter
    limit: 1
    tags: [flame]
    play:
      type: skill
      cost: 0
      once: turn # tempered, it and Quick Study would draw each other for ever
      effects:
        - {do: apply, status: focus}
        - {do: draw, only: tempered}
    pane:
      stacking: replace
      text: Your first attack each turn applies {1} Burn.
      rules:
        - on: damage_dealt
          once: turn
          if: {type: attack}
          effects: [{do: apply, status: burn, amount: 2 -> 3}]
