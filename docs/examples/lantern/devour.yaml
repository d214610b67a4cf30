# A pane that eats its neighbour
#
# `left` and `right` are zones, so a pane can count its neighbours and act on them. `batch` divides a count.
counters:
  - {id: melt, title: Melt, icon: hot_tallow, lasts: run}

cards:
  - id: hungry_crucible
    title: Hungry Crucible
    icon: crucible
    rarity: uncommon
    price: 80
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6 -> 9, each: 3, per: {counter: melt}}]}
    pane:
      rules:
        - on: fight_start
          effects:
            - {do: raise, counter: melt, per: {value: price, cards: right}, batch: 25}
            - {do: remove_card, cards: right}
        - {modify: damage_dealt, add: 1, per: {counter: melt}, if: {type: attack}}

scenarios:
  - title: Hungry Crucible destroys one neighbour for good, and keeps its worth
    given: {hand: [spark], panes: [lead_apron, hungry_crucible, sun_jar, loupe], enemies: [{hp: 6}]}
    commands: [{do: play, card: spark}]
    expect:
      log: [Spark deals 6 damage to Dummy.] # 4 + 70 / 25
      phase: reward
      panes: [lead_apron, hungry_crucible, loupe]
      deck: [spark]
      counters: [{counter: melt, card: hungry_crucible, amount: 2}]
