# A boss with two forms
#
# `become` at `death` brings it back with the new form's HP, moves and rules. It loses its harmful statuses and keeps the rest.
enemies:
  - id: window_saint
    title: Window Saint
    icon: creeping_saint
    hp: 120
    rules:
      - {on: card_played, if: {type: power}, effects: [{do: apply, status: blaze, amount: 2}]}
      - {on: death, effects: [{do: become, enemy: saint_unleaded}]}
    moves:
      - {title: Rebuke, effects: [{do: damage, amount: 14}]}
      - {title: Litany, effects: [{do: damage, amount: 4, times: 3}]}

  - id: saint_unleaded
    title: Saint Unleaded
    icon: mirror_queen
    hp: 150
    moves:
      - {title: Falling Glass, once: true, effects: [{do: damage, amount: 24}]}
      - {title: Flurry, effects: [{do: damage, amount: 6, times: 3}]}

encounters:
  - {id: window_saint, title: Window Saint, act: gallery, tier: boss, enemies: [window_saint]}

scenarios:
  - title: Window Saint gains from a power, and returns with that Blaze and no Burn
    given: {hand: [borrowed_light, spark, borrowed_light], enemies: [{enemy: window_saint, hp: 4, statuses: {burn: 5}}]}
    commands: [{do: play, card: borrowed_light}, {do: play, card: spark}, {do: play, card: borrowed_light}]
    expect:
      phase: combat
      enemies: [{enemy: saint_unleaded, hp: 150, statuses: {blaze: 2}, intent: Falling Glass}]

  - title: Window Saint's second death ends the fight
    given: {hand: [spark, spark], statuses: {blaze: 146}, enemies: [{enemy: window_saint}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}]
    expect: {phase: reward}
