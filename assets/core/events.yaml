# Events of every act, and the cards that only they give.
events:
  - id: two_faced_saint
    title: The Two-Faced Saint
    description: >-
      One face weeps and one is delighted, and they are looking at the same
      thing. "It is a misery to carry," says the first. "But hold it up to the
      light," says the second.
    options:
      - title: Carry it for now
        effects: [{do: add_card, card: heavy_heart}]
        outcome: '"You will be sorry," they say, and "You will be glad."'
      - title: Hold it to the light
        effects: [{do: lose_hp, amount: 14}, {do: add_card, card: heavy_heart}, {do: set_card}]
        outcome: There is no solder, so the saint uses a little of you.
      - title: Ask for something lighter
        effects: [{do: temper_card, random: true}]
        outcome: It is the first thing that they have agreed on in years.

  - id: travelling_tinker
    title: The Tinker
    description: >-
      He has your lantern out of your hand before you have said good evening.
      "Room for another pane in that," he says. "I can do it well, or I can do it free."
    options:
      - title: Have it done well
        effects: [{do: lose_gold, amount: 65}, {do: slot}]
        outcome: You count the sides twice. It is no bigger, and there is one more.
      - title: Have it done free
        effects: [{do: add_card, card: splinter}, {do: slot}]
        outcome: He uses the frying pan. It works, and you are finding bits for days.
      - title: Sell him your spare lead
        effects: [{do: gold, amount: 10, each: 15, per: empty_slot}]
        outcome: '"Never miss it," he says, and for once a tinker is right.'

  - id: cold_pilgrims
    title: The Cold Pilgrims
    description: >-
      They came for the dawn service and have been waiting ever since. Snow has
      settled on them, indoors. They do not ask for anything, but they all lean
      toward your lantern.
    options:
      - title: Give them your warmth
        effects: [{do: lose_hp, amount: 18}, {do: max_hp, amount: 8}]
        outcome: You have never been so cold. Three people are praying for you, and it shows.
      - title: Sell them a light
        effects: [{do: gold, amount: 60}, {do: add_card, card: soot}]
        outcome: They pay without a word. Your wick smokes for a long time after.
      - title: Sit down among them
        effects: [{do: heal, amount: 14, if: {hp_below: 50}}, {do: heal, amount: 5}]
        outcome: They have one crust, and it goes to whoever looks worst.

  - id: shadow_play
    title: Your Shadow
    description: >-
      You put the lantern down, and your shadow stays standing. It has all your
      cards, seen from the other side, and it shuffles better than you do.
    options:
      - title: Play for cards
        effects: [{do: remove_card, random: true}, {do: copy_card}]
        outcome: You lose a hand and win a hand. You could both see it coming.
      - title: Play for coin
        effects: [{do: lose_gold, amount: 40}, {do: gold, amount: 5, up_to: 125}]
        outcome: One of you was cheating. You count what is left to find out which.
      - title: Pick the lantern up
        outcome: It falls in behind you, half a step late.

  - id: empty_frame
    title: The Empty Frame
    description: >-
      The glass has gone and the lead still holds its shape, like a net that
      remembers a fish. The night comes through in neat pieces.
    options:
      - title: Strip the lead
        effects: [{do: lose_max_hp, amount: 5}, {do: set_card}, {do: set_card}]
        outcome: There is enough for two panes. You should not have held it in your teeth.
      - title: Glaze it from your own stock
        effects: [{do: remove_card, amount: 2, random: true}, {do: max_hp, amount: 4}]
        outcome: Only two pieces fit, and you had no say in which. The draught stops.
      - title: Let the night air in
        effects: [{do: heal, amount: 4, each: 4, per: empty_slot}]
        outcome: It blows through every gap in your lantern, and smells of rain.

  - id: lamp_guest
    title: The Lodger
    description: >-
      Something has moved into your lantern and is lying in the flame with its
      feet up. It has a great many small teeth, and seems willing to use them on anybody.
    options:
      - title: Let it stay
        effects: [{do: lose_hp, amount: 5}, {do: add_card, card: wick_newt}]
        outcome: It signs the lease on your thumb.
      - title: Bribe it to go
        effects: [{do: remove_card, random: true}, {do: temper_card, amount: 2}]
        outcome: It eats one card, breathes on two more, and leaves without a word of thanks.
      - title: Tip it out
        outcome: It walks off up the wall, leaving small scorched footprints.

  - id: window_cleaner
    title: The Window Cleaner
    description: >-
      He has been working his way round since the consecration, and is nearly
      ready to start again. He looks at your lantern and sucks his teeth.
    if: {count: pane, at_least: 2}
    options:
      - title: Have two panes done properly
        effects: [{do: lose_gold, amount: 45}, {do: temper_card, amount: 2, cards: lantern}]
        outcome: You had thought that one was meant to be brown.
      - title: Borrow the vinegar
        effects: [{do: lose_hp, amount: 4}, {do: temper_card, cards: {in: lantern, pick: random}}]
        outcome: It finds every cut on your hands before it finds the glass.
      - title: Hold the ladder
        effects: [{do: gold, amount: 20}]
        outcome: He pays by the rung.

  - id: pawnbroker
    title: The Pawnbroker
    description: >-
      Three brass balls hang over a hatch in the wall. "Glass only," says the
      hatch, "and nothing loose. I like to see that it has been loved."
    if: {count: pane, at_least: 2}
    options:
      - title: Pawn a pane
        effects: [{do: remove_card, cards: lantern}, {do: gold, amount: 95}]
        outcome: The ticket is good until yesterday.
      - title: Redeem a stranger's
        effects: [{do: lose_gold, amount: 65}, {do: add_card, cards: {in: pool, where: {rarity: uncommon}, among: 3}, tempered: true}]
        outcome: '"She said she would be back by morning," says the hatch.'
      - title: Keep what you have
        outcome: '"For now," it agrees.'

  - id: lost_property
    title: Lost Property
    description: >-
      Nine hundred gloves, no two alike, and a nun with a ledger. You may claim
      anything that you can describe, or hand something in.
    options:
      - title: Describe a purse
        effects: [{do: gold, amount: 70}, {do: add_card, card: heavy_heart}]
        outcome: It is brown, as you said. There is a child's drawing in it.
      - title: Describe some glass
        effects: [{do: add_card, cards: {in: pool, where: {rarity: uncommon}}}]
        outcome: '"Near enough," she says, and it is not.'
      - title: Hand something in
        effects: [{do: remove_card, cards: {in: deck, where: {rarity: starter}, pick: random}}]
        outcome: She ties a label on it. It looks happier already.

  - id: glass_apprentice
    title: The Apprentice
    description: >-
      She is nine, and has been left to mind the irons. She has never been
      allowed to touch a real lantern, and has a great many ideas about yours.
    if: {count: empty_slot, at_least: 1}
    options:
      - title: Let her fill a gap
        effects: [{do: set_card}, {do: transform_card, random: true}]
        outcome: She has improved something else while she was at it, and is watching your face.
      - title: Show her how it is done
        effects: [{do: lose_hp, amount: 4}, {do: set_card}]
        outcome: '"Is the burn part of it?" she asks, writing it down.'
      - title: Share her supper
        effects: [{do: heal, amount: 9}]
        outcome: It is toast. The irons are good for something.

cards:
  - id: heavy_heart
    title: Heavy Heart
    description: It only wants to be put somewhere.
    rarity: special
    play:
      type: curse
      cost: 2
      then: shattered
      held:
        rules: [{modify: damage_dealt, add: -1, if: {type: attack}}]
    pane:
      rules:
        - on: turn_start
          if: {every: 2}
          effects: [{do: energy}]

  - id: wick_newt
    title: Wick Newt
    description: It bites the hand that feeds it, and then the rest.
    rarity: special
    play:
      type: attack
      cost: 0
      target: enemy
      effects: [{do: damage, amount: 11 -> 15}, {do: lose_hp, amount: 1, to: self}]
    pane:
      rules:
        - on: fight_start
          effects: [{do: lose_hp, amount: 2}]
        - on: turn_end
          effects: [{do: damage, amount: 5 -> 7, to: random_enemy}]
