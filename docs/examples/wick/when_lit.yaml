# A card that acts as it is lit, and as it is broken
#
# A pane hears its own `pane_lit`. It is gone before its own break, so the play asks for `broken` instead.
cards:
  - id: touchpaper
    title: Touchpaper
    icon: flare
    rarity: common
    price: 50
    light_cost: 2
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 5 -> 8}
        - {do: energy, amount: 2, if: {broken: true}}
    pane:
      rules:
        - {on: pane_lit, if: {this_card: true}, effects: [{do: damage, amount: 7 -> 10, to: all_enemies}]}
        - {on: pane_broken, effects: [{do: shield, amount: 4}]}

scenarios:
  - title: Touchpaper flares once, as it is lit
    given: {hand: [touchpaper], panes: [touchpaper]}
    commands: [{do: light, card: touchpaper}]
    expect: {energy: 1, lit: [touchpaper], enemies: [{hp: 93}]}

  - title: Touchpaper gives energy only when broken, and another answers the break
    given: {hand: [touchpaper], panes: [touchpaper, touchpaper+]}
    commands: [{do: play, card: touchpaper}, {do: break, card: touchpaper}]
    expect: {energy: 4, shield: 14} # 5 + 4 + 5

  - title: Touchpaper can be kept after the fight that it wins
    given: {hand: [touchpaper], draw: [tallow_dip], enemies: [{hp: 7}]}
    commands: [{do: light, card: touchpaper}, {do: keep}]
    expect: {panes: [touchpaper], deck: [tallow_dip], phase: map}
