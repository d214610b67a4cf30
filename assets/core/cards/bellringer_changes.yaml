cards:
  - id: dodge
    title: Dodge
    description: A step back, and you are in front.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [changes]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 9 -> 12}
        - {do: energy, if: {last: {type: attack}}}
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: card_played
          if: {type: skill}
          effects: [{do: shield, amount: 1 -> 2}, {do: shield, amount: 4, if: {last: {type: attack}}}]

  - id: bob
    title: Bob
    description: One word from the conductor, and everything is different.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [changes]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 6 -> 9}
        - {do: shield, amount: 4 -> 5, if: {last: {type: skill}}}
    pane:
      rules: [{modify: damage_dealt, add: 6 -> 9, if: {type: attack, last: {type: skill}}}]

  - id: handstroke
    title: Handstroke
    description: Somebody has to go first.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [changes]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 7 -> 10}
        - {do: draw, if: {first: turn}}
    pane:
      rules:
        - on: card_played
          if: {nth: 2}
          effects: [{do: damage, amount: 7 -> 10, to: random_enemy}]

  - id: lie_behind
    title: Lie Behind
    description: Last in the row, and in no hurry.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [changes]
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 5 -> 8, each: 2, per: card_played}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 3, per: card_played}]

  - id: call_change
    title: Call Change
    description: Four to five, and look as if you knew.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [changes, rope]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: shield, amount: 4 -> 7}
        - {do: draw}
        - {do: discard}
    pane:
      rules:
        - on: card_played
          if: {nth: 4}
          effects: [{do: shield, amount: 5 -> 8}, {do: apply, status: foresight}]

  - id: tittums
    title: Tittums
    description: It is a real word. Ask any ringer.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [changes]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 5 -> 6, times: 1, times_per: card_played}]
    pane:
      rules:
        - on: card_played
          effects: [{do: damage, amount: 1 -> 2, to: random_enemy}]

  - id: blue_line
    title: Blue Line
    description: In, out, in, out. Learn it by Sunday.
    keeper: bellringer
    rarity: uncommon
    price: 75
    tags: [changes]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: method, amount: 2 -> 3}]
    pane:
      text: After an attack that follows a skill, or the reverse, apply {1} Toll to a random enemy.
      rules:
        - on: card_played
          if: {any: [{type: attack, last: {type: skill}}, {type: skill, last: {type: attack}}]}
          effects: [{do: apply, status: toll, amount: 5 -> 7, to: random_enemy}]

  - id: single
    title: Single
    description: Best before anybody else has started.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [changes]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 22 -> 28, each: -3, per: card_played}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          if: {count: card_played, at_most: 3}
          effects: [{do: shield, amount: 6 -> 8}, {do: damage, amount: 7 -> 10, to: random_enemy}]

  - id: look_to
    title: Look To
    description: Treble's going. She's gone.
    keeper: bellringer
    rarity: uncommon
    price: 75
    tags: [changes]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: draw, amount: 1 -> 2}
        - {do: energy, if: {first: turn}}
    pane:
      stacking: replace
      rules:
        - on: card_played
          if: {nth: 3}
          effects: [{do: draw}, {do: damage, amount: 2 -> 6, to: all_enemies}]

  - id: thats_all
    title: That's All
    description: And so it is.
    keeper: bellringer
    rarity: uncommon
    price: 75
    tags: [changes, toll]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 12 -> 16, each: 5, per: card_played}
        - {do: end_turn}
    pane:
      rules:
        - on: turn_end
          effects: [{do: apply, status: toll, each: 2 -> 3, per: card_played, to: all_enemies}]

  - id: stedman
    title: Stedman
    description: Quick work, then slow. Nobody remembers which.
    keeper: bellringer
    rarity: rare
    price: 140
    tags: [changes]
    light_cost: 1
    play:
      type: attack
      cost: 3
      target: enemy
      effects: [{do: damage, amount: 26 -> 34}]
      held:
        rules: [{modify: cost, add: -1, per: card_played, if: {this_card: true}}]
    pane:
      rules:
        - {modify: cost, override: 0, if: {nth: 4}}
        - {modify: cost, override: 0, if: {nth: 6}, only: tempered}

  - id: extent
    title: Extent
    description: Every order there is, and none of them twice.
    keeper: bellringer
    rarity: rare
    price: 135
    tags: [changes]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 2 -> 7, per: {happened: card_played, this: fight}}
        - {do: shield, amount: 3}
    pane:
      rules: [{modify: damage_dealt, add: 1 -> 2, per: card_played, if: {type: attack}}]

  - id: maximus
    title: Maximus
    description: Twelve bells, and the neighbours have moved.
    keeper: bellringer
    rarity: rare
    price: 135
    tags: [changes]
    play:
      type: skill
      cost: 0
      then: shattered
      effects:
        - {do: draw, amount: 1 -> 2}
        - {do: change, cards: {in: hand, pick: all}, cost_by: -1, for: play}
    pane:
      text: After every 12th card of a fight, deal {1} damage to all enemies and gain {2} shield.
      rules:
        - on: card_played
          if: {count: {happened: card_played, this: fight}, every: 12}
          effects: [{do: damage, amount: 30 -> 40, to: all_enemies}, {do: shield, amount: 12}]

  - id: coil
    title: Coil
    description: Always the same way round, or it remembers.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [rope]
    play:
      type: skill
      cost: 1
      once: turn
      effects:
        - {do: shield, amount: 7 -> 10}
        - {do: draw, amount: 2}
        - {do: discard}
    pane:
      rules:
        - on: turn_end
          effects: [{do: discard, random: true}, {do: damage, amount: 6 -> 9, to: random_enemy}]

  - id: monkeys_fist
    title: Monkey's Fist
    description: A knot with a stone in it.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [rope]
    play:
      type: attack
      cost: 1
      target: enemy
      once: turn # or, made free, it and Quick Study would draw each other for ever
      effects:
        - {do: draw}
        - {do: discard}
        - {do: damage, amount: 11 -> 15, each: 1, per: {happened: card_discarded, this: fight}}
    pane:
      stacking: cap
      cap: 2
      rules: [{modify: damage_dealt, add: 2 -> 4, each: 1, per: {happened: card_discarded, this: fight}, batch: 2, if: {type: attack}}]

  - id: ash_stay
    title: Ash Stay
    description: It is made to break, so that you do not.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [rope]
    play:
      type: skill
      cost: 1
      effects:
        - {do: discard, cards: {in: hand, pick: any}}
        - {do: shield, amount: 6 -> 9, each: 3, per: card_discarded}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: discard, cards: {in: hand, pick: all}}, {do: shield, amount: 5 -> 7}]

  - id: splice
    title: Splice
    description: Two ends that had been given up on.
    keeper: bellringer
    rarity: rare
    price: 135
    tags: [rope]
    play:
      type: skill
      cost: 1 -> 0
      then: shattered
      effects:
        - {do: fetch, amount: 2}
        - {do: change, cards: those, cost: 0, for: play}
        - {do: shield, amount: 4}
    pane:
      rules:
        - on: card_discarded
          once: turn
          effects: [{do: play, cards: that}, {do: shield, amount: 4 -> 7}]

  - id: starling
    title: Starling
    description: It does the tenor, and the hinge of the gate.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [echo]
    play:
      type: skill
      cost: 1 -> 0
      once: turn
      effects:
        - {do: shield, amount: 4}
        - {do: play, cards: {in: discard, where: {type: attack}}}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          if: {min_energy: 1}
          effects: [{do: apply, status: echo}, {do: shield, amount: 4 -> 7}]

  - id: bourdon
    title: Bourdon
    description: Less a note than a kind of weather.
    keeper: bellringer
    rarity: rare
    price: 135
    tags: [echo]
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects:
        - {do: damage, amount: 14 -> 19}
        - {do: shield, amount: 9 -> 12}
    pane:
      rules:
        - on: turn_start
          if: {every: 3}
          effects: [{do: apply, status: echo}]
        - on: status_applied
          if: {status: echo}
          effects: [{do: shield, amount: 4 -> 7}]

  - id: dinner_bell
    title: Dinner Bell
    description: The only one that anybody runs for.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [toll]
    play:
      type: skill
      cost: 1
      target: enemy
      once: turn
      effects:
        - {do: draw, amount: 2, if: {target_has: toll}}
        - {do: apply, status: toll, amount: 11 -> 16}
    pane:
      stacking: replace
      rules:
        - on: damage_dealt
          once: turn
          if: {status: toll}
          effects: [{do: shield, amount: 7 -> 10}]

statuses:
  - id: method
    title: Method
    text: After an attack that follows a skill, or the reverse, gain {1} shield.
    rules:
      - on: card_played
        if: {any: [{type: attack, last: {type: skill}}, {type: skill, last: {type: attack}}]}
        effects: [{do: shield, amount: 1}]
