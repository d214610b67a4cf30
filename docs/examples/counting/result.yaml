# An effect that reads an earlier one
#
# `result` is what the earlier effects with that verb really came to. For damage that is the HP taken, with neither
# shield nor overkill. `times_per` makes a hit for each thing counted, where `per` would make one large hit.
cards:
  - id: drawn_heat
    title: Drawn Heat
    icon: hot_poker
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: shield, per: {result: damage}, unmodified: true}

  - id: glass_storm
    title: Glass Storm
    icon: hailstorm
    rarity: rare
    price: 140
    play:
      type: attack
      cost: 2
      target: enemy
      keywords: [shatters]
      effects:
        - {do: shatter, cards: {in: hand, pick: all}}
        - {do: damage, amount: 7 -> 10, times_per: {result: shatter}}

scenarios:
  - title: Drawn Heat counts neither shield nor overkill
    given: {hand: [drawn_heat], statuses: {blaze: 1}, enemies: [{hp: 3, shield: 2}, {}]}
    commands: [{do: play, card: drawn_heat}]
    expect: {shield: 3, statuses: {blaze: 1}, enemies: [{hp: 0}, {hp: 100}]}

  - title: Glass Storm adds Blaze to a hit for each card
    given: {hand: [glass_storm, spark, guard, soot], statuses: {blaze: 2}}
    commands: [{do: play, card: glass_storm}]
    expect: {hand: [], shattered: [glass_storm, spark, guard, soot], enemies: [{hp: 73}]} # 3 × (7 + 2)
