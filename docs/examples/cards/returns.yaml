# A card that works from the discards
#
# `held_in` names the pile in which the rules under `held` apply.
cards:
  - id: homing_spark
    title: Homing Spark
    icon: comet
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 0
      target: enemy
      effects: [{do: damage, amount: 4 -> 6}]
      held_in: discard
      held:
        rules: [{on: card_shattered, effects: [{do: fetch, cards: this}]}]

scenarios:
  - title: Homing Spark comes back from the discards when a card shatters, and not from the draw pile
    given: {hand: [homing_spark, shard], draw: [homing_spark+]}
    commands: [{do: play, card: homing_spark}, {do: play, card: shard}]
    expect: {hand: [homing_spark], discard: [], draw: [homing_spark+], enemies: [{hp: 93}]}
