scenarios:
  - title: Two of three Shutter panes count their neighbours, against a held Tarnish
    given: {hand: [shutter, tarnish], panes: [shutter, shutter, shutter]}
    commands: [{do: play, card: shutter}]
    expect: {shield: 16} # 13 + (1 + 1) + (1 + 2) − 2

  - title: Shutter is lit for 1, beside the last pane that is set
    given: {hand: [shutter, guard], panes: [spark]}
    commands: [{do: light, card: shutter}, {do: play, card: guard}]
    expect: {energy: 1, shield: 7} # 5 + 1 + 1

  - title: More Dimmed from Snuffer lasts longer, and is no stronger
    given: {hand: [snuffer], panes: [snuffer], statuses: {blaze: 1}, enemies: [{attack: 10}]}
    commands: [{do: play, card: snuffer}, {do: end_turn}]
    expect: {hp: 43, enemies: [{hp: 93, statuses: {dimmed: 1}}]} # 6 + 1 damage; 10 × 0.75; 1 + 1 Dimmed, less one

  - title: Lighting Snuffer dims every enemy
    given: {hand: [snuffer], enemies: [{attack: 8}, {attack: 4}]}
    commands: [{do: light, card: snuffer}, {do: end_turn}]
    expect: {hp: 41} # 8 × 0.75 + 4 × 0.75

  - title: Came Hammer exposes after it hits, and its pane counts each attack's cost
    given: {hand: [came_hammer, spark], panes: [came_hammer]}
    commands: [{do: play, card: came_hammer}, {do: play, card: spark}]
    expect: {enemies: [{hp: 69, statuses: {exposed: 2, dimmed: 1}}]} # 15 + 3 × 2, then (4 + 3) × 1.5

  - title: A broken Came Hammer hits twice, without its pane
    given: {panes: [came_hammer]}
    commands: [{do: break, card: came_hammer}]
    expect: {energy: 3, discard: [came_hammer], enemies: [{hp: 65}]} # 15 + 20

  - title: Trim the Wick trades a card for energy, and its pane answers any lighting
    given: {hand: [trim_wick, guard, spark], draw: [kindle], panes: [trim_wick]}
    commands: [{do: play, card: trim_wick}, {do: choose, card: guard}, {do: light, card: spark}]
    expect: {energy: 3, shield: 4, hand: [kindle]} # 3 + 1 − 1 energy

  - title: Trim the Wick is played once a turn, however often it is drawn
    given: {hand: [trim_wick+, draw2, spark]}
    commands:
      - {do: play, card: trim_wick+}
      - {do: choose, card: spark}
      - {do: play, card: draw2}
      - {do: play, card: trim_wick+, refused: already used}
    expect: {energy: 5}

  - title: Vigil's pane looks before Roundel's gives shield
    given: {panes: [roundel, vigil]}
    event: turn_end
    expect: {shield: 6, log: [Vigil pane gives you 4 shield., Roundel pane gives you 2 shield.]}

  - title: Playing Vigil keeps its pane quiet
    given: {hand: [vigil], draw: [spark], panes: [vigil], enemies: [{attack: 10}]}
    commands: [{do: play, card: vigil}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 48, not_in_log: [Vigil pane]}

  - title: Alms Box's pane gathers gold and Gleam as a fight ends
    given: {panes: [alms_box, spark]}
    event: fight_end
    expect: {gold: 10, counters: [{card: alms_box, counter: gleam, amount: 2}]}

  - title: Breaking Alms Box spends its Gleam
    given: {panes: [alms_box], counters: [{card: alms_box, counter: gleam, amount: 4}]}
    commands: [{do: break, card: alms_box}]
    expect: {shattered: [alms_box], counters: [{card: alms_box, counter: gleam, amount: 0}], enemies: [{hp: 73}]} # 15 + 3 × 4

  - title: Two Prism panes add, and Plated has the last word
    given: {hand: [prism], panes: [prism, prism], enemies: [{}, {statuses: {plated: 1}}]}
    commands: [{do: play, card: prism}]
    expect: {enemies: [{hp: 72}, {hp: 90}]} # (10 + 2 × 2) × 2, and at most 10

  - title: Prism is lit for 1, in time for the turn's first attack
    given: {hand: [prism, spark]}
    commands: [{do: light, card: prism}, {do: play, card: spark}]
    expect: {energy: 1, enemies: [{hp: 94}]} # 4 × 1.5

  - title: Silvered Mirror's Sheen is no attack, and stays
    given: {hand: [silvered_mirror], panes: [spark], enemies: [{attack: 10}]}
    commands: [{do: play, card: silvered_mirror}, {do: end_turn}]
    expect: {hp: 46, statuses: {sheen: 1}, enemies: [{hp: 99}]}

  - title: A Silvered Mirror pane repeats the pane to its right
    given: {panes: [guard, silvered_mirror, flare]}
    expect: {shield: 4, enemies: [{hp: 94}]} # twice 3

  - title: A tempered Silvered Mirror pane repeats both neighbours
    given: {panes: [guard, silvered_mirror+, flare]}
    expect: {shield: 8, enemies: [{hp: 94}]}

  - title: Oil Flask pays for its own lighting, and another for a second Sunbeam
    given: {hand: [oil_flask, oil_flask, sunbeam, sunbeam]}
    commands: [{do: light, card: oil_flask}, {do: play, card: oil_flask}, {do: play, card: sunbeam}, {do: play, card: sunbeam}]
    expect: {energy: 2, shattered: [oil_flask], enemies: [{hp: 58}]} # 3 − 1 + 2 + 2 − 4 energy; twice 21

  - title: Oil Flask's pane gives energy on every second turn
    given: {hand: [spark], panes: [oil_flask]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {log: [Turn 1 begins with 3 energy., Turn 2 begins with 4 energy., Turn 3 begins with 3 energy.]}

  - title: Both faces of Rose Window count a lit card
    given: {hand: [rose_window, prism], panes: [spark, rose_window], enemies: [{attack: 10}]}
    commands: [{do: light, card: prism}, {do: play, card: rose_window}, {do: end_turn}]
    expect: {hp: 45, enemies: [{hp: 79}]} # 10 less 1 + 2 × 2 shield; (7 + 2 × 3 + 1) × 1.5

  - title: Hearth's shield is not a skill's, and playing it heats it
    given: {hand: [hearth], panes: [shutter], enemies: [{attack: 5}]}
    commands: [{do: play, card: hearth}, {do: end_turn}]
    expect: {hp: 48, statuses: {hearthlight: 3}, counters: [{card: hearth, counter: heat, amount: 3}]}

  - title: Hearth's pane heals by its Heat, and spends it all
    given: {hp: 20, panes: [hearth], counters: [{card: hearth, counter: heat, amount: 3}]}
    event: fight_end
    expect: {hp: 27, counters: [{card: hearth, counter: heat, amount: 0}]} # 4 + 3

  - title: Of three Hearth panes, the two strongest heal
    given: {hp: 20, panes: [hearth, hearth, hearth+]}
    event: fight_end
    expect: {hp: 30} # 6 + 4

  - title: Crucible melts a Soot into its own pane
    given: {hand: [crucible, soot, spark], panes: [crucible], enemies: [{}, {}]}
    commands: [{do: play, card: crucible}, {do: choose, card: soot}]
    expect: {shield: 10, hand: [spark], shattered: [soot], enemies: [{hp: 97}, {hp: 97}]}

  - title: Crucible's pane gives energy when another is broken
    given: {panes: [crucible, spark]}
    commands: [{do: break, card: spark}]
    expect: {energy: 5, panes: [crucible]}

  - title: Long Ladder fetches a card that was just played
    given: {hand: [spark, guard, long_ladder]}
    commands:
      - {do: play, card: spark}
      - {do: play, card: guard}
      - {do: play, card: long_ladder}
      - {do: choose, card: spark}
    expect: {hand: [spark], discard: [guard], shattered: [long_ladder]}

  - title: Long Ladder's pane deals a sixth card from the right end
    given: {draw: [guard, guard, guard, guard, guard, guard, guard], panes: [spark, long_ladder]}
    commands: [{do: end_turn}]
    expect: {draw: [guard]} # 7 − 6

  - title: A lit card takes the right end from Long Ladder
    given: {hand: [spark], draw: [guard, guard, guard, guard, guard, guard, guard], panes: [long_ladder]}
    commands: [{do: light, card: spark}, {do: end_turn}]
    expect: {draw: [guard, guard]} # 7 − 5

  - title: Sexton's Ledger may discard what it drew
    given: {hand: [sextons_ledger], draw: [spark, soot, guard, kindle]}
    commands: [{do: play, card: sextons_ledger}, {do: choose, card: soot}]
    expect: {hand: [spark, guard], draw: [kindle], discard: [soot, sextons_ledger]}

  - title: Lighting Sexton's Ledger draws three, and discards none
    given: {hand: [sextons_ledger], draw: [spark, soot, guard, kindle]}
    commands: [{do: light, card: sextons_ledger}]
    expect: {hand: [spark, soot, guard], draw: [kindle]}

  - title: Midnight Oil draws the Soot that its pane made
    given: {hand: [midnight_oil], panes: [midnight_oil], statuses: {hallowed: 1}}
    commands: [{do: play, card: midnight_oil}]
    expect: {hp: 47, energy: 6, hand: [soot, soot], draw: [soot], deck: [midnight_oil]}

  - title: A lit Midnight Oil gives its energy, and makes no Soot
    given: {hand: [midnight_oil, spark]}
    commands: [{do: light, card: midnight_oil}, {do: end_turn}]
    expect: {energy: 4, hand: [spark], draw: []}

  - title: Both faces of Double Glazing add up on the first attack
    given: {hand: [double_glazing, spark, spark], panes: [double_glazing]}
    commands: [{do: play, card: double_glazing}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {statuses: {}, enemies: [{hp: 84}]} # three of 4, then one

  - title: Lighting Double Glazing before the fight's first attack repeats it twice
    given: {hand: [double_glazing, spark, spark]}
    commands: [{do: light, card: double_glazing}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {enemies: [{hp: 84}]} # 1 + 1 + 1 of 4, then one

  - title: Gilded Halo's kill may come of a pane's bonus
    given: {hand: [gilded_halo], panes: [came_hammer], enemies: [{hp: 31}, {}]}
    commands: [{do: play, card: gilded_halo}]
    expect: {hp: 53, max_hp: 53, shattered: [gilded_halo]} # 28 + 3 × 1 kills

  - title: Sanctuary's pane limits each hit, and not the turn
    given: {panes: [sanctuary], enemies: [{attack: 30}, {attack: 20}]}
    commands: [{do: end_turn}]
    expect: {hp: 6} # 24 and 20

  - title: Sanctuary overrides Exposed for one round, and then its pane limits it
    given: {hand: [sanctuary], panes: [sanctuary], statuses: {exposed: 3}, enemies: [{attack: 30}]}
    commands: [{do: play, card: sanctuary}, {do: end_turn}, {do: end_turn}]
    expect:
      hp: 23
      log: [Dummy deals 1 damage to you., Dummy deals 26 damage to you.]

  - title: Candlestick is heated by playing it, and lit it burns the Heat off
    given: {hand: [candlestick], draw: [spark], statuses: {blaze: 1}}
    commands:
      - {do: play, card: candlestick}
      - {do: play, card: spark}
      - {do: end_turn}
      - {do: light, card: candlestick}
      - {do: end_turn}
    expect: {counters: [{card: candlestick, counter: heat, amount: 1}], enemies: [{hp: 79}]} # 8 + 1, 4 + 1, then 3 + 2 × 2

  - title: Both faces of Pew count only the living
    given: {hand: [pew, spark, pew], panes: [pew+], enemies: [{hp: 4}, {attack: 30}]}
    commands: [{do: play, card: pew}, {do: play, card: spark}, {do: play, card: pew}, {do: end_turn}]
    expect: {hp: 40} # 30 less (7 + 4) + 7 + 2 shield

  - title: Pew's pane gives more beside a ward
    given: {panes: [pew, shutter], enemies: [{}, {}]}
    event: turn_end
    expect: {shield: 5} # 1 × 2 + 3

  - title: A Bookend stands at each end, and only the first one played hits twice
    given: {hand: [bookend, bookend], panes: [bookend, spark, bookend+], enemies: [{attack: 10}]}
    commands: [{do: play, card: bookend}, {do: play, card: bookend}, {do: end_turn}]
    expect: {hp: 45, enemies: [{hp: 60}]} # 10 less 5; (9 + 1) + (8 + 1), 9 + 1, then 11

  - title: A Bookend alone in the lantern is at both ends
    given: {panes: [bookend], enemies: [{statuses: {exposed: 1}}]}
    event: turn_end
    expect: {shield: 5, enemies: [{hp: 92}]} # 8, which is no attack

  - title: Tracery counts every pane, and its pane answers only its neighbours
    given: {hand: [tracery], draw: [spark], panes: [guard, tracery+, flare, draw2]}
    commands: [{do: play, card: tracery}]
    expect: {shield: 18} # 4 + 2 + 2, then 6 + 4

  - title: Both faces of Clear Glass count the two slots that it and Spark leave
    given: {hand: [clear_glass+], panes: [clear_glass, spark]}
    commands: [{do: play, card: clear_glass+}]
    expect: {enemies: [{hp: 68}]} # 17 + 5 × 2 + 2 × 2 + 1

  - title: Offering Plate counts whole twenties, and spends none
    given: {gold: 59, hand: [offering_plate], panes: [offering_plate, spark]}
    commands: [{do: play, card: offering_plate}]
    expect: {gold: 59, enemies: [{hp: 90}]} # 7 + 2 + 1

  - title: Offering Plate's pane counts whole tens
    given: {gold: 59, panes: [offering_plate+]}
    event: after_win
    expect: {gold: 74} # 59 + 10 + 5

  - title: Pattern Book picks from what its pane left, having drawn for the pane to its left
    given: {hand: [pattern_book], draw: [spark, guard, kindle], panes: [guard, pattern_book]}
    commands: [{do: play, card: pattern_book}, {do: choose, card: kindle}]
    expect: {hand: [spark, kindle], draw: [guard], shattered: [pattern_book]}

  - title: Vestry Cat's pane pays for a blow that its shield and Guard's could not stop
    given: {hp: 5, hand: [vestry_cat], draw: [guard], panes: [vestry_cat+], enemies: [{attack: 15}]}
    commands: [{do: play, card: vestry_cat}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 9, max_hp: 44, phase: combat} # 15 − 5 − 5 kills; 50 − 6

  - title: A lit Vestry Cat shields, and saves you too
    given: {hand: [vestry_cat], enemies: [{attack: 70}]}
    commands: [{do: light, card: vestry_cat}, {do: end_turn}]
    expect: {hp: 9, max_hp: 41, log: [Vestry Cat pane gives you 12 shield.]}

  - title: Skeleton Key frees the first card, the one after it and a power
    given: {hand: [guard, skeleton_key, spark, spark, hearth], panes: [skeleton_key]}
    commands:
      - {do: play, card: guard}
      - {do: play, card: skeleton_key}
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: hearth}
    expect: {energy: 2, hand: [guard]} # only the second Spark is paid for

  - title: Lighting Skeleton Key frees the next two cards
    given: {hand: [skeleton_key, shutter, shutter, spark]}
    commands: [{do: light, card: skeleton_key}, {do: play, card: shutter}, {do: play, card: shutter}, {do: play, card: spark}]
    expect: {energy: 1} # the key and Spark are paid for

  - title: Maker's Mark raises tempered cards and no others
    given: {energy: 4, hand: [makers_mark, spark+, guard+, spark]}
    commands:
      - {do: play, card: makers_mark}
      - {do: play, card: spark+}
      - {do: play, card: guard+}
      - {do: play, card: spark}
    expect: {shield: 20, enemies: [{hp: 84}]} # shield 7, then 8 + 5; 7 + 5, then 4

  - title: Maker's Mark's pane tempers the one card that is still plain, and gains Ply
    given: {hp: 20, draw: [guard+, spark], panes: [makers_mark+]}
    event: after_win
    expect: {hp: 24, deck: [guard+, spark+], counters: [{card: makers_mark+, counter: ply, amount: 1}]}

  - title: A broken Maker's Mark counts its Ply, and keeps it
    given: {panes: [makers_mark], counters: [{card: makers_mark, counter: ply, amount: 4}]}
    commands: [{do: break, card: makers_mark}]
    expect: {statuses: {hallmark: 9}, counters: [{card: makers_mark, counter: ply, amount: 4}]} # 5 + 4

  - title: Chandelier repeats every pane that reacts, for a card less
    given: {hand: [chandelier], draw: [spark, spark, spark, spark, guard], panes: [chandelier+, kindle]}
    commands: [{do: play, card: chandelier}, {do: end_turn}]
    expect: {draw: [guard], enemies: [{hp: 84, statuses: {burn: 1}}]} # 6 + 4 × 2, then two of 1 Burn

  - title: Chandelier's pane costs an energy on turn 2
    given: {panes: [chandelier]}
    commands: [{do: end_turn}]
    expect: {energy: 2}

  - title: A broken Chandelier counts the panes that are left, and falls on everyone
    given: {panes: [chandelier, guard], enemies: [{}, {}]}
    commands: [{do: break, card: chandelier}]
    expect: {enemies: [{hp: 90, statuses: {exposed: 3}}, {hp: 90, statuses: {exposed: 3}}]} # 6 + 4 × 1

  - title: Saint's Finger's pane heals and gathers Gleam as a fight ends
    given: {hp: 20, panes: [saints_finger+, hearth]}
    event: fight_end
    expect: {hp: 29, counters: [{card: saints_finger+, counter: gleam, amount: 1}]} # 5 + 4

  - title: Saint's Finger's Gleam raises its healing and not its shield
    given: {hp: 20, panes: [saints_finger], counters: [{card: saints_finger, counter: gleam, amount: 3}]}
    commands: [{do: break, card: saints_finger}]
    expect: # 5 + 2 × 3
      hp: 31
      shield: 6
      shattered: [saints_finger]
      counters: [{card: saints_finger, counter: gleam, amount: 0}]
