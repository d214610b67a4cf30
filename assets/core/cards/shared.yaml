cards:
  - id: shutter
    title: Shutter
    description: Oak, iron and a good latch.
    rarity: common
    price: 45
    tags: [ward]
    play:
      type: skill
      cost: 2
      effects: [{do: shield, amount: 13 -> 18}]
    pane:
      stacking: cap
      cap: 2
      text: Skills give {1} shield.
      rules: [{modify: shield, add: 2 -> 3, if: {type: skill}}]

  - id: snuffer
    title: Snuffer
    description: It works on tempers too.
    rarity: common
    price: 45
    tags: [ward]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 6 -> 8}
        - {do: apply, status: dimmed, amount: 1 -> 2}
    pane:
      rules:
        - on: fight_start
          effects: [{do: apply, status: dimmed, amount: 2 -> 3, to: all_enemies}]

  - id: came_hammer
    title: Came Hammer
    description: Made for seating lead. It unseats other things.
    rarity: common
    price: 50
    tags: [light]
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: apply, status: exposed, amount: 2 -> 3}
    pane:
      rules: [{modify: damage_dealt, add: 5 -> 8, if: {type: attack, min_cost: 2}}]

  - id: trim_wick
    title: Trim the Wick
    description: Less string, more light.
    rarity: common
    price: 45
    play:
      type: skill
      cost: 0
      effects:
        - {do: energy, amount: 1 -> 2}
        - {do: discard}
    pane:
      text: At turn end, gain {1} shield per unspent energy.
      rules:
        - on: turn_end
          effects: [{do: shield, each: 4 -> 6, per: energy}]

  - id: vigil
    title: Vigil
    description: Stay awake. That is all of it.
    rarity: common
    price: 50
    tags: [ward]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 9}
        - {do: draw}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          priority: 1 # before other shield arrives and spoils the condition
          if: {no_shield: true}
          effects: [{do: shield, amount: 4 -> 6}]

  - id: alms_box
    title: Alms Box
    description: Heavier than it looks, and it gives generously.
    rarity: common
    price: 45
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 8 -> 12}
        - {do: gold, amount: 15 -> 20, if: {killed: true}}
    pane:
      rules: [{modify: gold, add: 8 -> 14}]

  - id: prism
    title: Prism
    description: One light goes in. An argument comes out.
    rarity: uncommon
    price: 80
    tags: [light]
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects: [{do: damage, amount: 11 -> 15}]
    pane:
      stacking: multiply
      rules: [{modify: damage_dealt, multiply: 1.5 -> 1.75, if: {type: attack, first: turn}}]

  - id: silvered_mirror
    title: Silvered Mirror
    description: It agrees with whatever stands beside it.
    rarity: uncommon
    price: 75
    tags: [ward]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 8}
        - {do: apply, status: glare, amount: 4 -> 6}
    pane:
      rules:
        - {modify: pane_repeats, add: 1, if: {pane: right}}
        - {modify: pane_repeats, add: 1, if: {pane: left}, only: tempered}

  - id: oil_flask
    title: Oil Flask
    description: Tomorrow's light, poured out today.
    rarity: uncommon
    price: 70
    play:
      type: skill
      cost: 0
      then: shattered
      effects: [{do: energy, amount: 2 -> 3}]
    pane:
      rules:
        - on: fight_start
          effects: [{do: energy, amount: 1 -> 2}]

  - id: rose_window
    title: Rose Window
    description: Each petal lends the others its colour.
    rarity: uncommon
    price: 75
    tags: [light]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 3, each: 2 -> 3, per: pane}]
    pane:
      stacking: replace
      rules:
        - on: fight_start
          effects: [{do: shield, each: 3 -> 4, per: pane}]

  - id: hearth
    title: Hearth
    description: Anywhere is home, if it is warm.
    rarity: uncommon
    price: 75
    tags: [ward]
    play:
      type: power
      cost: 1
      text: At each turn's end, gain {1} shield.
      effects: [{do: apply, status: hearthlight, amount: 3 -> 5}]
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: after_win
          effects: [{do: heal, amount: 4 -> 7}]

  - id: crucible
    title: Crucible
    description: Nothing is wasted. Some things are melted.
    rarity: uncommon
    price: 65
    tags: [ward]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 8 -> 11}
        - {do: shatter}
    pane:
      rules:
        - on: card_shattered
          effects: [{do: damage, amount: 6 -> 9, to: all_enemies}]

  - id: long_ladder
    title: Long Ladder
    description: It reaches the shelf where the good things are.
    rarity: uncommon
    price: 65
    play:
      type: skill
      cost: 0
      then: shattered -> discard
      once: turn
      effects: [{do: fetch}]
    pane:
      stacking: replace
      text: Offers have {1} card, and {2} the rares.
      rules:
        - {modify: offer_size, add: 1}
        - {modify: offer_weight, multiply: 2 -> 4, if: {rarity: rare}}

  - id: sextons_ledger
    title: Sexton's Ledger
    description: He knew what everything cost, and what you already had.
    rarity: uncommon
    price: 60
    play:
      type: skill
      cost: 1 -> 0
      once: turn
      effects:
        - {do: draw, amount: 3}
        - {do: discard}
    pane:
      stacking: replace
      text: Shop prices {1}. Offers skip cards you own.
      rules:
        - {modify: price, multiply: 0.7 -> 0.5}
        - {modify: offer_weight, override: 0, if: {owned: true}}

  - id: midnight_oil
    title: Midnight Oil
    description: You will pay for this in the morning.
    rarity: rare
    price: 130
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: lose_hp, amount: 3 -> 1}
        - {do: energy, amount: 2}
        - {do: draw, amount: 2}
    pane:
      text: "{1} energy a turn. Fights add {2} Soot."
      rules:
        - {modify: energy, add: 1}
        - on: fight_start
          effects: [{do: create, card: soot, amount: 3 -> 2, into: draw}]

  - id: double_glazing
    title: Double Glazing
    description: Say it again, for those at the back.
    rarity: rare
    price: 135
    tags: [light]
    play:
      type: skill
      cost: 1 -> 0
      text: Your next attack plays {1} more time.
      effects: [{do: apply, status: doubled}]
    pane:
      rules: [{modify: card_repeats, add: 1 -> 2, if: {type: attack, first: fight}}]

  - id: gilded_halo
    title: Gilded Halo
    description: Holiness, by the ounce.
    rarity: rare
    price: 120
    play:
      type: attack
      cost: 2
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 14 -> 19}
        - {do: max_hp, amount: 3 -> 4, if: {killed: true}}
    pane:
      stacking: multiply
      rules: [{modify: gold, multiply: 2 -> 2.5}]

  - id: sanctuary
    title: Sanctuary
    description: Take hold of the ring, and nobody may touch you.
    rarity: rare
    price: 135
    tags: [ward]
    play:
      type: skill
      cost: 1 -> 0
      then: shattered
      effects: [{do: apply, status: hallowed}]
    pane:
      stacking: replace
      rules: [{modify: damage_taken, at_most: 9 -> 7, if: {type: attack}}]
