# Each level adds its rule to those before it.
dusks:
  - id: dusk_1
    title: Long Shadows
    level: 1
    rules: [{modify: enemy_hp, multiply: 1.2, if: {room: elite}}]

  - id: dusk_2
    title: Lean Offerings
    level: 2
    rules: [{modify: gold, multiply: 0.8}]

  - id: dusk_3
    title: Sharp Edges
    level: 3
    on_enemies: true
    rules: [{modify: damage_dealt, add: 1, if: {type: attack}}]
