# An enemy that does not grow fast by itself has Lose Patience, so that no fight can be drawn out for gain.
enemies:
  - id: thieving_magpie
    title: Magpie
    description: Kill it with your gold in its beak, and it drops it. What reaches the nest stays there. It flies at any new flame.
    hp: 74
    hp_up_to: 83
    size: 85
    statuses: [{status: thieving, amount: 1}]
    rules:
      - on: pane_lit
        effects: [{do: apply, status: blaze, amount: 4, to: self}]
    moves:
      - {title: Snatch, effects: [{do: damage, amount: 12}]}
      - {title: Snatch Again, effects: [{do: damage, amount: 12}]}
      - title: Line the Nest
        effects: [{do: remove, status: swag}, {do: apply, status: blaze, amount: 3}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: gilt_cherub
    title: Gilt Cherub
    description: Whatever your shield stops, it keeps for a shield of its own.
    hp: 57
    hp_up_to: 64
    size: 85
    statuses: [{status: pilfering, amount: 1}]
    moves:
      - {title: Dart, effects: [{do: damage, amount: 10}]}
      - title: Tantrum
        effects: [{do: damage, amount: 4, times: 2}, {do: apply, status: blaze}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: looking_glass
    title: Looking Glass
    description: While it shines, the first blow comes straight back. Lead with a small one.
    hp: 63
    hp_up_to: 70
    size: 110
    statuses: [{status: mirrored, amount: 1}]
    moves:
      - {title: Sneer, effects: [{do: damage, amount: 12}]}
      - title: Polish
        effects: [{do: damage, amount: 6}, {do: apply, status: mirrored}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: painted_dowager
    title: Painted Dowager
    description: She cannot abide fidgeting. Each card you play sharpens her next remark.
    hp: 112
    hp_up_to: 120
    size: 115
    moves:
      - {title: Remark, effects: [{do: damage, amount: 8, each: 2, per: card_played}]}
      - {title: Cutting Remark, effects: [{do: damage, amount: 8, each: 3, per: card_played}]}
      - title: Withering Look
        effects: [{do: apply, status: dimmed}, {do: apply, status: blaze, amount: 3}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: woven_unicorn
    title: Woven Unicorn
    description: It charges with every thread it has. Each hit pulls one out, however light.
    hp: 131
    hp_up_to: 142
    size: 120
    statuses: [{status: threads, amount: 5}]
    moves:
      - {title: Charge, effects: [{do: damage, amount: 11, each: 3, per: own_stacks, status: threads}]}
      - title: Reweave
        effects: [{do: damage, amount: 16}, {do: apply, status: threads, amount: 5}]

  - id: book_worm
    title: Bookworm
    description: It eats a card that you leave in your hand. Leave it something nasty.
    hp: 82
    hp_up_to: 91
    size: 90
    moves:
      - title: Browse
        effects: [{do: damage, amount: 10}, {do: apply, status: wormeaten, amount: 2}]
      - {title: Devour, effects: [{do: damage, amount: 18}]}
      - title: Digest
        effects: [{do: shield, amount: 6}, {do: apply, status: blaze, amount: 3}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: lost_chorister
    title: Lost Chorister
    description: Each time your deck comes round again, the whole choir sings louder.
    hp: 62
    hp_up_to: 69
    size: 95
    statuses: [{status: da_capo, amount: 2}]
    moves:
      - {title: Plainsong, effects: [{do: damage, amount: 11}]}
      - {title: Descant, effects: [{do: damage, amount: 4, times: 2}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: creeping_saint
    title: Creeping Saint
    description: Attack her every turn. She is twice as quick when nobody is looking.
    hp: 97
    hp_up_to: 105
    size: 110
    statuses: [{status: creeping, amount: 1}, {status: unwatched, amount: 1}]
    order: random
    moves:
      - {title: A Step Closer, effects: [{do: damage, amount: 10}]}
      - {title: Cold Hands, effects: [{do: damage, amount: 13}]}
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: false_relic
    title: False Relic
    description: It plays dead for two turns, unless you hurt it. Use them well.
    hp: 112
    hp_up_to: 120
    statuses: [{status: shamming, amount: 2}]
    moves:
      - {title: Lie Still, once: true, if: {has: shamming}}
      - {title: Glitter, once: true, if: {has: shamming}, effects: [{do: create, card: forgery, into: discard}]}
      - {title: Snap, effects: [{do: damage, amount: 35}]}
      - title: Chew
        effects: [{do: damage, amount: 12, times: 2}, {do: apply, status: blaze}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: false_friar
    title: False Friar
    description: He is three pigeons. Be ready for all of them when the habit comes off.
    hp: 55
    hp_up_to: 61
    size: 110
    statuses: [{status: impostor, amount: 3}]
    moves:
      # Or a player who dreads the pigeons could put them off for ever.
      - title: Come Apart
        once: true
        if: {min_turn: 5}
        effects: [{do: damage, amount: 31}, {do: lose_hp, amount: 99, to: self}]
      - title: Beg for Crumbs
        effects: [{do: damage, amount: 14}, {do: apply, status: dimmed}]
      - {title: Topple, effects: [{do: damage, amount: 31}]}

  # No minion: the fight goes on after the friar has come apart.
  - id: lay_pigeon
    title: Pigeon
    description: It has never seen that friar before in its life.
    hp: 14
    hp_up_to: 18
    size: 60
    order: random
    moves:
      - {title: Peck, weight: 2, effects: [{do: damage, amount: 9}]}
      - {title: Flap, effects: [{do: damage, amount: 3, times: 2}]}
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: restorer
    title: Restorer
    description: He touches up whatever you damage. The sound of breaking glass makes him faint.
    hp: 67
    hp_up_to: 74
    text: When you break a pane, he faints and leaves the fight.
    rules:
      - {on: pane_broken, effects: [{do: flee}]}
    moves:
      - {title: Scrape, effects: [{do: damage, amount: 17}]}
      - title: Touch Up
        effects: [{do: heal, amount: 14, to: all_enemies}, {do: apply, status: blaze, amount: 2, to: all_enemies}]
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: silhouette
    title: Silhouette
    description: In the dark there is little of her to hit, or to be hit by. A lit card gives her an edge.
    hp: 133
    hp_up_to: 145
    size: 110
    text: While no card is lit, she takes and deals half damage.
    rules:
      - {modify: damage_taken, multiply: 0.5, if: {count: {cards: wick}, is: 0}}
      - {modify: damage_dealt, multiply: 0.5, if: {count: {cards: wick}, is: 0}}
    moves:
      - {title: Paper Cut, effects: [{do: damage, amount: 20}]}
      - {title: Scissors, effects: [{do: damage, amount: 12, times: 2}, {do: apply, status: blaze, amount: 2}]}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: still_life
    title: Still Life
    description: Below half its HP it spills, and each apple has all that was left. Make that very little.
    hp: 113
    hp_up_to: 121
    size: 105
    text: Below half its HP, it means to spill.
    rules:
      - {on: hp_lost, once: fight, if: {hp_below: 50}, effects: [{do: intend, move: Spill}]}
    moves:
      - {title: Pelt, effects: [{do: damage, amount: 11, times: 2}]}
      - {title: Ripen, effects: [{do: damage, amount: 25}, {do: apply, status: blaze, amount: 2}]}
      - {title: Spill, weight: 0, effects: [{do: summon, enemy: bad_apple, amount: 2, hp: hp}, {do: flee}]}

  - id: bad_apple
    title: Bad Apple
    plural: Bad Apples
    description: It only takes one, and it spoils the other.
    hp: 40
    size: 65
    moves:
      - title: Spoil
        effects: [{do: damage, amount: 10}, {do: apply, status: blaze, amount: 3, to: all_enemies}]

  - id: bookend_lion
    title: Bookend Lion
    plural: Bookend Lions
    description: When one goes, the whole shelf falls to the other. Wear them down together.
    hp: 89
    hp_up_to: 95
    size: 95
    rules:
      - {on: enemy_death, effects: [{do: apply, status: blaze, per: hp, batch: 6}]}
    order: random
    moves:
      - {title: Lean, effects: [{do: damage, amount: 12}]}
      - {title: Maul, effects: [{do: damage, amount: 17}]}
      - {title: Lose Patience, weight: 4, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: valuer
    title: Valuer
    description: He charges by the cost of your rightmost pane. A lit card is always rightmost, so show him something cheap.
    hp: 97
    hp_up_to: 105
    size: 110
    moves:
      - title: Estimate
        effects:
          - {do: pick, cards: {in: lantern, pick: top}}
          - {do: damage, amount: 10, each: 7, per: {value: cost, cards: those}}
      - title: Commission
        effects:
          - {do: pick, cards: {in: lantern, pick: top}}
          - {do: damage, amount: 6, each: 3, per: {value: cost, cards: those}, times: 2}
      - {title: Lose Patience, if: {min_turn: 8}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: plaster_sphinx
    title: The Sphinx
    description: Four legs, then two, then three. Answer with exactly that many cards, and she barely has the heart to strike.
    hp: 280
    hp_up_to: 295
    size: 130
    moves:
      - title: Four Legs
        effects:
          - {do: damage, amount: 40, if: {not: {count: card_played, is: 4}}}
          - {do: damage, amount: 13, if: {count: card_played, is: 4}}
      - title: Two Legs
        effects:
          - {do: damage, amount: 40, if: {not: {count: card_played, is: 2}}}
          - {do: damage, amount: 13, if: {count: card_played, is: 2}}
      - title: Three Legs
        effects:
          - {do: damage, amount: 40, if: {not: {count: card_played, is: 3}}}
          - {do: damage, amount: 13, if: {count: card_played, is: 3}}
          - {do: apply, status: blaze, amount: 6}

  - id: owl_librarian
    title: The Librarian
    description: She lends you books, and grows stronger for each one you keep. Return them before she hushes you.
    hp: 270
    hp_up_to: 285
    size: 130
    moves:
      - title: Lend
        effects: [{do: damage, amount: 22}, {do: create, card: overdue_book, amount: 2, into: draw}]
      - {title: Date Stamp, effects: [{do: damage, amount: 14, times: 2}]}
      - title: Hush
        effects: [{do: damage, amount: 35}, {do: apply, status: silenced}]

  - id: janus_bust
    title: The Founder
    description: Every card turns his other face to you. Strike the smile, and spend your skills on the scowl.
    hp: 270
    hp_up_to: 285
    size: 125
    statuses: [{status: scowling, amount: 1}]
    moves:
      - {title: Bequest, effects: [{do: damage, amount: 31}]}
      - {title: Double Dealing, effects: [{do: damage, amount: 14, times: 2}]}
      - title: Codicil
        effects: [{do: damage, amount: 20}, {do: apply, status: blaze}]
      - {title: Lose Patience, if: {min_turn: 10}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: fair_youth
    title: Fair Youth
    description: He heals while his picture hangs. Outpace that, or slash it and meet him as he is.
    hp: 275
    hp_up_to: 290
    size: 120
    statuses: [{status: ageless, amount: 15}]
    moves:
      - title: Show His Age
        once: true
        if: {max_enemies: 1}
        effects: [{do: remove, status: ageless}, {do: damage, amount: 18}, {do: apply, status: blaze, amount: 4}]
      - {title: Lunge, effects: [{do: damage, amount: 31}]}
      - {title: Flourish, effects: [{do: damage, amount: 11, times: 3}]}
      - title: Epigram
        effects: [{do: damage, amount: 18}, {do: apply, status: blaze}]
      - {title: Lose Patience, if: {min_turn: 10}, effects: [{do: apply, status: roaring, amount: 3}]}

  - id: true_likeness
    title: True Likeness
    description: It has done all his ageing for him, and would like to give some back.
    hp: 93
    hp_up_to: 101
    size: 95
    minion: true
    statuses: [{status: arrears, amount: 55}]
    moves:
      - {title: Fester}
      - {title: Leer, effects: [{do: apply, status: dimmed}]}
      - {title: Peel, effects: [{do: damage, amount: 8}]}

  - id: mirror_queen
    title: Mirror Queen
    description: She learns whatever you do twice, but a new flame dazzles her. At two thirds of her HP she multiplies, and at one third she breaks.
    hp: 610
    size: 150
    statuses: [{status: mimicry, amount: 1}]
    rules:
      - on: pane_lit
        effects: [{do: apply, status: dimmed, amount: 1, to: self}, {do: remove, status: blaze}]
    moves:
      - title: Hall of Mirrors
        once: true
        if: {hp_below: 67}
        effects: [{do: summon, enemy: stray_reflection, amount: 2}, {do: apply, status: mirrored}]
      - title: Seven Years
        once: true
        if: {hp_below: 34}
        effects:
          - {do: remove, status: mimicry}
          - {do: damage, amount: 15}
          - {do: create, card: splinter, amount: 3, into: draw}
      - title: Flattery
        if: {hp_at_least: 34}
        effects: [{do: damage, amount: 31}, {do: create, card: forgery, amount: 2, into: draw}]
      - title: Admire Herself
        if: {hp_at_least: 34}
        effects: [{do: damage, amount: 26}, {do: apply, status: mirrored}]
      - title: Flying Glass
        if: {hp_below: 34}
        effects: [{do: damage, amount: 12, times: 3}, {do: apply, status: blaze}]
      - {title: Cut Dead, effects: [{do: damage, amount: 50}, {do: apply, status: blaze, amount: 3}]}
      - {title: Lose Patience, if: {min_turn: 15}, effects: [{do: apply, status: roaring, amount: 3}]}
      - title: Last Look
        dusk: dusk_17
        once: true
        if: {hp_below: 20}
        effects: [{do: damage, amount: 40}, {do: reorder, order: reversed}, {do: apply, status: mirrored}]

  - id: stray_reflection
    title: Reflection
    plural: Reflections
    description: It has your lantern in the wrong hand. Break it, and the crack runs through every other mirror.
    hp: 17
    hp_up_to: 19
    size: 80
    minion: true
    statuses: [{status: arrears, amount: 8}]
    moves:
      - {title: Imitate, effects: [{do: damage, amount: 5}]}

  - id: the_collector
    title: The Collector
    description: His gloves come for your panes, and he cannot look away from a lit one. Below half his HP, he turns every cracked pane against you.
    hp: 825
    size: 150
    rules:
      - {modify: damage_taken, multiply: 1.2, if: {count: {cards: wick}, at_least: 1}}
    moves:
      - title: Private View
        once: true
        if: {hp_below: 50}
        effects: [{do: shield, amount: 15}, {do: summon, enemy: white_glove, amount: 2}]
      - title: Send for It
        if: {max_enemies: 2}
        effects: [{do: damage, amount: 16}, {do: summon, enemy: white_glove}]
      - title: Appraise
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 10, each: 3, per: pane}]
      - title: Pride of Place
        if: {hp_below: 50}
        effects: [{do: damage, amount: 9, each: 2, per: cracked_pane, times: 3}]
      - title: Going, Gone
        effects: [{do: damage, amount: 31}, {do: apply, status: blaze, amount: 6}]
      - title: Lot Thirteen
        dusk: dusk_17
        once: true
        if: {hp_below: 30}
        effects: [{do: damage, amount: 28}, {do: loosen, cards: rightmost, into: discard}]

  - id: white_glove
    title: White Glove
    plural: White Gloves
    description: It takes a turn to find its grip, and then it takes your leftmost pane.
    hp: 17
    hp_up_to: 19
    size: 65
    minion: true
    moves:
      - {title: Finger the Glass, effects: [{do: damage, amount: 3}]}
      - {title: Prise Loose, effects: [{do: crack}, {do: lose_hp, amount: 99, to: self}]}
