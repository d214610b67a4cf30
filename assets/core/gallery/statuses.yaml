statuses:
  # One reaction counts the gold and takes it, so that a thief who dies of Sheen has done both or neither.
  - id: thieving
    title: Thieving
    stacking: replace
    text: Each of its attacks steals up to 12 gold, which becomes Swag.
    rules:
      - on: damage_dealt
        if: {type: attack}
        effects: [{do: apply, status: swag, per: gold}, {do: lose_gold, amount: 12}]
      - {modify: stacks, at_most: 12, if: {status: swag}}

  - id: swag
    title: Swag
    threat: pocket it
    text: When it dies, it drops {1} gold.
    rules:
      - on: death
        effects: [{do: gold, amount: 1, unmodified: true}]

  - id: pilfering
    title: Pilfering
    stacking: replace
    text: It gains as much shield as you block of its attacks.
    rules:
      - on: damage_dealt
        if: {type: attack}
        effects: [{do: shield, per: blocked}]

  - id: mirrored
    title: Mirrored
    threat: turn mirror
    stacking: replace
    fade: all
    fade_on: turn_start
    text: When an attack next hits it this turn, it deals the HP it lost back as damage.
    rules:
      - on: damage_taken
        if: {type: attack}
        effects: [{do: damage, per: event_amount}, {do: remove, status: mirrored}]

  - id: threads
    title: Threads
    threat: mend itself
    stacking: replace
    text: Each adds to its Charge. Every hit pulls one out.
    rules:
      - on: damage_taken
        effects: [{do: remove, status: threads, amount: 1}]

  - id: wormeaten
    title: Worm-eaten
    harmful: true
    threat: eat your cards
    stacking: replace
    fade: one
    text: At the end of your turn, a random card left in your hand shatters.
    rules:
      - on: turn_end
        effects: [{do: shatter, random: true}]

  - id: da_capo
    title: Da Capo
    text: Whenever you shuffle your discards, every enemy gains {1} Blaze.
    rules:
      - on: shuffle
        effects: [{do: apply, status: blaze, amount: 1, to: all_enemies}]

  - id: creeping
    title: Creeping
    stacking: replace
    text: At the end of its turn, it becomes Unwatched.
    rules:
      - on: turn_end
        effects: [{do: apply, status: unwatched}]

  - id: unwatched
    title: Unwatched
    stacking: replace
    fade: all
    fade_on: attack
    text: It deals double damage, unless an attack hits it first.
    rules:
      - {modify: damage_dealt, multiply: 2, if: {type: attack}}
      - on: damage_taken
        if: {type: attack}
        effects: [{do: remove, status: unwatched}]

  - id: shamming
    title: Shamming
    stacking: replace
    fade: one
    text: It does not attack. Any damage wakes it for the next turn.
    rules:
      - on: damage_taken
        effects: [{do: remove, status: shamming}]

  - id: impostor
    title: Impostor
    rules:
      - on: death
        effects: [{do: summon, enemy: lay_pigeon, amount: 1}]

  - id: smiling
    title: Smiling
    stacking: replace
    text: Attacks on it deal half as much again. Your next card makes it scowl.
    rules:
      - {modify: damage_taken, multiply: 1.5, if: {type: attack}}
      - on: card_played
        effects: [{do: remove, status: smiling}, {do: apply, status: scowling}]

  - id: scowling
    title: Scowling
    stacking: replace
    text: Attacks on it deal half damage. Your next card makes it smile.
    rules:
      - {modify: damage_taken, multiply: 0.5, if: {type: attack}}
      - on: card_played
        effects: [{do: remove, status: scowling}, {do: apply, status: smiling}]

  - id: ageless
    title: Ageless
    text: At the end of its turn, it heals {1} HP if another enemy stands.
    rules:
      - on: turn_end
        if: {min_enemies: 2}
        effects: [{do: heal, amount: 1}]

  - id: arrears
    title: Arrears
    rules:
      - on: death
        effects: [{do: lose_hp, amount: 1, to: all_enemies}]

  - id: mimicry
    title: Mimicry
    text: Your second attack each turn gives it {1} Blaze, and your second skill {2} shield.
    rules:
      - on: card_played
        if: {type: attack, nth: 2}
        effects: [{do: apply, status: blaze, amount: 1}]
      - on: card_played
        if: {type: skill, nth: 2}
        effects: [{do: shield, amount: 8}]
