# Cards that will not wait
#
# A `fleeting` card shatters if it is still in hand as the turn ends. With `unplayable` too, it is junk that clears itself.
cards:
  - id: last_ray
    title: Last Ray
    icon: comet
    rarity: uncommon
    price: 70
    play: {type: attack, cost: 2, target: enemy, keywords: [fleeting], effects: [{do: damage, amount: 20 -> 28}]}

  - id: breath_on_glass
    title: Breath on Glass
    icon: smoke_veil
    rarity: uncommon
    price: 70
    play: {type: skill, cost: 1, keywords: [fleeting], effects: [{do: shield, amount: 10 -> 13}]}

  - id: magnesium
    title: Magnesium
    icon: sparkler
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 7 -> 10}
        - {do: create, card: afterglow, into: draw}

  - id: afterglow
    title: Afterglow
    icon: glare
    rarity: special
    play: {type: curse, keywords: [unplayable, fleeting]}

scenarios:
  - title: Last Ray and Breath on Glass shatter only if they are left in hand
    given: {hand: [last_ray, last_ray+, breath_on_glass, breath_on_glass+], enemies: [{attack: 12}]}
    commands: [{do: play, card: last_ray}, {do: play, card: breath_on_glass}, {do: end_turn}]
    expect: {hp: 48, hand: [last_ray, breath_on_glass], shattered: [last_ray+, breath_on_glass+], enemies: [{hp: 80}]}

  - title: Magnesium leaves an Afterglow that cannot be played, and then shatters
    given: {hand: [magnesium, draw2], draw: [guard]}
    commands:
      - {do: play, card: magnesium}
      - {do: play, card: draw2}
      - {do: play, card: afterglow, refused: unplayable}
      - {do: end_turn}
    expect: {shattered: [afterglow], enemies: [{hp: 93}]}
