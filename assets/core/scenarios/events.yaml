scenarios:
  - title: A Heavy Heart weakens attacks until it is put down
    given: {energy: 4, hand: [heavy_heart, spark, spark]}
    commands: [{do: play, card: spark}, {do: play, card: heavy_heart}, {do: play, card: spark}]
    expect: {energy: 0, shattered: [heavy_heart], enemies: [{hp: 93}]} # 4 − 1, then 4

  - title: A set Heavy Heart gives energy on the second turn
    given: {hand: [spark], panes: [heavy_heart]}
    commands: [{do: end_turn}]
    expect: {energy: 4}

  - title: A set Heavy Heart gives none on the third
    given: {hand: [spark], panes: [heavy_heart]}
    commands: [{do: end_turn}, {do: end_turn}]
    expect: {energy: 3}

  - title: The Wick Newt bites past shield, and only its play is an attack
    given: {shield: 5, hand: [wick_newt], panes: [spark, wick_newt]}
    commands: [{do: play, card: wick_newt}, {do: end_turn}]
    expect: {hp: 47, enemies: [{hp: 83}]} # you lose 2 and 1; it takes 11 + 1, then 5

  - title: The Window Cleaner's vinegar tempers a pane, and not its copy in the deck
    given: {event: window_cleaner, hand: [spark], panes: [spark, guard+]}
    commands: [{do: answer, item: 2}]
    expect: {hp: 46, panes: [spark+, guard+], deck: [spark]}

  - title: A pawned pane leaves the run
    given: {event: pawnbroker, hand: [spark], panes: [spark, guard]}
    commands: [{do: answer, item: 1}, {do: choose, card: guard}]
    expect: {gold: 95, panes: [spark], deck: [spark]}

  - title: Lost Property takes only a starter card
    given: {event: lost_property, hand: [wick_newt, spark, soot]}
    commands: [{do: answer, item: 3}]
    expect: {deck: [wick_newt, soot]}

  - title: The Apprentice is shown how to set a card
    given: {event: glass_apprentice, hand: [spark, guard]}
    commands: [{do: answer, item: 2}, {do: choose, card: guard}]
    expect: {hp: 46, panes: [guard], deck: [spark]}

  - title: The Long Sermon can be heard to its end
    given: {event: long_sermon, hand: [spark, soot]}
    commands: [{do: answer, item: 1}, {do: leave}, {do: answer, item: 1}, {do: choose, card: soot}, {do: leave}, {do: answer, item: 1}]
    expect: {hp: 33, max_hp: 57, deck: [spark+]}

  - title: Waking the dogs at the Charnel Door starts a fight
    given: {event: charnel_door, hand: [spark]}
    commands: [{do: answer, item: 1}, {do: leave}]
    expect: {phase: combat, enemies: [{enemy: church_grim}, {enemy: corpse_candle}, {enemy: corpse_candle}, {enemy: church_grim}]}

  - title: A bone gets past the dogs to the Charnel House
    given: {event: charnel_door, hand: [spark]}
    commands: [{do: answer, item: 2}, {do: leave}, {do: answer, item: 1}]
    expect: {max_hp: 46, gold: 85, page: charnel_house}

  - title: The Memorial Brass trades a pane for a choice of rares
    given: {event: memorial_brass, hand: [spark], panes: [guard]}
    commands: [{do: answer, item: 1}, {do: choose, card: guard}, {do: leave}]
    expect: {panes: [], offer_size: 3}

  - title: The Tithe Chest pays before the fight
    given: {event: tithe_barn, hand: [spark]}
    commands: [{do: answer, item: 1}, {do: leave}]
    expect: {gold: 45, phase: combat}

  - title: The Flower Rota's roses cost more than they heal
    given: {event: flower_rota, hand: [spark]}
    commands: [{do: answer, item: 1}]
    expect: {hp: 47, max_hp: 56}

  - title: The Anchoress blesses each empty slot
    given: {event: anchoress, hand: [spark], panes: [guard]}
    commands: [{do: answer, item: 1}]
    expect: {max_hp: 56}

  - title: The Anchoress has no blessing for one gap
    given: {event: anchoress, hand: [spark], panes: [guard, spark, draw2]}
    commands: [{do: answer, item: 1, refused: condition not met}]
    expect: {max_hp: 50}

  - title: Dropping out of the Auction costs a part of the stake
    given: {event: the_auction, gold: 30, hand: [spark]}
    commands: [{do: answer, item: 1}, {do: leave}, {do: answer, item: 3}]
    expect: {gold: 20, page: auction_last_bid}

  - title: The Second's glove leads to a fight with the looking glass
    given: {event: duellist, hand: [spark]}
    commands: [{do: answer, item: 1}, {do: leave}]
    expect: {phase: combat, enemies: [{enemy: looking_glass}]}

  - title: The Critic pays for attacks in the lantern, and not in the deck
    given: {event: art_critic, hand: [spark], panes: [spark, wick_newt, guard]}
    commands: [{do: answer, item: 1}]
    expect: {gold: 50}

  - title: Crawling under the Dust Sheets brings gold and Soot
    given: {event: dust_sheets, hand: [spark]}
    commands: [{do: answer, item: 2}]
    expect: {gold: 65, deck: [spark, soot]}

  - title: A boast in the Whispering Gallery comes back with two Forgeries
    given: {event: whispering_gallery, hand: [spark+]}
    commands: [{do: answer, item: 1}, {do: choose, card: spark+}]
    expect: {deck: [spark+, spark+, forgery, forgery]}

  - title: The Cabinet pays for each oil carried
    given: {event: curio_cabinet, hand: [spark], oils: [balm, naphtha]}
    commands: [{do: answer, item: 3}]
    expect: {gold: 50}

  - title: The Ledge's purse is just enough to throw
    given: {event: narrow_ledge, hand: [spark]}
    commands: [{do: answer, item: 1}, {do: leave}, {do: answer, item: 2}, {do: leave}]
    expect: {hp: 44, gold: 0, offer_size: 3}

  - title: A real egg from the Nest heals, and is remembered
    given: {event: high_nest, hp: 10, hand: [spark]}
    commands: [{do: answer, item: 2}]
    expect: {hp: 35, deck: [spark, ill_omen]}

  - title: A pane burnt for the Other Tower heals everything
    given: {event: far_signal, hp: 3, hand: [spark], panes: [guard]}
    commands: [{do: answer, item: 2}, {do: choose, card: guard}]
    expect: {hp: 50, panes: []}

  - title: The Melting Pot wants a rare pane, and no other
    given: {event: melting_pot, hand: [spark], panes: [guard]}
    commands: [{do: answer, item: 1, refused: condition not met}]
    expect: {max_hp: 50, panes: [guard]}

  - title: Practice among the Names tempers the deck's starters only
    given: {event: names_in_lead, hand: [spark, guard, wick_newt], panes: [spark]}
    commands: [{do: answer, item: 2}]
    expect: {hp: 42, deck: [spark+, guard+, wick_newt], panes: [spark]}
