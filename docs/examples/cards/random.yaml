# A random card, free this turn
#
# The `pool` is every card that the keeper could be offered. With `among: 3`, the player would pick one of three.
cards:
  - id: lucky_gather
    title: Lucky Gather
    icon: crucible
    rarity: uncommon
    price: 70
    play:
      type: skill
      cost: 1 -> 0
      keywords: [shatters]
      effects:
        - {do: create, cards: {in: pool, where: {type: attack}}}
        - {do: change, cards: those, cost: 0, for: turn}

scenarios:
  # Whatever is made, Full Peal shows that it is an attack, Borrowed Light that it is free, and Glass Storm that it is there.
  - title: Lucky Gather makes one attack, which costs 0
    given: {hand: [lucky_gather, borrowed_light, full_peal], panes: [borrowed_light]}
    commands: [{do: play, card: lucky_gather}, {do: play, card: borrowed_light}, {do: play, card: full_peal}]
    expect: {energy: 1, enemies: [{hp: 86}], not_in_log: [Borrowed Light pane changes]}

  - title: Lucky Gather's card is in the hand, and not in the deck
    given: {hand: [lucky_gather, glass_storm]}
    commands: [{do: play, card: lucky_gather}, {do: play, card: glass_storm}]
    expect: {deck: [lucky_gather, glass_storm], enemies: [{hp: 93}]}
