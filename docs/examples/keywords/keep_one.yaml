# Keep a card each turn
#
# A rule may ask the player. At `turn_end` it asks before the hand is discarded, and `pick: any` lets the player decline.
statuses:
  - id: thrift
    title: Thrift
    icon: reserve
    rules:
      - on: turn_end
        effects: [{do: change, cards: {in: hand, pick: any}, amount: 1, keyword: kept, for: turn}]

cards:
  - id: candle_ends
    title: Candle Ends
    icon: banked_coals
    rarity: uncommon
    price: 70
    play: {type: power, cost: 1, effects: [{do: apply, status: thrift, amount: 1 -> 2}]}

scenarios:
  - title: Candle Ends keeps the chosen card
    given: {hand: [candle_ends, spark, guard], draw: [soot, soot, soot, soot, soot]}
    commands: [{do: play, card: candle_ends}, {do: end_turn}, {do: choose, card: guard}]
    expect: {hand: [guard, soot, soot, soot, soot], discard: [spark]}

  - title: Candle Ends keeps a card for one turn only, and may keep none
    given: {hand: [guard], draw: [soot, soot, soot, soot, spark, spark, spark, spark, spark], statuses: {thrift: 1}}
    commands: [{do: end_turn}, {do: choose, card: guard}, {do: end_turn}, {do: choose}]
    expect: {hand: [spark, spark, spark, spark, spark], discard: [guard, soot, soot, soot, soot]}
