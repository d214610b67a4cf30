scenarios:
  - title: Each cinder takes Spark's bonus, and the pane's does not
    given: {hand: [cinder_toss], panes: [cinder_toss, spark]}
    commands: [{do: play, card: cinder_toss}, {do: end_turn}]
    expect: {enemies: [{hp: 85}]} # three of 3 + 1, then 3

  - title: Exposed raises Flare as an attack, and not as a pane
    given: {hand: [flare], panes: [flare], enemies: [{statuses: {exposed: 1}}, {}]}
    commands: [{do: play, card: flare}]
    expect: {enemies: [{hp: 88}, {hp: 90}]} # 5 each, then 5 × 1.5 and 5

  - title: Hot Tallow scalds an attacker that is already burning
    given: {hand: [hot_tallow], panes: [hot_tallow], enemies: [{attack: 8, statuses: {burn: 1}}]}
    commands: [{do: play, card: hot_tallow}, {do: end_turn}]
    expect:
      hp: 47 # 8 less 5 shield
      enemies: [{hp: 97, statuses: {burn: 3}}] # 1 + 2 burns, one fades, the pane adds one

  - title: Focus from both faces of Lens multiplies
    given: {hand: [lens, sunbeam], panes: [lens]}
    commands: [{do: play, card: lens}, {do: play, card: sunbeam}]
    expect: {shield: 4, statuses: {}, enemies: [{hp: 67}]} # 15 × 1.5 × 1.5

  - title: Hot Poker and its pane both need Burn
    given: {hand: [hot_poker, hot_poker], panes: [hot_poker], enemies: [{statuses: {burn: 1}}, {}]}
    commands: [{do: play, card: hot_poker, target: 1}, {do: play, card: hot_poker, target: 2}]
    expect: {enemies: [{hp: 87}, {hp: 95}]} # (5 + 2) + (4 + 2), and 5

  - title: Matchstick's pane pays for the fourth card and no other
    given: {hand: [matchstick, matchstick, matchstick, guard], draw: [spark, kindle], panes: [matchstick]}
    commands:
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
      - {do: play, card: matchstick}
      - {do: play, card: guard}
      - {do: play, card: spark}
    expect: {energy: 2, hand: [], draw: [kindle], enemies: [{hp: 90, statuses: {burn: 3}}]}

  - title: Censer's pane adds its Burn before the Burn is dealt
    given: {hand: [censer], panes: [censer], enemies: [{statuses: {burn: 2}}, {}]}
    commands: [{do: play, card: censer}, {do: end_turn}]
    expect: {enemies: [{hp: 94, statuses: {burn: 5}}, {hp: 96, statuses: {burn: 3}}]}

  - title: Blaze and the pane count each of the Twin Tapers
    given: {hand: [twin_tapers], panes: [twin_tapers], statuses: {blaze: 2}}
    commands: [{do: play, card: twin_tapers}]
    expect: {shield: 2, enemies: [{hp: 90}]}

  - title: Two of three Smoke Veil panes count, before Dimmed
    given:
      hand: [smoke_veil]
      panes: [smoke_veil, smoke_veil, smoke_veil]
      enemies: [{attack: 12, statuses: {burn: 2}}]
    commands: [{do: play, card: smoke_veil}, {do: end_turn}]
    expect: {hp: 48} # (12 − 4) × 0.75, less 4 shield

  - title: Bellows needs Burn, and its pane adds to the doubling
    given: {hand: [bellows], panes: [bellows], enemies: [{statuses: {burn: 4}}, {}]}
    commands: [{do: play, card: bellows, target: 2, refused: no target}, {do: play, card: bellows, target: 1}]
    expect: {shattered: [bellows], enemies: [{statuses: {burn: 9}}, {statuses: {}}]}

  - title: Flashpoint spends Burn in one hit
    given: {hand: [flashpoint], enemies: [{statuses: {burn: 4, exposed: 1}}]}
    commands: [{do: play, card: flashpoint}]
    expect: {enemies: [{hp: 82, statuses: {exposed: 1}}]} # 4 × 3 × 1.5

  - title: An enemy that Flashpoint kills dies burning
    given: {hand: [flashpoint], panes: [flashpoint], enemies: [{hp: 12, statuses: {burn: 4}}, {}]}
    commands: [{do: play, card: flashpoint}]
    expect: {enemies: [{hp: 0}, {statuses: {burn: 5}}]}

  - title: Tinderbox comes back, for next turn, and its pane hears every skill
    given: {hand: [tinderbox, guard], panes: [tinderbox]}
    commands:
      - {do: play, card: tinderbox}
      - {do: play, card: tinderbox, refused: already used}
      - {do: play, card: guard}
    expect: {hand: [tinderbox], enemies: [{statuses: {burn: 5}}]} # 3 + 1 + 1

  - title: Energy left after Sunbeam becomes Focus for the next turn
    given: {hand: [sunbeam, spark], panes: [sunbeam]}
    commands: [{do: play, card: sunbeam}, {do: end_turn}, {do: play, card: spark}]
    expect: {enemies: [{hp: 79}]} # 15, then 4 × 1.5

  - title: Stoke leaves the fight, and its pane stokes on the reshuffle
    given: {hand: [stoke, spark], panes: [stoke]}
    commands: [{do: play, card: stoke}, {do: end_turn}, {do: play, card: spark}]
    expect: {statuses: {blaze: 3}, shattered: [stoke], enemies: [{hp: 93}]}

  - title: Ash Cloak is woven from Kindle's Burn
    given: {hand: [kindle, ash_cloak], panes: [ash_cloak], enemies: [{statuses: {burn: 2}}]}
    commands: [{do: play, card: kindle}, {do: play, card: ash_cloak}]
    expect: {shield: 11} # 1 from the pane, then 5 + 5 Burn

  - title: Phoenix heals and burns everything
    given: {hp: 10, hand: [phoenix], panes: [bellows], enemies: [{}, {}]}
    commands: [{do: play, card: phoenix}]
    expect: {hp: 16, shattered: [phoenix], enemies: [{statuses: {burn: 6}}, {statuses: {burn: 6}}]}

  - title: Burning Glass compounds with its pane, once a fight
    given: {energy: 5, hand: [burning_glass, spark], panes: [burning_glass], enemies: [{statuses: {burn: 2}}]}
    commands:
      - {do: play, card: burning_glass}
      - {do: play, card: spark}
      - {do: end_turn}
      - {do: play, card: burning_glass, refused: already used}
    expect:
      log: [Spark deals 20 damage to Dummy., Burn deals 2 damage to Dummy.] # 4 × 1.5⁴, rounded once

  - title: Eternal Flame's pane multiplies Burn and not attacks
    given: {hand: [eternal_flame, spark], panes: [eternal_flame], enemies: [{statuses: {burn: 1}}]}
    commands: [{do: play, card: eternal_flame}, {do: play, card: spark}, {do: end_turn}]
    expect: {enemies: [{hp: 90, statuses: {burn: 3}}]} # 4, then (1 + 3) × 1.5

  - title: Daybreak grows with the turn, and its pane trades a card for energy
    given: {draw: [daybreak, spark, guard, guard, kindle], panes: [daybreak]}
    commands: [{do: end_turn}, {do: play, card: daybreak}, {do: play, card: spark}]
    expect: {energy: 0, hand: [guard, guard], draw: [kindle], enemies: [{hp: 80}]} # 8 + 4 × 2, then 4
