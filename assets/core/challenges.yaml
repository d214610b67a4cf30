# Each teaches one thing, which its description hints at. They go roughly from the easiest.
challenges:
  - id: borrowed_light
    title: Borrowed Light
    description: Light something first. Most of these cards do their work as they catch.
    icon: matchstick
    keeper: lamplighter
    lantern: hand_lantern
    deck: [spark, spark, guard, guard, guard, flare, taper, twin_tapers, sparkler, frosted_glass]
    panes: [matchstick]
    text: Attacks deal {1} unless you have lit a card this turn.
    rules:
      - {modify: damage_dealt, multiply: 0.5, if: {type: attack, count: {happened: pane_lit, this: turn}, is: 0}}

  - id: slow_match
    title: Slow Match
    description: Nothing here needs hitting hard, only often. Mind which pane is in the middle.
    icon: tinderbox
    keeper: lamplighter
    lantern: dark_lantern
    deck: [spark, spark, guard, guard, guard, kindle, cinder_toss, twin_tapers, ash_cloak, bellows]
    panes: [wildfire, pilot_light]
    text: Attacks deal at most {1} a hit, and each hit applies {2} Burn.
    rules:
      - {modify: damage_dealt, at_most: 1, if: {type: attack}}
      - on: damage_dealt
        if: {type: attack}
        effects: [{do: apply, status: burn}]

  - id: butterfingers
    title: Butterfingers
    description: Some cards are better dropped than played. Keep those for last.
    icon: slipknot
    keeper: bellringer
    lantern: paper
    deck: [spark, spark, spark, guard, guard, guard, loose_end, loose_end, hassock, handbell]
    panes: [sanctus_bell]
    rules:
      - on: card_played
        effects: [{do: discard, random: true}]

  - id: winter_stores
    title: Winter Stores
    description: Honey wins fights if you spend it, and mends you if you do not.
    icon: honey_pot
    keeper: beekeeper
    lantern: ring
    deck: [spark, spark, guard, guard, guard, first_jar, honey_knife, honey_cake, forager, draw2]
    panes: [first_jar, skep]
    text: Kilns offer no rest. After each win, heal 1 HP per 2 Honey.
    rules:
      - forbid: resting
      - on: after_win
        effects: [{do: heal, per: {counter: honey}, batch: 2}]

  - id: on_the_stroke
    title: On the Stroke
    description: Count the turns. Guard for two, and have everything land on the third.
    icon: metronome
    keeper: bellringer
    lantern: turning_lamp
    deck: [spark, spark, guard, guard, guard, handbell, muffle, early_stroke, antiphon, hourglass]
    panes: [clapper]
    on_enemies: true
    text: Every 3rd turn, enemies take {1} damage. On other turns they take {2}.
    rules:
      - {modify: damage_taken, multiply: 2.5, if: {every: 3}}
      - {modify: damage_taken, multiply: 0.25, if: {not: {every: 3}}}

  - id: pass_it_on
    title: Pass It On
    description: These five want the right neighbours, and have not got them. Move them before you climb.
    icon: tuning_fork
    keeper: bellringer
    lantern: ring
    deck: [spark, spark, spark, guard, guard, guard, guard, handbell, sanctus_bell, draw2]
    panes: [tuning_fork, silvered_mirror, soundboard, startled_bats, hum_note]
    text: Panes deal {1} damage. Everything else of yours deals {2}.
    rules:
      - {modify: damage_dealt, multiply: 2, if: {from: pane}}
      - {modify: damage_dealt, multiply: 0.5, if: {not: {from: pane}}}

  - id: left_to_prove
    title: Left to Prove
    description: A card that waits comes out bigger. Play the guards, and sit on the rest.
    icon: pupa
    keeper: beekeeper
    lantern: hand_lantern
    deck: [spark, spark, guard, guard, guard, pupa, hexagon, propolis, grub, draw2]
    panes: [royal_jelly]
    text: You keep your hand at turn end, and each card in it gains Growth. −1 energy each turn.
    rules:
      - forbid: hand_discard
      - on: card_kept
        effects: [{do: raise, counter: growth, cards: that}]
      - {modify: energy, add: -1}

  - id: the_miser
    title: The Miser
    description: Gold is a weapon until you spend it. Every scratch is a bill.
    icon: offering_plate
    keeper: lamplighter
    lantern: turning_lamp
    gold: 100
    deck: [spark, spark, spark, guard, guard, guard, shutter, twin_tapers, alms_box, draw2]
    panes: [offering_plate, pilot_light]
    text: Attacks deal +1 per 50 gold you hold. You lose 2 gold with each HP.
    rules:
      - {modify: damage_dealt, add: 1, per: gold, batch: 50, if: {type: attack}}
      - on: hp_lost
        effects: [{do: lose_gold, per: event_amount, each: 2}]

  - id: handle_once
    title: Handle Once
    description: For once a thick deck is a good one. What is broken still cuts.
    icon: hailstorm
    keeper: glazier
    lantern: hand_lantern
    deck: [spark, spark, spark, guard, guard, guard, guard, roundel, roundel, chisel, offcuts, shutter, keystone, hailstorm]
    panes: [dustpan, hailstorm]
    text: Every card shatters once it is played.
    rules: [{grant: shatters}]

  - id: dry_stone
    title: Dry Stone
    description: There is very little of you. Build while they are busy, and then lean on them.
    icon: buttress
    keeper: glazier
    lantern: dark_lantern
    hp: 15
    deck: [spark, spark, guard, guard, guard, guard, lead_line, lead_line, roundel, shutter]
    panes: [guard]
    text: You have little HP, but keep your shield between turns.
    rules: [{modify: shield_lost, multiply: 0}]

  - id: glass_houses
    title: Glass Houses
    description: Break a pane, light its card when it comes round, and keep it. Then break it again.
    icon: thrown_stone
    keeper: glazier
    lantern: paper
    deck: [guard, guard, guard, guard, roundel, roundel, hand_mirror, hand_mirror]
    panes: [thrown_stone, came_hammer, falling_sash, taper, flare]
    text: Attacks cannot be played from your hand, only lit or broken. Broken cards play {2} time.
    rules:
      - forbid: playing
        if: {type: attack, broken: false}
      - {modify: card_repeats, add: 1, if: {broken: true}}

  - id: one_at_a_time
    title: One at a Time
    description: Lighting a card is not playing it. You have three wicks and two hands.
    icon: both_ends
    keeper: beekeeper
    lantern: candelabrum
    deck: [spark, guard, guard, dipped_candle, dipped_candle, rush_dip, sealing_wax, drip_tray, pricket, chandlery]
    panes: [skep]
    text: You can play or break only one card each turn.
    rules:
      - forbid: playing
        if: {count: {happened: card_played, this: turn}, at_least: 1}
