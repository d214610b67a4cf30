# The daily run takes two. Most give with one hand and take with the other.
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
