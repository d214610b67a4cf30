# An enemy that wears panes
#
# It arrives in one pane and steals another, which works for it from the next turn. A hard blow makes it shed the newest.
cards:
  - id: paste_gem
    title: Paste Gem
    icon: prism
    rarity: special
    play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 10}]}
    pane: {rules: [{modify: damage_dealt, add: 2, if: {type: attack}}]}

enemies:
  - id: dandy
    title: Dandy
    icon: thieving_magpie
    hp: 40
    panes: [paste_gem]
    rules:
      - {on: damage_taken, if: {count: event_amount, at_least: 10}, effects: [{do: shed, amount: 1}]}
    moves:
      - {title: Borrow, effects: [{do: steal_pane, which: leftmost}]}
      - {title: Flourish, effects: [{do: damage, amount: 5}]}

encounters:
  - {id: dandy, title: A Dandy, act: nave, tier: hard, enemies: [dandy]}

scenarios:
  - title: Dandy strikes with its own Paste Gem and the one that it stole
    given: {panes: [paste_gem], enemies: [{enemy: dandy}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {hp: 41, enemies: [{panes: [paste_gem, paste_gem]}]}

  - title: A hard blow wins the stolen Paste Gem back
    given: {hand: [paste_gem], panes: [paste_gem], statuses: {blaze: 1}, enemies: [{enemy: dandy}]}
    commands: [{do: end_turn}, {do: play, card: paste_gem}]
    expect: {enemies: [{hp: 29, panes: [paste_gem]}], log: [You have your Paste Gem pane back.]}
