cards:
  - id: soot
    title: Soot
    plural: Soot
    description: It gets into everything.
    rarity: special
    play:
      type: curse
      cost: 1
      then: shattered
    pane:
      rules: [{modify: damage_dealt, add: -1, if: {type: attack}}]

  - id: splinter
    title: Splinter
    plural: Splinters
    description: You can feel it, but you cannot see it.
    rarity: special
    play:
      type: curse
      cost: 1
      then: shattered
      held:
        rules:
          - on: turn_end
            effects: [{do: damage, amount: 3, to: self}]
    pane:
      rules:
        - on: fight_start
          effects: [{do: lose_hp, amount: 2}]

  - id: tarnish
    title: Tarnish
    description: It was gold when you picked it up.
    rarity: special
    play:
      type: curse
      cost: 1
      then: shattered
      held:
        rules: [{modify: shield, add: -2}]
    pane:
      rules: [{modify: gold, multiply: 0.5}]
