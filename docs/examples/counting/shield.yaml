# Numbers taken from your shield
#
# A count of 0 skips its effect, unless `even_if_zero` lets the bonuses land. `unmodified` keeps all bonuses off.
cards:
  - id: leaded_fist
    title: Leaded Fist
    icon: battering_ram
    rarity: common
    price: 50
    play:
      type: attack
      cost: 1 -> 0
      target: enemy
      effects: [{do: damage, per: shield, even_if_zero: true}]

  - id: second_coat
    title: Second Coat
    icon: double_glazing
    rarity: uncommon
    price: 70
    play:
      type: skill
      cost: 2 -> 1
      effects: [{do: shield, per: shield, unmodified: true}]

scenarios:
  - title: Leaded Fist adds Blaze with no shield, and with some
    given: {hand: [leaded_fist, guard, leaded_fist], statuses: {blaze: 2}}
    commands: [{do: play, card: leaded_fist}, {do: play, card: guard}, {do: play, card: leaded_fist}]
    expect: {enemies: [{hp: 91}]} # 0 + 2, then 5 + 2

  - title: Second Coat doubles shield and takes no Glaze
    given: {hand: [second_coat], shield: 7, statuses: {glaze: 3}}
    commands: [{do: play, card: second_coat}]
    expect: {shield: 14}
