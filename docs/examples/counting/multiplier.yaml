# A multiplier for each card held
#
# With `per` and no `each`, a modifier applies once for each thing counted, so a multiplier compounds.
cards:
  - id: candelabrum
    title: Candelabrum
    icon: chandelier
    rarity: rare
    price: 140
    play: {type: skill, cost: 1, effects: [{do: apply, status: focus, amount: 1 -> 2}]}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 1.5, per: {cards: {in: hand, where: {tag: flame}}}, if: {type: attack}}

scenarios:
  - title: Candelabrum compounds for two flame cards
    given: {hand: [spark, kindle, kindle, guard], panes: [candelabrum]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{hp: 91}]} # 4 × 1.5 × 1.5
