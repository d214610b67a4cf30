# Shatter every card of a kind
#
# `pick: all` takes all that match, and `not` turns a condition round.
cards:
  - id: melt_down
    title: Melt Down
    icon: cullet_bin
    rarity: uncommon
    price: 70
    play:
      type: skill
      cost: 1
      effects:
        - {do: shatter, cards: {in: hand, where: {not: {type: attack}}, pick: all}}
        - {do: shield, amount: 5 -> 7, times_per: {result: shatter}}

  - id: clean_break
    title: Clean Break
    icon: glass_cutter
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: shatter, cards: {in: hand, where: {not: {type: attack}}, pick: all}}
        - {do: damage, amount: 16 -> 22}

scenarios:
  - title: Melt Down gives shield, with Glaze, for each card that is no attack
    given: {hand: [melt_down, spark, guard, soot], statuses: {glaze: 1}}
    commands: [{do: play, card: melt_down}]
    expect: {shield: 12, hand: [spark], shattered: [guard, soot]}

  - title: Clean Break shatters all but attacks, and Salvage hears each
    given: {hand: [clean_break, spark, guard, soot], statuses: {salvage: 1}}
    commands: [{do: play, card: clean_break}]
    expect: {shield: 2, hand: [spark], shattered: [guard, soot], enemies: [{hp: 84}]}
