scenarios:
  - title: Handbell joins the Toll of its pane, and both hit after the second turn
    given: {hand: [handbell], panes: [handbell], enemies: [{statuses: {exposed: 3}}]}
    commands: [{do: play, card: handbell}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 84, statuses: {exposed: 1}}]} # 10 + 3 + 3, and Toll is no attack

  - title: Toll rung later joins the countdown and does not restart it
    given: {hand: [handbell+]}
    commands: [{do: play, card: handbell+}, {do: end_turn}, {do: play, card: handbell+}, {do: end_turn}]
    expect: {enemies: [{hp: 72, statuses: {}}]} # 14 + 14

  - title: Clapper hastens Toll by a turn, and its pane adds to it and shields
    given: {hand: [clapper], panes: [clapper], enemies: [{attack: 10}]}
    commands: [{do: play, card: clapper}, {do: end_turn}]
    expect: {hp: 43, enemies: [{hp: 96, statuses: {}}]} # 10 less 3; 2 + 2, a turn early

  - title: An echoed Knell swings twice, and its pane goes on from there
    given: {hand: [knell], statuses: {echo: 1}}
    commands: [{do: play, card: knell}, {do: end_turn}, {do: light, card: knell}, {do: end_turn}]
    expect:
      counters: [{card: knell, counter: swing, amount: 3}]
      enemies: [{hp: 56}] # 8 + 8, then 8 + (8 + 4) + (2 + 2 × 3) Toll

  - title: A Knell broken late tolls by its Swing
    given: {panes: [knell]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: knell}]
    expect: {enemies: [{hp: 82, statuses: {toll: 16}}]} # (2 + 2) + (2 + 4) Toll, and 8; then 8 + 4 × 2

  - title: Peal hits after shield has expired and before the enemy strikes
    given: {hand: [peal+], panes: [peal], enemies: [{hp: 19, attack: 5}, {shield: 30, statuses: {toll: 2}}]}
    commands: [{do: play, card: peal+}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 47, enemies: [{hp: 0}, {hp: 79}]} # 3 + 13 + 3, and 2 more; only the first turn's 5 × 0.75 lands

  - title: Lighting Peal tolls for everyone
    given: {hand: [peal], enemies: [{}, {}]}
    commands: [{do: light, card: peal}, {do: end_turn}]
    expect: {enemies: [{statuses: {toll: 14}}, {statuses: {toll: 14}}]} # 11 + 3

  - title: Muffle's pane answers a hit that shield blocks, and counts a toll beside it
    given: {hand: [muffle, guard], panes: [spark, muffle, early_stroke], enemies: [{attack: 10}, {}]}
    commands: [{do: play, card: muffle}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 50, enemies: [{statuses: {toll: 10}}, {statuses: {}}]} # 5 + (3 + 2)

  - title: Two Early Strokes make Toll hit at once, and the pane adds only to the Toll
    given: {hand: [early_stroke, early_stroke+], panes: [early_stroke], enemies: [{statuses: {toll: 6}}]}
    commands: [{do: play, card: early_stroke}, {do: play, card: early_stroke+}]
    expect: {enemies: [{hp: 68, statuses: {}}]} # 8 + 11 + (6 + 7)

  - title: Lighting Early Stroke makes all Toll hit now
    given: {hand: [early_stroke], enemies: [{statuses: {toll: 6}}, {statuses: {toll: 1}}, {}]}
    commands: [{do: light, card: early_stroke}]
    expect: {enemies: [{hp: 87}, {hp: 92}, {hp: 100}]} # 6 + 7, and 1 + 7

  - title: Soundboard shields on two turns, and its pane answers a neighbour once on each
    given: {hand: [soundboard], panes: [flare, soundboard, peal], enemies: [{attack: 15}]}
    commands: [{do: play, card: soundboard}, {do: end_turn}]
    expect: {hp: 45, shield: 10, statuses: {}} # 15 − (4 + 6), then 4 + 6 again

  - title: Curfew dims two blows, and its pane's Toll joins on turn 2
    given: {hand: [curfew], panes: [curfew], enemies: [{attack: 8, statuses: {blaze: 4}}, {}]}
    commands: [{do: play, card: curfew}, {do: end_turn}, {do: end_turn}]
    expect:
      hp: 32 # twice (8 + 4) × 0.75
      enemies: [{hp: 75, statuses: {blaze: 4}}, {hp: 100, statuses: {toll: 7}}] # 18 + 7

  - title: Curfew is lit for 1, and dims as it catches
    given: {energy: 1, hand: [curfew]}
    commands: [{do: light, card: curfew}, {do: end_turn}]
    expect: {enemies: [{statuses: {toll: 7, dimmed: 1}}]} # 2 Dimmed, less a turn

  - title: Antiphon, echoed by its pane, gives two Echoes
    given: {hand: [antiphon, spark], panes: [antiphon]}
    commands: [{do: play, card: antiphon}, {do: play, card: spark}]
    expect:
      shield: 6 # twice 3
      statuses: {}
      enemies: [{hp: 88}] # three times 4

  - title: Lighting Antiphon gives two Echoes
    given: {hand: [antiphon, spark]}
    commands: [{do: light, card: antiphon}, {do: play, card: spark}]
    expect: {enemies: [{hp: 88}]} # three times 4

  - title: Tenor Bell's pane swings at the third card, and breaking it counts that
    given: {hand: [spark, spark, spark], panes: [tenor_bell]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: spark}, {do: break, card: tenor_bell}]
    expect: {shield: 3, statuses: {foresight: 1}, enemies: [{hp: 63}]} # 3 × 4, then 19 + 6

  - title: Treble Bell is both the third card and the second attack, and its pane counts a neighbour
    given: {hand: [guard, spark, treble_bell], panes: [treble_bell, kindle]}
    commands: [{do: play, card: guard}, {do: play, card: spark}, {do: play, card: treble_bell}]
    expect: {statuses: {echo: 1}, enemies: [{hp: 75}]} # 4 + (12 + 6 + 3)

  - title: Treble Bell gives no Echo as the second card
    given: {hand: [guard, treble_bell+], panes: [treble_bell]}
    commands: [{do: play, card: guard}, {do: play, card: treble_bell+}]
    expect:
      statuses: {}
      enemies: [{hp: 84}] # 16, as the first attack

  - title: Hum Note draws a sixth card next turn
    given: {hand: [hum_note+], draw: [spark, spark, spark, spark, spark, guard, guard], enemies: [{attack: 12}]}
    commands: [{do: play, card: hum_note+}, {do: end_turn}]
    expect:
      hp: 49 # 12 − 11
      hand: [spark, spark, spark, spark, spark, guard]

  - title: Hum Note's pane swings higher each turn, and breaking it counts that
    given: {panes: [hum_note], enemies: [{attack: 10}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: hum_note}]
    expect: {hp: 35, shield: 14} # (10 − 2) + (10 − 3); then 8 + 3 × 2

  - title: A mirror swings Hum Note twice in a turn
    given: {panes: [silvered_mirror, hum_note]}
    event: turn_end
    expect: {shield: 5, counters: [{card: hum_note, counter: swing, amount: 2}]} # (1 + 1) + (1 + 2)

  - title: Tuning Fork's Blaze raises Spark, and not its pane's answer to Guard's
    given: {hand: [tuning_fork, spark], panes: [guard, tuning_fork]}
    commands: [{do: play, card: tuning_fork}, {do: play, card: spark}]
    expect: {shield: 11, enemies: [{hp: 91}]} # 4 + 7 shield; 4 + (4 + 1) damage

  - title: Exposed raises Sally and not its pane, which ignores the end of the turn
    given: {hand: [sally, guard, spark], panes: [sally], enemies: [{statuses: {exposed: 1}}]}
    commands: [{do: play, card: sally}, {do: choose, card: guard}, {do: end_turn}]
    expect: {enemies: [{hp: 75}]} # 12 × 1.5 + 7

  - title: Sally's pane gathers Gleam from a discard, and breaking it spends that
    given: {hand: [trim_wick, guard, spark], panes: [sally]}
    commands: [{do: play, card: trim_wick}, {do: choose, card: guard}, {do: break, card: sally}, {do: choose, card: spark}]
    expect: {counters: [{card: sally, counter: gleam, amount: 0}], enemies: [{hp: 75}]} # 7, then 12 + 3 × 2

  - title: An echoed Slipknot discards twice
    given: {hand: [slipknot+, spark, spark, guard], panes: [slipknot], statuses: {echo: 1}}
    commands: [{do: play, card: slipknot+}, {do: choose, card: spark}, {do: choose, card: spark}]
    expect:
      shield: 40 # twice 16 + 4
      hand: [guard]

  - title: Loose End lashes only for its own discard, and its pane counts the hand
    given: {hand: [trim_wick, loose_end, loose_end, loose_end, guard], panes: [loose_end]}
    commands: [{do: play, card: trim_wick}, {do: choose, card: loose_end}, {do: play, card: loose_end}, {do: end_turn}]
    expect: {enemies: [{hp: 57}]} # 12 + 25 + 3 × 2 cards

  - title: Loose End is lit for 1
    given: {energy: 1, hand: [loose_end, guard, guard]}
    commands: [{do: light, card: loose_end}, {do: end_turn}]
    expect: {enemies: [{hp: 94}]} # 3 × 2 cards

  - title: Hassock shields when dropped, when played and from the left
    given: {hand: [trim_wick, hassock, hassock+], panes: [hassock, spark], enemies: [{attack: 35}]}
    commands: [{do: play, card: trim_wick}, {do: choose, card: hassock}, {do: play, card: hassock+}, {do: end_turn}]
    expect: {hp: 48} # 35 − (8 + 21 + 4)

  - title: Hassock's pane does nothing in second place
    given: {hand: [hassock], panes: [spark, hassock], enemies: [{attack: 30}]}
    commands: [{do: play, card: hassock}, {do: end_turn}]
    expect: {hp: 36} # 30 − 16

  - title: A lit Hassock shields from any place
    given: {energy: 1, hand: [hassock], panes: [spark], enemies: [{attack: 10}]}
    commands: [{do: light, card: hassock}, {do: end_turn}]
    expect: {hp: 44} # 10 − 4

  - title: A discard swings Backstroke's pane, and both faces count that
    given: {hand: [spark, trim_wick, guard, spark], panes: [backstroke]}
    commands:
      - {do: play, card: spark}
      - {do: play, card: trim_wick}
      - {do: choose, card: guard}
      - {do: play, card: spark}
      - {do: break, card: backstroke}
    expect: {energy: 3, shield: 7, enemies: [{hp: 70}]} # 4 + 2, 4 + 2 + 2, then 12 + 4; energy 3 − 1 + 1 − 1 + 1

  - title: Overtone copies Toll as Doom, to which its pane does not add
    given: {hand: [overtone, overtone+], panes: [overtone], enemies: [{statuses: {toll: 10}}, {}]}
    commands: [{do: play, card: overtone, target: 1}, {do: play, card: overtone+, target: 2}]
    expect: {enemies: [{statuses: {toll: 10, doom: 20}}, {statuses: {doom: 16}}]} # 10 + 10, and 16

  - title: An echoed Overtone counts the same Toll each time, which its pane has raised
    given: {hand: [handbell, round+, overtone], panes: [overtone]}
    commands: [{do: play, card: handbell}, {do: play, card: round+}, {do: play, card: overtone}]
    expect: {enemies: [{statuses: {toll: 14, doom: 72}}]} # 10 + 4, and three of 10 + 14

  - title: Tocsin makes all Toll hit now, once a turn, and its pane makes more hit before the enemies act
    given: {hand: [tocsin, tocsin], panes: [tocsin], enemies: [{statuses: {toll: 10}}, {}]}
    commands: [{do: play, card: tocsin}, {do: play, card: tocsin, refused: already used}, {do: end_turn}]
    expect: {enemies: [{hp: 83, statuses: {}}, {hp: 93, statuses: {}}]} # 10 + 6 + 1, and 6 + 1

  - title: Angelus rings every turn, and its pane counts two to its left
    given: {hand: [angelus], panes: [spark, guard, angelus]}
    commands: [{do: play, card: angelus}, {do: end_turn}, {do: end_turn}]
    expect:
      statuses: {ringing: 5}
      enemies: [{hp: 84, statuses: {}}] # twice 5 + (1 + 2)

  - title: Bronze Skirt rounds half the Toll down, and softens only the enemy that has it
    given: {hand: [bronze_skirt], panes: [bronze_skirt], enemies: [{attack: 12, statuses: {toll: 7}}, {attack: 12}]}
    commands: [{do: play, card: bronze_skirt, target: 1}, {do: end_turn}]
    expect: {hp: 37} # 12 × 0.75 + 12 − (5 + 3)

  - title: Dead Ringer leaves the Toll to hit, and its pane mirrors a card lit to its right
    given: {hand: [dead_ringer, came_hammer], panes: [dead_ringer], enemies: [{statuses: {toll: 10}}]}
    commands: [{do: light, card: came_hammer}, {do: play, card: dead_ringer}]
    expect: {enemies: [{hp: 76, statuses: {toll: 10}}]} # 8 + 10 + 3 + 3

  - title: Round gives two Echoes once a turn, and its pane another on turn 4
    given: {hand: [round, round, spark], panes: [round]}
    commands:
      - {do: play, card: round}
      - {do: play, card: round, refused: already used}
      - {do: play, card: spark}
      - {do: end_turn}
      - {do: end_turn}
      - {do: end_turn}
      - {do: play, card: spark}
    expect:
      shattered: []
      enemies: [{hp: 80}] # 4 × (1 + 2), then 4 × (1 + 1)

  - title: Round's pane gives an Echo for any lighting
    given: {hand: [kindle, spark], panes: [round]}
    commands: [{do: light, card: kindle}, {do: play, card: spark}]
    expect: {enemies: [{hp: 92}]} # twice 4

  - title: An echoed Round gives four Echoes, of which two count and none is kept
    given: {hand: [round+, spark], statuses: {echo: 1}}
    commands: [{do: play, card: round+}, {do: play, card: spark}]
    expect:
      energy: 2 # 3 − 0 − 1
      statuses: {}
      enemies: [{hp: 88}] # 4 × (1 + 2)

  - title: Whisper echoes Spark, and its pane hears the pane to its left
    given: {hand: [whisper, guard, guard, spark], panes: [guard, whisper]}
    commands: [{do: play, card: whisper}, {do: choose, card: guard}, {do: choose, card: guard}, {do: play, card: spark}]
    expect: {discard: [guard, guard, whisper, spark], enemies: [{hp: 92, statuses: {toll: 7}}]} # twice 4

  - title: Tempered Whisper discards one, and its pane is deaf to the right
    given: {hand: [whisper+, guard, spark], panes: [whisper+, guard]}
    commands: [{do: play, card: whisper+}, {do: choose, card: guard}]
    expect: {hand: [spark], statuses: {echo: 1}, enemies: [{statuses: {}}]}

  - title: Metronome beats on the third card, and its pane deals seven on turn 2
    given:
      hand: [metronome, guard, spark]
      draw: [guard, guard, guard, guard, guard, guard, guard, spark]
      panes: [metronome]
      enemies: [{}, {}]
    commands:
      - {do: play, card: metronome}
      - {do: play, card: guard}
      - {do: play, card: spark, target: 1}
      - {do: end_turn}
    expect:
      draw: [spark] # 5 + 2 of the eight are drawn
      enemies: [{hp: 91}, {hp: 95}] # 4 + 5, and 5

  - title: An echoed Matins pays twice on turn 2
    given: {hand: [matins], panes: [matins+], statuses: {echo: 1}, enemies: [{attack: 20}]}
    commands: [{do: play, card: matins}, {do: end_turn}]
    expect:
      hp: 46 # 20 − 2 × 8
      energy: 5 # 3 + 2 × 1
      statuses: {}

  - title: Matins gives energy on turn 2, and its pane nothing yet
    given: {hand: [matins], panes: [matins+]}
    commands: [{do: play, card: matins}, {do: end_turn}]
    expect: {energy: 4, statuses: {}}

  - title: Lighting Matins gives shield now, and energy from turn 4
    given: {hand: [matins], enemies: [{attack: 6}]}
    commands: [{do: light, card: matins}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 38, energy: 4, log: [Turn 3 begins with 3 energy.]} # (6 − 6) + 6 + 6

  - title: Full Swing frees the next card, and its pane raises only the first attack
    given: {hand: [full_swing, full_swing+, spark], panes: [full_swing]}
    commands: [{do: play, card: full_swing}, {do: play, card: full_swing+}, {do: play, card: spark}]
    expect: {energy: 0, enemies: [{hp: 18}]} # 32 + (3 + 2), 41, then 4

  - title: A Full Swing broken on turn 3 has three Swing
    given: {panes: [full_swing]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: full_swing}]
    expect: {statuses: {grace: 1}, enemies: [{hp: 47}]} # 32 + 7 × 3

  - title: Tempered Plain Hunt draws two more than it discards
    given: {hand: [plain_hunt+, spark, spark], draw: [guard, guard, guard, guard, guard], statuses: {friction: 1}}
    commands: [{do: play, card: plain_hunt+}]
    expect:
      energy: 3
      hand: [guard, guard, guard, guard] # 2 + 2
      enemies: [{hp: 98}]

  - title: Plain Hunt also draws for the discard that its pane made
    given: {hand: [plain_hunt, plain_hunt], draw: [plain_hunt, guard, guard, guard, guard], panes: [plain_hunt]}
    commands: [{do: play, card: plain_hunt}]
    expect:
      hand: [guard, guard, guard] # the pane's discard, the card's own, and 1 more
      draw: [guard]

  - title: Pulley pays when dropped, and its pane once a turn
    given: {hand: [trim_wick, slipknot, pulley, pulley, spark], draw: [guard, guard, guard], panes: [pulley+]}
    commands:
      - {do: play, card: trim_wick}
      - {do: choose, card: pulley}
      - {do: play, card: slipknot}
      - {do: choose, card: spark}
      - {do: play, card: pulley}
    expect:
      energy: 6 # 3 + (1 + 2 + 1) − 1
      shield: 16 # 3 + 13
      hand: [guard, guard]

  - title: One discard sets off both faces of Rope Burn
    given: {hand: [rope_burn, trim_wick, guard, spark], panes: [rope_burn+], enemies: [{}, {}]}
    commands: [{do: play, card: rope_burn}, {do: play, card: trim_wick}, {do: choose, card: guard}]
    expect: {enemies: [{hp: 94, statuses: {toll: 7}}, {hp: 94, statuses: {toll: 7}}]}

  - title: Sandbag counts its Ply, and its pane drops a card and counts it too
    given: {hand: [sandbag, loose_end], enemies: [{attack: 10}], counters: [{card: sandbag, counter: ply, amount: 2}]}
    commands:
      - {do: play, card: sandbag}
      - {do: choose, card: loose_end}
      - {do: end_turn}
      - {do: light, card: sandbag}
      - {do: end_turn}
    expect: {hp: 38, enemies: [{hp: 66}]} # 10 − 5, then 10 − (2 + 3 / 3); 8 + 2, and Loose End's 12 twice

  - title: Great Bell's pane multiplies Toll and not Spark
    given: {hand: [great_bell, spark], panes: [great_bell], enemies: [{}, {}]}
    commands: [{do: play, card: great_bell}, {do: end_turn}, {do: play, card: spark, target: 1}, {do: end_turn}]
    expect: {enemies: [{hp: 26}, {hp: 30}]} # 40 × 1.75 each, and 4

  - title: Breaking Great Bell spends its Gleam on Toll
    given: {panes: [great_bell]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: great_bell}]
    expect: {counters: [{card: great_bell, counter: gleam, amount: 0}], enemies: [{statuses: {toll: 48}}]} # 40 + 4 × 2

  - title: Carillon repeats the first card of a later turn, and its pane the third
    given: {hand: [carillon, spark, spark, guard], panes: [carillon]}
    commands:
      - {do: play, card: carillon}
      - {do: end_turn}
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: guard}
    expect:
      shield: 10 # twice 5
      enemies: [{hp: 88}] # twice 4, and 4

  - title: Carillon is lit for 1, which is not one of the three cards
    given: {hand: [carillon, shard, shard, spark]}
    commands: [{do: light, card: carillon}, {do: play, card: shard}, {do: play, card: shard}, {do: play, card: spark}]
    expect: {energy: 1, enemies: [{hp: 86}]} # 3 + 3, then twice 4

  - title: Passing Bell spares you long enough for its Toll to kill
    given: {hp: 5, hand: [passing_bell], panes: [passing_bell], enemies: [{hp: 20, attack: 20}, {}]}
    commands: [{do: play, card: passing_bell, target: 1}, {do: end_turn}, {do: end_turn}]
    expect:
      hp: 14 # spared with 12, and 2 with the max HP
      max_hp: 52
      statuses: {}
      enemies: [{hp: 0}, {hp: 100}]

  - title: Passing Bell's pane pays for one of two kills, even when they end the fight
    given:
      hand: [guard]
      panes: [passing_bell+]
      enemies: [{hp: 3, statuses: {toll: 3}}, {hp: 3, statuses: {toll: 3}}]
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {phase: reward, max_hp: 53}

  - title: Pendulum goes into the draw pile
    given: {hand: [pendulum+], statuses: {echo: 1}}
    commands: [{do: play, card: pendulum+}]
    expect:
      draw: [pendulum+]
      enemies: [{hp: 80, statuses: {toll: 28}}] # twice 10, and twice 14

  - title: Pendulum's pane starts a new countdown with a quarter of what hit
    given: {hand: [pendulum], panes: [pendulum], enemies: [{statuses: {toll: 6}}]}
    commands: [{do: play, card: pendulum}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 76, statuses: {toll: 4}}]} # 8 + (6 + 10); 16 ÷ 4 has a turn to wait

  - title: An echoed Hourglass keeps the hand for two turns
    given: {hand: [hourglass, guard, guard], draw: [spark, spark, spark, spark], statuses: {echo: 1}}
    commands: [{do: play, card: hourglass}, {do: end_turn}]
    expect:
      energy: 7 # 3 + 2 × 2
      hand: [guard, guard, spark, spark, spark] # filled to five
      statuses: {stillness: 1} # one of two has faded

  - title: Hourglass's pane keeps the hand and fills it to seven
    given: {hand: [hourglass+, guard, guard], draw: [spark, spark, spark, spark, spark, spark], panes: [hourglass]}
    commands: [{do: play, card: hourglass+}, {do: end_turn}, {do: end_turn}]
    expect:
      energy: 3 # Reserve was for turn 2
      hand: [guard, guard, spark, spark, spark, spark, spark] # 5 + 2

  - title: Playing Hourglass draws one, and lighting it two
    given: {hand: [hourglass, hourglass], draw: [spark, guard, kindle, soot]}
    commands: [{do: play, card: hourglass}, {do: light, card: hourglass}]
    expect: {hand: [spark, guard, kindle], draw: [soot]}

  - title: Nine Tailors' Doom hits just before its pane strikes on turn 4
    given: {hand: [nine_tailors], panes: [nine_tailors], enemies: [{hp: 150}, {}]}
    commands: [{do: play, card: nine_tailors, target: 1}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 45, statuses: {}}, {hp: 55}]} # 60, then 45 each; 3 Dimmed last three turns

  - title: Doom hits after the third turn, and Exposed does not raise it
    given: {hand: [nine_tailors+], enemies: [{hp: 150, statuses: {exposed: 5}}]}
    commands: [{do: play, card: nine_tailors+}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 60, statuses: {exposed: 2}}]} # 90

  - title: Nine Tailors is lit for nothing, in time for turn 4
    given: {energy: 0, hand: [nine_tailors]}
    commands: [{do: light, card: nine_tailors}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 55}]}

  - title: Grandsire's discard earns an Echo for the card that he found
    given: {hand: [grandsire], draw: [guard, guard, trim_wick, spark], panes: [grandsire]}
    commands:
      - {do: play, card: grandsire}
      - {do: choose, card: spark}
      - {do: choose, card: trim_wick}
      - {do: choose, card: trim_wick}
      - {do: play, card: spark}
    expect:
      draw: [guard, guard]
      enemies: [{hp: 92}] # twice 4

  - title: Long Echo's pane repeats it, so Spark is played three times
    given: {hand: [long_echo, spark], panes: [long_echo]}
    commands: [{do: play, card: long_echo}, {do: play, card: spark}]
    expect:
      shield: 3
      enemies: [{hp: 30}] # 2 × 29 + 3 × 4

  - title: Long Echo's pane shields for Guard, and repeats nothing once the turn is open
    given: {hand: [guard, long_echo+], panes: [long_echo+]}
    commands: [{do: play, card: guard}, {do: play, card: long_echo+}]
    expect:
      shield: 10 # 5 + 5
      enemies: [{hp: 63}] # 37

  - title: Lighting Long Echo for 1 does not open the turn
    given: {hand: [long_echo, tenor_bell]}
    commands: [{do: light, card: long_echo}, {do: play, card: tenor_bell}]
    expect: {energy: 0, shield: 3, enemies: [{hp: 62}]} # twice 19

  - title: Startled Bats count an earlier discard, and their pane its neighbour
    given: {hand: [trim_wick, startled_bats, guard, guard, spark], panes: [startled_bats, guard], enemies: [{}, {}]}
    commands: [{do: play, card: trim_wick}, {do: choose, card: spark}, {do: play, card: startled_bats}, {do: end_turn}]
    expect: {enemies: [{hp: 68}, {hp: 68}]} # 10 + 5 × (1 + 2), then 5 + 2

  - title: Great Silence takes the enemies' Blaze and leaves yours
    given:
      hand: [great_silence]
      panes: [great_silence]
      statuses: {blaze: 2}
      enemies: [{attack: 8, statuses: {blaze: 4}}]
    commands: [{do: play, card: great_silence}, {do: end_turn}]
    expect:
      hp: 44 # 8 × 0.75
      energy: 4 # 3 + 1
      statuses: {blaze: 2}
      enemies: [{statuses: {dimmed: 2}}]

  - title: Great Silence's tempered pane allows drawing until turn 3
    given: {hand: [draw2], panes: [great_silence+]}
    commands: [{do: end_turn}, {do: play, card: draw2}, {do: end_turn}, {do: play, card: draw2, refused: deck locked}]
    expect: {energy: 4} # 3 + 1

  - title: A lit Great Silence gives its energy, and allows drawing
    given: {hand: [great_silence, draw2], draw: [spark]}
    commands: [{do: light, card: great_silence}, {do: play, card: draw2}, {do: end_turn}]
    expect: {energy: 4, log: [Quick Study draws Spark.]}

  - title: Lighting Treble Bell echoes the next card
    given: {hand: [treble_bell, spark]}
    commands: [{do: light, card: treble_bell}, {do: play, card: spark}]
    expect: {enemies: [{hp: 92}]} # 4 twice, as the first attack
