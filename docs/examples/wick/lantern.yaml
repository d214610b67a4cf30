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
    given: {lantern: storm_lantern, panes: [rushlight, rushlight, rushlight]}
    commands:
      - {do: break, card: rushlight}
      - {do: break, card: rushlight}
      - {do: break, card: rushlight, refused: no more breaking this turn}
    expect: {shield: 6, panes: [rushlight]}

  - title: The Storm Lantern sets one card at a kiln, and still rests
    given: {lantern: storm_lantern, room: kiln, draw: [rushlight, touchpaper]}
    commands: [{do: set, card: rushlight}, {do: rest}]
    expect: {panes: [rushlight], phase: map}
