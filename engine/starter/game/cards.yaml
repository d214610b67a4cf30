# yaml-language-server: $schema=pack.schema.json
# A turn has 3 energy and a hand of 5.
cards:
  - id: staff
    title: Staff
    rarity: starter # never offered
    play: # what it does when you play it
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 5 -> 8}] # 5, or 8 once tempered

  - id: cloak
    title: Cloak
    rarity: starter
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 4 -> 7}]

  - id: sling
    title: Sling
    rarity: common # offered after fights, and sold in shops
    price: 30
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 3 -> 5, times: 2}]
    pane: # what it does while it is in the lantern
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 3 -> 5, to: random_enemy}]

  - id: campfire
    title: Campfire
    rarity: common
    price: 30
    play:
      type: skill
      cost: 1
      effects: [{do: apply, status: courage, amount: 1 -> 2}, {do: shield, amount: 3}]
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 3}]

  - id: axe
    title: Axe
    rarity: uncommon
    price: 50
    play:
      type: attack
      cost: 2
      target: enemy
      effects: [{do: damage, amount: 13 -> 18}]
    pane:
      rules: [{modify: damage_dealt, add: 2 -> 3, if: {type: attack}}]

statuses:
  - id: courage
    title: Courage
    icon: campfire
    threat: grow bolder # how an enemy announces it
    rules: [{modify: damage_dealt, add: 1, if: {type: attack}}] # for each stack
