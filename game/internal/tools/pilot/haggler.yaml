# The titles are the core pack's, so that the catalogue has them.
keepers:
  - id: haggler
    title: Lamplighter
    icon: lamplighter
    hp: 999
    gold: 20
    pane: haggle
    deck: [spark, guard, eternal_flame, sextons_ledger, hot_poker, silvered_mirror, flashpoint, midnight_oil, cinder_toss, splinter]

cards:
  - id: haggle
    title: Rose Window
    icon: rose_window
    rarity: starter
    play: {type: skill, cost: 0}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 50}
        - {modify: price, multiply: 0.5}
