# A pane that tempers the cards you gain
#
# Some triggers fire between fights, such as `card_gained`, `pane_set`, `room_entered` and `rested`.
cards:
  - id: masters_furnace
    title: Master's Furnace
    icon: makers_mark
    rarity: uncommon
    price: 80
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 7 -> 12}]}
    pane:
      stacking: replace
      rules: [{on: card_gained, if: {type: attack}, effects: [{do: temper_card, cards: that}]}]

scenarios:
  - title: Master's Furnace tempers a new attack, and neither an old one nor a skill
    given: {event: foundry_store, draw: [spark], panes: [masters_furnace, guard]}
    commands: [{do: answer, item: 2}]
    expect: {deck: [spark, spark+, guard]}
