# Work each value out from docs/rules.md. A Dummy has 100 HP and the keeper 50.
scenarios:
  - title: A bonus comes before a multiplier, whatever the slots
    given: {hand: [spark, spark], panes: [prism, spark+]}
    commands: [{do: play, card: spark}, {do: play, card: spark}]
    expect:
      enemies: [{hp: 85}] # (4 + 2) × 1.5, then 4 + 2
      energy: 1
      log: [Spark deals 9 damage to Dummy., Spark deals 6 damage to Dummy.]

  - title: Of two Spark panes only the tempered one counts
    given: {hand: [spark+], panes: [spark, spark+]}
    commands: [{do: play, card: spark+}]
    expect: {enemies: [{hp: 91}], discard: [spark+]} # 7 + 2

  - title: Shutter's pane helps a Guard that is played, and not one that is set
    given: {hand: [guard], panes: [guard, shutter]}
    commands: [{do: play, card: guard}]
    expect:
      shield: 11
      log: [Guard pane gives you 4 shield., Guard gives you 7 shield.]

  - title: Silence refuses Guard and allows Spark
    given: {hand: [guard, spark], statuses: {silenced: 1}}
    commands: [{do: play, card: guard, refused: silenced}, {do: play, card: spark}]
    expect: {shield: 0, energy: 2, hand: [guard], enemies: [{hp: 96}]}

  - title: Quick Study draws from the top, as a pane and as a card
    given: {hand: [draw2], draw: [spark, guard, kindle, soot], panes: [draw2]}
    commands: [{do: play, card: draw2}, {do: play, card: kindle}]
    expect:
      hand: [spark, guard]
      draw: [soot]
      log: [Quick Study pane draws Spark., Quick Study draws Guard., Quick Study draws Kindle.]

  - title: Bellows' pane feeds both faces of Kindle
    given: {hand: [kindle], panes: [kindle, bellows]}
    commands: [{do: play, card: kindle}, {do: end_turn}]
    expect: {enemies: [{hp: 93, statuses: {burn: 6}}]} # (4 + 1) + (1 + 1) burns, then one fades

  - title: Pilot Light's Focus and Burn each go to the first attack only
    given: {hand: [pilot_light, spark, spark], panes: [pilot_light]}
    commands: [{do: play, card: pilot_light}, {do: play, card: spark}, {do: play, card: spark}]
    expect: {statuses: {}, enemies: [{hp: 90, statuses: {burn: 2}}]} # 4 × 1.5, then 4

  - title: Lighting Taper focuses the next attack, and its pane burns on
    given: {hand: [taper, taper]}
    commands: [{do: light, card: taper}, {do: play, card: taper}, {do: end_turn}]
    expect: {enemies: [{hp: 85}]} # 8 × 1.5, then 3

  - title: A lit Roundel adds to the shield, and makes it last a turn
    given: {hand: [roundel, roundel], enemies: [{attack: 2}]}
    commands: [{do: play, card: roundel}, {do: light, card: roundel}, {do: end_turn}]
    expect: {shield: 3, enemies: [{hp: 96}]} # 3 + 2, less the hit of 2

  - title: Lighting Sanctus Bell echoes the next card, and its pane rings for everyone
    given: {hand: [sanctus_bell, sanctus_bell], enemies: [{}, {}]}
    commands: [{do: light, card: sanctus_bell}, {do: play, card: sanctus_bell}, {do: end_turn}]
    expect: {enemies: [{hp: 79}, {hp: 97}]} # 9 + 9 + 3, and 3

  - title: A starter that is set gives nothing when another card is lit
    given: {hand: [spark], panes: [taper, roundel, sanctus_bell]}
    commands: [{do: light, card: spark}]
    expect: {lit: [spark], statuses: {}}
