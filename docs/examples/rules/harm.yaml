# Limits on harm
#
# `hp_loss` changes the HP that you are about to lose, after shield and from any cause. `unblocked_damage` is the dealer's side of that.
cards:
  - id: lead_apron
    title: Lead Apron
    icon: bronze_skirt
    rarity: rare
    price: 140
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 9 -> 12}]}
    pane:
      rules: [{modify: hp_loss, add: -1}]

  - id: glaziers_point
    title: Glazier's Point
    icon: diamond_point
    rarity: common
    price: 45
    play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 5 -> 7}]}
    pane:
      stacking: replace
      rules: [{modify: unblocked_damage, at_least: 5, if: {type: attack}}]

scenarios:
  - title: Lead Apron takes 1 from a hit and from a loss, and spares no shield
    given: {panes: [lead_apron], shield: 10, statuses: {sleepless: 3}, enemies: [{attack: 5}, {attack: 5}, {attack: 4}]}
    commands: [{do: end_turn}]
    expect: {hp: 45} # two hits blocked, then 4 - 1, then 3 - 1

  - title: Glazier's Point raises what gets past shield, and nothing that is blocked
    given: {hand: [spark, spark, spark+], panes: [glaziers_point], enemies: [{shield: 7}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: spark+}]
    expect: {enemies: [{hp: 88, shield: 0}]} # 0, then 1 raised to 5, then 7
