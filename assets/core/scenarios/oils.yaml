scenarios:
  - title: Thunder Oil hits every enemy, and is no attack
    given: {hand: [spark], panes: [spark], oils: [thunder_oil], enemies: [{}, {shield: 4}]}
    commands: [{do: use_oil, oil: thunder_oil}]
    expect: {enemies: [{hp: 90}, {hp: 94}]}

  - title: Etching Oil strips the enemy's shield and leaves yours
    given: {shield: 5, hand: [spark], oils: [etching_oil], enemies: [{shield: 30}]}
    commands: [{do: use_oil, oil: etching_oil}, {do: play, card: spark}]
    expect: {shield: 5, enemies: [{hp: 94, shield: 0}]} # 4 × 1.5

  - title: Lampblack dims every enemy
    given: {hand: [spark], oils: [lampblack], enemies: [{attack: 8}, {attack: 4}]}
    commands: [{do: use_oil, oil: lampblack}, {do: end_turn}]
    expect: {hp: 41} # 6, then 3

  - title: Bright Oil doubles a pane for three turns
    given: {hand: [spark], panes: [wick_newt], oils: [bright_oil]}
    commands: [{do: use_oil, oil: bright_oil}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 65}]} # 10 three times, then 5

  - title: Holy Chrism lasts for one round
    given: {hand: [spark], oils: [holy_chrism], enemies: [{attack: 20}]}
    commands: [{do: use_oil, oil: holy_chrism}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 29} # 1, then 20

  - title: Rosemary Oil finds a card in each pile
    given: {hand: [spark, guard], draw: [soot, soot, kindle], oils: [rosemary_oil]}
    commands:
      - {do: play, card: spark}
      - {do: play, card: guard}
      - {do: use_oil, oil: rosemary_oil}
      - {do: choose, card: kindle}
      - {do: choose, card: spark}
    expect: {hand: [kindle, spark], draw: [soot, soot], discard: [guard]}

  - title: Turpentine trades two cards for two more
    given: {hand: [soot, splinter, spark], draw: [guard, guard], oils: [turpentine]}
    commands: [{do: use_oil, oil: turpentine}, {do: choose, card: soot}, {do: choose, card: splinter}]
    expect: {hand: [spark, guard, guard], shattered: [soot, splinter]}

  - title: Dragon's Blood outlasts the turn
    given: {hand: [spark], oils: [dragons_blood]}
    commands: [{do: use_oil, oil: dragons_blood}, {do: end_turn}, {do: play, card: spark}]
    expect: {enemies: [{hp: 94}]}

  - title: Amber Oil keeps what is left of your shield
    given: {hand: [guard], oils: [amber_oil], enemies: [{attack: 2}]}
    commands: [{do: use_oil, oil: amber_oil}, {do: play, card: guard}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 50, shield: 3, statuses: {}} # 4 + 5, less 2 three times

  - title: Linseed Oil mends what the Lead Spider cracked, and shields for each pane
    given: {hand: [spark], panes: [spark, draw2], oils: [linseed_oil], enemies: [{enemy: lead_spider, hp: 40}]}
    commands: [{do: end_turn}, {do: use_oil, oil: linseed_oil}, {do: play, card: spark}]
    expect: {shield: 6, enemies: [{hp: 35}]} # 4 + 1

  - title: Colza Oil pays for each turn's light, and draws
    given: {hand: [spark], draw: [guard], oils: [colza_oil]}
    commands: [{do: use_oil, oil: colza_oil}, {do: light, card: spark}]
    expect: {energy: 3, hand: [guard]}

  - title: Cutting Oil triples a break, and no other play
    given: {hand: [spark], panes: [guard], oils: [cutting_oil]}
    commands: [{do: use_oil, oil: cutting_oil}, {do: break, card: guard}, {do: play, card: spark}]
    expect: {shield: 19, enemies: [{hp: 96}]} # the pane's 4, and 5 three times

  - title: Tracing Oil gives a pane's action once, and leaves the pane
    given: {hand: [guard], panes: [spark], oils: [tracing_oil]}
    commands: [{do: use_oil, oil: tracing_oil}, {do: choose, card: spark}, {do: play, card: spark}]
    expect: {energy: 3, panes: [spark], shattered: [spark], enemies: [{hp: 95}]}

  - title: Silver Stain tempers a pane at once, and for good
    given: {hand: [spark], panes: [spark], oils: [silver_stain], enemies: [{hp: 6}]}
    commands: [{do: use_oil, oil: silver_stain}, {do: choose, card: spark}, {do: play, card: spark}]
    expect: {phase: reward, panes: [spark+]} # 4 + 2

  - title: Naphtha counts a lit card among the panes
    given: {hand: [spark], panes: [guard, draw2], oils: [naphtha]}
    commands: [{do: light, card: spark}, {do: use_oil, oil: naphtha}]
    expect: {enemies: [{hp: 85}]}

  - title: Neatsfoot Oil repeats one card
    given: {hand: [spark, spark], oils: [neatsfoot_oil]}
    commands: [{do: use_oil, oil: neatsfoot_oil}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {enemies: [{hp: 88}]}

  - title: Snake Oil waits for one of its cards to be picked
    given: {hand: [spark], oils: [snake_oil]}
    commands: [{do: use_oil, oil: snake_oil}, {do: play, card: spark, refused: "not possible now: Snake Oil is waiting for a `choose`"}]
    expect: {hand: [spark]}

  - title: Poppy Oil takes every enemy's Blaze and leaves yours
    given: {statuses: {blaze: 1}, oils: [poppy_oil], enemies: [{attack: 8, statuses: {blaze: 9}}, {attack: 4, statuses: {blaze: 2}}]}
    commands: [{do: use_oil, oil: poppy_oil}, {do: end_turn}]
    expect: {hp: 41, statuses: {blaze: 1}} # 6, then 3
