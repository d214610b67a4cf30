keepers:
  - id: lamplighter
    title: Lamplighter
    description: Sets the dark alight, and gathers the light for one great blow.
    hp: 60
    gold: 70
    deck: [spark, spark, spark, spark, guard, guard, guard, guard, kindle, draw2]
    pane: pilot_light
    ending: >-
      The mitre rolls down the altar steps, empty. You touch your wick to the
      nearest candle, and one by one the windows of the Nave remember their colours.
