# In the order of the Feats page: those that open something, the lantern, each keeper's builds, and the long climbs.
feats:
  - id: first_light
    title: First Light
    description: Any card in your hand can be a pane for one fight.
    icon: matchstick
    on: pane_lit
    text: Light a card.

  - id: by_candlelight
    title: By Candlelight
    description: A kiln tempers both faces at once.
    icon: twin_tapers
    on: fight_end
    if: {any: [{room: elite}, {room: boss}], count: {cards: {in: wick, where: {tempered: true}}}, at_least: 1}
    text: Beat an elite or a boss with a tempered card lit.
    opens_keeper: beekeeper

  - id: good_neighbours
    title: Good Neighbours
    description: The wick is beside your rightmost pane, and between fights you can move them.
    icon: ring
    on: pane_lit
    if:
      count: {cards: {in: lantern, where: {lit: false}}}
      at_least: 4
      all: [{count: {cards: {in: beside, where: {same: name}}}, at_least: 1}]
    text: With {1} panes set, light a card beside a copy of itself.
    opens_lantern: ring

  - id: passing_the_flame
    title: Passing the Flame
    description: A card that is put out goes to your discards, and will come round again.
    icon: candelabrum
    on: pane_lit
    if: {count: {happened: pane_lit, this: fight}, at_least: 8, all: [{count: turn, at_most: 8}]}
    text: Light {1} cards in the first {2} turns of a fight.
    opens_lantern: candelabrum

  - id: breakages
    title: Breakages
    description: A broken pane plays its card for nothing, and can be set again.
    icon: paper
    on: fight_end
    if: {count: {happened: pane_broken, this: fight}, at_least: 2}
    text: Break {1} panes in one fight, and win it.
    opens_lantern: paper

  - id: fully_glazed
    title: Fully Glazed
    description: A boss leaves you another slot, and the chandler sells them.
    icon: turning_lamp
    on: pane_set
    if: {count: pane, at_least: 6}
    text: Have {1} panes set at once.
    opens_lantern: turning_lamp

  - id: travelling_light
    title: Travelling Light
    description: A pane that you break is gone. One that is loosened or stolen comes back, and counts.
    icon: dark_lantern
    on: after_win  # when the fight has given back what it took
    if: {room: boss, count: pane, at_most: 2}
    text: Beat a boss, and come away with no more than {1} panes.
    opens_lantern: dark_lantern

  # The lantern.
  - id: keepsake
    title: Keepsake
    description: After a win, the card on the wick can be yours for good, in place of a reward.
    icon: lamp_hook
    on: pane_set
    if: {room: fight}
    text: Keep a lit card after an ordinary fight.

  - id: on_approval
    title: On Approval
    description: The strongest panes belong to the strongest cards. Try one before you give up the other.
    icon: pattern_book
    on: pane_set
    if: {room: fight, rarity: rare}
    text: Light a rare card in an ordinary fight, and keep it.

  - id: last_resort
    title: Last Resort
    description: Count what your lantern could do, as well as your hand.
    icon: thrown_stone
    on: fight_end
    if: {room: boss, count: {happened: damage_dealt, this: turn, where: {broken: true, killed: true}}, at_least: 1}
    text: Finish a boss by breaking a pane.

  - id: closing_the_ring
    title: Closing the Ring
    description: On the Ring, the wick has a neighbour at each end of the row.
    icon: tracery
    lantern: ring
    on: pane_lit
    if: {count: {cards: {in: beside, where: {tempered: true}}}, at_least: 2}
    text: Light a card between {1} tempered panes.

  - id: all_at_once
    title: All at Once
    description: Some panes answer every card, and some answer their neighbours.
    icon: kaleidoscope
    on: pane_triggered
    if: {count: {happened: pane_triggered, this: turn}, at_least: 20}
    text: Have your panes trigger {1} times in one turn.

  # The Lamplighter.
  - id: well_alight
    title: Well Alight
    description: Burn fades by one a turn, however much there is.
    icon: pyre
    keeper: lamplighter
    on: status_applied
    if: {count: {stacks: burn, of: target}, at_least: 80}
    text: Bring one enemy to {1} Burn.

  - id: one_great_blow
    title: One Great Blow
    description: Focus waits for your next attack. Make it a large one.
    icon: burning_glass
    keeper: lamplighter
    on: damage_dealt
    if: {type: attack, count: event_amount, at_least: 150}
    text: Take {1} HP from an enemy with one hit of an attack.

  - id: white_heat
    title: White Heat
    description: Blaze adds to every hit, so hit often.
    icon: furnace
    keeper: lamplighter
    on: damage_dealt
    if:
      count: {stacks: blaze}
      at_least: 5
      all: [{count: {happened: damage_dealt, this: turn, where: {type: attack}}, at_least: 6}]
    text: With {1} Blaze, land {2} hits with attacks in one turn.

  - id: sweeps_luck
    title: Sweep's Luck
    description: Some cards are glad of Soot.
    icon: soot
    keeper: lamplighter
    on: fight_end
    if: {count: {happened: card_drawn, this: fight, where: {type: curse}}, at_least: 8}
    text: Draw {1} curses in one fight, and win it.

  # The Glazier.
  - id: curtain_wall
    title: Curtain Wall
    description: Braced shield is still there next turn, and Lead Line hits with it.
    icon: buttress
    keeper: glazier
    on: shield_gained
    if: {count: shield, at_least: 120}
    text: Have {1} shield.

  - id: mind_your_feet
    title: Mind Your Feet
    description: Shards are free, and every one is an attack that shatters.
    icon: hailstorm
    keeper: glazier
    on: card_shattered
    if: {count: {happened: card_shattered, this: turn}, at_least: 7}
    text: Shatter {1} cards in one turn.

  - id: own_reflection
    title: Their Own Reflection
    description: Sheen answers every hit, even one that your shield stops.
    icon: looking_glass
    keeper: glazier
    on: status_applied
    if: {count: {stacks: sheen}, at_least: 25}
    text: Have {1} Sheen.

  - id: held_by_the_lead
    title: Held by the Lead
    description: Some of her cards do better for a cracked pane, and all mend after the fight.
    icon: crazing
    keeper: glazier
    on: fight_end
    if: {count: cracked_pane, at_least: 3}
    text: Win a fight with {1} panes cracked.

  # The Bellringer.
  - id: for_whom
    title: For Whom
    description: Toll that is added later falls due with the first.
    icon: great_bell
    keeper: bellringer
    on: status_applied
    if: {count: {stacks: toll, of: target}, at_least: 150}
    text: Bring one enemy to {1} Toll.

  - id: and_again
    title: And Again
    description: Echo repeats your next card. Choose it with care.
    icon: long_echo
    keeper: bellringer
    on: status_applied
    if: {count: {happened: status_applied, this: fight, where: {status: echo}, total: true}, at_least: 15}
    text: Gain {1} Echo in one fight.

  - id: hand_over_hand
    title: Hand over Hand
    description: Cards left over at the end of the turn do not count.
    icon: rope_burn
    keeper: bellringer
    on: card_discarded
    if: {count: {happened: card_discarded, this: fight}, at_least: 10}
    text: Discard {1} cards in one fight.

  - id: ringing_the_changes
    title: Ringing the Changes
    description: Cheap cards, and cards that draw them.
    icon: grandsire
    keeper: bellringer
    on: card_played
    if: {count: {happened: card_played, this: turn}, at_least: 10}
    text: Play {1} cards in one turn.

  # The Beekeeper.
  - id: in_full_swarm
    title: In Full Swarm
    description: They sting at the end of every turn, and do not go home.
    icon: skep
    keeper: beekeeper
    on: status_applied
    if: {count: {stacks: swarm}, at_least: 60}
    text: Have {1} Swarm.

  - id: a_full_larder
    title: A Full Larder
    description: Honey keeps from one fight to the next.
    icon: first_jar
    keeper: beekeeper
    on: fight_start
    if: {room: boss, count: {counter: honey}, at_least: 10}
    text: Meet a boss with {1} Honey.

  - id: cell_by_cell
    title: Cell by Cell
    description: Comb stays on a card for the whole run.
    icon: foundation
    keeper: beekeeper
    on: fight_end
    if: {count: {counter: comb, cards: owned}, at_least: 16}
    text: Win a fight with {1} Comb among your cards.

  # The long climbs.
  - id: the_light_holds
    title: The Light Holds
    description: Each win opens a darker Dusk to its keeper.
    icon: daybreak
    win: true

  - id: as_written
    title: As Written
    description: Somebody else has packed for you.
    icon: sextons_ledger
    win: true
    mode: challenge

  - id: unstitched
    title: Unstitched
    description: Cut a stitch in each act. It will use every face that you did not.
    icon: shadow_play
    on: after_win
    encounter: shadow
    text: Beat the Shadow.

  - id: after_dark
    title: After Dark
    description: By now the rules themselves have begun to change.
    icon: curfew
    win: true
    dusk: 10

  - id: no_top
    title: No Top to It
    description: After a win, the stairs go on.
    icon: long_ladder
    mode: endless
    on: after_win
    if: {count: {counter: height}, at_least: 25}
    text: Win a fight at Height {1} or above.
