encounters:
  - id: great_jackdaw
    title: The Great Jackdaw
    description: Everything that ever shone in this cathedral is in his nest, except what you are carrying.
    act: belfry
    tier: boss
    enemies: [great_jackdaw]
    drops: bright_thing

enemies:
  - id: great_jackdaw
    title: Great Jackdaw
    description: He names the pane that he wants, and then wears it. Break it first, or hit him until he lets go.
    advice: Hits and lighting wear down his Grip.
    hp: 1070
    size: 150
    moves:
      - title: Mine, All Mine
        once: true
        if: {hp_below: 50}
        next: Ransack
        effects: [{do: shield, amount: 30}, {do: damage, amount: 29}, {do: apply, status: blaze, amount: 4}]
      - title: Snatch
        if: {hp_at_least: 50}
        effects:
          - {do: steal_pane, which: rarest}
          - {do: damage, amount: 27}
          - {do: apply, status: grip, each: 180, per: {result: steal_pane}}
      - {title: Peck, effects: [{do: damage, amount: 13, times: 3}]}
      - title: Ransack
        if: {hp_below: 50}
        effects:
          - {do: steal_pane, which: rarest}
          - {do: damage, amount: 45}
          - {do: apply, status: grip, each: 220, per: {result: steal_pane}}
      - {title: Stoop, effects: [{do: damage, amount: 49}, {do: apply, status: blaze, amount: 3}]}
      - title: One More Thing
        dusk: dusk_17
        once: true
        if: {hp_below: 25}
        effects:
          - {do: steal_pane, which: leftmost}
          - {do: damage, amount: 34}
          - {do: apply, status: grip, each: 150, per: {result: steal_pane}}

statuses:
  - id: grip
    title: Grip
    threat: hold on to it
    stacking: replace
    text: His attacks deal a quarter more. He loses 1 Grip for each HP that he loses, and 60 when you light a card. At 0 he drops all that he has stolen.
    rules:
      - {modify: damage_dealt, multiply: 1.25, if: {type: attack}}
      - on: hp_lost
        effects: [{do: remove, status: grip, per: event_amount}, {do: shed, if: {not: {has: grip}}}]
      - on: pane_lit
        effects: [{do: remove, status: grip, amount: 60}, {do: shed, if: {not: {has: grip}}}]
