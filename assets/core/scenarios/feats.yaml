# Counts come from `given` where they can, so that no change to a card's numbers moves them.
scenarios:
  - title: Lighting a card is First Light
    given: {hand: [spark]}
    commands: [{do: light, card: spark}]
    expect: {feats: [first_light], not_feats: [good_neighbours, passing_the_flame]}

  - title: A lighting that is undone earns no feat
    given: {hand: [spark]}
    commands: [{do: light, card: spark}, {do: undo}]
    expect: {not_feats: [first_light]}

  - title: An elite beaten with a tempered card lit is By Candlelight
    given: {room: elite, hand: [spark+, spark], enemies: [{hp: 1}]}
    commands: [{do: light, card: spark+}, {do: play, card: spark}]
    expect: {feats: [by_candlelight], not_feats: [travelling_light]}

  - title: A tempered pane that is set is not By Candlelight
    given: {room: boss, hand: [spark, spark], panes: [spark+, guard, guard], enemies: [{hp: 1}]}
    commands: [{do: light, card: spark}, {do: play, card: spark}]
    expect: {not_feats: [by_candlelight, travelling_light]}

  - title: Spark lit beside Spark is Good Neighbours
    given: {hand: [spark], panes: [guard, guard, guard, spark]}
    commands: [{do: light, card: spark}]
    expect: {feats: [good_neighbours]}

  - title: Spark lit beside another attack is not Good Neighbours
    given: {hand: [spark], panes: [spark, spark, spark, taper]}
    commands: [{do: light, card: spark}]
    expect: {not_feats: [good_neighbours]}

  - title: Eight cards lit in eight turns are Passing the Flame
    given: {hand: [spark, spark]}
    commands:
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
    expect: {feats: [passing_the_flame]}

  - title: Eight cards lit in nine turns are not Passing the Flame
    given: {hand: [spark, spark]}
    commands:
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
      - {do: end_turn}
      - {do: light, card: spark}
    expect: {not_feats: [passing_the_flame]}

  - title: A pane that the Commissioner knocks loose counts against Travelling Light
    given: {room: boss, hp: 500, hand: [spark], panes: [guard, guard, guard], statuses: {blaze: 9999}, enemies: [{enemy: the_commissioner}]}
    commands: [{do: end_turn}, {do: play, card: spark}]
    expect: {panes: [guard, guard, guard], not_feats: [travelling_light]}

  - title: A pane that the Jackdaw steals counts against Travelling Light
    given: {room: boss, hp: 500, hand: [spark], panes: [guard, guard, guard], statuses: {blaze: 9999}, enemies: [{enemy: great_jackdaw}]}
    commands: [{do: end_turn}, {do: play, card: spark}]
    expect: {panes: [guard, guard, guard], not_feats: [travelling_light]}

  - title: A lit card does not count against Travelling Light
    given: {room: boss, hand: [spark, spark], panes: [guard, guard], enemies: [{hp: 1}]}
    commands: [{do: light, card: spark}, {do: play, card: spark}]
    expect: {feats: [travelling_light]}

  - title: Two panes broken to beat a boss are Breakages, Last Resort and Travelling Light
    given: {room: boss, panes: [guard, spark, guard, guard], enemies: [{hp: 1}]}
    commands: [{do: break, card: guard}, {do: end_turn}, {do: break, card: spark}]
    expect: {feats: [breakages, last_resort, travelling_light]}

  - title: A boss finished from the hand after one break is neither Breakages nor Last Resort
    given: {room: boss, hand: [spark], panes: [guard], enemies: [{hp: 1}]}
    commands: [{do: break, card: guard}, {do: play, card: spark}]
    expect: {not_feats: [breakages, last_resort]}

  - title: A sixth pane is Fully Glazed, and setting it at a kiln is no Keepsake
    given: {room: kiln, lantern: paper, hand: [spark, guard], panes: [guard, guard, guard, guard, guard]}
    commands: [{do: set, card: spark}]
    expect: {feats: [fully_glazed], not_feats: [keepsake]}

  - title: Keeping one lit card is a Keepsake
    given: {hand: [spark, spark], enemies: [{hp: 1}]}
    commands: [{do: light, card: spark}, {do: play, card: spark}, {do: keep}]
    expect: {feats: [keepsake], not_feats: [on_approval]}

  - title: A rare that is lit and then kept is On Approval
    given: {energy: 9, hand: [phoenix, spark], enemies: [{hp: 1}]}
    commands: [{do: light, card: phoenix}, {do: play, card: spark}, {do: keep}]
    expect: {feats: [on_approval]}

  - title: A card lit between the tempered ends of the Ring is Closing the Ring
    given: {lantern: ring, hand: [spark], panes: [guard+, guard, spark+]}
    commands: [{do: light, card: spark}]
    expect: {feats: [closing_the_ring]}

  - title: Twenty triggers in a turn are All at Once
    given: {hand: [startled_bats, guard, guard, guard, guard, guard], panes: [slipknot, slipknot, slipknot, slipknot], enemies: [{hp: 999}]}
    commands: [{do: play, card: startled_bats}]
    expect: {feats: [all_at_once]}

  - title: Kindle on 79 Burn is Well Alight
    given: {hand: [kindle], enemies: [{statuses: {burn: 79}}]}
    commands: [{do: play, card: kindle}]
    expect: {feats: [well_alight]}

  - title: Another keeper's Burn is not Well Alight
    given: {keeper: glazier, hand: [kindle], enemies: [{statuses: {burn: 79}}]}
    commands: [{do: play, card: kindle}]
    expect: {not_feats: [well_alight]}

  - title: Spark with 150 Blaze is One Great Blow
    given: {hand: [spark], statuses: {blaze: 150}, enemies: [{hp: 999}]}
    commands: [{do: play, card: spark}]
    expect: {feats: [one_great_blow], not_feats: [white_heat]}

  - title: Six Shards with 5 Blaze are White Heat
    given: {hand: [shard, shard, shard, shard, shard, shard], statuses: {blaze: 5}}
    commands:
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
    expect: {feats: [white_heat]}

  - title: Eight Soot drawn in a fight that is won are Sweep's Luck
    given: {hand: [spark, soot, soot, soot, soot, soot, soot, soot, soot], enemies: [{hp: 1}]}
    commands: [{do: play, card: spark}]
    expect: {feats: [sweeps_luck]}

  - title: Guard on 119 shield is a Curtain Wall
    given: {keeper: glazier, hand: [guard], shield: 119}
    commands: [{do: play, card: guard}]
    expect: {feats: [curtain_wall]}

  - title: Seven Shards in a turn are Mind Your Feet
    given: {keeper: glazier, hand: [shard, shard, shard, shard, shard, shard, shard]}
    commands:
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
    expect: {feats: [mind_your_feet]}

  - title: Silvering on 24 Sheen is Their Own Reflection
    given: {keeper: glazier, hand: [silvering], statuses: {sheen: 24}}
    commands: [{do: play, card: silvering}]
    expect: {feats: [own_reflection]}

  - title: Three Thrown Stones and a win are Held by the Lead
    given: {keeper: glazier, energy: 9, hand: [thrown_stone, thrown_stone, thrown_stone], panes: [guard, guard, guard], enemies: [{hp: 1}, {hp: 1}, {hp: 1}]}
    commands:
      - {do: play, card: thrown_stone}
      - {do: play, card: thrown_stone}
      - {do: play, card: thrown_stone}
    expect: {feats: [held_by_the_lead]}

  - title: Handbell on 149 Toll is For Whom
    given: {keeper: bellringer, hand: [handbell], enemies: [{statuses: {toll: 149}}]}
    commands: [{do: play, card: handbell}]
    expect: {feats: [for_whom]}

  - title: Six Antiphons, each echoed, are And Again
    given: {keeper: bellringer, energy: 20, hand: [antiphon, antiphon, antiphon, antiphon, antiphon, antiphon], statuses: {echo: 2}}
    commands:
      - {do: play, card: antiphon}
      - {do: play, card: antiphon}
      - {do: play, card: antiphon}
      - {do: play, card: antiphon}
      - {do: play, card: antiphon}
      - {do: play, card: antiphon}
    expect: {feats: [and_again]}

  - title: Ten cards discarded over two turns are Hand over Hand
    given: {keeper: bellringer, hand: [startled_bats, guard, guard, guard, guard, guard, guard], draw: [startled_bats, guard, guard, guard, guard], enemies: [{hp: 999}]}
    commands: [{do: play, card: startled_bats}, {do: end_turn}, {do: play, card: startled_bats}]
    expect: {feats: [hand_over_hand]}

  - title: Ten Shards in a turn are Ringing the Changes
    given: {keeper: bellringer, hand: [shard, shard, shard, shard, shard, shard, shard, shard, shard, shard]}
    commands:
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
      - {do: play, card: shard}
    expect: {feats: [ringing_the_changes]}

  - title: The Skep on 59 Swarm is In Full Swarm
    given: {keeper: beekeeper, hand: [skep], statuses: {swarm: 59}}
    commands: [{do: play, card: skep}]
    expect: {feats: [in_full_swarm]}

  - title: Meeting a boss with 10 Honey is A Full Larder
    given: {keeper: beekeeper, room: boss, counters: [{counter: honey, amount: 10}]}
    expect: {feats: [a_full_larder]}

  - title: Comb on a card and on a pane adds up to Cell by Cell
    given: {keeper: beekeeper, hand: [spark, hive_tool], panes: [foundation], enemies: [{hp: 1}],
      counters: [{counter: comb, card: hive_tool, amount: 8}, {counter: comb, card: foundation, amount: 8}]}
    commands: [{do: play, card: spark}]
    expect: {feats: [cell_by_cell]}

  - title: A win at Dusk 9 is The Light Holds, and no more
    given: {act: belfry, room: boss, hand: [spark+], enemies: [{hp: 1}], dusk: 9}
    commands: [{do: play, card: spark+}]
    expect: {feats: [the_light_holds], not_feats: [after_dark, as_written, unstitched]}

  - title: A win at Dusk 10 is After Dark
    given: {act: belfry, room: boss, hand: [spark+], enemies: [{hp: 1}], dusk: 10}
    commands: [{do: play, card: spark+}]
    expect: {feats: [after_dark]}

  - title: A challenge that is won earns As Written, and no other feat
    given: {act: belfry, room: boss, hand: [spark+], enemies: [{hp: 1}], mode: challenge}
    commands: [{do: play, card: spark+}]
    expect: {feats: [as_written], not_feats: [the_light_holds, travelling_light]}

  - title: Beating the Shadow is Unstitched
    given: {act: lantern_room, room: boss, encounter: shadow, hand: [spark], enemies: [{hp: 1}]}
    commands: [{do: play, card: spark}]
    expect: {feats: [unstitched]}

  - title: A fight won at Height 25 is No Top to It
    given: {mode: endless, hand: [spark], enemies: [{hp: 1}], counters: [{counter: height, amount: 25}]}
    commands: [{do: play, card: spark}]
    expect: {feats: [no_top]}
