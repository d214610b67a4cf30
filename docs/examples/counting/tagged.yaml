# A card that counts other cards
#
# `per` takes a count, and `cards` counts those in a zone that match `where`. The zone `piles` includes the card in play.
cards:
  - id: gathered_rays
    title: Gathered Rays
    icon: sunbeam
    rarity: common
    price: 50
    tags: [light]
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 6, each: 2 -> 3, per: {cards: {in: piles, where: {tag: light}}}}

scenarios:
  - title: Gathered Rays counts itself and light cards in each pile, but not shattered ones
    given: {hand: [gathered_rays, lens, spark], draw: [lens], discard: [prism], shattered: [lens], statuses: {blaze: 1}}
    commands: [{do: play, card: gathered_rays}]
    expect: {enemies: [{hp: 85}]} # 6 + 2 × 4 + 1
