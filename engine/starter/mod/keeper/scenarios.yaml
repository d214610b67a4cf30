# yaml-language-server: $schema=pack.schema.json
# `check` runs these. Work the numbers out from the cards, and a surprise is a mistake.
scenarios:
  - title: Shears count Briar
    given: {hand: [shears], statuses: {briar: 3}, enemies: [{hp: 20}]}
    commands: [{do: play, card: shears}]
    expect:
      enemies: [{hp: 12}] # 5 + 3

  - title: A Rose Slip adds to Briar
    given: {hand: [rose_slip], statuses: {briar: 1}}
    commands: [{do: play, card: rose_slip}]
    expect: {statuses: {briar: 4}}

  - title: A Hedge pane grows with Briar
    given: {panes: [hedge], statuses: {briar: 7}}
    event: turn_end
    expect: {shield: 3} # 1, and 1 for each whole 3 Briar
