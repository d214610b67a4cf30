# An enemy that splits
#
# `summon` takes a count for `hp`, and `flee` takes the parent away with no death. One count can be compared with another.
enemies:
  - id: molten_gather
    title: Molten Gather
    icon: wax_acolyte
    hp: 81
    rules:
      - {on: hp_lost, once: fight, if: {count: hp, at_most: missing_hp}, effects: [{do: intend, move: Split}]}
    moves:
      - {title: Slump, effects: [{do: damage, amount: 14}]}
      - {title: Split, weight: 0, effects: [{do: summon, enemy: molten_bead, amount: 2, hp: hp}, {do: flee}]}

  - id: molten_bead
    title: Molten Bead
    plural: Molten Beads
    icon: soot_imp
    hp: 40
    size: 70
    moves: [{title: Spit, effects: [{do: damage, amount: 6}]}]

encounters:
  - {id: molten_gather, title: Molten Gather, act: gallery, tier: hard, enemies: [molten_gather]}

scenarios:
  - title: Molten Gather holds just above half HP
    given: {hand: [spark], statuses: {blaze: 36}, enemies: [{enemy: molten_gather}]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{hp: 41, intent: Slump}]}

  - title: Molten Gather drops its attack, and splits with the HP that it has by then
    given: {hand: [spark, spark, spark], statuses: {blaze: 19}, enemies: [{enemy: molten_gather}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: spark}, {do: end_turn}]
    expect:
      hp: 50
      enemies: [{hp: 0}, {enemy: molten_bead, hp: 12, max_hp: 12}, {enemy: molten_bead, hp: 12}] # 81 - 3 × 23
      not_in_log: [Molten Gather shatters]
