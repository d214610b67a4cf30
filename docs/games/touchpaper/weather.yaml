# An enemy's HP is the score to beat. After the third hand it rains, and each further hand costs 1 HP.
enemies:
  - id: cloudlet
    title: Cloudlet
    description: It has only come to watch.
    hp: 150
    advice: Follow a card by suit, by rank or one rank up. Spend all your energy for a Finale.
    moves:
      - {title: Two More Hands}
      - {title: One More Hand}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: mist
    title: Mist
    description: It keeps the stars to itself.
    hp: 320
    advice: Stars deal half. Build with them, and finish with another suit.
    rules: [{modify: damage_taken, multiply: 0.5, if: {tag: star}}]
    moves:
      - {title: Two More Hands}
      - {title: One More Hand}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: gust
    title: Gust
    description: It takes whatever you put down.
    hp: 360
    advice: It blows away the cards that you leave, so save nothing.
    moves:
      - {title: Two More Hands, effects: [{do: discard, cards: {in: hand, pick: all}}]}
      - {title: One More Hand, effects: [{do: discard, cards: {in: hand, pick: all}}]}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: thunderhead
    title: Thunderhead
    description: It thinks that it can do better.
    hp: 600
    advice: It cracks your leftmost pane after the second hand. Score early.
    size: 125
    moves:
      - {title: Two More Hands}
      - {title: One More Hand, effects: [{do: crack}]}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: sleet
    title: Old Sleet
    description: He gets into everything.
    hp: 600
    advice: He leaves Damp Squibs in your hand. Two in a row are still a Pair.
    size: 125
    moves:
      - {title: Two More Hands, effects: [{do: create, card: damp_squib, amount: 2}]}
      - {title: One More Hand, effects: [{do: create, card: damp_squib, amount: 2}]}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: sea_fog
    title: Sea Fog
    description: Something is going off in there.
    hp: 1000
    advice: Your first three cards each hand deal nothing. Make it a long one.
    text: The first three cards of each turn deal it no damage.
    rules: [{modify: damage_taken, multiply: 0, if: {count: {cards: played}, below: 3}}]
    moves:
      - {title: Two More Hands}
      - {title: One More Hand}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: squall
    title: Squall
    description: It is in a hurry, and now so are you.
    hp: 1000
    advice: Each hand has less energy than the last. Count again for your Finale.
    moves:
      - {title: Two More Hands, effects: [{do: apply, status: short_fuse, amount: 2}]}
      - {title: One More Hand, effects: [{do: apply, status: short_fuse, amount: 2}]}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: full_moon
    title: Full Moon
    description: She was here first.
    hp: 1300
    advice: She outshines all but a Finale. Spend your energy exactly.
    text: Takes half damage unless you have Finale.
    rules: [{modify: damage_taken, multiply: 0.5, if: {count: {stacks: finale, of: keeper}, is: 0}}]
    moves:
      - {title: Two More Hands}
      - {title: One More Hand}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: waterspout
    title: Waterspout
    description: It has the whole harbour to draw on.
    hp: 1400
    advice: It heals after each hand. Save your best cards for one great one.
    moves:
      - {title: Two More Hands, effects: [{do: heal, amount: 200}]}
      - {title: One More Hand, effects: [{do: heal, amount: 200}]}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

  - id: tempest
    title: The Tempest
    description: All the weather that you sent away has come back together.
    hp: 2600
    advice: It cuts your fuse, and then cracks your leftmost pane.
    size: 145
    moves:
      - {title: Two More Hands, effects: [{do: apply, status: short_fuse, amount: 2}]}
      - {title: One More Hand, effects: [{do: crack}]}
      - {title: Rain, next: Rain, effects: [{do: damage, amount: 1}]}

encounters:
  - {id: cloudlet, title: Cloudlet, act: green, tier: hard, enemies: [cloudlet]}
  - {id: mist, title: Mist, act: green, tier: elite, enemies: [mist]}
  - {id: gust, title: Gust, act: green, tier: elite, enemies: [gust]}
  - {id: thunderhead, title: Thunderhead, act: green, tier: boss, enemies: [thunderhead]}
  - {id: sleet, title: Old Sleet, act: green, tier: boss, enemies: [sleet]}
  - {id: sea_fog, title: Sea Fog, act: harbour, tier: hard, enemies: [sea_fog]}
  - {id: squall, title: Squall, act: harbour, tier: hard, enemies: [squall]}
  - {id: full_moon, title: Full Moon, act: harbour, tier: elite, enemies: [full_moon]}
  - {id: waterspout, title: Waterspout, act: harbour, tier: elite, enemies: [waterspout]}
  - {id: tempest, title: The Tempest, act: harbour, tier: boss, enemies: [tempest]}
