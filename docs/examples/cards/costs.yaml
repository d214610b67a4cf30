# Panes that change costs
#
# `that` is the card which set the rule off. `cost_up_to` rolls a cost, and `for` says how long it holds.
cards:
  - id: warped_glass
    title: Warped Glass
    icon: kaleidoscope
    rarity: rare
    price: 140
    play: {type: attack, cost: 4, target: all_enemies, effects: [{do: damage, amount: 30 -> 40}]}
    pane:
      stacking: replace
      rules:
        - {modify: hand, add: 2}
        - {on: card_drawn, effects: [{do: change, cards: that, cost: 0, cost_up_to: 3}]}

  - id: borrowed_light
    title: Borrowed Light
    icon: lamp_hook
    rarity: uncommon
    price: 80
    play: {type: power, cost: 1, effects: [{do: apply, status: glaze, amount: 1 -> 2}]}
    pane:
      rules:
        - on: card_played
          if: {type: power}
          effects: [{do: change, cards: {in: hand, where: {min_cost: 1}, pick: random}, cost: 0, for: turn}]

scenarios:
  - title: Warped Glass draws seven, and brings a cost of 4 within 3 energy
    given: {draw: [warped_glass, guard, guard, guard, guard, guard, guard, soot, soot], panes: [warped_glass+, spark]}
    commands: [{do: end_turn}, {do: play, card: warped_glass}]
    expect: {draw_order: [soot, soot], enemies: [{hp: 69}]}

  - title: Borrowed Light frees a card that was not free, for one turn
    given: {hand: [borrowed_light, shard, shard, shard, spark], panes: [borrowed_light], energy: 1}
    commands: [{do: play, card: borrowed_light}, {do: play, card: spark}, {do: end_turn}, {do: play, card: spark}]
    expect: {energy: 2, enemies: [{hp: 92}]}
