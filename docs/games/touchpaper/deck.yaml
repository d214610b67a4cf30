# Three suits of six ranks. They have no pane: those are on the cards that you win, in specials.yaml.
cards:
  - id: rocket_1
    title: Rocket 1
    rarity: starter
    tags: [rocket]
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1 -> 5}]}
  - id: rocket_2
    title: Rocket 2
    rarity: starter
    tags: [rocket]
    play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 2 -> 6}]}
  - id: rocket_3
    title: Rocket 3
    rarity: starter
    tags: [rocket]
    play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 3 -> 7}]}
  - id: rocket_4
    title: Rocket 4
    rarity: starter
    tags: [rocket]
    play: {type: attack, cost: 4, target: enemy, effects: [{do: damage, amount: 4 -> 8}]}
  - id: rocket_5
    title: Rocket 5
    rarity: starter
    tags: [rocket]
    play: {type: attack, cost: 5, target: enemy, effects: [{do: damage, amount: 5 -> 9}]}
  - id: rocket_6
    title: Rocket 6
    rarity: starter
    tags: [rocket]
    play: {type: attack, cost: 6, target: enemy, effects: [{do: damage, amount: 6 -> 10}]}

  - id: wheel_1
    title: Wheel 1
    rarity: starter
    tags: [wheel]
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1 -> 5}]}
  - id: wheel_2
    title: Wheel 2
    rarity: starter
    tags: [wheel]
    play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 2 -> 6}]}
  - id: wheel_3
    title: Wheel 3
    rarity: starter
    tags: [wheel]
    play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 3 -> 7}]}
  - id: wheel_4
    title: Wheel 4
    rarity: starter
    tags: [wheel]
    play: {type: attack, cost: 4, target: enemy, effects: [{do: damage, amount: 4 -> 8}]}
  - id: wheel_5
    title: Wheel 5
    rarity: starter
    tags: [wheel]
    play: {type: attack, cost: 5, target: enemy, effects: [{do: damage, amount: 5 -> 9}]}
  - id: wheel_6
    title: Wheel 6
    rarity: starter
    tags: [wheel]
    play: {type: attack, cost: 6, target: enemy, effects: [{do: damage, amount: 6 -> 10}]}

  - id: star_1
    title: Star 1
    rarity: starter
    tags: [star]
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1 -> 5}]}
  - id: star_2
    title: Star 2
    rarity: starter
    tags: [star]
    play: {type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 2 -> 6}]}
  - id: star_3
    title: Star 3
    rarity: starter
    tags: [star]
    play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 3 -> 7}]}
  - id: star_4
    title: Star 4
    rarity: starter
    tags: [star]
    play: {type: attack, cost: 4, target: enemy, effects: [{do: damage, amount: 4 -> 8}]}
  - id: star_5
    title: Star 5
    rarity: starter
    tags: [star]
    play: {type: attack, cost: 5, target: enemy, effects: [{do: damage, amount: 5 -> 9}]}
  - id: star_6
    title: Star 6
    rarity: starter
    tags: [star]
    play: {type: attack, cost: 6, target: enemy, effects: [{do: damage, amount: 6 -> 10}]}

  - id: damp_squib
    title: Damp Squib
    description: No suit, and no bang. It still has a rank.
    rarity: special
    play: {type: curse, cost: 1, keywords: [shatters]}
