events:
  - id: wet_portrait
    title: The Wet Portrait
    description: >-
      It is you, all but the face. The brush hangs in the air over a jar of coins
      and waits for you to hold still. It is known for taking a good deal out of
      its sitters.
    acts: [gallery]
    options:
      - title: Sit for it
        effects: [{do: lose_max_hp, amount: 6}, {do: temper_card, amount: 3}]
        outcome: It is very like. It has a colour in its cheeks that you used to have.
      - title: Pay to be flattered
        effects: [{do: lose_gold, amount: 60}, {do: max_hp, amount: 9}]
        outcome: You had not known that you were so tall. You find that you are.
      - title: Empty the jar
        effects: [{do: gold, amount: 15}]
        outcome: The brush finishes from memory, and gives you a weak chin.

  - id: facing_mirrors
    title: The Facing Mirrors
    description: >-
      A thousand of you stand in line, each with a lantern. The ninth has made
      different choices, and is waving.
    acts: [gallery]
    options:
      - title: Trade with the ninth
        effects: [{do: transform_card, amount: 2}]
        outcome: You both go away sure of having had the better of it.
      - title: Rob the second
        effects: [{do: lose_hp, amount: 9}, {do: copy_card}]
        outcome: You reach in and take it. Somebody behind you has the same idea, and sharper nails.
      - title: Look at your feet
        outcome: Nine hundred and ninety-nine of you walk on.

  - id: pigeon_post
    title: The Pigeon Post
    description: >-
      The loft still keeps up its service to a town that may not be there. A
      stout bird holds out one leg. The tariff is chalked on the beam.
    acts: [gallery]
    options:
      - title: Let it choose a parcel
        effects: [{do: remove_card, random: true}, {do: gold, amount: 75}]
        outcome: It is back within the hour, with a purse and no explanation.
      - title: Send for supplies
        effects: [{do: lose_gold, amount: 30}, {do: oil, amount: 2}]
        outcome: It takes four of them to carry the basket. Somebody down there is still alive.
      - title: Take the eggs
        effects: [{do: heal, amount: 10}]
        outcome: You cook them on the lantern, under a great many eyes.

  - id: empty_niche
    title: The Empty Niche
    description: >-
      Eleven stone saints, and room for a twelfth. The halo has been left on its
      bracket, at just your height. It would hold a pane very nicely.
    acts: [gallery]
    options:
      - title: Wear the halo
        effects: [{do: lose_max_hp, amount: 12}, {do: slot}]
        outcome: It comes away with you. Two of your fingers stay marble.
      - title: Stand in for a while
        effects: [{do: heal, amount: 30}, {do: add_card, card: tarnish}]
        outcome: You wake rested, some years later, and rather green about the edges.
      - title: Keep moving
        outcome: Eleven heads do not turn to watch you go.

  - id: relic_pedlar
    title: The Relic Pedlar
    description: >-
      "The skull of Saint Orrin," he says, "and here, his skull as a boy." He
      opens the other side of his coat. "Or there is glass. Some of it is real."
    acts: [gallery]
    options:
      - title: Buy with a certificate
        effects: [{do: lose_gold, amount: 95}, {do: offer, amount: 3, rarity: rare}]
        outcome: The certificate is forged. To his surprise, the glass is not.
      - title: Buy the job lot
        effects: [{do: lose_gold, amount: 20}, {do: add_card, card: forgery}, {do: offer, amount: 2, rarity: rare}]
        outcome: '"No returns," he says, from some way off.'
      - title: Sell him a tooth
        effects: [{do: lose_hp, amount: 8}, {do: gold, amount: 55}]
        outcome: By the time you find a rag, it is Saint Orrin's.
      - title: Keep your hands in your pockets
        outcome: You meet one of his in there.

  - id: loose_thread
    title: The Loose Thread
    description: >-
      The tapestry shows your whole climb, and you have not come out of it well.
      One red thread hangs down, a little way behind your woven heel.
    acts: [gallery]
    options:
      - title: Pull, and keep pulling
        effects: [{do: lose_hp, amount: 14}, {do: remove_card, amount: 2}]
        outcome: Two mistakes come undone. So does a seam that you had thought was skin.
      - title: Stitch it in anywhere
        effects: [{do: transform_card, random: true}, {do: temper_card, amount: 2, random: true}]
        outcome: Now that you think of it, that is how it happened.
      - title: Do not look at the end
        outcome: It is rolled up in any case, and slightly scorched.

  - id: chained_library
    title: The Chained Library
    description: >-
      Every book is chained to its shelf, and some of them need to be. One chain
      has been gnawed through. The sign says NO LOANS.
    acts: [gallery]
    options:
      - title: Borrow it anyway
        effects: [{do: add_card, card: overdue_book}, {do: temper_card, amount: 2}]
        outcome: It is full of good advice. Far off, something writes down your name.
      - title: Read where you stand
        effects: [{do: offer, amount: 4, rarity: uncommon}]
        outcome: A glazier has been at the margins, and she disagrees with the author.
      - title: Sleep on the sermons
        effects: [{do: heal, amount: 14}]
        outcome: They have never failed anybody yet.

  - id: lantern_show
    title: The Lantern Show
    description: >-
      A row of small ghosts sits facing a blank wall, where they have been very
      good for a very long time. One by one they notice your lantern.
    acts: [gallery]
    options:
      - title: Pass the hat
        effects: [{do: gold, each: 12, per: pane}]
        outcome: They pay in cold pennies, two each. You try not to think where from.
      - title: Play it for love
        effects: [{do: heal, each: 4, per: pane}]
        outcome: You do the voices. It is a while since anybody asked you for it again.
      - title: Let them have a go
        effects: [{do: lose_hp, amount: 5}, {do: set_card}]
        outcome: Their fingers are like ice. They give it back with a new picture in it.

  - id: the_auction
    title: The Auction
    description: >-
      Lot ninety is a crate of glass, unseen. The only other bidder is a bust of a
      bishop, who has a very slight nod.
    acts: [gallery]
    options:
      - title: Open the bidding
        effects: [{do: lose_gold, amount: 30}, {do: turn_to, page: auction_last_bid}]
        outcome: The bishop inclines by a hair. It is against you.
      - title: Put in a lot of your own
        if: {count: {cards: {in: deck, where: {rarity: uncommon}}}, at_least: 1}
        effects: [{do: remove_card, cards: {in: deck, where: {rarity: uncommon}}}, {do: gold, amount: 50, up_to: 120}]
        outcome: The bishop has always wanted one.
      - title: Sit on your hands
        outcome: You have never so badly needed to scratch your nose.

  - id: auction_last_bid
    title: Going Twice
    description: >-
      The hammer is up. The bishop is sweating, which is hard for marble, and he
      is standing rather near the edge of his plinth.
    page: true
    options:
      - title: Outbid him
        effects: [{do: lose_gold, amount: 55}, {do: offer, amount: 4, rarity: rare}]
        outcome: Under the straw, it is all that the catalogue said.
      - title: Jog the plinth
        effects: [{do: add_card, card: splinter}, {do: offer, amount: 2, rarity: rare}]
        outcome: He withdraws, in all directions, and partly through the crate.
      - title: Let him have it
        effects: [{do: gold, amount: 20}]
        outcome: The auctioneer returns your stake, less something for the use of the chair.

  - id: duellist
    title: The Second
    description: >-
      A glove lands at your feet. The gentleman acts for a looking glass, which
      feels that you looked at it. The lady in the portrait saw everything.
    acts: [gallery]
    options:
      - title: Pick up the glove
        effects: [{do: fight, encounter: affair_of_honour}]
        outcome: It would have been at dawn, if there were one.
      - title: Apologise in writing
        effects: [{do: lose_gold, amount: 35}, {do: temper_card, amount: 2}]
        outcome: He charges for the paper. The fourth draft teaches you something about style.
      - title: Run
        effects: [{do: lose_hp, amount: 4}]
        outcome: He gets you with the other glove.

  - id: art_critic
    title: The Critic
    description: >-
      He walks all round your lantern, backwards. He has a notice to write by
      morning, and would be glad to be told what he thinks.
    acts: [gallery]
    if: {count: pane, at_least: 2}
    options:
      - title: Call it savage
        effects: [{do: gold, each: 25, per: {cards: {in: lantern, where: {type: attack}}}}]
        outcome: He calls it an outrage. People pay to be kept away from it.
      - title: Call it serene
        effects: [{do: max_hp, each: 2, per: {cards: {in: lantern, where: {type: skill}}}}]
        outcome: He says that it will last. You find that you mean to.
      - title: Call it an early work
        effects: [{do: temper_card, cards: {in: lantern, where: {rarity: common}, pick: all}}]
        outcome: He finds such promise in the plain ones that they have to live up to it.

  - id: dust_sheets
    title: The Dust Sheets
    description: >-
      The furniture in this room has been covered up, and some of it is breathing.
      The shape at the far end could be a casket. The shapes between could be chairs.
    acts: [gallery]
    options:
      - title: Pull them all off
        effects: [{do: oil}, {do: gold, amount: 30}, {do: fight, encounter: under_the_sheets}]
        outcome: It is a casket, and you have time to empty it. They are not chairs.
      - title: Crawl underneath
        effects: [{do: gold, amount: 65}, {do: add_card, card: soot}]
        outcome: You come out at the casket, wearing most of the dust.
      - title: Get under one yourself
        effects: [{do: heal, amount: 13}]
        outcome: Something sits on you for a while, but it is warm.

  - id: whispering_gallery
    title: The Whispering Gallery
    description: >-
      Whatever is said to this wall goes all the way round the dome, and comes
      back in the other ear. It does not always come back the same.
    acts: [gallery]
    options:
      - title: Whisper a boast
        effects: [{do: copy_card}, {do: add_card, card: forgery, amount: 2}]
        outcome: It comes back three times, and only one of them is true.
      - title: Whisper a secret
        effects: [{do: lose_max_hp, amount: 3}, {do: remove_card}]
        outcome: It does not come back. Somebody on the far side gasps.
      - title: Only listen
        effects: [{do: temper_card, random: true}]
        outcome: It is a hint about glass, and has been going round since the dome was built.

  - id: curio_cabinet
    title: The Cabinet
    description: >-
      A mermaid, a thunderbolt, and a very small whale, each in its own bottle. A
      card says that the collection is always glad of exchanges.
    acts: [gallery]
    options:
      - title: Drink the mermaid's
        effects: [{do: lose_hp, amount: 2, up_to: 16}, {do: max_hp, amount: 6}]
        outcome: It has kept her for two centuries, and it sets to work on you.
      - title: Exchange a card
        effects: [{do: remove_card, random: true}, {do: oil, amount: 2}]
        outcome: It is labelled as the scale of a dragon before you have shut the door.
      - title: Lecture on your bottles
        effects: [{do: gold, amount: 10, each: 20, per: oils}]
        outcome: The whale, in particular, is generous.

encounters:
  - {id: affair_of_honour, title: An Affair of Honour, tier: elite, enemies: [looking_glass, painted_dowager, gilt_cherub]}
  - {id: under_the_sheets, title: Not Chairs, tier: hard, enemies: [creeping_saint, bookend_lion]}
