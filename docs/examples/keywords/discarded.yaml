# A card that acts when it is discarded
#
# A `held` rule with `this_card` hears what happens to its own card.
cards:
  - id: dropped_taper
    title: Dropped Taper
    icon: matchstick
    rarity: uncommon
    price: 65
    play:
      type: skill
      keywords: [unplayable]
      held:
        rules: [{on: card_discarded, if: {this_card: true}, effects: [{do: draw, amount: 2 -> 3}]}]

scenarios:
  - title: Dropped Taper cannot be played, and draws only for its own discard
    given: {hand: [dropped_taper, dropped_taper+, slipknot], draw: [spark, spark, guard, guard]}
    commands:
      - {do: play, card: dropped_taper, refused: unplayable}
      - {do: play, card: slipknot}
      - {do: choose, card: dropped_taper}
    expect: {hand: [dropped_taper+, spark, spark], draw_order: [guard, guard]}
