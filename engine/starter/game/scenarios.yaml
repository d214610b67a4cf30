# yaml-language-server: $schema=pack.schema.json
# `glasswick check` runs these. Work the numbers out from the cards, and a surprise is a mistake.
scenarios:
  - title: Courage adds to each of a Sling's stones
    given: {hand: [campfire, sling], enemies: [{hp: 20}]}
    commands: [{do: play, card: campfire}, {do: play, card: sling}]
    expect:
      enemies: [{hp: 12}] # twice 3 + 1

  - title: An Axe pane sharpens a Staff, and a Cloak softens the answer
    given: {hp: 30, hand: [staff, cloak], panes: [axe], enemies: [{hp: 20, attack: 7}]}
    commands: [{do: play, card: staff}, {do: play, card: cloak}, {do: end_turn}]
    expect:
      hp: 27 # 7, less 4 shield
      enemies: [{hp: 13}] # 5 + 2
