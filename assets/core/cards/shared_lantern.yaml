cards:
  - id: flint
    title: Flint
    description: Strike it, or strike with it.
    rarity: common
    price: 45
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 9 -> 12, each: 7 -> 9, per: {happened: pane_lit, this: turn}}]
    pane:
      rules:
        - on: pane_lit
          effects: [{do: damage, amount: 7 -> 10, to: all_enemies}, {do: shield, amount: 2 -> 3}]

  - id: sconce
    title: Sconce
    description: It keeps the flame off the wall, and the wall off you.
    rarity: common
    price: 45
    tags: [ward]
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 6 -> 9, each: 4, per: {cards: wick}}]
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: turn_end
          effects: [{do: shield, each: 3 -> 5, per: {cards: wick}}]

  - id: fire_bucket
    title: Fire Bucket
    description: In case of fire, break glass.
    rarity: common
    price: 45
    tags: [ward]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 9 -> 12}
        - {do: apply, status: hallowed, if: {broken: true}}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          if: {hp_below: 50}
          effects: [{do: shield, amount: 7 -> 10}]

  - id: hymn_board
    title: Hymn Board
    description: Three numbers. You know one of them.
    rarity: common
    price: 50
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 7 -> 10}
        - {do: fetch, cards: {in: draw, among: 3}}
    pane:
      rules:
        - on: shuffle
          effects: [{do: shield, amount: 7 -> 10}]

  - id: besom
    title: Besom
    description: Last thing at night, and into the corners.
    rarity: common
    price: 45
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 9 -> 12}
        - {do: shield, amount: 7 -> 9, if: {count: card_in_hand, at_most: 2}}
    pane:
      rules:
        - on: turn_end
          if: {count: card_in_hand, at_most: 1}
          effects: [{do: damage, amount: 8 -> 11, to: all_enemies}]

  - id: crook
    title: Crook
    description: One end for sheep, and one for wolves.
    rarity: common
    price: 50
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 14 -> 18}
        - {do: shield, amount: 8 -> 10, if: {target_attacks: true}}
    pane:
      rules:
        - on: card_played
          if: {min_cost: 2}
          effects: [{do: shield, amount: 7 -> 9}]

  - id: ivy
    title: Ivy
    description: By now it is holding the wall up.
    rarity: common
    price: 50
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 5 -> 7, times: 2}
        - {do: raise, counter: growth}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 2 -> 4, each: 2, per: {counter: growth}, to: random_enemy}, {do: raise, counter: growth}]

  - id: quarry
    title: Quarry
    description: A plain diamond of glass. Most of a window is these.
    rarity: common
    price: 45
    play:
      type: attack
      cost: 0
      target: enemy
      effects: [{do: damage, amount: 3 -> 6, each: 2, per: {cards: {in: lantern, where: {rarity: common}}}}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: damage, each: 3 -> 4, per: {cards: {in: lantern, where: {rarity: common}}}, to: random_enemy}]

  - id: lectern
    title: Lectern
    description: The eagle keeps your place.
    rarity: common
    price: 45
    tags: [ward]
    play:
      type: skill
      cost: 1
      text: Gain {1} shield. Choose a card. Until you play it, it stays in hand and costs 1 less.
      effects:
        - {do: shield, amount: 7 -> 10}
        - {do: change, cards: hand, keyword: kept, cost_by: -1, for: play}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 3, per: card_in_hand}]

  - id: loose_slate
    title: Loose Slate
    description: It has been about to fall since Easter.
    rarity: common
    price: 45
    play:
      type: attack
      cost: 0
      target: random_enemy
      effects:
        - {do: damage, amount: 9 -> 13}
        - {do: damage, amount: 16, to: all_enemies, if: {broken: true}}
    pane:
      rules:
        - on: turn_end
          if: {every: 3}
          effects: [{do: damage, amount: 20 -> 27, to: random_enemy}]

  - id: stoup
    title: Stoup
    description: Two fingers, on the way in.
    rarity: common
    price: 45
    tags: [ward]
    play:
      type: skill
      cost: 0
      effects:
        - {do: shield, amount: 4 -> 7}
        - {do: remove, status: exposed, to: self}
        - {do: remove, status: dimmed, to: self}
    pane:
      stacking: replace
      rules:
        - {modify: stacks_taken, add: -1, if: {harmful: true}}
        - on: turn_start
          effects: [{do: shield, amount: 2 -> 4}]

  - id: brass_rubbing
    title: Brass Rubbing
    description: The knight stays where he is, and you take him home.
    rarity: uncommon
    price: 70
    play:
      type: skill
      cost: 0
      then: shattered
      once: turn # or it would copy its own pane for ever
      text: Gain {1} shield. Add a one-use copy of a pane to your hand. Shatters. Once a turn.
      effects:
        - {do: shield, amount: 4 -> 9}
        - {do: copy, cards: lantern}
        - {do: change, cards: those, keyword: shatters}
    pane:
      stacking: replace
      text: Once a fight, when you light a card, also play a copy of it for free.
      rules:
        - on: pane_lit
          once: fight
          effects: [{do: copy, cards: that}, {do: play, cards: those, then: shattered}]

  - id: altarpiece
    title: Altarpiece
    description: Saints to the left and right, and the donor in the middle.
    rarity: uncommon
    price: 75
    play:
      type: skill
      cost: 1
      target: enemy
      once: turn
      effects:
        - do: choose
          options:
            - effects: [{do: damage, amount: 11 -> 15}]
            - effects: [{do: shield, amount: 9 -> 12}]
            - effects: [{do: draw, amount: 3 -> 4}]
    pane:
      rules:
        - on: turn_end
          if: {count: {cards: beside}, at_least: 2}
          effects: [{do: damage, amount: 5 -> 7, to: all_enemies}, {do: shield, amount: 2 -> 3}]

  - id: lancet
    title: Lancet
    description: A window, and the other sort.
    rarity: uncommon
    price: 70
    tags: [light]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: lose_shield, to: target}
        - {do: damage, amount: 13 -> 17}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 5 -> 8, each: 2, per: pane_to_right, to: random_enemy}]

  - id: chamois
    title: Chamois
    description: So that is what colour it was.
    rarity: uncommon
    price: 70
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 7 -> 10}
        - {do: change, cards: {in: hand, pick: all}, tempered: true}
    pane:
      stacking: replace
      rules:
        - on: turn_start
          effects: [{do: change, amount: 1 -> 2, cards: {in: hand, where: {tempered: false}, pick: random}, tempered: true}]

  - id: mullion
    title: Mullion
    description: It takes its character from the company.
    rarity: uncommon
    price: 75
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 5 -> 8, each: 3, per: {cards: {in: lantern, where: {type: attack}}}}
        - {do: shield, each: 2, per: {cards: {in: lantern, where: {type: skill}}}}
    pane:
      text: At turn end, deal {1} to a random enemy per attack beside me, and gain {2} shield per skill.
      rules:
        - on: turn_end
          effects:
            - {do: damage, each: 5 -> 7, per: {cards: {in: beside, where: {type: attack}}}, to: random_enemy}
            - {do: shield, each: 2 -> 3, per: {cards: {in: beside, where: {type: skill}}}}

  - id: dedication
    title: Dedication
    description: To the glory of God, and in larger letters, the donor.
    rarity: uncommon
    price: 65
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 11 -> 14, each: 4, per: {cards: {in: lantern, where: {tempered: true}}}}]
    pane:
      stacking: replace
      rules:
        - on: pane_set
          effects: [{do: temper_card, cards: that}]
        - {modify: damage_dealt, add: 3 -> 5, if: {type: attack, tempered: true}}

  - id: boarded_window
    title: Boarded Window
    description: Temporary, since the flood.
    rarity: uncommon
    price: 65
    tags: [ward]
    limit: 1
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 7 -> 10, each: 2, per: empty_slot}]
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 3, per: empty_slot}]
        - on: pane_broken
          effects: [{do: shield, amount: 15}]

  - id: hawkmoth
    title: Hawkmoth
    description: It has never once learnt.
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 0
      target: enemy
      effects: [{do: damage, amount: 6 -> 9}]
      held_in: discard
      held:
        rules:
          - on: pane_lit
            effects: [{do: move, cards: this, into: hand}]
    pane:
      rules: [{modify: damage_dealt, add: 1 -> 2, each: 2, per: {happened: pane_lit, this: fight}, if: {type: attack}}]

  - id: misericord
    title: Misericord
    description: For sitting down while standing up.
    rarity: uncommon
    price: 65
    tags: [ward]
    play:
      type: skill
      cost: 1
      keywords: [kept]
      effects: [{do: shield, amount: 9 -> 12}]
      held:
        rules:
          - on: card_kept
            if: {this_card: true}
            effects: [{do: raise, counter: growth}]
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 4 -> 6, each: 3, per: energy}]

  - id: squint
    title: Squint
    description: A hole in the wall, with a view of the altar.
    rarity: uncommon
    price: 70
    tags: [light]
    play:
      type: skill
      cost: 0
      target: enemy
      once: turn
      effects:
        - {do: apply, status: exposed, amount: 1 -> 2}
        - {do: draw}
    pane:
      stacking: replace
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: left}
          effects: [{do: apply, status: exposed, amount: 2, to: random_enemy}, {do: damage, amount: 4, to: random_enemy, only: tempered}]

  - id: tally_stick
    title: Tally Stick
    description: One notch each. It is mostly notch.
    rarity: uncommon
    price: 70
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 10 -> 14, each: 2, per: {counter: ply}}
        - {do: shield, amount: 2, per: {counter: ply}}
        - {do: raise, counter: ply, if: {killed: true}}
    pane:
      rules:
        - on: turn_start
          effects: [{do: damage, amount: 4 -> 7, each: 2, per: {counter: ply}, to: random_enemy}]

  - id: cloche
    title: Cloche
    description: A very small cathedral, for a lettuce.
    rarity: uncommon
    price: 70
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 9}
        - {do: raise, counter: growth, cards: {in: hand, pick: all}}
    pane:
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: either}
          effects: [{do: raise, counter: growth, amount: 1 -> 2, cards: {in: hand, pick: random}}]

  - id: jesse_tree
    title: Jesse Tree
    description: Everybody is in it, if you go back far enough.
    rarity: rare
    price: 135
    light_cost: 1
    play:
      type: power
      cost: 2 -> 1
      effects:
        - {do: apply, status: blaze, per: pane}
        - {do: apply, status: hearthlight, amount: 1, per: pane, batch: 2}
    pane:
      rules:
        - {modify: energy, add: 1, if: {count: pane, at_least: 6 -> 5}}
        - on: turn_end
          effects: [{do: damage, per: pane, to: all_enemies}]

  - id: oculus
    title: Oculus
    description: The best of it is the part that was left out.
    rarity: rare
    price: 130
    play:
      type: skill
      cost: 0
      then: shattered
      effects:
        - {do: energy, per: empty_slot}
        - {do: draw, amount: 3 -> 4}
    pane:
      rules:
        - {modify: energy, add: 1, if: {count: empty_slot, at_least: 2}}
        - {modify: hand, add: 1, if: {count: empty_slot, at_least: 1}}
        - {modify: hand, add: 1, if: {turn: 1}, only: tempered}

  - id: last_trump
    title: Last Trump
    description: It need only be played once.
    rarity: rare
    price: 135
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: all_enemies
      then: shattered
      effects: [{do: damage, amount: 28 -> 36, each: 1, per: discard_pile}]
    pane:
      rules: [{modify: damage_dealt, multiply: 1.5 -> 1.75, if: {target_hp_below: 50}}]

  - id: magic_lantern
    title: Magic Lantern
    description: The same tiger, every night, on any wall.
    rarity: rare
    price: 140
    play:
      type: skill
      cost: 1 -> 0
      then: shattered
      once: turn # or it would copy its own pane for ever
      text: Add free one-use copies of {1} random panes to your hand. Shatters. Once a turn.
      effects:
        - {do: copy, amount: 2, cards: {in: lantern, pick: random}}
        - {do: change, cards: those, cost: 0, keyword: shatters}
    pane:
      text: At turn start, if the pane to my left is an attack, add a one-use copy to your hand. It costs 1 less.
      rules:
        - on: turn_start
          effects:
            - {do: copy, cards: {in: left, where: {type: attack}}}
            - {do: change, cards: those, cost_by: -1, keyword: shatters}

  - id: pelican
    title: Pelican
    description: She feeds them on herself, and mentions it.
    rarity: rare
    price: 125
    play:
      type: skill
      cost: 1
      effects: [{do: shield, amount: 8 -> 12, per: missing_hp, batch: 4}]
    pane:
      rules:
        - on: damage_taken
          if: {type: attack, unblocked: true}
          once: turn
          effects: [{do: apply, status: blaze, amount: 2 -> 3}, {do: apply, status: reserve}]

  - id: elmos_fire
    title: St Elmo's Fire
    description: It jumps from point to point, and means well.
    rarity: rare
    price: 135
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects: [{do: damage, amount: 9 -> 14, per: {happened: pane_triggered, this: fight}, batch: 2}]
    pane:
      rules:
        - on: pane_triggered
          effects: [{do: damage, amount: 3 -> 4, to: random_enemy}]

  - id: new_fire
    title: New Fire
    description: Every lamp is put out, so that it can be lit from this.
    rarity: rare
    price: 135
    play:
      type: attack
      cost: x
      target: all_enemies
      effects: [{do: damage, each: 10 -> 13, per: energy_spent}]
    pane:
      rules:
        - on: pane_lit
          once: turn
          effects: [{do: apply, status: grace}, {do: draw, amount: 1 -> 2}]
