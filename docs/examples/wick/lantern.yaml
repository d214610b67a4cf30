# A seventh lantern
#
# It is offered beside the keeper, and `--lantern storm_lantern` takes it in `pipe` and `sim`. Its fields combine freely.
lanterns:
  - id: storm_lantern
    title: Storm Lantern
    description: Made to be dropped.
    icon: hand_lantern
    shape: ring
    slots: 3
    most_slots: 5
    wicks: 2
    breaks: 2
    rules: [{on: pane_broken, effects: [{do: shield, amount: 3}]}]

scenarios:
  - title: The Storm Lantern breaks two panes a turn, and shields for each
    given: {lantern: storm_lantern, panes: [tallow_dip, tallow_dip, tallow_dip]}
    commands:
      - {do: break, card: tallow_dip}
      - {do: break, card: tallow_dip}
      - {do: break, card: tallow_dip, refused: no more breaking this turn}
    expect: {shield: 6, panes: [tallow_dip]}

  - title: The Storm Lantern sets one card at a kiln, and still rests
    given: {lantern: storm_lantern, room: kiln, draw: [tallow_dip, touchpaper]}
    commands: [{do: set, card: tallow_dip}, {do: rest}]
    expect: {panes: [tallow_dip], phase: map}
