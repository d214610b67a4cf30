statuses:
  - id: hackles
    title: Hackles
    text: Below half its HP, its attacks deal {1} damage.
    rules:
      - {modify: damage_dealt, add: 1, if: {type: attack, hp_below: 50}}

  - id: wings_folded
    title: Wings Folded
    threat: fold her wings
    stacking: replace
    fade: all
    fade_on: turn_start
    rules:
      - {modify: damage_taken, multiply: 0.5}

  - id: wings_spread
    title: Wings Spread
    threat: spread her wings
    stacking: replace
    fade: all
    fade_on: turn_start
    rules:
      - {modify: damage_taken, multiply: 2}
