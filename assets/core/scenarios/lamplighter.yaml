scenarios:
  - title: Each cinder takes Spark's bonus, and the pane's does not
    given: {hand: [cinder_toss], panes: [cinder_toss, spark]}
    commands: [{do: play, card: cinder_toss}, {do: end_turn}]
    expect: {enemies: [{hp: 80}]} # three of 4 + 1, then 5

  - title: Exposed raises Flare as an attack, and not as a pane
    given: {hand: [flare], panes: [flare], enemies: [{statuses: {exposed: 1}}, {}]}
    commands: [{do: play, card: flare}]
    expect: {enemies: [{hp: 79}, {hp: 83}]} # 9 each, then 8 × 1.5 and 8

  - title: Hot Tallow scalds an attacker that is already burning
    given: {hand: [hot_tallow], panes: [hot_tallow], enemies: [{attack: 8, statuses: {burn: 1}}]}
    commands: [{do: play, card: hot_tallow}, {do: end_turn}]
    expect:
      hp: 48 # 8 less 6 shield
      enemies: [{hp: 97, statuses: {burn: 3}}] # 1 + 2 burns, one fades, the pane adds one

  - title: Focus from both faces of Lens multiplies
    given: {hand: [lens, sunbeam], panes: [lens]}
    commands: [{do: play, card: lens}, {do: play, card: sunbeam}]
    expect: {shield: 7, statuses: {}, enemies: [{hp: 19}]} # 24 × 1.5³, for 2 + 1 Focus

  - title: Hot Poker and its pane both need Burn
    given: {hand: [hot_poker, hot_poker], panes: [hot_poker], enemies: [{statuses: {burn: 1}}, {}]}
    commands: [{do: play, card: hot_poker, target: 1}, {do: play, card: hot_poker, target: 2}]
    expect: {enemies: [{hp: 82}, {hp: 93}]} # (7 + 3) + (5 + 3), and 7

  - title: Matchstick's pane pays for the fifth card and no other
    given: {hand: [matchstick, matchstick, matchstick, matchstick, guard], draw: [spark, kindle], panes: [matchstick]}
    commands:
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
      - {do: play, card: guard}
      - {do: play, card: spark}
    expect: {energy: 2, hand: [], draw: [kindle], enemies: [{hp: 88, statuses: {burn: 4}}]} # 4 × 2 + 4; energy 3 − 1 + 1 − 1

  - title: Censer's pane adds its Burn before the Burn is dealt
    given: {hand: [censer], panes: [censer], enemies: [{statuses: {burn: 2}}, {}]}
    commands: [{do: play, card: censer}, {do: end_turn}]
    expect: {enemies: [{hp: 94, statuses: {burn: 5}}, {hp: 96, statuses: {burn: 3}}]}

  - title: Blaze and the pane count each of the Twin Tapers
    given: {hand: [twin_tapers], panes: [twin_tapers], statuses: {blaze: 2}}
    commands: [{do: play, card: twin_tapers}]
    expect: {shield: 2, enemies: [{hp: 86}]} # two of 5 + 2

  - title: Two of three Smoke Veil panes count, before Dimmed
    given:
      hand: [smoke_veil]
      panes: [smoke_veil, smoke_veil, smoke_veil]
      enemies: [{attack: 12, statuses: {burn: 2}}]
    commands: [{do: play, card: smoke_veil}, {do: end_turn}]
    expect: {hp: 48} # (12 − 4) × 0.75, less 4 shield

  - title: Bellows needs Burn, and its pane adds to the doubling
    given: {hand: [bellows], panes: [bellows], enemies: [{statuses: {burn: 4}}, {}]}
    commands: [{do: play, card: bellows, target: 2, refused: no target}, {do: play, card: bellows, target: 1}]
    expect: {shattered: [bellows], enemies: [{statuses: {burn: 9}}, {statuses: {}}]}

  - title: Flashpoint counts all the Burn in one hit, and spends two
    given: {hand: [flashpoint], enemies: [{statuses: {burn: 4, exposed: 1}}]}
    commands: [{do: play, card: flashpoint}]
    expect: {enemies: [{hp: 75, statuses: {burn: 2, exposed: 1}}]} # (9 + 2 × 4) × 1.5

  - title: An enemy that Flashpoint kills dies burning
    given: {hand: [flashpoint], panes: [flashpoint], enemies: [{hp: 17, statuses: {burn: 4}}, {}]}
    commands: [{do: play, card: flashpoint}]
    expect: {enemies: [{hp: 0}, {statuses: {burn: 5}}]} # 9 + 2 × 4 kills

  - title: Tinderbox comes back, for next turn, and its pane hears only the second skill
    given: {hand: [tinderbox, guard, guard], panes: [tinderbox]}
    commands:
      - {do: play, card: tinderbox}
      - {do: play, card: tinderbox, refused: already used}
      - {do: play, card: guard}
      - {do: play, card: guard}
    expect: {energy: 0, hand: [tinderbox], enemies: [{statuses: {burn: 6}}]} # 4 + 2

  - title: Energy left after Sunbeam becomes Focus for the next turn
    given: {hand: [sunbeam, spark], panes: [sunbeam]}
    commands: [{do: play, card: sunbeam}, {do: end_turn}, {do: play, card: spark}]
    expect: {enemies: [{hp: 70}]} # 24, then 4 × 1.5

  - title: Stoke shields and leaves the fight, and its pane stokes on the reshuffle
    given: {hand: [stoke, spark], panes: [stoke], enemies: [{attack: 10}]}
    commands: [{do: play, card: stoke}, {do: end_turn}, {do: play, card: spark}]
    expect: {hp: 47, statuses: {blaze: 5}, shattered: [stoke], enemies: [{hp: 91}]} # 10 less 7; 4 + (3 + 2)

  - title: Ash Cloak is woven from Kindle's Burn
    given: {hand: [kindle, ash_cloak], panes: [ash_cloak], enemies: [{statuses: {burn: 2}}]}
    commands: [{do: play, card: kindle}, {do: play, card: ash_cloak}]
    expect: {shield: 9} # 1 from the pane, then 5 + (2 + 4) / 2

  - title: Phoenix heals and burns everything
    given: {hp: 10, hand: [phoenix], panes: [bellows], enemies: [{}, {}]}
    commands: [{do: play, card: phoenix}]
    expect: {hp: 16, shattered: [phoenix], enemies: [{statuses: {burn: 6}}, {statuses: {burn: 6}}]}

  - title: Burning Glass compounds with its pane, once a fight
    given: {energy: 5, hand: [burning_glass, spark], panes: [burning_glass], enemies: [{statuses: {burn: 2}}]}
    commands:
      - {do: play, card: burning_glass}
      - {do: play, card: spark}
      - {do: end_turn}
      - {do: play, card: burning_glass, refused: already used}
    expect:
      log: [Spark deals 35 damage to Dummy., Burn deals 2 damage to Dummy.] # 4 × 1.5⁴ × 1.75, rounded once

  - title: Eternal Flame's pane multiplies Burn and not attacks
    given: {hand: [eternal_flame, spark], panes: [eternal_flame], enemies: [{statuses: {burn: 1}}]}
    commands: [{do: play, card: eternal_flame}, {do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 90, statuses: {burn: 3}}]} # 4, then (1 + 3) × 1.5

  - title: Daybreak grows with the turn, and its pane trades a card for energy
    given: {draw: [daybreak, spark, guard, guard, kindle], panes: [daybreak]}
    commands: [{do: end_turn}, {do: play, card: daybreak}, {do: play, card: spark}]
    expect: {energy: 0, hand: [guard, guard], draw: [kindle], enemies: [{hp: 64}]} # 20 + 6 × 2, then 4

  - title: Firebrand's pane lights the target of a costly attack, and not of Spark
    given: {hand: [firebrand, spark], panes: [firebrand+], enemies: [{}, {}]}
    commands: [{do: play, card: firebrand, target: 1}, {do: play, card: spark, target: 2}]
    expect: {enemies: [{hp: 90, statuses: {burn: 8}}, {hp: 96, statuses: {burn: 3}}]} # Burn 5 + 3, and 3

  - title: Only the Fire Screen beside Kindle gives shield
    given: {hand: [fire_screen], panes: [fire_screen+, kindle, spark, fire_screen], enemies: [{attack: 20}]}
    commands: [{do: play, card: fire_screen}, {do: end_turn}]
    expect:
      hp: 44 # 20 less 10 + 4 shield
      enemies: [{hp: 96, statuses: {burn: 3}}] # 2 + 2 burns, one fades

  - title: Bull's-Eye draws and takes its pane's bonus only while Focus lasts
    given: {hand: [pilot_light, bulls_eye, bulls_eye], draw: [guard, kindle, spark], panes: [bulls_eye]}
    commands: [{do: play, card: pilot_light}, {do: play, card: bulls_eye}, {do: play, card: bulls_eye}]
    expect: {hand: [guard, kindle], draw: [spark], enemies: [{hp: 61}]} # (12 + 6) × 1.5, then 12

  - title: Exposed from both faces of Glint lasts longer, and is no stronger
    given: {hand: [glint+, spark], panes: [glint], enemies: [{}, {}]}
    commands: [{do: play, card: glint+}, {do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 94, statuses: {exposed: 4}}, {hp: 100, statuses: {exposed: 1}}]} # 4 × 1.5; Exposed 2 + 3 − 1, and 2 − 1

  - title: Both faces of Banked Coals pay on the third turn
    given: {hand: [banked_coals], panes: [banked_coals+, guard], enemies: [{attack: 8}]}
    commands: [{do: end_turn}, {do: play, card: banked_coals}, {do: end_turn}]
    expect: {hp: 44, energy: 6, statuses: {}} # 8 − 4 and 8 − 6; energy 3 + 1 + 2

  - title: Lamp Hook's Flush lasts a turn, and only its rightmost pane counts
    given: {hand: [lamp_hook, spark], panes: [lamp_hook+, lamp_hook]}
    commands: [{do: play, card: lamp_hook}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {statuses: {}, enemies: [{hp: 70}]} # 10 + 3, 4 + 3 + 3, then 4 + 3

  - title: Blaze raises each hit of Sparkler, and its pane answers once
    given: {hand: [sparkler+], panes: [sparkler], statuses: {blaze: 1}, enemies: [{}, {}]}
    commands: [{do: play, card: sparkler+}]
    expect: {enemies: [{hp: 90, statuses: {burn: 1}}, {hp: 90, statuses: {burn: 1}}]} # three of 2 + 1, then 1

  - title: Wildfire counts the panes to its left, and then Spark spreads it
    given: {hand: [wildfire+, spark], panes: [guard, spark, wildfire, draw2], enemies: [{}, {}]}
    commands: [{do: play, card: wildfire+}, {do: play, card: spark}]
    expect: {enemies: [{hp: 95, statuses: {burn: 4}}, {hp: 100, statuses: {burn: 2}}]} # 4 + 1; Burn 1 × 2 + 2, and 1 × 2

  - title: Backdraft reads each enemy's own Burn, and heals only for one that had some
    given:
      hp: 20
      hand: [backdraft]
      panes: [backdraft+]
      enemies: [{hp: 16, statuses: {burn: 3}}, {hp: 13}, {statuses: {burn: 5}}]
    commands: [{do: play, card: backdraft}]
    expect: {hp: 23, enemies: [{hp: 0}, {hp: 0}, {hp: 82, statuses: {burn: 5}}]} # 13 + 3, 13 and 13 + 5; one heal of 3

  - title: Reflector doubles Pilot Light's Focus, and the Burn of the pane to its left
    given: {hand: [pilot_light, reflector, spark], panes: [kindle, reflector]}
    commands: [{do: play, card: pilot_light}, {do: play, card: reflector}, {do: play, card: spark}]
    expect: {shield: 6, enemies: [{hp: 91, statuses: {burn: 4}}]} # 4 × 1.5 × 1.5; Burn 2 × 2

  - title: Reflector makes no Focus from none, and does not raise a neighbour's bonus
    given: {hand: [reflector+, spark], panes: [spark, reflector+]}
    commands: [{do: play, card: reflector+}, {do: play, card: spark}]
    expect: {shield: 9, enemies: [{hp: 95}]} # 4 + 1

  - title: Sundial's Focus is due on the turn that its pane counts
    given: {hand: [sundial, spark], panes: [sundial]}
    commands:
      - {do: play, card: sundial}
      - {do: end_turn}
      - {do: play, card: spark}
      - {do: end_turn}
      - {do: play, card: spark}
    expect: {statuses: {}, enemies: [{hp: 81}]} # 4, then 4 × 1.5 × 1.5 × 1.75

  - title: Beacon's pane multiplies the first attack with Spark's bonus, and not the second
    given: {energy: 4, hand: [beacon, spark], panes: [beacon+, spark], enemies: [{hp: 120}, {}]}
    commands: [{do: play, card: beacon}, {do: play, card: spark}]
    expect: {enemies: [{hp: 13, statuses: {dimmed: 2}}, {hp: 100, statuses: {dimmed: 2}}]} # (33 + 1) × 3, then 4 + 1

  - title: Pinwheel as the second attack gives Blaze from both faces, after its hits
    given: {hand: [spark, pinwheel+, spark], panes: [pinwheel]}
    commands: [{do: play, card: spark}, {do: play, card: pinwheel+}, {do: play, card: spark}]
    expect: {statuses: {blaze: 2}, enemies: [{hp: 78}]} # 4, three of 4, then 4 + 2

  - title: Burnt Fingers goes through shield, and its pane counts the HP that it cost
    given: {hp: 35, shield: 5, hand: [burnt_fingers, spark], panes: [burnt_fingers]}
    commands: [{do: play, card: burnt_fingers}, {do: play, card: spark}]
    expect: {hp: 34, shield: 5, shattered: [burnt_fingers], enemies: [{hp: 91}]} # 4 + 3 Blaze + 16 / 8

  - title: Brazier counts the Blaze that its pane gave for a power
    given: {hand: [stoke, brazier+], panes: [brazier]}
    commands: [{do: play, card: stoke}, {do: play, card: brazier+}]
    expect: {shield: 33, statuses: {blaze: 4}} # 7 + 6, then 12 + 2 × (3 + 1)

  - title: Furnace's Blaze starts next turn, and its Flush helps only later hits
    given: {hand: [furnace, spark, spark], panes: [furnace]}
    commands: [{do: play, card: furnace}, {do: end_turn}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {statuses: {roaring: 3, blaze: 3, flush: 4}, enemies: [{hp: 84}]} # 4 + 3, then 4 + 3 + 2

  - title: High Noon cheapens a costly attack, which keeps the tempered pane's bonus
    given: {hand: [high_noon, sunbeam, spark], panes: [high_noon+], enemies: [{attack: 10}]}
    commands: [{do: play, card: high_noon}, {do: end_turn}, {do: play, card: sunbeam}, {do: play, card: spark}]
    expect:
      hp: 48 # 10 less 8 shield
      energy: 1 # 3 − 1 − 1
      statuses: {zenith: 1}
      enemies: [{hp: 56}] # (24 + 3) × 1.5, then 4

  - title: Salamander counts Kindle's Burn, and its pane outruns the fading
    given: {hand: [kindle, salamander], panes: [salamander], enemies: [{attack: 20}]}
    commands: [{do: play, card: kindle}, {do: play, card: salamander}, {do: end_turn}]
    expect:
      hp: 46 # 20 less 2 × (4 + 4) shield
      enemies: [{hp: 92, statuses: {burn: 9}}] # 8 + 2 − 1

  - title: Lighthouse gives energy for a kill that its pane's bonus made
    given: {hand: [lighthouse], panes: [lighthouse, guard, spark], enemies: [{hp: 23}, {}]}
    commands: [{do: play, card: lighthouse}]
    expect: {energy: 3, statuses: {noonday: 1}, enemies: [{hp: 0}, {hp: 100}]} # 20 + 2 + 1; energy 3 − 2 + 2

  - title: Lighthouse's Focus comes two turns later, and its tempered pane counts empty slots too
    given: {hand: [lighthouse], panes: [lighthouse+, guard]}
    commands: [{do: play, card: lighthouse}, {do: end_turn}, {do: end_turn}]
    expect: {statuses: {focus: 1}, enemies: [{hp: 77}]} # 20 + 1 pane + 2 slots

  - title: Pyre burns for the other cards in hand, and its pane raises only a small Burn
    given: {hand: [pyre, spark, spark], panes: [pyre], enemies: [{}, {statuses: {burn: 1}}]}
    commands: [{do: play, card: pyre}, {do: end_turn}]
    expect:
      shattered: [spark, spark, pyre]
      enemies: [{hp: 92, statuses: {burn: 7}}, {hp: 93, statuses: {}}] # 2 × 4, and 1 raised to 7

  - title: Comet returns to be its own second attack, with Blaze on the repeat
    given: {hand: [comet], panes: [comet], statuses: {blaze: 1}}
    commands:
      - {do: play, card: comet}
      - {do: play, card: comet}
      - {do: play, card: comet}
      - {do: play, card: comet, refused: not enough energy}
    expect: {hand: [comet], enemies: [{hp: 40}]} # 1 + 2 + 1 hits of 14 + 1
