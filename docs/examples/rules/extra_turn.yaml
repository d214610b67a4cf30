# Another turn
#
# `extra_turn` has the enemies sit out the next round, and `end_turn` brings that round on.
cards:
  - id: stopped_clock
    title: Stopped Clock
    icon: thirteenth_hour
    rarity: rare
    price: 150
    play: {type: skill, cost: 3 -> 2, keywords: [shatters], effects: [{do: extra_turn}, {do: end_turn}]}

scenarios:
  - title: Stopped Clock starts a fresh turn, and the enemy misses only one
    given: {hand: [stopped_clock, guard], draw: [spark, spark, spark, spark, spark], enemies: [{attack: 9}]}
    commands:
      - {do: play, card: stopped_clock}
      - {do: play, card: guard, refused: not in hand}
      - {do: play, card: spark}
      - {do: end_turn}
    expect: {hp: 41, enemies: [{hp: 96}]}
