# Enemies' HP compounds and their blows only add up, so it is a deck's damage that decides how far it gets.
climbs:
  - id: thin_air
    title: Thin Air
    text: Enemies have {1} HP, and {2} again for each floor that you climb.
    rules:
      - {modify: enemy_hp, multiply: 2}
      - {modify: enemy_hp, multiply: 1.04, per: {counter: height}}

  - id: long_drop
    title: The Long Drop
    text: Enemies' attacks deal {1} damage, and a little more with each floor.
    on_enemies: true
    rules: [{modify: damage_dealt, multiply: 1.4, each: 0.02, per: {counter: height}, if: {type: attack}}]

  - id: second_wind
    title: Second Wind
    text: After each win, temper a random card and gain {3} max HP. Your Height counts the floors that you climb.
    rules:
      - on: room_entered
        effects: [{do: raise, counter: height}]
      - on: after_win
        effects: [{do: temper_card, random: true}, {do: max_hp, amount: 1}]

counters:
  - id: height
    title: Height
    description: The floors that you have climbed since your win.
    holder: run
    lasts: run
