statuses:
  - id: swarm
    title: Swarm
    rules:
      - on: turn_end
        effects: [{do: damage, amount: 1, to: random_enemy}]

  - id: brood
    title: Brood
    rules:
      - on: turn_start
        effects: [{do: apply, status: swarm}]

  - id: wax
    title: Wax
    rules:
      - on: pane_lit
        effects: [{do: shield, amount: 1}, {do: damage, amount: 1, to: all_enemies}]

counters:
  - id: growth
    title: Growth
    description: Fed on either face, and felt when the card is played.
    at_most: 5
    text: When played, this card's hits deal {1} and its shields give {2}.
    rules: [{modify: damage_dealt, add: 2}, {modify: shield, add: 2}]

  - id: comb
    title: Comb
    description: Built a cell at a time, and never taken down.
    lasts: run
    at_most: 8
    text: When played, this card's hits deal {1} and its shields give {2}.
    rules: [{modify: damage_dealt, add: 1}, {modify: shield, add: 1}]

  - id: honey
    title: Honey
    description: One store for all your cards. Spend it now, or carry it to a harder fight.
    holder: run
    lasts: run
    at_most: 10

cards:
  # Starters. Setting a card thins the deck, so their panes do not stack.
  - id: skep
    title: Skep
    description: Plaited straw, and forty thousand lodgers.
    keeper: beekeeper
    rarity: starter
    limit: 1
    play:
      type: skill
      cost: 0
      once: turn
      effects: [{do: apply, status: swarm, amount: 2 -> 4}]
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          effects: [{do: apply, status: swarm, amount: 1 -> 2}, {do: shield, amount: 2 -> 3}]

  - id: dipped_candle
    title: Dipped Candle
    description: A little fatter every time it goes down.
    keeper: beekeeper
    rarity: starter
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 7 -> 10}
        - {do: raise, counter: growth}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects:
            - {do: raise, counter: growth}
            - {do: damage, amount: 3 -> 6, per: {counter: growth}, to: random_enemy}

  - id: first_jar
    title: First Jar
    description: She has been saving it for an occasion.
    keeper: beekeeper
    rarity: starter
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 9 -> 14, per: {counter: honey}}
        - {do: raise, counter: honey}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 3 -> 6}]
        - on: fight_end
          effects: [{do: raise, counter: honey, amount: 2 -> 3}]

  # Wax: light a card every turn.
  - id: rush_dip
    title: Rush Dip
    description: Good for twenty minutes, or one psalm.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [wax]
    light_cost: 0
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: damage, amount: 9 -> 12, if: {count: {happened: pane_lit, this: turn}, at_least: 1}}
    pane:
      rules:
        - on: pane_lit
          effects: [{do: damage, amount: 4 -> 7, to: random_enemy}, {do: shield, amount: 2}]

  - id: sealing_wax
    title: Sealing Wax
    description: Not to be opened by the addressee.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [wax]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 4 -> 7}
        - {do: apply, status: wax}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 4 -> 7}]
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 2, per: {stacks: wax}}]

  - id: drip_tray
    title: Drip Tray
    description: Nothing in this house is burnt only once.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [wax]
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 5 -> 8, each: 2, per: {happened: pane_lit, this: fight}}]
    pane:
      rules:
        - on: pane_lit
          effects: [{do: shield, amount: 2 -> 3}, {do: shield, amount: 3 -> 4, when: next_turn}]

  - id: pricket
    title: Pricket
    description: The candle is optional.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [wax]
    light_cost: 0
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 6 -> 9, each: 2 -> 3, per: {happened: pane_lit, this: fight}}
        - {do: apply, status: exposed, amount: 2}
    pane:
      text: If you lit a card this turn, attacks deal {1} and skills give {2} shield.
      rules:
        - {modify: damage_dealt, add: 3 -> 4, if: {type: attack, count: {happened: pane_lit, this: turn}, at_least: 1}}
        - {modify: shield, add: 2 -> 3, if: {type: skill, count: {happened: pane_lit, this: turn}, at_least: 1}}

  - id: candle_end
    title: Candle End
    description: The verger's by right, if he finds it first.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [wax]
    light_cost: 0
    play:
      type: attack
      cost: 0
      target: enemy
      effects: [{do: damage, amount: 6 -> 9, each: 2, per: {stacks: wax}}]
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          effects: [{do: draw}, {do: damage, amount: 2 -> 5, to: all_enemies}]

  - id: altar_candle
    title: Altar Candle
    description: Put it out early and there is more for later.
    keeper: beekeeper
    rarity: common
    price: 50
    tags: [wax, comb]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 20 -> 26}
        - {do: apply, status: wax, amount: 1 -> 2}
    pane:
      text: At fight start and when lit, store {1} Growth. At turn end, hit a random enemy for {3} per Growth, and spend 1.
      rules:
        - on: fight_start
          effects: [{do: raise, counter: growth, amount: 3}]
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: raise, counter: growth, amount: 3}]
        - on: turn_end
          effects:
            - {do: damage, each: 4 -> 5, per: {counter: growth}, to: random_enemy}
            - {do: lower, counter: growth, amount: 1}

  - id: chandlery
    title: Chandlery
    description: Warm all winter, and nobody's boots leak.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [wax]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: wax, amount: 3 -> 4}]
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: wax}]
        - on: turn_start
          if: {every: 2}
          effects: [{do: apply, status: wax}, {do: shield, amount: 4, only: tempered}]

  - id: candle_mould
    title: Candle Mould
    description: Six at a time, and no two quarrel.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [wax]
    play:
      type: skill
      cost: 1
      once: turn
      effects:
        - {do: shield, amount: 4 -> 8}
        - {do: copy, cards: {in: wick, pick: top}}
        - {do: change, cards: those, cost: 0, for: play}
    pane:
      rules:
        - on: pane_lit
          effects:
            - {do: change, cards: {in: hand, pick: random, where: {tempered: false}}, tempered: true}
            - {do: shield, amount: 2 -> 4}

  - id: tenebrae
    title: Tenebrae
    description: Fifteen candles, put out one at a time.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [wax]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 6 -> 9, each: 2, per: {stacks: wax}}
        - {do: apply, status: dimmed}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 2 -> 5, per: {happened: pane_lit, this: fight}, to: all_enemies}]

  - id: both_ends
    title: Both Ends
    description: It will not last the night.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [wax]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 5 -> 7, times: 2}
        - {do: energy, if: {count: {happened: pane_lit, this: turn}, at_least: 1}}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          effects: [{do: energy}, {do: damage, amount: 2 -> 6, to: random_enemy}]

  - id: candle_clock
    title: Candle Clock
    description: When the nail drops, get up.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [wax]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 7 -> 10}
        - {do: damage, amount: 5 -> 7, each: 2, per: {stacks: wax}, when: next_turn, to: all_enemies}
    pane:
      text: Every 2nd card that you light in a fight deals {1} damage to all enemies.
      rules:
        - on: pane_lit
          if: {count: {happened: pane_lit, this: fight}, every: 2}
          effects: [{do: damage, amount: 14 -> 20, to: all_enemies}]

  - id: lost_wax
    title: Lost Wax
    description: The bell remembers the shape of it.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [wax]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shatter}
        - {do: apply, status: wax, amount: 2 -> 3}
        - {do: shield, amount: 3}
    pane:
      rules:
        - on: pane_lit
          if: {type: attack}
          effects: [{do: apply, status: blaze, amount: 1 -> 2}]
        - on: pane_lit
          if: {type: skill}
          effects: [{do: shield, amount: 7 -> 9}]

  - id: paschal_candle
    title: Paschal Candle
    description: It takes two to carry and a year to burn.
    keeper: beekeeper
    rarity: rare
    price: 135
    tags: [wax]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: wax, amount: 2 -> 4, per: {happened: pane_lit, this: fight}}]
    pane:
      rules:
        - on: pane_lit
          effects: [{do: apply, status: wax}, {do: shield, amount: 3, only: tempered}]

  - id: all_souls
    title: All Souls
    description: One for everybody she has outlived.
    keeper: beekeeper
    rarity: rare
    price: 135
    tags: [wax]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects: [{do: damage, amount: 12 -> 16, each: 5 -> 6, per: {happened: pane_lit, this: fight}}]
    pane:
      rules:
        - on: pane_lit
          effects:
            - {do: change, amount: 1 -> 2, cards: {in: hand, pick: random, where: {min_cost: 1}}, cost: 0, for: play}

  - id: wax_effigy
    title: Wax Effigy
    description: It does everything the bishop did.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [wax]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 9, each: 2, per: {stacks: wax}}
        - {do: apply, status: wax}
    pane:
      text: When you light a card, gain {1} shield. Once a turn, if it is an attack costing 1 or less, play a free copy.
      rules:
        - on: pane_lit
          effects: [{do: shield, amount: 2 -> 3}]
        - on: pane_lit
          once: turn
          if: {type: attack, count: cost, at_most: 1}
          effects: [{do: copy, cards: that}, {do: play, cards: those, then: shattered}]

  # Swarm: gather it, and count or spend it.
  - id: worker_bee
    title: Worker Bee
    description: Six weeks, and no Sundays.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [swarm]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 6 -> 8}
        - {do: apply, status: swarm, amount: 3 -> 4}
    pane:
      rules:
        - on: turn_start
          effects: [{do: apply, status: swarm, amount: 1 -> 2}, {do: shield, amount: 1}]

  - id: guard_bees
    title: Guard Bees
    description: They know everyone by smell.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [swarm]
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 7 -> 10, per: {stacks: swarm}, batch: 2}]
    pane:
      rules:
        - on: damage_taken
          once: turn
          if: {type: attack}
          effects: [{do: apply, status: swarm, amount: 2 -> 3}]

  - id: sting
    title: Sting
    description: She means it. She only gets the one.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [swarm]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 5 -> 8}
        - {do: damage, amount: 9 -> 11, if: {has: swarm}}
        - {do: remove, status: swarm, amount: 1}
    pane:
      rules:
        - {modify: damage_dealt, add: 7 -> 10, if: {status: swarm}}

  - id: waggle_dance
    title: Waggle Dance
    description: Left at the font, and keep going.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [swarm]
    play:
      type: skill
      cost: 1
      once: turn
      effects:
        - {do: apply, status: swarm, amount: 2 -> 4}
        - {do: draw, amount: 2}
    pane:
      rules:
        - on: card_played
          if: {nth: 2}
          effects: [{do: apply, status: swarm, amount: 2 -> 3}]

  - id: clover
    title: Clover
    description: The sexton has been asked not to mow.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [swarm]
    play:
      type: skill
      cost: 1
      effects:
        - {do: apply, status: swarm, amount: 3 -> 4}
        - {do: shield, amount: 3 -> 5}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: swarm, amount: 3 -> 4}]
        - on: shuffle
          effects: [{do: apply, status: swarm, amount: 3 -> 4}]

  - id: beeline
    title: Beeline
    description: Through, if that is shorter.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [swarm]
    play:
      type: attack
      cost: 1
      target: enemy
      once: turn
      effects:
        - {do: damage, amount: 8 -> 12, per: {stacks: swarm}}
        - {do: draw, amount: 2}
    pane:
      stacking: replace
      rules:
        - {modify: damage_dealt, add: 1 -> 3, each: 1, per: {stacks: swarm}, batch: 2, if: {type: attack}}

  - id: winter_cluster
    title: Winter Cluster
    description: They take turns on the outside.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [swarm]
    light_cost: 1
    play:
      type: skill
      cost: 2
      effects: [{do: shield, amount: 8 -> 13, per: {stacks: swarm}}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 3, per: {stacks: swarm}, batch: 4}]

  - id: brood_frame
    title: Brood Frame
    description: Eggs on Monday. Opinions in three weeks.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [swarm]
    play:
      type: power
      cost: 1
      effects:
        - {do: apply, status: brood}
        - {do: apply, status: swarm, amount: 2 -> 4}
    pane:
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: either}
          effects: [{do: apply, status: swarm, amount: 2 -> 3}]

  - id: tanging
    title: Tanging
    description: A key and a pan. The bees are deaf, but it cheers her up.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [swarm]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects: [{do: damage, amount: 8 -> 11, per: {stacks: swarm}, batch: 2}]
    pane:
      rules:
        - on: damage_dealt
          if: {status: swarm}
          effects: [{do: damage, amount: 3 -> 5, to: all_enemies}, {do: shield, amount: 2 -> 3}]

  - id: telling_the_bees
    title: Telling the Bees
    description: They like to hear of a death from the family.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [swarm]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 15 -> 20}
        - {do: apply, status: swarm, amount: 6 -> 8, if: {killed: true}}
        - {do: shield, amount: 4}
    pane:
      rules:
        - on: fight_start
          effects: [{do: apply, status: swarm, amount: 5 -> 7}]
        - on: enemy_death
          effects: [{do: apply, status: swarm, amount: 4}, {do: shield, amount: 8}]

  - id: idle_drone
    title: Idle Drone
    description: Come autumn, he makes his contribution.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [swarm]
    play:
      type: skill
      cost: 0
      once: turn
      only_if: {has: swarm}
      effects:
        - {do: remove, status: swarm, amount: 1}
        - {do: energy, amount: 2 -> 3}
        - {do: draw}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: swarm, amount: 3}]
        - {modify: hand, add: 1, if: {count: {stacks: swarm}, at_least: 4}}
        - {modify: hand, add: 1, if: {count: {stacks: swarm}, at_least: 10}, only: tempered}

  - id: queen_bee
    title: Queen Bee
    description: She has never given an order in her life.
    keeper: beekeeper
    rarity: rare
    price: 135
    tags: [swarm]
    play:
      type: power
      cost: 1
      effects:
        - {do: apply, status: brood, amount: 2 -> 3}
        - {do: shield, amount: 9}
    pane:
      rules:
        - {modify: stacks, add: 3 -> 4, if: {status: swarm}}
        - on: fight_start
          effects: [{do: apply, status: swarm}]

  - id: prime_swarm
    title: Prime Swarm
    description: Half the household leaves, and both halves are whole.
    keeper: beekeeper
    rarity: rare
    price: 130
    tags: [swarm]
    play:
      type: skill
      cost: 1
      then: shattered
      effects: [{do: apply, status: swarm, amount: 2 -> 5, per: {stacks: swarm}}]
    pane:
      rules:
        - on: turn_start
          effects: [{do: apply, status: swarm, amount: 1 -> 2, per: {stacks: swarm}, batch: 5}]

  - id: bee_beard
    title: Beard of Bees
    description: Worn at fairs. Nobody tugs it.
    keeper: beekeeper
    rarity: rare
    price: 130
    tags: [swarm]
    play:
      type: skill
      cost: 1
      target: all_enemies
      effects:
        - {do: apply, status: swarm, amount: 3 -> 5}
        - {do: apply, status: dimmed, amount: 1}
    pane:
      rules:
        - on: damage_taken
          if: {type: attack}
          effects: [{do: damage, amount: 2 -> 5, per: {stacks: swarm}, batch: 3}]

  - id: hornet
    title: Hornet
    description: Not one of hers, but it works for food.
    keeper: beekeeper
    rarity: rare
    price: 135
    tags: [swarm]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 15 -> 22, each: 3, per: {stacks: swarm}}
        - {do: apply, status: dimmed, amount: 2}
        - {do: remove, status: swarm, amount: 2}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 1.75 -> 2.25, if: {status: swarm}}

  # Comb: cards that grow, for a fight by Growth and for good by Comb.
  - id: grub
    title: Grub
    description: It has one idea, and is having it now.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [comb]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 7 -> 10}
        - {do: shield, amount: 2 -> 3}
        - {do: raise, counter: growth, amount: 2}
    pane:
      rules:
        - on: turn_end
          effects:
            - {do: raise, counter: growth}
            - {do: damage, amount: 3 -> 6, each: 2, per: {counter: growth}, to: random_enemy}

  - id: capped_cell
    title: Capped Cell
    description: Do not disturb.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [comb]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 5 -> 8}
        - {do: raise, counter: growth, amount: 2}
    pane:
      rules:
        - on: turn_start
          effects: [{do: raise, counter: growth}, {do: shield, amount: 2 -> 4, per: {counter: growth}, batch: 2}]

  - id: nurse_bee
    title: Nurse Bee
    description: Thirteen hundred feeds a day.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [comb]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 8}
        - {do: raise, counter: growth, amount: 2 -> 3, cards: hand}
    pane:
      rules:
        - on: turn_start
          effects: [{do: raise, counter: growth, amount: 2 -> 3, cards: {in: hand, pick: random}}]

  - id: hive_tool
    title: Hive Tool
    description: A lever at one end and an argument at the other.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [comb]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 8 -> 11}
        - {do: raise, counter: comb, amount: 2, if: {killed: true}}
    pane:
      stacking: replace
      rules:
        - {modify: damage_dealt, add: 2 -> 3, each: 1, per: {counter: comb}, batch: 3, if: {type: attack}}
        - {modify: shield, add: 2, if: {type: skill}}

  - id: foundation
    title: Foundation
    description: She suggests the pattern. They take it under advice.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [comb]
    play:
      type: skill
      cost: 1
      then: shattered
      effects:
        - {do: shield, amount: 11 -> 15}
        - {do: raise, counter: comb}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 4, per: {counter: comb}}]
        - on: fight_start
          effects: [{do: shield, amount: 9 -> 13, each: 2, per: {counter: comb}}]

  - id: royal_jelly
    title: Royal Jelly
    description: Anyone can be queen, on the right diet.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [comb]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: change, cards: hand, tempered: true}
        - {do: raise, counter: growth, amount: 2 -> 4, cards: those}
    pane:
      rules:
        - on: card_played
          if: {count: {counter: growth, cards: that}, at_least: 1}
          effects: [{do: shield, amount: 2 -> 3}]

  - id: pupa
    title: Pupa
    description: Something is being decided in there.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [comb]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      keywords: [kept]
      held: {rules: [{on: card_kept, if: {this_card: true}, effects: [{do: raise, counter: growth, amount: 2}]}]}
      effects: [{do: damage, amount: 24 -> 30}]
    pane:
      rules:
        - on: turn_start
          effects: [{do: raise, counter: growth}]
        - on: turn_end
          if: {count: {counter: growth}, at_least: 2}
          effects: [{do: damage, amount: 9 -> 13, to: all_enemies}]

  - id: hexagon
    title: Hexagon
    description: They arrived at it without geometry.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [comb]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 3 -> 4, times: 6}
        - {do: raise, counter: growth}
    pane:
      stacking: replace
      rules:
        - on: before_card
          if: {type: attack}
          effects: [{do: raise, counter: growth, amount: 1 -> 2, cards: that}]

  - id: burr_comb
    title: Burr Comb
    description: Leave a gap and they will fill it.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [comb]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 7 -> 11}
        - {do: raise, counter: growth, amount: 2, cards: {in: hand, pick: all}}
    pane:
      stacking: replace
      rules:
        - on: before_card
          if: {type: skill}
          effects: [{do: raise, counter: growth, amount: 1 -> 2, cards: that}]

  - id: propolis
    title: Propolis
    description: For draughts, cracks and the occasional mouse.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [comb]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 3 -> 5, times: 2}
        - {do: raise, counter: growth}
    pane:
      rules:
        - on: pane_lit
          effects: [{do: raise, counter: growth, amount: 2 -> 3, cards: that}, {do: shield, amount: 3 -> 4}]

  - id: drawn_comb
    title: Drawn Comb
    description: Ready to move into.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [comb]
    play:
      type: skill
      cost: 1
      once: turn
      effects:
        - {do: draw, amount: 2 -> 3}
        - {do: raise, counter: growth, amount: 2, cards: those}
    pane:
      rules:
        - on: shuffle
          effects: [{do: raise, counter: growth, amount: 1 -> 2, cards: {in: piles, pick: all}}]

  - id: queen_cell
    title: Queen Cell
    description: Built on a larger scale, and pointing down.
    keeper: beekeeper
    rarity: rare
    price: 130
    tags: [comb]
    retempers: true
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 17 -> 19, each: 7, per: tempers}
        - {do: raise, counter: growth}
    pane:
      rules:
        - on: fight_end
          effects: [{do: raise, counter: comb, amount: 1 -> 2, cards: {in: wick, pick: all}}]
        - on: turn_end
          effects: [{do: damage, amount: 8 -> 11, to: random_enemy}]

  - id: may_blossom
    title: May Blossom
    description: Worth a load of hay.
    keeper: beekeeper
    rarity: rare
    price: 130
    tags: [comb]
    play:
      type: skill
      cost: 1
      then: shattered
      effects:
        - {do: raise, counter: growth, amount: 1 -> 2, cards: {in: piles, pick: all}}
        - {do: shield, amount: 3}
    pane:
      rules:
        - on: turn_start
          effects: [{do: raise, counter: growth, cards: {in: hand, pick: all}}, {do: shield, amount: 3, only: tempered}]

  - id: old_comb
    title: Old Comb
    description: Black with forty summers of small feet.
    keeper: beekeeper
    rarity: rare
    price: 130
    tags: [comb]
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 8 -> 10, times: 3}
        - {do: raise, counter: comb}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 3 -> 6, per: {counter: comb}, to: all_enemies}]
        - on: fight_end
          effects: [{do: raise, counter: comb}]

  - id: glass_hive
    title: Glass Hive
    description: They work harder when the dean is watching.
    keeper: beekeeper
    rarity: rare
    price: 130
    tags: [comb]
    play:
      type: skill
      cost: 0
      then: shattered
      effects:
        - {do: raise, counter: comb, amount: 1 -> 2, cards: hand}
        - {do: draw, amount: 2}
    pane:
      rules:
        - {modify: cost, override: 0, if: {first: turn, count: {counter: growth, cards: that}, at_least: 1}}
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: raise, counter: growth, amount: 2 -> 4, cards: {in: hand, pick: random}}]

  # Honey: a store that lasts the run. Nothing fills it turn after turn, so a long fight gains none.
  - id: honey_dipper
    title: Honey Dipper
    description: Keep turning it.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [honey]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 13, per: {counter: honey}}
        - {do: apply, status: dimmed, amount: 2, if: {count: {counter: honey}, at_least: 3}}
    pane:
      rules:
        - on: fight_start
          effects: [{do: raise, counter: honey}]
        - on: turn_end
          effects: [{do: damage, amount: 4 -> 6, per: {counter: honey}, batch: 2, to: random_enemy}]

  - id: honey_pot
    title: Honey Pot
    description: In an emergency, break it.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [honey]
    play:
      type: skill
      cost: 1
      effects:
        - {do: raise, counter: honey, amount: 6, if: {broken: true}}
        - {do: shield, amount: 7 -> 10, per: {counter: honey}, batch: 2}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 5 -> 8}]
        - on: fight_end
          effects: [{do: raise, counter: honey, amount: 2}, {do: heal, amount: 1 -> 3}]

  - id: forager
    title: Forager
    description: Three miles out, and back with her trousers full.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [honey]
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 15 -> 21}
        - {do: raise, counter: honey, amount: 2 -> 3}
        - {do: draw, amount: 2}
    pane:
      text: Once a fight, when you play an attack, gain {1} Honey and {2} Swarm.
      rules:
        - on: card_played
          once: fight
          if: {type: attack}
          effects: [{do: raise, counter: honey, amount: 2}, {do: apply, status: swarm, amount: 3 -> 5}]

  - id: honey_cake
    title: Honey Cake
    description: It keeps for years, and has.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [honey]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 8 -> 11}
        - {do: shield, amount: 6 -> 7, if: {count: {counter: honey}, at_least: 1}}
        - {do: lower, counter: honey, amount: 1}
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 4, per: {counter: honey}, batch: 3}]

  - id: honey_knife
    title: Honey Knife
    description: Kept hot, and not for the bees' sake.
    keeper: beekeeper
    rarity: common
    price: 45
    tags: [honey]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 13}
        - {do: shield, amount: 4}
        - {do: damage, amount: 8 -> 11, if: {count: {counter: honey}, at_least: 1}}
        - {do: energy, if: {count: {counter: honey}, at_least: 1}}
        - {do: lower, counter: honey, amount: 1}
    pane:
      stacking: replace
      rules:
        - {modify: damage_dealt, add: 1 -> 2, each: 1, per: {counter: honey}, batch: 2, if: {type: attack}}

  - id: honey_press
    title: Honey Press
    description: One more turn of the screw.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [honey]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: raise, counter: honey, amount: 4, if: {broken: true}}
        - {do: damage, amount: 22 -> 28, each: 5 -> 6, per: {counter: honey}}
        - {do: lower, counter: honey}
    pane:
      rules:
        - on: fight_start
          effects: [{do: raise, counter: honey, amount: 2}]
        - on: turn_start
          effects: [{do: damage, amount: 2 -> 5, per: {counter: honey}, to: all_enemies}]

  - id: mead
    title: Mead
    description: For sacramental use, broadly speaking.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [honey]
    play:
      type: skill
      cost: 0
      then: shattered
      effects:
        - {do: energy, amount: 2 -> 3}
        - {do: draw, amount: 2, if: {count: {counter: honey}, at_least: 1}}
        - {do: lower, counter: honey, amount: 1}
    pane:
      stacking: replace
      rules:
        - on: fight_start
          effects: [{do: raise, counter: honey, amount: 1 -> 2}]
        - on: turn_start
          if: {count: {counter: honey}, at_least: 1}
          effects: [{do: energy}, {do: lower, counter: honey, amount: 1}]

  - id: honey_trap
    title: Honey Trap
    description: Easy to get into.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [honey]
    play:
      type: skill
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: apply, status: dimmed, amount: 2 -> 3}
        - {do: apply, status: exposed, amount: 2 -> 3}
        - {do: raise, counter: honey, amount: 2}
    pane:
      rules:
        - on: damage_taken
          once: fight
          if: {type: attack}
          effects: [{do: apply, status: dimmed, amount: 2}, {do: damage, amount: 4 -> 8, per: {counter: honey}}]

  - id: robber_bees
    title: Robber Bees
    description: Why visit all those flowers?
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [honey, swarm]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: apply, status: swarm, amount: 1, per: {counter: honey}, batch: 2}
    pane:
      text: At fight start, gain {1} Swarm, plus half your Honey. When you break a pane, gain {2} Swarm and {3} Honey.
      rules:
        - on: fight_start
          effects: [{do: apply, status: swarm, amount: 2 -> 4, per: {counter: honey}, batch: 2}]
        - on: pane_broken
          effects: [{do: apply, status: swarm, amount: 6}, {do: raise, counter: honey, amount: 3}]

  - id: full_frame
    title: Full Frame
    description: Lift with the knees.
    keeper: beekeeper
    rarity: uncommon
    price: 75
    tags: [honey]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 20 -> 26}
        - {do: damage, each: 6, per: {counter: honey}, if: {broken: true}}
        - {do: shield, amount: 5 -> 7}
    pane:
      rules:
        - on: turn_end
          if: {count: {counter: honey}, at_least: 5}
          effects: [{do: damage, amount: 11 -> 15, to: random_enemy}]
        - on: fight_end
          effects: [{do: raise, counter: honey}]

  - id: poultice
    title: Poultice
    description: It stings less than the alternative.
    keeper: beekeeper
    rarity: uncommon
    price: 70
    tags: [honey]
    play:
      type: skill
      cost: 1
      once: fight
      then: shattered
      effects:
        - {do: shield, amount: 11 -> 14}
        - {do: heal, amount: 4 -> 6, if: {count: {counter: honey}, at_least: 2}}
        - {do: lower, counter: honey, amount: 2, if: {count: {counter: honey}, at_least: 2}}
    pane:
      stacking: replace
      rules:
        - on: fight_end
          effects: [{do: heal, amount: 2 -> 4, per: {counter: honey}, batch: 3}]

  - id: harvest_home
    title: Harvest Home
    description: All is safely gathered in.
    keeper: beekeeper
    rarity: rare
    price: 135
    tags: [honey]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects:
        - {do: damage, amount: 28 -> 35, each: 4, per: {counter: honey}}
        - {do: shield, per: {counter: honey}}
        - {do: lower, counter: honey}
    pane:
      rules:
        - on: fight_start
          effects: [{do: raise, counter: honey, amount: 2 -> 3}]
        - {modify: card_repeats, add: 2, if: {broken: true}}
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 4}]

  - id: milk_and_honey
    title: Milk and Honey
    description: Somewhat oversold, but the honey is real.
    keeper: beekeeper
    rarity: rare
    price: 135
    tags: [honey]
    play:
      type: power
      cost: 1
      effects:
        - {do: raise, counter: honey, amount: 2}
        - {do: apply, status: blaze, amount: 3 -> 5, per: {counter: honey}, batch: 2}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 1.1 -> 1.3, each: 0.05, per: {counter: honey}, if: {type: attack}}

  - id: bruin
    title: Bruin
    description: An arrangement has been reached.
    keeper: beekeeper
    rarity: rare
    price: 135
    tags: [honey]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      then: shattered
      effects:
        - {do: damage, amount: 28 -> 37}
        - {do: raise, counter: honey, amount: 4}
    pane:
      rules:
        - on: fight_start
          effects: [{do: raise, counter: honey, amount: 2}]
        - on: turn_end
          if: {count: {counter: honey}, at_least: 1}
          effects: [{do: damage, amount: 25 -> 33, to: random_enemy}, {do: lower, counter: honey, amount: 1}]

  - id: samsons_lion
    title: Samson's Lion
    description: Out of the strong, and she did not ask how.
    keeper: beekeeper
    rarity: rare
    price: 130
    tags: [honey]
    play:
      type: skill
      cost: 1
      then: shattered
      effects:
        - {do: shield, amount: 14 -> 19}
        - {do: raise, counter: honey, amount: 3}
        - {do: heal, amount: 10, if: {broken: true}}
    pane:
      rules:
        - on: on_loss
          once: fight
          if: {count: {counter: honey}, at_least: 5}
          effects: [{do: cancel_loss, each: 3 -> 4, per: {counter: honey}}, {do: lower, counter: honey}]
