acts:
  - id: lantern_room
    title: The Lantern Room
    number: 4
    if: {count: {counter: stitches_cut}, at_least: 3}
    path: [shop, kiln]
    rest_percent: 35
    boss: {gold: 80, gold_up_to: 100, oil_percent: 100, odds: {rare: 1}}
    shop:
      cards: 5
      oils: 3
      odds: {common: 20, uncommon: 45, rare: 45}
      removal: 50
      setting: 45
      slot: 90
      reroll: 15
      rise: 15

counters:
  - id: stitches_cut
    title: Black Thread
    description: Your shadow is sewn on with three stitches of it. Cut one in each act, and the shadow waits for you above the Belfry.
    holder: run
    lasts: run
    at_most: 3

# Each follows its act's reliquary, and only for a keeper who has cut all before it.
events:
  - id: first_stitch
    title: The First Stitch
    description: >-
      Your shadow tugs at your heel, where three black stitches hold it on.
      "Cut one on each stair," it says, "and I will meet you above the bells.
      Only one of us need come down."
    acts: [nave]
    after: reliquary
    options:
      - title: Leave it sewn
        outcome: It follows you out, a little later than it should.
      - title: Cut it with glass
        effects: [{do: lose_max_hp, amount: 5}, {do: raise, counter: stitches_cut}]
        outcome: It was sewn deeper than it looked. Two to go.
      - title: Burn it through
        effects: [{do: add_card, card: soot}, {do: raise, counter: stitches_cut}]
        outcome: The smoke gets into everything. Two to go.

  - id: second_stitch
    title: The Second Stitch
    description: >-
      It has been going through your pockets, and holds your cards up to the
      light the wrong way round. "Such a waste," it says, and offers you the heel.
    acts: [gallery]
    after: reliquary
    if: {count: {counter: stitches_cut}, is: 1}
    options:
      - title: Think better of it
        outcome: It lies down again, and sulks all the way to the top.
      - title: Snap a pane for the edge
        if: {count: pane, at_least: 1}
        effects: [{do: remove_card, cards: lantern}, {do: raise, counter: stitches_cut}]
        outcome: It keeps the pieces. One to go.
      - title: Buy the sexton's shears
        effects: [{do: lose_gold, amount: 100}, {do: raise, counter: stitches_cut}]
        outcome: They are good for one cut, and he knew it. One to go.

  - id: last_stitch
    title: The Last Stitch
    description: >-
      It streams out ahead of you like a flag, by one thread. "After this there
      is no dawn until you have been through me," it says. "I thought you should know."
    acts: [belfry]
    after: reliquary
    if: {count: {counter: stitches_cut}, is: 2}
    options:
      - title: Knot it tight
        outcome: '"Another night, then," it says.'
      - title: Tear it loose
        effects: [{do: lose_hp, amount: 18}, {do: raise, counter: stitches_cut}]
        outcome: It goes up the stairs three at a time. You feel very light, and rather cold.
      - title: Let it take something with it
        effects: [{do: lose_max_hp, amount: 8}, {do: raise, counter: stitches_cut}]
        outcome: It chooses a summer that you were fond of, and runs on ahead.
