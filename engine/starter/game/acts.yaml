# yaml-language-server: $schema=pack.schema.json
# Beating the last act's boss wins the run.
acts:
  - id: forest
    title: The Forest
    icon: wolf
    number: 1
    # One road, and then the boss. For a map that branches, give `floors` and `rooms` instead.
    path: [fight, event, fight, shop, fight, kiln]
    easy_fights: 1
    rest_percent: 30
    fight: {gold: 15, gold_up_to: 25, odds: {common: 70, uncommon: 30}}
    boss: {gold: 50, odds: {common: 30, uncommon: 70}}
    shop: {cards: 3, odds: {common: 50, uncommon: 50}, removal: 30, setting: 25, slot: 50, reroll: 10}

events:
  - id: embers
    title: Embers
    icon: campfire
    description: Somebody left this camp in a hurry.
    options:
      - title: Warm yourself
        effects: [{do: heal, amount: 8}]
        outcome: Nobody comes back for it.
      - title: Rake through the ashes
        effects: [{do: lose_hp, amount: 3}, {do: gold, amount: 30}]
        outcome: The coins are still hot.
