statuses:
  - id: hackles
    title: Hackles
    text: Below half its HP, its attacks deal {1} damage.
    rules:
      - {modify: damage_dealt, add: 1, if: {type: attack, hp_below: 50}}

  - id: damp_wick
    title: Damp Wick
    harmful: true
    threat: damp your wick
    stacking: replace
    fade: one
    rules:
      - forbid: lighting

  # Wings last until she strikes. A status that fades as her turn starts is gone before Toll is due.
  - id: wings_folded
    title: Wings Folded
    threat: fold her wings
    stacking: replace
    text: She takes {1} damage from any hit, until she attacks or spreads them.
    rules:
      - {modify: damage_taken, multiply: 0.5}
      - on: damage_dealt
        if: {type: attack}
        effects: [{do: remove, status: wings_folded}]
      - on: status_applied
        if: {status: wings_spread}
        effects: [{do: remove, status: wings_folded}]

  - id: wings_spread
    title: Wings Spread
    threat: spread her wings
    stacking: replace
    text: She takes {1} damage from any hit, until she attacks.
    rules:
      - {modify: damage_taken, multiply: 2}
      - on: damage_dealt
        if: {type: attack}
        effects: [{do: remove, status: wings_spread}]
