# A pane that charges, and a break that spends it
#
# Both faces share the copy's counter, and a break plays the card for nothing. Each turn that the pane stays is a bigger blow.
counters:
  - {id: strain, title: Strain, icon: soot}

cards:
  - id: strained_glass
    title: Strained Glass
    icon: shard
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 8, each: 5 -> 7, per: {counter: strain}}
        - {do: lower, counter: strain}
    pane:
      rules: [{on: turn_end, effects: [{do: shield, amount: 2}, {do: raise, counter: strain}]}]

scenarios:
  - title: Strained Glass is broken for all that it has gathered
    given: {panes: [strained_glass, touchpaper]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: strained_glass}]
    expect:
      enemies: [{hp: 82}] # 8 + 2 × 5
      energy: 3
      panes: [touchpaper]
      deck: [strained_glass]
      counters: [{counter: strain, card: strained_glass, amount: 0}]
