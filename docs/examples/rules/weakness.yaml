# A weakness that lasts the round, and a pane that deepens it
#
# With `each`, a multiplier grows by a count. Here it reads a counter of `target`, which for `damage_taken` is the attacker,
# so the pane helps your attacks and not the enemies'.
counters:
  - {id: keen_eye, title: Keen Eye, icon: bulls_eye, holder: fighter, at_most: 1}

statuses:
  - id: flawed
    title: Flawed
    icon: exposed
    harmful: true
    stacking: replace
    fade: one
    fade_on: round_end
    rules:
      - {modify: damage_taken, multiply: 1.5, each: 0.25, per: {counter: keen_eye, of: target}, if: {type: attack}}

  - id: draught
    title: Draught
    icon: bellows
    rules: [{modify: energy, add: 1}]

cards:
  - id: open_the_flue
    title: Open the Flue
    icon: backdraft
    rarity: rare
    price: 130
    play:
      type: power
      cost: 0
      effects: [{do: apply, status: flawed, amount: 2 -> 1, to: self}, {do: apply, status: draught}]

  - id: loupe
    title: Loupe
    icon: lens
    rarity: uncommon
    price: 70
    play: {type: skill, cost: 1, target: enemy, effects: [{do: apply, status: flawed, amount: 2 -> 3}]}
    pane:
      stacking: replace
      rules: [{on: fight_start, effects: [{do: raise, counter: keen_eye}]}]

scenarios:
  - title: One Flawed from Open the Flue+ lasts for one enemy turn
    given: {hand: [open_the_flue+], enemies: [{attack: 8, statuses: {blaze: 2}}]}
    commands: [{do: play, card: open_the_flue+}, {do: end_turn}, {do: end_turn}]
    expect: {hp: 25, energy: 4, statuses: {draught: 1}} # 15, then 10

  - title: Loupe makes Flawed exactly 75% on enemies, and leaves yours at 50%
    given: {hand: [loupe, spark], panes: [loupe], statuses: {blaze: 396, flawed: 1}, enemies: [{hp: 1000, attack: 20}]}
    commands: [{do: play, card: loupe}, {do: play, card: spark}, {do: end_turn}]
    expect: {hp: 20, enemies: [{hp: 300}]} # 400 × 1.75, where × 1.5 × 1.17 would be 702
