# A card that spends all your energy
#
# `cost: x` takes what there is, and `energy_spent` counts it.
cards:
  - id: wheel_of_bells
    title: Wheel of Bells
    icon: carillon
    rarity: uncommon
    price: 75
    play:
      type: attack
      cost: x
      target: all_enemies
      effects: [{do: damage, amount: 5 -> 8, times_per: energy_spent}]

scenarios:
  - title: Wheel of Bells hits everyone once for each energy, and not at all for none
    given: {hand: [wheel_of_bells, wheel_of_bells], energy: 4, statuses: {blaze: 1}, enemies: [{}, {shield: 4}]}
    commands: [{do: play, card: wheel_of_bells}, {do: play, card: wheel_of_bells}]
    expect: {energy: 0, enemies: [{hp: 76}, {hp: 80}]} # 4 × (5 + 1)
