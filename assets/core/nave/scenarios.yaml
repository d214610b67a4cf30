scenarios:
  - title: An Indulgence buys shield that Tarnish thins, and the next blow is heavier
    given: {gold: 25, hand: [indulgence, tarnish], enemies: [{attack: 15}]}
    commands: [{do: play, card: indulgence}, {do: end_turn}]
    expect: {gold: 15, hp: 46, shattered: [indulgence]} # 15 + 1, less 14 − 2

  - title: A set Indulgence charges for each fight
    given: {gold: 25, hand: [spark], panes: [indulgence]}
    expect: {gold: 20, shield: 14}

  - title: Hackles rise below half HP, and not at half
    given:
      hand: [spark, spark]
      enemies: [{hp: 8, attack: 4, statuses: {hackles: 3}}, {hp: 7, attack: 4, statuses: {hackles: 5}}]
    commands: [{do: play, card: spark, target: 1}, {do: play, card: spark, target: 2}, {do: end_turn}]
    expect: {hp: 37} # 4, then 4 + 5

  - title: Wings scale attacks and Burn alike, until their owner attacks
    given:
      hand: [spark, spark]
      enemies: [{attack: 1, statuses: {wings_folded: 1, burn: 4}}, {attack: 1, statuses: {wings_spread: 1, burn: 4}}]
    commands: [{do: play, card: spark, target: 1}, {do: play, card: spark, target: 2}, {do: end_turn}]
    expect:
      enemies: [{hp: 96, statuses: {burn: 3}}, {hp: 84, statuses: {burn: 3}}] # (4 + 4) × 0.5, and × 2

  - title: The Mother's spread wings double a Toll that is due
    given: {hand: [handbell], enemies: [{enemy: mother_of_moths, hp: 1000}], hp: 200}
    commands: [{do: end_turn}, {do: play, card: handbell}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 980, statuses: {blaze: 1, wings_folded: 1}}]} # 10 × 2, between Unfurl and Smother

  - title: Folded wings halve a Toll that is due, and are gone before Sheen answers
    given:
      hand: [clapper]
      statuses: {sheen: 4}
      enemies: [{attack: 1, statuses: {wings_folded: 1, toll: 8}}]
    commands: [{do: play, card: clapper}, {do: end_turn}]
    expect:
      enemies: [{hp: 91, statuses: {}}] # (8 + 2) × 0.5, then 4

  - title: The Mother's folded wings open when she catches light, though she does not attack
    given: {enemies: [{enemy: mother_of_moths, hp: 1000}], hand: [thrown_stone], statuses: {blaze: 272}, hp: 200}
    commands:
      - {do: end_turn} # Stir
      - {do: end_turn} # Unfurl
      - {do: play, card: thrown_stone}
      - {do: end_turn} # Smother
      - {do: end_turn} # Catch Light
    expect:
      enemies: [{hp: 400, statuses: {blaze: 3, wings_spread: 1}}] # (28 + 272) × 2

  - title: The Mother spreads her wings for the first flame of a fight, and not the second
    given: {hand: [kindle, prism, spark], enemies: [{enemy: mother_of_moths, hp: 1000}], hp: 200}
    commands:
      - {do: light, card: prism}
      - {do: play, card: spark}
      - {do: end_turn}
      - {do: light, card: kindle}
      - {do: play, card: spark}
    expect: {enemies: [{hp: 984}]} # 4 × 1.5 × 2, then 4 once Stir has closed them

  - title: A Wax Acolyte blesses the flock when you light a card
    given: {hand: [spark], enemies: [{enemy: wax_acolyte}, {}]}
    commands: [{do: light, card: spark}]
    expect: {enemies: [{statuses: {blaze: 2}}, {statuses: {blaze: 2}}]}

  - title: The Hollow Bishop strikes harder while the wick is dark
    given: {enemies: [{enemy: hollow_bishop}]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {log: [Hollow Bishop deals 29 damage to you.]} # 26 + 3

  - title: A lit card softens the Hollow Bishop
    given: {hand: [spark], enemies: [{enemy: hollow_bishop}]}
    commands: [{do: light, card: spark}, {do: end_turn}, {do: end_turn}]
    expect: {log: [Hollow Bishop deals 26 damage to you.]}
