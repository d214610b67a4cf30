scenarios:
  - title: Dusk 1 toughens elites
    given: {dusk: 1, room: elite, hand: [spark]}
    expect: {enemies: [{max_hp: 110}]}

  - title: Dusk 3 puts a Splinter in the draw pile for a break
    given: {dusk: 3, hand: [guard], panes: [spark]}
    commands: [{do: break, card: spark}]
    expect: {draw: [splinter]}

  - title: Dusk 5 toughens ordinary enemies
    given: {dusk: 5, hand: [spark]}
    expect: {enemies: [{max_hp: 105}]}

  - title: Dusk 8 toughens bosses
    given: {dusk: 8, room: boss, hand: [spark]}
    expect: {enemies: [{max_hp: 105}]}

  - title: Dusk 9 gives Blaze after the 6th turn
    given: {dusk: 9, hand: [spark], enemies: [{attack: 1}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 42} # 1 × 6, then 2

  - title: Dusk 10 cracks a pane against a boss
    given: {dusk: 10, room: boss, hand: [spark], panes: [spark]}
    commands: [{do: play, card: spark}]
    expect: {log: [The Last Light cracks your Spark pane., Spark deals 4 damage to Dummy.]}

  - title: Dusk 11 forbids lighting until turn 2
    given: {dusk: 11, hand: [spark]}
    commands: [{do: light, card: spark, refused: forbidden}, {do: end_turn}, {do: light, card: spark}]
    expect: {lit: [spark]}

  - title: Dusk 13 loosens a pane against an elite
    given: {dusk: 13, room: elite, hand: [guard], panes: [spark, taper]}
    expect: {hand: [guard, spark], panes: [taper]}

  - title: Dusk 14 gives a boss a Train-Bearer
    given: {dusk: 14, room: boss, hand: [guard]}
    commands: [{do: end_turn}]
    expect: {enemies: [{statuses: {blaze: 1}}, {enemy: train_bearer}]}

  - title: The Train-Bearer eggs on, kicks and bows, in turn
    given: {enemies: [{}, {enemy: train_bearer}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 47, enemies: [{statuses: {blaze: 1}}, {shield: 4, statuses: {blaze: 1}}]} # a kick of 2 + 1

  - title: Dusk 16 blows a lit card out as turn 4 starts
    given: {dusk: 16, hand: [spark, guard]}
    commands: [{do: end_turn}, {do: light, card: spark}, {do: end_turn}, {do: end_turn}]
    expect: {lit: [], hand: [guard, spark], log: [Turn 4 begins with 3 energy., A Draught loosens your Spark pane into your hand.]}

  - title: Dusk 17 gives a boss a last move
    given: {dusk: 17, hand: [guard], panes: [spark], enemies: [{enemy: the_commissioner, hp: 50}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {enemies: [{intent: Stamp Out}]}

  - title: Below Dusk 17 the boss has no last move
    given: {dusk: 16, hand: [guard], panes: [spark], enemies: [{enemy: the_commissioner, hp: 50}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {enemies: [{intent: Deface}]}

  - title: Dusk 18 keeps a cracked pane from being broken
    given: {dusk: 18, room: boss, hand: [guard], panes: [spark, taper]}
    commands: [{do: break, card: spark, refused: forbidden}, {do: break, card: taper}]
    expect: {panes: [spark]}

  - title: Dusk 19 sharpens attacks from turn 5
    given: {dusk: 19, hand: [spark], enemies: [{attack: 5}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 24} # 4 × 5, then 6

  - title: Dusk 20 loosens the first whole pane on a boss's 5th turn
    given: {dusk: 20, room: boss, hp: 100, hand: [guard], panes: [spark, draw2, guard]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {panes: [spark, guard], hand: [guard, draw2]}
