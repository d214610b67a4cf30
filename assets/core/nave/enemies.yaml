# An enemy that does not grow fast by itself has Lose Patience, so that no fight can be drawn out for gain.
enemies:
  - id: gloam_moth
    title: Gloam Moth
    description: It drinks light, and your blows grow faint.
    hp: 48
    hp_up_to: 53
    moves:
      - {title: Batter, effects: [{do: damage, amount: 11}]}
      - title: Wing Dust
        effects: [{do: damage, amount: 6}, {do: apply, status: dimmed}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: cracked_bell
    title: Cracked Bell
    description: It silences you, and then it swings. Strike while you cannot guard.
    hp: 48
    hp_up_to: 53
    moves:
      - {title: Dead Note, effects: [{do: apply, status: silenced}]}
      - {title: Swing, effects: [{do: damage, amount: 5}]}
      - {title: Full Peal, effects: [{do: damage, amount: 10}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: tithe_rat
    title: Tithe Rat
    description: It takes a few coins, every time it can.
    hp: 28
    hp_up_to: 34
    size: 75
    order: random
    moves:
      - {title: Bite, weight: 3, effects: [{do: damage, amount: 8}]}
      - title: Collect
        weight: 2
        effects: [{do: damage, amount: 5}, {do: lose_gold, amount: 4}]
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: soot_imp
    title: Soot Imp
    description: It fouls your deck, and bursts on its friends when it dies.
    hp: 36
    hp_up_to: 41
    size: 75
    statuses: [{status: smoulder, amount: 8}]
    order: random
    moves:
      - {title: Jab, effects: [{do: damage, amount: 9}]}
      - title: Sweep
        effects: [{do: damage, amount: 3}, {do: create, card: soot, into: discard}]
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: wax_acolyte
    title: Wax Acolyte
    description: Each blessing makes the whole flock bite harder, and so does any flame that you light.
    hp: 46
    hp_up_to: 51
    rules:
      - on: pane_lit
        effects: [{do: apply, status: blaze, amount: 2, to: all_enemies}]
    moves:
      - {title: Blessing, effects: [{do: apply, status: blaze, amount: 3, to: all_enemies}]}
      - title: Seal in Wax
        if: {min_enemies: 2}
        effects: [{do: shield, amount: 5, to: all_enemies}]
      - {title: Drip, effects: [{do: damage, amount: 13}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: gargoyle
    title: Gargoyle
    description: Small blows cost you more than they cost it. Fire does not mind the spikes.
    hp: 55
    hp_up_to: 61
    size: 110
    statuses: [{status: sheen, amount: 2}]
    moves:
      - {title: Crouch, effects: [{do: shield, amount: 8}]}
      - {title: Plunge, effects: [{do: damage, amount: 18}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: keyhole_wraith
    title: Keyhole Wraith
    description: It locks your deck and lets you fight with what is left.
    hp: 58
    hp_up_to: 64
    size: 110
    moves:
      - title: Turn the Key
        effects: [{do: damage, amount: 6}, {do: apply, status: locked, amount: 2}]
      - {title: Chains, effects: [{do: damage, amount: 4, times: 2}]}
      - {title: Slam, effects: [{do: damage, amount: 13}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: veiled_mourner
    title: Veiled Mourner
    description: You cannot aim at her while her candles burn, and each one you put out enrages her.
    hp: 54
    hp_up_to: 60
    size: 110
    statuses: [{status: veiled, amount: 1}, {status: zeal, amount: 2}]
    moves:
      - {title: Keen, effects: [{do: damage, amount: 10}]}
      - title: Lament
        effects: [{do: damage, amount: 6}, {do: apply, status: exposed, amount: 2}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: lead_spider
    title: Lead Spider
    description: It unpicks your lantern from the left.
    hp: 37
    hp_up_to: 41
    moves:
      - {title: Unpick, effects: [{do: damage, amount: 4}, {do: crack}]}
      - title: Glass Fangs
        effects: [{do: damage, amount: 8}, {do: create, card: splinter, into: draw}]
      - {title: Pounce, effects: [{do: damage, amount: 15}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: church_grim
    title: Church Grim
    description: It is a lazy old dog until it is half dead. Do not wound what you cannot finish.
    hp: 32
    hp_up_to: 36
    size: 85
    statuses: [{status: hackles, amount: 5}]
    order: random
    moves:
      - {title: Snap, weight: 2, effects: [{do: damage, amount: 4}]}
      - {title: Bristle, effects: [{do: damage, amount: 3}, {do: apply, status: blaze, amount: 2}]}
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: corpse_candle
    title: Corpse Candle
    plural: Corpse Candles
    description: It goes out when its master does.
    hp: 8
    hp_up_to: 10
    size: 60
    minion: true
    order: random
    moves:
      - {title: Flicker, weight: 2, effects: [{do: damage, amount: 3}]}
      - {title: Cold Flame, effects: [{do: damage, amount: 2, times: 2}]}

  - id: verger
    title: Verger
    description: He is locking up, and is rougher in the dark. Light something before he reaches your wick.
    hp: 54
    hp_up_to: 60
    size: 110
    rules:
      - {modify: damage_dealt, add: 4, if: {type: attack, count: {cards: wick}, is: 0}}
    moves:
      - title: Closing Time
        once: true
        effects: [{do: damage, amount: 5}, {do: apply, status: damp_wick, amount: 3}]
      - {title: Move Along, effects: [{do: damage, amount: 12}]}
      - {title: Rap the Pew, effects: [{do: damage, amount: 5, times: 2}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: font_toad
    title: Font Toad
    description: It drops everything to gape at your first flame. Save that for when it jumps.
    hp: 56
    hp_up_to: 62
    size: 95
    text: The first time that you light a card, it does nothing that turn.
    rules:
      - {on: pane_lit, once: fight, effects: [{do: intend, move: Gape}]}
    moves:
      - {title: Tongue, effects: [{do: damage, amount: 6}]}
      - {title: Belly Flop, effects: [{do: damage, amount: 17}]}
      - {title: Gape, weight: 0}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: church_mouse
    title: Church Mouse
    plural: Church Mice
    description: Any wound sends it back to its hole, to think of what it should have done.
    hp: 17
    hp_up_to: 20
    size: 60
    text: When an attack takes its HP, it broods in place of attacking.
    rules:
      - {on: hp_lost, if: {type: attack}, effects: [{do: intend, move: Brood}]}
    moves:
      - {title: Nibble, effects: [{do: damage, amount: 5}]}
      - {title: Brood, weight: 0, effects: [{do: apply, status: blaze, amount: 3}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: green_man
    title: Green Man
    description: His ivy is making for your lantern. Cut him back hard, or it will have a pane.
    hp: 64
    hp_up_to: 71
    size: 110
    text: On every second turn, taking 10 of his HP makes him wilt.
    rules:
      - on: hp_lost
        if: {all: [{every: 2}, {count: {happened: hp_lost, this: turn, total: true}, at_least: 10}]}
        effects: [{do: intend, move: Wilt}]
    moves:
      - {title: Bramble, effects: [{do: damage, amount: 13}, {do: apply, status: blaze}]}
      - {title: Overgrow, if: {every: 2}, effects: [{do: damage, amount: 15}, {do: crack}]}
      - {title: Wilt, weight: 0, effects: [{do: damage, amount: 6}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: lectern_eagle
    title: Lectern Eagle
    description: Brass shrugs at blows, but it has never been able to look at stained glass.
    hp: 50
    hp_up_to: 55
    size: 110
    rules:
      - {modify: damage_taken, multiply: 0.75, if: {type: attack}}
      - {modify: damage_taken, multiply: 3, if: {from: pane}}
    moves:
      - {title: First Lesson, effects: [{do: damage, amount: 10}]}
      - {title: Second Lesson, effects: [{do: damage, amount: 8, times: 2}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: old_sexton
    title: The Sexton
    description: He buries the last card that you play each turn. End on something that you will not miss.
    hp: 135
    hp_up_to: 145
    size: 125
    text: As his turn starts, the last card that you played this turn shatters.
    rules:
      - on: turn_start
        if: {count: card_played, at_least: 1}
        effects: [{do: shatter, cards: last_played}]
    moves:
      - {title: Measure Up, effects: [{do: damage, amount: 12}]}
      - {title: Spadework, effects: [{do: damage, amount: 9, times: 2}]}
      - title: Six Feet
        effects: [{do: damage, amount: 22}, {do: apply, status: blaze, amount: 3}]

  - id: tomb_knight
    title: Tomb Knight
    description: No single blow can do much to him, though he rings like a bell. Many might.
    hp: 75
    hp_up_to: 79
    size: 125
    statuses: [{status: plated, amount: 1}]
    moves:
      - title: Salute
        effects: [{do: damage, amount: 14}, {do: shield, amount: 6}]
      - {title: Cleave, effects: [{do: damage, amount: 29}]}
      - title: Old Oath
        effects: [{do: shield, amount: 8}, {do: apply, status: blaze, amount: 3}]
      - {title: Lose Patience, if: {min_turn: 10}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: organ_wyrm
    title: Organ Wyrm
    description: Every skill you play is another stop pulled out. Race it.
    hp: 160
    hp_up_to: 170
    size: 125
    statuses: [{status: crescendo, amount: 1}]
    moves:
      - {title: Draw Breath, once: true, effects: [{do: shield, amount: 6}]}
      - {title: Low Note, effects: [{do: damage, amount: 9}]}
      - {title: Chord, effects: [{do: damage, amount: 2, times: 2}]}
      - {title: Lose Patience, if: {min_turn: 10}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: the_pardoner
    title: The Pardoner
    description: He sells shelter from his own blows, and every sale makes them heavier.
    hp: 160
    hp_up_to: 170
    size: 125
    moves:
      - title: Sales Pitch
        effects: [{do: damage, amount: 14}, {do: create, card: indulgence}]
      - title: Hellfire
        effects: [{do: damage, amount: 36}, {do: create, card: indulgence}]
      - {title: Small Print, effects: [{do: damage, amount: 10, times: 3}]}
      - {title: Lose Patience, if: {min_turn: 10}, effects: [{do: apply, status: roaring, amount: 2}]}

  - id: hollow_bishop
    title: Hollow Bishop
    description: He preaches behind his candles, and strikes harder while your wick is dark. Below half his HP, he comes for your lantern.
    hp: 355
    size: 150
    rules:
      - {modify: damage_dealt, add: 3, if: {type: attack, count: {cards: wick}, is: 0}}
    moves:
      - title: Call the Faithful
        once: true
        effects: [{do: summon, enemy: corpse_candle, amount: 2}]
      - title: Anathema
        once: true
        if: {hp_below: 50}
        effects: [{do: crack}, {do: remove, status: burn, to: self}, {do: apply, status: blaze, amount: 2}]
      - title: Crozier
        effects: [{do: damage, amount: 26}, {do: apply, status: blaze, amount: 2}]
      - title: Sermon
        if: {hp_at_least: 50}
        effects: [{do: shield, amount: 10}, {do: apply, status: silenced}]
      - title: Litany
        if: {hp_below: 50}
        effects: [{do: damage, amount: 7, times: 3}]
      - title: Ordain
        if: {max_enemies: 2}
        effects: [{do: damage, amount: 14}, {do: summon, enemy: corpse_candle}]
      - title: Snuff
        if: {hp_below: 50}
        effects: [{do: damage, amount: 31}, {do: apply, status: blaze, amount: 3}]
      - {title: Lose Patience, if: {min_turn: 15}, effects: [{do: apply, status: roaring, amount: 2}]}
      - title: Last Rites
        dusk: dusk_17
        once: true
        if: {hp_below: 30}
        effects: [{do: damage, amount: 21}, {do: summon, enemy: corpse_candle}, {do: apply, status: silenced}]

  # Her wings open every third turn, and every second once she is alight.
  - id: mother_of_moths
    title: Mother of Moths
    description: Save your best for when her wings are spread. She cannot resist your first flame. Below half her HP they beat faster.
    hp: 585
    size: 150
    statuses: [{status: wings_folded, amount: 1}]
    rules:
      - on: pane_lit
        once: fight
        effects: [{do: apply, status: wings_spread}]
    moves:
      - title: Catch Light
        once: true
        if: {hp_below: 50}
        effects: [{do: apply, status: blaze, amount: 2}, {do: apply, status: wings_spread}]
      - title: Stir
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 15}]
      - title: Unfurl
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 12, times: 2}, {do: apply, status: wings_spread}]
      - title: Smother
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 38}, {do: apply, status: blaze}, {do: apply, status: wings_folded}]
      - title: Into the Flame
        if: {hp_below: 50}
        effects: [{do: damage, amount: 34}, {do: apply, status: wings_folded}]
      - title: Wheel
        if: {hp_below: 50}
        effects: [{do: damage, amount: 7, times: 2}, {do: apply, status: blaze, amount: 5}, {do: apply, status: wings_spread}]
      - {title: Lose Patience, if: {min_turn: 15}, effects: [{do: apply, status: roaring, amount: 2}]}
      - title: Shed Scales
        dusk: dusk_17
        once: true
        if: {hp_below: 30}
        effects: [{do: damage, amount: 27}, {do: create, card: soot, amount: 2, into: draw, at: top}]
