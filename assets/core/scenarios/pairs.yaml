# The dangerous pairs whose result is a decision. `glasswick check` plays all the
# others too, and holds them to the engine's invariants.
scenarios:
  - title: Gilded Halo doubles the gold of Alms Box
    given: {panes: [gilded_halo, alms_box]}
    event: fight_end
    expect: {gold: 20} # 10 × 2

  - title: Tarnish and Gilded Halo cancel, with no coin lost to rounding
    given: {gold: 30, panes: [tarnish, gilded_halo, offering_plate+]}
    event: after_win
    expect: {gold: 43} # 30 + (10 + 3) × 0.5 × 2

  - title: A repeated Alms Box spends its Gleam on the first hit
    given: {hand: [alms_box], panes: [double_glazing], counters: [{card: alms_box, counter: gleam, amount: 4}]}
    commands: [{do: play, card: alms_box}]
    expect: {enemies: [{hp: 58}]} # 15 + 3 × 4, then 15

  - title: A repeated Gilded Halo grows once
    given: {hand: [gilded_halo], panes: [double_glazing], enemies: [{hp: 22}, {}]}
    commands: [{do: play, card: gilded_halo}]
    expect: {max_hp: 53}

  - title: A mirror repeats reactions, and not a gold multiplier
    given: {panes: [silvered_mirror, gilded_halo, alms_box]}
    event: fight_end
    expect: {gold: 20} # 10 × 2

  - title: A mirror repeats Hearth's healing, and its Heat counts once
    given: {hp: 20, panes: [silvered_mirror, hearth], counters: [{card: hearth, counter: heat, amount: 3}]}
    event: fight_end
    expect: {hp: 31} # 4 + 3, then 4

  - title: Two Long Ladders add one card to a reward
    given: {hand: [spark], panes: [long_ladder, long_ladder], enemies: [{hp: 4}]}
    commands: [{do: play, card: spark}]
    expect: {phase: reward, offer_size: 4}

  - title: Long Ladder cannot bring back what Sexton's Ledger skips
    given:
      room: reliquary
      panes: [long_ladder+, sextons_ledger]
      draw: [bellows, flashpoint, tinderbox, sunbeam, stoke, ash_cloak, prism, oil_flask, rose_window, hearth, crucible]
    expect:
      offer_size: 4
      not_offered: [bellows, flashpoint, tinderbox, sunbeam, stoke, ash_cloak, prism, oil_flask, rose_window, hearth, crucible]

  - title: Long Ladder cannot bring back an owned rare, or the one that it excludes
    given:
      room: reliquary
      panes: [long_ladder+, daybreak]
      draw: [phoenix, burning_glass, eternal_flame, double_glazing, gilded_halo, sanctuary]
    expect:
      offer_size: 4
      not_offered: [daybreak, midnight_oil, phoenix, burning_glass, eternal_flame, double_glazing, gilded_halo, sanctuary]

  - title: Gilded Halo's pane does not touch what Sexton's Ledger saves
    given: {room: shop, gold: 100, draw: [spark], panes: [sextons_ledger, gilded_halo]}
    commands: [{do: buy_slot}]
    expect: {gold: 46} # the first act's 90 × 0.6

  - title: One loss spends one Phoenix, the leftmost
    given: {panes: [phoenix, phoenix+]}
    event: on_loss
    expect: {hp: 25, phase: combat, not_in_log: [Phoenix+ pane is spent]}

  - title: Two Phoenixes cancel two losses, and not a third
    given: {panes: [phoenix, phoenix+], enemies: [{attack: 60}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect:
      phase: lost
      log: ["Phoenix pane saves you, with 25 HP.", "Phoenix pane saves you, with 40 HP.", Your lantern goes out.]

  - title: A mirror does not give Phoenix a second life
    given: {panes: [silvered_mirror, phoenix], enemies: [{attack: 60}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {phase: lost, log: ["Phoenix pane saves you, with 25 HP."]}

  - title: Midnight Oil goes on after Phoenix cancels the loss that it caused
    given: {hp: 3, hand: [midnight_oil], draw: [spark, guard], panes: [phoenix]}
    commands: [{do: play, card: midnight_oil}]
    expect: {hp: 25, energy: 5, hand: [spark, guard]}

  - title: Sanctuary's limit keeps Phoenix unspent
    given: {hp: 25, panes: [phoenix, sanctuary], enemies: [{attack: 60}]}
    commands: [{do: end_turn}]
    expect: {hp: 1, not_in_log: [Phoenix]} # 60 held to 24

  - title: A locked deck refuses all of a card that draws, and only mutes a pane
    given: {hand: [midnight_oil, draw2, spark], draw: [guard], panes: [trim_wick], statuses: {locked: 1}}
    commands:
      - {do: play, card: midnight_oil, refused: deck locked}
      - {do: play, card: draw2, refused: deck locked}
      - {do: light, card: spark}
    expect: {hp: 50, energy: 2, shield: 4, draw: [guard]}

  - title: Trim the Wick as the last card in hand has nothing to discard
    given: {hand: [spark, trim_wick]}
    commands: [{do: play, card: spark}, {do: play, card: trim_wick}, {do: end_turn}]
    expect: {log: [Trim the Wick gives you 1 energy., You end your turn.]}

  - title: Long Ladder does not renew Midnight Oil's once a turn
    given: {hand: [midnight_oil, long_ladder]}
    commands:
      - {do: play, card: midnight_oil}
      - {do: play, card: long_ladder}
      - {do: choose, card: midnight_oil}
      - {do: play, card: midnight_oil, refused: already used}
    expect: {hp: 47, energy: 5, hand: [midnight_oil]}

  - title: A Phoenix to the left of Vestry Cat is spent first, and the cat takes nothing
    given: {panes: [phoenix, vestry_cat]}
    event: on_loss
    expect: {hp: 25, max_hp: 50}

  - title: A Vestry Cat to the left keeps Phoenix for the second loss
    given: {panes: [vestry_cat, phoenix], enemies: [{attack: 60}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 25, max_hp: 41, log: ["Vestry Cat pane saves you, with 9 HP."]} # 50 − 9, once

  - title: Restoration gives nothing for a loss that Phoenix cancelled
    given: {panes: [phoenix, restoration]}
    event: on_loss
    expect: {hp: 25, max_hp: 50}

  - title: Restoration and Vestry Cat each change max HP for their own loss
    given: {panes: [vestry_cat, restoration], enemies: [{attack: 60}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 16, max_hp: 56} # 1 + 15; 50 − 9 + 15

  - title: Vestry Cat still saves a keeper who cannot pay in full
    given: {hp: 5, max_hp: 5, panes: [vestry_cat]}
    event: on_loss
    expect: {hp: 1, max_hp: 1, phase: combat}

  - title: Passing Bell is spent before Vestry Cat, since it lasts only the fight
    given: {hand: [passing_bell], panes: [vestry_cat], enemies: [{attack: 60}]}
    commands: [{do: play, card: passing_bell}, {do: end_turn}]
    expect: {hp: 12, max_hp: 50, statuses: {}}

  - title: Phoenix, Vestry Cat, Restoration and Passing Bell cancel four losses, and not a fifth
    given: {hand: [passing_bell], panes: [phoenix, vestry_cat, restoration], enemies: [{attack: 60}]}
    commands:
      - {do: play, card: passing_bell}
      - {do: end_turn}
      - {do: end_turn}
      - {do: end_turn}
      - {do: end_turn}
      - {do: end_turn}
    expect: {phase: lost, max_hp: 56} # 50 − 9 + 15; a fifth turn could not be ended after an earlier loss

  - title: An echoed Passing Bell gives one life of twice the HP
    given: {hand: [passing_bell], statuses: {echo: 1}, enemies: [{attack: 60}]}
    commands: [{do: play, card: passing_bell}, {do: end_turn}]
    expect: {hp: 24, statuses: {}} # 12 + 12

  - title: Neither a mirror nor Chandelier repeats Passing Bell's life, which is a status
    given: {hand: [passing_bell], panes: [chandelier+, silvered_mirror], enemies: [{attack: 60}]}
    commands: [{do: play, card: passing_bell}, {do: end_turn}, {do: end_turn}]
    expect: {phase: lost}

  - title: Chandelier does not give Phoenix a second life
    given: {panes: [chandelier, phoenix], enemies: [{attack: 60}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {phase: lost}

  - title: Neither a mirror nor Chandelier gives Vestry Cat a second life in a fight
    given: {panes: [silvered_mirror, vestry_cat, chandelier], enemies: [{attack: 60}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {phase: lost, log: ["Vestry Cat pane saves you, with 9 HP."]}

  - title: Neither a mirror nor Chandelier gives Restoration a second life
    given: {panes: [silvered_mirror, restoration, chandelier], enemies: [{attack: 60}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {phase: lost, log: ["Restoration pane saves you, with 1 HP."]}

  - title: A Vestry Cat that a mirror and Chandelier repeat is paid for once
    given: {panes: [silvered_mirror, vestry_cat, chandelier]}
    event: on_loss
    expect: {hp: 9, max_hp: 41, phase: combat} # 50 − 9

  - title: A Restoration that a mirror and Chandelier repeat gives its max HP once
    given: {panes: [silvered_mirror, restoration, chandelier]}
    event: on_loss
    expect: {hp: 16, max_hp: 65, phase: combat} # 1 + 15, and 50 + 15

  - title: The repeats of a mirror and Chandelier add, and do not multiply
    given: {panes: [silvered_mirror, guard, chandelier]}
    expect: {shield: 12} # 1 + 1 + 1 of 4

  - title: Reflector doubles each of Chandelier's repeats
    given: {panes: [kindle, reflector, chandelier]}
    event: turn_end
    expect: {enemies: [{statuses: {burn: 4}}]} # two of 1 × 2

  - title: A repeated Offering Plate counts the gold that it has just given
    given: {gold: 100, panes: [offering_plate, chandelier]}
    event: after_win
    expect: {gold: 131} # 100 + (5 + 10) + (5 + 11)

  - title: A repeated Maker's Mark tempers two different cards, and a pane may be one
    given: {draw: [spark], panes: [silvered_mirror, makers_mark+]}
    event: after_win
    expect: {deck: [spark+], panes: [silvered_mirror+, makers_mark+]}

  - title: Two Traceries do not answer each other
    given: {panes: [guard, tracery, tracery]}
    expect: {shield: 5} # 4 + 1

  - title: Pyre's floor comes after Eternal Flame's multiplier
    given: {panes: [pyre, eternal_flame], enemies: [{statuses: {burn: 2}}, {statuses: {burn: 6}}]}
    commands: [{do: end_turn}]
    expect: {enemies: [{hp: 93}, {hp: 91}]} # 2 × 1.5 raised to 7, and 6 × 1.5

  - title: Skeleton Key does not keep a returning Comet free
    given: {energy: 0, hand: [comet, skeleton_key], panes: [skeleton_key]}
    commands:
      - {do: play, card: comet}
      - {do: play, card: skeleton_key}
      - {do: play, card: comet}
      - {do: play, card: comet, refused: not enough energy}
    expect: {enemies: [{hp: 74}]} # two of 13

  - title: A repeat of the first attack is still the first for Beacon
    given: {hand: [spark], panes: [beacon, double_glazing]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{hp: 86}]} # two of 4 × 1.75

  - title: A repeated Lighthouse is paid for one kill
    given: {hand: [lighthouse], panes: [double_glazing], enemies: [{hp: 20}, {}]}
    commands: [{do: play, card: lighthouse}]
    expect: {energy: 3} # 3 − 2 + 2
