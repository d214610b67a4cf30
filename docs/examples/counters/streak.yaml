# Panes that rise and fall
#
# `lower` with no amount empties a counter, which ends a streak. With an amount it takes that much, and stops at 0.
counters:
  - {id: frost, title: Frost, icon: frosted_glass, lasts: run}
  - {id: tempo, title: Tempo, icon: metronome, lasts: run}

cards:
  - id: cold_window
    title: Cold Window
    icon: frosted_glass
    rarity: uncommon
    price: 75
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 7 -> 10}]}
    pane:
      rules:
        - on: turn_end
          if: {count: {cards: {in: played, where: {tag: flame}}}, is: 0}
          effects: [{do: raise, counter: frost}]
        - {on: before_card, if: {tag: flame}, effects: [{do: lower, counter: frost}]}
        - {modify: damage_dealt, add: 1, per: {counter: frost}, if: {type: attack}}

  - id: practice_bell
    title: Practice Bell
    icon: treble_bell
    rarity: uncommon
    price: 75
    play: {type: skill, cost: 0, effects: [{do: discard}, {do: shield, amount: 4 -> 7}]}
    pane:
      rules:
        - {on: card_played, effects: [{do: raise, counter: tempo}]}
        - {on: card_discarded, effects: [{do: lower, counter: tempo, amount: 1}]}
        - {modify: damage_dealt, add: 1, per: {counter: tempo}, if: {type: attack}}

scenarios:
  - title: Cold Window grows in a turn with no flame, and a flame resets it
    given: {hand: [spark, spark, pilot_light], panes: [cold_window], counters: [{counter: frost, card: cold_window, amount: 4}]}
    commands:
      - {do: end_turn}
      - {do: play, card: spark}
      - {do: play, card: pilot_light}
      - {do: play, card: spark}
      - {do: end_turn}
    expect: {enemies: [{hp: 85}], counters: [{counter: frost, card: cold_window, amount: 0}]} # 4 + 5, then 4 × 1.5 for Focus

  - title: Practice Bell gains for plays, loses for a discard, and outlasts the fight
    given: {hand: [guard, guard, practice_bell+, soot, spark], panes: [practice_bell], enemies: [{hp: 6}]}
    commands:
      - {do: play, card: guard}
      - {do: play, card: guard}
      - {do: play, card: practice_bell+}
      - {do: choose, card: soot}
      - {do: play, card: spark}
    expect:
      log: [Spark deals 6 damage to Dummy.] # 4 + 3 plays - 1 discard
      phase: reward
      counters: [{counter: tempo, card: practice_bell, amount: 3}]
