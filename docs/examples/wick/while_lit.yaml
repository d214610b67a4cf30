# A pane that is stronger on the wick
#
# `while_lit` asks about the pane that has the rule. This one is worth lighting in each fight, and less once it is kept.
cards:
  - id: tallow_dip
    title: Tallow Dip
    icon: taper
    rarity: common
    price: 50
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6 -> 9}]}
    pane:
      rules:
        - {modify: damage_dealt, add: 1, if: {type: attack}}
        - {modify: damage_dealt, add: 2 -> 3, if: {type: attack, while_lit: true}}

scenarios:
  - title: Tallow Dip adds 1 when set, and 3 when lit
    given: {hand: [tallow_dip+, tallow_dip], panes: [tallow_dip]}
    commands: [{do: light, card: tallow_dip}, {do: play, card: tallow_dip+}]
    expect: {enemies: [{hp: 87}]} # 9 + 1 + 3

  - title: Tallow Dip goes out when another card is lit
    given: {hand: [tallow_dip], draw: [touchpaper]}
    commands: [{do: light, card: tallow_dip}, {do: end_turn}, {do: light, card: touchpaper}]
    expect: {lit: [touchpaper], discard: [tallow_dip]}
