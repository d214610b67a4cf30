# Leaving it to chance
#
# `up_to` rolls a bonus afresh for each hit, and `chance` is a condition like any other. Previews show the range.
cards:
  - id: guttering_candle
    title: Guttering Candle
    icon: corpse_candle
    rarity: common
    price: 50
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 7 -> 10}
        - {do: apply, status: burn, amount: 4, if: {chance: 50}}
    pane:
      rules: [{modify: damage_dealt, add: 1, up_to: 4 -> 6, if: {type: attack}}]

scenarios:
  - title: Guttering Candle adds from 1 to 4, with no status to hold the roll
    given: {hand: [spark, spark], panes: [guttering_candle], enemies: [{hp: 5}, {shield: 8}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}]
    expect: {statuses: {}, enemies: [{hp: 0}, {hp: 100}]} # 5 at least, and 8 at most
