encounters:
  - id: shadow
    title: The Shadow
    description: Every lantern throws one. Yours has been keeping the faces that you had no use for.
    act: lantern_room
    tier: boss
    enemies: [shadow]
    drops: second_self

enemies:
  - id: shadow
    title: The Shadow
    description: It has whichever face you are not using. It wears the panes of your deck, and plays the actions of your lantern.
    advice: What you break, the Shadow wears.
    hp: 1550
    size: 150
    rules:
      - on: fight_start
        effects: [{do: wear, which: rarest, amount: 3}]
      - on: pane_broken
        effects: [{do: wear, which: that}]
      - on: pane_lit
        effects: [{do: shed, which: that}]
      - {modify: damage_dealt, multiply: 3, if: {type: attack, hp_at_least: 50}}
      - {modify: damage_dealt, multiply: 4, if: {type: attack, hp_below: 50}}
      - {modify: shield, multiply: 3}
      # Burn and Toll strike after the keeper's shield has gone, so a card's worth of them cannot be answered.
      - {modify: stacks, at_most: 8, if: {harmful: true}}
    moves:
      - {title: Lengthen, once: true, effects: [{do: shield, amount: 10}]}
      - title: Deepen
        once: true
        if: {hp_below: 50}
        effects: [{do: wear, which: rarest, amount: 2}, {do: damage, amount: 10}, {do: apply, status: blaze, amount: 2}]
      - title: Mimic
        effects:
          - {do: mimic, which: next}
          - {do: damage, amount: 4, each: 2, per: turn}
          - {do: apply, status: blaze, amount: 1, if: {count: {result: mimic}, is: 0}}
      - title: Last Likeness
        dusk: dusk_17
        once: true
        if: {hp_below: 25}
        effects: [{do: wear, which: rarest}, {do: mimic, which: rarest}, {do: damage, amount: 12}]
