# The dangerous pairs whose result is a decision. `glasswick check` plays all the
# others too, and holds them to the engine's invariants.
scenarios:
  - title: Gold bonuses come before gold multipliers
    given: {hand: [alms_box], panes: [gilded_halo, alms_box], enemies: [{hp: 8}, {}]}
    commands: [{do: play, card: alms_box}]
    expect: {gold: 46} # (15 + 8) × 2

  - title: Tarnish and Gilded Halo cancel, with no coin lost to rounding
    given: {hand: [alms_box], panes: [tarnish, gilded_halo], enemies: [{hp: 8}, {}]}
    commands: [{do: play, card: alms_box}]
    expect: {gold: 15}

  - title: A repeated Alms Box is paid for one kill
    given: {hand: [alms_box], panes: [double_glazing], enemies: [{hp: 8}, {}]}
    commands: [{do: play, card: alms_box}]
    expect: {gold: 15, enemies: [{hp: 0}, {hp: 100}]}

  - title: A repeated Gilded Halo grows once
    given: {hand: [gilded_halo], panes: [double_glazing], enemies: [{hp: 14}, {}]}
    commands: [{do: play, card: gilded_halo}]
    expect: {max_hp: 53}

  - title: A mirror repeats reactions, and not a gold multiplier
    given: {hand: [alms_box], panes: [silvered_mirror, gilded_halo], enemies: [{hp: 8}, {}]}
    commands: [{do: play, card: alms_box}]
    expect: {gold: 30}

  - title: A mirror repeats Hearth's healing
    given: {hp: 20, panes: [silvered_mirror, hearth]}
    event: after_win
    expect: {hp: 28}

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
    expect: {gold: 37} # the first act's 90 × 0.7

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
    given: {hp: 10, panes: [phoenix, sanctuary], enemies: [{attack: 60}]}
    commands: [{do: end_turn}]
    expect: {hp: 1, not_in_log: [Phoenix]}

  - title: A locked deck refuses all of a card that draws, and only mutes a pane
    given:
      hand: [midnight_oil, draw2, matchstick, matchstick, matchstick, matchstick]
      draw: [spark]
      panes: [matchstick]
      statuses: {locked: 1}
    commands:
      - {do: play, card: midnight_oil, refused: deck locked}
      - {do: play, card: draw2, refused: deck locked}
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
    expect: {hp: 50, energy: 4, draw: [spark]}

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
