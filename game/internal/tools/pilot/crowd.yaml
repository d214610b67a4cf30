# Ten cards in hand, five enemies, a dozen statuses and three oils.
keepers:
  - id: lamplighter
    title: Lamplighter
    hp: 160
    gold: 1234
    pane: crowd
    deck: [spark, guard, eternal_flame, sextons_ledger, hot_poker, silvered_mirror, flashpoint, midnight_oil, cinder_toss, splinter]

cards:
  - id: crowd
    title: Crowd
    icon: rose_window
    rarity: starter
    play: {type: skill, cost: 0}
    pane:
      text: Everything at once.
      rules:
        - {modify: hand, add: 5}
        - on: fight_start
          effects:
            - {do: oil, amount: 3}
            - {do: shield, amount: 12}
            - {do: apply, status: blaze, amount: 2}
            - {do: apply, status: focus, amount: 2}
            - {do: apply, status: smoulder, amount: 4}
            - {do: apply, status: hearthlight, amount: 3}
            - {do: apply, status: everburn, amount: 3}
            - {do: apply, status: locked, to: self}
            - {do: apply, status: dimmed, to: self}
            - {do: apply, status: exposed, to: self}
            - {do: apply, status: barbs}
            - {do: apply, status: zeal}
            - {do: apply, status: plated}
            - {do: apply, status: doubled}
            - {do: apply, status: exposed, amount: 2, to: all_enemies}
            - {do: apply, status: dimmed, to: all_enemies}
