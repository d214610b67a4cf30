# Setting a card thins the deck, so a starter's pane is weak and does not stack.
cards:
  - id: spark
    title: Spark
    description: Every window in the cathedral began as one of these.
    rarity: starter
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 4 -> 7}]
    pane:
      stacking: replace
      rules: [{modify: damage_dealt, add: 1 -> 2, if: {type: attack}}]

  - id: guard
    title: Guard
    description: Blue glass, thick as a thumb.
    rarity: starter
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 5 -> 8}]
    pane:
      stacking: replace
      rules:
        - on: fight_start
          effects: [{do: shield, amount: 4 -> 7}]

  - id: draw2
    title: Quick Study
    description: The answer is always on the next page.
    rarity: starter
    limit: 1 # two would draw each other for ever
    play:
      type: skill
      cost: 0
      effects: [{do: draw, amount: 2 -> 3}]
    pane:
      stacking: replace
      rules:
        - on: fight_start
          effects: [{do: draw, amount: 1 -> 2}]

  - id: kindle
    title: Kindle
    description: Small sticks first.
    keeper: lamplighter
    rarity: starter
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: enemy
      effects: [{do: apply, status: burn, amount: 4 -> 6}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: apply, status: burn, amount: 1 -> 2, to: random_enemy}]

  - id: taper
    title: Taper
    description: It lights the others, and is shorter for it.
    keeper: lamplighter
    rarity: starter
    tags: [flame]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 8 -> 11}]
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          once: fight # or relighting would bank Focus without end
          if: {this_card: true}
          effects: [{do: apply, status: focus}]
        - on: turn_end
          effects: [{do: damage, amount: 3 -> 6, to: random_enemy}]

  - id: pilot_light
    title: Pilot Light
    description: It has not gone out in your lifetime, or your mother's.
    keeper: lamplighter
    rarity: starter
    limit: 1
    tags: [flame]
    play:
      type: skill
      cost: 0
      once: turn # tempered, it and Quick Study would draw each other for ever
      effects:
        - {do: apply, status: focus}
        - {do: draw, only: tempered}
    pane:
      stacking: replace
      rules:
        - on: damage_dealt
          once: turn
          if: {type: attack}
          effects: [{do: apply, status: burn, amount: 2 -> 4}]

  - id: lead_line
    title: Lead Line
    description: What holds a window up can knock a man down.
    keeper: glazier
    rarity: starter
    tags: [lead]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 1 -> 4, per: shield}]
    pane:
      stacking: replace
      rules: [{modify: damage_dealt, add: 1 -> 2, if: {type: attack, min_shield: 1}}]

  - id: roundel
    title: Roundel
    description: Her first piece. It is not quite round.
    keeper: glazier
    rarity: starter
    tags: [lead]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 4 -> 6}
        - {do: shield, amount: 3 -> 5}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: braced, amount: 1 -> 2}]
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 3}]

  - id: glass_cutter
    title: Glass Cutter
    description: Score once, and do not hesitate.
    keeper: glazier
    rarity: starter
    tags: [shard]
    limit: 1
    play:
      type: skill
      cost: 0
      once: turn
      effects: [{do: create, card: shard, amount: 1 -> 2}]
    pane:
      stacking: replace
      rules:
        - on: card_played
          once: turn
          if: {type: skill}
          effects: [{do: create, card: shard, amount: 1 -> 2}]

  - id: handbell
    title: Handbell
    description: Wait for it.
    keeper: bellringer
    rarity: starter
    tags: [toll]
    play:
      type: skill
      cost: 1
      target: enemy
      effects: [{do: apply, status: toll, amount: 10 -> 14}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: apply, status: toll, amount: 3 -> 4, to: random_enemy}]

  - id: sanctus_bell
    title: Sanctus Bell
    description: Small, and rung when it matters.
    keeper: bellringer
    rarity: starter
    tags: [echo]
    light_cost: 2
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 9 -> 12}]
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: echo}]
        - on: turn_end
          effects: [{do: damage, amount: 3 -> 4, to: all_enemies}]

  - id: clapper
    title: Clapper
    description: A bell is only a bucket without it.
    keeper: bellringer
    rarity: starter
    tags: [toll]
    limit: 1
    play:
      type: skill
      cost: 0
      target: enemy
      once: turn
      effects:
        - {do: apply, status: toll, amount: 2 -> 5}
        - {do: hasten, status: toll}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: apply, status: toll, amount: 2 -> 4, to: random_enemy}, {do: shield, amount: 3 -> 4}]

  - id: shard
    title: Shard
    plural: Shards
    description: Mind your fingers.
    rarity: special
    tags: [shard]
    play:
      type: attack
      cost: 0
      target: enemy
      then: shattered
      effects: [{do: damage, amount: 3 -> 5}]
    pane:
      stacking: replace
      rules:
        - on: fight_start
          effects: [{do: damage, amount: 3 -> 5, to: random_enemy}]
