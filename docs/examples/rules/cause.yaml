# A power that asks what hurt you
#
# `hp_lost` fires for any loss of HP, and `from` asks what sort of thing caused it.
statuses:
  - id: stung
    title: Stung
    icon: zeal
    rules: [{on: hp_lost, if: {from: card}, effects: [{do: apply, status: blaze}]}]

cards:
  - id: cut_thumb
    title: Cut Thumb
    icon: burnt_fingers
    rarity: uncommon
    price: 70
    play: {type: power, cost: 1, effects: [{do: apply, status: stung, amount: 1 -> 2}]}

scenarios:
  - title: Cut Thumb answers a Splinter, and not an enemy
    given: {hand: [cut_thumb+, splinter], enemies: [{attack: 5}]}
    commands: [{do: play, card: cut_thumb+}, {do: end_turn}]
    expect: {hp: 42, statuses: {stung: 2, blaze: 2}}
