# One act on top of the tests' base pack. The keeper begins hurt, and a good player wins about as often as not.
lanterns:
  - {id: row, title: Row, slots: 4, wicks: 0, breaks: 1}

keepers:
  - {id: tester, title: Tester, hp: 100, gold: 160, deck: [strike, strike, strike, strike, strike, strike, block, block, block, block], pane: heirloom}

cards:
  - id: heirloom
    title: Heirloom
    rarity: rare
    price: 500
    play: {type: skill, cost: 0}
    pane:
      rules:
        - {modify: damage_dealt, add: 3}
        - {on: run_start, effects: [{do: lose_hp, amount: 55}]}
  - {id: lens, title: Lens, rarity: uncommon, price: 100, play: {type: skill, cost: 3}, pane: {rules: [{modify: damage_dealt, add: 4}]}}
  - {id: maul, title: Maul, rarity: rare, price: 100, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 40}]}, pane: {rules: [{modify: gold, add: 0}]}}
  - {id: jab, title: Jab, rarity: common, price: 500, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4 -> 5}]}, pane: {rules: [{modify: gold, add: 0}]}}

enemies:
  - {id: thug, title: Thug, hp: 20, moves: [{title: Club, effects: [{do: damage, amount: 16}]}]}
  - {id: ogre, title: Ogre, hp: 90, moves: [{title: Club, effects: [{do: damage, amount: 15}]}]}
  - {id: giant, title: Giant, hp: 160, moves: [{title: Club, effects: [{do: damage, amount: 15}]}]}

events:
  - id: altar
    title: Altar
    description: It is thirsty.
    options:
      - {title: Bleed, outcome: It pays., effects: [{do: lose_hp, amount: 25}, {do: gold, amount: 1}]}
      - {title: Pass by, outcome: Nothing.}

acts:
  - id: first
    title: First
    number: 1
    floors: 12
    rooms: {fight: 4, elite: 2, event: 3, shop: 1}
    rest_percent: 20
    fight: {gold: 1, odds: {common: 1}}
    elite: {gold: 1, odds: {common: 1}}
    boss: {gold: 1, odds: {common: 1}}
    reliquary: {odds: {uncommon: 1}}
    shop: {cards: 2, oils: 0, odds: {rare: 1}, removal: 500, setting: 500, slot: 500, reroll: 500, rise: 500}

encounters:
  - {id: plain, title: Plain, act: first, tier: hard, enemies: [thug]}
  - {id: elite, title: Elite, act: first, tier: elite, enemies: [ogre]}
  - {id: boss, title: Boss, act: first, tier: boss, enemies: [giant]}
