# A card that can be played only sometimes
#
# `only_if` takes any condition. It sees the hand without the card itself.
cards:
  - id: full_peal
    title: Full Peal
    icon: peal
    rarity: common
    price: 50
    play:
      type: attack
      cost: 0
      target: enemy
      only_if: {count: {cards: {in: hand, where: {not: {type: attack}}}}, is: 0}
      effects: [{do: damage, amount: 14 -> 18}]

  - id: last_chime
    title: Last Chime
    icon: curfew
    rarity: rare
    price: 130
    play:
      type: attack
      cost: 0
      target: all_enemies
      only_if: {count: {cards: draw}, is: 0}
      effects: [{do: damage, amount: 50 -> 60}]

scenarios:
  - title: Full Peal waits until the hand is all attacks
    given: {hand: [full_peal, spark, guard]}
    commands: [{do: play, card: full_peal, refused: condition not met}, {do: play, card: guard}, {do: play, card: full_peal}]
    expect: {enemies: [{hp: 86}]}

  - title: Last Chime needs an empty draw pile, however much energy there is
    given: {hand: [last_chime, draw2], draw: [guard, guard], energy: 999}
    commands: [{do: play, card: last_chime, refused: condition not met}, {do: play, card: draw2}, {do: play, card: last_chime}]
    expect: {energy: 999, enemies: [{hp: 50}]}
