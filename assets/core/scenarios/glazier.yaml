scenarios:
  - title: Lead Line and its pane both wait for Guard's shield
    given: {hand: [lead_line, guard, lead_line], panes: [lead_line]}
    commands: [{do: play, card: lead_line}, {do: play, card: guard}, {do: play, card: lead_line}]
    expect: {shield: 5, enemies: [{hp: 92}]} # 1, then 1 + 5 + 1

  - title: Glass Cutter is the first skill that its pane hears, and Guard is not
    given: {hand: [glass_cutter+, guard], panes: [glass_cutter]}
    commands: [{do: play, card: glass_cutter+}, {do: play, card: guard}]
    expect: {hand: [shard, shard, shard]} # 2 + 1

  - title: Edge and Spark's pane raise a played Shard, and Spark's does not raise a set one
    given: {hand: [shard], panes: [shard, spark], statuses: {edge: 2}}
    commands: [{do: play, card: shard}]
    expect: {shattered: [shard], enemies: [{hp: 91}]} # 3, then 3 + 1 + 2

  - title: Buttress keeps all the shield for one turn, and its pane half after that
    given: {hand: [buttress, guard], panes: [buttress]}
    commands: [{do: play, card: buttress}, {do: play, card: guard}, {do: end_turn}, {do: end_turn}]
    expect: {shield: 5, statuses: {}} # (5 + 5) × 0.5

  - title: Two Buttress panes multiply
    given: {hand: [guard], panes: [buttress, buttress+], shield: 11}
    commands: [{do: play, card: guard}, {do: end_turn}]
    expect: {shield: 14} # 16 × 0.5 × 0.25 expires

  - title: Lighting Buttress gives shield, and keeps half of it
    given: {hand: [buttress]}
    commands: [{do: light, card: buttress}, {do: end_turn}]
    expect: {shield: 3} # 6, less half of it

  - title: Mallet's pane answers only the first attack, and Glaze helps neither face
    given: {hand: [mallet, spark], panes: [mallet], statuses: {glaze: 2}}
    commands: [{do: play, card: mallet}, {do: play, card: spark}]
    expect: {shield: 6, enemies: [{hp: 89}]} # 4 + 2 shield; 7 + 4 damage

  - title: Mallet's Ply raises its next blow, and then its pane's shield
    given: {hand: [mallet, spark]}
    commands:
      - {do: play, card: mallet}
      - {do: end_turn}
      - {do: play, card: mallet}
      - {do: end_turn}
      - {do: light, card: mallet}
      - {do: play, card: spark}
    expect: {shield: 3, enemies: [{hp: 81}]} # 2 + 2 / 2 shield; 7, 7 + 1, then Spark's 4

  - title: Putty's pane thickens Guard's, which costs Putty its bonus
    given: {hand: [putty], panes: [guard, putty]}
    commands: [{do: play, card: putty}]
    expect: {shield: 10} # 4 + 3, then 3

  - title: Putty is lit for nothing, and thickens the last pane that is set
    given: {energy: 0, hand: [putty], panes: [roundel], enemies: [{attack: 10}]}
    commands: [{do: light, card: putty}, {do: end_turn}]
    expect: {hp: 45} # 10 less 2 + 3

  - title: Glaze coats both parts of the first Putty
    given: {hand: [putty+, putty], statuses: {glaze: 1}}
    commands: [{do: play, card: putty+}, {do: play, card: putty}]
    expect: {shield: 14} # (3 + 1) + (5 + 1), then 3 + 1

  - title: Guard brings Keystone to exactly enough shield, and its pane counts a neighbour
    given: {hand: [keystone, guard, keystone], panes: [keystone, kindle], shield: 3}
    commands: [{do: play, card: keystone}, {do: play, card: guard}, {do: play, card: keystone}]
    expect: {enemies: [{hp: 59}]} # 11, then 11 + 9, each with 3 + 2

  - title: Slab Glass's Ply thickens its next play, and then its pane on turn 4
    given: {hand: [slab_glass], enemies: [{attack: 12}]}
    commands:
      - {do: play, card: slab_glass}
      - {do: end_turn}
      - {do: play, card: slab_glass}
      - {do: end_turn}
      - {do: light, card: slab_glass}
      - {do: end_turn}
    expect: {hp: 33, shield: 4} # 12 − 9, 12 − (9 + 1) and 12 get through; 2 + 2 shield

  - title: An echoed Slab Glass counts the Ply that it has just gained
    given: {hand: [slab_glass], statuses: {echo: 1}}
    commands: [{do: play, card: slab_glass}]
    expect: {shield: 19, counters: [{card: slab_glass, counter: ply, amount: 2}]} # 9, then 9 + 1

  - title: Falling Sash's pane weighs the shield that the card left
    given: {hand: [falling_sash], panes: [falling_sash], shield: 10, enemies: [{statuses: {exposed: 1}}]}
    commands: [{do: play, card: falling_sash}, {do: end_turn}]
    expect: {enemies: [{hp: 62}]} # (14 + 10) × 1.5, then (10 − 4) / 3

  - title: Falling Sash hits everyone with less shield than it spends
    given: {hand: [falling_sash+], shield: 2, enemies: [{}, {}]}
    commands: [{do: play, card: falling_sash+}]
    expect: {shield: 0, enemies: [{hp: 80}, {hp: 80}]} # 18 + 2

  - title: A broken Falling Sash brings its own shield
    given: {panes: [falling_sash]}
    commands: [{do: break, card: falling_sash}]
    expect: {shield: 11, enemies: [{hp: 71}]} # 15 − 4 shield; 14 + 15 damage

  - title: Falling Sash's pane waits for Hearthlight
    given: {panes: [falling_sash+], shield: 3, statuses: {hearthlight: 4}}
    commands: [{do: end_turn}]
    expect: {enemies: [{hp: 97}]} # (3 + 4) / 2

  - title: Edge sharpens Chisel's Shards, and not Chisel
    given: {hand: [chisel], panes: [chisel], statuses: {edge: 1}}
    commands: [{do: play, card: chisel}, {do: play, card: shard}]
    expect: {hand: [shard], enemies: [{hp: 88}]} # 1 + 1 − 1 Shards; 8, then 3 + 1

  - title: Chisel's Ply makes more Shards as a pane, and a harder blow when broken
    given: {panes: [chisel+], counters: [{card: chisel+, counter: ply, amount: 4}]}
    commands: [{do: break, card: chisel+}]
    expect:
      hand: [shard, shard, shard, shard]
      counters: [{card: chisel+, counter: ply, amount: 5}]
      enemies: [{hp: 85}] # 11 + 4; (1 + 4 / 2) + 1 Shards

  - title: The best two Offcuts panes count, for a Shard and not for Spark
    given: {hand: [offcuts, spark], panes: [offcuts, offcuts, offcuts+]}
    commands: [{do: play, card: offcuts}, {do: play, card: shard}, {do: play, card: spark}]
    expect: {hand: [shard, shard, shard], enemies: [{hp: 88}]} # 4 − 1 Shards; 3 + 3 + 2, then 4

  - title: A lit Offcuts sharpens a Shard twice
    given: {hand: [offcuts, shard]}
    commands: [{do: light, card: offcuts}, {do: play, card: shard}]
    expect: {enemies: [{hp: 92}]} # 3 + 3 Edge + 2

  - title: Grozing Iron sets off Glass Cutter's pane, which sets off its own
    given: {hand: [grozing_iron, spark, guard], panes: [glass_cutter, grozing_iron], statuses: {salvage: 1}}
    commands: [{do: play, card: grozing_iron}, {do: choose, card: spark}]
    expect: {shield: 6, shattered: [spark], hand: [guard, shard, shard, shard, shard]} # 1 + 5 shield; 2 + 1 + 1 Shards

  - title: Dustpan's pane sweeps up one Shard a turn, and breaking it spends the Gleam
    given: {hand: [shard, shard], panes: [dustpan]}
    commands: [{do: play, card: shard}, {do: play, card: shard}, {do: break, card: dustpan}]
    expect: {shield: 15, counters: [{card: dustpan, counter: gleam, amount: 0}]} # 3, then 10 + 2 × 1

  - title: Jagged Edge counts every card, and its pane only attacks
    given: {hand: [shard, guard, spark, jagged_edge], panes: [jagged_edge], enemies: [{}, {}]}
    commands:
      - {do: play, card: shard}
      - {do: play, card: guard}
      - {do: play, card: spark}
      - {do: play, card: jagged_edge}
    expect: {enemies: [{hp: 63}, {hp: 90}]} # 3 + 4 + (11 + 3 × 3), then 10 each

  - title: Jagged Edge's pane makes Shards for any lighting, which is no card played
    given: {hand: [kindle, jagged_edge], panes: [jagged_edge]}
    commands: [{do: light, card: kindle}, {do: play, card: jagged_edge}]
    expect: {hand: [shard, shard], enemies: [{hp: 89}]} # 11 + 3 × 0

  - title: Hand Mirror's pane gathers Gleam from each attacker, and Exposed raises neither face
    given: {panes: [hand_mirror], enemies: [{attack: 1, statuses: {exposed: 2}}, {attack: 1}]}
    commands: [{do: end_turn}, {do: break, card: hand_mirror, target: 1}]
    expect:
      shield: 8
      counters: [{card: hand_mirror, counter: gleam, amount: 0}]
      enemies: [{hp: 85}, {hp: 97}] # 3 each, then 8 + 2 × 2

  - title: Spiked Sill draws a Guard, and the Sheen of both faces adds up
    given: {hand: [spiked_sill], draw: [guard], panes: [spiked_sill], enemies: [{attack: 7}]}
    commands: [{do: play, card: spiked_sill}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 48, statuses: {sheen: 2}, enemies: [{hp: 98}]} # 7 less 5; 1 + 1 Sheen

  - title: Both faces of Spiked Sill count its Ply
    given: {panes: [spiked_sill], enemies: [{attack: 1}], counters: [{card: spiked_sill, counter: ply, amount: 5}]}
    commands: [{do: end_turn}, {do: break, card: spiked_sill}]
    expect:
      statuses: {sheen: 4}
      counters: [{card: spiked_sill, counter: ply, amount: 5}]
      enemies: [{hp: 98}] # 1 + 5 / 5 back, then 1 + 5 / 3 more Sheen

  - title: The best two Frosted Glass panes count, before Dimmed
    given:
      hand: [frosted_glass, guard]
      panes: [frosted_glass, frosted_glass+, frosted_glass]
      enemies: [{attack: 20}]
    commands: [{do: play, card: frosted_glass}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 48, enemies: [{statuses: {}}]} # (20 − 2 − 1) × 0.75, less 5 + 5; the one Dimmed has faded

  - title: Frosted Glass does not dim an enemy that waits
    given: {hand: [frosted_glass+]}
    commands: [{do: play, card: frosted_glass+}]
    expect: {shield: 8, enemies: [{statuses: {}}]}

  - title: Crazing's pane counts a mirror beside it, and Crazed raises a Shard and Burn, then goes
    given: {hand: [crazing, shard], panes: [guard, crazing, frosted_glass], enemies: [{statuses: {burn: 1}}]}
    commands: [{do: play, card: crazing}, {do: play, card: shard}, {do: end_turn}]
    expect: {enemies: [{hp: 67, statuses: {}}]} # 13, with (2 + 2) + 4 Crazed; 3 + 8, then 1 + 8

  - title: Thrown Stone cracks a pane after it hits, and its own pane answers the crack
    given: {hand: [thrown_stone, spark], panes: [spark, thrown_stone]}
    commands: [{do: play, card: thrown_stone}, {do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 55}]} # 28 + 1, 12, then a bare 4

  - title: A leftmost Thrown Stone is the first to crack, and then answers nothing
    given: {hand: [thrown_stone, thrown_stone], panes: [thrown_stone, guard]}
    commands: [{do: play, card: thrown_stone}, {do: play, card: thrown_stone}]
    expect: {enemies: [{hp: 44}]} # 28 + 28

  - title: A broken Thrown Stone cracks nothing, and its pane does not hear it
    given: {hand: [spark], panes: [spark, thrown_stone], enemies: [{}, {}]}
    commands: [{do: break, card: thrown_stone}, {do: play, card: spark}]
    expect: {enemies: [{hp: 66}, {hp: 100}]} # 28 + 1, then 4 + 1

  - title: A lit Thrown Stone hits when a pane is broken
    given: {hand: [thrown_stone], panes: [guard]}
    commands: [{do: light, card: thrown_stone}, {do: break, card: guard}, {do: end_turn}]
    expect: {enemies: [{hp: 82}]}

  - title: Both faces of Glaze Pot coat Guard, and not Guard's pane
    given: {hand: [glaze_pot, guard], panes: [spark, guard, kindle, glaze_pot]}
    commands: [{do: play, card: glaze_pot}, {do: play, card: guard}]
    expect: {shield: 12} # 4, then 5 + 2 + 1 for three panes to its left

  - title: Second Skin's pane multiplies the doubling, and not the Guard after it
    given: {hand: [second_skin, guard], panes: [second_skin], shield: 4}
    commands: [{do: play, card: second_skin}, {do: play, card: guard}]
    expect: {shield: 18} # 4 + (2 + 4) × 1.5 + 5

  - title: Second Skin is lit for 1, and for nothing when tempered
    given: {energy: 0, hand: [second_skin, second_skin+]}
    commands: [{do: light, card: second_skin, refused: not enough energy}, {do: light, card: second_skin+}]
    expect: {lit: [second_skin+]}

  - title: Guard sets off Battering Ram's pane, then feeds the ram
    given: {hand: [guard, battering_ram+], panes: [battering_ram]}
    commands: [{do: play, card: guard}, {do: play, card: battering_ram+}]
    expect: {shield: 0, enemies: [{hp: 61}]} # 5, then 24 + 2 × 5

  - title: Scaffold counts the hand, and its pane the panes to its left
    given: {hand: [scaffold, spark, guard, shard], panes: [draw2, spark, scaffold, kindle], enemies: [{attack: 15}]}
    commands: [{do: play, card: scaffold}, {do: end_turn}]
    expect: {hp: 44} # 15 less (3 + 3) + (1 + 2)

  - title: Annealing counts its Ply in fours, and gains one
    given: {hand: [annealing, guard], counters: [{card: annealing, counter: ply, amount: 4}]}
    commands: [{do: play, card: annealing}, {do: play, card: guard}]
    expect: {counters: [{card: annealing, counter: ply, amount: 5}], enemies: [{hp: 97}]} # 2 + 4 / 4

  - title: A lit Annealing heals by its Ply when the fight is won
    given: {hp: 30, hand: [annealing, spark], enemies: [{hp: 4}], counters: [{card: annealing, counter: ply, amount: 3}]}
    commands: [{do: light, card: annealing}, {do: play, card: spark}]
    expect: {phase: reward, hp: 33} # 2 + 3 / 3

  - title: Annealing heals no more for a long fight behind a wall
    given: {hp: 30, hand: [guard, spark], panes: [annealing], statuses: {braced: 9}, shield: 40, enemies: [{hp: 4}]}
    commands: [{do: play, card: guard}, {do: end_turn}, {do: play, card: guard}, {do: end_turn}, {do: play, card: spark}]
    expect: {phase: reward, hp: 32}

  - title: Whetstone's Shards craze the enemy for Spark
    given: {hand: [whetstone, shard, spark], panes: [whetstone]}
    commands: [{do: play, card: whetstone}, {do: play, card: shard}, {do: play, card: shard}, {do: play, card: spark}]
    expect: {enemies: [{hp: 77, statuses: {crazed: 2}}]} # 3 + 5, then 3 + 5 + 1, then 4 + 2

  - title: Grindstone and its pane add Shards to a fresh hand
    given: {hand: [grindstone], draw: [spark, spark, spark, spark, spark], panes: [guard, grindstone]}
    commands: [{do: play, card: grindstone}, {do: end_turn}]
    expect: {discard: [shard, shard, shard, shard], hand: [spark, spark, spark, spark, spark, shard, shard, shard]} # 2 + 2, then 1 + 2

  - title: Grindstone's pane is idle unless it is rightmost
    given: {hand: [grindstone+], panes: [grindstone, guard]}
    commands: [{do: play, card: grindstone+}]
    expect: {hand: [shard, shard], statuses: {grinding: 1}} # 2 + 0

  - title: Cullet Bin salvages every Shard, and its pane draws for the first
    given: {hand: [cullet_bin, shard, shard], draw: [spark, guard], panes: [cullet_bin]}
    commands: [{do: play, card: cullet_bin}, {do: play, card: shard}, {do: play, card: shard}]
    expect: {shield: 4, hand: [spark], draw: [guard]} # 2 + 2

  - title: Lighting Cullet Bin makes Shards for its pane to draw by
    given: {hand: [cullet_bin], draw: [spark, guard]}
    commands: [{do: light, card: cullet_bin}, {do: play, card: shard}]
    expect: {hand: [shard, spark]}

  - title: Hailstorm and its pane both count shattered Shards
    given: {hand: [shard, shard, hailstorm], panes: [hailstorm]}
    commands: [{do: play, card: shard}, {do: play, card: shard}, {do: play, card: hailstorm}, {do: end_turn}]
    expect: {enemies: [{hp: 78}]} # 3 + 3 + (8 + 2) + (4 + 2)

  - title: Broken Mould and its pane each work once a turn
    given: {hand: [broken_mould, broken_mould, spark, guard], panes: [broken_mould]}
    commands:
      - {do: play, card: broken_mould}
      - {do: choose, card: spark}
      - {do: play, card: broken_mould, refused: already used}
    expect: {energy: 4, shield: 1, hand: [broken_mould, guard, shard], shattered: [spark]} # 3 + 1 energy

  - title: Broken Mould draws four when it is broken
    given: {hand: [soot], draw: [lens, lens, lens, lens, lens], panes: [broken_mould]}
    commands: [{do: break, card: broken_mould}, {do: choose, card: soot}]
    expect: {energy: 4, hand: [lens, lens, lens, lens], shattered: [soot]}

  - title: Silvering's pane raises its neighbour, and not Sheen
    given: {hand: [silvering], panes: [shard, silvering], enemies: [{attack: 5}]}
    commands: [{do: play, card: silvering}, {do: end_turn}]
    expect: {hp: 45, statuses: {sheen: 5}, enemies: [{hp: 88}]} # 3 + 4, then 5

  - title: Lighting Silvering gives Sheen, and raises the last pane that is set
    given: {hand: [silvering], panes: [flare], enemies: [{attack: 5}]}
    commands: [{do: light, card: silvering}, {do: end_turn}]
    expect: {statuses: {sheen: 5}, enemies: [{hp: 85}]} # 3, 5 back, then 3 + 4

  - title: Pier Glass and its pane return what Guard blocked too
    given: {hand: [pier_glass, guard], panes: [pier_glass], enemies: [{attack: 20}]}
    commands: [{do: play, card: pier_glass}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 46, statuses: {}, enemies: [{hp: 76}]} # 11 + 5 blocked; 16 + 16 / 2 back

  - title: Pier Glass is lit for 1
    given: {energy: 1, shield: 10, hand: [pier_glass], enemies: [{attack: 12}]}
    commands: [{do: light, card: pier_glass}, {do: end_turn}]
    expect: {enemies: [{hp: 95}]} # 10 / 2

  - title: Mirror Maze sets off the pane to its own pane's left
    given: {hand: [mirror_maze], panes: [glass_cutter, mirror_maze], enemies: [{attack: 7}, {attack: 7}]}
    commands: [{do: play, card: mirror_maze}, {do: end_turn}]
    expect: {hp: 47, statuses: {sheen: 2}, enemies: [{hp: 98}, {hp: 98}]} # 14 less 5 + 3 × 2; 1 + 1 Sheen

  - title: Mirror Maze's pane answers its neighbour once a turn
    given: {hand: [shard, shard], panes: [sparkler, mirror_maze+]}
    commands: [{do: play, card: shard}, {do: play, card: shard}]
    expect: {statuses: {sheen: 2}, enemies: [{hp: 92}]} # twice 3 + 1; 2 Sheen, once

  - title: Golden Seam's pane keeps Thrown Stone from cracking anything
    given: {hand: [thrown_stone, golden_seam, spark], panes: [spark, golden_seam], enemies: [{attack: 12}]}
    commands: [{do: play, card: thrown_stone}, {do: play, card: golden_seam}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 48, enemies: [{hp: 66}]} # 12 less 9 + 1; (28 + 1) + (4 + 1)

  - title: Golden Seam's pane gives more while a card is lit
    given: {hand: [spark], panes: [golden_seam], enemies: [{attack: 10}]}
    commands: [{do: light, card: spark}, {do: end_turn}]
    expect: {hp: 44} # 10 less 1 + 3

  - title: Golden Seam counts a crack, then mends it
    given: {hand: [thrown_stone, golden_seam+, spark], panes: [spark]}
    commands: [{do: play, card: thrown_stone}, {do: play, card: golden_seam+}, {do: play, card: spark}]
    expect: {shield: 17, enemies: [{hp: 66}]} # 12 + 5; (28 + 1) + (4 + 1)

  - title: East Window keeps even the shield that its pane would let go
    given: {hand: [east_window, guard], panes: [east_window]}
    commands: [{do: play, card: east_window}, {do: play, card: guard}, {do: end_turn}, {do: end_turn}]
    expect: {shield: 8} # 3 + 5

  - title: East Window's pane limits what expires each turn
    given: {hand: [guard], panes: [east_window], shield: 10}
    commands: [{do: play, card: guard}, {do: end_turn}, {do: end_turn}]
    expect: {shield: 7} # 15 − 4 − 4

  - title: East Window is lit for 1
    given: {energy: 1, shield: 10, hand: [east_window]}
    commands: [{do: light, card: east_window}, {do: end_turn}]
    expect: {shield: 6} # 10 − 4

  - title: Portcullis and its pane both count the shield that it has just given
    given: {hand: [guard, portcullis], panes: [portcullis], enemies: [{}, {}]}
    commands: [{do: play, card: guard}, {do: play, card: portcullis}]
    expect: {shield: 13, enemies: [{hp: 84}, {hp: 84}]} # 5 + 8, plus 13 / 4

  - title: Portcullis is lit for 1
    given: {shield: 8, hand: [portcullis, spark]}
    commands: [{do: light, card: portcullis}, {do: play, card: spark}]
    expect: {energy: 1, enemies: [{hp: 94}]} # 4 + 8 / 4

  - title: A Shard in Kaleidoscope hits twice with Edge, and shatters once
    given: {hand: [kaleidoscope], panes: [kaleidoscope+], statuses: {salvage: 1}}
    commands: [{do: play, card: kaleidoscope}, {do: play, card: shard}]
    expect: {shield: 3, hand: [shard, shard], enemies: [{hp: 88}]} # 2 + 1 shield; 1 + 2 − 1 Shards; two of 3 + 3

  - title: A tempered Kaleidoscope is lit for nothing
    given: {hand: [kaleidoscope+, shard]}
    commands: [{do: light, card: kaleidoscope+}, {do: play, card: shard}]
    expect: {energy: 3, hand: [], enemies: [{hp: 94}]} # twice 3

  - title: Mosaic makes Shards and draws for each that is played, and its pane pays for the first
    given: {hand: [mosaic], draw: [spark, guard, spark], panes: [mosaic+]}
    commands: [{do: play, card: mosaic}, {do: play, card: shard}, {do: play, card: shard}]
    expect: {energy: 3, shield: 4, hand: [shard, spark, guard]} # 3 − 1 + 1 energy

  - title: A Shard from lighting Mosaic pays the energy back
    given: {hand: [mosaic]}
    commands: [{do: light, card: mosaic}, {do: play, card: shard}]
    expect: {energy: 3, hand: [shard, shard]} # 3 − 1 + 1

  - title: Wrecking Bar's kill gives Shards in time for it to shatter them
    given:
      hand: [wrecking_bar, spark, guard]
      panes: [wrecking_bar]
      statuses: {salvage: 1}
      enemies: [{hp: 20}, {}]
    commands: [{do: play, card: wrecking_bar}]
    expect: # 13 × 2 kills; 2 cards, 3 Shards and the bar shatter
      energy: 3
      shield: 6
      hand: []
      enemies: [{hp: 0}, {hp: 100}]

  - title: Restoration heals, mends Spark's pane and takes back a Shard
    given: {hp: 20, hand: [shard, shard+, thrown_stone, restoration], panes: [spark, restoration]}
    commands:
      - {do: play, card: shard}
      - {do: play, card: shard+}
      - {do: play, card: thrown_stone}
      - {do: play, card: restoration}
      - {do: choose, card: shard}
      - {do: play, card: shard}
    expect: {hp: 25, enemies: [{hp: 57}]} # (3 + 1) + (5 + 1) + (28 + 1) + (3 + 1)

  - title: Lighting Restoration gives shield
    given: {hand: [restoration], enemies: [{attack: 15}]}
    commands: [{do: light, card: restoration}, {do: end_turn}]
    expect: {hp: 47} # 15 − 12

  - title: Restoration's pane survives a blow that Guard cannot stop
    given: {hand: [guard], panes: [restoration], enemies: [{attack: 60}]}
    commands: [{do: play, card: guard}, {do: end_turn}]
    expect: {phase: combat, hp: 16, max_hp: 65} # 1 + 15, and 50 + 15

  - title: Diamond Point's Ply raises its next blow, and then its pane's floor
    given: {hand: [diamond_point, shard]}
    commands:
      - {do: play, card: diamond_point}
      - {do: end_turn}
      - {do: play, card: diamond_point}
      - {do: end_turn}
      - {do: light, card: diamond_point}
      - {do: play, card: shard}
    expect: {enemies: [{hp: 62}]} # 14, 14 + 3, then 3 lifted to 5 + 2

  - title: Diamond Point's pane lifts a Shard after Exposed
    given: {hand: [diamond_point, shard], panes: [diamond_point]}
    commands: [{do: play, card: diamond_point}, {do: play, card: shard}]
    expect: {enemies: [{hp: 81, statuses: {exposed: 1}}]} # 14, then 3 × 1.5 lifted to 5

  - title: Endless Hall turns shield into Sheen, and its pane mirrors the one to its left
    given: {hand: [guard, endless_hall], panes: [flare, endless_hall], enemies: [{attack: 19}]}
    commands: [{do: play, card: guard}, {do: play, card: endless_hall}, {do: end_turn}]
    expect: {hp: 48, enemies: [{hp: 84}]} # 19 less 5 + 12; twice 3 on each turn, and 17 / 4 back

  - title: A lit Endless Hall mirrors the last pane that is set
    given: {hand: [endless_hall, spark], panes: [guard, came_hammer]}
    commands: [{do: light, card: endless_hall}, {do: play, card: spark}]
    expect: {energy: 1, enemies: [{hp: 90}]} # 4 + 3 + 3

  - title: Iconoclast cracks the pane of a Spark that it draws, and shatters
    given: {hand: [iconoclast], draw: [spark, guard, guard, kindle], panes: [guard, spark, iconoclast]}
    commands: [{do: play, card: iconoclast}, {do: play, card: spark}]
    expect:
      energy: 6 # 3 + 1 + 3 − 1
      shield: 4 # Guard's pane gave it before it cracked
      hand: [guard, guard]
      shattered: [iconoclast]
      enemies: [{hp: 96}] # a bare 4

  - title: Iconoclast's last crack takes its own pane, and next turn's energy
    given: {hand: [iconoclast], panes: [guard, iconoclast]}
    commands: [{do: play, card: iconoclast}, {do: end_turn}]
    expect: {energy: 3} # 1 + 1 panes cracked

  - title: A broken Iconoclast cracks nothing more
    given: {draw: [spark, guard, guard], panes: [guard, spark, iconoclast]}
    commands: [{do: break, card: iconoclast}, {do: play, card: spark}]
    expect: {energy: 6, enemies: [{hp: 95}]} # 3 + 1 + 3 − 1 energy; 4 + 1

  - title: Adamant's pane softens only the hit that meets its shield, and Sheen answers both
    given: {hand: [adamant, guard], panes: [adamant], enemies: [{attack: 40}, {attack: 10}]}
    commands: [{do: play, card: adamant}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 28, shattered: [adamant], enemies: [{hp: 97}, {hp: 97}]} # 40 × 0.85 less 17 + 5, then 10

  - title: Adamant is lit for 1
    given: {energy: 1, shield: 8, hand: [adamant], enemies: [{attack: 20}]}
    commands: [{do: light, card: adamant}, {do: end_turn}]
    expect: {hp: 41} # 20 × 0.85, less 8

  - title: Second Skin and Slab Glass are lit into a shield that lasts
    given: {hand: [second_skin, slab_glass], statuses: {braced: 1}}
    commands: [{do: light, card: second_skin}, {do: end_turn}, {do: light, card: slab_glass}]
    expect: {shield: 9, statuses: {braced: 2}}

  - title: Lighting Frosted Glass dims a blow that its pane has softened
    given: {hand: [frosted_glass], enemies: [{attack: 9}]}
    commands: [{do: light, card: frosted_glass}, {do: end_turn}]
    expect: {hp: 44} # (9 − 1) × 0.75

  - title: Score and Snap cracks the pane before its own, which adds Shards too
    given: {hand: [score_and_snap], panes: [guard, score_and_snap]}
    commands: [{do: play, card: score_and_snap}]
    expect: {hand: [shard, shard, shard, shard, shard]} # 2, then 3

  - title: Boarding Up and its pane both count the pane that it cracks
    given: {hand: [boarding_up], panes: [spark, boarding_up], enemies: [{attack: 20}]}
    commands: [{do: play, card: boarding_up}, {do: end_turn}]
    expect: {hp: 47} # 20 less (11 + 2) + (2 + 2)

  - title: Soldering Iron counts Thrown Stone's crack, then mends it
    given: {hand: [thrown_stone, soldering_iron, spark], panes: [spark]}
    commands: [{do: play, card: thrown_stone}, {do: play, card: soldering_iron}, {do: play, card: spark}]
    expect: {shield: 8, enemies: [{hp: 55}]} # 28 + 1, a bare 11, then 4 + 1

  - title: Soldering Iron's pane counts a crack once, since it mends it
    given: {hand: [seven_years], panes: [spark, soldering_iron]}
    commands: [{do: play, card: seven_years}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 78}]} # 9 + 4, then 9

  - title: Hairline and its pane both count Boarding Up's crack
    given: {hand: [boarding_up, hairline], panes: [guard, hairline]}
    commands: [{do: play, card: boarding_up}, {do: play, card: hairline}]
    expect: {enemies: [{hp: 83}]} # (8 + 4) + (3 + 2)

  - title: Stress Lines draws for its crack, and its pane gives energy and a card
    given: {hand: [stress_lines], draw: [spark, spark, guard], panes: [guard, stress_lines]}
    commands: [{do: play, card: stress_lines}]
    expect: {energy: 4, draw: [guard], enemies: [{hp: 91}]}

  - title: Stress Lines draws nothing if Golden Seam stops the crack
    given: {hand: [stress_lines], draw: [spark], panes: [golden_seam]}
    commands: [{do: play, card: stress_lines}]
    expect: {hand: [], enemies: [{hp: 91}]}

  - title: Witch Ball's pane adds Sheen for only the first attacker
    given: {hand: [witch_ball], panes: [witch_ball], enemies: [{attack: 1}, {attack: 1}]}
    commands: [{do: play, card: witch_ball}, {do: end_turn}]
    expect: {statuses: {sheen: 4}} # 2 + 2

  - title: Both faces of Tinfoil count Sheen
    given: {hand: [tinfoil], panes: [tinfoil], statuses: {sheen: 3}, enemies: [{attack: 10}]}
    commands: [{do: play, card: tinfoil}, {do: end_turn}]
    expect: {hp: 49, enemies: [{hp: 96}]} # 10 less (5 + 4 / 2) + (1 + 4 / 4)

  - title: Dazzle adds Sheen, and its pane exposes an attacker to next turn's Spark
    given: {hand: [dazzle, spark], panes: [dazzle], statuses: {sheen: 2}, enemies: [{attack: 8}]}
    commands: [{do: play, card: dazzle}, {do: end_turn}, {do: play, card: spark}]
    expect: {hp: 44, enemies: [{hp: 84}]} # 8 × 0.75; 5 + 2, 1 + 2 back, then 4 × 1.5

  - title: Seven Years' crack feeds its Sheen and its pane
    given: {hand: [seven_years], panes: [spark, seven_years], enemies: [{attack: 10}]}
    commands: [{do: play, card: seven_years}, {do: end_turn}]
    expect: {hp: 47, statuses: {sheen: 3}, enemies: [{hp: 91}]} # (3 + 3) + (1 + 2) back

  - title: Thermal Shock and its pane hit everyone for a cracked Guard
    given: {hand: [thermal_shock], panes: [guard, thermal_shock], enemies: [{}, {}]}
    commands: [{do: play, card: thermal_shock}, {do: end_turn}]
    expect: {enemies: [{hp: 69}, {hp: 69}]} # (17 + 5) + (6 + 3)

  - title: Saddle Bar's pane braces for a crack, and the card is free if it mends one
    given: {hand: [thrown_stone, saddle_bar, saddle_bar], panes: [spark, saddle_bar]}
    commands: [{do: play, card: thrown_stone}, {do: play, card: saddle_bar}, {do: play, card: saddle_bar}]
    expect: {energy: 1, shield: 23, statuses: {braced: 1}} # 7 + 8 + 8; 3 − 3 + 1 energy

  - title: Running Crack comes back, and hits harder for each pane
    given: {hand: [running_crack], panes: [guard, draw2]}
    commands: [{do: play, card: running_crack}, {do: play, card: running_crack}, {do: play, card: running_crack}]
    expect: {hand: [running_crack], enemies: [{hp: 41}]} # 13 + 4, then twice 13 + 2 × 4

  - title: Running Crack's pane sets off Thrown Stone's on every turn, since it mends what it cracks
    given: {panes: [guard, thrown_stone, running_crack]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 48}]} # twice 14 + 12

  - title: Two-Way Mirror's Crazed and its pane both raise Sheen
    given: {hand: [two_way_mirror], panes: [two_way_mirror], statuses: {sheen: 4}, enemies: [{attack: 10}]}
    commands: [{do: play, card: two_way_mirror}, {do: end_turn}]
    expect: {hp: 46, enemies: [{hp: 90}]} # (4 + 1 + 2) × 1.5

  - title: Quicksilver adds Sheen to each hit, and to its pane
    given: {hand: [quicksilver], panes: [quicksilver], statuses: {sheen: 3}}
    commands: [{do: play, card: quicksilver}, {do: end_turn}]
    expect: {enemies: [{hp: 74}]} # twice 7 + 3, then 3 + 3

  - title: Bottle Wall counts Guard's shield, and its pane shields for each Shard
    given: {shield: 1, hand: [guard, bottle_wall], panes: [bottle_wall]}
    commands: [{do: play, card: guard}, {do: play, card: bottle_wall}, {do: play, card: shard}, {do: play, card: shard}]
    expect: {shield: 16, hand: []} # 1 + 5 + 6 makes two Shards, and each gives 2

  - title: Rupert's Drop counts Boarding Up's crack with its own
    given: {hand: [boarding_up, ruperts_drop], panes: [spark, guard, draw2]}
    commands: [{do: play, card: boarding_up}, {do: play, card: ruperts_drop}]
    expect: {shattered: [ruperts_drop], enemies: [{hp: 38}]} # 26 + 3 × 12

  - title: Rupert's Drop's pane is harder for a crack
    given: {hand: [thrown_stone], panes: [spark, ruperts_drop], enemies: [{attack: 10}]}
    commands: [{do: play, card: thrown_stone}, {do: end_turn}]
    expect: {hp: 43} # 10 − 2 − 1

  - title: Jumble Window's pane gives energy for a crack, which the card mends
    given: {hand: [bare_ruin, jumble_window, spark], panes: [spark, jumble_window]}
    commands: [{do: play, card: bare_ruin}, {do: end_turn}, {do: play, card: jumble_window}, {do: play, card: spark}]
    expect: {energy: 2, shield: 14, enemies: [{hp: 89}]} # 4 − 2 energy; 8 + 6 shield; 4 + 6 Blaze + 1

  - title: Bare Ruin's crack feeds its Blaze and its pane
    given: {hand: [bare_ruin, spark], panes: [guard, bare_ruin]}
    commands: [{do: play, card: bare_ruin}, {do: play, card: spark}]
    expect: {statuses: {blaze: 6}, enemies: [{hp: 87}]} # (4 + 4 + 2) × 1.35

  - title: Aegis's pane turns each hit of Sheen into next turn's shield
    given: {hand: [aegis], panes: [aegis], enemies: [{attack: 3}, {attack: 3}]}
    commands: [{do: play, card: aegis}, {do: end_turn}]
    expect: {hp: 46, shield: 4, enemies: [{hp: 98}, {hp: 98}]} # 6 less 2; twice 2 shield

  - title: Narcissus counts the Sheen that its pane gave for Guard
    given: {hand: [guard, narcissus], panes: [narcissus], statuses: {sheen: 3}}
    commands: [{do: play, card: guard}, {do: play, card: narcissus}]
    expect: {shield: 11, statuses: {sheen: 9}} # 3 + 2, then 2 + 5 / 2

  - title: Restoration can take back another, but not play it
    given: {hp: 20, hand: [restoration], shattered: [restoration]}
    commands:
      - {do: play, card: restoration}
      - {do: choose, card: restoration}
      - {do: play, card: restoration, refused: already used}
    expect: {hp: 25}

  - title: Boarding Up's crack costs Spark its pane for one turn only
    given: {hand: [boarding_up, spark], panes: [spark]}
    commands: [{do: play, card: boarding_up}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {enemies: [{hp: 91}]} # a bare 4, then 4 + 1

  - title: Rupert's Drop mends all four panes, and leaves none for Hairline
    given: {hand: [ruperts_drop, hairline], panes: [guard, guard, guard, guard], enemies: [{hp: 200}]}
    commands: [{do: play, card: ruperts_drop}, {do: end_turn}, {do: play, card: hairline}]
    expect: {enemies: [{hp: 118}]} # 26 + 4 × 12, then 8

  - title: Witch Ball's Sheen feeds Quicksilver
    given: {hand: [witch_ball, quicksilver]}
    commands: [{do: play, card: witch_ball}, {do: play, card: quicksilver}]
    expect: {enemies: [{hp: 73}]} # 9, then twice 7 + 2

  - title: Aegis's Sheen thickens Tinfoil
    given: {hand: [aegis, tinfoil], statuses: {sheen: 1}}
    commands: [{do: play, card: aegis}, {do: play, card: tinfoil}]
    expect: {shield: 7} # 5 + (1 + 2 + 1) / 2
