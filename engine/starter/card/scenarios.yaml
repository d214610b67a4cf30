# yaml-language-server: $schema=pack.schema.json
scenarios:
  - title: Daystar hits harder with a Spark pane
    given:
      hand: [daystar]
      panes: [spark]
      enemies: [{hp: 20}]
    commands:
      - {do: play, card: daystar}
    expect:
      shield: 2
      enemies: [{hp: 14}] # 5 damage, +1 from the pane
      log:
        - Daystar deals 6 damage to Dummy.
