# A pane that counts
#
# A counter with `lasts: run` carries over from one fight to the next.
counters:
  - {id: water, title: Water, icon: hourglass, lasts: run}
  - {id: tally, title: Tally, icon: clapper, lasts: run}

cards:
  - id: water_clock
    title: Water Clock
    icon: sundial
    rarity: common
    price: 55
    play: {type: skill, cost: 0, effects: [{do: energy, amount: 1 -> 2, when: next_turn}]}
    pane:
      rules:
        - {on: turn_start, effects: [{do: raise, counter: water}]}
        - on: turn_start
          if: {count: {counter: water}, at_least: 3}
          effects: [{do: energy}, {do: lower, counter: water}]

  - id: tally_board
    title: Tally Board
    icon: sextons_ledger
    rarity: common
    price: 55
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 8 -> 11}]}
    pane:
      rules:
        - {on: card_played, if: {type: attack}, effects: [{do: raise, counter: tally}]}
        - on: card_played
          if: {type: attack, count: {counter: tally}, at_least: 10}
          effects: [{do: energy}, {do: lower, counter: tally}]

scenarios:
  - title: Water Clock pays on turn 2 with water from the last fight
    given: {panes: [water_clock], counters: [{counter: water, card: water_clock, amount: 1}]}
    commands: [{do: end_turn}]
    expect: {energy: 4, counters: [{counter: water, card: water_clock, amount: 0}]}

  - title: Water Clock keeps its water after a win
    given: {hand: [spark], panes: [water_clock], enemies: [{hp: 4}]}
    commands: [{do: end_turn}, {do: play, card: spark}]
    expect: {phase: reward, counters: [{counter: water, card: water_clock, amount: 2}]}

  - title: Tally Board pays for the tenth attack, and carries the eleventh out of the fight
    given:
      hand: [spark, guard, spark, spark]
      panes: [tally_board]
      counters: [{counter: tally, card: tally_board, amount: 8}]
      enemies: [{hp: 12}]
    commands: [{do: play, card: spark}, {do: play, card: guard}, {do: play, card: spark}, {do: play, card: spark}]
    expect:
      log: [You play Guard., Spark deals 4 damage to Dummy., Tally Board pane gives you 1 energy.]
      phase: reward
      counters: [{counter: tally, card: tally_board, amount: 1}]
