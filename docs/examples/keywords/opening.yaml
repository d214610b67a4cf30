# A power that is in the opening hand once tempered
#
# `none -> opening` gives a keyword to the tempered form alone. A power lasts by applying a status of its own.
statuses:
  - id: sleepless
    title: Sleepless
    icon: vigil
    rules: [{on: turn_start, effects: [{do: lose_hp, amount: 1}, {do: draw}]}]

cards:
  - id: night_office
    title: Night Office
    icon: midnight_oil
    rarity: rare
    price: 130
    play: {type: power, cost: 0, keywords: [none -> opening], effects: [{do: apply, status: sleepless}]}

scenarios:
  - title: Night Office+ comes from the bottom of the pile, and then trades HP for cards
    given: {hand: [guard], draw: [spark, spark, spark, spark, spark, spark, night_office, night_office+], panes: [spark]}
    commands: [{do: play, card: night_office+}, {do: end_turn}]
    expect: {hp: 49, hand: [spark, spark, spark, spark, spark, spark], draw_order: [night_office]}
