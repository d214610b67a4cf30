# A pane with a drawback
#
# `forbid` takes something away, such as `resting`, `tempering`, or `playing` the cards that match.
cards:
  - id: unsleeping_lamp
    title: Unsleeping Lamp
    icon: lighthouse
    rarity: rare
    price: 150
    play: {type: skill, cost: 0, keywords: [shatters], effects: [{do: energy, amount: 2 -> 3}]}
    pane:
      rules: [{modify: energy, add: 1}, {forbid: resting}]

scenarios:
  - title: Unsleeping Lamp gives energy
    given: {hand: [spark], panes: [unsleeping_lamp]}
    commands: [{do: play, card: spark}]
    expect: {energy: 3}

  - title: Unsleeping Lamp refuses a rest, so the kiln is still there to temper
    given: {room: kiln, hp: 10, draw: [spark], panes: [unsleeping_lamp]}
    commands: [{do: rest, refused: forbidden}, {do: temper, card: spark}]
    expect: {hp: 10, deck: [spark+]}
