# Over the crowd: seven panes, and four digits of HP.
keepers:
  - id: lamplighter
    title: Lamplighter
    hp: 1600
    gold: 1234
    pane: crowd
    deck: [spark, guard, eternal_flame, sextons_ledger, hot_poker, silvered_mirror, flashpoint, midnight_oil, cinder_toss, splinter,
      spark, lens, sunbeam, guard, burning_glass, giants]

events:
  - id: throng
    title: Throng
    icon: spark
    opening: true
    options:
      - title: Go
        outcome: Go.
        effects: [{do: slot}, {do: slot}, {do: slot},
          {do: set_card}, {do: set_card}, {do: set_card}, {do: set_card}, {do: set_card}, {do: set_card}]

cards:
  - id: giants
    title: Giants
    icon: great_bell
    rarity: starter
    play: {type: skill, cost: 0}
    pane:
      rules:
        - {modify: enemy_hp, multiply: 60}
        - {on: fight_start, effects: [{do: apply, status: toll, amount: 120, to: all_enemies}, {do: apply, status: burn, amount: 12, to: all_enemies}]}
