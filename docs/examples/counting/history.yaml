# Bonuses for what you have played
#
# `last` asks about the card before this one. The zone `played` holds this turn's cards, and `same` compares each with the
# card in play. Any count can be compared with `is`, `at_least`, `at_most`, `above` or `below`.
cards:
  - id: second_stroke
    title: Second Stroke
    icon: backstroke
    rarity: common
    price: 50
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 7 -> 11}
        - {do: energy, if: {last: {type: attack}}}

  - id: matched_bells
    title: Matched Bells
    icon: twin_tapers
    rarity: common
    price: 50
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 3 -> 5, times: 2}]}
    pane:
      rules:
        - modify: damage_dealt
          add: 4 -> 6
          if: {type: attack, count: {cards: {in: played, where: {same: name}}}, at_least: 1}

  - id: short_service
    title: Short Service
    icon: matins
    rarity: common
    price: 50
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 7 -> 10}]}
    pane:
      rules:
        - on: turn_end
          if: {count: {happened: card_played, this: turn}, at_most: 3}
          effects: [{do: damage, amount: 5 -> 8, to: all_enemies}]

scenarios:
  - title: Second Stroke gives energy after an attack, and not first or after a skill
    given: {hand: [second_stroke, guard, second_stroke, second_stroke], energy: 5}
    commands:
      - {do: play, card: second_stroke}
      - {do: play, card: guard}
      - {do: play, card: second_stroke}
      - {do: play, card: second_stroke}
    expect: {energy: 2, enemies: [{hp: 79}]}

  - title: Matched Bells rewards only the second of a pair
    given: {hand: [spark, shard, spark], panes: [matched_bells]}
    commands: [{do: play, card: spark}, {do: play, card: shard}, {do: play, card: spark}]
    expect: {enemies: [{hp: 85}]} # 4, 3, 4 + 4

  - title: Short Service pays for three cards and for none, but not for four
    given: {hand: [shard, shard, shard], draw: [shard, shard, shard, shard], panes: [short_service]}
    commands:
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: end_turn}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: end_turn}
      - {do: end_turn}
    expect: {enemies: [{hp: 69}]} # 7 × 3 + 2 × 5
