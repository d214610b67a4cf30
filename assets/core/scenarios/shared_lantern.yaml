scenarios:
  - title: Lighting a card sets off Flint's pane, and sharpens its play
    given: {hand: [flint, shutter], panes: [flint]}
    commands: [{do: light, card: shutter}, {do: play, card: flint}]
    expect: {shield: 2, enemies: [{hp: 77}]} # 7, then 9 + 7

  - title: Sconce counts every wick of the Candelabrum, on both faces
    given: {lantern: candelabrum, hand: [sconce, sconce, prism], enemies: [{attack: 30}]}
    commands: [{do: light, card: sconce}, {do: light, card: prism}, {do: play, card: sconce}, {do: end_turn}]
    expect: {hp: 40} # 30 − (6 + 4 × 2) − 3 × 2

  - title: Fire Bucket's pane shields the hurt, and breaking it turns a blow to 1
    given: {hp: 24, panes: [fire_bucket], enemies: [{attack: 10, statuses: {blaze: 2}}]}
    commands: [{do: end_turn}, {do: break, card: fire_bucket}, {do: end_turn}]
    expect: {hp: 19, log: [Fire Bucket pane gives you 7 shield.]} # 10 + 2 − 7, then 1 that is blocked

  - title: Hymn Board finds Quick Study, whose reshuffle sets off the pane
    given: {hand: [hymn_board], draw: [spark, draw2], discard: [guard], panes: [hymn_board]}
    commands: [{do: play, card: hymn_board}, {do: choose, card: draw2}, {do: play, card: draw2}]
    expect: {shield: 14} # 7 + 7

  - title: Besom shields once the hand is nearly empty, and its pane after it
    given: {hand: [besom, besom, guard, spark], panes: [besom], enemies: [{}, {}]}
    commands: [{do: play, card: besom}, {do: play, card: besom}, {do: play, card: guard}, {do: end_turn}]
    expect: {enemies: [{hp: 74}, {hp: 74}], log: [Besom gives you 7 shield.]} # 9 + 9, then 8

  - title: Crook shields only against an attacker, and its pane answers its cost
    given: {energy: 5, hand: [crook, crook, guard], panes: [crook], enemies: [{attack: 5}, {}]}
    commands: [{do: play, card: crook, target: 1}, {do: play, card: crook, target: 2}, {do: play, card: guard}]
    expect: {shield: 27, enemies: [{hp: 86}, {hp: 86}]} # 8 + 7, then 7, then Guard's 5

  - title: An echoed Ivy grows between its plays
    given: {hand: [ivy], statuses: {echo: 1}}
    commands: [{do: play, card: ivy}]
    expect: {counters: [{card: ivy, counter: growth, amount: 2}], enemies: [{hp: 76}]} # two of 5, then two of 5 + 2

  - title: Ivy's pane climbs each turn, and breaking it keeps the Growth
    given: {panes: [ivy]}
    commands: [{do: end_turn}, {do: end_turn}, {do: break, card: ivy}]
    expect: {enemies: [{hp: 76}]} # 2, 2 + 2, then two of 5 + 2 × 2

  - title: Quarry counts common panes, a lit one too, and no starter
    given: {hand: [quarry, shutter], panes: [guard, quarry]}
    commands: [{do: light, card: shutter}, {do: play, card: quarry}, {do: end_turn}]
    expect: {enemies: [{hp: 87}]} # 3 + 2 × 2, then 3 × 2

  - title: Lectern keeps Shutter and cheapens it, and its pane counts the hand
    given: {hand: [lectern, shutter, spark], draw: [guard, guard, guard, guard], panes: [lectern], enemies: [{attack: 12}]}
    commands: [{do: play, card: lectern}, {do: choose, card: shutter}, {do: end_turn}, {do: play, card: shutter}]
    expect: {hp: 48, energy: 2, shield: 13} # 12 − 7 − (1 + 2)

  - title: Loose Slate falls on turn 3, and again when it is broken
    given: {panes: [loose_slate], enemies: [{statuses: {exposed: 5}}]}
    commands: [{do: end_turn}, {do: end_turn}, {do: end_turn}, {do: break, card: loose_slate}]
    expect: {enemies: [{hp: 43}]} # 20, which is no attack; then 9 × 1.5 and 16 × 1.5

  - title: Stoup washes off Dimmed and Exposed, and its pane shields each turn
    given: {hand: [stoup, spark], panes: [stoup], statuses: {dimmed: 2, exposed: 2, blaze: 1}}
    commands: [{do: play, card: stoup}, {do: play, card: spark}]
    expect: {shield: 6, statuses: {blaze: 1}, enemies: [{hp: 95}]} # 2 + 4; 4 + 1

  - title: Brass Rubbing plays a pane's action and leaves the pane at work
    given: {hand: [brass_rubbing+], panes: [came_hammer]}
    commands: [{do: play, card: brass_rubbing+}, {do: choose, card: came_hammer}, {do: play, card: came_hammer}]
    expect: {shield: 9, panes: [came_hammer], shattered: [brass_rubbing+, came_hammer], enemies: [{hp: 79}]} # 15 + 3 × 2

  - title: Brass Rubbing's pane plays a card as it is lit, which stays lit
    given: {hand: [came_hammer], panes: [brass_rubbing]}
    commands: [{do: light, card: came_hammer}]
    expect: {energy: 2, lit: [came_hammer], enemies: [{hp: 79}]} # 15 + 3 × 2

  - title: An echoed Altarpiece chooses twice, and a lit card gives its pane a second neighbour
    given: {hand: [altarpiece, shutter], panes: [spark, altarpiece], statuses: {echo: 1}, enemies: [{attack: 20}]}
    commands:
      - {do: play, card: altarpiece}
      - {do: choose, item: 1}
      - {do: choose, item: 2}
      - {do: light, card: shutter}
      - {do: end_turn}
    expect: {hp: 41, enemies: [{hp: 84}]} # 20 − 9 − 2; 11 + 5

  - title: Lancet goes through shield, and its pane counts to the right
    given: {hand: [lancet], panes: [guard, lancet, shutter, pew], enemies: [{shield: 30}]}
    commands: [{do: play, card: lancet}, {do: end_turn}]
    expect: {enemies: [{hp: 78}]} # 13, then 5 + 2 × 2

  - title: Chamois tempers the hand for the fight only
    given: {hand: [chamois, spark, guard]}
    commands: [{do: play, card: chamois}, {do: play, card: spark+}, {do: play, card: guard+}]
    expect: {shield: 15, deck: [chamois, spark, guard], enemies: [{hp: 93}]} # 7 + 8

  - title: Chamois's pane passes over what is tempered already
    given: {hand: [spark+, spark, guard], panes: [chamois+]}
    commands: [{do: play, card: guard+}]
    expect: {shield: 8, hand: [spark+, spark+]}

  - title: Mullion reads the other faces of the panes
    given: {hand: [mullion], panes: [alms_box, mullion, shutter], enemies: [{attack: 10}]}
    commands: [{do: play, card: mullion}, {do: end_turn}]
    expect: {hp: 44, enemies: [{hp: 84}]} # 10 − 2 − 2; (5 + 3 × 2) + 5

  - title: Dedication counts tempered panes, and its pane helps only tempered attacks
    given: {hand: [dedication+, spark], panes: [guard+, dedication]}
    commands: [{do: play, card: dedication+}, {do: play, card: spark}]
    expect: {enemies: [{hp: 75}]} # (14 + 4 + 3) + 4

  - title: Dedication tempers a card that is kept
    given: {hand: [shutter, spark], panes: [dedication], enemies: [{hp: 4}]}
    commands: [{do: light, card: shutter}, {do: play, card: spark}, {do: keep}]
    expect: {panes: [dedication, shutter+]}

  - title: Breaking a pane sets off Boarded Window, and leaves it another slot to count
    given: {hand: [boarded_window], panes: [boarded_window, spark], enemies: [{attack: 40}]}
    commands: [{do: break, card: spark}, {do: play, card: boarded_window}, {do: end_turn}]
    expect: {hp: 42} # 40 − 15 − (7 + 2 × 3) − (1 + 3)

  - title: Hawkmoth comes back to a light, which its pane counts
    given: {hand: [hawkmoth, shutter], panes: [hawkmoth]}
    commands: [{do: play, card: hawkmoth}, {do: light, card: shutter}, {do: play, card: hawkmoth}]
    expect: {enemies: [{hp: 84}]} # 6 + 1, then 6 + 1 + 2

  - title: Misericord grows while it is kept, and its pane counts unspent energy
    given: {hand: [misericord, spark], panes: [misericord], enemies: [{attack: 12}]}
    commands: [{do: play, card: spark}, {do: end_turn}, {do: play, card: misericord}]
    expect: {hp: 48, shield: 11} # 12 − (2 + 4 × 2); 9 + 2

  - title: Squint's pane hears the pane to its left, and its play adds a turn
    given: {hand: [squint], draw: [spark], panes: [guard, squint]}
    commands: [{do: play, card: squint}, {do: play, card: spark}]
    expect: {enemies: [{hp: 94, statuses: {exposed: 3}}]} # 4 × 1.5; 2 + 1

  - title: Tally Stick is notched by a kill, and its pane counts the notch
    given: {hand: [tally_stick], statuses: {blaze: 2}, enemies: [{hp: 12}, {}]}
    commands: [{do: play, card: tally_stick, target: 1}, {do: end_turn}, {do: light, card: tally_stick}, {do: end_turn}]
    expect: {counters: [{card: tally_stick, counter: ply, amount: 1}], enemies: [{hp: 0}, {hp: 94}]} # 10 + 2 kills; then 4 + 2, with no Blaze

  - title: Cloche grows the whole hand
    given: {hand: [cloche, spark, guard]}
    commands: [{do: play, card: cloche}, {do: play, card: spark}, {do: play, card: guard}]
    expect: {shield: 13, enemies: [{hp: 94}]} # 6 + (5 + 2); 4 + 2

  - title: Cloche's pane grows a card when its neighbour triggers
    given: {hand: [spark], panes: [guard, cloche+]}
    commands: [{do: play, card: spark}]
    expect: {enemies: [{hp: 92}]} # 4 + 2 × 2

  - title: Jesse Tree counts a lit card as a pane, on both faces
    given: {hand: [jesse_tree, prism], panes: [jesse_tree+, guard, shutter, crook]}
    commands: [{do: light, card: prism}, {do: play, card: jesse_tree}, {do: end_turn}]
    expect: {energy: 4, statuses: {blaze: 5, hearthlight: 3}, enemies: [{hp: 95}]} # five panes

  - title: Oculus counts empty slots, of which a wick is not one
    given: {hand: [oculus, shutter], draw: [spark, spark], panes: [oculus, guard]}
    commands: [{do: light, card: shutter}, {do: play, card: oculus}]
    expect: {energy: 5, hand: [spark, spark]} # 3 + 1 − 1 + 2

  - title: Last Trump counts the discards, and its pane raises Toll against the wounded
    given: {hand: [last_trump, guard], discard: [spark], panes: [last_trump], enemies: [{hp: 48, statuses: {toll: 10}}, {statuses: {toll: 10}}]}
    commands: [{do: play, card: guard}, {do: play, card: last_trump}, {do: end_turn}, {do: end_turn}]
    expect: {enemies: [{hp: 3}, {hp: 60}]} # 28 + 2 each; then 10 × 1.5, and 10

  - title: Magic Lantern shows two panes for nothing
    given: {hand: [magic_lantern], panes: [crook, alms_box]}
    commands: [{do: play, card: magic_lantern}, {do: play, card: crook}, {do: play, card: alms_box}]
    expect: {energy: 2, panes: [crook, alms_box], enemies: [{hp: 71}]} # 14 + 15

  - title: Magic Lantern's pane shows the attack to its left each turn
    given: {panes: [crook, magic_lantern]}
    commands: [{do: play, card: crook}, {do: end_turn}, {do: play, card: crook}]
    expect: {energy: 2, shattered: [crook, crook], enemies: [{hp: 72}]} # twice 14

  - title: Pelican's pane answers one wound a turn, and its play counts them all
    given: {hand: [pelican, spark], panes: [pelican], enemies: [{attack: 5}, {attack: 5}]}
    commands: [{do: end_turn}, {do: play, card: pelican}, {do: play, card: spark}]
    expect: {energy: 2, shield: 10, enemies: [{hp: 94}, {hp: 100}]} # 3 + 1 − 2; 8 + 10 ÷ 4; 4 + 2

  - title: St Elmo's Fire hears other panes, and not itself
    given: {hand: [elmos_fire], panes: [guard, stoup, elmos_fire]}
    commands: [{do: play, card: elmos_fire}]
    expect: {enemies: [{hp: 84}]} # twice 3, then 9 + 2 ÷ 2

  - title: New Fire's pane pays for the card after a lighting, and its play spends the rest
    given: {hand: [new_fire, prism], draw: [shutter], panes: [new_fire], enemies: [{}, {}]}
    commands: [{do: light, card: prism}, {do: play, card: shutter}, {do: play, card: new_fire}]
    expect: {energy: 0, shield: 13, enemies: [{hp: 70}, {hp: 70}]} # 10 × 2 × 1.5
