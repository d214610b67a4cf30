# The daily run takes two, and a custom run any. Most give with one hand and take with the other.
twists:
  - id: glass_cannon
    title: Thin Glass
    rules:
      - {modify: damage_dealt, multiply: 1.5}
      - {modify: damage_taken, multiply: 1.3}

  - id: feast_day
    title: Feast Day
    rules:
      - {modify: energy, add: 1}
      - {modify: enemy_hp, multiply: 1.3}

  - id: market_day
    title: Market Day
    rules:
      - {modify: price, multiply: 0.5}
      - {modify: offer_size, add: -1}

  - id: bright_panes
    title: Bright Panes
    rules:
      - {modify: pane_repeats, add: 1}
      - {modify: hand, add: -1}

  - id: deep_winter
    title: Deep Winter
    rules:
      - {modify: shield_lost, multiply: 0.5}
      - {modify: healing, multiply: 0.6}

  - id: high_vaults
    title: High Vaults
    rules:
      - {modify: card_repeats, add: 1, if: {first: turn}}
      - {modify: energy, add: -1}

  - id: treasury
    title: Open Treasury
    rules:
      - {modify: offer_weight, multiply: 5, if: {rarity: rare}}
      - {modify: gold, multiply: 0.5}

  - id: hot_kilns
    title: Hot Kilns
    rules:
      - on: after_win
        effects: [{do: temper_card, random: true}, {do: lose_max_hp, amount: 1}]

  - id: shifting_light
    title: Shifting Light
    rules:
      - on: run_start
        effects: [{do: transform_card, amount: 4, random: true}]

  - id: powder_keg
    title: Powder Kegs
    on_enemies: true
    rules:
      - on: death
        effects: [{do: damage, amount: 12, to: all_enemies}, {do: damage, amount: 3, to: keeper}]

  - id: candlemas
    title: Candlemas
    rules:
      - on: pane_lit
        effects: [{do: energy}]
      - {modify: damage_taken, add: 2, if: {type: attack, count: {cards: wick}, is: 0}}

  - id: stone_throwing
    title: Stones and Slings
    rules:
      - {modify: card_repeats, add: 2, if: {broken: true}}
      - on: pane_broken
        effects: [{do: lose_max_hp, amount: 2}]

  - id: dead_wood
    title: Dead Wood
    text: Begin with 2 more Sparks and 2 more Guards. A starter card that is lit as a fight ends leaves your deck.
    rules:
      - on: run_start
        effects: [{do: add_card, card: spark, amount: 2}, {do: add_card, card: guard, amount: 2}]
      - on: fight_end
        effects: [{do: remove_card, cards: {in: wick, where: {rarity: starter}, pick: all}}]

  - id: lampwork
    title: Lampwork
    text: A card that is lit as a fight ends is tempered for good. Kilns temper nothing, and shops charge a quarter more.
    rules:
      - on: fight_end
        effects: [{do: change, cards: {in: wick, pick: all}, tempered: true, for: run}]
      - forbid: tempering
      - {modify: price, multiply: 1.25}

  - id: whitewash
    title: Whitewash
    text: Attacks deal +1 for each empty slot. Enemies have 4% more HP for each pane.
    rules:
      - {modify: damage_dealt, add: 1, per: empty_slot, if: {type: attack}}
      - {modify: enemy_hp, multiply: 1, each: 0.04, per: pane}

  - id: consecration
    title: Consecration
    rules:
      - on: run_start
        effects: [{do: lose_max_hp, amount: 20}]
      - on: pane_set
        effects: [{do: max_hp, amount: 2}]

  - id: heirlooms
    title: Heirlooms
    text: Begin with 2 random rare cards, and 2 copies of the curse Tarnish.
    rules:
      - on: run_start
        effects:
          - {do: add_card, amount: 2, cards: {in: pool, where: {rarity: rare}}}
          - {do: add_card, card: tarnish, amount: 2}

  - id: close_hand
    title: Close to the Chest
    rules:
      - forbid: hand_discard
      - {modify: hand, add: 1}

  - id: pilgrimage
    title: Pilgrimage
    rules:
      - forbid: resting
      - on: after_win
        effects: [{do: heal, amount: 4}]

  - id: rude_awakening
    title: Rude Awakening
    on_enemies: true
    rules:
      - {modify: damage_taken, multiply: 1.5, if: {turn: 1}}
      - on: turn_end
        if: {every: 2}
        effects: [{do: apply, status: blaze}]
