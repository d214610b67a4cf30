scenarios:
  - title: Dodge pays after an attack, and not after itself
    given: {hand: [spark, dodge, dodge], panes: [dodge]}
    commands: [{do: play, card: spark}, {do: play, card: dodge}, {do: play, card: dodge}]
    expect: {energy: 1, shield: 24} # 3 − 3 + 1; (9 + 1 + 4) + (9 + 1)

  - title: Bob shields and its pane adds after a skill, and neither after an attack
    given: {hand: [guard, bob, bob], panes: [bob]}
    commands: [{do: play, card: guard}, {do: play, card: bob}, {do: play, card: bob}]
    expect: {shield: 9, enemies: [{hp: 82}]} # 5 + 4; 6 + 6, then 6

  - title: Handstroke draws only when it leads, and its pane answers the second card
    given: {hand: [handstroke, handstroke], draw: [spark, guard], panes: [handstroke], statuses: {blaze: 1}}
    commands: [{do: play, card: handstroke}, {do: play, card: handstroke}]
    expect: {hand: [spark], enemies: [{hp: 77}]} # twice 7 + 1, and the pane's 7

  - title: Lie Behind counts an echoed card once
    given: {hand: [spark, spark, lie_behind], panes: [lie_behind], statuses: {echo: 1}, enemies: [{attack: 20}]}
    commands: [{do: play, card: spark}, {do: play, card: spark}, {do: play, card: lie_behind}, {do: end_turn}]
    expect: {hp: 43} # 20 − (5 + 2 × 2) − (1 + 3)

  - title: Call Change drops a Hassock, and as the fourth card sets off its pane
    given: {hand: [spark, spark, spark, call_change], draw: [hassock], panes: [call_change]}
    commands:
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: spark}
      - {do: play, card: call_change}
      - {do: choose, card: hassock}
    expect: {shield: 17, statuses: {foresight: 1}} # 4 + 8 + 5

  - title: Tittums takes Blaze on every stroke, and its pane on none
    given: {hand: [guard, guard, tittums], panes: [tittums], statuses: {blaze: 1}}
    commands: [{do: play, card: guard}, {do: play, card: guard}, {do: play, card: tittums}]
    expect: {enemies: [{hp: 79}]} # three of 4 + 1, and three of 2

  - title: Blue Line rewards each change between attack and skill, and a power is neither
    given: {energy: 5, hand: [blue_line, spark, guard, guard, spark], panes: [blue_line]}
    commands:
      - {do: play, card: blue_line}
      - {do: play, card: spark}
      - {do: play, card: guard}
      - {do: play, card: guard}
      - {do: play, card: spark}
    expect: {shield: 14, enemies: [{statuses: {toll: 10}}]} # two changes: 5 + 5 + 2 × 2, and 2 × 5

  - title: Single weakens after a card, and its pane rewards a short turn
    given: {hand: [guard, single], panes: [single], enemies: [{attack: 15}]}
    commands: [{do: play, card: guard}, {do: play, card: single}, {do: end_turn}, {do: play, card: single}]
    expect: {hp: 46, enemies: [{hp: 52}]} # 15 − 5 − 6; 22 − 3, the pane's 7, then 22

  - title: Look To pays when it leads, and its pane answers the third card
    given: {hand: [look_to, guard], draw: [guard, spark], panes: [look_to], enemies: [{}, {}]}
    commands: [{do: play, card: look_to}, {do: play, card: guard}, {do: play, card: guard}]
    expect: {energy: 2, hand: [spark], enemies: [{hp: 98}, {hp: 98}]} # 3 + 1 − 2

  - title: That's All ends the turn, and its pane counts it too
    given: {hand: [guard, guard, thats_all], panes: [thats_all], enemies: [{attack: 12}, {}]}
    commands: [{do: play, card: guard}, {do: play, card: guard}, {do: play, card: thats_all}]
    expect: {hp: 48, energy: 3, enemies: [{hp: 78, statuses: {toll: 6}}, {hp: 78, statuses: {toll: 6}}]} # 12 + 5 × 2; 2 × 3 Toll

  - title: Stedman is cheaper with each card, and its pane frees the fourth
    given: {hand: [guard, guard, stedman, shutter], panes: [stedman]}
    commands:
      - {do: play, card: guard}
      - {do: play, card: guard}
      - {do: play, card: stedman}
      - {do: play, card: shutter}
    expect: {energy: 0, shield: 23, enemies: [{hp: 74}]} # it costs 3 − 2; 5 + 5 + 13

  - title: Extent counts the whole fight, and its pane only this turn
    given: {hand: [guard, guard, extent], panes: [extent]}
    commands:
      - {do: play, card: guard}
      - {do: play, card: guard}
      - {do: end_turn}
      - {do: play, card: guard}
      - {do: play, card: extent}
    expect: {enemies: [{hp: 94}]} # 2 + 3, and 1 × 1

  - title: Maximus cheapens the card that it draws too
    given: {hand: [maximus, spark], draw: [shutter]}
    commands: [{do: play, card: maximus}, {do: play, card: spark}, {do: play, card: shutter}]
    expect: {energy: 2, shattered: [maximus]} # 3 − 0 − 0 − 1

  - title: Maximus's pane rings after the twelfth card of a fight
    given: {hand: [stoup, stoup, stoup, stoup], panes: [maximus]}
    commands:
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: end_turn}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: end_turn}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
      - {do: play, card: stoup}
    expect: {shield: 28, enemies: [{hp: 70}]} # 4 × 4 + 12

  - title: Coil drops one Loose End, and its pane the other
    given: {hand: [coil], draw: [loose_end, loose_end], panes: [coil]}
    commands: [{do: play, card: coil}, {do: choose, card: loose_end}, {do: end_turn}]
    expect: {enemies: [{hp: 70}]} # 12 + 12 + 6

  - title: Monkey's Fist counts the discards of earlier turns, and its own
    given: {hand: [monkeys_fist, slipknot], panes: [monkeys_fist]}
    commands:
      - {do: play, card: slipknot}
      - {do: choose, card: monkeys_fist}
      - {do: end_turn}
      - {do: play, card: monkeys_fist}
      - {do: choose, card: slipknot}
    expect: {enemies: [{hp: 84}]} # 11 + 2, and the pane's 2 + 2 ÷ 2

  - title: Ash Stay drops what you choose, and its pane the rest
    given: {hand: [ash_stay, spark, guard, hassock], panes: [ash_stay], statuses: {friction: 1}, enemies: [{attack: 30}]}
    commands: [{do: play, card: ash_stay}, {do: choose, card: spark}, {do: choose}, {do: end_turn}]
    expect: {hp: 42, enemies: [{hp: 97}]} # 30 − (6 + 3) − 5 − 8; three discards

  - title: Splice takes back two cards for nothing
    given: {hand: [splice], discard: [shutter, tenor_bell]}
    commands:
      - {do: play, card: splice}
      - {do: choose, card: shutter}
      - {do: choose, card: tenor_bell}
      - {do: play, card: shutter}
      - {do: play, card: tenor_bell}
    expect: {energy: 2, shield: 17, enemies: [{hp: 81}]}

  - title: Splice's pane plays the first card that is dropped, which also pays for being dropped
    given: {hand: [slipknot, slipknot, loose_end, spark], panes: [splice]}
    commands: [{do: play, card: slipknot}, {do: choose, card: loose_end}, {do: play, card: slipknot}, {do: choose, card: spark}]
    expect: {energy: 1, enemies: [{hp: 63}]} # 12 + 25

  - title: A copy of Carillon cannot be played after it, so Resonance cannot feed itself
    given: {hand: [carillon+, brass_rubbing], panes: [carillon+]}
    commands:
      - {do: play, card: carillon+}
      - {do: play, card: brass_rubbing}
      - {do: choose, card: carillon+}
      - {do: play, card: carillon+, refused: already used}
    expect: {statuses: {resonance: 1}}

  - title: Starling sings an attack again, and its pane saves the spare energy as Echo
    given: {hand: [spark, starling], panes: [starling], enemies: [{attack: 10}]}
    commands: [{do: play, card: spark}, {do: play, card: starling}, {do: choose, card: spark}, {do: end_turn}]
    expect: {hp: 48, statuses: {echo: 1}, enemies: [{hp: 92}]} # 10 − 4 − 4; twice 4

  - title: Bourdon's pane echoes on turn 3, and shields for Antiphon's Echo too
    given: {hand: [bourdon, antiphon], panes: [bourdon]}
    commands: [{do: end_turn}, {do: end_turn}, {do: play, card: bourdon}, {do: play, card: antiphon}]
    expect: {shield: 29, enemies: [{hp: 72}]} # 4 + 2 × 9 + (3 + 4); twice 14

  - title: Dinner Bell draws for Toll that was there, and its pane shields before the enemy strikes
    given: {hand: [muffle, dinner_bell], draw: [spark, spark, guard], panes: [dinner_bell], enemies: [{attack: 10}]}
    commands:
      - {do: play, card: muffle}
      - {do: play, card: dinner_bell}
      - {do: play, card: spark}
      - {do: end_turn}
      - {do: end_turn}
    expect: {hp: 45, enemies: [{hp: 80}]} # (10 − 8) + (10 − 7); 4 + 5 + 11
