scenarios:
  - title: The Crook's Blaze adds to a pane's bonus on the next attack
    given: {hand: [bishops_crook, spark], panes: [spark]}
    commands: [{do: play, card: bishops_crook}, {do: play, card: spark}]
    expect: {enemies: [{hp: 67}]} # 24 + 1, then 4 + 1 + 3

  - title: A set Crook gives Blaze only for a turn with no lighting
    given: {hand: [guard, spark, spark], panes: [bishops_crook]}
    commands: [{do: end_turn}, {do: light, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {statuses: {blaze: 2}, enemies: [{hp: 90}]} # 4 + 3 + 2 + 1

  - title: Moth Wing shields now and exposes for the next turn
    given: {hand: [moth_wing, spark], enemies: [{attack: 15}]}
    commands: [{do: play, card: moth_wing}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {hp: 47, enemies: [{hp: 90}]} # 15 − 12; 4, then 4 × 1.5

  - title: A set Moth Wing shields on turn 1 and multiplies on turn 2
    given: {hand: [taper], panes: [moth_wing], enemies: [{attack: 10}]}
    commands: [{do: play, card: taper}, {do: end_turn}, {do: play, card: taper}, {do: end_turn}]
    expect: {hp: 36, enemies: [{hp: 81}]} # 10 − 6, then 10; 8, then 8 × 1.4

  - title: Maul knocks a pane into the hand, to be played for nothing
    given: {hand: [maul], panes: [taper]}
    commands: [{do: play, card: maul}, {do: choose, card: taper}, {do: play, card: taper}]
    expect: {energy: 2, panes: [], enemies: [{hp: 74}]} # 18 + 8

  - title: A set Maul loosens its neighbour, which then plays twice
    given: {hand: [guard], panes: [spark, maul]}
    commands: [{do: end_turn}, {do: play, card: spark}, {do: play, card: guard}]
    expect: {shield: 5, panes: [maul], enemies: [{hp: 84}]} # 4 + 4, twice

  - title: Queen's Glass repeats a Taper for nothing
    given: {hand: [taper, queens_glass]}
    commands: [{do: play, card: taper}, {do: play, card: queens_glass}, {do: play, card: taper}]
    expect: {energy: 1, enemies: [{hp: 84}]}

  - title: A set Queen's Glass learns from the second attack running, once
    given: {hand: [spark, spark, spark], panes: [queens_glass]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {shield: 3, enemies: [{hp: 86}]} # 4 + 5 + 5

  - title: White Gloves count a cracked pane, and mend it
    given: {dusk: 10, room: boss, hand: [white_gloves, spark], panes: [spark, guard]}
    commands: [{do: play, card: white_gloves}, {do: play, card: spark}]
    expect: {log: [White Gloves deals 10 damage to Dummy., Spark deals 5 damage to Dummy.]} # 4 + 3 × 2, then 4 + 1

  - title: Set White Gloves keep a boss from cracking a pane
    given: {dusk: 10, room: boss, hand: [spark], panes: [spark, white_gloves], enemies: [{attack: 10}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {hp: 42, log: [Spark deals 5 damage to Dummy.]} # 10 − 2

  - title: Red Dot pays for the pane that it brings to the left
    given: {hand: [red_dot], panes: [guard, bishops_crook]}
    commands: [{do: play, card: red_dot}]
    expect: {energy: 4, shield: 15} # 3 − 1 + 2; 4 + 11

  - title: A set Red Dot shields until it has shifted itself leftmost
    given: {hand: [spark], panes: [spark, red_dot], enemies: [{attack: 7}]}
    commands: [{do: end_turn}]
    expect: {hp: 48, energy: 6, shield: 0} # 7 − 5; 3 + 3

  - title: 13th Stroke waits for turn 3, and each hit takes a pane's bonus
    given: {hand: [thirteenth_stroke], panes: [spark]}
    commands:
      - {do: end_turn}
      - {do: play, card: thirteenth_stroke, refused: condition not met}
      - {do: end_turn}
      - {do: play, card: thirteenth_stroke}
    expect: {enemies: [{hp: 48}]} # (3 + 1) × 13

  - title: A set 13th Stroke doubles from turn 5
    given: {hand: [spark], panes: [thirteenth_stroke]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {enemies: [{hp: 88}]} # 4, then 8

  - title: Night's Veil counts a lit card, and dims the blow
    given: {hand: [nights_veil, spark], panes: [spark], enemies: [{attack: 12}]}
    commands: [{do: light, card: spark}, {do: play, card: nights_veil}, {do: end_turn}]
    expect: {hp: 47} # 12 × 0.75 − 3 × 2

  - title: A set Night's Veil exposes and dims when a card is lit
    given: {hand: [spark, taper], panes: [nights_veil], enemies: [{attack: 12}]}
    commands: [{do: light, card: spark}, {do: play, card: taper}, {do: end_turn}]
    expect: {hp: 41, enemies: [{hp: 87}]} # 12 × 0.75; (8 + 1) × 1.5

  - title: Bright Thing takes an enemy's Blaze for the next attack
    given: {hand: [bright_thing, spark], enemies: [{statuses: {blaze: 3}}]}
    commands: [{do: play, card: bright_thing}, {do: play, card: spark}]
    expect: {statuses: {blaze: 3}, enemies: [{hp: 79, statuses: {}}]} # 14, then 4 + 3

  - title: A set Bright Thing takes one Blaze a turn
    given: {hand: [spark, spark], panes: [bright_thing], enemies: [{statuses: {blaze: 3}}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}]
    expect: {enemies: [{hp: 91, statuses: {blaze: 2}}]} # 4, then 5

  - title: Second Self gives free Tapers beside the first
    given: {hand: [second_self, taper], panes: [spark]}
    commands:
      - {do: play, card: second_self}
      - {do: choose, card: taper}
      - {do: play, card: taper}
      - {do: play, card: taper}
      - {do: play, card: taper}
    expect: {energy: 1, enemies: [{hp: 73}]} # 8 + 1, three times

  - title: A set Second Self gives both faces of a card that is lit
    given: {hand: [spark], panes: [second_self]}
    commands: [{do: light, card: spark}, {do: play, card: spark}]
    expect: {energy: 2, lit: [spark], enemies: [{hp: 95}]} # 4 + 1
