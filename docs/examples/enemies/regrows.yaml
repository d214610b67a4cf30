# An enemy that regrows, and one that changes its mind
#
# With `hp`, a new form has that much of its own maximum. `intend` with no `move` chooses afresh, and `most_in_a_row: 1`
# makes the new intent a different one.
enemies:
  - id: lamp_mould
    title: Lamp Mould
    icon: leech_bat
    hp: 30
    rules: [{on: death, if: {min_enemies: 1}, effects: [{do: become, enemy: mould_spore}]}]
    moves: [{title: Creep, effects: [{do: damage, amount: 7}]}]

  - id: mould_spore
    title: Mould Spore
    icon: corpse_candle
    hp: 6
    size: 50
    minion: true
    moves: [{title: Regrow, effects: [{do: become, enemy: lamp_mould, hp: 15}]}]

  - id: fickle_vane
    title: Fickle Vane
    icon: weathercock
    hp: 40
    order: random
    rules: [{on: hp_lost, if: {type: attack}, effects: [{do: intend}]}]
    moves:
      - {title: Veer, once: true, effects: [{do: damage, amount: 12}]}
      - {title: Back, most_in_a_row: 1, effects: [{do: damage, amount: 5}]}
      - {title: Lull, most_in_a_row: 1, effects: [{do: damage, amount: 2}]}

encounters:
  - {id: mould_and_vane, title: Mould and Vane, act: gallery, tier: hard, enemies: [lamp_mould, fickle_vane]}

scenarios:
  - title: Lamp Mould regrows with half its HP while another enemy stands
    given: {hand: [spark], enemies: [{enemy: lamp_mould, hp: 4}, {}]}
    commands: [{do: play, card: spark}, {do: end_turn}]
    expect: {hp: 50, enemies: [{hp: 15, max_hp: 30}, {hp: 100}]}

  - title: Fickle Vane drops its opener when it is hurt
    given: {hand: [spark, guard], enemies: [{enemy: fickle_vane}]}
    commands: [{do: play, card: spark}, {do: play, card: guard}, {do: end_turn}]
    expect: {hp: 50, not_in_log: [uses Veer]} # either of the others is blocked
