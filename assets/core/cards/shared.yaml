cards:
  - id: shutter
    title: Shutter
    description: Oak, iron and a good latch.
    rarity: common
    price: 45
    tags: [ward]
    light_cost: 1
    play:
      type: skill
      cost: 2
      effects: [{do: shield, amount: 13 -> 18}]
    pane:
      stacking: cap
      cap: 2
      rules: [{modify: shield, add: 1 -> 2, each: 1, per: {cards: beside}, if: {type: skill}}]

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
        - {do: damage, amount: 6 -> 9}
        - {do: apply, status: dimmed, amount: 1 -> 2}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: dimmed, amount: 1 -> 2, to: all_enemies}]
        - on: fight_start
          effects: [{do: apply, status: dimmed, amount: 1 -> 2, to: all_enemies}]

  - id: came_hammer
    title: Came Hammer
    description: Made for seating lead. It unseats other things.
    rarity: common
    price: 50
    tags: [light]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 15 -> 19}
        - {do: damage, amount: 20, if: {broken: true}}
        - {do: apply, status: exposed, amount: 2 -> 3}
        - {do: apply, status: dimmed}
    pane:
      rules: [{modify: damage_dealt, add: 3 -> 4, per: cost, if: {type: attack}}]

  - id: trim_wick
    title: Trim the Wick
    description: Less string, more light.
    rarity: common
    price: 45
    play:
      type: skill
      cost: 0
      once: turn # or it would pay for a ring of cards that draw each other
      effects:
        - {do: energy, amount: 1 -> 2}
        - {do: discard}
    pane:
      rules:
        - on: pane_lit
          effects: [{do: shield, amount: 4 -> 7}, {do: draw}]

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
        - {do: shield, amount: 8 -> 11}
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
      cost: 0
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 15 -> 20, each: 3, per: {counter: gleam}}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - on: fight_end
          effects: [{do: gold, amount: 10 -> 15}, {do: raise, counter: gleam, amount: 2}]

  - id: prism
    title: Prism
    description: One light goes in. An argument comes out.
    rarity: uncommon
    price: 80
    tags: [light]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects:
        - {do: damage, amount: 10 -> 14, each: 2, per: enemy}
        - {do: apply, status: dimmed, amount: 2}
    pane:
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
        - {do: apply, status: sheen, amount: 1 -> 2}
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
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: energy, amount: 2 -> 3}]
        - {modify: energy, add: 1, if: {every: 2}}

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
      effects: [{do: damage, amount: 7, each: 2 -> 3, per: pane}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 2, each: 2, per: {cards: beside}}]

  - id: hearth
    title: Hearth
    description: Anywhere is home, if it is warm.
    rarity: uncommon
    price: 75
    tags: [ward]
    play:
      type: power
      cost: 1
      effects:
        - {do: apply, status: hearthlight, amount: 3 -> 4}
        - {do: raise, counter: heat, amount: 3}
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: fight_end
          effects: [{do: heal, amount: 4 -> 6, per: {counter: heat}}, {do: lower, counter: heat}]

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
        - {do: shield, amount: 10 -> 13}
        - {do: shatter, amount: 1, cards: {in: hand, pick: any}}
    pane:
      rules:
        - on: pane_broken
          effects: [{do: energy, amount: 2}]
        - on: card_shattered
          effects: [{do: damage, amount: 3 -> 5, to: all_enemies}]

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
      effects: [{do: fetch}, {do: shield, amount: 4}]
    pane:
      stacking: replace
      rules:
        - {modify: offer_size, add: 1}
        - {modify: hand, add: 1, if: {place: rightmost}}
        - {modify: offer_weight, multiply: 3, if: {rarity: rare}, only: tempered}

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
        - {do: shield, amount: 4}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: draw, amount: 3}]
        - {modify: price, multiply: 0.6 -> 0.4}
        - {modify: offer_weight, override: 0, if: {owned: true}}

  - id: midnight_oil
    title: Midnight Oil
    description: You will pay for this in the morning.
    rarity: rare
    price: 130
    light_cost: 0
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: lose_hp, amount: 3 -> 1}
        - {do: energy, amount: 2}
        - {do: draw, amount: 2}
    pane:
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
      cost: 0
      once: turn
      effects: [{do: apply, status: doubled}, {do: draw, amount: 1 -> 2}]
    pane:
      rules:
        - on: pane_lit
          once: fight
          if: {this_card: true}
          effects: [{do: apply, status: doubled}]
        - {modify: card_repeats, add: 1 -> 2, if: {type: attack, first: fight}}

  - id: gilded_halo
    title: Gilded Halo
    description: Holiness, by the ounce.
    rarity: rare
    price: 120
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 28 -> 36}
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
      # The ceiling rises, or enough shield would hold off any enemy for ever.
      text: No hit of an attack deals you more than {1}, +2 for each turn so far.
      rules: [{modify: damage_taken, at_most: 22 -> 18, each: 2, per: turn, if: {type: attack}}]

  - id: candlestick
    title: Candlestick
    description: In the library, traditionally.
    rarity: common
    price: 50
    play:
      type: attack
      cost: 1
      target: enemy
      once: turn
      effects:
        - {do: damage, amount: 8 -> 11}
        - {do: draw, amount: 2}
        - {do: raise, counter: heat, amount: 2}
    pane:
      rules:
        - on: turn_end
          effects:
            - {do: damage, amount: 3 -> 5, each: 2, per: {counter: heat}, to: random_enemy}
            - {do: lower, counter: heat, amount: 1}

  - id: pew
    title: Pew
    description: Room for the whole family behind it.
    rarity: common
    price: 45
    tags: [ward]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 7 -> 9}
        - {do: shield, amount: 4 -> 6, if: {min_enemies: 2}}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, each: 1 -> 2, per: enemy}, {do: shield, amount: 3, if: {beside: ward}}]

  - id: bookend
    title: Bookend
    description: No use at all in the middle.
    rarity: common
    price: 45
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: damage, amount: 8 -> 10, if: {first: turn}}
    pane:
      rules:
        - on: turn_end
          effects:
            - {do: shield, amount: 5 -> 7, if: {place: leftmost}}
            - {do: damage, amount: 8 -> 11, to: all_enemies, if: {place: rightmost}}

  - id: tracery
    title: Tracery
    description: The stone between the colours.
    rarity: uncommon
    price: 70
    tags: [ward]
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 6 -> 9, each: 1, per: pane}]
    pane:
      rules:
        - on: pane_triggered
          if: {pane: either}
          effects: [{do: shield, amount: 1 -> 2}]

  - id: clear_glass
    title: Clear Glass
    description: It could be anything. That is its strength.
    rarity: uncommon
    price: 60
    limit: 1
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 14 -> 17, each: 4 -> 5, per: empty_slot}]
    pane:
      rules: [{modify: damage_dealt, add: 2 -> 3, per: empty_slot, if: {type: attack}}]

  - id: offering_plate
    title: Offering Plate
    description: Heavier at the end of the row.
    rarity: uncommon
    price: 65
    limit: 1
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 7 -> 10, per: gold, batch: 20}
        - {do: shield, amount: 4 -> 6}
    pane:
      rules:
        - on: after_win
          effects: [{do: gold, amount: 5 -> 10, per: gold, batch: 10}]

  - id: pattern_book
    title: Pattern Book
    description: If it worked once, it is in here.
    rarity: uncommon
    price: 65
    excludes: [sextons_ledger]
    play:
      type: skill
      cost: 0
      then: shattered -> discard
      once: turn
      effects: [{do: fetch, from: draw}, {do: shield, amount: 4}]
    pane:
      stacking: replace
      rules:
        - {modify: offer_weight, multiply: 3, if: {owned: true}}
        - on: pane_triggered
          once: turn
          if: {pane: left}
          effects: [{do: draw}, {do: shield, amount: 2, only: tempered}]

  - id: vestry_cat
    title: Vestry Cat
    description: It has some to spare.
    rarity: rare
    price: 125
    tags: [ward]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: shield, amount: 4 -> 7}
        - {do: draw}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 12 -> 16}]
        - on: on_loss
          once: fight
          effects: [{do: cancel_loss, amount: 9}, {do: lose_max_hp, amount: 9 -> 6}]

  - id: skeleton_key
    title: Skeleton Key
    description: It was somebody's finger.
    rarity: rare
    price: 130
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: apply, status: grace}
        - {do: draw, amount: 2 -> 3}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: grace, amount: 2}]
        - {modify: cost, override: 0, if: {first: fight}}
        - {modify: cost, override: 0, if: {type: power}}
        - {modify: hand, add: 1, if: {turn: 1}, only: tempered}

  - id: makers_mark
    title: Maker's Mark
    description: Small, in the corner, and never on bad work.
    rarity: rare
    price: 130
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: hallmark, amount: 5 -> 7, per: {counter: ply}}, {do: shield, amount: 7}]
    pane:
      rules:
        - on: after_win
          effects: [{do: temper_card, random: true}, {do: raise, counter: ply}, {do: heal, amount: 2 -> 4}]

  - id: chandelier
    title: Chandelier
    description: Every flame has forty sisters.
    rarity: rare
    price: 145
    light_cost: 1
    play:
      type: attack
      cost: 3
      target: all_enemies
      effects:
        - {do: damage, amount: 6 -> 12, each: 4, per: pane}
        - {do: apply, status: exposed, amount: 3, if: {broken: true}}
    pane:
      rules:
        - {modify: pane_repeats, add: 1}
        - {modify: hand, add: -1}
        - {modify: energy, add: -1, if: {every: 2 -> 3}}

  - id: saints_finger
    title: Saint's Finger
    description: One of eleven.
    rarity: rare
    price: 120
    play:
      type: skill
      cost: 1
      then: shattered
      once: fight # or copies of it would pay for stalling
      effects:
        - {do: heal, amount: 5 -> 8, each: 2, per: {counter: gleam}}
        - {do: shield, amount: 6 -> 9}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - on: fight_end
          effects: [{do: heal, amount: 3 -> 5}, {do: raise, counter: gleam}]
