# A card that wears out
#
# `each` may be negative. Other copies have counters of their own, so they stay sharp.
counters:
  - {id: wear, title: Wear, icon: crazing}

cards:
  - id: thin_blade
    title: Thin Blade
    icon: jagged_edge
    rarity: rare
    price: 130
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 8 -> 12, each: -2, per: {counter: wear}, times: 2, even_if_zero: true}
        - {do: raise, counter: wear}

scenarios:
  - title: Only the Thin Blade that was played weakens
    given: {hand: [thin_blade, thin_blade+], statuses: {blaze: 1}}
    commands: [{do: play, card: thin_blade}, {do: play, card: thin_blade+}, {do: end_turn}, {do: play, card: thin_blade}]
    expect: {statuses: {blaze: 1}, enemies: [{hp: 42}]} # 2 × 9, 2 × 13, 2 × 7
