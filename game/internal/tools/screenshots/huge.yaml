# A fight far up an endless climb. The titles are the core pack's, so that the catalogue has them.
keepers:
  - {id: lamplighter, title: Lamplighter, hp: 1234567, gold: 7654321, pane: huge_lens, deck: [spark, kindle, guard, twin_tapers, taper]}

cards:
  - id: huge_lens
    title: Lens
    icon: lens
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 1}]}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 987654}
        - {modify: damage_dealt, add: 4321}
        - {modify: shield, multiply: 54321}
        - {modify: stacks, multiply: 654321}

enemies:
  - id: huge_moth
    title: Gloam Moth
    icon: gloam_moth
    hp: 876543210987
    statuses: [{status: blaze, amount: 123456}, {status: toll, amount: 45678901}]
    moves: [{title: Batter, effects: [{do: damage, amount: 11, times: 3}, {do: shield, amount: 99887766}]}]
