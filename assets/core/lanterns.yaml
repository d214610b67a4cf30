# The first is the one that a run carries unless it chooses another.
lanterns:
  - id: hand_lantern
    title: Hand Lantern
    description: Tin, horn and a ring for one finger. It has been up before.
    slots: 4
    most_slots: 7

  - id: ring
    title: Ring
    description: A hoop of panes with no first and no last.
    shape: ring
    slots: 5
    most_slots: 6

  - id: dark_lantern
    title: Dark Lantern
    description: Shuttered but for one eye, and all the light goes through it.
    slots: 3
    twice: [2]
    rules: [{modify: hand, add: 2}, {modify: energy, add: 1, if: {min_turn: 3}}]

  - id: turning_lamp
    title: Turning Lamp
    description: Taken from a lighthouse, clockwork and all.
    slots: 8
    lit_slots: 3
    text: 5+ panes each trigger twice. Gain {2} shield a turn, +1 per pane.
    rules:
      - {modify: pane_repeats, add: 1, if: {count: pane, at_least: 5}}
      - on: turn_end
        effects: [{do: shield, amount: 2, per: pane}]

  - id: paper
    title: Paper
    description: Room for everything. Keep it away from claws.
    slots: 7
    brittle: true

  - id: candelabrum
    title: Candelabrum
    description: Little to keep, and much to burn.
    slots: 2
    wicks: 3
    lights: 2
    rules:
      - on: pane_lit
        effects: [{do: energy}, {do: draw}]
