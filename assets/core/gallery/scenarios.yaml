scenarios:
  - title: Forgeries weaken attacks while one is held, and two no more than one
    given: {hand: [spark, spark, forgery, forgery], energy: 4}
    commands: [{do: play, card: spark}, {do: play, card: forgery}, {do: play, card: forgery}, {do: play, card: spark}]
    expect: {shattered: [forgery, forgery], enemies: [{hp: 92}]} # 3, 0, 1, 4

  - title: A Forgery takes the shine off a mirror cheaply
    given: {hand: [forgery, spark], enemies: [{statuses: {mirrored: 1}}]}
    commands: [{do: play, card: forgery}, {do: play, card: spark}]
    expect: {hp: 49, enemies: [{hp: 95, statuses: {}}]}

  - title: Shield stops what a mirror sends back
    given: {hand: [guard, spark], enemies: [{statuses: {mirrored: 1}}]}
    commands: [{do: play, card: guard}, {do: play, card: spark}]
    expect: {hp: 50, shield: 1}

  - title: Only the Overdue Book that is kept strengthens the enemy
    given: {hand: [overdue_book, overdue_book], draw: [spark], enemies: [{attack: 5}]}
    commands: [{do: play, card: overdue_book}, {do: end_turn}]
    expect: {hp: 44, shattered: [overdue_book], enemies: [{statuses: {blaze: 1}}]}

  - title: The worm eats what is left in the hand
    given: {hand: [overdue_book, spark], statuses: {wormeaten: 1}}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {shattered: [overdue_book], statuses: {}}

  - title: A thief that dies drops its swag
    given: {hand: [spark], enemies: [{hp: 4, statuses: {swag: 24}}, {}]}
    commands: [{do: play, card: spark}]
    expect: {gold: 24}

  - title: The Magpie holds only the gold that there was to take
    given: {gold: 17, enemies: [{enemy: thieving_magpie}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {gold: 0, enemies: [{statuses: {thieving: 1, swag: 17}}]} # 12, then 5

  - title: The Magpie drops nothing for a keeper who had nothing
    given: {hand: [spark], enemies: [{enemy: thieving_magpie, hp: 4}, {}]}
    commands: [{do: end_turn}, {do: play, card: spark}]
    expect: {gold: 0, enemies: [{hp: 0}]}

  - title: A Magpie that dies of Sheen drops what that same attack took
    given: {gold: 30, statuses: {sheen: 4}, enemies: [{enemy: thieving_magpie, hp: 4}, {}]}
    commands: [{do: end_turn}]
    expect: {gold: 30, enemies: [{hp: 0}]}

  - title: Dropped swag is your own gold, which no pane changes
    given: {hand: [spark], panes: [tarnish], enemies: [{hp: 4, statuses: {swag: 24}}, {}]}
    commands: [{do: play, card: spark}]
    expect: {gold: 24}

  - title: A pilferer keeps what was blocked, and not what got through
    given: {hand: [guard], enemies: [{attack: 8, statuses: {pilfering: 1}}]}
    commands: [{do: play, card: guard}, {do: end_turn}]
    expect: {hp: 47, enemies: [{shield: 5}]}

  - title: A hit pulls out one thread, however many there are
    given: {hand: [spark], enemies: [{statuses: {threads: 5}}]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{statuses: {threads: 4}}]}

  - title: A shuffle strengthens the whole choir
    given: {hand: [spark], enemies: [{statuses: {da_capo: 2}}, {}]}
    commands: [{do: end_turn}]
    expect: {enemies: [{statuses: {da_capo: 2, blaze: 2}}, {statuses: {blaze: 2}}]}

  - title: Only the statue that was not attacked hits double, and both creep again
    given:
      hand: [spark]
      enemies: [{attack: 3, statuses: {creeping: 1, unwatched: 1}}, {attack: 5, statuses: {creeping: 1, unwatched: 1}}]
    commands: [{do: play, card: spark, target: 1}, {do: end_turn}]
    expect:
      hp: 37
      enemies: [{statuses: {creeping: 1, unwatched: 1}}, {statuses: {creeping: 1, unwatched: 1}}]

  - title: A False Relic that is left alone does no harm for two turns
    given: {hand: [guard], enemies: [{enemy: false_relic}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 50, enemies: [{statuses: {}}]}

  - title: A hit ends the shamming
    given: {hand: [spark], enemies: [{statuses: {shamming: 2}}]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{statuses: {}}]}

  - title: The fight goes on when an impostor comes apart
    given: {hand: [spark], enemies: [{hp: 4, statuses: {impostor: 3}}]}
    commands: [{do: play, card: spark}]
    expect: {phase: combat, enemies: [{hp: 0}, {shield: 0}, {shield: 0}, {shield: 0}]}

  - title: Each card turns the other face, and the smile takes more
    given: {hand: [spark, spark, guard], enemies: [{attack: 10, statuses: {scowling: 1}}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 45, enemies: [{hp: 92, statuses: {smiling: 1}}]} # 2, then 6; 10 − 5

  - title: The ageless heal until the picture is slashed, and then pay its arrears
    given: {hand: [spark, spark], enemies: [{statuses: {ageless: 3}}, {hp: 4, statuses: {arrears: 30}}]}
    commands: [{do: play, card: spark, target: 1}, {do: end_turn}, {do: play, card: spark, target: 2}, {do: end_turn}]
    expect: {enemies: [{hp: 69}, {hp: 0}]} # −4, +3, −30

  - title: Mimicry answers the second card of a type, and not the third
    given: {hand: [spark, spark, spark, guard, guard], energy: 5, enemies: [{statuses: {mimicry: 1}}]}
    commands:
      - {do: play, card: spark}
      - {do: play, card: guard}
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: guard}
    expect: {enemies: [{hp: 88, shield: 8, statuses: {mimicry: 1, blaze: 1}}]}

  - title: A White Glove cracks a pane on its second turn, and is gone
    given: {hand: [spark], panes: [spark], enemies: [{}, {enemy: white_glove}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: play, card: spark}]
    expect: {enemies: [{hp: 96}, {hp: 0}]}

  - title: Each lighting dims the Mirror Queen
    given: {hp: 200, hand: [spark, kindle], enemies: [{enemy: mirror_queen}]}
    commands: [{do: light, card: spark}, {do: end_turn}, {do: light, card: kindle}]
    expect: {enemies: [{statuses: {mimicry: 1, dimmed: 1}}], log: [Mirror Queen gives itself 1 Dimmed., Mirror Queen gives itself 1 Dimmed.]}

  - title: The Collector takes more while a card is lit
    given: {hand: [hot_poker, hot_poker, kindle], enemies: [{enemy: the_collector, hp: 1000}]}
    commands: [{do: play, card: hot_poker}, {do: light, card: kindle}, {do: play, card: hot_poker}]
    expect: {enemies: [{hp: 965}]} # 16, then 16 × 1.2

  - title: A new flame takes the Mirror Queen's Blaze, and enrages a Magpie
    given: {hand: [spark], enemies: [{enemy: mirror_queen, statuses: {blaze: 5}}, {enemy: thieving_magpie}]}
    commands: [{do: light, card: spark}]
    expect: {enemies: [{statuses: {mimicry: 1, dimmed: 1}}, {statuses: {thieving: 1, blaze: 4}}]}
