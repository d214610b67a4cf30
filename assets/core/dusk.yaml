# Each level adds its rule to those before it.
dusks:
  - id: dusk_1
    title: Long Shadows
    level: 1
    text: Elites have {1} HP.
    rules: [{modify: enemy_hp, multiply: 1.1, if: {room: elite}}]

  - id: dusk_2
    title: Lean Offerings
    level: 2
    text: You find {1} gold.
    rules: [{modify: gold, multiply: 0.9}]

  - id: dusk_3
    title: Sharp Edges
    level: 3
    rules:
      - on: pane_broken
        effects: [{do: create, card: splinter, into: draw}]

  - id: dusk_4
    title: Cold Kilns
    level: 4
    text: You heal {1} as much.
    rules: [{modify: healing, multiply: 0.9}]

  - id: dusk_5
    title: Thick Glass
    level: 5
    text: Ordinary enemies have {1} HP.
    rules: [{modify: enemy_hp, multiply: 1.05, if: {room: fight}}]

  - id: dusk_6
    title: A Smut on the Lens
    level: 6
    rules:
      - on: run_start
        effects: [{do: add_card, card: soot}]

  - id: dusk_7
    title: Fallen Stairs
    level: 7
    text: Each map has three paths, not five.
    map: {paths: 3}

  - id: dusk_8
    title: Old Powers
    level: 8
    text: Bosses have {1} HP.
    rules: [{modify: enemy_hp, multiply: 1.05, if: {room: boss}}]

  - id: dusk_9
    title: Gathering Dark
    level: 9
    on_enemies: true
    text: Every 6th turn, enemies gain {1} Blaze.
    rules:
      - on: turn_end
        if: {every: 6}
        effects: [{do: apply, status: blaze}]

  - id: dusk_10
    title: The Last Light
    level: 10
    text: Bosses crack your leftmost pane as the fight begins.
    rules:
      - on: fight_start
        if: {room: boss}
        effects: [{do: crack}]

  - id: dusk_11
    title: A Damp Wick
    level: 11
    text: You cannot light a card on the first turn of a fight.
    rules: [{forbid: lighting, if: {turn: 1}}]

  - id: dusk_12
    title: Hard Bargains
    level: 12
    text: Shop prices are {1}.
    rules: [{modify: price, multiply: 1.1}]

  - id: dusk_13
    title: Perished Lead
    level: 13
    text: Against elites, your leftmost pane falls into your hand as the fight begins. It goes back afterwards.
    rules:
      - on: fight_start
        if: {room: elite}
        effects: [{do: loosen, cards: leftmost}]

  - id: dusk_14
    title: Retinue
    level: 14
    text: Each boss comes with a Train-Bearer, who urges it on.
    rules:
      - on: fight_start
        if: {room: boss}
        effects: [{do: summon, enemy: train_bearer, hp: floor}]

  - id: dusk_15
    title: Guarded Relics
    level: 15
    text: An elite stands before every reliquary.
    map: {before_reliquary: elite}

  - id: dusk_16
    title: A Draught
    level: 16
    text: As every 4th turn starts, your lit cards blow out, and come back to your hand.
    rules:
      - on: turn_start
        if: {every: 4}
        effects: [{do: loosen, cards: {in: wick, pick: all}}]

  # Each boss has a move that names this level.
  - id: dusk_17
    title: Last Words
    level: 17
    text: Each boss has one more move, which it keeps until it is nearly beaten.

  - id: dusk_18
    title: Past Mending
    level: 18
    text: A cracked pane cannot be broken.
    rules: [{forbid: breaking, if: {cracked: true}}]

  - id: dusk_19
    title: Long Knives
    level: 19
    on_enemies: true
    text: From the 5th turn on, enemy attacks deal {1}.
    rules: [{modify: damage_dealt, add: 1, if: {type: attack, min_turn: 5}}]

  - id: dusk_20
    title: Nightfall
    level: 20
    text: As every 5th turn against a boss starts, your leftmost whole pane falls into your hand. It goes back afterwards.
    rules:
      - on: turn_start
        if: {room: boss, every: 5}
        effects: [{do: loosen, cards: {in: lantern, where: {cracked: false}, pick: bottom}}]

enemies:
  - id: train_bearer
    title: Train-Bearer
    description: It has carried that hem for years, and has opinions about you. It has 1 HP for each floor that you have climbed.
    hp: 12
    size: 60
    minion: true
    moves:
      - {title: Egg On, effects: [{do: apply, status: blaze, to: all_enemies}]}
      - {title: Kick, effects: [{do: damage, amount: 2}]}
      - {title: Bow, effects: [{do: shield, amount: 4}]}
