# Untouchable, at a price
#
# `fade_on: round_end` makes a status last through the enemies' turn. Stacks are never negative, so a loss of shield is a status of its own.
statuses:
  - id: transparent
    title: Transparent
    icon: clear_glass
    stacking: replace
    fade: one
    fade_on: round_end
    rules: [{modify: damage_taken, at_most: 1}, {modify: hp_loss, at_most: 1}]

  - id: thinning
    title: Thinning
    icon: fraying
    rules: [{on: turn_end, effects: [{do: apply, status: thin, to: self}]}]

  - id: thin
    title: Thin
    icon: crazed
    harmful: true
    rules: [{modify: shield, add: -1, if: {from: card}}]

cards:
  - id: turn_to_glass
    title: Turn to Glass
    icon: keyhole_wraith
    rarity: rare
    price: 150
    play:
      type: power
      cost: 3
      effects: [{do: apply, status: transparent, amount: 2 -> 3}, {do: apply, status: thinning}]

scenarios:
  - title: Turn to Glass makes a hit and a loss 1 each, and thins shield
    given: {hand: [turn_to_glass, guard], statuses: {sleepless: 3}, enemies: [{attack: 20}]}
    commands: [{do: play, card: turn_to_glass}, {do: end_turn}, {do: play, card: guard}]
    expect: {hp: 48, shield: 4, statuses: {transparent: 1, thinning: 1, thin: 1, sleepless: 3}}

  - title: Turn to Glass lasts for two enemy turns
    given: {hand: [turn_to_glass], enemies: [{attack: 20}]}
    commands: [{do: play, card: turn_to_glass}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 28, statuses: {thinning: 1, thin: 3}}
