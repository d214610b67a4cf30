# Cards that get cheaper
#
# Neither needs a counter. `change` alters one copy for the fight, and `happened` counts what has gone on, even while the
# card lay in a pile.
cards:
  - id: worn_rope
    title: Worn Rope
    icon: pulley
    rarity: common
    price: 50
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 15 -> 20}
        - {do: change, cards: this, cost_by: -1}

  - id: red_glass
    title: Red Glass
    icon: dragons_blood
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 4 -> 3
      target: enemy
      effects: [{do: damage, amount: 18 -> 22}]
      held:
        rules: [{modify: cost, add: -1, per: {happened: hp_lost, this: fight}, if: {this_card: true}}]

scenarios:
  - title: Only the Worn Rope that was played gets cheaper
    given: {hand: [worn_rope, worn_rope+], statuses: {blaze: 1}}
    commands:
      - {do: play, card: worn_rope}
      - {do: play, card: worn_rope+, refused: not enough energy}
      - {do: end_turn}
      - {do: play, card: worn_rope}
      - {do: end_turn}
      - {do: play, card: worn_rope}
      - {do: play, card: worn_rope+}
    expect: {energy: 1, statuses: {blaze: 1}, enemies: [{hp: 31}]} # 3 × 16 + 21

  - title: Red Glass counts the hits that hurt before it was drawn
    given: {draw: [red_glass, guard], shield: 3, enemies: [{attack: 3}, {attack: 4}, {attack: 5}]}
    commands: [{do: end_turn}, {do: play, card: red_glass}, {do: play, card: guard}]
    expect: {hp: 41, energy: 0, enemies: [{hp: 82}]} # the first hit is blocked, so it costs 2
