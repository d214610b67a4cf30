# A frail keeper with full oils, for whom each target costs something different. The titles are the core pack's, so that the catalogue has them.
keepers:
  - id: lamplighter
    title: Lamplighter
    hp: 22
    gold: 300
    pane: spark
    deck: [sunbeam, hot_poker, twin_tapers, stakes_scatter, spark]

cards:
  - id: stakes_scatter
    title: Hailstorm
    icon: hailstorm
    rarity: starter
    play: {type: attack, cost: 1, target: random_enemy, effects: [{do: damage, amount: 3, times: 3}]}
    pane: {rules: [{modify: gold, add: 1}]}

enemies:
  - id: stakes_moth
    title: Gloam Moth
    icon: gloam_moth
    hp: 40
    statuses: [{status: burn, amount: 2}]
    moves: [{title: Sneer, effects: [{do: damage, amount: 2, up_to: 4, times: 2}]}]
  - id: stakes_imp
    title: Soot Imp
    icon: soot_imp
    hp: 5
    statuses: [{status: burn, amount: 9}]
    moves: [{title: Sneer, effects: [{do: damage, amount: 6}]}]

dusks:
  - id: dusk_1
    title: Long Shadows
    level: 1
    rules:
      - {on: run_start, effects: [{do: oil, amount: 3}]}
      - {modify: gold, multiply: 0.8}
