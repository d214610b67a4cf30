# Temper cards for a fight
#
# A `change` in a fight ends with it, so the deck stays as it was. A word, too, can be written `plain -> tempered`.
cards:
  - id: pocket_kiln
    title: Pocket Kiln
    icon: annealing
    rarity: common
    price: 50
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 5}
        - {do: change, cards: {in: hand, pick: player -> all}, tempered: true}

scenarios:
  - title: Pocket Kiln tempers a chosen card, and leaves the deck alone
    given: {hand: [pocket_kiln, spark, guard]}
    commands: [{do: play, card: pocket_kiln}, {do: choose, card: spark}, {do: play, card: spark+}]
    expect: {shield: 5, hand: [guard], deck: [pocket_kiln, spark, guard], enemies: [{hp: 93}]}

  - title: Pocket Kiln+ tempers the whole hand
    given: {hand: [pocket_kiln+, spark, guard]}
    commands: [{do: play, card: pocket_kiln+}]
    expect: {hand: [spark+, guard+]}
