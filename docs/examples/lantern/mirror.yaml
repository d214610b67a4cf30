# A pane that copies its neighbour
#
# `mirrors` makes a neighbour's rules apply once more, its modifiers as well as its reactions.
cards:
  - id: tracing_glass
    title: Tracing Glass
    icon: pier_glass
    rarity: rare
    price: 150
    play: {type: skill, cost: 1 -> 0, effects: [{do: copy, cards: hand}]}
    pane: {mirrors: right}

scenarios:
  - title: Tracing Glass copies a modifier on its right, and nothing on its left
    given: {panes: [lead_apron, tracing_glass, unsleeping_lamp], enemies: [{attack: 5}]}
    commands: [{do: end_turn}]
    expect: {hp: 46, energy: 5}

  - title: Tracing Glass copies a reaction
    given: {panes: [tracing_glass, short_service]}
    commands: [{do: end_turn}]
    expect: {enemies: [{hp: 90}]}
