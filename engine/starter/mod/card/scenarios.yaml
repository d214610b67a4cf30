# yaml-language-server: $schema=pack.schema.json
# `check` runs these. Work the numbers out from the cards, and a surprise is a mistake.
scenarios:
  - title: Daystar adds to Afterglow, which shields beside its pane
    given: {hp: 30, hand: [daystar], panes: [daystar], statuses: {afterglow: 1}, enemies: [{hp: 20, attack: 7}]}
    commands: [{do: play, card: daystar}, {do: end_turn}]
    expect:
      hp: 26 # 7, less 2 shield from Afterglow and 1 from the pane
      enemies: [{hp: 15}]
