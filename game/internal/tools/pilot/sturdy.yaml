# Enough that most fights take two turns, so that enemies still act.
cards:
  - id: sturdy_might
    title: Might
    icon: rose_window
    rarity: starter
    play: {type: skill, cost: 0}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 2.5}
