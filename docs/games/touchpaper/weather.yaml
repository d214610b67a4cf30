# An enemy's HP is the score to beat. After the third hand it rains, and each hand that leaves it standing costs 1 HP.
enemies:
  - id: cloudlet
    title: Cloudlet
    description: It has only come to watch.
    hp: 150
    moves:
      - title: Gather
        advice: 3 hands to go. To multiply, play the same suit or rank as your last card, or one rank up.
      - title: Darken
        advice: 2 hands to go. Small cards first. The card that spends your last fuse deals double.
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: mist
    title: Mist
    description: It keeps the stars to itself.
    hp: 340
    rules: [{modify: damage_taken, multiply: 0.5, if: {tag: star}}]
    moves:
      - title: Gather
        advice: 3 hands to go. Stars deal half. Build with them, and finish with another suit.
      - title: Darken
        advice: 2 hands to go. Stars deal half. Build with them, and finish with another suit.
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: gust
    title: Gust
    description: It takes whatever you put down.
    hp: 400
    moves:
      - title: Gather
        advice: 3 hands to go. It blows away the cards that you leave, so save nothing.
        effects: [{do: discard, cards: {in: hand, pick: all}}]
      - title: Darken
        advice: 2 hands to go. It blows away the cards that you leave, so save nothing.
        effects: [{do: discard, cards: {in: hand, pick: all}}]
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: thunderhead
    title: Thunderhead
    description: It thinks that it can do better.
    hp: 700
    size: 125
    moves:
      - title: Gather
        advice: 3 hands to go. Your leftmost pane will not work in the last, so score early.
      - title: Darken
        advice: 2 hands to go. After this one it cracks your leftmost pane, which stops working.
        effects: [{do: crack}]
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: sleet
    title: Old Sleet
    description: He gets into everything.
    hp: 650
    size: 125
    moves:
      - title: Gather
        advice: 3 hands to go. He hands you Damp Squibs. Two in a row are still a Pair.
        effects: [{do: create, card: damp_squib, amount: 2}]
      - title: Darken
        advice: 2 hands to go. He hands you Damp Squibs. Two in a row are still a Pair.
        effects: [{do: create, card: damp_squib, amount: 2}]
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: sea_fog
    title: Sea Fog
    description: Something is going off in there.
    hp: 1000
    text: The first three cards of a turn deal it {1} damage at most.
    rules: [{modify: damage_taken, at_most: 1, if: {count: {cards: played}, below: 3}}]
    moves:
      - title: Gather
        advice: 3 hands to go. The first three cards of a hand deal just 1. Play big ones later.
      - title: Darken
        advice: 2 hands to go. The first three cards of a hand deal just 1. Play big ones later.
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: squall
    title: Squall
    description: It is in a hurry, and now so are you.
    hp: 1300
    moves:
      - title: Gather
        advice: 3 hands to go. Each hand has 2 less fuse than the last, so a Finale comes sooner.
        effects: [{do: apply, status: short_fuse, amount: 2}]
      - title: Darken
        advice: 2 hands to go. Each hand has 2 less fuse than the last, so a Finale comes sooner.
        effects: [{do: apply, status: short_fuse, amount: 2}]
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: full_moon
    title: Full Moon
    description: She was here first.
    hp: 1600
    text: Takes {1} damage unless you have Finale.
    rules: [{modify: damage_taken, multiply: 0.5, if: {count: {stacks: finale, of: keeper}, is: 0}}]
    moves:
      - title: Gather
        advice: 3 hands to go. She takes half damage until you have Finale. Spend all your fuse.
      - title: Darken
        advice: 2 hands to go. She takes half damage until you have Finale. Spend all your fuse.
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: waterspout
    title: Waterspout
    description: It has the whole harbour to draw on.
    hp: 1600
    moves:
      - title: Gather
        advice: 3 hands to go. It heals after each hand. Save your best cards for one great one.
        effects: [{do: heal, amount: 200}]
      - title: Darken
        advice: 2 hands to go. It heals after each hand. Save your best cards for one great one.
        effects: [{do: heal, amount: 200}]
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

  - id: tempest
    title: The Tempest
    description: All the weather that you sent away has come back together.
    hp: 5000
    size: 145
    moves:
      - title: Gather
        advice: 3 hands to go. After this one you have 2 less fuse. Later it cracks a pane.
        effects: [{do: apply, status: short_fuse, amount: 2}]
      - title: Darken
        advice: 2 hands to go. After this one it cracks your leftmost pane, which stops working.
        effects: [{do: crack}]
      - title: Rain
        advice: Finish it this hand, or be rained on for 1 HP.
        next: Rain
        effects: [{do: damage, amount: 1}]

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
