# A whole game of its own, for the samples that light, keep and break. A change here outdates them.
lanterns:
  - {id: row, title: Row, slots: 2, most_slots: 4}
  - {id: ring, title: Ring, shape: ring, slots: 4}
  - {id: twice, title: Twice, slots: 3, twice: [1]}
  - {id: beam, title: Beam, slots: 5, lit_slots: 1}
  - {id: brittle, title: Brittle, slots: 4, brittle: true}
  - {id: wicks, title: Wicks, slots: 1, wicks: 3, lights: 2, breaks: 2, kiln_sets: 2, rules: [{on: pane_lit, effects: [{do: shield, amount: 1}]}]}

counters:
  - {id: heat, title: Heat, lasts: run}

cards:
  - id: jar
    title: Jar
    rarity: common
    price: 5
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 5 -> 7, per: {counter: heat}}, {do: lower, counter: heat}]}
    pane: {rules: [{on: turn_end, effects: [{do: raise, counter: heat}]}]}
  - id: lens
    title: Lens
    rarity: common
    price: 5
    play: {type: attack, cost: 1, target: random_enemy, effects: [{do: damage, amount: 4, up_to: 6}, {do: discard, if: {broken: true}}]}
    pane: {rules: [{modify: damage_dealt, add: 1 -> 2, per: {cards: beside}}, {modify: damage_dealt, add: 2, if: {while_lit: true}}]}
  - id: flare
    title: Flare
    rarity: common
    price: 5
    light_cost: 0
    play: {type: attack, cost: x, target: all_enemies, effects: [{do: damage, amount: 2, each: 3, per: energy_spent}]}
    pane:
      rules:
        - {on: pane_lit, if: {this_card: true}, effects: [{do: damage, amount: 2, to: all_enemies}]}
        - {on: pane_broken, once: fight, effects: [{do: draw}]}
        - {on: pane_cracked, once: run, effects: [{do: gold, amount: 9}]}
  - id: glass
    title: Glass
    rarity: common
    price: 5
    play: {type: skill, cost: 0, keywords: [shatters], effects: [{do: shield, amount: 3, per: {happened: pane_broken, this: run}}]}
    pane: {mirrors: left}

enemies:
  - id: rook
    title: Rook
    hp: 25
    hp_up_to: 35
    order: random
    moves: [{title: Peck, weight: 3, effects: [{do: damage, amount: 3}]}, {title: Claw, effects: [{do: crack}]}]

keepers:
  - {id: wicker, title: Wicker, hp: 500, gold: 50, pane: lens, deck: [jar, jar, lens, lens, lens, flare, flare, glass, glass]}

acts:
  - {id: only, title: Only, number: 1, floors: 10, rooms: {fight: 4, kiln: 1}, rest_percent: 30,
     fight: {odds: {common: 1}}, elite: {odds: {common: 1}}, boss: {odds: {common: 1}}, reliquary: {odds: {common: 1}},
     shop: {cards: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}}

encounters:
  - {id: rooks, title: Rooks, act: only, tier: hard, enemies: [rook, rook]}
  - {id: boss, title: Boss, act: only, tier: boss, enemies: [rook, rook, rook]}
