# Each is shared by the two faces of the card that holds it, so using one face prepares the other.
counters:
  - id: gleam
    title: Gleam
    description: The pane gathers it, and playing or breaking the card spends it.
    lasts: run
    at_most: 9

  - id: heat
    title: Heat
    description: Playing the card heats it, and its pane burns that off.
    lasts: run
    at_most: 6

  - id: ply
    title: Ply
    description: Layers of glass. They build up over the run, and make the card stronger.
    lasts: run
    at_most: 5

  - id: swing
    title: Swing
    description: It builds through a fight, so a pane broken late hits hardest.
    at_most: 5
