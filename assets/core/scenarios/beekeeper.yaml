# Work each value out from docs/rules.md. A Dummy has 100 HP and the keeper 50.
scenarios:
  - title: Skep's Swarm comes from a play and from a lighting, and stings each turn
    given: {hand: [skep, spark], panes: [skep]}
    commands: [{do: play, card: skep}, {do: light, card: spark}, {do: end_turn}, {do: end_turn}]
    expect:
      statuses: {swarm: 3} # 2 + 1
      enemies: [{hp: 94}] # 2 × (2 + 1)

  - title: Dipped Candle grows on the wick, and comes back larger
    given: {hand: [dipped_candle, spark]}
    commands:
      - {do: light, card: dipped_candle}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: play, card: dipped_candle}
    expect:
      enemies: [{hp: 86}] # (3 + 1) + (7 + 2 + 1)
      counters: [{counter: growth, card: dipped_candle, amount: 2}] # 1 + 1

  - title: Lighting Dipped Candle wakes the Skep
    given: {hand: [dipped_candle], panes: [skep]}
    commands: [{do: light, card: dipped_candle}]
    expect:
      shield: 2
      lit: [dipped_candle]

  - title: First Jar counts the Honey and adds to it, and its pane adds more as the fight ends
    given: {hand: [first_jar, first_jar, spark], enemies: [{hp: 17}], counters: [{counter: honey, amount: 4}]}
    commands: [{do: light, card: first_jar}, {do: play, card: first_jar}, {do: play, card: spark}]
    expect:
      phase: reward
      counters: [{counter: honey, amount: 7}] # 4 + 1 + 2

  - title: Rush Dip lights for nothing, and its twin then hits harder
    given: {hand: [rush_dip, rush_dip, spark], panes: [skep]}
    commands: [{do: light, card: rush_dip}, {do: play, card: rush_dip}]
    expect:
      enemies: [{hp: 78}] # 4 + 9 + 9
      shield: 4 # 2 + 2
      statuses: {swarm: 1}
      energy: 2 # 3 − 1

  - title: Sealing Wax's Wax pays as its twin is lit, and again at turn end
    given: {hand: [sealing_wax, sealing_wax, spark], panes: [skep], enemies: [{attack: 30}]}
    commands: [{do: play, card: sealing_wax}, {do: light, card: sealing_wax}, {do: end_turn}]
    expect:
      hp: 33 # 30 against 4 + 4 + 2 + 1 + (1 + 1) shield
      enemies: [{hp: 98}] # 1 + 1

  - title: Drip Tray catches a lighting now and next turn
    given: {hand: [drip_tray, spark], panes: [drip_tray]}
    commands: [{do: light, card: spark}, {do: end_turn}, {do: play, card: drip_tray}]
    expect:
      shield: 10 # 3 + (5 + 2)

  - title: Pricket counts a lighting on both faces
    given: {hand: [pricket, spark, spark], panes: [pricket]}
    commands: [{do: play, card: spark}, {do: light, card: spark}, {do: play, card: pricket}]
    expect:
      enemies: [{hp: 84}] # 4 + (6 + 2 + 3 + 1)

  - title: Candle End counts Wax, and its pane draws for a lighting
    given: {hand: [candle_end, spark], panes: [candle_end], draw: [guard], statuses: {wax: 2}}
    commands: [{do: play, card: candle_end}, {do: light, card: spark}]
    expect:
      enemies: [{hp: 86}] # (6 + 2 × 2) + 2 + 2
      hand: [guard]

  - title: Altar Candle burns down, and keeps what is left when it is put out
    given: {hand: [altar_candle, spark]}
    commands:
      - {do: light, card: altar_candle}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: play, card: altar_candle}
    expect:
      enemies: [{hp: 63}] # 3 × 4 + (20 + 2 × (3 − 1) + 1)
      statuses: {wax: 1}

  - title: Chandlery's Wax comes from both faces, and pays for a lighting
    given: {hand: [chandlery, spark], panes: [chandlery]}
    commands: [{do: play, card: chandlery}, {do: end_turn}, {do: light, card: spark}]
    expect:
      statuses: {wax: 4} # 3 + 1
      enemies: [{hp: 96}] # 3 + 1
      shield: 4 # 3 + 1

  - title: Candle Mould casts a free copy of the lit card, and its pane tempers the hand
    given: {hand: [candle_mould, spark], panes: [candle_mould]}
    commands: [{do: light, card: spark}, {do: play, card: candle_mould+}, {do: play, card: spark}]
    expect:
      shield: 10 # 2 + 8
      enemies: [{hp: 95}] # 4 + 1
      energy: 1 # 3 − 1 − 1

  - title: Tenebrae counts Wax when played, and lightings when set
    given: {hand: [tenebrae, spark], panes: [tenebrae], statuses: {wax: 2}}
    commands: [{do: light, card: spark}, {do: play, card: tenebrae}, {do: end_turn}]
    expect:
      enemies: [{hp: 84}] # 2 + (6 + 2 × 2 + 1) + (2 + 1)

  - title: Both Ends refunds a lighting, and then itself
    given: {hand: [both_ends, spark], panes: [both_ends]}
    commands: [{do: light, card: spark}, {do: play, card: both_ends}]
    expect:
      energy: 3 # 3 − 1 + 1 − 1 + 1
      enemies: [{hp: 86}] # 2 + 2 × (5 + 1)

  - title: Candle Clock strikes a turn late, and its pane at the second lighting
    given: {hand: [candle_clock, spark, spark], panes: [candle_clock], statuses: {wax: 1}}
    commands: [{do: play, card: candle_clock}, {do: light, card: spark}, {do: end_turn}, {do: light, card: spark}]
    expect:
      enemies: [{hp: 77}] # 1 + (5 + 2) + 1 + 14

  - title: Lost Wax melts a card into Wax, and its pane gives Blaze for a lit attack
    given: {hand: [lost_wax, spark, guard], panes: [lost_wax]}
    commands: [{do: play, card: lost_wax}, {do: choose, card: guard}, {do: light, card: spark}]
    expect:
      statuses: {wax: 2, blaze: 1}
      shattered: [guard]
      shield: 5 # 3 + 2

  - title: Paschal Candle makes Wax of a lighting on both faces
    given: {hand: [paschal_candle, spark], panes: [paschal_candle]}
    commands: [{do: light, card: spark}, {do: play, card: paschal_candle}]
    expect:
      statuses: {wax: 4} # 1 + (2 + 1)

  - title: All Souls makes its twin free, which counts the lighting
    given: {hand: [all_souls, spark], panes: [all_souls], enemies: [{}, {}]}
    commands: [{do: light, card: spark}, {do: play, card: all_souls}]
    expect:
      energy: 2 # 3 − 1
      enemies: [{hp: 82}, {hp: 82}] # 12 + 5 + 1, and 12 + 5 + 1

  - title: Wax Effigy plays a copy of the attack that is lit
    given: {hand: [wax_effigy, spark], panes: [wax_effigy], statuses: {wax: 2}}
    commands: [{do: light, card: spark}, {do: play, card: wax_effigy}]
    expect:
      enemies: [{hp: 93}] # 2 + (4 + 1)
      shield: 14 # 2 + 2 + (6 + 2 × 2)
      lit: [spark]
      shattered: [spark]

  - title: Worker Bee adds to the Swarm when played, and each turn when set
    given: {hand: [worker_bee, spark], panes: [worker_bee], statuses: {brood: 1}}
    commands: [{do: play, card: worker_bee}, {do: play, card: spark}, {do: end_turn}]
    expect:
      enemies: [{hp: 86}] # 6 + 4 + (1 + 3)
      statuses: {brood: 1, swarm: 6} # 1 + 3 + 1 + 1

  - title: Guard Bees shields by the Swarm, and its pane answers a blow
    given: {hand: [guard_bees, spark], panes: [guard_bees], statuses: {swarm: 6}, enemies: [{attack: 30}]}
    commands: [{do: play, card: guard_bees}, {do: end_turn}]
    expect:
      hp: 30 # 30 against 7 + 6 / 2 shield
      statuses: {swarm: 8} # 6 + 2

  - title: Sting costs a bee, and its pane sharpens the rest
    given: {hand: [sting, spark], panes: [sting], statuses: {swarm: 3}}
    commands: [{do: play, card: sting}, {do: end_turn}]
    expect:
      enemies: [{hp: 77}] # 5 + 9 + (2 + 7)
      statuses: {swarm: 2} # 3 − 1

  - title: Waggle Dance draws, and its pane hears the second card
    given: {hand: [waggle_dance, spark], panes: [waggle_dance], draw: [guard, guard]}
    commands: [{do: play, card: waggle_dance}, {do: play, card: spark}]
    expect:
      statuses: {swarm: 4} # 2 + 2
      hand: [guard, guard]

  - title: Clover draws bees when played, when lit and at a reshuffle
    given: {hand: [clover, clover, spark], panes: [skep]}
    commands: [{do: play, card: clover}, {do: light, card: clover}, {do: end_turn}]
    expect:
      enemies: [{hp: 93}] # 3 + 3 + 1
      statuses: {swarm: 10} # 3 + 3 + 1 + 3

  - title: Beeline counts the Swarm on both faces
    given: {hand: [beeline, spark], panes: [beeline], statuses: {swarm: 7}}
    commands: [{do: play, card: beeline}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 73}] # (8 + 7 + 1 + 7 / 2) + (4 + 1 + 7 / 2)

  - title: Winter Cluster shields by the Swarm on both faces
    given: {hand: [winter_cluster, spark], panes: [winter_cluster], statuses: {swarm: 8}, enemies: [{attack: 30}]}
    commands: [{do: play, card: winter_cluster}, {do: end_turn}]
    expect:
      hp: 39 # 30 against (8 + 8) + (1 + 8 / 4) shield

  - title: Brood Frame hatches each turn, and its pane answers the Skep beside it
    given: {hand: [brood_frame, spark], panes: [skep, brood_frame]}
    commands: [{do: play, card: brood_frame}, {do: light, card: spark}, {do: end_turn}]
    expect:
      statuses: {swarm: 6, brood: 1} # 2 + 1 + 2 + 1

  - title: Tanging reaches every enemy with half the Swarm
    given: {hand: [tanging, spark], panes: [tanging], statuses: {swarm: 5}, enemies: [{}, {}]}
    commands: [{do: play, card: tanging}]
    expect:
      enemies: [{hp: 90}, {hp: 90}] # 8 + 5 / 2, and 8 + 5 / 2

  - title: Tanging's pane follows the Swarm's hit
    given: {hand: [tanging, spark], panes: [tanging], statuses: {swarm: 5}, enemies: [{attack: 30}]}
    commands: [{do: end_turn}]
    expect:
      hp: 22 # 30 against 2 shield
      enemies: [{hp: 92}] # 5 + 3

  - title: Telling the Bees brings them out for a death
    given: {hand: [telling_the_bees, spark], panes: [telling_the_bees], enemies: [{hp: 5}, {}], statuses: {swarm: 2}}
    commands: [{do: play, card: telling_the_bees}]
    expect:
      statuses: {swarm: 17} # 2 + 5 + 6 + 4

  - title: Idle Drone trades Swarm for energy, and its pane draws while enough are left
    given: {hand: [idle_drone, spark], panes: [idle_drone], statuses: {swarm: 6}, draw: [guard, guard, guard, guard, guard, guard, guard]}
    commands: [{do: play, card: idle_drone}, {do: end_turn}]
    expect:
      statuses: {swarm: 5} # 6 − 1
      hand: [guard, guard, guard, guard, guard, guard]

  - title: Queen Bee's pane adds to its own Swarm, the Skep's, and what her Brood hatches
    given: {hand: [queen_bee, skep], panes: [queen_bee]}
    commands: [{do: play, card: queen_bee}, {do: play, card: skep}, {do: end_turn}]
    expect:
      statuses: {brood: 2, swarm: 14} # (1 + 3) + (2 + 3) + (2 + 3)

  - title: Prime Swarm doubles the Swarm, and its pane grows it by a share
    given: {hand: [prime_swarm, spark], panes: [prime_swarm], statuses: {swarm: 4}}
    commands: [{do: play, card: prime_swarm}, {do: end_turn}]
    expect:
      enemies: [{hp: 88}] # 1 + 4 + 2 + (1 + 4)
      statuses: {swarm: 15} # 2 × (1 + 4) + 2 + 1 + (2 × (1 + 4) + 2) / 5

  - title: Beard of Bees dims an attacker, and stings back with a third of the Swarm
    given: {hand: [bee_beard, spark], panes: [bee_beard], enemies: [{attack: 20}], statuses: {swarm: 2}}
    commands: [{do: play, card: bee_beard}, {do: end_turn}]
    expect:
      hp: 35 # 50 − 20 × 0.75
      enemies: [{hp: 92}] # (2 + 3) + (2 + (2 + 3) / 3)

  - title: Hornet eats some of the Swarm, and its pane drives the rest
    given: {hand: [hornet, spark], panes: [hornet], statuses: {swarm: 7}}
    commands: [{do: play, card: hornet}, {do: end_turn}]
    expect:
      enemies: [{hp: 56}] # (15 + 7 × 3) + (7 − 2) × 1.75

  - title: Grub grows when played, and its pane hits by that Growth
    given: {hand: [grub, spark], panes: [skep]}
    commands: [{do: play, card: grub}, {do: end_turn}, {do: light, card: grub}, {do: end_turn}]
    expect:
      enemies: [{hp: 83}] # 7 + 1 + (3 + 2 × (2 + 1))

  - title: Capped Cell grows when played, and its pane shields by that Growth
    given: {hand: [capped_cell, spark], statuses: {wax: 2}}
    commands: [{do: play, card: capped_cell}, {do: end_turn}, {do: light, card: capped_cell}, {do: end_turn}]
    expect:
      enemies: [{hp: 98}]
      shield: 3 # 2 + (2 + 1) / 2

  - title: Nurse Bee feeds a Spark
    given: {hand: [nurse_bee, spark]}
    commands: [{do: play, card: nurse_bee}, {do: choose, card: spark}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 92}] # 4 + 2 × 2
      shield: 6

  - title: Nurse Bee's pane feeds a card each turn
    given: {hand: [spark], panes: [nurse_bee]}
    commands: [{do: end_turn}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 88}] # 4 + 2 × (2 + 2)

  - title: Hive Tool gains Comb by a kill
    given: {hand: [hive_tool, spark], enemies: [{hp: 5}, {}]}
    commands: [{do: play, card: hive_tool}]
    expect:
      counters: [{counter: comb, card: hive_tool, amount: 2}]

  - title: Hive Tool's Comb helps its own blow, and then its pane
    given: {hand: [hive_tool, spark], counters: [{counter: comb, card: hive_tool, amount: 6}]}
    commands: [{do: play, card: hive_tool}, {do: end_turn}, {do: light, card: hive_tool}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 78}] # (8 + 6) + (4 + 2 + 6 / 3)

  - title: Foundation lays a cell of Comb, beside its twin's opening shield
    given: {hand: [foundation, spark], panes: [foundation]}
    commands: [{do: play, card: foundation}]
    expect:
      shield: 20 # 9 + 11
      shattered: [foundation]

  - title: Foundation's Comb counts when it is lit
    given: {hand: [foundation, spark], statuses: {wax: 2}, counters: [{counter: comb, card: foundation, amount: 3}]}
    commands: [{do: light, card: foundation}]
    expect:
      shield: 9 # 4 + 3 + 2

  - title: Royal Jelly tempers and feeds a Spark, which its pane then rewards
    given: {hand: [royal_jelly, spark], panes: [royal_jelly]}
    commands: [{do: play, card: royal_jelly}, {do: choose, card: spark}, {do: play, card: spark+}]
    expect:
      enemies: [{hp: 89}] # 7 + 2 × 2
      shield: 2

  - title: Pupa grows while it is kept in hand
    given: {hand: [pupa, spark], panes: [spark]}
    commands: [{do: end_turn}, {do: end_turn}, {do: play, card: pupa}]
    expect:
      enemies: [{hp: 67}] # 24 + 2 × (2 + 2) + 1

  - title: Pupa's pane hatches on its second turn
    given: {hand: [pupa, spark], panes: [pupa]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect:
      enemies: [{hp: 91}]

  - title: Growth from Hexagon's pane counts on each of six hits
    given: {hand: [hexagon, spark], panes: [hexagon]}
    commands: [{do: play, card: hexagon}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 64}] # 6 × (3 + 2 × 1) + (4 + 2 × 1)

  - title: Burr Comb grows the hand, and its pane each skill
    given: {hand: [burr_comb, guard, guard], panes: [burr_comb]}
    commands: [{do: play, card: burr_comb}, {do: play, card: guard}, {do: play, card: guard}]
    expect:
      enemies: [{hp: 93}]
      shield: 22 # 2 × (5 + 2 × (2 + 1))

  - title: Propolis grows on the wick, and then shields twice by that Growth
    given: {hand: [propolis, spark]}
    commands: [{do: light, card: propolis}, {do: end_turn}, {do: light, card: spark}, {do: end_turn}, {do: play, card: propolis}]
    expect:
      shield: 14 # 2 × (3 + 2 × 2)

  - title: Drawn Comb grows what it draws, and its pane everything at a reshuffle
    given: {hand: [drawn_comb], panes: [drawn_comb], draw: [spark, guard]}
    commands: [{do: play, card: drawn_comb}, {do: end_turn}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 90}] # 4 + 2 × (2 + 1)

  - title: Queen Cell builds Comb on the card that is lit at the end
    given: {hand: [queen_cell, spark], panes: [queen_cell], enemies: [{hp: 12}]}
    commands: [{do: light, card: spark}, {do: play, card: queen_cell}]
    expect:
      phase: reward
      counters: [{counter: comb, card: spark, amount: 1}]

  - title: Queen Cell's Growth counts from its second play, beside its pane
    given: {hand: [queen_cell, spark], panes: [queen_cell]}
    commands: [{do: play, card: queen_cell}, {do: end_turn}, {do: play, card: queen_cell}]
    expect:
      enemies: [{hp: 56}] # 17 + 8 + (17 + 2)

  - title: May Blossom grows every card, and its pane the hand
    given: {hand: [may_blossom, spark], panes: [may_blossom]}
    commands: [{do: play, card: may_blossom}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 92}] # 4 + 2 × (1 + 1)
      shield: 7 # 3 + 2 × (1 + 1)

  - title: Old Comb's Comb counts on every hit
    given: {hand: [old_comb], panes: [spark], counters: [{counter: comb, card: old_comb, amount: 2}]}
    commands: [{do: play, card: old_comb}]
    expect:
      enemies: [{hp: 67}] # 3 × (8 + 2 + 1)
      counters: [{counter: comb, card: old_comb, amount: 3}] # 2 + 1

  - title: Old Comb's pane builds a cell as the fight ends
    given: {hand: [spark], panes: [old_comb], enemies: [{hp: 2}]}
    commands: [{do: end_turn}]
    expect:
      phase: reward
      counters: [{counter: comb, card: old_comb, amount: 1}]

  - title: Glass Hive builds Comb on a Guard, and its pane makes a grown Spark free
    given: {hand: [glass_hive, spark, guard], panes: [glass_hive], draw: [soot], counters: [{counter: growth, card: spark, amount: 2}]}
    commands: [{do: play, card: spark}, {do: play, card: glass_hive}, {do: choose, card: guard}]
    expect:
      enemies: [{hp: 92}] # 4 + 2 × 2
      energy: 3
      counters: [{counter: comb, card: guard, amount: 1}]

  - title: Honey Dipper counts Honey on both faces, and spends none
    given: {hand: [honey_dipper], panes: [honey_dipper, spark], counters: [{counter: honey, amount: 4}]}
    commands: [{do: play, card: honey_dipper}, {do: end_turn}]
    expect:
      enemies: [{hp: 79}] # (9 + 5 + 1) + (4 + 5 / 2)
      counters: [{counter: honey, amount: 5}] # 4 + 1

  - title: Breaking Honey Pot fills the store, which then shields
    given: {hand: [honey_pot, spark], panes: [honey_pot], counters: [{counter: honey, amount: 4}]}
    commands: [{do: break, card: honey_pot}, {do: play, card: honey_pot}]
    expect:
      shield: 24 # 2 × (7 + 10 / 2)
      counters: [{counter: honey, amount: 10}] # 4 + 6

  - title: Honey Pot's pane stores and heals once the fight is won
    given: {hand: [honey_pot, spark], panes: [honey_pot], counters: [{counter: honey, amount: 4}], hp: 40, enemies: [{hp: 4}]}
    commands: [{do: play, card: spark}]
    expect:
      counters: [{counter: honey, amount: 6}] # 4 + 2
      hp: 41 # 40 + 1

  - title: Forager brings Honey home once a fight on each face
    given: {hand: [forager, spark], panes: [forager]}
    commands: [{do: play, card: forager}, {do: play, card: spark}]
    expect:
      counters: [{counter: honey, amount: 4}] # 2 + 2
      statuses: {swarm: 3}
      shattered: [forager]

  - title: Honey Cake eats one Honey, and its pane counts the rest
    given: {hand: [honey_cake, spark], panes: [honey_cake], counters: [{counter: honey, amount: 4}], enemies: [{attack: 30}]}
    commands: [{do: play, card: honey_cake}, {do: light, card: spark}, {do: end_turn}]
    expect:
      hp: 37 # 30 against 8 + 6 + (2 + 3 / 3) shield
      counters: [{counter: honey, amount: 3}] # 4 − 1

  - title: Honey Knife cuts twice for one Honey, with its pane's bonus on each
    given: {hand: [honey_knife, spark], panes: [honey_knife], counters: [{counter: honey, amount: 4}]}
    commands: [{do: play, card: honey_knife}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 71}] # (9 + 1 + 4 / 2) + (8 + 1 + 4 / 2) + (4 + 1 + 3 / 2)
      counters: [{counter: honey, amount: 3}] # 4 − 1

  - title: Honey Press, broken, squeezes out more before it spends the store
    given: {hand: [honey_press, spark], panes: [honey_press], counters: [{counter: honey, amount: 4}]}
    commands: [{do: break, card: honey_press}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 16}] # (2 + 4 + 2) + (22 + 5 × (4 + 2 + 4)) + 4
      counters: [{counter: honey, amount: 0}]

  - title: Mead spends Honey for energy as a pane, and for cards as a play
    given: {hand: [mead, spark], panes: [mead], counters: [{counter: honey, amount: 4}], draw: [guard, guard]}
    commands: [{do: play, card: mead}, {do: play, card: guard}]
    expect:
      energy: 5 # 3 + 1 + 2 − 1
      counters: [{counter: honey, amount: 3}] # 4 + 1 − 1 − 1
      hand: [spark, guard]

  - title: Honey Trap exposes an enemy to a Spark, and its pane answers the first blow
    given: {hand: [honey_trap, spark], panes: [honey_trap], counters: [{counter: honey, amount: 4}], enemies: [{attack: 4}]}
    commands: [{do: play, card: honey_trap}, {do: play, card: spark}, {do: end_turn}]
    expect:
      enemies: [{hp: 84}] # 4 × 1.5 + (4 + 4 + 2)
      hp: 47 # 50 − 4 × 0.75

  - title: Robber Bees turn Honey and a broken pane into Swarm
    given: {hand: [robber_bees], panes: [robber_bees, spark], counters: [{counter: honey, amount: 4}]}
    commands: [{do: break, card: spark}, {do: play, card: robber_bees}]
    expect:
      counters: [{counter: honey, amount: 7}] # 4 + 3
      statuses: {swarm: 14} # (2 + 4 / 2) + 6 + (1 + (4 + 3) / 2)

  - title: Full Frame needs a good store for its pane, and hits by it when broken
    given: {hand: [full_frame, spark], panes: [full_frame], counters: [{counter: honey, amount: 5}]}
    commands: [{do: end_turn}, {do: light, card: spark}, {do: break, card: full_frame}]
    expect:
      enemies: [{hp: 37}] # 11 + (20 + 1) + (5 × 6 + 1)
      counters: [{counter: honey, amount: 5}]

  - title: Poultice spends Honey to heal, and its pane heals after the fight
    given: {hand: [poultice, spark], panes: [poultice], counters: [{counter: honey, amount: 5}], hp: 30, enemies: [{hp: 4}]}
    commands: [{do: play, card: poultice}, {do: play, card: spark}]
    expect:
      hp: 37 # 30 + 4 + (2 + 3 / 3)
      counters: [{counter: honey, amount: 3}] # 5 − 2

  - title: Harvest Home's pane repeats a broken Spark, and its play spends the store
    given: {hand: [harvest_home], panes: [harvest_home, spark], counters: [{counter: honey, amount: 4}]}
    commands: [{do: break, card: spark}, {do: play, card: harvest_home}]
    expect:
      enemies: [{hp: 36}] # 4 × (1 + 2) + (28 + 4 × (4 + 2))
      shield: 6 # 4 + 2
      counters: [{counter: honey, amount: 0}]

  - title: Milk and Honey turns Honey into Blaze, and its pane multiplies that
    given: {hand: [milk_and_honey, spark], panes: [milk_and_honey], counters: [{counter: honey, amount: 4}]}
    commands: [{do: play, card: milk_and_honey}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 86}] # (4 + 3 + (4 + 2) / 2) × (1.1 + 0.05 × (4 + 2))

  - title: Bruin pays in Honey when played, and eats it when set
    given: {hand: [bruin, spark], panes: [bruin]}
    commands: [{do: play, card: bruin}, {do: play, card: spark}, {do: end_turn}]
    expect:
      enemies: [{hp: 43}] # 28 + 4 + 25
      counters: [{counter: honey, amount: 5}] # 2 + 4 − 1

  - title: Samson's Lion stores the Honey that its pane needs to cheat death
    given: {hand: [samsons_lion, spark], panes: [samsons_lion], counters: [{counter: honey, amount: 4}], hp: 5, enemies: [{attack: 30}]}
    commands: [{do: play, card: samsons_lion}, {do: light, card: spark}, {do: end_turn}]
    expect:
      hp: 21 # 3 × (4 + 3)
      counters: [{counter: honey, amount: 0}]
