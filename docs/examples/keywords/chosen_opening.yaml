# A pane that puts a chosen card in the opening hand
#
# `grant` gives a keyword to the cards that match, for as long as the pane works. A counter remembers which card was chosen.
counters:
  - {id: ribbon, title: Ribbon, icon: threads, lasts: run, at_most: 1}

cards:
  - id: marked_page
    title: Marked Page
    icon: pattern_book
    rarity: uncommon
    price: 70
    limit: 1
    play: {type: skill, cost: 1 -> 0, effects: [{do: fetch, from: draw}]}
    pane:
      rules:
        - on: pane_set
          if: {this_card: true}
          effects:
            - {do: lower, counter: ribbon, cards: {in: deck, pick: all}}
            - {do: raise, counter: ribbon, cards: deck}
        - {grant: opening, if: {count: {counter: ribbon, cards: that}, at_least: 1}}

scenarios:
  - title: Setting Marked Page moves the ribbon to a chosen card
    given: {room: kiln, draw: [marked_page, spark, guard], counters: [{counter: ribbon, card: spark, amount: 1}]}
    commands: [{do: set, card: marked_page}, {do: choose, card: guard}]
    expect: {counters: [{counter: ribbon, card: spark, amount: 0}, {counter: ribbon, card: guard, amount: 1}]}

  - title: Marked Page lifts the chosen card from the bottom of the pile
    given: {hand: [spark], draw: [soot, guard, guard+], panes: [marked_page], counters: [{counter: ribbon, card: guard+, amount: 1}]}
    expect: {hand: [spark, guard+], draw_order: [soot, guard]}
