# An enemy with an opener and weighted moves
#
# A move with `once` comes first. After it, `weight` sets the odds and `most_in_a_row` limits each move's repeats.
enemies:
  - id: putty_grub
    title: Putty Grub
    icon: book_worm
    hp: 42
    order: random
    moves:
      - {title: Lunge, once: true, effects: [{do: damage, amount: 11}]}
      - {title: Gnaw, weight: 5, most_in_a_row: 1, effects: [{do: damage, amount: 7}]}
      - {title: Harden, weight: 2, most_in_a_row: 1, effects: [{do: shield, amount: 6}]}
      - {title: Thrash, weight: 3, most_in_a_row: 3, if: {hp_below: 50}, effects: [{do: damage, amount: 4, times: 3}]}

encounters:
  - {id: putty_grub, title: Putty Grub, act: nave, tier: hard, enemies: [putty_grub]}

scenarios:
  - title: An unhurt Putty Grub opens with Lunge, and then has to alternate
    given: {enemies: [{enemy: putty_grub}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 18, log: [Putty Grub uses Lunge., Putty Grub uses Gnaw.]} # 11 + 3 × 7
