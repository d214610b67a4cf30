# yaml-language-server: $schema=pack.schema.json
enemies:
  - id: wolf
    title: Wolf
    hp: 22
    hp_up_to: 26
    moves: # made in turn
      - {title: Bite, effects: [{do: damage, amount: 7}]}
      - {title: Howl, effects: [{do: apply, status: courage, amount: 2}]}

  - id: bear
    title: Bear
    hp: 125
    size: 130
    moves:
      - {title: Swipe, effects: [{do: damage, amount: 5, times: 2}]}
      - {title: Rear Up, effects: [{do: shield, amount: 8}, {do: apply, status: courage, amount: 2}]}
      - {title: Maul, effects: [{do: damage, amount: 14}]}

# The groups that they come in. An act's first fights are easy, and the later ones hard.
encounters:
  - {id: stray, title: A Stray, icon: wolf, act: forest, tier: easy, enemies: [wolf]}
  - {id: hunters, title: Hunters, icon: wolf, act: forest, tier: hard, enemies: [wolf, wolf]}
  - {id: den, title: The Den, icon: bear, act: forest, tier: boss, enemies: [bear]}
