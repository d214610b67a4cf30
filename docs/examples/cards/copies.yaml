# Cards that make copies
#
# A copy has its original's temper, counters and changes. `those` means the cards of the effect before, and `when` puts an effect off.
cards:
  - id: spreading_crack
    title: Spreading Crack
    icon: crazed
    rarity: common
    price: 45
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 6 -> 8}
        - {do: copy, cards: this, into: discard}

  - id: triptych
    title: Triptych
    icon: facing_mirrors
    rarity: rare
    price: 140
    play:
      type: skill
      cost: 3 -> 2
      keywords: [shatters]
      effects:
        - {do: pick, cards: hand}
        - {do: copy, cards: those, copies: 3, when: next_turn}

scenarios:
  - title: Spreading Crack copies itself as it is, for the fight
    given: {hand: [spreading_crack, spreading_crack+], statuses: {blaze: 1}}
    commands: [{do: play, card: spreading_crack}, {do: play, card: spreading_crack+}]
    expect:
      discard: [spreading_crack, spreading_crack, spreading_crack+, spreading_crack+]
      deck: [spreading_crack, spreading_crack+]
      enemies: [{hp: 84}]

  - title: Triptych adds three copies to the next hand
    given: {hand: [triptych, spark+, soot], draw: [guard, guard, guard, guard, guard]}
    commands: [{do: play, card: triptych}, {do: choose, card: spark+}, {do: end_turn}]
    expect: {hand: [guard, guard, guard, guard, guard, spark+, spark+, spark+], discard: [spark+, soot]}

  - title: Triptych copies a card that has shattered since
    given: {hand: [triptych, shard]}
    commands: [{do: play, card: triptych}, {do: choose, card: shard}, {do: play, card: shard}, {do: end_turn}]
    expect: {hand: [shard, shard, shard], shattered: [triptych, shard]}
