scenarios:
  - title: The Commissioner loosens the leftmost pane, and strikes harder for it
    given: {hp: 100, hand: [guard], panes: [spark, draw2], enemies: [{enemy: the_commissioner, hp: 1000}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 64, panes: [draw2], hand: [guard, spark]} # 12, then 23 + 1

  - title: Lighting the loose card takes the edge off again
    given: {hp: 100, hand: [guard], panes: [spark, draw2], enemies: [{enemy: the_commissioner, hp: 1000}]}
    commands: [{do: end_turn}, {do: light, card: spark}, {do: end_turn}]
    expect: {hp: 65, lit: [spark]} # 12, then 23

  - title: Playing the loose card hurts him
    given: {hand: [guard], panes: [spark, draw2], enemies: [{enemy: the_commissioner, hp: 1000}]}
    commands: [{do: end_turn}, {do: play, card: spark}, {do: play, card: guard}]
    expect: {enemies: [{hp: 971}]} # 4 + 25

  - title: Breaking the pane first only hands him the next
    given: {hand: [guard], panes: [spark, taper], enemies: [{enemy: the_commissioner, hp: 1000}]}
    commands: [{do: break, card: spark}, {do: end_turn}]
    expect: {panes: [], log: [The Commissioner loosens your Taper pane into your hand.]}

  - title: Below half his HP he sweeps the lantern into the draw pile
    given: {hand: [guard], panes: [spark, draw2], enemies: [{enemy: the_commissioner, hp: 100}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {panes: [], hand: [guard, spark, draw2]}

  - title: A loose pane is set again after the win
    given: {hand: [taper], panes: [spark, draw2], enemies: [{enemy: the_commissioner, hp: 8}]}
    commands: [{do: end_turn}, {do: play, card: taper}]
    expect: {phase: reward, panes: [spark, draw2], deck: [taper]}
