scenarios:
  - title: Two of three Shutter panes count, against a held Tarnish
    given: {hand: [shutter, tarnish], panes: [shutter, shutter, shutter]}
    commands: [{do: play, card: shutter}]
    expect: {shield: 15} # 13 + 2 + 2 − 2

  - title: More Dimmed from Snuffer lasts longer, and is no stronger
    given: {hand: [snuffer], panes: [snuffer], statuses: {blaze: 1}, enemies: [{attack: 10}]}
    commands: [{do: play, card: snuffer}, {do: end_turn}]
    expect: {hp: 43, enemies: [{hp: 93, statuses: {dimmed: 2}}]} # 10 × 0.75; 2 + 1 Dimmed, less one

  - title: Came Hammer exposes after it hits, and its pane skips cheap attacks
    given: {hand: [came_hammer, spark], panes: [came_hammer]}
    commands: [{do: play, card: came_hammer}, {do: play, card: spark}]
    expect: {enemies: [{hp: 80, statuses: {exposed: 2}}]} # 9 + 5, then 4 × 1.5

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
    given: {hand: [alms_box, alms_box], panes: [alms_box, spark], enemies: [{hp: 18}, {}]}
    commands: [{do: play, card: alms_box}, {do: play, card: alms_box}]
    expect: {gold: 23, shattered: [alms_box, alms_box], enemies: [{hp: 0}]} # 15 + 8, once

  - title: Two Prism panes multiply, and Plated has the last word
    given: {hand: [prism], panes: [prism, prism], enemies: [{}, {statuses: {plated: 1}}]}
    commands: [{do: play, card: prism}]
    expect: {enemies: [{hp: 76}, {hp: 90}]} # 11 × 2.25, and at most 10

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
    expect: {shattered: [oil_flask], enemies: [{hp: 55}]}

  - title: Rose Window counts every pane, its own too
    given: {hand: [rose_window], panes: [rose_window, spark]}
    commands: [{do: play, card: rose_window}]
    expect: {shield: 6, enemies: [{hp: 92}]} # 3 + 2 × 2 + 1

  - title: Hearth's shield is not a skill's
    given: {hand: [hearth], panes: [shutter], enemies: [{attack: 5}]}
    commands: [{do: play, card: hearth}, {do: end_turn}]
    expect: {hp: 48, statuses: {hearthlight: 3}}

  - title: Of three Hearth panes, the two strongest heal
    given: {hp: 20, panes: [hearth, hearth, hearth+]}
    event: after_win
    expect: {hp: 31} # 7 + 4

  - title: Crucible melts a Soot into its own pane
    given: {hand: [crucible, soot, spark], panes: [crucible], enemies: [{}, {}]}
    commands: [{do: play, card: crucible}, {do: choose, card: soot}]
    expect: {shield: 8, hand: [spark], shattered: [soot], enemies: [{hp: 94}, {hp: 94}]}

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
    given: {hand: [gilded_halo], panes: [came_hammer], enemies: [{hp: 19}, {}]}
    commands: [{do: play, card: gilded_halo}]
    expect: {hp: 53, max_hp: 53, shattered: [gilded_halo]}

  - title: Sanctuary overrides Exposed for one round, and then its pane limits it
    given: {hand: [sanctuary], panes: [sanctuary], statuses: {exposed: 3}, enemies: [{attack: 30}]}
    commands: [{do: play, card: sanctuary}, {do: end_turn}, {do: end_turn}]
    expect:
      hp: 40
      log: [Dummy deals 1 damage to you., Dummy deals 9 damage to you.]
