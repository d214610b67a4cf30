# A card that charges as a pane and pays as a play
#
# Both faces share the copy's counter. Leave this in the lantern for a few fights, and break it on a boss.
counters:
  - {id: sunlight, title: Sunlight, icon: daylight, lasts: run, at_most: 12}

cards:
  - id: sun_jar
    title: Sun Jar
    icon: oil_flask
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 5, each: 6 -> 8, per: {counter: sunlight}}
        - {do: lower, counter: sunlight}
    pane:
      rules: [{on: turn_end, effects: [{do: raise, counter: sunlight}]}]

scenarios:
  - title: Sun Jar fills in the lantern, as far as it holds
    given: {panes: [sun_jar], counters: [{counter: sunlight, card: sun_jar, amount: 11}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {counters: [{counter: sunlight, card: sun_jar, amount: 12}]}

  - title: Sun Jar keeps its light when it is taken back
    given: {room: kiln, draw: [spark], panes: [sun_jar], counters: [{counter: sunlight, card: sun_jar, amount: 7}]}
    commands: [{do: unset, card: sun_jar}]
    expect: {deck: [spark, sun_jar], counters: [{counter: sunlight, card: sun_jar, amount: 7}]}

  - title: Sun Jar spends its light in one blow
    given: {hand: [sun_jar], statuses: {blaze: 1}, counters: [{counter: sunlight, card: sun_jar, amount: 7}]}
    commands: [{do: play, card: sun_jar}]
    expect: {enemies: [{hp: 52}], counters: [{counter: sunlight, card: sun_jar, amount: 0}]} # 5 + 7 × 6 + 1
