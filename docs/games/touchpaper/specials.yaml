# Each has a suit and a rank like any card, and a pane that is a standing bonus.
# Generated text does not name tags, so each play has a `text` that begins with its suit.
cards:
  - id: whizzbang
    title: Whizzbang
    description: In that order, with luck.
    rarity: common
    price: 12
    tags: [rocket]
    play:
      type: attack
      cost: 5
      target: enemy
      effects: [{do: damage, amount: 9 -> 13}]
      text: Rocket. Deal {1} damage.
    pane:
      rules: [{modify: damage_dealt, add: 4 -> 6, if: {tag: rocket}}]

  - id: pinwheel
    title: Pinwheel
    description: The nail matters more than the wheel.
    rarity: common
    price: 12
    tags: [wheel]
    play:
      type: attack
      cost: 4
      target: enemy
      effects: [{do: damage, amount: 3 -> 5, times: 2}]
      text: Wheel. Deal {1} damage twice.
    pane:
      rules: [{modify: damage_dealt, add: 4 -> 6, if: {tag: wheel}}]

  - id: sparkler
    title: Sparkler
    description: Long enough to write a short name.
    rarity: common
    price: 12
    tags: [star]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 1}, {do: draw, amount: 2 -> 3}]
      text: Star. Deal {1} damage. Draw {2} cards.
    pane:
      rules: [{modify: damage_dealt, add: 4 -> 6, if: {tag: star}}]

  - id: bunting
    title: Bunting
    description: It goes with everything.
    rarity: common
    price: 14
    tags: [rocket, wheel, star]
    play:
      type: attack
      cost: 2
      target: enemy
      effects: [{do: damage, amount: 2 -> 6}]
      text: Every suit. Deal {1} damage.
    pane:
      rules: [{on: turn_start, effects: [{do: apply, status: flush, amount: 1 -> 2}]}]

  - id: twin_comets
    title: Twin Comets
    description: Neither will be second.
    rarity: common
    price: 14
    tags: [star]
    play:
      type: attack
      cost: 3
      target: enemy
      effects: [{do: damage, amount: 3 -> 7}, {do: create, card: star_3}]
      text: Star. Deal {1} damage. Add a Star 3 to your hand.
    pane:
      text: Whenever you gain Pair, gain {1} on top.
      rules: [{modify: stacks, add: 2 -> 3, if: {status: pair}}]

  - id: slow_match
    title: Slow Match
    description: There is always a little more of it.
    rarity: common
    price: 14
    tags: [wheel]
    play:
      type: attack
      cost: 1
      target: enemy
      once: turn
      effects: [{do: damage, amount: 1}, {do: energy, amount: 4 -> 6}]
      text: Wheel. Deal {1} damage. Gain {2} fuse. Once a turn.
    pane:
      rules: [{modify: energy, add: 4 -> 6}]

  - id: ladder
    title: Ladder
    description: Each bang stands on the one before.
    rarity: uncommon
    price: 18
    tags: [rocket]
    play:
      type: attack
      cost: 2
      target: enemy
      effects: [{do: damage, amount: 2 -> 6}, {do: apply, status: run}]
      text: Rocket. Deal {1} damage. Gain {2} Run.
    pane:
      text: Whenever you gain Run, gain {1} on top.
      rules: [{modify: stacks, add: 1 -> 2, if: {status: run}}]

  - id: crate
    title: Crate
    description: The good ones are at the bottom.
    rarity: uncommon
    price: 16
    tags: [wheel]
    play:
      type: skill
      cost: 2
      effects:
        - {do: discard, cards: {in: hand, pick: any}}
        - {do: draw, amount: 1 -> 2, per: {result: discard}}
      text: Wheel. Discard any cards. Draw that many, and {2} more.
    pane:
      rules: [{modify: hand, add: 2 -> 3}]

  - id: jumping_jack
    title: Jumping Jack
    description: It has chosen your ankles.
    rarity: uncommon
    price: 18
    tags: [wheel]
    play:
      type: attack
      cost: 3
      target: enemy
      effects: [{do: damage, amount: 1 -> 2, times: 4}]
      text: Wheel. Deal {1} damage 4 times.
    pane:
      text: Odd ranks deal {1}.
      rules: [{modify: damage_dealt, multiply: 2 -> 2.5, if: {not: {count: cost, every: 2}}}]

  - id: mortar
    title: Mortar
    description: You feel it in your feet first.
    rarity: uncommon
    price: 18
    tags: [rocket]
    play:
      type: attack
      cost: 7
      target: enemy
      effects: [{do: damage, amount: 16 -> 22}]
      text: Rocket. Deal {1} damage.
    pane:
      text: Whenever you gain Finale, gain {1} on top.
      rules: [{modify: stacks, add: 2 -> 3, if: {status: finale}}]

  - id: powder_keg
    title: Powder Keg
    description: Sweepings, mostly.
    rarity: uncommon
    price: 18
    tags: [rocket]
    play:
      type: attack
      cost: 4
      target: enemy
      effects: [{do: damage, amount: 4 -> 8, each: 2, per: {counter: powder}}]
      text: Rocket. Deal {1} damage, +2 per Powder.
    pane:
      rules:
        - {modify: damage_dealt, add: 1, per: {counter: powder}}
        - {on: status_applied, if: {status: finale}, effects: [{do: raise, counter: powder, amount: 1 -> 2}]}

  - id: rainbow
    title: Rainbow
    description: The only one that comes before the rain.
    rarity: uncommon
    price: 18
    tags: [rocket, wheel, star]
    play:
      type: attack
      cost: 4
      target: enemy
      effects: [{do: damage, amount: 4 -> 8}]
      text: Every suit. Deal {1} damage.
    pane:
      text: Once you have played all three suits this turn, cards deal {1}.
      rules:
        - modify: damage_dealt
          multiply: 3 -> 4
          if:
            all:
              - {count: {cards: {in: played, where: {tag: rocket}}}, at_least: 1}
              - {count: {cards: {in: played, where: {tag: wheel}}}, at_least: 1}
              - {count: {cards: {in: played, where: {tag: star}}}, at_least: 1}

  - id: umbrella
    title: Umbrella
    description: For the fireworks. You can get wet.
    rarity: uncommon
    price: 16
    limit: 1
    tags: [star]
    play:
      type: skill
      cost: 2 -> 1
      keywords: [shatters]
      effects: [{do: shield, amount: 1}]
      text: Star. Gain {1} shield. Shatters.
    pane:
      rules: [{on: turn_end, if: {turn: 3}, effects: [{do: shield, amount: 1}]}]

  - id: waterfall
    title: Waterfall
    description: What goes up.
    rarity: rare
    price: 26
    tags: [star]
    play:
      type: attack
      cost: 6
      target: enemy
      effects: [{do: damage, amount: 6 -> 10}, {do: energy, amount: 3}]
      text: Star. Deal {1} damage. Gain {2} fuse.
    pane:
      text: A lower rank than the card before gives {1} Run.
      rules:
        - on: before_card
          if: {not: {first: turn}, count: cost, below: {value: cost, cards: last_played}}
          effects: [{do: apply, status: run, amount: 1 -> 2}]

  - id: dragon
    title: Dragon
    description: It takes six to carry, and one to light.
    rarity: rare
    price: 26
    tags: [rocket]
    play:
      type: attack
      cost: 6
      target: enemy
      effects: [{do: damage, amount: 6 -> 10, each: 3, per: card_played}]
      text: Rocket. Deal {1} damage, +3 per card played this turn.
    pane:
      rules: [{modify: damage_dealt, add: 2 -> 3, per: card_played}]

  - id: millpond
    title: Millpond
    description: Two shows for the price of one.
    rarity: rare
    price: 26
    tags: [wheel]
    play:
      type: skill
      cost: 2 -> 1
      keywords: [shatters]
      effects: [{do: copy, cards: hand}]
      text: Wheel. Copy a card in your hand. Shatters.
    pane: {mirrors: left}

  - id: peony
    title: Peony
    description: Everybody says the same word.
    rarity: rare
    price: 26
    tags: [star]
    play:
      type: attack
      cost: 5
      target: enemy
      effects: [{do: apply, status: finale}, {do: damage, amount: 5 -> 9}]
      text: Star. Gain {1} Finale. Deal {2} damage.
    pane:
      text: From the fifth card of a turn on, cards deal {1}.
      rules: [{modify: damage_dealt, multiply: 2.5 -> 3.5, if: {count: card_played, at_least: 4}}]

oils:
  - {id: paraffin, title: Paraffin, price: 7, effects: [{do: energy, amount: 5}]}
  - {id: elbow_grease, title: Elbow Grease, price: 6, effects: [{do: draw, amount: 3}]}
  - {id: flash_oil, title: Flash Oil, price: 9, effects: [{do: apply, status: pair}]}
