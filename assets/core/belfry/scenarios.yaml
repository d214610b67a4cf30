scenarios:
  - title: An Ill Omen left in hand exposes you to the next blow, and two do no more than one
    given: {hand: [ill_omen, ill_omen], enemies: [{attack: 10}]}
    commands: [{do: end_turn}]
    expect: {hp: 35, statuses: {exposed: 1}}

  - title: An Ill Omen that is played exposes nobody, and a set one sharpens each blow
    given: {hand: [ill_omen, guard], panes: [ill_omen], enemies: [{attack: 10}]}
    commands: [{do: play, card: ill_omen}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 44, shattered: [ill_omen]} # 10 + 1 − 5

  - title: A Freed Light pays for another card, and shatters
    given: {hand: [freed_light, guard], energy: 0}
    commands: [{do: play, card: freed_light}, {do: play, card: guard}]
    expect: {shield: 9, energy: 0, shattered: [freed_light]}

  - title: A set Freed Light shines on the third turn
    given: {hand: [spark], panes: [freed_light]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {shield: 4, energy: 4}

  - title: Shut In halves attacks, and not burn
    given: {hand: [spark], enemies: [{statuses: {shut_in: 2, burn: 6}}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 92, statuses: {shut_in: 1, burn: 5}}]}

  - title: Bloodthirst drinks only what gets past shield
    given: {hand: [spark, guard], enemies: [{attack: 8, statuses: {bloodthirst: 1}}]}
    commands: [{do: play, card: spark}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 47, enemies: [{hp: 99, statuses: {bloodthirst: 1, blaze: 1}}]}

  - title: Foreboding leaves its omens on death
    given: {hand: [spark], enemies: [{hp: 4, statuses: {foreboding: 2}}, {}]}
    commands: [{do: play, card: spark}]
    expect: {draw: [ill_omen, ill_omen]}

  - title: Listening all but misses a keeper with energy left
    given: {hand: [spark], energy: 1, enemies: [{attack: 12, statuses: {listening: 1}}]}
    commands: [{do: end_turn}]
    expect: {hp: 47}

  - title: Listening finds a keeper who has spent everything
    given: {hand: [spark], energy: 1, enemies: [{attack: 12, statuses: {listening: 1}}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {hp: 38}

  - title: Fraying falls after the fourth turn, and breaks its owner
    given: {hand: [guard], enemies: [{statuses: {fraying: 20}}, {}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 35, enemies: [{hp: 0}, {hp: 100}]}

  - title: Forked strikes every enemy on the third turn
    given: {hand: [spark], enemies: [{statuses: {forked: 10}}, {}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 50, enemies: [{hp: 90}, {hp: 90}]}

  - title: A Spare Key brings a brother back after two turns
    given: {hand: [spark], enemies: [{hp: 4}, {statuses: {spare_key: 1}}]}
    commands: [{do: play, card: spark}, {do: end_turn}, {do: end_turn}]
    expect:
      enemies: [{hp: 0}, {statuses: {spare_key: 1, blaze: 2}}, {statuses: {spare_key: 1, blaze: 2}}]

  - title: A Conductor returns half of a turn's attacks, once
    given: {hand: [spark, spark], enemies: [{attack: 5, statuses: {conductor: 1}}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 36, enemies: [{hp: 92, statuses: {conductor: 1}}]} # 5 + 8 ÷ 2, then 5

  - title: A Minute Hand runs the Eleventh Hour out in seven turns
    given: {hp: 500, hand: [spark], enemies: [{statuses: {eleventh_hour: 1}}, {enemy: minute_hand}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{statuses: {struck_thirteen: 1}}]}

  - title: A broken pane gets past the shield of the Thirteenth Hour
    given: {panes: [guard], enemies: [{enemy: thirteenth_hour, hp: 2000, shield: 10}]}
    commands: [{do: break, card: guard}]
    expect: {enemies: [{hp: 1920, shield: 10}]}

  - title: The fight goes on when the Last Veil falls
    given: {hand: [spark], enemies: [{hp: 4, statuses: {last_veil: 1}}]}
    commands: [{do: play, card: spark}]
    expect: {phase: combat, enemies: [{hp: 0}, {statuses: {brimming: 1}}]}

  - title: The fight goes on when burn takes the Last Veil
    given: {hand: [spark], enemies: [{hp: 4, statuses: {last_veil: 1, burn: 4}}]}
    commands: [{do: end_turn}]
    expect: {phase: combat, hp: 50, enemies: [{hp: 0}, {statuses: {brimming: 1}}]}

  - title: Brimming spills one light a turn
    given: {hand: [spark, spark], enemies: [{statuses: {brimming: 1}}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}]
    expect: {hand: [freed_light]}

  - title: Night Unveiled hits harder while nothing is lit
    given: {hp: 100, hand: [spark], enemies: [{enemy: night_unveiled}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 47} # Totality, then Swallow for (39 + 2 × 2) × 1.25

  - title: A lit card calms Night Unveiled, even once she has cracked it
    given: {hp: 100, hand: [spark], enemies: [{enemy: night_unveiled}]}
    commands: [{do: light, card: spark}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 57} # 39 + 2 × 2

  - title: Ticking bites after the fifth card, into the shield that it gave
    given: {hand: [spark, spark, spark, spark, guard], energy: 5, statuses: {ticking: 11}}
    commands:
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: guard}
    expect: {hp: 44, statuses: {}}

  - title: Roped makes the fourth card dearer
    given: {hand: [spark, spark, spark, spark], energy: 5, statuses: {roped: 1}}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {energy: 0, statuses: {roped: 1, pulled_taut: 1}}

  - title: Windswept counts the cards left in hand, and shield blocks it
    given: {hand: [guard, spark, spark, spark], statuses: {windswept: 1}}
    commands: [{do: play, card: guard}, {do: end_turn}]
    expect: {hp: 46, statuses: {}} # 3 × 3 − 5

  - title: The North Wind taxes attacks alone
    given: {hand: [spark, guard], statuses: {north_wind: 1}}
    commands: [{do: play, card: spark}, {do: play, card: guard}]
    expect: {energy: 0}

  - title: The South Wind taxes skills alone
    given: {hand: [spark, guard, guard], energy: 5, statuses: {south_wind: 1}}
    commands: [{do: play, card: spark}, {do: play, card: guard}, {do: play, card: guard}]
    expect: {energy: 0}

  - title: The East Wind and the night thin a hand together
    given: {hand: [spark, spark, spark, spark, spark], statuses: {east_wind: 2, benighted: 2}}
    commands: [{do: end_turn}]
    expect: {hand: [spark, spark]} # 5 − 2 − 1

  - title: The West Wind brings energy and cards
    given: {hand: [spark], draw: [guard, guard, guard, guard, guard, guard, guard], statuses: {west_wind: 2}}
    commands: [{do: end_turn}]
    expect: {energy: 5, hand: [guard, guard, guard, guard, guard, guard, guard]}

  - title: A new flame maddens a Leech Bat
    given: {hand: [spark], enemies: [{enemy: leech_bat}]}
    commands: [{do: light, card: spark}]
    expect: {enemies: [{statuses: {bloodthirst: 1, blaze: 3}}]}

  - title: The Long Night flinches from a new flame
    given: {hand: [spark], enemies: [{enemy: long_night}]}
    commands: [{do: light, card: spark}]
    expect: {enemies: [{statuses: {last_veil: 1, exposed: 1, dimmed: 1}}]}
