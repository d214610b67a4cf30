scenarios:
  - title: The Hand Lantern lights one card a turn, and the next puts it out
    given: {lantern: hand_lantern, hand: [spark, kindle]}
    commands:
      - {do: light, card: spark}
      - {do: light, card: kindle, refused: no more lighting this turn}
      - {do: end_turn}
      - {do: light, card: kindle}
    expect: {lit: [kindle], discard: [spark]}

  - title: The Hand Lantern breaks one pane a turn, for nothing
    given: {lantern: hand_lantern, panes: [guard, spark]}
    commands: [{do: break, card: spark}, {do: break, card: guard, refused: no more breaking this turn}]
    expect: {energy: 3, panes: [guard], deck: [spark], enemies: [{hp: 96}]}

  - title: The Hand Lantern keeps a lit card after a win
    given: {lantern: hand_lantern, hand: [taper, spark], enemies: [{hp: 4}]}
    commands: [{do: light, card: taper}, {do: play, card: spark}, {do: keep}]
    expect: {panes: [taper], deck: [spark]}

  - title: The ends of the Ring are neighbours
    given: {lantern: ring, panes: [tracery, spark, guard]}
    expect: {shield: 5} # 4 + 1

  - title: A lit card comes between the ends of the Ring
    given: {lantern: ring, hand: [spark], panes: [tracery, spark, roundel], enemies: [{attack: 10}]}
    commands: [{do: light, card: spark}, {do: end_turn}]
    expect: {hp: 42} # 10 less Roundel's 2, which Tracery does not hear

  - title: Only the middle pane of the Dark Lantern counts twice
    given: {lantern: dark_lantern, hand: [spark], panes: [guard, came_hammer, spark]}
    commands: [{do: play, card: spark}]
    expect: {shield: 4, enemies: [{hp: 89}]} # 4 + 3 + 3 + 1

  - title: A lit card does not fill the middle of the Dark Lantern
    given: {lantern: dark_lantern, hand: [came_hammer, spark], panes: [guard]}
    commands: [{do: light, card: came_hammer}, {do: play, card: spark}]
    expect: {enemies: [{hp: 93}]} # 4 + 3

  - title: The beam of the Turning Lamp leaves Spark and reaches Flare on turn 2
    given: {lantern: turning_lamp, hand: [spark], panes: [spark, guard, draw2, flare]}
    commands: [{do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {enemies: [{hp: 88}]} # 4 + 1, then 3 and a bare 4

  - title: A pane of Paper that cracks is gone for good
    given: {lantern: paper, hand: [thrown_stone], panes: [spark, guard]}
    commands: [{do: play, card: thrown_stone}]
    expect: {panes: [guard], deck: [thrown_stone]}

  - title: The Candelabrum burns three cards, and a fourth puts out the oldest
    given: {lantern: candelabrum, hand: [prism, twin_tapers, shutter, lens]}
    commands:
      - {do: light, card: prism}
      - {do: end_turn}
      - {do: light, card: twin_tapers}
      - {do: end_turn}
      - {do: light, card: shutter}
      - {do: end_turn}
      - {do: light, card: lens}
    expect: {lit: [twin_tapers, shutter, lens], hand: [prism]} # the draw that lighting gives finds it in the discards

  - title: The Candelabrum lights two cards a turn, and pays 1 for each
    given: {lantern: candelabrum, hand: [prism, twin_tapers, shutter]}
    commands: [{do: light, card: prism}, {do: light, card: twin_tapers}, {do: light, card: shutter, refused: no more lighting this turn}]
    expect: {energy: 3}

  - title: The Dark Lantern draws two more, and gives no energy on turn 2
    given: {lantern: dark_lantern, draw: [spark, spark, spark, guard, guard, guard, guard, kindle]}
    commands: [{do: end_turn}]
    expect: {energy: 3, draw: [kindle]}

  - title: The Dark Lantern gives energy from turn 3
    given: {lantern: dark_lantern}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {energy: 4}

  - title: The Turning Lamp shields for every pane, in its beam or not
    given: {lantern: turning_lamp, panes: [spark, lead_line, prism, shutter], enemies: [{attack: 10}]}
    commands: [{do: end_turn}]
    expect: {hp: 46} # 10 less 2 + 4

  - title: With five panes, the Turning Lamp repeats those in its beam
    given: {lantern: turning_lamp, panes: [guard, spark, lead_line, prism, shutter]}
    expect: {shield: 8} # 4 twice
