# Each is offered only by the boss whose encounter `drops` it, and echoes that boss's trick.
cards:
  - id: bishops_crook
    title: Bishop's Crook
    description: The hook is for strays. So is the other end.
    rarity: special
    limit: 1
    light_cost: 1
    play:
      type: attack
      cost: 2
      target: enemy
      effects: [{do: damage, amount: 24 -> 30}, {do: apply, status: blaze, amount: 3 -> 4}]
    pane:
      text: Attacks deal {1}. If you lit no card this turn, gain {2} Blaze at its end.
      rules:
        - {modify: damage_dealt, add: 3 -> 5, if: {type: attack}}
        - on: turn_end
          if: {count: {happened: pane_lit, this: turn}, is: 0}
          effects: [{do: apply, status: blaze, amount: 2}]

  - id: moth_wing
    title: Moth Wing
    description: It still opens and shuts.
    rarity: special
    limit: 1
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 12 -> 16}
        - {do: apply, status: exposed, amount: 1 -> 2, to: all_enemies, when: next_turn}
    pane:
      text: On odd turns, gain {1} shield at the end. On even turns, your attacks deal {2}.
      rules:
        - on: turn_end
          if: {not: {every: 2}}
          effects: [{do: shield, amount: 6 -> 9}]
        - {modify: damage_dealt, multiply: 1.4 -> 1.6, if: {type: attack, every: 2}}

  - id: maul
    title: Maul
    description: For the removal of doubt.
    rarity: special
    limit: 1
    play:
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 18 -> 24}
        - {do: loosen, cards: {in: lantern, where: {lit: false}, pick: any}, amount: 1}
        - {do: change, cards: those, cost: 0, for: play}
    pane:
      rules:
        - on: turn_start
          if: {turn: 2}
          effects: [{do: loosen, cards: left}]
        - {modify: card_repeats, add: 1, if: {tag: loose}}
        - {modify: damage_dealt, add: 4 -> 6, if: {type: attack}}

  - id: queens_glass
    title: Queen's Glass
    description: It agrees with whatever was said last.
    rarity: special
    limit: 1
    play:
      type: skill
      cost: 1 -> 0
      then: shattered
      once: fight # or it and a copy would copy each other for ever
      text: Gain {1} shield. Add a free copy of the last card you played to your hand, which shatters.
      effects:
        - {do: shield, amount: 10}
        - {do: copy, cards: last_played}
        - {do: change, cards: those, cost: 0, keyword: shatters} # or two Quick Studies would draw each other
    pane:
      text: Once a turn, when you play a card of the same type as the one before, gain {1} Blaze and {2} shield.
      rules:
        - on: before_card
          once: turn
          if: {count: {cards: {in: last_played, where: {same: type}}}, at_least: 1}
          effects: [{do: apply, status: blaze}, {do: shield, amount: 3 -> 6}]

  - id: white_gloves
    title: White Gloves
    description: Nothing is touched. Everything is taken.
    rarity: special
    limit: 1
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 4, each: 3 -> 4, per: pane}, {do: mend}]
    pane:
      rules:
        - forbid: cracking
        - on: turn_end
          effects: [{do: shield, amount: 0 -> 3, per: pane}]

  - id: red_dot
    title: Red Dot
    description: Somebody wants it, so now everybody does.
    rarity: special
    limit: 1
    play:
      type: skill
      cost: 1
      once: turn
      effects:
        - {do: reorder, order: leftwards}
        - {do: shield, amount: 11 -> 16}
        - {do: energy, per: {value: cost, cards: leftmost}}
    pane:
      text: At turn start, gain {1} energy if leftmost, or else {2} shield. Shift set panes left.
      rules:
        - on: turn_start
          effects:
            - {do: energy, amount: 3, if: {place: leftmost}}
            - {do: shield, amount: 5 -> 8, if: {not: {place: leftmost}}}
            - {do: reorder, order: leftwards}

  - id: thirteenth_stroke
    title: 13th Stroke
    description: It casts doubt on the other twelve.
    rarity: special
    limit: 1
    light_cost: 2
    play:
      type: attack
      cost: 3
      target: enemy
      only_if: {min_turn: 3}
      then: shattered
      effects: [{do: damage, amount: 3 -> 4, times: 13}]
    pane:
      rules: [{modify: damage_dealt, multiply: 2, if: {min_turn: 5 -> 4}}]

  - id: nights_veil
    title: Night's Veil
    description: There was another underneath.
    rarity: special
    limit: 1
    play:
      type: skill
      cost: 1
      target: all_enemies
      effects:
        - {do: shield, each: 3 -> 4, per: pane}
        - {do: apply, status: dimmed}
    pane:
      text: When you light a card, apply {1} Exposed and {2} Dimmed to all enemies.
      rules:
        - on: pane_lit
          effects:
            - {do: apply, status: exposed, amount: 2 -> 3, to: all_enemies}
            - {do: apply, status: dimmed, amount: 2 -> 3, to: all_enemies}

  - id: bright_thing
    title: Bright Thing
    description: It has been several people's.
    rarity: special
    limit: 1
    play:
      type: attack
      cost: 1
      target: enemy
      then: shattered
      text: Deal {1} damage. Steal all of the target's Blaze.
      effects:
        - {do: damage, amount: 14 -> 22}
        - {do: remove, status: blaze, to: target}
        - {do: apply, status: blaze, per: {result: remove}}
    pane:
      text: Your first attack to hit each turn takes {1} Blaze from its target, and you gain {2} Blaze.
      rules:
        - on: damage_dealt
          once: turn
          if: {type: attack}
          effects: [{do: remove, status: blaze, amount: 1 -> 2, to: target}, {do: apply, status: blaze}]

  - id: second_self
    title: Second Self
    description: It does what you would have done.
    rarity: special
    limit: 1
    play:
      type: skill
      cost: 1 -> 0
      then: shattered
      once: fight
      text: Add two free copies of a card in hand to your hand, which shatter.
      effects:
        - {do: copy, cards: hand, copies: 2}
        - {do: change, cards: those, cost: 0, keyword: shatters}
    pane:
      text: Once a turn, when you light another card, gain {1} shield and a free copy of it, which shatters.
      rules:
        - on: pane_lit
          once: turn
          if: {this_card: false}
          effects:
            - {do: shield, amount: 4 -> 9}
            - {do: copy, cards: that}
            - {do: change, cards: those, cost: 0, keyword: shatters}
