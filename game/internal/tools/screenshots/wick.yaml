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

enemies:
  - {id: wick_moth, title: Gloam Moth, icon: gloam_moth, hp: 140, moves: [{title: Sneer, effects: [{do: damage, amount: 7}]}]}
  - {id: wick_imp, title: Soot Imp, icon: soot_imp, hp: 90, moves: [{title: Sneer, effects: [{do: crack}]}]}
