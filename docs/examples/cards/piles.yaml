# Moving cards between piles
#
# A selector says where the cards are (`in`), which of them count (`where`) and who picks (`pick`). `among` shows the top few.
cards:
  - id: return_stroke
    title: Return Stroke
    icon: full_swing
    rarity: common
    price: 50
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: move, cards: discard, into: draw, at: top}

  - id: sweepings
    title: Sweepings
    icon: dustpan
    rarity: rare
    price: 130
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 10 -> 14}
        - {do: fetch, cards: {in: discard, where: {free: true}, pick: all}}

  - id: spyglass
    title: Spyglass
    icon: star_gazer
    rarity: common
    price: 50
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 7 -> 9}
        - {do: discard, cards: {in: draw, among: 3 -> 5, pick: any}}

scenarios:
  - title: Return Stroke puts the chosen discard on top
    given: {hand: [return_stroke], draw: [spark, soot], discard: [kindle, guard], statuses: {blaze: 1}}
    commands: [{do: play, card: return_stroke}, {do: choose, card: guard}]
    expect: {draw_order: [guard, spark, soot], discard: [kindle, return_stroke], enemies: [{hp: 90}]}

  - title: Sweepings returns every discard that costs 0
    given: {hand: [sweepings], discard: [shard, spark, draw2, shard], statuses: {blaze: 1}}
    commands: [{do: play, card: sweepings}]
    expect: {hand: [shard, shard, draw2], discard: [spark, sweepings], enemies: [{hp: 89}]}

  - title: Spyglass discards any of the top three, and the rest keep their order
    given: {hand: [spyglass], draw: [spark, soot, guard, kindle]}
    commands:
      - {do: play, card: spyglass}
      - {do: choose, card: soot}
      - {do: choose, card: kindle, refused: no such card or item}
      - {do: choose}
    expect: {shield: 7, draw_order: [spark, guard, kindle], discard: [soot, spyglass]}
