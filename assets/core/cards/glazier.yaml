cards:
  - id: buttress
    title: Buttress
    description: It has leaned on that wall for six hundred years.
    keeper: glazier
    rarity: common
    price: 50
    tags: [lead]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 5 -> 8}
        - {do: apply, status: braced}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 6 -> 9}]
        - {modify: shield_lost, multiply: 0.5 -> 0.25}

  - id: mallet
    title: Mallet
    description: One face for building, one for the other thing.
    keeper: glazier
    rarity: common
    price: 45
    tags: [lead]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: shield, amount: 4 -> 6}
        - {do: damage, amount: 7 -> 9, per: {counter: ply}}
        - {do: raise, counter: ply}
    pane:
      rules:
        - on: card_played
          if: {type: attack, first: turn}
          effects: [{do: shield, amount: 2 -> 3, per: {counter: ply}, batch: 2}]

  - id: putty
    title: Putty
    description: Linseed, chalk and a thumb.
    keeper: glazier
    rarity: common
    price: 45
    tags: [lead]
    light_cost: 0
    play:
      type: skill
      cost: 0
      text: Gain {2} shield, and {1} more if you had none.
      effects:
        - {do: shield, amount: 2 -> 3, if: {no_shield: true}}
        - {do: shield, amount: 3 -> 5}
    pane:
      rules: [{modify: shield, add: 3 -> 4, if: {pane: either}}]

  - id: keystone
    title: Keystone
    description: It holds because everything leans on it.
    keeper: glazier
    rarity: common
    price: 50
    tags: [lead]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 11 -> 14}
        - {do: damage, amount: 9 -> 12, if: {min_shield: 8}}
    pane:
      rules: [{modify: damage_dealt, add: 3 -> 5, each: 2, per: {cards: beside}, if: {type: attack, min_shield: 5}}]

  - id: slab_glass
    title: Slab Glass
    description: You could pave a road with it.
    keeper: glazier
    rarity: common
    price: 50
    tags: [lead]
    light_cost: 1
    play:
      type: skill
      cost: 2
      effects:
        - {do: shield, amount: 9 -> 13, per: {counter: ply}}
        - {do: raise, counter: ply}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: braced, amount: 2}]
        - on: turn_start
          if: {every: 2}
          effects: [{do: shield, amount: 2 -> 5, per: {counter: ply}}]

  - id: falling_sash
    title: Falling Sash
    description: The cord was older than it looked.
    keeper: glazier
    rarity: common
    price: 50
    tags: [lead]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: shield, amount: 15, if: {broken: true}}
        - {do: damage, amount: 14 -> 18, per: shield}
        - {do: lose_shield, amount: 4}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          priority: -1
          effects: [{do: damage, per: shield, batch: 3 -> 2, to: random_enemy}]

  - id: chisel
    title: Chisel
    description: Keep what falls off.
    keeper: glazier
    rarity: common
    price: 45
    tags: [shard]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 8 -> 11, per: {counter: ply}}
        - {do: create, card: shard}
        - {do: raise, counter: ply}
    pane:
      rules:
        - on: turn_start
          effects: [{do: create, card: shard, amount: 1, per: {counter: ply}, batch: 4 -> 2}]

  - id: offcuts
    title: Offcuts
    description: A good glazier wastes nothing, and bleeds a little.
    keeper: glazier
    rarity: common
    price: 50
    tags: [shard]
    play:
      type: skill
      cost: 1
      effects: [{do: create, card: shard, amount: 4 -> 5}, {do: shield, amount: 4}]
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: edge, amount: 3}]
        - {modify: damage_dealt, add: 2 -> 3, if: {type: attack, free: true}}

  - id: grozing_iron
    title: Grozing Iron
    description: It nibbles.
    keeper: glazier
    rarity: common
    price: 50
    tags: [shard]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shatter}
        - {do: create, card: shard, amount: 2}
        - {do: shield, amount: 5 -> 8}
    pane:
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: either}
          effects: [{do: create, card: shard, amount: 1 -> 2}]

  - id: dustpan
    title: Dustpan
    description: The floor glitters, and that is bad.
    keeper: glazier
    rarity: common
    price: 45
    tags: [shard]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 10 -> 13, each: 2, per: {counter: gleam}}
        - {do: lower, counter: gleam}
    pane:
      stacking: replace
      rules:
        - on: card_shattered
          once: turn
          effects: [{do: shield, amount: 3 -> 4}, {do: raise, counter: gleam}]

  - id: jagged_edge
    title: Jagged Edge
    description: Worse the longer you handle it.
    keeper: glazier
    rarity: common
    price: 45
    tags: [shard]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 11 -> 14, each: 3 -> 4, per: card_played}]
    pane:
      rules:
        - on: pane_lit
          effects: [{do: create, card: shard, amount: 2}]
        - on: card_played
          if: {type: attack, nth: 3}
          effects: [{do: damage, amount: 10 -> 14, to: all_enemies}]

  - id: hand_mirror
    title: Hand Mirror
    description: Show them what they look like.
    keeper: glazier
    rarity: common
    price: 50
    tags: [mirror]
    play:
      type: skill
      cost: 1
      target: enemy
      effects:
        - {do: shield, amount: 8 -> 10}
        - {do: damage, amount: 8 -> 11, each: 2, per: {counter: gleam}}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - on: damage_taken
          if: {type: attack}
          effects: [{do: damage, amount: 3 -> 5}, {do: raise, counter: gleam}]

  - id: spiked_sill
    title: Spiked Sill
    description: Meant for pigeons.
    keeper: glazier
    rarity: common
    price: 45
    tags: [mirror]
    play:
      type: skill
      cost: 1
      effects:
        - {do: apply, status: sheen, amount: 1 -> 2, per: {counter: ply}, batch: 3}
        - {do: draw}
        - {do: raise, counter: ply}
    pane:
      rules:
        - on: turn_end
          effects: [{do: apply, status: sheen, amount: 1 -> 2, per: {counter: ply}, batch: 5}]

  - id: frosted_glass
    title: Frosted Glass
    description: Something is in there. Hard to say where.
    keeper: glazier
    rarity: common
    price: 50
    tags: [mirror]
    play:
      type: skill
      cost: 1
      target: enemy
      effects:
        - {do: shield, amount: 5 -> 8}
        - {do: apply, status: dimmed, amount: 1, if: {target_attacks: true}}
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: dimmed, amount: 2, to: all_enemies}]
        - {modify: damage_taken, add: -1 -> -2, if: {type: attack}}

  - id: crazing
    title: Crazing
    description: One crack finds another.
    keeper: glazier
    rarity: common
    price: 50
    tags: [mirror]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 13 -> 16}
        - {do: apply, status: crazed, amount: 4 -> 5}
    pane:
      rules:
        - on: damage_dealt
          once: turn
          if: {type: attack}
          effects: [{do: apply, status: crazed, amount: 2 -> 3, each: 2, per: {cards: {in: beside, where: {tag: mirror}}}}]

  - id: thrown_stone
    title: Thrown Stone
    description: You know the proverb.
    keeper: glazier
    rarity: common
    price: 45
    tags: [crack]
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      text: Deal {1} damage. Unless broken, crack a pane until next turn. Shatters.
      effects:
        - {do: damage, amount: 28 -> 36}
        - {do: crack, if: {broken: false}}
        - {do: mend, when: next_turn, if: {broken: false}}
    pane:
      stacking: replace
      rules:
        - on: pane_cracked
          effects: [{do: damage, amount: 12 -> 16, to: all_enemies}]
        - on: pane_broken
          effects: [{do: damage, amount: 18 -> 26, to: all_enemies}]

  - id: glaze_pot
    title: Glaze Pot
    description: Two coats.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [lead]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: glaze, amount: 2 -> 3}]
    pane:
      rules: [{modify: shield, add: 1, per: pane_to_left, batch: 3 -> 2, if: {type: skill}}]

  - id: second_skin
    title: Second Skin
    description: The same again, on the outside.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [lead]
    light_cost: 1 -> 0
    play:
      type: skill
      cost: 2 -> 1
      effects: [{do: shield, amount: 2, per: shield}]
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 9}]
        - {modify: shield, multiply: 1.5 -> 1.75, if: {type: skill, first: turn}}

  - id: battering_ram
    title: Battering Ram
    description: It was a pew this morning.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [lead]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 18 -> 24, each: 2, per: shield}
        - {do: lose_shield}
    pane:
      rules:
        - on: shield_gained
          if: {type: skill}
          effects: [{do: damage, amount: 5 -> 7, to: random_enemy}]

  - id: scaffold
    title: Scaffold
    description: Put it up first.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [lead]
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 3 -> 5, per: card_in_hand}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 4, per: pane_to_left, batch: 2}]

  - id: annealing
    title: Annealing
    description: Cool it slowly, and it remembers nothing.
    keeper: glazier
    rarity: uncommon
    price: 80
    tags: [lead]
    play:
      type: power
      cost: 2 -> 1
      effects:
        - {do: apply, status: annealed, amount: 2 -> 3, per: {counter: ply}, batch: 4}
        - {do: raise, counter: ply}
    pane:
      stacking: replace
      rules:
        - on: fight_end
          effects: [{do: heal, amount: 2 -> 4, per: {counter: ply}, batch: 3}]

  - id: whetstone
    title: Whetstone
    description: Glass does not need it. She does it anyway.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [shard]
    play:
      type: power
      cost: 1
      effects:
        - {do: apply, status: edge, amount: 5 -> 7}
        - {do: create, card: shard, amount: 2}
    pane:
      rules:
        - on: damage_dealt
          if: {type: attack, free: true}
          effects: [{do: apply, status: crazed}, {do: shield, amount: 1, only: tempered}]

  - id: grindstone
    title: Grindstone
    description: It throws off a little something every turn.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [shard]
    play:
      type: power
      cost: 1 -> 0
      effects:
        - {do: apply, status: grinding}
        - {do: create, card: shard, amount: 2}
    pane:
      rules:
        - on: turn_start
          if: {place: rightmost}
          effects: [{do: create, card: shard, amount: 2 -> 3}]

  - id: cullet_bin
    title: Cullet Bin
    description: Every mistake she ever made, by colour.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [shard]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: salvage, amount: 2 -> 3}]
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: create, card: shard, amount: 2}]
        - on: card_shattered
          once: turn
          effects: [{do: draw, amount: 1 -> 2}]

  - id: hailstorm
    title: Hailstorm
    description: A glazier's favourite weather.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [shard]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects: [{do: damage, amount: 8 -> 11, per: shattered}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 4 -> 6, per: shattered, to: random_enemy}]

  - id: broken_mould
    title: Broken Mould
    description: There will not be another.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [shard]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: shatter}
        - {do: energy, amount: 1 -> 2}
        - {do: draw, amount: 4, if: {broken: true}}
    pane:
      stacking: replace
      rules:
        - on: card_drawn
          if: {rarity: starter}
          once: turn
          effects: [{do: create, card: shard}, {do: shield, amount: 1 -> 3}]

  - id: silvering
    title: Silvering
    description: From now on, it gives as good as it gets.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [mirror]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: sheen, amount: 5 -> 7}]
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: sheen, amount: 5 -> 7}]
        - {modify: damage_dealt, add: 4 -> 6, if: {pane: either}}

  - id: pier_glass
    title: Pier Glass
    description: Whatever you bring to it.
    keeper: glazier
    rarity: uncommon
    price: 80
    tags: [mirror]
    light_cost: 1
    play:
      type: skill
      cost: 2
      text: Gain {1} shield and {2} Riposte (this turn, attackers take what you block).
      effects:
        - {do: shield, amount: 11 -> 15}
        - {do: apply, status: riposte}
    pane:
      stacking: replace
      rules:
        - on: damage_taken
          if: {type: attack}
          effects: [{do: damage, per: blocked, batch: 2 -> 1}]

  - id: mirror_maze
    title: Mirror Maze
    description: They mostly hit each other.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [mirror]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 5 -> 8, each: 3, per: enemy}
        - {do: apply, status: sheen}
    pane:
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: left}
          effects: [{do: apply, status: sheen, amount: 1 -> 2}]

  - id: golden_seam
    title: Golden Seam
    description: Better for having been broken.
    keeper: glazier
    rarity: uncommon
    price: 65
    tags: [crack]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 9 -> 12, each: 5, per: cracked_pane}
        - {do: mend}
    pane:
      stacking: replace
      rules:
        - {forbid: cracking}
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 2, each: 3, per: {cards: wick}}]

  - id: east_window
    title: East Window
    description: Her life's work. It is not going anywhere.
    keeper: glazier
    rarity: rare
    price: 140
    tags: [lead]
    light_cost: 1
    play:
      type: power
      cost: 2 -> 1
      effects:
        - {do: apply, status: braced, amount: 20}
        - {do: shield, amount: 3}
    pane:
      rules: [{modify: shield_lost, at_most: 4 -> 0}]

  - id: portcullis
    title: Portcullis
    description: A wall, arriving suddenly.
    keeper: glazier
    rarity: rare
    price: 135
    tags: [lead]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects:
        - {do: shield, amount: 8 -> 11}
        - {do: damage, per: shield}
    pane:
      rules: [{modify: damage_dealt, add: 1, per: shield, batch: 4 -> 3, if: {type: attack}}]

  - id: kaleidoscope
    title: Kaleidoscope
    description: Five bits of glass, and no end to them.
    keeper: glazier
    rarity: rare
    price: 135
    tags: [shard]
    light_cost: 1 -> 0
    play:
      type: skill
      cost: 1
      effects:
        - {do: create, card: shard, amount: 2}
        - {do: apply, status: edge, amount: 3}
        - {do: shield, amount: 2 -> 4}
    pane:
      rules:
        - {modify: card_repeats, add: 1, if: {type: attack, free: true}}
        - on: fight_start
          effects: [{do: create, card: shard}]

  - id: mosaic
    title: Mosaic
    description: Stand back, and the damage is a picture.
    keeper: glazier
    rarity: rare
    price: 130
    tags: [shard]
    play:
      type: power
      cost: 1 -> 0
      effects: [{do: apply, status: tessera}, {do: create, card: shard, amount: 3}]
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: create, card: shard, amount: 3}]
        - on: card_shattered
          once: turn
          effects: [{do: energy}, {do: shield, amount: 2 -> 4}]

  - id: wrecking_bar
    title: Wrecking Bar
    description: Some days she is not in a mending mood.
    keeper: glazier
    rarity: rare
    price: 130
    tags: [shard]
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: damage, each: 15 -> 19, per: card_in_hand}
        - {do: shatter, cards: {in: hand, pick: all}}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: damage, amount: 15 -> 20, to: random_enemy}]
        - on: enemy_death
          effects: [{do: create, card: shard, amount: 3 -> 4}, {do: energy}]

  - id: restoration
    title: Restoration
    description: Nothing is past saving. Some things take longer.
    keeper: glazier
    rarity: rare
    price: 125
    tags: [crack]
    play:
      type: skill
      cost: 1
      then: shattered
      once: fight # or two copies would take each other back for ever
      text: Heal {1} HP. Mend all panes. Take back a shattered card. Shatters. Once a fight.
      effects:
        - {do: heal, amount: 5 -> 8}
        - {do: mend, amount: 7}
        - {do: fetch, from: shattered}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 12 -> 16}]
        - on: on_loss
          once: run
          effects: [{do: cancel_loss, amount: 1}, {do: max_hp, amount: 15 -> 25}]

  - id: diamond_point
    title: Diamond Point
    description: Nothing argues with it.
    keeper: glazier
    rarity: rare
    price: 135
    tags: [shard]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 14 -> 18, each: 3, per: {counter: ply}}
        - {do: apply, status: exposed}
        - {do: raise, counter: ply}
    pane:
      rules: [{modify: damage_dealt, at_least: 5 -> 7, each: 1, per: {counter: ply}, if: {type: attack}}]

  - id: endless_hall
    title: Endless Hall
    description: Two mirrors, and an army.
    keeper: glazier
    rarity: rare
    price: 135
    tags: [mirror]
    light_cost: 1
    play:
      type: skill
      cost: 2
      effects:
        - {do: shield, amount: 12 -> 16}
        - {do: apply, status: sheen, per: shield, batch: 4}
    pane:
      mirrors: left

  - id: iconoclast
    title: Iconoclast
    description: Light gets in faster through a hole.
    keeper: glazier
    rarity: rare
    price: 130
    tags: [crack]
    excludes: [midnight_oil]
    play:
      type: skill
      cost: 0
      then: shattered
      effects:
        - {do: crack, if: {broken: false}}
        - {do: energy, amount: 3}
        - {do: draw, amount: 3 -> 4}
    pane:
      rules:
        - {modify: energy, add: 1}
        - on: fight_start
          effects: [{do: crack}]

  - id: adamant
    title: Adamant
    description: It was glass once. It has made up its mind.
    keeper: glazier
    rarity: rare
    price: 130
    tags: [mirror]
    light_cost: 1
    play:
      type: skill
      cost: 2
      then: shattered
      effects:
        - {do: shield, amount: 17 -> 23}
        - {do: apply, status: sheen, amount: 3}
    pane:
      stacking: multiply
      rules: [{modify: damage_taken, multiply: 0.85 -> 0.75, if: {type: attack, min_shield: 8}}]

  - id: score_and_snap
    title: Score and Snap
    description: It usually goes where she asks.
    keeper: glazier
    rarity: common
    price: 50
    tags: [crack, shard]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: crack}
        - {do: create, card: shard, amount: 3 -> 4}
        - {do: mend, when: next_turn}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: create, card: shard, amount: 2}]
        - on: pane_cracked
          effects: [{do: create, card: shard, amount: 2 -> 3}]

  - id: boarding_up
    title: Boarding Up
    description: Temporary, since her grandmother.
    keeper: glazier
    rarity: common
    price: 50
    tags: [crack]
    play:
      type: skill
      cost: 1
      effects:
        - {do: crack}
        - {do: shield, amount: 11 -> 14, each: 2, per: cracked_pane}
        - {do: mend, when: next_turn}
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 4, each: 2, per: cracked_pane}]

  - id: soldering_iron
    title: Soldering Iron
    description: Only one end is the handle.
    keeper: glazier
    rarity: common
    price: 50
    tags: [crack]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 11 -> 15}
        - {do: shield, amount: 4, each: 4, per: cracked_pane}
        - {do: mend}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 9 -> 12, each: 4, per: cracked_pane, to: random_enemy}, {do: mend}]

  - id: hairline
    title: Hairline
    description: It was shorter yesterday.
    keeper: glazier
    rarity: common
    price: 45
    tags: [crack]
    play:
      type: attack
      cost: 0
      target: enemy
      effects: [{do: damage, amount: 8 -> 11, each: 4 -> 5, per: cracked_pane}]
    pane:
      rules:
        - {modify: damage_dealt, add: 3 -> 4, each: 2, per: cracked_pane, if: {type: attack}}

  - id: stress_lines
    title: Stress Lines
    description: Pretty, in the right light.
    keeper: glazier
    rarity: common
    price: 45
    tags: [crack]
    play:
      type: attack
      cost: 0
      target: enemy
      once: turn
      text: Deal {1} damage. Crack your leftmost whole pane to draw {3} card. Next turn, mend a pane. Once a turn.
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: crack}
        - {do: draw, if: {count: {result: crack}, at_least: 1}}
        - {do: mend, when: next_turn}
    pane:
      stacking: replace
      rules:
        - on: pane_cracked
          once: turn
          effects: [{do: energy}, {do: draw, amount: 1 -> 2}]

  - id: witch_ball
    title: Witch Ball
    description: Hung in the window, to give as good as it gets.
    keeper: glazier
    rarity: common
    price: 50
    tags: [mirror]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: apply, status: sheen, amount: 2 -> 3}
    pane:
      rules:
        - on: damage_taken
          once: turn
          if: {type: attack}
          effects: [{do: apply, status: sheen, amount: 2 -> 3}]

  - id: tinfoil
    title: Tinfoil
    description: The back of every mirror, and the front of none.
    keeper: glazier
    rarity: common
    price: 50
    tags: [mirror]
    play:
      type: skill
      cost: 1
      effects:
        - {do: apply, status: sheen}
        - {do: shield, amount: 5 -> 8, per: own_stacks, status: sheen, batch: 2}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 3, per: own_stacks, status: sheen, batch: 4}]

  - id: dazzle
    title: Dazzle
    description: Straight in the eye, from across the nave.
    keeper: glazier
    rarity: common
    price: 50
    tags: [mirror]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 5 -> 8, per: own_stacks, status: sheen}
        - {do: apply, status: dimmed}
    pane:
      stacking: replace
      rules:
        - on: damage_taken
          if: {type: attack}
          effects: [{do: apply, status: exposed, amount: 2}, {do: damage, amount: 1 -> 4}]

  - id: seven_years
    title: Seven Years
    description: The bad luck is transferable.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [crack, mirror]
    play:
      type: skill
      cost: 1
      text: Crack your leftmost pane until next turn. Gain {2} Sheen, +2 per cracked pane, and {3} shield.
      effects:
        - {do: crack}
        - {do: apply, status: sheen, amount: 1 -> 2, each: 2, per: cracked_pane}
        - {do: shield, amount: 7 -> 9}
        - {do: mend, when: next_turn}
    pane:
      rules:
        - on: damage_taken
          if: {type: attack}
          effects: [{do: damage, amount: 3 -> 5, each: 3, per: cracked_pane}]

  - id: thermal_shock
    title: Thermal Shock
    description: Hot glass, cold water, new apprentice.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [crack]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: crack}
        - {do: damage, amount: 17 -> 22, each: 5, per: cracked_pane}
        - {do: mend, when: next_turn}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 6 -> 9, each: 3, per: cracked_pane, to: all_enemies}]

  - id: saddle_bar
    title: Saddle Bar
    description: It keeps the saint from sagging.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [crack, lead]
    play:
      type: skill
      cost: 1
      text: Gain {1} shield. Mend a cracked pane, and if you do, gain {3} energy.
      effects:
        - {do: shield, amount: 8 -> 11}
        - {do: mend}
        - {do: energy, if: {count: {result: mend}, at_least: 1}}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 8}]
        - on: pane_cracked
          effects: [{do: shield, amount: 7 -> 10}, {do: apply, status: braced}]

  - id: running_crack
    title: Running Crack
    description: You can hear it choosing.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [crack]
    play:
      type: attack
      cost: 1
      target: enemy
      then: hand
      text: Crack your leftmost pane until next turn. Deal {2} damage, +4 per cracked pane. Returns to hand.
      effects:
        - {do: crack}
        - {do: damage, amount: 13 -> 17, each: 4, per: cracked_pane}
        - {do: mend, when: next_turn}
    pane:
      text: At turn end, crack a pane and deal {2} damage at random. Next turn, mend one.
      rules:
        - on: turn_end
          effects: [{do: crack}, {do: damage, amount: 14 -> 19, to: random_enemy}, {do: mend, when: next_turn}]

  - id: two_way_mirror
    title: Two-Way Mirror
    description: She is on the dark side of it, taking notes.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [mirror]
    play:
      type: skill
      cost: 1
      target: all_enemies
      effects:
        - {do: shield, amount: 6 -> 9}
        - {do: apply, status: sheen}
        - {do: apply, status: crazed, amount: 2 -> 3}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: sheen, amount: 2}]
        - {modify: damage_dealt, multiply: 1.5 -> 2, if: {status: sheen}}

  - id: quicksilver
    title: Quicksilver
    description: Pick it up, and there are two.
    keeper: glazier
    rarity: uncommon
    price: 75
    tags: [mirror]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 7 -> 9, per: own_stacks, status: sheen, times: 2}]
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 3 -> 6, per: own_stacks, status: sheen, to: random_enemy}]

  - id: bottle_wall
    title: Bottle Wall
    description: Somebody had to empty them first.
    keeper: glazier
    rarity: uncommon
    price: 70
    tags: [lead, shard]
    play:
      type: skill
      cost: 1
      once: turn # with Mosaic, its Shards would draw it again
      effects:
        - {do: shield, amount: 6 -> 9}
        - {do: create, card: shard, per: shield, batch: 6}
    pane:
      stacking: replace
      rules:
        - on: card_played
          if: {type: attack, free: true}
          effects: [{do: shield, amount: 2 -> 3}]

  - id: ruperts_drop
    title: Rupert's Drop
    description: Take a hammer to the head. Do not touch the tail.
    keeper: glazier
    rarity: rare
    price: 135
    tags: [crack]
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: crack, amount: 4}
        - {do: damage, amount: 26 -> 32, each: 12 -> 15, per: cracked_pane}
        - {do: mend, amount: 4, when: next_turn}
    pane:
      rules:
        - {modify: damage_taken, add: -2 -> -3, each: -1, per: cracked_pane, if: {type: attack}}

  - id: jumble_window
    title: Jumble Window
    description: Three saints went in. One came out, with five hands.
    keeper: glazier
    rarity: rare
    price: 130
    tags: [crack]
    play:
      type: skill
      cost: 1
      effects:
        - {do: mend, amount: 3}
        - {do: shield, amount: 8 -> 12, each: 6, per: {result: mend}}
    pane:
      rules:
        - {modify: energy, add: 1, if: {count: cracked_pane, at_least: 1}}
        - {modify: hand, add: 1, if: {count: cracked_pane, at_least: 3 -> 1}}

  - id: bare_ruin
    title: Bare Ruin
    description: Much admired, now that the roof is off.
    keeper: glazier
    rarity: rare
    price: 135
    tags: [crack]
    play:
      type: power
      cost: 1
      effects:
        - {do: crack}
        - {do: apply, status: blaze, amount: 4 -> 6, each: 2, per: cracked_pane}
        - {do: shield, amount: 10}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 1.1 -> 1.25, each: 0.25, per: cracked_pane, if: {type: attack}}

  - id: aegis
    title: Aegis
    description: Polished for a particular guest.
    keeper: glazier
    rarity: rare
    price: 135
    tags: [mirror]
    play:
      type: power
      cost: 1
      effects:
        - {do: apply, status: sheen, amount: 2 -> 3}
        - {do: apply, status: hearthlight, amount: 2 -> 3}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: sheen, amount: 3}]
        - on: damage_dealt
          if: {status: sheen}
          effects: [{do: shield, amount: 2 -> 3, when: next_turn}]

  - id: narcissus
    title: Narcissus
    description: It was love at every sight.
    keeper: glazier
    rarity: rare
    price: 130
    tags: [mirror]
    play:
      type: skill
      cost: 1
      once: fight
      effects:
        - {do: apply, status: sheen, amount: 2 -> 4, per: own_stacks, batch: 2}
        - {do: shield, amount: 6}
    pane:
      rules:
        - on: card_played
          once: turn
          if: {type: skill}
          effects: [{do: apply, status: sheen, amount: 2 -> 3}]
