# A pane that improves other cards for good
#
# A counter can have rules, which apply to whichever card holds it, once for each point.
counters:
  - id: polish
    title: Polish
    icon: sheen
    lasts: run
    rules: [{modify: damage_dealt, add: 1}]

cards:
  - id: jewellers_rouge
    title: Jeweller's Rouge
    icon: whetstone
    rarity: rare
    price: 140
    play: {type: skill, cost: 1 -> 0, effects: [{do: raise, counter: polish, cards: {in: hand, where: {type: attack}}}]}
    pane:
      rules: [{on: card_played, if: {type: attack}, effects: [{do: raise, counter: polish, cards: that}]}]

scenarios:
  - title: Jeweller's Rouge improves only the copy that was played, and for the run
    given: {hand: [spark, spark+], panes: [jewellers_rouge], enemies: [{hp: 16}]}
    commands: [{do: play, card: spark}, {do: play, card: spark+}, {do: end_turn}, {do: play, card: spark}]
    expect:
      log: [Spark deals 4 damage to Dummy., Spark deals 7 damage to Dummy., Spark deals 5 damage to Dummy.]
      phase: reward
      counters: [{counter: polish, card: spark, amount: 2}, {counter: polish, card: spark+, amount: 1}]
