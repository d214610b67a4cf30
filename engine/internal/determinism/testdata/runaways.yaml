# Each keeper's first fight reaches a limit of the rules. Recordings depend on this file, so only add to it.
keepers:
  - {id: echoer, title: Echoer, hp: 80, deck: [ward], pane: ward}
  - {id: gilder, title: Gilder, hp: 80, deck: [ward], pane: gild}
  - {id: rummager, title: Rummager, hp: 80, deck: [rummage, rummage, rummage], pane: rummage}
  - {id: flicker, title: Flicker, hp: 80, deck: [flick], pane: rummage}
statuses:
  - {id: gilt, title: Gilt, stacking: multiply, rules: [{modify: shield, multiply: 1.01}]}
  - {id: brief, title: Brief, rules: [{on: shield_gained, once: fight, effects: [{do: gold, amount: 1}]}]}
cards:
  - id: ward
    title: Ward
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 5}]}
    pane: {rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]}
  - id: gild
    title: Gild
    rarity: starter
    play: {type: skill, cost: 0}
    pane: {rules: [{on: shield_gained, effects: [{do: apply, status: gilt}, {do: shield, amount: 1}]}]}
  - id: rummage
    title: Rummage
    rarity: starter
    play: {type: skill, cost: 0, effects: [{do: draw}, {do: discard}]}
    pane: {rules: [{modify: card_repeats, override: 1000000}]}
  - id: flick
    title: Flick
    rarity: starter
    play: {type: skill, cost: 0, effects: [{do: apply, status: brief}, {do: shield, amount: 1}, {do: remove, status: brief}]}
    pane: {rules: [{modify: gold, add: 0}]}
