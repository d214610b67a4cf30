# A fight in which every kind of motion can be had on demand.
keepers:
  - id: lamplighter
    title: Lamplighter
    hp: 60
    gold: 118
    pane: staged_might
    deck: [staged_blow, staged_ward, staged_kindle, staged_knell, staged_echo, staged_prism, staged_lens]

events:
  - {id: staged, title: Staged, icon: spark, opening: true, options: [{title: Go, outcome: Go., effects: [{do: set_card}, {do: set_card}]}]}

cards:
  - {id: staged_might, title: Might, icon: spark, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, add: 4, if: {type: attack}}]}}
  - {id: staged_prism, title: Prism, icon: sunbeam, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, multiply: 1.5, if: {type: attack}}]}}
  - {id: staged_lens, title: Lens, icon: lens, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, multiply: 2, if: {type: attack}}]}}
  - id: staged_blow
    title: Blow
    icon: hot_poker
    rarity: starter
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 8}]}
    pane: {rules: [{modify: gold, add: 1}]}
  - id: staged_ward
    title: Ward
    icon: guard
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 6}, {do: mend}]}
    pane: {rules: [{modify: gold, add: 1}]}
  - id: staged_kindle
    title: Kindle
    icon: kindle
    rarity: starter
    play: {type: skill, cost: 0, target: enemy, effects: [{do: apply, status: burn, amount: 6}]}
    pane: {rules: [{modify: gold, add: 1}]}
  - id: staged_knell
    title: Knell
    icon: knell
    rarity: starter
    play: {type: skill, cost: 0, target: enemy, effects: [{do: apply, status: toll, amount: 14}]}
    pane: {rules: [{modify: gold, add: 1}]}
  - id: staged_echo
    title: Echo
    icon: long_echo
    rarity: starter
    play: {type: skill, cost: 0, effects: [{do: apply, status: echo}]}
    pane: {rules: [{modify: gold, add: 1}]}

enemies:
  - {id: staged_moth, title: Moth, icon: gloam_moth, hp: 70, moves: [{title: Dive, effects: [{do: damage, amount: 5}]}]}
  - {id: staged_bell, title: Bell, icon: cracked_bell, hp: 60, moves: [{title: Clang, effects: [{do: damage, amount: 29}, {do: crack}]}]}
