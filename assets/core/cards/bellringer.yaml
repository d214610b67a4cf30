cards:
  - id: knell
    title: Knell
    description: One now, and one to think about.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [toll]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 8 -> 10}
        - {do: apply, status: toll, amount: 8 -> 12, each: 4, per: {counter: swing}}
        - {do: raise, counter: swing}
    pane:
      rules:
        - on: turn_end
          effects:
            - {do: raise, counter: swing}
            - {do: apply, status: toll, amount: 2 -> 4, each: 2, per: {counter: swing}, to: random_enemy}

  - id: peal
    title: Peal
    description: For whom? For everyone.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [toll]
    play:
      type: skill
      cost: 1
      target: all_enemies
      effects: [{do: apply, status: toll, amount: 9 -> 13}, {do: apply, status: dimmed}]
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: toll, amount: 11 -> 15, to: all_enemies}]
        - on: turn_start
          effects: [{do: apply, status: toll, amount: 3 -> 5, to: all_enemies}]

  - id: muffle
    title: Muffle
    description: Leather on the clapper. You feel it more.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [toll]
    play:
      type: skill
      cost: 1
      target: enemy
      effects:
        - {do: shield, amount: 8 -> 10}
        - {do: apply, status: toll, amount: 5 -> 7}
    pane:
      rules:
        - on: damage_taken
          if: {type: attack}
          effects: [{do: apply, status: toll, amount: 3 -> 5, each: 2, per: {cards: {in: beside, where: {tag: toll}}}}]

  - id: early_stroke
    title: Early Stroke
    description: The clock is fast. So much the worse for them.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [toll]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 8 -> 11}
        - {do: hasten, status: toll}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: hasten, status: toll, amount: 2, to: all_enemies}]
        - {modify: damage_dealt, add: 7 -> 10, if: {status: toll}}

  - id: soundboard
    title: Soundboard
    description: It goes on giving after you have stopped.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [echo]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 8}
        - {do: apply, status: sustain, amount: 6 -> 8}
    pane:
      rules:
        - on: pane_triggered
          once: turn
          if: {pane: either}
          effects: [{do: shield, amount: 4 -> 6}]

  - id: curfew
    title: Curfew
    description: Cover your fires and go home.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [toll]
    light_cost: 1
    play:
      type: skill
      cost: 2
      target: enemy
      effects:
        - {do: apply, status: toll, amount: 18 -> 24}
        - {do: apply, status: dimmed, amount: 2}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: dimmed, amount: 2, to: all_enemies}]
        - on: turn_start
          if: {every: 2}
          effects: [{do: apply, status: toll, amount: 7 -> 11, to: all_enemies}]

  - id: antiphon
    title: Antiphon
    description: One side of the choir, and then the other.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [echo]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 3 -> 7}
        - {do: apply, status: echo}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: echo, amount: 2}]
        - on: fight_start
          effects: [{do: apply, status: echo, amount: 1 -> 2}]

  - id: tenor_bell
    title: Tenor Bell
    description: Two tons, and worth hearing twice.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [echo]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 19 -> 25, each: 6, per: {counter: swing}}
        - {do: apply, status: foresight}
    pane:
      rules:
        - on: card_played
          if: {nth: 3}
          effects: [{do: shield, amount: 3 -> 5}, {do: raise, counter: swing}]

  - id: treble_bell
    title: Treble Bell
    description: Small, and third in every round.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [changes, echo]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 12 -> 16}
        - {do: apply, status: echo, if: {nth: 3}}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: apply, status: echo}]
        - {modify: damage_dealt, add: 6 -> 9, each: 3, per: {cards: beside}, if: {type: attack, nth: 2}}

  - id: hum_note
    title: Hum Note
    description: What is left when the ringing stops.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [echo]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 8 -> 11, each: 3, per: {counter: swing}}
        - {do: apply, status: foresight}
    pane:
      rules:
        - on: turn_end
          effects: [{do: raise, counter: swing}, {do: shield, amount: 2 -> 4, per: {counter: swing}, batch: 2}]

  - id: tuning_fork
    title: Tuning Fork
    description: Everything near it comes to agree.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [echo]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 7 -> 10}
        - {do: apply, status: blaze}
    pane:
      rules:
        - on: pane_triggered
          if: {pane: either}
          effects: [{do: damage, amount: 4 -> 5, to: random_enemy}]

  - id: sally
    title: Sally
    description: The woolly part. Let go of it in time.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [rope]
    play:
      type: attack
      cost: 0
      target: enemy
      effects:
        - {do: damage, amount: 12 -> 16, each: 3, per: {counter: gleam}}
        - {do: discard}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - on: card_discarded
          effects: [{do: damage, amount: 7 -> 10, to: random_enemy}, {do: raise, counter: gleam, amount: 2}]

  - id: slipknot
    title: Slipknot
    description: It holds until you would rather it did not.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [rope]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 13 -> 16}
        - {do: discard}
    pane:
      rules:
        - on: card_discarded
          effects: [{do: shield, amount: 4 -> 6}]

  - id: loose_end
    title: Loose End
    description: Most dangerous when nobody is holding it.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [rope]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects: [{do: damage, amount: 25 -> 31}]
      held:
        rules:
          - on: card_discarded
            if: {this_card: true}
            effects: [{do: damage, amount: 12 -> 16, to: random_enemy}]
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, each: 3 -> 4, per: card_in_hand, to: random_enemy}]

  - id: hassock
    title: Hassock
    description: Drop it, and kneel.
    keeper: bellringer
    rarity: common
    price: 45
    tags: [rope]
    light_cost: 1
    play:
      type: skill
      cost: 2
      effects: [{do: shield, amount: 16 -> 21}]
      held:
        rules:
          - on: card_discarded
            if: {this_card: true}
            effects: [{do: shield, amount: 8 -> 11}]
    pane:
      rules:
        - on: turn_end
          if: {any: [{place: leftmost}, {while_lit: true}]}
          effects: [{do: shield, amount: 4 -> 6}]

  - id: backstroke
    title: Backstroke
    description: What goes up brings you with it.
    keeper: bellringer
    rarity: common
    price: 50
    tags: [rope]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 12 -> 16, each: 4, per: {counter: swing}}
        - {do: shield, amount: 3 -> 4, each: 4, per: card_discarded}
        - {do: energy, if: {discarded: true}}
    pane:
      rules:
        - {modify: damage_dealt, add: 2 -> 3, each: 2, per: {counter: swing}, if: {type: attack}}
        - on: card_discarded
          effects: [{do: raise, counter: swing}]

  - id: overtone
    title: Overtone
    description: There is a second bell inside the first.
    keeper: bellringer
    rarity: uncommon
    price: 75
    tags: [toll]
    play:
      type: skill
      cost: 1
      target: enemy
      text: Apply {1} Doom, +1 per Toll on the target.
      effects: [{do: apply, status: doom, amount: 10 -> 16, per: {stacks: toll, of: target}}] # not Toll, which each repeat would double
    pane:
      rules: [{modify: stacks, add: 4 -> 6, if: {status: toll}}]

  - id: tocsin
    title: Tocsin
    description: Now. Now. Now.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [toll]
    play:
      type: skill
      cost: 0
      target: all_enemies
      once: turn
      effects:
        - {do: apply, status: toll, amount: 6 -> 9}
        - {do: hasten, status: toll, amount: 2}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          priority: -1
          effects: [{do: apply, status: toll, amount: 1 -> 3, to: all_enemies}, {do: hasten, status: toll, to: all_enemies}]

  - id: angelus
    title: Angelus
    description: Morning, noon and night, whoever is listening.
    keeper: bellringer
    rarity: uncommon
    price: 80
    tags: [toll]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: ringing, amount: 5 -> 7}]
    pane:
      rules:
        - on: turn_end
          effects: [{do: apply, status: toll, amount: 1 -> 2, each: 1 -> 2, per: pane_to_left, to: random_enemy}]

  - id: bronze_skirt
    title: Bronze Skirt
    description: The safest place is under the bell.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [toll]
    play:
      type: skill
      cost: 1
      target: enemy
      effects: [{do: shield, amount: 5 -> 8, per: target_stacks, status: toll, batch: 2}]
    pane:
      stacking: replace
      rules: [{modify: damage_taken, multiply: 0.75 -> 0.6, if: {type: attack, target_has: toll}}]

  - id: dead_ringer
    title: Dead Ringer
    description: Exactly like the one that is coming.
    keeper: bellringer
    rarity: uncommon
    price: 75
    tags: [toll]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 8 -> 12, per: target_stacks, status: toll}]
    pane:
      mirrors: right

  - id: round
    title: Round
    description: Begin again before you have finished.
    keeper: bellringer
    rarity: uncommon
    price: 75
    tags: [echo]
    play:
      type: skill
      cost: 1 -> 0
      once: turn
      effects: [{do: apply, status: echo, amount: 2}]
    pane:
      rules:
        - on: pane_lit
          effects: [{do: apply, status: echo}]
        - on: turn_start
          if: {every: 4}
          effects: [{do: apply, status: echo, amount: 1 -> 2}]

  - id: whisper
    title: Whisper
    description: Said to one wall, heard at the other.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [echo]
    light_cost: 0
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: apply, status: echo}
        - {do: discard, amount: 2 -> 1}
    pane:
      rules:
        - on: pane_triggered
          if: {pane: left}
          effects: [{do: apply, status: toll, amount: 7 -> 10, to: random_enemy}]

  - id: metronome
    title: Metronome
    description: One, two, ow.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [changes]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: beat, amount: 5 -> 8}]
    pane:
      stacking: replace
      rules: [{modify: hand, add: 2 -> 3, if: {every: 2}}]

  - id: matins
    title: Matins
    description: Rung in the dark, on trust.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [echo]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 8 -> 11}
        - {do: apply, status: reserve}
    pane:
      stacking: replace
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: shield, amount: 10}]
        - {modify: energy, add: 1, if: {min_turn: 4 -> 3}}

  - id: full_swing
    title: Full Swing
    description: All the way over, and the next comes free.
    keeper: bellringer
    rarity: uncommon
    price: 80
    tags: [echo]
    light_cost: 1
    play:
      type: attack
      cost: 3
      target: enemy
      effects:
        - {do: damage, amount: 32 -> 41, each: 7, per: {counter: swing}}
        - {do: apply, status: grace}
    pane:
      rules:
        - on: turn_start
          effects: [{do: raise, counter: swing}]
        - {modify: damage_dealt, add: 3 -> 6, each: 2, per: {counter: swing}, if: {type: attack, first: turn}}

  - id: plain_hunt
    title: Plain Hunt
    description: Every bell to a new place.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [rope]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: discard, cards: {in: hand, pick: all}}
        - {do: draw, amount: 1 -> 2, per: card_discarded}
    pane:
      stacking: replace
      rules:
        - on: turn_start
          effects: [{do: draw, amount: 1 -> 2}, {do: discard, random: true}]

  - id: pulley
    title: Pulley
    description: Let something fall, and something else rises.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [rope]
    play:
      type: skill
      cost: 0
      once: turn
      effects: [{do: draw, amount: 2 -> 3}]
      held:
        rules:
          - on: card_discarded
            if: {this_card: true}
            effects: [{do: energy, amount: 2}]
    pane:
      stacking: replace
      rules:
        - on: card_discarded
          once: turn
          effects: [{do: energy}, {do: shield, amount: 3, only: tempered}]

  - id: rope_burn
    title: Rope Burn
    description: Pass it on.
    keeper: bellringer
    rarity: uncommon
    price: 75
    tags: [rope]
    play:
      type: power
      cost: 1
      effects: [{do: apply, status: friction, amount: 6 -> 8}]
    pane:
      rules:
        - on: card_discarded
          effects: [{do: apply, status: toll, amount: 5 -> 7, to: all_enemies}]

  - id: sandbag
    title: Sandbag
    description: All that you dropped, in one sack.
    keeper: bellringer
    rarity: uncommon
    price: 70
    tags: [rope]
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 8 -> 12, each: 1, per: {counter: ply}}
        - {do: shield, amount: 5}
        - {do: discard}
        - {do: raise, counter: ply}
    pane:
      stacking: replace
      rules:
        - on: turn_end
          effects: [{do: discard, random: true}, {do: shield, amount: 2 -> 4, per: {counter: ply}, batch: 3}]

  - id: great_bell
    title: Great Bell
    description: It is rung for kings, and for the end of things.
    keeper: bellringer
    rarity: rare
    price: 140
    tags: [toll]
    light_cost: 2
    play:
      type: skill
      cost: 3
      target: all_enemies
      effects:
        - {do: apply, status: toll, amount: 40 -> 52, each: 4, per: {counter: gleam}}
        - {do: lower, counter: gleam}
    pane:
      rules:
        - {modify: damage_dealt, multiply: 1.75 -> 2.1, if: {status: toll}}
        - on: turn_end
          effects: [{do: raise, counter: gleam}]

  - id: carillon
    title: Carillon
    description: Forty bells, one pair of fists.
    keeper: bellringer
    rarity: rare
    price: 145
    tags: [echo]
    light_cost: 1
    play:
      type: power
      cost: 3 -> 2
      once: fight # or Resonance would repeat whatever makes copies of it
      effects: [{do: apply, status: resonance}]
    pane:
      rules:
        - {modify: card_repeats, add: 1, if: {nth: 3}}
        - {modify: card_repeats, add: 1, if: {nth: 5}, only: tempered}

  - id: passing_bell
    title: Passing Bell
    description: Not for you. Not today.
    keeper: bellringer
    rarity: rare
    price: 125
    tags: [toll]
    play:
      type: skill
      cost: 1
      target: enemy
      then: shattered
      text: Apply {1} Toll. Gain {2} Spared (survive death once, with {2} HP). Shatters.
      effects:
        - {do: apply, status: toll, amount: 20 -> 28}
        - {do: apply, status: spared, amount: 12}
    pane:
      rules:
        - on: damage_dealt
          once: fight
          if: {status: toll, killed: true}
          effects: [{do: max_hp, amount: 2 -> 3}]

  - id: pendulum
    title: Pendulum
    description: It has not finished with you.
    keeper: bellringer
    rarity: rare
    price: 135
    tags: [toll]
    play:
      type: attack
      cost: 1
      target: enemy
      then: draw
      effects:
        - {do: damage, amount: 8 -> 10}
        - {do: apply, status: toll, amount: 10 -> 14}
    pane:
      rules:
        - on: damage_dealt
          if: {status: toll}
          effects: [{do: apply, status: toll, per: event_amount, batch: 4 -> 3}]

  - id: hourglass
    title: Hourglass
    description: Lay it on its side.
    keeper: bellringer
    rarity: rare
    price: 130
    tags: [echo]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: apply, status: stillness}
        - {do: apply, status: reserve, amount: 2 -> 3}
        - {do: draw}
    pane:
      rules:
        - on: pane_lit
          if: {this_card: true}
          effects: [{do: draw, amount: 2}]
        - {forbid: hand_discard}
        - {modify: hand, add: 2 -> 3}

  - id: nine_tailors
    title: Nine Tailors
    description: Nine strokes for a man. They are counting too.
    keeper: bellringer
    rarity: rare
    price: 135
    tags: [toll]
    light_cost: 0
    play:
      type: skill
      cost: 0
      target: enemy
      then: shattered
      effects:
        - {do: apply, status: doom, amount: 60 -> 90}
        - {do: apply, status: dimmed, amount: 3}
    pane:
      rules:
        - on: turn_start
          if: {turn: 4}
          effects: [{do: damage, amount: 45 -> 60, to: all_enemies}]

  - id: grandsire
    title: Grandsire
    description: He knows where every bell will be.
    keeper: bellringer
    rarity: rare
    price: 130
    tags: [rope]
    play:
      type: skill
      cost: 0
      once: turn
      effects:
        - {do: fetch, from: draw, amount: 2 -> 3}
        - {do: discard}
        - {do: energy}
    pane:
      rules:
        - on: card_discarded
          once: turn
          effects: [{do: apply, status: echo}, {do: draw, only: tempered}]

  - id: long_echo
    title: Long Echo
    description: Eleven seconds, in the nave.
    keeper: bellringer
    rarity: rare
    price: 135
    tags: [echo]
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects:
        - {do: damage, amount: 29 -> 37}
        - {do: apply, status: echo}
    pane:
      text: A turn's first card gives {1} shield, and repeats if it costs 2+.
      rules:
        - on: card_played
          if: {first: turn}
          effects: [{do: shield, amount: 3 -> 5}]
        - {modify: card_repeats, add: 1, if: {min_cost: 2, first: turn}}

  - id: startled_bats
    title: Startled Bats
    description: They all leave at once.
    keeper: bellringer
    rarity: rare
    price: 130
    tags: [rope]
    play:
      type: attack
      cost: 1
      target: all_enemies
      effects:
        - {do: discard, cards: {in: hand, pick: all}}
        - {do: damage, amount: 10, each: 5 -> 7, per: card_discarded}
    pane:
      rules:
        - on: turn_end
          effects: [{do: damage, amount: 5 -> 7, each: 2, per: {cards: beside}, to: all_enemies}]

  - id: great_silence
    title: Great Silence
    description: From dusk until the first bell, not a word.
    keeper: bellringer
    rarity: rare
    price: 130
    excludes: [midnight_oil, plain_hunt]
    play:
      type: skill
      cost: 0
      target: all_enemies
      then: shattered
      effects:
        - {do: remove, status: blaze, to: all_enemies}
        - {do: apply, status: dimmed, amount: 3 -> 5}
    pane:
      rules:
        - {modify: energy, add: 1}
        - {forbid: drawing, if: {while_lit: false}, only: untempered}
        - {forbid: drawing, if: {while_lit: false, min_turn: 3}, only: tempered}
