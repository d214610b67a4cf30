scenarios:
  - title: Cards that do not follow deal their ranks
    given: {hand: [rocket_3, wheel_1, star_6], enemies: [{hp: 1000}]}
    commands: [{do: play, card: rocket_3}, {do: play, card: wheel_1}, {do: play, card: star_6}]
    expect: {enemies: [{hp: 990}], statuses: {}} # 3 + 1 + 6

  - title: Each card of a suit adds to Flush
    given: {hand: [wheel_6, wheel_4, wheel_2], enemies: [{hp: 1000}]}
    commands: [{do: play, card: wheel_6}, {do: play, card: wheel_4}, {do: play, card: wheel_2}]
    expect: {enemies: [{hp: 980}]} # 6 + 4×2 + 2×3

  - title: A Run goes up by one, and never down
    given: {hand: [rocket_2, wheel_3, star_2], enemies: [{hp: 1000}]}
    commands: [{do: play, card: rocket_2}, {do: play, card: wheel_3}, {do: play, card: star_2}]
    expect: {enemies: [{hp: 988}], statuses: {run: 1}} # 2 + 3×2 + 2×2

  - title: A Pair lasts through the hand
    given: {hand: [wheel_5, star_5, rocket_1], enemies: [{hp: 1000}]}
    commands: [{do: play, card: wheel_5}, {do: play, card: star_5}, {do: play, card: rocket_1}]
    expect: {enemies: [{hp: 983}]} # 5 + 5×2 + 1×2

  - title: One to five of a suit is the perfect hand
    given: {hand: [star_1, star_2, star_3, star_4, star_5], enemies: [{hp: 1000}]}
    commands:
      - {do: play, card: star_1}
      - {do: play, card: star_2}
      - {do: play, card: star_3}
      - {do: play, card: star_4}
      - {do: play, card: star_5}
    expect: {enemies: [{hp: 650}], feats: [staircase]} # 1 + 2×2×2 + 3×3×3 + 4×4×4 + 5×5×5×2

  - title: All four multiply
    given: {hand: [rocket_4, rocket_5, star_5, wheel_1], enemies: [{hp: 1000}]}
    commands: [{do: play, card: rocket_4}, {do: play, card: rocket_5}, {do: play, card: star_5}, {do: play, card: wheel_1}]
    expect: {enemies: [{hp: 920}], feats: [the_lot]} # 4 + 5×4 + 5×8 + 1×16

  - title: A new hand follows nothing, and keeps the cards that were left
    given: {hand: [rocket_6, rocket_5, wheel_1], draw: [star_1, star_1, star_1, star_1, star_1, star_1]}
    commands: [{do: play, card: rocket_6}, {do: end_turn}, {do: play, card: rocket_5}]
    expect: {statuses: {}, hand: [wheel_1, star_1, star_1, star_1, star_1, star_1], enemies: [{hp: 89}]}

  - title: It rains after the third hand, and after each one more
    given: {hp: 3, hand: [wheel_1], enemies: [{enemy: cloudlet}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 1}

  - title: Two hands to spare pay 8 gold
    given: {room: boss, hand: [rocket_6], enemies: [{hp: 6}]}
    commands: [{do: play, card: rocket_6}]
    expect: {gold: 24, not_feats: [one_match]} # and the boss's 16

  - title: Beating the last boss wins
    given: {act: harbour, room: boss, encounter: tempest, hand: [mortar], statuses: {flush: 7, run: 7, pair: 2}, enemies: [{hp: 3072}]}
    commands: [{do: play, card: mortar}]
    expect: {phase: won, feats: [clear_skies, heard_abroad, one_match]} # 16×8×8×3

  - title: Damp Squibs make a Pair
    given: {hand: [damp_squib, damp_squib, star_2], enemies: [{hp: 1000}]}
    commands: [{do: play, card: damp_squib}, {do: play, card: damp_squib}, {do: play, card: star_2}]
    expect: {enemies: [{hp: 992}]} # 2×2×2, for it is a Run too

  - title: A suit's pane adds before the multipliers
    given: {hand: [rocket_3, wheel_3, star_3], panes: [whizzbang, pinwheel, sparkler], enemies: [{hp: 1000}]}
    commands: [{do: play, card: rocket_3}, {do: play, card: wheel_3}, {do: play, card: star_3}]
    expect: {enemies: [{hp: 958}]} # 7 + 7×2 + 7×3

  - title: Bunting joins two suits
    given: {hand: [star_6, bunting, wheel_6], enemies: [{hp: 1000}]}
    commands: [{do: play, card: star_6}, {do: play, card: bunting}, {do: play, card: wheel_6}]
    expect: {enemies: [{hp: 972}]} # 6 + 2×2 + 6×3

  - title: Twin Comets bring their own Pair
    given: {hand: [twin_comets], panes: [twin_comets], enemies: [{hp: 1000}]}
    commands: [{do: play, card: twin_comets}, {do: play, card: star_3}]
    expect: {enemies: [{hp: 973}]} # 3 + 3×2×4

  - title: A Ladder pane doubles the step to Mortar
    given: {hand: [wheel_6, mortar], panes: [ladder], enemies: [{hp: 1000}]}
    commands: [{do: play, card: wheel_6}, {do: play, card: mortar}]
    expect: {enemies: [{hp: 946}]} # 6 + 16×3

  - title: Slow Match puts the Finale off
    given: {hand: [slow_match, star_6], panes: [mortar], energy: 3, enemies: [{hp: 1000}]}
    commands: [{do: play, card: slow_match}, {do: play, card: star_6}]
    expect: {enemies: [{hp: 975}], energy: 0} # 1 + 6×4

  - title: Jumping Jack doubles odd ranks
    given: {hand: [rocket_3, star_6], panes: [jumping_jack], enemies: [{hp: 1000}]}
    commands: [{do: play, card: rocket_3}, {do: play, card: star_6}]
    expect: {enemies: [{hp: 988}]} # 3×2 + 6

  - title: A Finale fills the Powder Keg
    given: {hand: [star_6], panes: [powder_keg], energy: 6, enemies: [{hp: 1000}]}
    commands: [{do: play, card: star_6}]
    expect: {enemies: [{hp: 986}], counters: [{counter: powder, card: powder_keg, amount: 1}]} # (6 + 1)×2

  - title: Rainbow pays once all three suits are out
    given: {hand: [rocket_5, wheel_3, star_1, rocket_4], panes: [rainbow], enemies: [{hp: 1000}]}
    commands: [{do: play, card: rocket_5}, {do: play, card: wheel_3}, {do: play, card: star_1}, {do: play, card: rocket_4}]
    expect: {enemies: [{hp: 979}]} # 5 + 3 + 1 + 4×3

  - title: Waterfall makes a Run of any step down
    given: {hand: [rocket_6, wheel_4, star_1], panes: [waterfall], enemies: [{hp: 1000}]}
    commands: [{do: play, card: rocket_6}, {do: play, card: wheel_4}, {do: play, card: star_1}]
    expect: {enemies: [{hp: 983}]} # 6 + 4×2 + 1×3

  - title: Millpond copies a Dragon
    given: {hand: [wheel_1, star_3], panes: [dragon, millpond], enemies: [{hp: 1000}]}
    commands: [{do: play, card: wheel_1}, {do: play, card: star_3}]
    expect: {enemies: [{hp: 992}]} # 1 + (3 + 2 + 2)

  - title: Peony's Finale comes early, and is not given twice
    given: {hand: [peony, rocket_2], energy: 7, enemies: [{hp: 1000}]}
    commands: [{do: play, card: peony}, {do: play, card: rocket_2}]
    expect: {enemies: [{hp: 986}]} # 5×2 + 2×2

  - title: Crate trades one card for two
    given: {hand: [crate, rocket_1], draw: [star_1, star_2, star_3]}
    commands: [{do: play, card: crate}, {do: choose, card: rocket_1}]
    expect: {hand: [star_1, star_2]}

  - title: Umbrella keeps off the first rain
    given: {hp: 3, hand: [wheel_1], panes: [umbrella], enemies: [{enemy: cloudlet}]}
    commands: [{do: play, card: wheel_1}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 3}

  - title: Sea Fog hides three cards
    given: {hand: [rocket_5, wheel_3, star_1, rocket_4], enemies: [{enemy: sea_fog, hp: 1000}]}
    commands: [{do: play, card: rocket_5}, {do: play, card: wheel_3}, {do: play, card: star_1}, {do: play, card: rocket_4}]
    expect: {enemies: [{hp: 993}]} # 1 + 1 + 1 + 4

  - title: Full Moon halves all but a Finale
    given: {hand: [rocket_4, star_6], energy: 10, enemies: [{enemy: full_moon, hp: 1000}]}
    commands: [{do: play, card: rocket_4}, {do: play, card: star_6}]
    expect: {enemies: [{hp: 986}]} # 4×0.5 + 6×2
