keepers:
  - id: apprentice
    title: Apprentice
    description: One of everything, and both eyebrows.
    hp: 3
    gold: 6
    deck: [
      rocket_1, rocket_2, rocket_3, rocket_4, rocket_5, rocket_6,
      wheel_1, wheel_2, wheel_3, wheel_4, wheel_5, wheel_6,
      star_1, star_2, star_3, star_4, star_5, star_6,
    ]
    ending: >-
      The last cloud goes out to sea with its tail alight. For a moment there is nothing overhead
      but smoke and real stars. Then, from every boat in the harbour: "Ooooh."

  - id: widow
    title: Widow
    description: Odd ranks only, two of each. Pairs come easily, and Runs do not.
    hp: 2
    gold: 6
    deck: [
      rocket_1, rocket_1, rocket_3, rocket_3, rocket_5, rocket_5,
      wheel_1, wheel_1, wheel_3, wheel_3, wheel_5, wheel_5,
      star_1, star_1, star_3, star_3, star_5, star_5,
    ]
    ending: She counts her fingers, as she does every year, and gets the same number as last time.

acts:
  - id: green
    title: The Village Green
    icon: bunting
    number: 1
    path: [fight, reliquary, elite, shop]
    fight: {gold: 10, oil_percent: 50, odds: {common: 70, uncommon: 30}}
    reliquary: {gold: 4, odds: {common: 70, uncommon: 30}}
    elite: {gold: 12, odds: {common: 40, uncommon: 55, rare: 15}}
    boss: {gold: 16, oil_percent: 100, odds: {uncommon: 20, rare: 80}}
    shop: {cards: 4, oils: 2, odds: {common: 50, uncommon: 45, rare: 20}, removal: 6, setting: 5, slot: 20, reroll: 3, rise: 2}
    music: green
    scenery:
      palette: {shadow: "06061a", stone: "141a38", haze: "3a3590", glass: "d8324a", glow: "ffb23e"}
      emblem: red_burst
      floor: {tile: 0.3, length: 3, chequer: 0.04, polish: 0.1}
      wind: 0.4
      props:
        - {art: red_burst, x: 0.36, every: 1.3, y: 0.5, size: 0.34, glass: 0.5, halo: "d8324a"}
        - {art: green_burst, x: 0.8, every: 1.1, y: 0.34, size: 0.26, glass: 0.45, halo: "25b583"}
        - {art: blue_burst, x: 1.2, every: 1.2, y: 0.55, size: 0.36, glass: 0.5, halo: "2f6fe0"}
        - {art: village, x: 0.3, every: 0.6, size: 0.61}
        - {art: flags, x: 0.25, every: 0.5, y: 0.82, size: 0.5}

  - id: harbour
    title: The Harbour
    icon: full_moon
    number: 2
    path: [fight, event, elite, shop, kiln]
    rest_percent: 67
    fight: {gold: 12, oil_percent: 50, odds: {common: 40, uncommon: 55, rare: 15}}
    elite: {gold: 16, odds: {common: 20, uncommon: 50, rare: 50}}
    boss: {gold: 20, oil_percent: 100, odds: {uncommon: 20, rare: 80}}
    shop: {cards: 4, oils: 2, odds: {common: 30, uncommon: 50, rare: 40}, removal: 6, setting: 5, slot: 20, reroll: 3, rise: 2}
    music: harbour
    scenery:
      palette: {shadow: "030c14", stone: "0e2430", haze: "1f6478", glass: "5fd0d0", glow: "ffdf8a"}
      emblem: blue_burst
      floor: {tile: 0.5, length: 0.5, chequer: 0.05, polish: 0.8}
      wind: 1.2
      storm: true
      props:
        - {art: blue_burst, x: 0.38, every: 1.3, y: 0.52, size: 0.32, glass: 0.5, halo: "2f6fe0"}
        - {art: red_burst, x: 0.95, every: 1.2, y: 0.42, size: 0.36, glass: 0.5, halo: "d8324a"}
        - {art: village, x: 0.14, every: 0.28, size: 0.29}
        - {art: ship, x: 0.42, every: 0.8, y: -0.02, size: 0.48}

events:
  - id: instructions
    title: Read the Box
    opening: true
    description: >-
      Beat each cloud in three hands, or it rains. A card costs its rank in fuse. Follow it with the same suit
      for a Flush, the same rank for a Pair, or one rank up for a Run. Spend your last fuse for a Finale.
      Each multiplies your damage until the hand ends. Cards that you leave are kept.
    options:
      - title: Pack something special
        effects: [{do: offer, amount: 3, rarity: common}]
        outcome: '"Light a special card in a fight," says the box, "and its pane works until the sky is clear."'
      - title: Double the powder
        effects: [{do: temper_card, amount: 2}]
        outcome: '"Small ones first," says the box, "and the big one last."'

  - id: smuggler
    title: Under the Pier
    description: '"Fell off a junk," says the man in the rowing boat. "Mind, you will have to wade."'
    options:
      - title: Wade out
        effects: [{do: lose_hp, amount: 1}, {do: offer, amount: 3, rarity: rare}]
        outcome: It is deeper than he said, and better too.
      - title: Throw him your duds
        effects: [{do: remove_card, amount: 2}]
        outcome: He will have sold them by morning.
      - title: Ask for one like yours
        effects: [{do: copy_card}]
        outcome: He has one. It is very like yours indeed.
