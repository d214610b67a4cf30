# A small game whose cards are all fair. A middling attack deals 12 as a common, 16 as an uncommon and 20 as a rare.
cards:
  - {id: jab, title: Jab, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4 -> 6}]}}
  - {id: duck, title: Duck, rarity: starter, play: {type: skill, cost: 1, effects: [{do: shield, amount: 5 -> 8}]}}
  - {id: hit, title: Hit, rarity: common, price: 1, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 8 -> 10}, {do: draw}]}}
  - {id: kick, title: Kick, rarity: common, price: 1, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 9 -> 12}, {do: draw}]}}
  - id: punch
    title: Punch
    rarity: common
    price: 1
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 10 -> 14}]}
    pane: {rules: [{modify: damage_dealt, add: 2, if: {type: attack}}]}
  - {id: chop, title: Chop, rarity: uncommon, price: 1, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 16}]}}
  - {id: slash, title: Slash, rarity: uncommon, price: 1, play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 8, times: 2}]}}
  - {id: sweep, title: Sweep, rarity: uncommon, price: 1, play: {type: attack, cost: 2, target: all_enemies, effects: [{do: damage, amount: 16}]}}
  - {id: smash, title: Smash, rarity: rare, price: 1, play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 20}]}}
  - {id: crush, title: Crush, rarity: rare, price: 1, play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 20}, {do: shield, amount: 3}]}}
  - {id: wreck, title: Wreck, rarity: rare, price: 1, play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 20}, {do: discard}]}}

keepers:
  - {id: boxer, title: Boxer, hp: 60, gold: 50, deck: [jab, jab, jab, duck, duck, duck]}

lanterns:
  - {id: plain, title: Plain, slots: 4}
  - {id: hoop, title: Hoop, slots: 4, shape: ring}

oils:
  - {id: tonic, title: Tonic, price: 1, effects: [{do: shield, amount: 5}]}

enemies:
  - {id: gnat, title: Gnat, hp: 10, moves: [{title: Bite, effects: [{do: damage, amount: 1}]}]}

encounters:
  - {id: gnat, title: Gnat, act: only, tier: hard, enemies: [gnat]}
  - {id: boss, title: Boss, act: only, tier: boss, enemies: [gnat]}

acts:
  - id: only
    title: Only
    number: 1
    floors: 2
    rooms: {fight: 1}
    rest_percent: 30
    fight: {gold: 10, odds: {common: 1}}
    elite: {odds: {common: 1}}
    boss: {odds: {common: 1}}
    reliquary: {odds: {common: 1}}
    shop: {cards: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}
