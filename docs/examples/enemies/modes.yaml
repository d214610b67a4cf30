# An enemy that changes mode
#
# A rule of its own interrupts it with `intend`. Moves of weight 0 are made only when named, and `next` chains them.
counters:
  - {id: casing, title: Casing, icon: plated, holder: fighter, start: 30}
  - {id: solder, title: Solder, icon: putty, holder: fighter}

enemies:
  - id: clock_warden
    title: Clock Warden
    icon: quarter_jack
    hp: 140
    rules:
      - on: hp_lost
        if: {count: {counter: casing}, at_least: 1, at_most: event_amount}
        effects: [{do: intend, move: Close Up}, {do: raise, counter: solder}]
      - {on: hp_lost, effects: [{do: lower, counter: casing, per: event_amount}]}
    moves:
      - {title: Hammer, effects: [{do: damage, amount: 16}]}
      - {title: Chime, effects: [{do: damage, amount: 4, times: 3}]}
      - {title: Close Up, weight: 0, next: Reopen, effects: [{do: shield, amount: 20}]}
      - title: Reopen
        weight: 0
        next: Hammer
        effects: [{do: raise, counter: casing, amount: 30, each: 10, per: {counter: solder}}]

encounters:
  - {id: clock_warden, title: Clock Warden, act: belfry, tier: elite, enemies: [clock_warden]}

scenarios:
  - title: Clock Warden holds at 29 damage
    given: {hand: [spark], statuses: {blaze: 25}, enemies: [{enemy: clock_warden}]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{intent: Hammer}], counters: [{counter: casing, enemy: 1, amount: 1}]}

  - title: Clock Warden closes up once at 30 damage, and then needs 40
    given: {hand: [spark, spark, spark], statuses: {blaze: 11}, enemies: [{enemy: clock_warden}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: spark}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 50, enemies: [{hp: 95, intent: Hammer}], counters: [{counter: casing, enemy: 1, amount: 40}]}
