# A keeper whose runs hold each kind of state that the general forms add.
counters:
  - {id: notch, title: Notch, lasts: run, rules: [{modify: damage_dealt, add: 1}]}
  - {id: beat, title: Beat, holder: run, lasts: run}
  - {id: wound, title: Wound, holder: fighter}

cards:
  - id: notcher
    title: Notcher
    rarity: special
    retempers: true
    play:
      type: attack
      cost: x
      target: enemy
      keywords: [opening]
      effects:
        - {do: damage, amount: 6, each: 1, per: tempers, times: 1, times_per: energy_spent}
        - {do: raise, counter: notch}
        - {do: raise, counter: wound, to: target, per: {result: damage}}
        - {do: change, cards: this, tempered: true, for: run}
  - id: sifter
    title: Sifter
    rarity: special
    play:
      type: skill
      cost: 0
      effects:
        - {do: move, into: discard, cards: {in: draw, among: 3, pick: any}}
        - {do: shield, amount: 4, per: {happened: hp_lost, this: run}, if: {any: [{chance: 50}, {last: {type: attack}}]}}
  - id: fork
    title: Fork
    rarity: special
    play:
      type: skill
      cost: 1
      effects:
        - do: choose
          options:
            - effects: [{do: create, cards: {in: pool, among: 3}}, {do: change, cards: those, cost: 0, cost_up_to: 1}]
            - effects: [{do: pick, cards: hand}, {do: copy, cards: those, when: next_turn}]
            - effects: [{do: play, amount: 2, cards: {in: draw, pick: top}}]
            - effects: [{do: extra_turn}, {do: end_turn}]
  - id: planner
    title: Planner
    rarity: special
    play: {type: skill, cost: 0}
    pane:
      rules:
        - {on: turn_end, effects: [{do: raise, counter: beat}, {do: change, cards: hand, keyword: kept, for: turn}]}

keepers:
  - {id: formalist, title: Formalist, hp: 300, deck: [notcher, notcher, sifter, sifter, sifter, fork, fork, fork, fork], pane: planner}
