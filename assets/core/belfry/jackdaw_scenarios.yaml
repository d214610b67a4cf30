scenarios:
  - title: The Great Jackdaw steals the rarest pane, and pecks with it from the next turn
    given: {hp: 200, panes: [guard, spark+], enemies: [{enemy: great_jackdaw}]}
    commands: [{do: end_turn}, {do: end_turn}]
    # 27 less 4 shield, and then three of (13 + 2) × 1.25.
    expect: {hp: 123, panes: [guard, spark+], enemies: [{panes: [spark+], statuses: {grip: 180}}]}

  - title: The Great Jackdaw gets nothing if the pane that he named is broken
    given: {hp: 200, panes: [spark+, draw2], enemies: [{enemy: great_jackdaw}]}
    commands: [{do: break, card: spark+, target: 1}, {do: end_turn}]
    expect: {hp: 173, panes: [draw2], enemies: [{panes: [], statuses: {}}]}

  - title: A pane that the Great Jackdaw has stolen cannot be broken, and a new flame loosens his Grip
    given: {hp: 200, hand: [kindle], panes: [spark], enemies: [{enemy: great_jackdaw}]}
    commands: [{do: end_turn}, {do: break, card: spark, target: 1, refused: a stolen pane cannot be broken}, {do: light, card: kindle}]
    expect: {enemies: [{panes: [spark], statuses: {grip: 120}}]}

  - title: The Great Jackdaw drops the pane once he has lost as much HP as his Grip
    given: {hp: 200, hand: [spark, spark], panes: [spark], statuses: {blaze: 176}, enemies: [{enemy: great_jackdaw, hp: 1000}]}
    commands: [{do: end_turn}, {do: play, card: spark}, {do: play, card: spark}]
    # 180 without the pane, and 181 with it.
    expect: {enemies: [{hp: 639, panes: [], statuses: {}}], log: [You have your Spark pane back.]}

  - title: The Great Jackdaw, half beaten, ruffles up and then ransacks
    given: {hp: 200, enemies: [{enemy: great_jackdaw, hp: 500}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 144, enemies: [{intent: Ransack, shield: 30, statuses: {blaze: 4}}]}
