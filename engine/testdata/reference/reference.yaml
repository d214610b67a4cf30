# The reference fight: see docs/performance.md. Every room of this game holds it.
keepers:
  - id: duellist
    title: Duellist
    hp: 80
    deck: [cut, cut, cut, cut, cut, parry, parry, parry, parry, lunge]

cards:
  - id: cut
    title: Cut
    rarity: starter
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6}]}
    pane: {rules: [{modify: gold, add: 1}]}
  - id: parry
    title: Parry
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}]}
    pane: {rules: [{modify: gold, add: 1}]}
  - id: lunge
    title: Lunge
    rarity: starter
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 8}
        - {do: apply, status: exposed, amount: 2}
    pane: {rules: [{modify: gold, add: 1}]}

statuses:
  - id: exposed
    title: Exposed
    harmful: true
    stacking: replace
    fade: one
    rules: [{modify: damage_taken, multiply: 1.5}]

enemies:
  - id: chanter
    title: Chanter
    hp: 48
    hp_up_to: 54
    moves:
      - {title: Chant, once: true}
      - {title: Strike, effects: [{do: damage, each: 3, per: turn}]}

encounters:
  - {id: easy, title: Chanter, act: yard, tier: easy, enemies: [chanter]}
  - {id: hard, title: Chanter, act: yard, tier: hard, enemies: [chanter]}
  - {id: elite, title: Chanter, act: yard, tier: elite, enemies: [chanter]}
  - {id: boss, title: Chanter, act: yard, tier: boss, enemies: [chanter]}

acts:
  - id: yard
    title: The Yard
    number: 1
    floors: 6
    rooms: {fight: 1}
    rest_percent: 30
    fight: {odds: {common: 1}}
    elite: {odds: {common: 1}}
    boss: {odds: {common: 1}}
    reliquary: {odds: {common: 1}}
    shop: {cards: 1, odds: {common: 1}, removal: 50, setting: 50, slot: 50, reroll: 50}
