# An enemy that does not grow fast by itself has Lose Patience, so that no fight can be drawn out for gain.
enemies:
  - id: brass_cuckoo
    title: Brass Cuckoo
    description: Its doors turn half of every attack. On each third turn it comes out, and one of you will regret it.
    hp: 177
    hp_up_to: 195
    size: 115
    statuses: [{status: shut_in, amount: 2}]
    moves:
      - {title: Tick, effects: [{do: damage, amount: 20}]}
      - {title: Tock, effects: [{do: damage, amount: 26}]}
      - title: Cuckoo!
        effects: [{do: damage, amount: 20, times: 3}, {do: apply, status: shut_in, amount: 3}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: leech_bat
    title: Leech Bat
    description: Whatever gets past your shield, it drinks, and it comes back thirstier. A new flame maddens it.
    hp: 82
    hp_up_to: 92
    size: 75
    statuses: [{status: bloodthirst, amount: 1}]
    order: random
    rules:
      - on: pane_lit
        effects: [{do: apply, status: blaze, amount: 3, to: self}]
    moves:
      - {title: Sip, weight: 3, effects: [{do: damage, amount: 10}]}
      - {title: Swoop, weight: 2, effects: [{do: damage, amount: 14}]}
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: omen_raven
    title: Omen Raven
    description: It is bad luck to kill a raven before its friends. It is not much luck to keep one.
    hp: 130
    hp_up_to: 141
    size: 90
    statuses: [{status: foreboding, amount: 3}]
    moves:
      - {title: Peck, effects: [{do: damage, amount: 9, times: 2}]}
      - {title: Croak, effects: [{do: damage, amount: 14}, {do: apply, status: blaze, amount: 3}]}

  - id: ghost_owl
    title: Ghost Owl
    description: It hunts by ear. End your turn with energy to spare, and it all but misses you.
    hp: 122
    hp_up_to: 130
    size: 90
    statuses: [{status: listening, amount: 1}]
    moves:
      - {title: Glide, effects: [{do: damage, amount: 25}]}
      - {title: Talons, effects: [{do: damage, amount: 34}]}
      - {title: Turn Its Head, effects: [{do: damage, amount: 17}, {do: apply, status: blaze, amount: 4}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 6}]}

  - id: deathwatch
    title: Deathwatch
    description: It counts your cards, and bites on the fifth. Have your shield up by then.
    hp: 89
    hp_up_to: 94
    size: 80
    moves:
      - {title: Start Counting, effects: [{do: damage, amount: 6}, {do: apply, status: ticking, amount: 11}]}
      - {title: Bore, effects: [{do: damage, amount: 10}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: dead_weight
    title: Dead Weight
    description: Its rope has four turns left in it. Break it first, or be ready underneath.
    hp: 162
    hp_up_to: 175
    statuses: [{status: fraying, amount: 44}]
    moves:
      - {title: Sway, effects: [{do: damage, amount: 8}]}
      - {title: Creak, effects: [{do: shield, amount: 8}]}

  - id: knotted_sally
    title: Knotted Sally
    description: She gives you rope enough for three cards a turn. The rest cost more.
    hp: 168
    hp_up_to: 180
    size: 115
    moves:
      - title: Pay Out
        once: true
        effects: [{do: damage, amount: 17}, {do: apply, status: roped, amount: 2}]
      - {title: Handstroke, effects: [{do: damage, amount: 12, times: 2}]}
      - {title: Backstroke, effects: [{do: damage, amount: 30}]}
      - {title: Take Up Slack, effects: [{do: damage, amount: 18}, {do: apply, status: roped, amount: 2}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: night_gale
    title: Night Gale
    description: Every card that you leave in your hand is a sail.
    hp: 123
    hp_up_to: 130
    moves:
      - {title: Rise, effects: [{do: damage, amount: 10}, {do: apply, status: windswept}]}
      - {title: Howl, effects: [{do: damage, amount: 6, times: 2}, {do: apply, status: windswept}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: thunder_head
    title: Thunderhead
    description: Every third turn it strikes the whole tower, its friends and itself included. You might let it.
    hp: 225
    hp_up_to: 240
    size: 115
    statuses: [{status: forked, amount: 40}]
    moves:
      - {title: Grumble, effects: [{do: damage, amount: 13}]}
      - {title: Hail, effects: [{do: damage, amount: 6, times: 3}]}
      - {title: Thunderbolt, effects: [{do: damage, amount: 44}]}

  - id: quarter_jack
    title: Quarter Jack
    description: Each has the other's key. Stop both within two turns, or the one left winds his brother up.
    hp: 111
    hp_up_to: 117
    statuses: [{status: spare_key, amount: 1}]
    order: random
    moves:
      - {title: Ding, effects: [{do: damage, amount: 18}]}
      - {title: Ding Dong, effects: [{do: damage, amount: 15, times: 2}]}
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: hoar_frost
    title: Hoar Frost
    description: It furs your panes until none of them stirs. A fresh flame thaws them.
    hp: 185
    hp_up_to: 200
    size: 110
    moves:
      - {title: Breathe on the Glass, effects: [{do: damage, amount: 23}, {do: apply, status: frosted_over}]}
      - {title: Icicles, effects: [{do: damage, amount: 13, times: 3}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: kestrel
    title: Kestrel
    description: It climbs, and then it stoops. One heavy blow spoils its aim.
    hp: 135
    hp_up_to: 146
    size: 90
    text: A hit that takes 25 of its HP removes its Focus.
    rules:
      - on: hp_lost
        if: {count: event_amount, at_least: 25}
        effects: [{do: remove, status: focus}]
    moves:
      - {title: Climb, effects: [{do: apply, status: focus, amount: 3}]}
      - {title: Stoop, effects: [{do: damage, amount: 21}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: corposant
    title: Corposant
    description: It borrows from every pane that stirs, and returns it all at once.
    hp: 161
    hp_up_to: 172
    size: 90
    text: Its attacks deal +2 for each time that a pane has triggered this turn, up to +24.
    rules:
      - {modify: damage_dealt, add: 2, per: {happened: pane_triggered, this: turn}, if: {type: attack, count: {happened: pane_triggered, this: turn}, below: 12}}
      - {modify: damage_dealt, add: 24, if: {type: attack, count: {happened: pane_triggered, this: turn}, at_least: 12}}
    moves:
      - {title: Crackle, effects: [{do: damage, amount: 6}]}
      - {title: Discharge, effects: [{do: damage, amount: 12}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: bailiff
    title: Bailiff
    description: He has a writ for one pane. Break any, and he goes. On the third turn he takes it out of you.
    hp: 165
    hp_up_to: 180
    size: 115
    text: When you break a pane, he is satisfied and leaves the fight.
    rules:
      - {on: pane_broken, effects: [{do: flee}]}
    moves:
      - {title: First Notice, effects: [{do: damage, amount: 13}]}
      - {title: Final Notice, effects: [{do: damage, amount: 18}]}
      - {title: Distrain, effects: [{do: damage, amount: 68}, {do: apply, status: blaze, amount: 6}]}

  - id: sandman
    title: Sandman
    description: His blows are as heavy as your draw pile is deep. Draw it down, but do not turn it over.
    hp: 215
    hp_up_to: 230
    size: 115
    moves:
      - {title: Trickle, effects: [{do: damage, amount: 18, per: draw_pile}]}
      - {title: Sandbag, effects: [{do: damage, amount: 23, each: 2, per: draw_pile}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: man_in_the_moon
    title: Man in the Moon
    description: He has no light of his own, and can hardly be hit without a fresh one of yours. He keeps a little of each.
    hp: 520
    hp_up_to: 540
    size: 135
    text: He takes half as much again in a turn in which you have lit a card, and otherwise a quarter less. Each card that you light gives him 2 Blaze.
    rules:
      - {modify: damage_taken, multiply: 1.5, if: {count: {happened: pane_lit, this: turn}, at_least: 1}}
      - {modify: damage_taken, multiply: 0.75, if: {count: {happened: pane_lit, this: turn}, is: 0}}
      - {on: pane_lit, effects: [{do: apply, status: blaze, amount: 2}]}
    moves:
      - {title: Crescent, effects: [{do: damage, amount: 28}]}
      - {title: Half, effects: [{do: damage, amount: 20, times: 2}]}
      - {title: Full, effects: [{do: damage, amount: 60}, {do: apply, status: blaze, amount: 4}]}

  - id: weathercock
    title: Weathercock
    description: Each turn he points a new wind at you. Only the west is kind, and he dives in behind it.
    hp: 450
    hp_up_to: 465
    size: 130
    moves:
      - {title: Point North, effects: [{do: damage, amount: 38}, {do: apply, status: north_wind}]}
      - {title: Point East, effects: [{do: damage, amount: 20, times: 3}, {do: apply, status: east_wind}]}
      - {title: Point South, effects: [{do: damage, amount: 38}, {do: apply, status: south_wind}]}
      - {title: Point West, effects: [{do: damage, amount: 28}, {do: apply, status: west_wind, to: keeper}]}
      - {title: Cockcrow, effects: [{do: damage, amount: 99}, {do: apply, status: blaze, amount: 3}]}

  - id: mother_vesper
    title: Mother Vesper
    description: Every third turn she sings, and keeps the strength of each voice in the song. Hush the pups by then.
    hp: 465
    hp_up_to: 485
    size: 135
    moves:
      - {title: Wingbeat, effects: [{do: damage, amount: 20, times: 2}]}
      - {title: Fangs, effects: [{do: damage, amount: 52}]}
      - title: Vespers
        effects:
          - {do: damage, amount: 20, each: 6, per: enemy}
          - {do: apply, status: blaze, each: 2, per: enemy}
          - {do: summon, enemy: vesper_pup, amount: 2}
      - {title: Lose Patience, if: {min_turn: 10}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: vesper_pup
    title: Vesper Pup
    plural: Vesper Pups
    description: It has its mother's teeth, and leaves when she does.
    hp: 14
    hp_up_to: 16
    size: 55
    minion: true
    moves:
      - {title: Nip, effects: [{do: damage, amount: 4}]}

  - id: steeplejack
    title: Steeplejack
    description: Struck nine times, he has learnt to pass it on. Half of what your attacks deal him comes straight back.
    hp: 470
    hp_up_to: 490
    size: 130
    statuses: [{status: conductor, amount: 1}]
    moves:
      - {title: Arc, effects: [{do: damage, amount: 30}]}
      - {title: Copper Rod, effects: [{do: damage, amount: 48}]}
      - {title: Hold It Higher, effects: [{do: damage, amount: 18}, {do: apply, status: blaze, amount: 5}]}

  - id: thirteenth_hour
    title: Thirteenth Hour
    description: When its count runs out, its blows double. Its hands hurry the count. Broken glass gets into its works.
    hp: 1455
    size: 150
    statuses: [{status: eleventh_hour, amount: 1}]
    rules:
      - on: pane_broken
        effects: [{do: lose_hp, amount: 80, to: self}]
    moves:
      - title: Thirteen
        once: true
        if: {has: struck_thirteen}
        effects: [{do: damage, amount: 3, times: 13}]
      - title: Wind the Works
        once: true
        if: {hp_below: 50}
        effects:
          - {do: shield, amount: 25}
          - {do: summon, enemy: minute_hand, if: {max_enemies: 2}}
          - {do: summon, enemy: hour_hand, if: {max_enemies: 2}}
      - {title: Pendulum, effects: [{do: damage, amount: 23}]}
      - title: Escapement
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 14}, {do: shield, amount: 15}]
      - title: Grind
        if: {hp_below: 50}
        effects: [{do: damage, amount: 22}, {do: create, card: splinter, amount: 2, into: draw}]
      - {title: Quarters, effects: [{do: damage, amount: 7, times: 4}, {do: apply, status: blaze, amount: 4}]}
      - title: Slip a Cog
        dusk: dusk_17
        once: true
        if: {hp_below: 30}
        effects: [{do: damage, amount: 22}, {do: hasten, status: eleventh_hour, amount: 2, to: self}]

  - id: minute_hand
    title: Minute Hand
    description: It hurries the clock on every turn.
    hp: 47
    size: 70
    minion: true
    moves:
      - {title: Sweep, effects: [{do: damage, amount: 6}, {do: hasten, status: eleventh_hour, amount: 1, to: all_enemies}]}

  - id: hour_hand
    title: Hour Hand
    description: It moves seldom, and then by a great deal.
    hp: 68
    size: 70
    minion: true
    moves:
      - {title: Lean, effects: [{do: damage, amount: 7}]}
      - {title: Loom, effects: [{do: damage, amount: 11}]}
      - {title: Lurch, effects: [{do: hasten, status: eleventh_hour, amount: 3, to: all_enemies}]}

  - id: long_night
    title: The Long Night
    description: She strikes harder for each pane in your lantern, but flinches from a new flame. Keep something back, for this is only her veil.
    hp: 620
    size: 150
    statuses: [{status: last_veil, amount: 1}]
    rules:
      - on: pane_lit
        effects: [{do: apply, status: exposed, amount: 1, to: self}, {do: apply, status: dimmed, amount: 1, to: self}]
    moves:
      - {title: Lights Out, once: true, if: {hp_below: 60}, effects: [{do: damage, amount: 33}, {do: crack}]}
      - {title: Covet, effects: [{do: damage, each: 4, per: pane}]}
      - {title: Draw the Curtain, effects: [{do: damage, amount: 39}, {do: apply, status: benighted, amount: 2}]}
      - {title: Falling Stars, effects: [{do: damage, amount: 14, times: 5}]}
      - title: Lullaby
        effects: [{do: shield, amount: 20}, {do: apply, status: dimmed}, {do: apply, status: blaze, amount: 2}]
      - title: Small Hours
        dusk: dusk_17
        once: true
        if: {hp_below: 30}
        effects: [{do: damage, amount: 45}, {do: loosen, cards: {in: wick, pick: all}, into: discard}, {do: apply, status: benighted}]

  - id: night_unveiled
    title: Night Unveiled
    description: Keep a card lit, or she hits harder. Every light that she swallowed is still in there. Strike her each turn, and one gets out.
    hp: 590
    size: 150
    statuses: [{status: brimming, amount: 1}]
    rules:
      - {modify: damage_dealt, multiply: 1.25, if: {type: attack, count: {cards: wick}, is: 0}}
    moves:
      - {title: Totality, once: true, effects: [{do: crack}, {do: apply, status: benighted, amount: 2}]}
      - {title: Swallow, effects: [{do: damage, amount: 39, each: 2, per: turn}]}
      - {title: A Thousand Eyes, effects: [{do: damage, amount: 20, times: 4}]}
      - title: Darkest Hour
        effects: [{do: damage, amount: 57}, {do: apply, status: benighted}, {do: apply, status: blaze, amount: 3}]
