# Cards for the pictures of the lantern in a fight, and a lantern with as many places as there can be.
lanterns:
  - {id: wick_twelve, title: Ring, shape: ring, slots: 10, wicks: 2, twice: [3]}

counters:
  - {id: wick_hours, title: Hours}

cards:
  - id: wick_spark
    title: Spark
    icon: spark
    rarity: starter
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6}]}
    pane: {stacking: replace, rules: [{modify: damage_dealt, add: 2}]}
  - id: wick_lens
    title: Lens
    icon: lens
    rarity: starter
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 9}]}
    pane: {rules: [{modify: damage_dealt, multiply: 1.5}]}
  - id: wick_guard
    title: Guard
    icon: guard
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}]}
    pane: {rules: [{on: turn_end, effects: [{do: shield, amount: 3}]}]}
  - id: wick_bell
    title: Great Bell
    icon: great_bell
    rarity: starter
    play: {type: attack, cost: 2, target: all_enemies, effects: [{do: damage, amount: 8}]}
    pane: {rules: [{on: turn_start, effects: [{do: raise, counter: wick_hours, amount: 1}, {do: shield, amount: 1}]}]}
  - id: wick_mirror
    title: Silvered Mirror
    icon: silvered_mirror
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: draw, amount: 2}]}
    pane: {mirrors: left}
  - id: wick_oil
    title: Midnight Oil
    icon: midnight_oil
    rarity: starter
    play: {type: skill, cost: 0, effects: [{do: energy, amount: 1}]}
    pane: {rules: [{modify: gold, add: 5}]}
  - id: wick_hand
    title: Sunbeam
    icon: sunbeam
    rarity: starter
    play: {type: skill, cost: 0, effects: [{do: draw, amount: 1}]}
    pane: {rules: [{modify: hand, add: 5}]}
  - id: wick_far
    title: Far Mirror
    icon: silvered_mirror
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: draw, amount: 2}]}
    pane: {mirrors: right}
  - id: wick_ward
    title: Long Ward
    icon: guard
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}, {do: energy, amount: 1}, {do: draw, amount: 4, if: {broken: true}}, {do: heal, amount: 2}, {do: apply, status: focus, amount: 2, to: self}]}
    pane: {rules: [{on: turn_end, effects: [{do: shield, amount: 3}, {do: damage, amount: 2, to: all_enemies, if: {place: leftmost}}]}, {on: pane_broken, effects: [{do: shield, amount: 4}]}]}
  - id: wick_brand
    title: Brand
    icon: spark
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}]}
    pane: {rules: [{on: turn_end, effects: [{do: apply, status: burn, amount: 12, to: all_enemies}]}]}
  - id: wick_stray
    title: Stray Spark
    icon: spark
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}]}
    pane: {rules: [{on: turn_end, effects: [{do: damage, amount: 9, to: random_enemy}]}]}

enemies:
  - id: wick_magpie
    title: Magpie
    icon: thieving_magpie
    hp: 40
    size: 80
    panes: [wick_spark, wick_spark, wick_guard, wick_mirror]
    moves: [{title: Snatch, effects: [{do: steal_pane, which: next}, {do: damage, amount: 4}]}]
  - {id: wick_dove, title: Pigeon, icon: lay_pigeon, hp: 8, size: 60, moves: [{title: Peck, effects: [{do: damage, amount: 9}]}]}
  - {id: wick_mote, title: Mote, icon: soot_imp, hp: 5, size: 60, moves: [{title: Wait}]}
  - id: wick_bishop
    title: Hollow Bishop
    icon: hollow_bishop
    hp: 345
    size: 150
    moves:
      - title: Vest
        effects:
          - {do: apply, status: blaze, amount: 10, to: self}
          - {do: apply, status: toll, amount: 90, to: self}
          - {do: apply, status: crazed, amount: 4, to: self}
          - {do: apply, status: focus, amount: 12, to: self}
          - {do: apply, status: doom, amount: 90, to: self}
  - {id: wick_moth, title: Gloam Moth, icon: gloam_moth, hp: 140, moves: [{title: Sneer, effects: [{do: damage, amount: 7}]}]}
  - {id: wick_imp, title: Soot Imp, icon: soot_imp, hp: 90, moves: [{title: Sneer, effects: [{do: crack}]}]}
