# The least that a game can be: no lantern, oil, event, feat, Dusk or twist, and no motif.
keepers:
  - {id: courier, title: Courier, hp: 60, gold: 200, deck: [jab, jab, jab, duck, seven_of_cups]}
statuses:
  - {id: winded, title: Winded, harmful: true, fade: one}
cards:
  - {id: jab, title: Jab, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6 -> 9}]}}
  - {id: duck, title: Duck, rarity: starter, play: {type: skill, cost: 1, effects: [{do: shield, amount: 5 -> 8}]}}
  - {id: seven_of_cups, title: 7 of Cups, rarity: common, price: 20, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 7}, {do: apply, status: winded, amount: 2}]}}
  - {id: quick_march, title: Quick March, rarity: common, price: 25, play: {type: skill, cost: 0, effects: [{do: draw}]}}
  - {id: big_swing, title: Big Swing, rarity: common, price: 30, play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 15}]}}
enemies:
  - {id: goose, title: Goose, hp: 14, moves: [{title: Peck, effects: [{do: damage, amount: 3}]}]}
  - {id: yard_dog, title: Yard Dog, hp: 18, moves: [{title: Nip, effects: [{do: damage, amount: 4}]}]}
  - {id: porter, title: The Porter, hp: 40, moves: [{title: Shove, effects: [{do: damage, amount: 7}]}]}
encounters:
  - {id: yard, title: The Yard, act: round, tier: hard, enemies: [goose, yard_dog]}
  - {id: lodge, title: The Lodge, act: round, tier: boss, enemies: [porter]}
acts:
  - id: round
    title: The Morning Round
    number: 1
    path: [fight, shop, kiln]
    rest_percent: 30
    fight: {gold: 10, odds: {common: 1}}
    boss: {odds: {common: 1}}
    shop: {cards: 3, odds: {common: 1}, removal: 30, setting: 25, slot: 50, reroll: 10}
