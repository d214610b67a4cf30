# A stance at ten stacks
#
# The status watches its own stacks. `stacking: replace` keeps them from multiplying the amounts in its rule.
statuses:
  - id: chant
    title: Chant
    icon: hum_note
    stacking: replace
    rules:
      - on: status_applied
        if: {status: chant, count: {stacks: chant}, at_least: 10}
        effects:
          - {do: remove, status: chant, amount: 10}
          - {do: apply, status: radiant}
          - {do: energy, amount: 3}

  - id: radiant
    title: Radiant
    icon: gilded_halo
    stacking: replace
    fade: all
    fade_on: turn_start
    rules: [{modify: damage_dealt, multiply: 3, if: {type: attack}}]

cards:
  - id: plainsong
    title: Plainsong
    icon: antiphon
    rarity: common
    price: 50
    play: {type: skill, cost: 0, effects: [{do: apply, status: chant, amount: 3 -> 4}]}

scenarios:
  - title: Plainsong turns ten Chant into Radiant, and keeps the rest
    given: {hand: [plainsong, spark, plainsong, spark], statuses: {chant: 6}}
    commands: [{do: play, card: plainsong}, {do: play, card: spark}, {do: play, card: plainsong}, {do: play, card: spark}]
    expect: {energy: 4, statuses: {chant: 2, radiant: 1}, enemies: [{hp: 84}]} # 4, then 4 × 3
