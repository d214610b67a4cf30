# Choose one
#
# `choose` has from two to four options, each with effects of its own.
cards:
  - id: votive_candle
    title: Votive Candle
    icon: votive_rack
    rarity: rare
    price: 140
    play:
      type: skill
      cost: 3
      keywords: [shatters]
      effects:
        - do: choose
          options:
            - {title: Strength, effects: [{do: apply, status: blaze, amount: 3 -> 4}]}
            - {title: Shelter, effects: [{do: apply, status: hearthlight, amount: 6 -> 8}]}
            - {title: Fortune, effects: [{do: gold, amount: 25 -> 30}]}

scenarios:
  - title: Votive Candle gives only what is chosen
    given: {hand: [votive_candle, votive_candle+], energy: 6, statuses: {blaze: 1}}
    commands: [{do: play, card: votive_candle}, {do: choose, item: 3}, {do: play, card: votive_candle+}, {do: choose, item: 1}]
    expect: {gold: 25, statuses: {blaze: 5}}
