# A plain game. A drawn definition replaces one of these, so every id that it can name exists.
cards:
  - {id: card_0, title: Card 0, rarity: starter, tags: [a], play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4}]}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: card_1, title: Card 1, rarity: starter, tags: [b], play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: card_2, title: Card 2, rarity: common, price: 1, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: card_3, title: Card 3, rarity: uncommon, price: 1, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: card_4, title: Card 4, rarity: rare, price: 1, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: card_5, title: Card 5, rarity: common, price: 1, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: chip, title: Chip, rarity: common, price: 1, tags: [a, b], play: {type: attack, cost: 1 -> 0, target: enemy, effects: [{do: damage, amount: 5}]}}
counters:
  - {id: counter_0, title: Counter 0}
  - {id: counter_1, title: Counter 1, holder: fighter}
  - {id: counter_2, title: Counter 2, holder: run, lasts: run}
  - {id: counter_3, title: Counter 3, holder: status}
statuses:
  - {id: status_0, title: Status 0, harmful: true, rules: [{modify: shield, add: 1}]}
  - {id: status_1, title: Status 1, delay: 2, rules: [{on: due, effects: [{do: damage, amount: 1, to: self}]}]}
  - {id: status_2, title: Status 2, rules: [{modify: shield, add: 1}]}
enemies:
  - {id: enemy_0, title: Enemy 0, hp: 5, moves: [{title: Wait}]}
  - {id: enemy_1, title: Enemy 1, hp: 5, moves: [{title: Wait}]}
  - {id: enemy_2, title: Enemy 2, hp: 5, moves: [{title: Wait}]}
  - {id: gnat, title: Gnat, hp: 1, moves: [{title: Wait}]}
events:
  - {id: event_0, title: Event 0, options: [{title: Go, outcome: Gone.}]}
  - {id: event_1, title: Event 1, options: [{title: Go, outcome: Gone.}]}
  - {id: event_2, title: Event 2, options: [{title: Go, outcome: Gone.}]}
keepers:
  - {id: keeper_0, title: Keeper 0, hp: 200, gold: 50, deck: [card_0, card_1, card_2, card_3, card_4]}
lanterns:
  - {id: lantern_0, title: Lantern 0, slots: 4, most_slots: 7}
  - {id: lantern_1, title: Lantern 1, slots: 3, wicks: 3, lights: 2, shape: ring, twice: [2]}
  - {id: lantern_2, title: Lantern 2, slots: 6, lit_slots: 2, brittle: true}
acts:
  - {id: act_0, title: Act 0, number: 1, floors: 5, rooms: {fight: 1, event: 3, shop: 1, kiln: 1}, rest_percent: 30,
     fight: {odds: {common: 1}}, elite: {odds: {rare: 1}}, boss: {odds: {rare: 1}}, reliquary: {odds: {uncommon: 1}},
     shop: {cards: 2, oils: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}}
  - {id: act_1, title: Act 1, number: 2, floors: 2, rooms: {fight: 1}, rest_percent: 30,
     fight: {odds: {common: 1}}, elite: {odds: {rare: 1}}, boss: {odds: {rare: 1}}, reliquary: {odds: {uncommon: 1}},
     shop: {cards: 2, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}}
encounters:
  - {id: easy_0, title: Easy, act: act_0, tier: easy, enemies: [gnat]}
  - {id: hard_0, title: Hard, act: act_0, tier: hard, enemies: [gnat, enemy_0]}
  - {id: elite_0, title: Elite, act: act_0, tier: elite, enemies: [gnat, enemy_1]}
  - {id: boss_0, title: Boss, act: act_0, tier: boss, enemies: [gnat, enemy_2]}
  - {id: easy_1, title: Easy, act: act_1, tier: easy, enemies: [gnat]}
  - {id: hard_1, title: Hard, act: act_1, tier: hard, enemies: [gnat]}
  - {id: elite_1, title: Elite, act: act_1, tier: elite, enemies: [gnat]}
  - {id: boss_1, title: Boss, act: act_1, tier: boss, enemies: [gnat, enemy_0]}
