# A card that plays another
#
# The other card is played for free once this one has finished. `then` says where it goes afterwards,
# and `repeats` how often it resolves.
cards:
  - id: blind_pull
    title: Blind Pull
    icon: sally
    rarity: common
    price: 50
    play:
      type: skill
      cost: 1 -> 0
      effects: [{do: play, cards: {in: draw, pick: top}, then: shattered}]

  - id: change_ringing
    title: Change Ringing
    icon: grandsire
    rarity: rare
    price: 150
    play:
      type: skill
      cost: 3 -> 2
      effects: [{do: play, cards: draw, repeats: 2, then: shattered}]

scenarios:
  - title: Change Ringing plays the chosen card twice, and Echo is spent on Change Ringing itself
    given: {hand: [change_ringing], draw: [spark, guard, soot], statuses: {echo: 1}}
    commands: [{do: play, card: change_ringing}, {do: choose, card: spark}, {do: choose, card: guard}]
    expect: {shield: 10, shattered: [spark, guard], enemies: [{hp: 92}]}

  - title: Blind Pull plays the top card for free, and shatters it
    given: {hand: [blind_pull], draw: [spark+, guard], statuses: {blaze: 1}}
    commands: [{do: play, card: blind_pull}]
    expect: {energy: 2, draw: [guard], discard: [blind_pull], shattered: [spark+], enemies: [{hp: 92}]}

  - title: Blind Pull shatters a card that cannot be played
    given: {hand: [blind_pull], draw: [afterglow]}
    commands: [{do: play, card: blind_pull}]
    expect: {shattered: [afterglow], not_in_log: [You play Afterglow]}
