scenarios:
  - title: The Committee taxes the leftmost pane's type, and no other
    given: {hand: [spark, guard], panes: [spark, guard], enemies: [{enemy: hanging_committee, hp: 1000}]}
    commands: [{do: play, card: spark}, {do: play, card: guard}]
    expect: {energy: 0} # 2 + 1

  - title: Rehanging moves the tax to the next pane's type
    given: {hand: [spark, guard], panes: [spark, guard], enemies: [{enemy: hanging_committee, hp: 1000}]}
    commands: [{do: end_turn}, {do: play, card: guard}]
    expect: {energy: 1, log: ["Hanging Committee reorders your panes, with Guard leftmost."]}

  - title: Lighting a card of that type makes the ends match
    given: {hand: [spark, taper], panes: [spark, guard], enemies: [{enemy: hanging_committee, hp: 1000}]}
    commands: [{do: light, card: spark}, {do: play, card: taper}]
    expect: {energy: 0, lit: [spark]} # 2 + 1

  - title: Breaking the leftmost pane lifts its tax
    given: {hand: [spark], panes: [spark, guard], enemies: [{enemy: hanging_committee, hp: 1000}]}
    commands: [{do: break, card: spark}, {do: play, card: spark}]
    expect: {energy: 2}

  - title: Too Showy goes by the cost of the pane that has come to the left
    given: {hp: 100, hand: [spark], panes: [spark, draw2, bishops_crook], enemies: [{enemy: hanging_committee, hp: 1000}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 20} # 21, 16, then 26 + 7 × 2 + 3

  - title: Below half its HP the Committee reverses the lantern
    given: {hand: [spark], panes: [spark, guard, draw2], enemies: [{enemy: hanging_committee, hp: 100}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {enemies: [{shield: 20}], log: ["Hanging Committee reorders your panes, with Guard leftmost.", "Hanging Committee reorders your panes, with Spark leftmost."]}
