events:
  - id: winding_room
    title: The Winding Room
    description: >-
      The crank is as tall as you are, and turns either way. A brass plate asks
      visitors to remember that the years have to come from somewhere.
    acts: [belfry]
    options:
      - title: Wind it forward
        effects: [{do: lose_max_hp, amount: 10}, {do: temper_card, amount: 6, random: true}]
        outcome: You have had ten years' practice. Your knees have had them too.
      - title: Wind it back
        effects: [{do: transform_card, amount: 2, random: true}, {do: heal, amount: 30}]
        outcome: The wounds never happened. Some of your choices went differently.
      - title: Keep your own time
        outcome: It is still very late.

  - id: raven_court
    title: The Raven Court
    description: >-
      Twelve ravens sit along a beam, and a thirteenth wears the wig. You are
      charged with carrying a light after dark. The verdict was reached last week.
    acts: [belfry]
    options:
      - title: Bribe the jury
        effects: [{do: lose_gold, amount: 80}, {do: remove_card, amount: 2}]
        outcome: Two pieces of evidence go missing, in the direction of a nest.
      - title: Plead guilty
        effects: [{do: remove_card, random: true}, {do: max_hp, amount: 6}]
        outcome: They confiscate something shiny. A clear conscience does you good.
      - title: Object
        effects: [{do: add_card, card: ill_omen}, {do: offer, amount: 3, rarity: rare}]
        outcome: You win, with damages. The judge will remember your face.

  - id: lightning_rod
    title: The Lightning Rod
    description: >-
      A copper strap comes in through the roof, humming. Your hair stands up to
      listen. There is a weld to be had here that no kiln could make.
    acts: [belfry]
    options:
      - title: Hold your lantern to it
        effects: [{do: lose_hp, amount: 16}, {do: slot}, {do: set_card}]
        outcome: For a moment you can see all your bones. The lead runs, and holds.
      - title: Hold out your bottles
        effects: [{do: lose_hp, amount: 5}, {do: oil, amount: 2}]
        outcome: They fill with something that will not keep still.
      - title: Count the seconds
        outcome: One. It is a good thing you stood back.

  - id: sitting_keeper
    title: One Who Sat Down
    description: >-
      Somebody got this far before you, and sat down for a moment. Her hands are
      still cupped round her lantern, and at the very bottom of it something is
      still alight.
    acts: [belfry]
    options:
      - title: Carry her flame
        effects: [{do: add_card, card: freed_light}]
        outcome: It steps across to your wick. Her hands come apart at last.
      - title: Take her best pane
        effects: [{do: lose_max_hp, amount: 5}, {do: offer, amount: 4, rarity: rare}]
        outcome: The draught gets in, and her light goes out. You feel it go.
      - title: Sit with her
        effects: [{do: heal, amount: 14}]
        outcome: Only for a moment, you think, and get up rather quickly.

  - id: ringing_room
    title: The Ringing Room
    description: >-
      Three ropes come down through three holes. Whatever is tied to the other
      ends, it has not been bells for some time.
    acts: [belfry]
    options:
      - title: Pull the one that clinks
        effects: [{do: lose_hp, amount: 8}, {do: gold, amount: 40, up_to: 170}]
        outcome: It is the bell fund, and it is still in the box.
      - title: Pull the one that echoes
        effects: [{do: copy_card, random: true}]
        outcome: Something that you already have lands at your feet, looking surprised.
      - title: Pull the one that pulls back
        effects: [{do: lose_hp, amount: 3, up_to: 18}, {do: copy_card}]
        outcome: You go up a long way, have time to choose, and come down.

  - id: bat_dormitory
    title: The Dormitory
    description: >-
      It is warm in here, and the ceiling is breathing. One small lodger unfolds
      a wing to point at the spare hammock, and then at your neck.
    acts: [belfry]
    options:
      - title: Stay the night
        effects: [{do: lose_max_hp, amount: 6}, {do: heal, amount: 40}]
        outcome: You have never slept so well, or woken so pale.
      - title: Stand them a round
        effects: [{do: lose_hp, amount: 20}, {do: max_hp, amount: 10}]
        outcome: They take only the bad blood. There was more than you thought.
      - title: Tiptoe through
        outcome: Four hundred ears follow you to the door.

  - id: broken_louvre
    title: The Broken Louvre
    description: >-
      The stair goes past a hole the size of a barn door, and the wind is going
      through the pockets of everyone who passes. It will have something.
    acts: [belfry]
    options:
      - title: Throw it something
        effects: [{do: transform_card}]
        outcome: It throws back something that it took from somebody else.
      - title: Open your coat
        effects: [{do: transform_card, amount: 3, random: true}, {do: temper_card, amount: 3, random: true}]
        outcome: You catch as many as you lost. They are not the same ones.
      - title: Lean out and let go
        effects: [{do: lose_hp, amount: 9}, {do: remove_card}]
        outcome: You listen for it to land, until the hail drives you in.

  - id: star_gazer
    title: The Stargazer
    description: >-
      She has been waiting for the dawn so long that she has named all the stars
      twice. "A look costs," she says, not leaving the eyepiece. "Unless you want
      the one that looks back."
    acts: [belfry]
    options:
      - title: Look at the morning star
        effects: [{do: lose_gold, amount: 70}, {do: temper_card, amount: 2}, {do: heal, amount: 12}]
        outcome: It is just under the edge of the world, and it is waiting for you.
      - title: Look at the other one
        effects: [{do: add_card, card: ill_omen}, {do: copy_card}, {do: max_hp, amount: 6}]
        outcome: It blinks first. You feel larger, and expected.
      - title: Borrow her charts
        effects: [{do: offer, amount: 5, rarity: common}]
        outcome: They are mostly of things that you already knew were there.

  - id: narrow_ledge
    title: The Ledge
    description: >-
      It is a foot wide, and goes round the outside of the tower. Somebody has left
      a purse on it, ten steps along, and gone on round the corner.
    acts: [belfry]
    options:
      - title: Edge along to the purse
        effects: [{do: lose_hp, amount: 6}, {do: gold, amount: 45}, {do: turn_to, page: ledge_end}]
        outcome: The hail finds you at once. From here you can see round the corner.
      - title: Shut the window
        effects: [{do: heal, amount: 10}]
        outcome: It is much warmer. You hope that nobody was coming back.

  - id: ledge_end
    title: Round the Corner
    description: >-
      The ledge stops. A long stride further on, a lantern hangs from a waterspout,
      still full of glass. Its keeper is not with it.
    page: true
    options:
      - title: Jump for it
        effects: [{do: lose_hp, amount: 4, up_to: 22}, {do: add_card, cards: {in: pool, where: {rarity: rare}, among: 3}, tempered: true}]
        outcome: You get one pane, and then a lower ledge gets you.
      - title: Knock it down with the purse
        effects: [{do: lose_gold, amount: 45}, {do: offer, amount: 3, rarity: uncommon}]
        outcome: You catch some of the pieces. It rains money on the town.
      - title: Edge back
        outcome: It is further than it was.

  - id: high_nest
    title: The Nest
    description: >-
      It is built of bell rope and window lead, and holds three eggs. One of them is
      glass. Three specks in the sky have stopped circling.
    acts: [belfry]
    options:
      - title: Take the glass one
        effects: [{do: add_card, cards: {in: pool, where: {rarity: rare}, among: 2}}, {do: fight, encounter: nest_family}]
        outcome: It was their favourite.
      - title: Take a real one
        effects: [{do: heal, amount: 25}, {do: add_card, card: ill_omen}]
        outcome: It is the best meal of the night. They can count.
      - title: Keep them warm a while
        effects: [{do: lose_hp, amount: 6}, {do: max_hp, amount: 4}]
        outcome: Something taps back. You go on up, absurdly proud.

  - id: far_signal
    title: The Other Tower
    description: >-
      Miles off in the dark, somebody is showing a lantern from another belfry. It
      blinks twice, and waits. You had thought that you were the only one.
    acts: [belfry]
    options:
      - title: Answer with every pane
        if: {count: empty_slot, is: 0}
        effects: [{do: temper_card, amount: 2, cards: lantern}]
        outcome: They spell out, slowly, that two of yours are in upside down.
      - title: Burn a pane to be seen
        if: {count: pane, at_least: 1}
        effects: [{do: remove_card, cards: lantern}, {do: heal, per: missing_hp}]
        outcome: All round the edge of the night, one after another, towers answer.
      - title: Only watch
        effects: [{do: heal, amount: 10}]
        outcome: It goes on up, a window at a time. So do you.

  - id: melting_pot
    title: The Melting Pot
    description: >-
      The founders cast the last bell up here, and nobody told the fire. People
      used to throw in what they valued, to sweeten the note.
    acts: [belfry]
    options:
      - title: Throw in a rare pane
        if: {count: {cards: {in: lantern, where: {rarity: rare}}}, at_least: 1}
        effects: [{do: remove_card, cards: {in: lantern, where: {rarity: rare}}}, {do: max_hp, amount: 16}]
        outcome: The note goes through you, and stays.
      - title: Throw in your gold
        effects: [{do: lose_gold, amount: 90}, {do: temper_card, amount: 4, random: true}]
        outcome: It does nothing for the bell, but the fumes are good for glass.
      - title: Skim the top
        effects: [{do: lose_hp, amount: 10}, {do: gold, amount: 75}]
        outcome: It is mostly wedding rings, and still rather hot.
      - title: Stand well back
        outcome: Your eyebrows thank you.

  - id: names_in_lead
    title: The Names
    description: >-
      Everyone who got this high has drawn round a hand on the roof lead, and
      scratched a word of advice inside it. There is room for one more.
    acts: [belfry]
    options:
      - title: Follow CARRY LESS
        effects: [{do: lose_max_hp, amount: 6}, {do: remove_card, amount: 2}]
        outcome: It is a very small hand, with a finger missing.
      - title: Follow PRACTISE
        effects: [{do: lose_hp, amount: 8}, {do: temper_card, cards: {in: deck, where: {rarity: starter}, pick: all}}]
        outcome: You go over the first things that you learnt, until your knuckles bleed.
      - title: Add your own
        effects: [{do: max_hp, amount: 3}]
        outcome: You put KEEP GOING, and feel that you had better.

encounters:
  - {id: nest_family, title: The Family, tier: hard, enemies: [kestrel, omen_raven, kestrel]}
