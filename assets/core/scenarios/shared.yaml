scenarios:
  - title: Two of three Shutter panes count, against a held Tarnish
    given: {hand: [shutter, tarnish], panes: [shutter, shutter, shutter]}
    commands: [{do: play, card: shutter}]
    expect: {shield: 15} # 13 + 2 + 2 − 2

  - title: More Dimmed from Snuffer lasts longer, and is no stronger
    given: {hand: [snuffer], panes: [snuffer], statuses: {blaze: 1}, enemies: [{attack: 10}]}
    commands: [{do: play, card: snuffer}, {do: end_turn}]
    expect: {hp: 43, enemies: [{hp: 92, statuses: {dimmed: 2}}]} # 7 + 1 damage; 10 × 0.75; 2 + 1 Dimmed, less one

  - title: Came Hammer exposes after it hits, and its pane skips cheap attacks
    given: {hand: [came_hammer, spark], panes: [came_hammer]}
    commands: [{do: play, card: came_hammer}, {do: play, card: spark}]
    expect: {enemies: [{hp: 74, statuses: {exposed: 2}}]} # 15 + 5, then 4 × 1.5

  - title: Energy from Trim the Wick becomes shield through its pane
    given: {hand: [trim_wick, guard, spark], panes: [trim_wick], enemies: [{attack: 20}]}
    commands: [{do: play, card: trim_wick}, {do: choose, card: guard}, {do: end_turn}]
    expect:
      hp: 46
      log: [Trim the Wick discards Guard., Trim the Wick pane gives you 16 shield.]

  - title: Vigil's pane looks before Trim the Wick's gives shield
    given: {panes: [trim_wick, vigil]}
    event: turn_end
    expect:
      shield: 16
      log: [Vigil pane gives you 4 shield., Trim the Wick pane gives you 12 shield.]

  - title: Playing Vigil keeps its pane quiet
    given: {hand: [vigil], draw: [spark], panes: [vigil], enemies: [{attack: 10}]}
    commands: [{do: play, card: vigil}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 46, not_in_log: [Vigil pane]}

  - title: Alms Box pays only for a kill
    given: {hand: [alms_box, alms_box], panes: [alms_box, spark], enemies: [{hp: 34}, {}]}
    commands: [{do: play, card: alms_box}, {do: play, card: alms_box}]
    expect: {gold: 27, shattered: [alms_box, alms_box], enemies: [{hp: 0}]} # 15 + 12, once

  - title: Two Prism panes multiply, and Plated has the last word
    given: {hand: [prism], panes: [prism, prism], enemies: [{}, {statuses: {plated: 1}}]}
    commands: [{do: play, card: prism}]
    expect: {enemies: [{hp: 69}, {hp: 90}]} # (10 + 2 × 2) × 2.25, and at most 10

  - title: Silvered Mirror's Glare is no attack, and is gone next turn
    given: {hand: [silvered_mirror], panes: [spark], enemies: [{attack: 10}]}
    commands: [{do: play, card: silvered_mirror}, {do: end_turn}]
    expect: {hp: 46, statuses: {}, enemies: [{hp: 96}]}

  - title: A Silvered Mirror pane repeats the pane to its right
    given: {panes: [guard, silvered_mirror, oil_flask]}
    expect: {shield: 4, energy: 5}

  - title: A tempered Silvered Mirror pane repeats both neighbours
    given: {panes: [guard, silvered_mirror+, oil_flask]}
    expect: {shield: 8, energy: 5}

  - title: Both faces of Oil Flask pay for three Sunbeams
    given: {hand: [oil_flask, sunbeam, sunbeam, sunbeam, spark], panes: [oil_flask]}
    commands:
      - {do: play, card: oil_flask}
      - {do: play, card: sunbeam}
      - {do: play, card: sunbeam}
      - {do: play, card: sunbeam}
      - {do: play, card: spark, refused: not enough energy}
    expect: {shattered: [oil_flask], enemies: [{hp: 28}]} # three of 24

  - title: Rose Window counts every pane, its own too
    given: {hand: [rose_window], panes: [rose_window, spark]}
    commands: [{do: play, card: rose_window}]
    expect: {shield: 6, enemies: [{hp: 88}]} # 7 + 2 × 2 + 1

  - title: Hearth's shield is not a skill's
    given: {hand: [hearth], panes: [shutter], enemies: [{attack: 5}]}
    commands: [{do: play, card: hearth}, {do: end_turn}]
    expect: {hp: 48, statuses: {hearthlight: 3}}

  - title: Of three Hearth panes, the two strongest heal
    given: {hp: 20, panes: [hearth, hearth, hearth+]}
    event: after_win
    expect: {hp: 33} # 8 + 5

  - title: Crucible melts a Soot into its own pane
    given: {hand: [crucible, soot, spark], panes: [crucible], enemies: [{}, {}]}
    commands: [{do: play, card: crucible}, {do: choose, card: soot}]
    expect: {shield: 8, hand: [spark], shattered: [soot], enemies: [{hp: 97}, {hp: 97}]}

  - title: Long Ladder fetches a card that was just played
    given: {hand: [spark, guard, long_ladder]}
    commands:
      - {do: play, card: spark}
      - {do: play, card: guard}
      - {do: play, card: long_ladder}
      - {do: choose, card: spark}
    expect: {hand: [spark], discard: [guard], shattered: [long_ladder]}

  - title: Sexton's Ledger may discard what it drew
    given: {hand: [sextons_ledger], draw: [spark, soot, guard, kindle]}
    commands: [{do: play, card: sextons_ledger}, {do: choose, card: soot}]
    expect: {hand: [spark, guard], draw: [kindle], discard: [soot, sextons_ledger]}

  - title: Midnight Oil draws the Soot that its pane made
    given: {hand: [midnight_oil], panes: [midnight_oil], statuses: {hallowed: 1}}
    commands: [{do: play, card: midnight_oil}]
    expect: {hp: 47, energy: 6, hand: [soot, soot], draw: [soot], deck: [midnight_oil]}

  - title: Both faces of Double Glazing add up on the first attack
    given: {hand: [double_glazing, spark, spark], panes: [double_glazing]}
    commands: [{do: play, card: double_glazing}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {statuses: {}, enemies: [{hp: 84}]} # three of 4, then one

  - title: Gilded Halo's kill may come of a pane's bonus
    given: {hand: [gilded_halo], panes: [came_hammer], enemies: [{hp: 27}, {}]}
    commands: [{do: play, card: gilded_halo}]
    expect: {hp: 53, max_hp: 53, shattered: [gilded_halo]} # 22 + 5 kills

  - title: Sanctuary's pane limits each hit, and not the turn
    given: {panes: [sanctuary], enemies: [{attack: 30}, {attack: 20}]}
    commands: [{do: end_turn}]
    expect: {hp: 14} # 18 twice

  - title: Sanctuary overrides Exposed for one round, and then its pane limits it
    given: {hand: [sanctuary], panes: [sanctuary], statuses: {exposed: 3}, enemies: [{attack: 30}]}
    commands: [{do: play, card: sanctuary}, {do: end_turn}, {do: end_turn}]
    expect:
      hp: 31
      log: [Dummy deals 1 damage to you., Dummy deals 18 damage to you.]

  - title: Candlestick's pane waits until the enemy is below half, not at it
    given: {energy: 4, hand: [candlestick, candlestick], draw: [spark, spark], panes: [candlestick], statuses: {blaze: 17}}
    commands:
      - {do: play, card: candlestick}
      - {do: play, card: candlestick}
      - {do: play, card: spark}
      - {do: play, card: spark}
    expect: {enemies: [{hp: 4}]} # two of 8 + 17 leave 50, then 4 + 17 and 4 + 17 + 4

  - title: Both faces of Pew count only the living
    given: {hand: [pew, spark, pew], panes: [pew+], enemies: [{hp: 4}, {attack: 30}]}
    commands: [{do: play, card: pew}, {do: play, card: spark}, {do: play, card: pew}, {do: end_turn}]
    expect: {hp: 40} # 30 less (7 + 4) + 7 + 2 shield

  - title: A Bookend stands at each end, and only the first one played hits twice
    given: {hand: [bookend, bookend], panes: [bookend, spark, bookend+]}
    commands: [{do: play, card: bookend}, {do: play, card: bookend}]
    expect: {shield: 12, enemies: [{hp: 61}]} # 16, (7 + 1) + (6 + 1), then 7 + 1

  - title: A Bookend alone in the lantern is at both ends
    given: {panes: [bookend], enemies: [{statuses: {exposed: 1}}]}
    expect: {shield: 12, enemies: [{hp: 88}]} # 12, which is no attack

  - title: Tracery counts every pane, and its pane answers only its neighbours
    given: {hand: [tracery], draw: [spark], panes: [guard, tracery+, kindle, draw2]}
    commands: [{do: play, card: tracery}]
    expect: {shield: 16} # 4 + 2 + 2, then 4 + 4

  - title: Both faces of Clear Glass count the two slots that it and Spark leave
    given: {hand: [clear_glass+], panes: [clear_glass, spark]}
    commands: [{do: play, card: clear_glass+}]
    expect: {enemies: [{hp: 71}]} # 14 + 5 × 2 + 2 × 2 + 1

  - title: Offering Plate counts whole fifteens, and spends none
    given: {gold: 59, hand: [offering_plate], panes: [offering_plate, spark]}
    commands: [{do: play, card: offering_plate}]
    expect: {gold: 59, enemies: [{hp: 89}]} # 7 + 3 + 1

  - title: Offering Plate's pane counts whole tens
    given: {gold: 59, panes: [offering_plate+]}
    event: after_win
    expect: {gold: 74} # 59 + 10 + 5

  - title: Pattern Book picks from what its pane left in the draw pile
    given: {hand: [pattern_book], draw: [spark, guard, kindle], panes: [pattern_book]}
    commands: [{do: play, card: pattern_book}, {do: choose, card: kindle}]
    expect: {hand: [spark, kindle], draw: [guard], shattered: [pattern_book]}

  - title: Vestry Cat's pane pays for a blow that its shield and Guard's could not stop
    given: {hp: 5, hand: [vestry_cat], draw: [guard], panes: [vestry_cat+], enemies: [{attack: 15}]}
    commands: [{do: play, card: vestry_cat}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 9, max_hp: 44, phase: combat} # 15 − 5 − 5 kills; 50 − 6

  - title: Skeleton Key frees the first card, the one after it and a power
    given: {hand: [guard, skeleton_key, spark, spark, hearth], panes: [skeleton_key]}
    commands:
      - {do: play, card: guard}
      - {do: play, card: skeleton_key}
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: hearth}
    expect: {energy: 2, hand: []} # only the second Spark is paid for

  - title: Maker's Mark raises tempered cards and no others
    given: {energy: 4, hand: [makers_mark, spark+, guard+, spark]}
    commands:
      - {do: play, card: makers_mark}
      - {do: play, card: spark+}
      - {do: play, card: guard+}
      - {do: play, card: spark}
    expect: {shield: 11, enemies: [{hp: 86}]} # shield 8 + 3; 7 + 3, then 4

  - title: Maker's Mark's pane tempers the one card that is still plain
    given: {hp: 20, draw: [guard+, spark], panes: [makers_mark+]}
    event: after_win
    expect: {hp: 23, deck: [guard+, spark+]}

  - title: Chandelier repeats every pane that reacts, for a card less
    given: {hand: [chandelier], draw: [spark, spark, spark, spark, guard], panes: [chandelier, kindle]}
    commands: [{do: play, card: chandelier}, {do: end_turn}]
    expect:
      draw: [guard] # a hand of 5 − 1
      enemies: [{hp: 84, statuses: {burn: 3}}] # 4 + 4 × 2, then two of 2 Burn

  - title: Saint's Finger's pane raises its healing and not its shield
    given: {hp: 20, hand: [saints_finger+], panes: [saints_finger, guard]}
    commands: [{do: play, card: saints_finger+}]
    expect: {hp: 31, shield: 13, shattered: [saints_finger+]} # 9 × 1.25; shield 4 + 9

  - title: Saint's Finger's pane raises Hearth's healing after a win
    given: {hp: 20, panes: [saints_finger+, hearth]}
    event: after_win
    expect: {hp: 27} # 5 × 1.5
