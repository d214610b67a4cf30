# A pane that is stronger on the wick
#
# `while_lit` asks about the pane that has the rule. This one is worth lighting in each fight, and less once it is kept.
cards:
  - id: rushlight
    title: Rushlight
    icon: taper
    rarity: common
    price: 50
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6 -> 9}]}
    pane:
      rules:
        - {modify: damage_dealt, add: 1, if: {type: attack}}
        - {modify: damage_dealt, add: 2 -> 3, if: {type: attack, while_lit: true}}

scenarios:
  - title: Rushlight adds 1 when set, and 3 when lit
    given: {hand: [rushlight+, rushlight], panes: [rushlight]}
    commands: [{do: light, card: rushlight}, {do: play, card: rushlight+}]
    expect: {enemies: [{hp: 87}]} # 9 + 1 + 3

  - title: Rushlight goes out when another card is lit
    given: {hand: [rushlight], draw: [touchpaper]}
    commands: [{do: light, card: rushlight}, {do: end_turn}, {do: light, card: touchpaper}]
    expect: {lit: [touchpaper], discard: [rushlight]}
