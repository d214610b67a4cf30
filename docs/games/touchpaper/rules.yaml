# The whole game is here. A card's rank is its cost and its suit is its tag. A turn is a hand.
lanterns:
  - id: portfire
    title: Portfire
    description: A slow flame on a long stick.
    slots: 4
    most_slots: 5
    text: Follow a card by suit, by rank or one rank up. Spend all {1} fuse for a Finale.
    rules:
      - {modify: energy, base: 15}
      - {modify: hand, base: 7}
      - forbid: hand_discard
      - on: before_card
        if: {not: {first: turn}, last: {same: tag}}
        effects: [{do: apply, status: flush}]
      - on: before_card
        if: {not: {first: turn}, last: {same: cost}}
        effects: [{do: apply, status: pair}]
      - on: before_card
        if:
          not: {first: turn}
          any:
            - {count: cost, is: 2, last: {count: cost, is: 1}}
            - {count: cost, is: 3, last: {count: cost, is: 2}}
            - {count: cost, is: 4, last: {count: cost, is: 3}}
            - {count: cost, is: 5, last: {count: cost, is: 4}}
            - {count: cost, is: 6, last: {count: cost, is: 5}}
            - {count: cost, is: 7, last: {count: cost, is: 6}}
        effects: [{do: apply, status: run}]
      - on: before_card
        if: {count: energy, is: 0, not: {has: finale}}
        effects: [{do: apply, status: finale}]
      - on: fight_end # 4 pence for each hand to spare
        effects: [{do: gold, amount: 12, each: -4, per: turn}]

# Stacks of one status add, so two make ×3. Different statuses multiply each other.
statuses:
  - id: flush
    title: Flush
    description: Gained by playing the same suit as the card before.
    fade: all
    rules: [{modify: damage_dealt, multiply: 2}]

  - id: run
    title: Run
    description: Gained by playing one rank higher than the card before.
    fade: all
    rules: [{modify: damage_dealt, multiply: 2}]

  - id: pair
    title: Pair
    description: Gained by playing the same rank as the card before.
    fade: all
    rules: [{modify: damage_dealt, multiply: 2}]

  - id: finale
    title: Finale
    description: Gained by playing a card that leaves you no fuse.
    fade: all
    rules: [{modify: damage_dealt, multiply: 2}]

  - id: short_fuse
    title: Short Fuse
    harmful: true
    threat: cut your fuse
    rules: [{modify: energy, add: -1}]

counters:
  - {id: powder, title: Powder, description: It builds up over the whole run., lasts: run, at_most: 10}
