statuses:
  - id: out_of_fashion
    title: Out of Fashion
    harmful: true
    stacking: replace
    text: Cards of the same type as your leftmost pane cost {1}, unless your rightmost pane is of that type too.
    rules:
      - modify: cost
        add: 1
        if:
          all:
            - {count: {cards: {in: leftmost, where: {same: type}}}, at_least: 1}
            - {count: {cards: {in: rightmost, where: {same: type}}}, is: 0}

enemies:
  - id: hanging_committee
    title: Hanging Committee
    description: They rehang your panes, and frown on whatever is leftmost. Make the two ends match, by lighting if need be. Below half their HP, they fall out.
    advice: Cards of your leftmost pane's type cost more, unless the rightmost is that type too.
    text: For the whole fight, your leftmost pane's type is Out of Fashion.
    hp: 640
    size: 150
    rules:
      - on: fight_start
        effects: [{do: apply, status: out_of_fashion, to: keeper, unmodified: true}]
    # Each blow comes before its move's reordering, so that it goes by the lantern that the player sees.
    moves:
      - title: Split Vote
        once: true
        if: {hp_below: 50}
        effects: [{do: shield, amount: 20}, {do: apply, status: blaze, amount: 2}, {do: reorder, order: reversed}]
      - title: Rehang
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 21}, {do: reorder, order: leftwards}]
      - title: Deliberate
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 16}, {do: apply, status: blaze, amount: 3}, {do: reorder, order: leftwards}]
      - title: Three Opinions
        if: {hp_below: 50}
        effects: [{do: damage, amount: 7, times: 3}, {do: reorder, order: reversed}]
      - title: Too Showy
        advice: This blow grows with your leftmost pane's cost. Cards of its type are Out of Fashion.
        effects:
          - {do: damage, amount: 26, each: 7, per: {value: cost, cards: leftmost}}
          - {do: apply, status: blaze, amount: 2}
          - {do: reorder, order: leftwards}
      - {title: Lose Patience, if: {min_turn: 15}, effects: [{do: apply, status: roaring, amount: 3}]}
      - title: Rejected
        dusk: dusk_17
        once: true
        if: {hp_below: 25}
        effects: [{do: damage, amount: 37}, {do: loosen, cards: leftmost, into: discard}]

encounters:
  - id: committee
    title: The Hanging Committee
    description: They like your lantern, on the whole. They would only move everything.
    icon: hanging_committee
    act: gallery
    tier: boss
    enemies: [hanging_committee]
    drops: red_dot
