cards:
  - id: cinder_toss
    title: Cinder Toss
    description: Aim is for people with fewer cinders.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [ember]
    play:
      type: attack
      cost: 1
      target: random_enemy
      effects: [{do: damage, amount: 4, times: 3 -> 4}]
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 4 -> 6, each: 2, per: {cards: beside}, to: random_enemy}]

  - id: flare
    title: Flare
    description: For a moment you see how many there are.
    keeper: lamplighter
    rarity: common
    price: 45
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects: [{do: damage, amount: 10 -> 13}]
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: damage, amount: 10 -> 13, to: all_enemies}]
        - on: turn_start
          effects: [{do: damage, amount: 3 -> 4, to: all_enemies}]

  - id: hot_tallow
    title: Hot Tallow
    description: It seals a crack and scalds a claw.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: enemy
      effects:
        - {do: shield, amount: 6 -> 8}
        - {do: apply, status: burn, amount: 2 -> 3}
        - {do: raise, counter: heat, amount: 3}
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 3, per: {counter: heat}}, {do: lower, counter: heat, amount: 1}]

  - id: lens
    title: Lens
    description: The same light, in less room.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [light]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 7 -> 10}
        - {do: apply, status: focus, amount: 1, per: {counter: gleam}, batch: 4}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - on: pane_lit
          once: fight
          if: {this_card: true}
          effects: [{do: apply, status: focus}]
        - on: turn_start
          if: {every: 2}
          effects: [{do: apply, status: focus}, {do: raise, counter: gleam, amount: 1 -> 2}]

  - id: hot_poker
    title: Hot Poker
    description: Best used on something already alight.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [flame]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 16 -> 21}
        - {do: raise, counter: heat, amount: 3}
    pane:
      rules:
        - {modify: damage_dealt, add: 2 -> 3, each: 1, per: {counter: heat}, if: {type: attack, target_has: burn}}
        - on: turn_end
          effects: [{do: lower, counter: heat, amount: 1}]

  - id: matchstick
    title: Matchstick
    description: Cheap, and there is always another.
    keeper: lamplighter
    rarity: common
    price: 40
    tags: [flame]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 2 -> 4}
        - {do: apply, status: burn, amount: 1 -> 2}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          once: fight
          effects: [{do: energy}, {do: apply, status: burn, amount: 3 -> 5, to: all_enemies}]

  - id: censer
    title: Censer
    description: Swing it wide.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: all_enemies
      effects:
        - {do: apply, status: burn, amount: 6 -> 8}
        - {do: raise, counter: heat, amount: 3}
    pane:
      rules:
        - on: turn_end
          effects:
            - {do: apply, status: burn, amount: 1 -> 2, per: {counter: heat}, batch: 2, to: all_enemies}
            - {do: lower, counter: heat, amount: 1}

  - id: twin_tapers
    title: Twin Tapers
    description: Whatever helps one helps both.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [ember]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 6 -> 8, times: 2}]
    pane:
      rules: [{modify: damage_dealt, add: 3 -> 4, per: {cards: wick}, if: {type: attack}}]

  - id: smoke_veil
    title: Smoke Veil
    description: They swing at where you were.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: all_enemies
      effects:
        - {do: shield, amount: 4 -> 6}
        - {do: apply, status: dimmed, amount: 1 -> 2}
    pane:
      stacking: cap
      cap: 2
      rules: [{modify: damage_taken, add: -2 -> -3, if: {type: attack, target_has: burn}}]

  - id: bellows
    title: Bellows
    description: A deep breath, borrowed.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [flame]
    play:
      type: skill
      cost: 1 -> 0
      target: enemy
      requires: {target_has: burn}
      then: shattered
      once: turn # or its copies would double one another
      effects: [{do: apply, status: burn, per: target_stacks}]
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: burn, amount: 5, to: all_enemies}]
        - {modify: stacks, add: 1 -> 2, if: {status: burn}}

  - id: flashpoint
    title: Flashpoint
    description: Why wait?
    keeper: lamplighter
    rarity: uncommon
    price: 75
    tags: [flame, light]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 6 -> 10, each: 2, per: target_stacks, status: burn}
        - {do: remove, status: burn, amount: 2}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: burn, amount: 3 -> 5, to: all_enemies}]
        - on: enemy_death
          if: {target_has: burn}
          effects: [{do: apply, status: burn, amount: 5 -> 8, to: all_enemies}]

  - id: tinderbox
    title: Tinderbox
    description: Never far from the hand.
    keeper: lamplighter
    rarity: uncommon
    price: 65
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: enemy
      once: turn
      then: hand
      effects: [{do: apply, status: burn, amount: 7 -> 9}]
    pane:
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: either}
          effects: [{do: apply, status: burn, amount: 2 -> 3, to: random_enemy}]

  - id: sunbeam
    title: Sunbeam
    description: Noon, from a very long way off.
    keeper: lamplighter
    rarity: uncommon
    price: 75
    tags: [light]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 21 -> 28, each: 4, per: {counter: gleam}}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 5 -> 8, to: random_enemy}, {do: raise, counter: gleam}]

  - id: stoke
    title: Stoke
    description: One more shovelful.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [ember]
    play:
      type: power
      cost: 1
      effects:
        - {do: apply, status: blaze, amount: 3 -> 5}
        - {do: shield, amount: 5}
        - {do: apply, status: blaze, amount: 3, if: {broken: true}}
    pane:
      rules:
        - on: shuffle
          effects: [{do: apply, status: blaze, amount: 2 -> 3}]

  - id: ash_cloak
    title: Ash Cloak
    description: Woven from whatever you burned last.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: enemy
      effects: [{do: shield, amount: 5 -> 7, per: target_stacks, status: burn, batch: 2}]
    pane:
      stacking: replace
      rules:
        - on: status_applied
          if: {status: burn}
          effects: [{do: shield, amount: 1 -> 2}]

  - id: phoenix
    title: Phoenix
    description: It has done this before.
    keeper: lamplighter
    rarity: rare
    price: 130
    tags: [flame]
    light_cost: 1
    play:
      type: skill
      cost: 2
      target: all_enemies
      then: shattered
      once: fight # or its copies would heal for as long as a fight was drawn out
      effects:
        - {do: heal, amount: 6 -> 9}
        - {do: apply, status: burn, amount: 5 -> 7}
        - {do: heal, amount: 15, if: {broken: true}}
    pane:
      rules:
        - on: on_loss
          once: run
          effects: [{do: cancel_loss, amount: 25 -> 40}]

  - id: burning_glass
    title: Burning Glass
    description: Hold very still.
    keeper: lamplighter
    rarity: rare
    price: 135
    tags: [light, flame]
    play:
      type: skill
      cost: 1
      once: turn
      effects: [{do: apply, status: focus, amount: 3}, {do: draw, amount: 2 -> 3}]
    pane:
      rules: [{modify: damage_dealt, multiply: 1.5 -> 1.75, if: {type: attack, target_has: burn}}]

  - id: eternal_flame
    title: Eternal Flame
    description: Someone has to keep it so.
    keeper: lamplighter
    rarity: rare
    price: 135
    tags: [flame]
    light_cost: 1
    play:
      type: power
      cost: 2
      effects: [{do: apply, status: everburn, amount: 3 -> 4}]
    pane:
      rules: [{modify: damage_dealt, multiply: 1.5 -> 2, if: {status: burn}}]

  - id: daybreak
    title: Daybreak
    description: Brief, and worth the wait.
    keeper: lamplighter
    rarity: rare
    price: 140
    tags: [light]
    excludes: [midnight_oil]
    light_cost: 1
    play:
      type: attack
      cost: 3
      target: all_enemies
      effects: [{do: damage, amount: 20 -> 28, each: 5, per: turn}]
    pane:
      rules:
        - {modify: energy, add: 1}
        - {modify: hand, add: -1, if: {while_lit: false}, only: untempered}
        - {modify: hand, add: -1, if: {while_lit: false, min_turn: 3}, only: tempered}

  - id: firebrand
    title: Firebrand
    description: A stick, with opinions.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [flame]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 16 -> 20}
        - {do: apply, status: burn, amount: 3 -> 4, to: all_enemies}
        - {do: raise, counter: heat, amount: 4}
    pane:
      rules:
        - on: damage_dealt
          once: turn
          if: {type: attack}
          effects: [{do: apply, status: burn, amount: 1 -> 2, per: {counter: heat}}, {do: lower, counter: heat, amount: 1}]

  - id: fire_screen
    title: Fire Screen
    description: The heat is all on their side.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [flame]
    light_cost: 1
    play:
      type: skill
      cost: 2
      target: all_enemies
      effects:
        - {do: shield, amount: 12 -> 15}
        - {do: apply, status: burn, amount: 3 -> 4}
    pane:
      rules:
        - on: turn_end
          if: {beside: flame}
          effects: [{do: shield, amount: 3 -> 5}]

  - id: bulls_eye
    title: Bull's-Eye
    description: The knot in the glass, where the light bunches.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [light]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 11 -> 14, each: 2, per: {counter: gleam}}
        - {do: draw, amount: 2, if: {has: focus}}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: exposed, amount: 2, to: all_enemies}]
        - {modify: damage_dealt, add: 5 -> 8, if: {type: attack, first: turn}}
        - on: turn_end
          effects: [{do: raise, counter: gleam}]

  - id: glint
    title: Glint
    description: There. Just under the collar.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [light]
    light_cost: 0
    play:
      type: skill
      cost: 0
      target: enemy
      effects: [{do: apply, status: exposed, amount: 2 -> 3}]
    pane:
      rules:
        - on: fight_start
          effects: [{do: apply, status: exposed, amount: 1 -> 2, to: all_enemies}]
        - on: pane_lit
          effects: [{do: apply, status: exposed, amount: 2 -> 3, to: all_enemies}]

  - id: banked_coals
    title: Banked Coals
    description: They will keep until morning.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [ember]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 9}
        - {do: apply, status: reserve}
        - {do: raise, counter: heat, amount: 2}
    pane:
      rules:
        - on: turn_start
          if: {count: {counter: heat}, at_least: 1}
          effects: [{do: energy}, {do: shield, amount: 2 -> 4}, {do: lower, counter: heat, amount: 1}]

  - id: lamp_hook
    title: Lamp Hook
    description: For reaching things that would rather not be reached.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [ember]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 13 -> 16}
        - {do: apply, status: flush, amount: 4 -> 5}
    pane:
      rules: [{modify: damage_dealt, add: 4 -> 5, if: {type: attack, place: rightmost}}]

  - id: sparkler
    title: Sparkler
    description: Write your name on them.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [ember]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 2, times: 2 -> 3}
        - {do: apply, status: burn}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: blaze, amount: 3}]
        - on: card_played
          if: {type: attack}
          effects:
            - {do: damage, amount: 1 -> 2, each: 1, per: {cards: {in: beside, where: {tag: ember}}}, to: all_enemies}

  - id: wildfire
    title: Wildfire
    description: It only needs introducing.
    keeper: lamplighter
    rarity: uncommon
    price: 75
    tags: [flame]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: kindling, amount: 1 -> 2}]
    pane:
      rules:
        - on: turn_start
          effects: [{do: apply, status: burn, amount: 1 -> 2, per: pane_to_left, batch: 3, to: all_enemies}]

  - id: backdraft
    title: Backdraft
    description: Somebody opened a door.
    keeper: lamplighter
    rarity: uncommon
    price: 75
    tags: [flame]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects:
        - {do: apply, status: burn, amount: 8, if: {broken: true}}
        - {do: damage, amount: 13 -> 18, per: target_stacks, status: burn}
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: enemy_death
          if: {target_has: burn}
          effects: [{do: heal, amount: 2 -> 3}]

  - id: reflector
    title: Reflector
    description: Polished tin, and no ideas of its own.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [light]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 8 -> 11}
        - {do: apply, status: focus, amount: 2, if: {has: focus}}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 2 -> 3, if: {pane: left}}
        - {modify: stacks, add: 1 -> 2, if: {pane: left}}

  - id: sundial
    title: Sundial
    description: It counts only the bright hours.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [light]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 8 -> 11, each: 2, per: {counter: gleam}}
        - {do: apply, status: focus, when: next_turn}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 1.75 -> 2.25, if: {type: attack, every: 3}}
        - on: turn_end
          effects: [{do: raise, counter: gleam}]

  - id: beacon
    title: Beacon
    description: Seen from three counties.
    keeper: lamplighter
    rarity: uncommon
    price: 80
    tags: [light]
    light_cost: 1
    play:
      type: attack
      cost: 3
      target: enemy
      effects:
        - {do: damage, amount: 33 -> 42}
        - {do: apply, status: dimmed, amount: 2, to: all_enemies}
    pane:
      rules: [{modify: damage_dealt, multiply: 1.75 -> 2.25, if: {type: attack, first: fight}}]

  - id: pinwheel
    title: Pinwheel
    description: Once round is never enough.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [ember]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 3 -> 4, times: 3}
        - {do: apply, status: blaze}
    pane:
      stacking: cap
      cap: 2
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: left}
          effects: [{do: apply, status: blaze}, {do: damage, amount: 4, to: random_enemy, only: tempered}]

  - id: burnt_fingers
    title: Burnt Fingers
    description: You learn. You do it anyway.
    keeper: lamplighter
    rarity: uncommon
    price: 65
    tags: [ember]
    play:
      type: skill
      cost: 0
      then: shattered
      effects:
        - {do: lose_hp, amount: 1}
        - {do: apply, status: blaze, amount: 3 -> 4}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: blaze, amount: 3}]
        - {modify: damage_dealt, add: 1, per: missing_hp, batch: 8 -> 5, if: {type: attack}}

  - id: brazier
    title: Brazier
    description: Nobody crowds a hot stove.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [ember]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 8 -> 11, each: 2, per: own_stacks, status: blaze}
        - {do: raise, counter: heat, amount: 3}
    pane:
      rules:
        - on: turn_end
          effects:
            - {do: damage, amount: 3 -> 5, per: {counter: heat}, to: all_enemies}
            - {do: lower, counter: heat, amount: 1}

  - id: furnace
    title: Furnace
    description: Feed it, and stand well back.
    keeper: lamplighter
    rarity: rare
    price: 135
    tags: [ember]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: roaring, amount: 2 -> 3}, {do: shield, amount: 6}]
    pane:
      rules:
        - on: card_played
          if: {type: attack}
          effects: [{do: apply, status: flush, amount: 4 -> 6}]

  - id: high_noon
    title: High Noon
    description: No shadow anywhere to stand in.
    keeper: lamplighter
    rarity: rare
    price: 140
    tags: [light]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: zenith}, {do: shield, amount: 8 -> 14}]
    pane:
      rules:
        - on: pane_lit
          once: fight
          if: {this_card: true}
          effects: [{do: apply, status: focus, amount: 2}]
        - {modify: cost, add: -1, if: {type: attack, min_cost: 2}}
        - {modify: damage_dealt, add: 3, if: {type: attack, min_cost: 2}, only: tempered}

  - id: salamander
    title: Salamander
    description: It thinks of fire as weather.
    keeper: lamplighter
    rarity: rare
    price: 130
    tags: [flame]
    play:
      type: skill
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: apply, status: burn, amount: 4 -> 7}
        - {do: shield, each: 2, per: target_stacks, status: burn}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: burn, amount: 3, to: all_enemies}]
        - on: damage_dealt
          if: {status: burn}
          effects: [{do: apply, status: burn, amount: 2 -> 3}]

  - id: lighthouse
    title: Lighthouse
    description: It turns to each of them in time.
    keeper: lamplighter
    rarity: rare
    price: 140
    tags: [light]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 20 -> 26}
        - {do: apply, status: focus, when: next_turn}
        - {do: energy, amount: 2, if: {killed: true}}
    pane:
      rules: [{modify: damage_dealt, multiply: 1, each: 0.1 -> 0.15, per: pane_to_left, if: {type: attack}}]

  - id: pyre
    title: Pyre
    description: Everything must go.
    keeper: lamplighter
    rarity: rare
    price: 130
    tags: [flame, soot]
    play:
      type: skill
      cost: 1
      target: enemy
      then: shattered
      effects:
        - {do: apply, status: burn, each: 4 -> 5, per: card_in_hand}
        - {do: shatter, cards: {in: hand, pick: all}}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: burn, amount: 5, to: all_enemies}]
        - {modify: damage_dealt, at_least: 7 -> 10, if: {status: burn}}

  - id: comet
    title: Comet
    description: It will be back.
    keeper: lamplighter
    rarity: rare
    price: 130
    tags: [ember]
    play:
      type: attack
      cost: 1
      target: enemy
      then: hand
      effects:
        - {do: damage, amount: 13 -> 17, each: 3, per: {counter: gleam}}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - {modify: card_repeats, add: 1 -> 2, if: {type: attack, nth: 2}}
        - on: turn_end
          effects: [{do: raise, counter: gleam}]

  - id: tar_torch
    title: Tar Torch
    description: You can see where it has been.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [soot]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 21 -> 27}
        - {do: create, card: soot, into: discard}
    pane:
      rules:
        - {modify: damage_dealt, add: 2 -> 3, each: 3, per: {cards: {in: hand, where: {type: curse}}}, if: {type: attack}}

  - id: chimney_brush
    title: Chimney Brush
    description: Go outside and shout when you see it.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [soot]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: shatter, cards: {in: discard, where: {type: curse}, pick: all}}
        - {do: damage, amount: 4 -> 7, each: 6 -> 8, per: {result: shatter}}
    pane:
      stacking: replace
      rules:
        - on: card_drawn
          if: {type: curse}
          effects: [{do: draw}, {do: shield, amount: 3 -> 5}]

  - id: smoked_glass
    title: Smoked Glass
    description: For looking at what should not be looked at.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [soot]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 11 -> 15}
        - {do: create, card: soot, into: discard}
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 3 -> 5}]
        - on: shuffle
          effects: [{do: create, card: soot, into: discard}]

  - id: cheap_coal
    title: Cheap Coal
    description: Half of it is slate.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [soot]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: energy, amount: 2}
        - {do: create, card: soot}
        - {do: draw, only: tempered}
    pane:
      stacking: replace
      rules:
        - {modify: cost, override: 0, if: {type: curse}}
        - on: card_played
          if: {type: curse}
          effects: [{do: damage, amount: 6 -> 9, to: random_enemy}]
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: create, card: soot, amount: 2}]

  - id: ash_pan
    title: Ash Pan
    description: Carry it level, and do not sneeze.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [soot]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shatter, cards: {in: hand, where: {type: curse}, pick: all}}
        - {do: shield, amount: 8 -> 11, each: 6, per: {result: shatter}}
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 2 -> 4, each: 4, per: {cards: {in: hand, where: {type: curse}}}}]

  - id: black_snow
    title: Black Snow
    description: Always on washing day.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [soot]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: damage, amount: 8 -> 11, each: 2, per: {cards: {in: piles, where: {type: curse}}}}
        - {do: shield, amount: 3}
    pane:
      text: When lit, add {1} Soot to your draw pile. Drawn curses deal {2} damage to all.
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: create, card: soot, amount: 2, into: draw}]
        - on: card_drawn
          if: {type: curse}
          effects: [{do: damage, amount: 9 -> 12, to: all_enemies}]

  - id: chimney_fire
    title: Chimney Fire
    description: One way of cleaning it.
    keeper: lamplighter
    rarity: uncommon
    price: 75
    tags: [soot, flame]
    play:
      type: skill
      cost: 1
      target: enemy
      effects:
        - {do: shatter, cards: {in: piles, where: {type: curse}, pick: all}}
        - {do: apply, status: burn, amount: 4 -> 6, each: 2, per: {result: shatter}}
    pane:
      rules:
        - on: turn_end
          effects: [{do: apply, status: burn, amount: 1 -> 2, each: 2, per: {cards: {in: hand, where: {type: curse}}}, to: all_enemies}]

  - id: coal_scuttle
    title: Coal Scuttle
    description: It is always your turn to fill it.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [soot, ember]
    play:
      type: skill
      cost: 1
      effects:
        - {do: apply, status: blaze, amount: 2 -> 3}
        - {do: shield, amount: 8}
        - {do: create, card: soot, into: discard}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: blaze, amount: 3}, {do: create, card: soot, into: draw}]
        - on: card_drawn
          if: {type: curse}
          effects: [{do: apply, status: blaze, amount: 2 -> 3}]

  - id: updraught
    title: Updraught
    description: What goes up comes down on the neighbours.
    keeper: lamplighter
    rarity: uncommon
    price: 65
    tags: [soot]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: draw, amount: 3 -> 4}
        - {do: create, card: soot, into: discard}
    pane:
      stacking: replace
      rules:
        - {modify: hand, add: 2 -> 3}
        - on: shuffle
          effects: [{do: create, card: soot, into: discard}]

  - id: firedamp
    title: Firedamp
    description: The canary has stopped.
    keeper: lamplighter
    rarity: uncommon
    price: 75
    tags: [soot]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: all_enemies
      effects:
        - {do: damage, amount: 28 -> 36}
        - {do: create, card: soot, amount: 2, into: discard}
    pane:
      rules:
        - on: shuffle
          effects: [{do: damage, amount: 8 -> 12, each: 4, per: {cards: {in: piles, where: {type: curse}}}, to: all_enemies}]

  - id: fire_eater
    title: Fire-Eater
    description: He will have whatever you are not finishing.
    keeper: lamplighter
    rarity: uncommon
    price: 75
    tags: [soot]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: shatter, cards: {in: hand, where: {type: curse}, pick: all}}
        - {do: damage, amount: 15 -> 18, times: 1, times_per: {result: shatter}}
    pane:
      stacking: replace
      rules:
        - on: card_drawn
          once: turn
          if: {type: curse}
          effects: [{do: shatter, cards: that}, {do: energy}, {do: shield, amount: 4, only: tempered}]

  - id: black_diamond
    title: Black Diamond
    description: Soot, under pressure to succeed.
    keeper: lamplighter
    rarity: rare
    price: 135
    tags: [soot, light]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shatter, cards: {in: piles, where: {type: curse}, pick: all}}
        - {do: apply, status: focus, amount: 2 -> 3, per: {result: shatter}}
        - {do: shield, amount: 4}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 1.1 -> 1.25, each: 0.15, per: {cards: {in: piles, where: {type: curse}}}, if: {type: attack}}

  - id: pea_souper
    title: Pea-Souper
    description: You could stand a spoon in it.
    keeper: lamplighter
    rarity: rare
    price: 130
    tags: [soot]
    play:
      type: skill
      cost: 1
      target: all_enemies
      effects:
        - {do: shield, amount: 11 -> 13}
        - {do: apply, status: dimmed, amount: 1 -> 2}
        - {do: create, card: soot, amount: 2, into: discard}
    pane:
      rules:
        - {modify: damage_taken, add: -1 -> -2, each: -1, per: {cards: {in: piles, where: {type: curse}}}, batch: 2, if: {type: attack}}

  - id: sweeps_hat
    title: Sweep's Hat
    description: Lucky at weddings.
    keeper: lamplighter
    rarity: rare
    price: 130
    tags: [soot]
    play:
      type: skill
      cost: 1
      once: turn
      text: Shatter all curses in hand. Draw {2} cards, +1 for each. Gain {3} shield. Once a turn.
      effects:
        - {do: shatter, cards: {in: hand, where: {type: curse}, pick: all}}
        - {do: draw, amount: 2, per: {result: shatter}}
        - {do: shield, amount: 8 -> 12}
    pane:
      text: When lit, add {1} Soot to hand. Each curse shattered deals {2} damage at random and gives {3} shield.
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: create, card: soot, amount: 2}]
        - on: card_shattered
          if: {type: curse}
          effects: [{do: damage, amount: 12 -> 16, to: random_enemy}, {do: shield, amount: 4}]

  - id: heliograph
    title: Heliograph
    description: The message is that more is coming.
    keeper: lamplighter
    rarity: common
    price: 50
    tags: [light]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 10 -> 14}
        - {do: apply, status: focus, amount: 2, when: next_turn}
    pane:
      rules:
        - on: card_played
          once: turn
          if: {type: skill}
          effects: [{do: apply, status: focus}, {do: shield, amount: 2, only: tempered}]

  - id: limelight
    title: Limelight
    description: Nobody can hit what they cannot look at.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [light]
    play:
      type: skill
      cost: 1
      effects:
        - {do: apply, status: focus}
        - {do: shield, amount: 5 -> 8, each: 3, per: own_stacks, status: focus}
    pane:
      text: Once a fight, when lit, gain {1} Focus. When you gain Focus, gain {2} shield.
      rules:
        - on: pane_lit
          if: {this_card: true}
          once: fight
          effects: [{do: apply, status: focus}]
        - on: status_applied
          if: {status: focus}
          effects: [{do: shield, amount: 5 -> 7}]

  - id: noon_gun
    title: Noon Gun
    description: The sun lights the fuse. The town sets its clocks.
    keeper: lamplighter
    rarity: rare
    price: 135
    tags: [light]
    play:
      type: attack
      cost: x
      target: enemy
      effects: [{do: damage, amount: 8, each: 12 -> 15, per: energy_spent}]
    pane:
      text: At fight start, gain {1} Focus. Once a turn, an attack with Focus deals half the HP it takes to all enemies.
      rules:
        - on: fight_start
          effects: [{do: apply, status: focus, amount: 1 -> 2}]
        - on: damage_dealt
          once: turn
          if: {type: attack, has: focus}
          effects: [{do: damage, per: event_amount, batch: 2, to: all_enemies}]

  - id: firecracker
    title: Firecracker
    description: Not in the choir stalls.
    keeper: lamplighter
    rarity: common
    price: 45
    tags: [ember]
    play:
      type: attack
      cost: 0
      target: random_enemy
      effects: [{do: damage, amount: 3, times: 2 -> 3}]
    pane:
      rules:
        - on: card_played
          if: {type: attack, nth: 2}
          effects: [{do: apply, status: blaze}, {do: damage, amount: 3 -> 7, to: random_enemy}]

  - id: roman_candle
    title: Roman Candle
    description: Just when you think that it has finished.
    keeper: lamplighter
    rarity: uncommon
    price: 70
    tags: [ember]
    play:
      type: attack
      cost: x
      target: random_enemy
      effects: [{do: damage, amount: 7 -> 9, times: 1, times_per: energy_spent}]
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 4 -> 7, each: 2, per: own_stacks, status: blaze, to: random_enemy}]

  - id: set_piece
    title: Set Piece
    description: It was meant to be the bishop.
    keeper: lamplighter
    rarity: rare
    price: 135
    light_cost: 2
    tags: [ember]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects: [{do: damage, amount: 3 -> 4, times: 1, times_per: card_played}]
    pane:
      stacking: replace
      rules:
        - {modify: card_repeats, add: 1, if: {type: attack, rarity: starter}}
        - {modify: damage_dealt, add: 2, if: {type: attack, rarity: starter}, only: tempered}
