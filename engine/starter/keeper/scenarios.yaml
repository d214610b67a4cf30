# yaml-language-server: $schema=pack.schema.json
# `glasswick check` runs these. Work the numbers out from the cards, and a surprise is a mistake.
scenarios:
  - title: Shears count the Briar from a Rose Slip
    given: {hand: [rose_slip, shears], enemies: [{hp: 20}]}
    commands:
      - {do: play, card: rose_slip}
      - {do: play, card: shears}
      - {do: end_turn}
    expect:
      enemies: [{hp: 9}] # 5 + 3 from Shears, and 3 from Briar

  - title: A Hedge pane grows with Briar
    given: {panes: [hedge], statuses: {briar: 7}}
    event: turn_end
    expect: {shield: 3} # 1, and 1 for each whole 3 Briar
