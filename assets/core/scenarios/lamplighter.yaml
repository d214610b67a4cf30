scenarios:
  - title: Each cinder takes Spark's bonus, and the pane's counts Spark as a neighbour
    given: {hand: [cinder_toss], panes: [cinder_toss, spark]}
    commands: [{do: play, card: cinder_toss}, {do: end_turn}]
    expect: {enemies: [{hp: 79}]} # three of 4 + 1, then 4 + 2

  - title: Exposed raises Flare as an attack, and not as a pane
    given: {hand: [flare], panes: [flare], enemies: [{statuses: {exposed: 1}}, {}]}
    commands: [{do: play, card: flare}]
    expect: {enemies: [{hp: 82}, {hp: 87}]} # 3 each, then 10 × 1.5 and 10

  - title: Flare hits everyone as it is lit, and as the next turn starts
    given: {hand: [flare], enemies: [{}, {}]}
    commands: [{do: light, card: flare}, {do: end_turn}]
    expect: {enemies: [{hp: 87}, {hp: 87}]} # 10 + 3

  - title: Hot Tallow's Heat becomes shield once it is lit
    given: {hand: [hot_tallow], enemies: [{attack: 8, statuses: {burn: 1}}]}
    commands: [{do: play, card: hot_tallow}, {do: end_turn}, {do: light, card: hot_tallow}, {do: end_turn}]
    expect:
      hp: 45
      counters: [{card: hot_tallow, counter: heat, amount: 2}]
      enemies: [{hp: 95}] # 1 + 2 burns, then 2; you take 8 − 6, then 8 − (2 + 3)

  - title: Focus from lighting one Lens and playing another adds up
    given: {hand: [lens, lens, spark]}
    commands: [{do: light, card: lens}, {do: play, card: lens}, {do: play, card: spark}]
    expect: {shield: 7, statuses: {}, enemies: [{hp: 92}]} # 4 × (1 + 2 × 0.5)

  - title: Lens gathers Gleam on turn 2, and spends four for one more Focus
    given: {panes: [lens+], counters: [{card: lens+, counter: gleam, amount: 2}]}
    commands: [{do: end_turn}, {do: break, card: lens+}]
    expect: {statuses: {focus: 3}, counters: [{card: lens+, counter: gleam, amount: 0}]} # 1, then 1 + (2 + 2) / 4

  - title: Hot Poker's Heat raises attacks on the burning, and cools each turn
    given: {hand: [hot_poker, spark, spark], enemies: [{statuses: {burn: 2}}, {}]}
    commands:
      - {do: play, card: hot_poker, target: 1}
      - {do: end_turn}
      - {do: light, card: hot_poker}
      - {do: play, card: spark, target: 1}
      - {do: play, card: spark, target: 2}
      - {do: end_turn}
    expect:
      counters: [{card: hot_poker, counter: heat, amount: 2}]
      enemies: [{hp: 72}, {hp: 96}] # 16, 4 + 2 + 3, and 2 + 1 Burn; a bare 4

  - title: Matchstick's pane pays for lighting Spark, and burns everyone
    given: {hand: [matchstick, spark], panes: [matchstick], enemies: [{}, {}]}
    commands: [{do: light, card: spark}, {do: play, card: matchstick}]
    expect: {energy: 3, enemies: [{hp: 97, statuses: {burn: 4}}, {statuses: {burn: 3}}]} # 2 + 1 damage; 3 + 1 Burn

  - title: Censer's pane adds its Burn before the Burn is dealt
    given: {hand: [censer], panes: [censer], enemies: [{statuses: {burn: 2}}, {}]}
    commands: [{do: play, card: censer}, {do: end_turn}]
    expect: {enemies: [{hp: 91, statuses: {burn: 8}}, {hp: 93, statuses: {burn: 6}}]} # 2 + 6 + 1, and 6 + 1

  - title: Censer's pane adds a Burn for every two Heat
    given: {hand: [censer]}
    commands: [{do: play, card: censer}, {do: end_turn}, {do: light, card: censer}, {do: end_turn}]
    expect:
      counters: [{card: censer, counter: heat, amount: 2}]
      enemies: [{hp: 87, statuses: {burn: 6}}] # 6 burns, then 5 + (1 + 3 / 2)

  - title: Twin Tapers' pane waits for a lit card, and then raises each hit
    given: {hand: [spark, kindle, twin_tapers], panes: [twin_tapers]}
    commands: [{do: play, card: spark}, {do: light, card: kindle}, {do: play, card: twin_tapers}]
    expect: {enemies: [{hp: 78}]} # 4, then two of 6 + 3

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

  - title: Bellows adds to the Burn of its own lighting
    given: {hand: [bellows], enemies: [{}, {}]}
    commands: [{do: light, card: bellows}]
    expect: {enemies: [{statuses: {burn: 6}}, {statuses: {burn: 6}}]} # 5 + 1

  - title: Flashpoint counts all the Burn in one hit, and spends two
    given: {hand: [flashpoint], enemies: [{statuses: {burn: 4, exposed: 1}}]}
    commands: [{do: play, card: flashpoint}]
    expect: {enemies: [{hp: 79, statuses: {burn: 2, exposed: 1}}]} # (6 + 2 × 4) × 1.5

  - title: An enemy that Flashpoint kills dies burning
    given: {hand: [flashpoint], panes: [flashpoint], enemies: [{hp: 14, statuses: {burn: 4}}, {}]}
    commands: [{do: play, card: flashpoint}]
    expect: {enemies: [{hp: 0}, {statuses: {burn: 5}}]} # 6 + 2 × 4 kills

  - title: Lighting one Flashpoint gives another its Burn
    given: {hand: [flashpoint, flashpoint], enemies: [{}, {}]}
    commands: [{do: light, card: flashpoint}, {do: play, card: flashpoint}]
    expect: {enemies: [{hp: 88, statuses: {burn: 1}}, {statuses: {burn: 3}}]} # 6 + 2 × 3

  - title: Tinderbox comes back, for next turn, and its pane answers a neighbour once
    given: {hand: [tinderbox, spark, spark], panes: [sparkler, tinderbox]}
    commands:
      - {do: play, card: tinderbox}
      - {do: play, card: tinderbox, refused: already used}
      - {do: play, card: spark}
      - {do: play, card: spark}
    expect: {energy: 0, hand: [tinderbox], enemies: [{statuses: {burn: 9}}]} # 7 + 2

  - title: Sunbeam's pane gathers Gleam each turn, and breaking it spends that
    given: {panes: [sunbeam]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: sunbeam}]
    expect: {counters: [{card: sunbeam, counter: gleam, amount: 0}], enemies: [{hp: 61}]} # 5 + 5, then 21 + 4 × 2

  - title: Stoke shields and leaves the fight, and its pane stokes on the reshuffle
    given: {hand: [stoke, spark], panes: [stoke], enemies: [{attack: 10}]}
    commands: [{do: play, card: stoke}, {do: end_turn}, {do: play, card: spark}]
    expect: {hp: 45, statuses: {blaze: 5}, shattered: [stoke], enemies: [{hp: 91}]} # 10 less 5; 4 + (3 + 2)

  - title: A broken Stoke gives more Blaze
    given: {panes: [stoke]}
    commands: [{do: break, card: stoke}]
    expect: {shield: 5, statuses: {blaze: 6}, shattered: [stoke]} # 3 + 3

  - title: Ash Cloak is woven from Kindle's Burn
    given: {hand: [kindle, ash_cloak], panes: [ash_cloak], enemies: [{statuses: {burn: 2}}]}
    commands: [{do: play, card: kindle}, {do: play, card: ash_cloak}]
    expect: {shield: 9} # 1 from the pane, then 5 + (2 + 4) / 2

  - title: Phoenix heals and burns everything
    given: {hp: 10, hand: [phoenix], panes: [bellows], enemies: [{}, {}]}
    commands: [{do: play, card: phoenix}]
    expect: {hp: 16, shattered: [phoenix], enemies: [{statuses: {burn: 6}}, {statuses: {burn: 6}}]}

  - title: A broken Phoenix heals more
    given: {hp: 10, panes: [phoenix]}
    commands: [{do: break, card: phoenix}]
    expect: {hp: 31, enemies: [{statuses: {burn: 5}}]} # 6 + 15

  - title: Burning Glass draws the Spark that it focuses, and its pane multiplies that and not Burn
    given: {hand: [burning_glass], draw: [spark, guard], panes: [burning_glass], enemies: [{statuses: {burn: 2}}]}
    commands: [{do: play, card: burning_glass}, {do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 83}]} # 4 × (1 + 3 × 0.5) × 1.5, then 2

  - title: Eternal Flame's pane multiplies Burn and not attacks
    given: {hand: [eternal_flame, spark], panes: [eternal_flame], enemies: [{statuses: {burn: 1}}]}
    commands: [{do: play, card: eternal_flame}, {do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 90, statuses: {burn: 3}}]} # 4, then (1 + 3) × 1.5

  - title: Eternal Flame is lit for 1
    given: {energy: 1, hand: [eternal_flame], enemies: [{statuses: {burn: 4}}]}
    commands: [{do: light, card: eternal_flame}, {do: end_turn}]
    expect: {enemies: [{hp: 94}]} # 4 × 1.5

  - title: Daybreak grows with the turn, and its pane trades a card for energy
    given: {draw: [daybreak, spark, guard, guard, kindle], panes: [daybreak]}
    commands: [{do: end_turn}, {do: play, card: daybreak}, {do: play, card: spark}]
    expect: {energy: 0, hand: [guard, guard], draw: [kindle], enemies: [{hp: 66}]} # 20 + 5 × 2, then 4

  - title: A lit Daybreak takes no card for its energy
    given: {energy: 1, hand: [daybreak], draw: [guard, guard, guard, guard, guard, guard]}
    commands: [{do: light, card: daybreak}, {do: end_turn}]
    expect: {energy: 4, draw: [guard]} # 6 − 5

  - title: Firebrand's Heat becomes Burn on the turn's first hit
    given: {hand: [firebrand, spark, spark], enemies: [{}, {}]}
    commands:
      - {do: play, card: firebrand, target: 1}
      - {do: end_turn}
      - {do: light, card: firebrand}
      - {do: play, card: spark, target: 2}
      - {do: play, card: spark, target: 1}
    expect:
      counters: [{card: firebrand, counter: heat, amount: 3}]
      enemies: [{hp: 77, statuses: {burn: 2}}, {hp: 93, statuses: {burn: 7}}] # 16 + 3 + 4; 3 + 4, with 2 + (1 + 4) Burn

  - title: Only the Fire Screen beside Kindle gives shield
    given: {hand: [fire_screen], panes: [fire_screen+, kindle, spark, fire_screen], enemies: [{attack: 20}]}
    commands: [{do: play, card: fire_screen}, {do: end_turn}]
    expect: {hp: 47, enemies: [{hp: 96, statuses: {burn: 3}}]} # 20 less 12 + 5 shield; 3 + 1 burns

  - title: Bull's-Eye draws only while Focus lasts, and its pane raises the first attack
    given: {hand: [pilot_light, bulls_eye, bulls_eye], draw: [guard, kindle, spark], panes: [bulls_eye]}
    commands: [{do: play, card: pilot_light}, {do: play, card: bulls_eye}, {do: play, card: bulls_eye}]
    expect: {hand: [guard, kindle], draw: [spark], enemies: [{hp: 65}]} # (11 + 5) × 1.5, then 11

  - title: A broken Bull's-Eye has its Gleam, and not its pane's bonus
    given: {panes: [bulls_eye]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: bulls_eye}]
    expect: {counters: [{card: bulls_eye, counter: gleam, amount: 0}], enemies: [{hp: 85}]} # 11 + 2 × 2

  - title: Exposed from both faces of Glint lasts longer, and is no stronger
    given: {hand: [glint+, spark], panes: [glint], enemies: [{}, {}]}
    commands: [{do: play, card: glint+}, {do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 94, statuses: {exposed: 3}}, {hp: 100, statuses: {}}]} # 4 × 1.5; Exposed 1 + 3 − 1, and 1 − 1

  - title: Glint is lit for nothing, and a set one hears that too
    given: {hand: [glint], panes: [glint]}
    commands: [{do: light, card: glint}]
    expect: {energy: 3, enemies: [{statuses: {exposed: 5}}]} # 1, then 2 + 2

  - title: Banked Coals' pane gives energy while the Heat of one play lasts
    given: {hand: [banked_coals]}
    commands:
      - {do: play, card: banked_coals}
      - {do: end_turn}
      - {do: light, card: banked_coals}
      - {do: end_turn}
      - {do: end_turn}
      - {do: end_turn}
    expect: # warm on turns 3 and 4, and cold on turn 5
      counters: [{card: banked_coals, counter: heat, amount: 0}]
      log: [Turn 2 begins with 4 energy., Banked Coals pane gives you 1 energy., Banked Coals pane gives you 2 shield., Banked Coals pane gives you 1 energy.]
      energy: 3
      shield: 0

  - title: A mirror repeats Banked Coals on one Heat, since the condition is checked once
    given: {panes: [silvered_mirror, banked_coals], counters: [{card: banked_coals, counter: heat, amount: 1}]}
    expect: {energy: 5, shield: 4} # 3 + 1 + 1, and twice 2

  - title: Lamp Hook's Flush lasts a turn, and only its rightmost pane counts
    given: {hand: [lamp_hook, spark], panes: [lamp_hook+, lamp_hook]}
    commands: [{do: play, card: lamp_hook}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {statuses: {}, enemies: [{hp: 63}]} # 13 + 4, 4 + 4 + 4, then 4 + 4

  - title: Blaze raises each hit of Sparkler, and its pane answers once
    given: {hand: [sparkler+], panes: [sparkler], statuses: {blaze: 1}, enemies: [{}, {}]}
    commands: [{do: play, card: sparkler+}]
    expect: {enemies: [{hp: 90, statuses: {burn: 1}}, {hp: 90, statuses: {burn: 1}}]} # three of 2 + 1, then 1

  - title: Sparkler's pane counts an ember beside it, and no other neighbour
    given: {hand: [spark], panes: [stoke, sparkler, guard]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{hp: 94}]} # 4, then 1 + 1

  - title: Wildfire counts the panes to its left in threes, and then Spark spreads it
    given: {hand: [wildfire+, spark], panes: [guard, spark, draw2, wildfire], enemies: [{}, {}]}
    commands: [{do: play, card: wildfire+}, {do: play, card: spark}]
    expect: {enemies: [{hp: 95, statuses: {burn: 4}}, {hp: 100, statuses: {burn: 2}}]} # 4 + 1; Burn (1 + 3 / 3) + 2, and 2

  - title: Backdraft reads each enemy's own Burn, and heals only for one that had some
    given:
      hp: 20
      hand: [backdraft]
      panes: [backdraft+]
      enemies: [{hp: 16, statuses: {burn: 3}}, {hp: 13}, {statuses: {burn: 5}}]
    commands: [{do: play, card: backdraft}]
    expect: {hp: 23, enemies: [{hp: 0}, {hp: 0}, {hp: 82, statuses: {burn: 5}}]} # 13 + 3, 13 and 13 + 5; one heal of 3

  - title: A broken Backdraft brings its own Burn
    given: {panes: [backdraft], enemies: [{statuses: {burn: 3}}, {}]}
    commands: [{do: break, card: backdraft}]
    expect: {enemies: [{hp: 76, statuses: {burn: 11}}, {hp: 79, statuses: {burn: 8}}]} # 13 + 3 + 8, and 13 + 8

  - title: Reflector adds to Pilot Light's Focus, and to the Burn of the pane to its left
    given: {hand: [pilot_light, reflector, spark], panes: [kindle, reflector], enemies: [{attack: 10}]}
    commands: [{do: play, card: pilot_light}, {do: play, card: reflector}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 48, enemies: [{hp: 88, statuses: {burn: 1}}]} # 10 less 8; 4 × (1 + 3 × 0.5), then 1 + 1 burns

  - title: Reflector makes no Focus from none, and does not raise a neighbour's bonus
    given: {hand: [reflector+, spark], panes: [spark, reflector+]}
    commands: [{do: play, card: reflector+}, {do: play, card: spark}]
    expect: {shield: 11, enemies: [{hp: 95}]} # 4 + 1

  - title: Sundial's Focus comes next turn, and waits for the turn that its pane counts
    given: {hand: [sundial, spark, spark], panes: [sundial]}
    commands: [{do: play, card: sundial}, {do: play, card: spark}, {do: end_turn}, {do: end_turn}, {do: play, card: spark}]
    expect: {statuses: {}, enemies: [{hp: 86}]} # 4, then 4 × 1.5 × 1.75

  - title: Breaking Sundial spends its Gleam on shield
    given: {panes: [sundial]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: sundial}]
    expect: {shield: 12, counters: [{card: sundial, counter: gleam, amount: 0}]} # 8 + 2 × 2

  - title: Beacon's pane multiplies the first attack with Spark's bonus, and not the second
    given: {energy: 4, hand: [beacon, spark], panes: [beacon+, spark], enemies: [{hp: 120}, {}]}
    commands: [{do: play, card: beacon}, {do: play, card: spark}]
    expect: {enemies: [{hp: 39, statuses: {dimmed: 2}}, {hp: 100, statuses: {dimmed: 2}}]} # (33 + 1) × 2.25, then 4 + 1

  - title: Beacon is lit for 1, in time for the fight's first attack
    given: {hand: [beacon, spark]}
    commands: [{do: light, card: beacon}, {do: play, card: spark}]
    expect: {energy: 1, enemies: [{hp: 93}]} # 4 × 1.75

  - title: Pinwheel's pane answers the pane to its left between two hits
    given: {hand: [pinwheel+, spark], panes: [pilot_light, pinwheel]}
    commands: [{do: play, card: pinwheel+}, {do: play, card: spark}]
    expect: {statuses: {blaze: 2}, enemies: [{hp: 80}]} # 4, two of 4 + 1, then 4 + 2

  - title: Burnt Fingers goes through shield, and its pane counts the HP that it cost
    given: {hp: 35, shield: 5, hand: [burnt_fingers, spark], panes: [burnt_fingers]}
    commands: [{do: play, card: burnt_fingers}, {do: play, card: spark}]
    expect: {hp: 34, shield: 5, shattered: [burnt_fingers], enemies: [{hp: 91}]} # 4 + 3 Blaze + 16 / 8

  - title: Lighting Burnt Fingers gives Blaze, and costs no HP
    given: {hand: [burnt_fingers, spark]}
    commands: [{do: light, card: burnt_fingers}, {do: play, card: spark}]
    expect: {hp: 50, enemies: [{hp: 93}]} # 4 + 3

  - title: Brazier counts Stoke's Blaze
    given: {hand: [stoke, brazier+]}
    commands: [{do: play, card: stoke}, {do: play, card: brazier+}]
    expect: {shield: 22} # 5, then 11 + 2 × 3

  - title: Brazier's Heat hits everyone once it is lit
    given: {hand: [brazier], enemies: [{}, {}]}
    commands: [{do: play, card: brazier}, {do: end_turn}, {do: light, card: brazier}, {do: end_turn}]
    expect: {counters: [{card: brazier, counter: heat, amount: 2}], enemies: [{hp: 94}, {hp: 94}]} # 3 + 3

  - title: Furnace's Blaze starts next turn, and its Flush helps only later attacks
    given: {hand: [furnace, spark, spark], panes: [furnace]}
    commands: [{do: play, card: furnace}, {do: end_turn}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {statuses: {roaring: 2, blaze: 2, flush: 8}, enemies: [{hp: 84}]} # 4 + 2, then 4 + 2 + 4

  - title: High Noon cheapens a costly attack, which keeps the tempered pane's bonus
    given: {hand: [high_noon, sunbeam, spark], panes: [high_noon+], enemies: [{attack: 10}]}
    commands: [{do: play, card: high_noon}, {do: end_turn}, {do: play, card: sunbeam}, {do: play, card: spark}]
    expect: {hp: 48, energy: 1, statuses: {zenith: 1}, enemies: [{hp: 60}]} # (21 + 3) × 1.5, then 4

  - title: Lighting High Noon focuses the attack that it cheapens
    given: {hand: [high_noon, sunbeam]}
    commands: [{do: light, card: high_noon}, {do: play, card: sunbeam}]
    expect: {energy: 1, enemies: [{hp: 58}]} # 21 × (1 + 2 × 0.5)

  - title: Salamander counts Kindle's Burn, and its pane outruns the fading
    given: {hand: [kindle, salamander], panes: [salamander], enemies: [{attack: 20}]}
    commands: [{do: play, card: kindle}, {do: play, card: salamander}, {do: end_turn}]
    expect:
      hp: 46 # 20 less 2 × (4 + 4) shield
      enemies: [{hp: 92, statuses: {burn: 9}}] # 8 + 2 − 1

  - title: Lighthouse gives energy for a kill that its pane's bonus made
    given: {hand: [lighthouse], panes: [guard, spark, lighthouse], enemies: [{hp: 25}, {}]}
    commands: [{do: play, card: lighthouse}]
    expect: {energy: 3, statuses: {}, enemies: [{hp: 0}, {hp: 100}]} # (20 + 1) × 1.2; energy 3 − 2 + 2

  - title: Lighthouse's Focus comes next turn, and a lit one has every set pane to its left
    given: {hand: [lighthouse+, lighthouse], panes: [guard, draw2]}
    commands: [{do: light, card: lighthouse+}, {do: play, card: lighthouse}, {do: end_turn}]
    expect: {statuses: {focus: 1}, enemies: [{hp: 74}]} # 20 × (1 + 0.15 × 2)

  - title: Pyre burns for the other cards in hand, and its pane raises only a small Burn
    given: {hand: [pyre, spark, spark], panes: [pyre], enemies: [{}, {statuses: {burn: 1}}]}
    commands: [{do: play, card: pyre}, {do: end_turn}]
    expect:
      shattered: [spark, spark, pyre]
      enemies: [{hp: 92, statuses: {burn: 7}}, {hp: 93, statuses: {}}] # 2 × 4, and 1 raised to 7

  - title: Pyre raises the Burn of its own lighting, and shatters nothing
    given: {hand: [pyre, spark]}
    commands: [{do: light, card: pyre}, {do: end_turn}]
    expect: {shattered: [], enemies: [{hp: 93, statuses: {burn: 4}}]} # 5 raised to 7

  - title: Comet returns to be its own second attack, with Blaze on the repeat
    given: {hand: [comet], panes: [comet], statuses: {blaze: 1}}
    commands:
      - {do: play, card: comet}
      - {do: play, card: comet}
      - {do: play, card: comet}
      - {do: play, card: comet, refused: not enough energy}
    expect: {hand: [comet], enemies: [{hp: 44}]} # 1 + 2 + 1 hits of 13 + 1

  - title: A broken Comet spends its Gleam, and comes to the hand
    given: {panes: [comet]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: comet}, {do: play, card: comet}]
    expect: {hand: [comet], enemies: [{hp: 68}]} # 13 + 3 × 2, then 13

  - title: Lighting Bull's-Eye exposes them to its bonus
    given: {hand: [bulls_eye, spark]}
    commands: [{do: light, card: bulls_eye}, {do: play, card: spark}]
    expect: {enemies: [{hp: 87}]} # (4 + 5) × 1.5

  - title: Lighting Sparkler gives Blaze
    given: {hand: [sparkler, spark]}
    commands: [{do: light, card: sparkler}, {do: play, card: spark}]
    expect: {enemies: [{hp: 92}]} # 4 + 3, and 1 from the pane

  - title: Lighting Salamander starts the Burn that it feeds
    given: {hand: [salamander]}
    commands: [{do: light, card: salamander}, {do: end_turn}]
    expect: {enemies: [{hp: 97, statuses: {burn: 4}}]} # 3 + 2, less 1

  - title: Tar Torch's pane counts the Soot in hand, and not the one that it makes
    given: {hand: [tar_torch, soot], panes: [tar_torch]}
    commands: [{do: play, card: tar_torch}]
    expect: {discard: [soot, tar_torch], enemies: [{hp: 74}]} # 21 + 2 + 3

  - title: Chimney Brush sweeps Tar Torch's Soot and a Splinter from the discards
    given: {hand: [tar_torch, chimney_brush, soot], discard: [splinter]}
    commands: [{do: play, card: tar_torch}, {do: play, card: chimney_brush}]
    expect: {hand: [soot], shattered: [soot, splinter], enemies: [{hp: 63}]} # 21, then 4 + 2 × 6

  - title: Chimney Brush's pane replaces a Soot that is drawn
    given: {hand: [draw2], draw: [soot, spark, guard, kindle], panes: [chimney_brush]}
    commands: [{do: play, card: draw2}]
    expect: {shield: 3, hand: [soot, spark, guard], draw: [kindle]}

  - title: Both faces of Smoked Glass shield, and the card leaves a Soot
    given: {hand: [smoked_glass], draw: [spark, spark, spark, spark, spark], panes: [smoked_glass], enemies: [{attack: 20}]}
    commands: [{do: play, card: smoked_glass}, {do: end_turn}]
    expect: {hp: 44, discard: [soot, smoked_glass]} # 20 less 11 + 3

  - title: Smoked Glass's pane leaves a Soot when Quick Study reshuffles
    given: {hand: [draw2], discard: [spark, guard], panes: [smoked_glass]}
    commands: [{do: play, card: draw2}]
    expect: {hand: [spark, guard], discard: [soot, draw2]}

  - title: Cheap Coal's pane throws its Soot for nothing
    given: {hand: [cheap_coal], panes: [cheap_coal]}
    commands: [{do: play, card: cheap_coal}, {do: play, card: soot}]
    expect: {energy: 5, shattered: [soot], enemies: [{hp: 94}]}

  - title: Lighting Cheap Coal brings Soot to throw
    given: {hand: [cheap_coal]}
    commands: [{do: light, card: cheap_coal}, {do: play, card: soot}, {do: play, card: soot}]
    expect: {energy: 2, enemies: [{hp: 88}]} # twice 6

  - title: Ash Pan empties the hand of curses, which its pane then misses
    given: {hand: [ash_pan, soot, soot, spark], panes: [ash_pan], enemies: [{attack: 30}]}
    commands: [{do: play, card: ash_pan}, {do: end_turn}]
    expect: {hp: 42, shattered: [soot, soot]} # 30 less (8 + 2 × 6) + 2

  - title: A lit Ash Pan counts the Soot that is left in hand
    given: {hand: [ash_pan, soot, soot], enemies: [{attack: 12}]}
    commands: [{do: light, card: ash_pan}, {do: end_turn}]
    expect: {hp: 48} # 12 less 2 + 2 × 4

  - title: Black Snow counts a Soot in the draw pile and one in the discards
    given: {hand: [black_snow], draw: [soot], discard: [soot], enemies: [{}, {}]}
    commands: [{do: play, card: black_snow}]
    expect: {shield: 3, enemies: [{hp: 88}, {hp: 88}]} # 8 + 2 × 2

  - title: Quick Study draws the Soot of a lit Black Snow
    given: {hand: [black_snow, draw2], enemies: [{}, {}]}
    commands: [{do: light, card: black_snow}, {do: play, card: draw2}]
    expect: {enemies: [{hp: 82}, {hp: 82}]} # twice 9

  - title: Chimney Fire burns the curses of every pile, and leaves none for its pane
    given: {hand: [chimney_fire, soot], draw: [soot], discard: [splinter], panes: [chimney_fire]}
    commands: [{do: play, card: chimney_fire}, {do: end_turn}]
    expect: {shattered: [soot, soot, splinter], enemies: [{hp: 89}]} # 4 + 3 × 2, and 1

  - title: A lit Chimney Fire burns everyone for a Soot in hand
    given: {hand: [chimney_fire, soot], enemies: [{}, {}]}
    commands: [{do: light, card: chimney_fire}, {do: end_turn}]
    expect: {enemies: [{hp: 97}, {hp: 97}]} # 1 + 2

  - title: Coal Scuttle's pane gains Blaze when its Soot comes round
    given: {hand: [coal_scuttle, spark], panes: [coal_scuttle]}
    commands: [{do: play, card: coal_scuttle}, {do: end_turn}, {do: play, card: spark}]
    expect: {statuses: {blaze: 4}, enemies: [{hp: 92}]} # 4 + 2 + 2

  - title: Updraught's reshuffle leaves a second Soot with its pane
    given: {hand: [updraught], discard: [spark, guard, kindle], panes: [updraught]}
    commands: [{do: play, card: updraught}]
    expect: {hand: [spark, guard, kindle], discard: [soot, soot, updraught]}

  - title: A lit Updraught fills the hand to seven
    given: {hand: [updraught], draw: [spark, spark, spark, spark, spark, spark, spark, spark]}
    commands: [{do: light, card: updraught}, {do: end_turn}]
    expect: {draw: [spark]}

  - title: Firedamp's pane counts the card's Soot at the reshuffle
    given: {hand: [firedamp], panes: [firedamp], enemies: [{}, {}]}
    commands: [{do: play, card: firedamp}, {do: end_turn}]
    expect: {enemies: [{hp: 56}, {hp: 56}]} # 28, then 8 + 2 × 4

  - title: Fire-Eater hits again for each Soot, with Blaze on every hit
    given: {hand: [fire_eater, soot, soot], statuses: {blaze: 1}}
    commands: [{do: play, card: fire_eater}]
    expect: {shattered: [soot, soot], enemies: [{hp: 52}]} # three of 15 + 1

  - title: Fire-Eater's pane swallows only the turn's first Soot
    given: {hand: [draw2], draw: [soot, soot], panes: [fire_eater]}
    commands: [{do: play, card: draw2}]
    expect: {energy: 4, hand: [soot], shattered: [soot]}

  - title: Black Diamond turns Soot into Focus, and takes it from its pane
    given: {hand: [black_diamond, taper, taper], draw: [soot, soot], panes: [black_diamond]}
    commands: [{do: play, card: taper}, {do: play, card: black_diamond}, {do: play, card: taper}]
    expect: {shield: 4, enemies: [{hp: 63}]} # 8 × 1.4, then 8 × (1 + 4 × 0.5) × 1.1

  - title: Pea-Souper's Soot thickens its pane, before Dimmed
    given: {hand: [pea_souper], panes: [pea_souper], enemies: [{attack: 22}]}
    commands: [{do: play, card: pea_souper}, {do: end_turn}]
    expect: {hp: 46} # (22 − 1 − 2 / 2) × 0.75, less 11

  - title: Sweep's Hat shatters the Soot that lighting another brought
    given: {hand: [sweeps_hat, sweeps_hat], draw: [spark, spark, spark, spark, guard]}
    commands: [{do: light, card: sweeps_hat}, {do: play, card: sweeps_hat}]
    expect: {shield: 16, draw: [guard], enemies: [{hp: 76}]} # 2 × 4 + 8 shield; 2 + 2 cards; twice 12

  - title: Heliograph's Focus comes next turn, and its pane adds one for the first skill
    given: {hand: [heliograph, guard, guard, spark], panes: [heliograph]}
    commands: [{do: play, card: heliograph}, {do: end_turn}, {do: play, card: guard}, {do: play, card: guard}, {do: play, card: spark}]
    expect: {enemies: [{hp: 80}]} # 10, then 4 × (1 + 3 × 0.5)

  - title: Limelight counts Pilot Light's Focus, and its pane shields for each gain
    given: {hand: [pilot_light, limelight], panes: [limelight]}
    commands: [{do: play, card: pilot_light}, {do: play, card: limelight}]
    expect: {shield: 21, statuses: {focus: 2}} # 5 + 5, then 5 + 2 × 3

  - title: Noon Gun spends all the energy, and its pane spreads half of a focused blow
    given: {energy: 2, hand: [noon_gun], panes: [noon_gun], enemies: [{}, {}]}
    commands: [{do: play, card: noon_gun}]
    expect: {energy: 0, enemies: [{hp: 28}, {hp: 76}]} # (8 + 2 × 12) × 1.5, then 48 / 2 each

  - title: Firecracker is the second attack that its pane hears
    given: {hand: [spark, firecracker, firecracker], panes: [firecracker]}
    commands: [{do: play, card: spark}, {do: play, card: firecracker}, {do: play, card: firecracker}]
    expect: {statuses: {blaze: 1}, enemies: [{hp: 79}]} # 4, twice 3, 3, then twice 3 + 1

  - title: Blaze raises each ball of Roman Candle, and its pane
    given: {hand: [roman_candle], panes: [roman_candle], statuses: {blaze: 2}}
    commands: [{do: play, card: roman_candle}, {do: end_turn}]
    expect: {enemies: [{hp: 56}]} # four of 7 + 2, then 4 + 2 × 2

  - title: Set Piece's pane repeats Spark, which is still one card played
    given: {hand: [spark, guard, set_piece], panes: [set_piece], enemies: [{}, {}]}
    commands: [{do: play, card: spark}, {do: play, card: guard}, {do: play, card: set_piece}]
    expect: {enemies: [{hp: 83}, {hp: 91}]} # twice 4, then 1 + 2 hits of 3

  - title: Chimney Fire burns Tar Torch's Soot, and Bellows' pane adds to it
    given: {hand: [tar_torch, chimney_fire], panes: [bellows]}
    commands: [{do: play, card: tar_torch}, {do: play, card: chimney_fire}]
    expect: {shattered: [soot], enemies: [{statuses: {burn: 7}}]} # 4 + 2 + 1

  - title: Updraught draws a Soot for Coal Scuttle's pane, and makes its own too late to draw
    given: {hand: [updraught], draw: [soot, spark, guard], panes: [coal_scuttle]}
    commands: [{do: play, card: updraught}]
    expect: {statuses: {blaze: 2}, discard: [soot, updraught]}

  - title: Firedamp's Soot is Chimney Brush's damage
    given: {hand: [firedamp, chimney_brush]}
    commands: [{do: play, card: firedamp}, {do: play, card: chimney_brush}]
    expect: {shattered: [soot, soot], enemies: [{hp: 56}]} # 28, then 4 + 2 × 6

  - title: Pea-Souper's Soot brightens Black Diamond's pane
    given: {hand: [pea_souper, taper], panes: [black_diamond]}
    commands: [{do: play, card: pea_souper}, {do: play, card: taper}]
    expect: {enemies: [{hp: 89}]} # 8 × (1.1 + 2 × 0.15)

  - title: Sweep's Hat's pane hears the Soot that Ash Pan shatters
    given: {hand: [ash_pan, soot], panes: [sweeps_hat]}
    commands: [{do: play, card: ash_pan}]
    expect: {shield: 18, enemies: [{hp: 88}]} # 4, then 8 + 6

  - title: Noon Gun's pane spreads only the turn's first focused blow
    given: {hand: [taper, pilot_light, taper], panes: [noon_gun], enemies: [{}, {}]}
    commands: [{do: play, card: taper}, {do: play, card: pilot_light}, {do: play, card: taper}]
    expect: {enemies: [{hp: 70}, {hp: 94}]} # 8 × 1.5, 12 / 2 each, then 8 × 1.5
