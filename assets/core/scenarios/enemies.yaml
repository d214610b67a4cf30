# The questions that enemies ask by their own rules and moves. Their statuses are tested beside each act.
scenarios:
  - title: Plated lets a Toll of 15 through whole, and caps an attack at 10
    given: {hand: [spark], statuses: {blaze: 20}, enemies: [{statuses: {plated: 1, toll: 15}}]}
    commands: [{do: play, card: spark}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 75}]}

  - title: Plated caps a Toll at 20, and Burn at 10
    given: {enemies: [{statuses: {plated: 1, toll: 30, burn: 15}}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 60}]} # 10, 10 and 20

  - title: A Gloam Moth that is left alone loses patience after its eighth turn
    given: {hp: 200, enemies: [{enemy: gloam_moth}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 119} # four of 11 + 6, a turn to lose patience, then 11 + 2

  - title: The Verger damps a wick that was left dark, and hits harder for it
    given: {hand: [spark], enemies: [{enemy: verger}]}
    commands: [{do: end_turn}, {do: light, card: spark, refused: forbidden}]
    expect: {hp: 41} # 5 + 4

  - title: A card lit before the Verger's round stays lit
    given: {hand: [spark], enemies: [{enemy: verger}]}
    commands: [{do: light, card: spark}, {do: end_turn}]
    expect: {hp: 45, lit: [spark]}

  - title: The Font Toad gapes at the first flame in place of its Belly Flop, and not at the second
    given: {hand: [spark, spark], enemies: [{enemy: font_toad}]}
    commands: [{do: end_turn}, {do: light, card: spark}, {do: end_turn}, {do: light, card: spark}, {do: end_turn}]
    expect: {hp: 38} # 6, nothing, 6

  - title: A wounded Church Mouse broods, and a burnt one bites
    given: {hand: [spark], enemies: [{enemy: church_mouse}, {enemy: church_mouse, statuses: {burn: 1}}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {hp: 45, enemies: [{statuses: {blaze: 3}, intent: Nibble}, {statuses: {}}]}

  - title: The Green Man wilts when two blows take 10 HP on his second turn
    given: {hand: [spark, spark], statuses: {blaze: 1}, enemies: [{enemy: green_man}]}
    commands: [{do: end_turn}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {enemies: [{intent: Wilt}]}

  - title: The Green Man does not wilt for 8
    given: {hand: [spark, spark], enemies: [{enemy: green_man}]}
    commands: [{do: end_turn}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {enemies: [{intent: Overgrow}]}

  - title: The Lectern Eagle shrugs at a Spark, and not at a pane
    given: {hand: [spark], panes: [wick_newt], enemies: [{enemy: lectern_eagle, hp: 50}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 32}]} # 4 × 0.75, then 5 × 3

  - title: The Sexton buries the last card played, and nothing after an idle turn
    given: {hand: [guard, spark], enemies: [{enemy: old_sexton}]}
    commands: [{do: play, card: guard}, {do: play, card: spark}, {do: end_turn}, {do: end_turn}]
    expect: {shattered: [spark]}

  - title: The Restorer heals his friends
    given: {hand: [spark], enemies: [{enemy: restorer}, {}]}
    commands: [{do: end_turn}, {do: play, card: spark, target: 2}, {do: end_turn}]
    expect: {enemies: [{statuses: {blaze: 2}}, {hp: 100, statuses: {blaze: 2}}]}

  - title: One broken pane is rid of the Restorer and the Bailiff
    given: {panes: [guard], hand: [spark], enemies: [{enemy: restorer}, {enemy: bailiff}]}
    commands: [{do: break, card: guard}]
    expect: {phase: reward}

  - title: The Bailiff distrains on the third turn
    given: {hp: 100, enemies: [{enemy: bailiff}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 1} # 13, 18 and 68

  - title: The Silhouette is halved both ways until a card is lit
    given: {hand: [spark, spark], enemies: [{enemy: silhouette, hp: 100}]}
    commands: [{do: play, card: spark}, {do: end_turn}, {do: light, card: spark}, {do: play, card: spark}]
    expect: {hp: 40, enemies: [{hp: 93}]} # 20 × 0.5; 4 × 0.5, then 4 + 1

  - title: Each Bad Apple has what was left of the Still Life
    given: {hand: [spark], statuses: {blaze: 66}, enemies: [{enemy: still_life, hp: 100}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {hp: 50, enemies: [{hp: 0}, {enemy: bad_apple, hp: 30}, {enemy: bad_apple, hp: 30}]}

  - title: A Bookend Lion gains Blaze for the HP that it has when the other falls
    given: {hand: [spark], enemies: [{enemy: bookend_lion, hp: 4}, {enemy: bookend_lion, hp: 65}]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{hp: 0}, {statuses: {blaze: 10}}]}

  - title: The Valuer charges by the rightmost pane, which a lit card becomes
    given: {hand: [spark], panes: [draw2, heavy_heart], enemies: [{enemy: valuer}]}
    commands: [{do: end_turn}, {do: light, card: spark}, {do: end_turn}]
    expect: {hp: 8} # 10 + 2 × 7, then 6 + 3 twice

  - title: The Sphinx punishes two cards for Four Legs, and spares them for Two
    given: {hp: 100, hand: [spark, spark], enemies: [{enemy: plaster_sphinx}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 47} # 40, then 13

  - title: Hoar Frost stills a pane for a turn
    given: {hp: 100, panes: [wick_newt], enemies: [{enemy: hoar_frost, hp: 100}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 95}]}

  - title: Lighting a card thaws Hoar Frost's work
    given: {hp: 100, hand: [spark], panes: [wick_newt], enemies: [{enemy: hoar_frost, hp: 100}]}
    commands: [{do: end_turn}, {do: light, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 90}]}

  - title: A hit of 25 spoils a Kestrel's stoop
    given: {hand: [spark], statuses: {blaze: 21}, enemies: [{enemy: kestrel}]}
    commands: [{do: end_turn}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 29}

  - title: Two hits of 24 do not spoil a Kestrel's stoop
    given: {hp: 100, hand: [spark, spark], statuses: {blaze: 20}, enemies: [{enemy: kestrel}]}
    commands: [{do: end_turn}, {do: play, card: spark}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 48} # 21 × 2.5

  - title: The Corposant returns what this turn's panes have lent it
    given: {panes: [wick_newt], enemies: [{enemy: corposant}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 24} # the newt's 2; 6 + 2 × 2; 12 + 2

  - title: The Sandman's blow is lighter for each card drawn
    given: {hand: [draw2], draw: [spark, spark, spark, spark, spark], enemies: [{enemy: sandman}]}
    commands: [{do: play, card: draw2}, {do: end_turn}]
    expect: {hp: 29} # 18 + 3

  - title: The Man in the Moon shows only in the turn that a card is lit
    given: {hand: [spark, spark], statuses: {blaze: 3}, enemies: [{enemy: man_in_the_moon, hp: 100}]}
    commands: [{do: light, card: spark}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {hp: 20, enemies: [{hp: 82}]} # 28 + 2; 8 × 1.5, then 8 × 0.75
