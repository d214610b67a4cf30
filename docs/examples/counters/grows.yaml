# A card that grows
#
# A counter belongs to one copy of a card, and starts afresh each fight unless it says otherwise. This card stays in hand,
# and its `held` rule raises the counter each time that it does.
counters:
  - {id: heft, title: Heft, icon: pendulum}

cards:
  - id: slow_bell
    title: Slow Bell
    icon: great_bell
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 2
      target: enemy
      keywords: [kept]
      effects: [{do: damage, amount: 7 -> 10, each: 4 -> 5, per: {counter: heft}}]
      held:
        rules: [{on: card_kept, if: {this_card: true}, effects: [{do: raise, counter: heft}]}]

scenarios:
  - title: Each Slow Bell grows once for each turn that it is kept
    given: {hand: [slow_bell], draw: [slow_bell+], statuses: {blaze: 1}}
    commands: [{do: end_turn}, {do: end_turn}, {do: play, card: slow_bell}]
    expect:
      enemies: [{hp: 84}] # 7 + 2 × 4 + 1
      counters: [{counter: heft, card: slow_bell, amount: 2}, {counter: heft, card: slow_bell+, amount: 1}]
