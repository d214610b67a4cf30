# A small, regular game for tests to build on. Nothing in it is left to chance.
cards:
  - id: strike
    title: Strike
    rarity: starter
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4 -> 7}]}
    pane: {rules: [{modify: gold, add: 0}]}
  - id: block
    title: Block
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}]}
    pane: {rules: [{modify: gold, add: 0}]}
  - id: study
    title: Study
    rarity: starter
    play: {type: skill, cost: 0, effects: [{do: draw, amount: 2}]}
    pane: {rules: [{modify: gold, add: 0}]}

statuses:
  - {id: mark, title: Mark, harmful: true, rules: [{modify: shield, add: 0}]}
  - {id: charge, title: Charge, rules: [{modify: shield, add: 0}]}

enemies:
  - {id: dummy, title: Dummy, hp: 100, moves: [{title: Wait}]}
  - {id: brute, title: Brute, hp: 100, moves: [{title: Club, effects: [{do: damage, amount: 10}]}]}
  - {id: gnat, title: Gnat, hp: 1, moves: [{title: Wait}]}

oils:
  - {id: tar, title: Tar, price: 7, target: enemy, effects: [{do: damage, amount: 9}]}

keepers:
  - {id: tester, title: Tester, hp: 50, gold: 100, deck: [strike, strike, strike, block]}

acts:
  - id: first
    title: First
    number: 1
    floors: 12
    rooms: {fight: 4, elite: 1, event: 2, shop: 1}
    rest_percent: 30
    fight: {gold: 10, odds: {common: 1}}
    elite: {gold: 20, oil_percent: 100, odds: {uncommon: 1}}
    boss: {gold: 30, odds: {rare: 1}}
    reliquary: {odds: {common: 1}}
    shop: {cards: 2, oils: 1, odds: {common: 1}, removal: 20, setting: 25, slot: 30, reroll: 5, rise: 3}

encounters:
  - {id: plain, title: Plain, act: first, tier: hard, enemies: [gnat]}
  - {id: elite, title: Elite, act: first, tier: elite, enemies: [gnat]}
  - {id: boss, title: Boss, act: first, tier: boss, enemies: [gnat]}
