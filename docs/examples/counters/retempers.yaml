# A card with no last temper
#
# With `retempers`, a kiln takes the card again and again, and `tempers` counts how often.
cards:
  - id: folded_glass
    title: Folded Glass
    icon: furnace
    rarity: uncommon
    price: 70
    retempers: true
    play:
      type: attack
      cost: 2
      target: enemy
      effects: [{do: damage, amount: 12, each: 5, per: tempers}]

scenarios:
  - title: A kiln tempers Folded Glass again
    given: {room: kiln, draw: [folded_glass+, spark+]}
    commands: [{do: temper, card: spark+, refused: cannot be tempered}, {do: temper, card: folded_glass+}]
    expect: {log: [You temper a card into Folded Glass+2.]}

  - title: Folded Glass gains from a third temper
    given: {hand: [folded_glass+, pocket_kiln+, pocket_kiln+], energy: 4}
    commands: [{do: play, card: pocket_kiln+}, {do: play, card: pocket_kiln+}, {do: play, card: folded_glass+}]
    expect: {enemies: [{hp: 73}]} # 12 + 3 × 5
