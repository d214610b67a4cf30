# A pane that pays for every third attack
#
# In a rule at `card_played`, `happened` includes the play that the rule reacts to. `every` holds at each multiple.
cards:
  - id: triple_stroke
    title: Triple Stroke
    icon: treble_bell
    rarity: uncommon
    price: 75
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 3 -> 4, times: 3}]}
    pane:
      rules:
        - on: card_played
          if: {type: attack, count: {happened: card_played, this: turn, where: {type: attack}}, every: 3}
          effects: [{do: apply, status: blaze}]

scenarios:
  - title: Triple Stroke pays after the third attack and the sixth, and skills do not count
    given: {hand: [shard, shard, guard, shard, shard, shard, shard], panes: [triple_stroke]}
    commands:
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: guard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
    expect: {statuses: {blaze: 2}, enemies: [{hp: 79}]} # 3 × 3, then 3 × 4
