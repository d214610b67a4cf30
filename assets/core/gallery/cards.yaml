cards:
  - id: forgery
    title: Forgery
    plural: Forgeries
    description: Beside it, even the real ones look doubtful.
    rarity: special
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 1}]
      then: shattered
      held:
        stacking: replace
        rules: [{modify: damage_dealt, multiply: 0.75, if: {type: attack}}]
    pane:
      rules: [{modify: price, multiply: 1.25}]

  - id: overdue_book
    title: Overdue Book
    plural: Overdue Books
    description: It was due back before you were born.
    rarity: special
    play:
      type: curse
      cost: 1
      effects: [{do: draw, amount: 1}]
      then: shattered
      held:
        rules:
          - on: turn_end
            effects: [{do: apply, status: blaze, amount: 1, to: all_enemies}]
    pane:
      rules:
        - on: after_win
          effects: [{do: lose_gold, amount: 8}]
