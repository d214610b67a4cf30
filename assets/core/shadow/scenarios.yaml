scenarios:
  - title: The Shadow wears the deck's three rarest working panes, and does no harm on turn 1
    given: {hp: 1, hand: [spark], draw: [hand_mirror, kindle, taper, draw2], enemies: [{enemy: shadow}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {hp: 1, statuses: {}, enemies: [{panes: [hand_mirror, taper, kindle], shield: 30, intent: Mimic}]}

  - title: The Shadow mimics the set panes from the left, three times as hard
    given: {hp: 200, panes: [spark, draw2, guard], enemies: [{enemy: shadow}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}]
    # Spark's 4 and its own 8 on turn 2; Guard's 5 shield and its own 10 on turn 3.
    expect: {hp: 134, enemies: [{shield: 15}], log: [The Shadow mimics your Spark pane., The Shadow mimics your Guard pane.]}

  - title: Breaking the pane that the Shadow named takes the action from it, and gives it the pane
    given: {hp: 200, panes: [spark], enemies: [{enemy: shadow}]}
    commands: [{do: end_turn}, {do: break, card: spark, target: 1}, {do: end_turn}]
    expect: {hp: 176, enemies: [{panes: [spark], statuses: {blaze: 1}}]}

  - title: Lighting a card takes its pane from the Shadow
    given: {hand: [kindle, spark], enemies: [{enemy: shadow}]}
    commands: [{do: light, card: spark}]
    expect: {enemies: [{panes: [kindle]}]}

  - title: With no action to mimic, the Shadow strikes by itself and grows
    given: {hp: 200, enemies: [{enemy: shadow}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}]
    # 8 × 3, and then (10 + 1) × 3.
    expect: {hp: 143, enemies: [{statuses: {blaze: 2}}]}

  - title: The Shadow gives no more than 8 Toll for a Handbell
    given: {hp: 200, panes: [handbell+], enemies: [{enemy: shadow}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {statuses: {toll: 8}}

  - title: The Shadow, half beaten, strikes four times as hard
    given: {hp: 200, enemies: [{enemy: shadow, hp: 600}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 160, enemies: [{statuses: {blaze: 2}}], log: [The Shadow uses Deepen.]}
