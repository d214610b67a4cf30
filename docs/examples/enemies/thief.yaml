# A thief who runs
#
# `result` is the gold that was really taken. Fleeing is no death, so the thief then keeps it.
counters:
  - {id: takings, title: Takings, icon: swag, holder: fighter}

enemies:
  - id: lead_thief
    title: Lead Thief
    icon: steeplejack
    hp: 44
    rules:
      - {on: death, effects: [{do: gold, per: {counter: takings}, unmodified: true}]}
    moves:
      - title: Strip
        effects:
          - {do: damage, amount: 8}
          - {do: lose_gold, amount: 15}
          - {do: raise, counter: takings, per: {result: lose_gold}}
      - {title: Duck, once: true, if: {min_turn: 3}, next: Bolt, effects: [{do: shield, amount: 6}]}
      - {title: Bolt, weight: 0, effects: [{do: flee}]}

encounters:
  - {id: lead_thief, title: Lead Thief, act: nave, tier: hard, enemies: [lead_thief]}

scenarios:
  - title: Lead Thief drops just what it took, which Tarnish does not halve
    given: {gold: 20, hand: [spark], panes: [tarnish], enemies: [{enemy: lead_thief, hp: 4}, {}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: play, card: spark}]
    expect: {hp: 34, gold: 20, log: [Lead Thief takes 15 gold., Lead Thief takes 5 gold.]}

  - title: Lead Thief leaves with the gold on its fourth turn
    given: {gold: 100, enemies: [{enemy: lead_thief}, {}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 34, gold: 70, log: [Lead Thief leaves the fight.]}
