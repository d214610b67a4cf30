events:
  - id: black_font
    title: The Black Font
    description: >-
      The water has not moved in a hundred years. Something bright lies at the
      bottom, a little further down than your arm is long.
    acts: [nave]
    options:
      - title: Reach for it
        effects: [{do: lose_hp, amount: 10}, {do: offer, amount: 2, rarity: rare}]
        outcome: The cold bites to the shoulder. Your fingers close on glass.
      - title: Wash your face
        effects: [{do: heal, amount: 10}]
        outcome: It is only water, after all. You feel almost awake.

  - id: confessional
    title: The Confessional
    description: >-
      "Tell me what you would rather not carry," says the dark behind the
      lattice. "I keep everything. I do charge."
    acts: [nave]
    options:
      - title: Pay in coin
        effects: [{do: lose_gold, amount: 35}, {do: remove_card}]
        outcome: You cannot remember what it was. That is how you know it worked.
      - title: Pay in blood
        effects: [{do: lose_hp, amount: 7}, {do: remove_card}]
        outcome: A thorn comes through the lattice, politely. You leave lighter.
      - title: Say nothing
        outcome: '"They all come back," it says.'

  - id: glaziers_bench
    title: The Glazier's Bench
    description: >-
      Her iron is still warm and her tea is not. There is lead enough for one
      careful job, or for two hasty ones.
    acts: [nave]
    options:
      - title: Work carefully
        effects: [{do: set_card}]
        outcome: The lead takes. Your lantern throws a new colour on the floor.
      - title: Work fast
        effects: [{do: lose_hp, amount: 5}, {do: temper_card, amount: 2, random: true}]
        outcome: You burn your thumb, twice. The glass rings true, twice.
      - title: Leave her things alone
        outcome: She may yet come back for the tea.

  - id: votive_rack
    title: The Votive Rack
    description: >-
      Forty candles burn for people nobody remembers. One is unlit. The box
      beneath is heavy, and its lock has rusted through.
    acts: [nave]
    options:
      - title: Light the last candle
        effects: [{do: lose_gold, amount: 25}, {do: max_hp, amount: 7}]
        outcome: You do not know whom it is for until it catches. It is for you.
      - title: Empty the box
        effects: [{do: gold, amount: 85}, {do: add_card, card: tarnish}]
        outcome: Forty flames lean away from you as you go.
      - title: Warm your hands
        effects: [{do: heal, amount: 4}]
        outcome: Nobody seems to mind.

  - id: fallen_window
    title: The Fallen Window
    description: >-
      A saint lies across the aisle in nine hundred pieces. Some of them are
      very fine, and all of them are sharp.
    acts: [nave]
    options:
      - title: Dig through the shards
        effects: [{do: add_card, card: splinter}, {do: copy_card}, {do: temper_card}]
        outcome: You find two pieces that you need, and one finds you.
      - title: Take what lies on top
        effects: [{do: offer, amount: 3, rarity: common}]
        outcome: The saint's eye follows your hand, and does not object.

  - id: crypt_stair
    title: The Crypt Stair
    description: >-
      Gold glows at the bottom. The steps are wet, several are missing, and the
      skull over the arch has the look of one who tried.
    acts: [nave]
    options:
      - title: Go all the way down
        effects: [{do: lose_hp, amount: 4, up_to: 14}, {do: gold, amount: 70}]
        outcome: You take the last dozen steps all at once. The gold is real.
      - title: Search the landing
        effects: [{do: oil}]
        outcome: Someone wiser than the skull turned back here, and left a bottle.
      - title: Walk on
        outcome: The glow sulks.

  - id: box_pew
    title: The Box Pew
    description: >-
      It has a door, a blanket, and cushions worn to the shape of a family that
      slept through two centuries of sermons. Something small waits underneath
      for you to do the same.
    acts: [nave]
    options:
      - title: Sleep like the family
        effects: [{do: lose_max_hp, amount: 5}, {do: heal, per: missing_hp}]
        outcome: You wake without an ache. Some of you stays behind in the cushions.
      - title: Close one eye
        effects: [{do: lose_gold, amount: 20}, {do: heal, amount: 15}]
        outcome: It was the eye on the side of your purse.
      - title: Feel down the back
        effects: [{do: gold, amount: 10, up_to: 30}]
        outcome: Two hundred years of meaning to put something in the plate.

  - id: floor_labyrinth
    title: The Labyrinth
    description: >-
      One path is laid in the floor, a mile long and ten paces across. Pilgrims
      did it on their knees. Something glints in the middle, and there are no walls.
    acts: [nave]
    options:
      - title: Go on your knees
        effects: [{do: lose_hp, amount: 13}, {do: remove_card}, {do: temper_card}]
        outcome: The glint is a bottle top. By then you have thought a few things through.
      - title: Step over the lines
        effects: [{do: add_card, card: soot}, {do: offer, amount: 2, rarity: rare}]
        outcome: It is real glass, and it took six seconds. Your footprints stay black.
      - title: Go round
        outcome: It is also a path.

  - id: long_sermon
    title: The Long Sermon
    description: >-
      The preacher died some way into his first point, and has not let it put
      him off. You are the congregation. The pew has no cushion.
    acts: [nave]
    options:
      - title: Hear his first point
        effects: [{do: lose_hp, amount: 4}, {do: temper_card, random: true}, {do: turn_to, page: sermon_secondly}]
        outcome: There is something in it. He turns over a page.
      - title: Doze
        effects: [{do: heal, amount: 9}]
        outcome: You wake at a loud bit, and slip out.

  - id: sermon_secondly
    title: Secondly
    description: >-
      He has come to the vanity of possessions, and is looking at your deck. You
      can no longer feel your legs. There are more pages under this one.
    page: true
    options:
      - title: Take it to heart
        effects: [{do: lose_hp, amount: 8}, {do: remove_card}, {do: turn_to, page: sermon_lastly}]
        outcome: You put something in the plate that you had thought you needed.
      - title: Have a coughing fit
        outcome: It gets you as far as the aisle, and you keep going.

  - id: sermon_lastly
    title: And Lastly
    description: >-
      The glass has run out, and he has not turned it. Nobody has ever stayed
      this long. He does not seem to know how it ends.
    page: true
    options:
      - title: Wait for him to find it
        effects: [{do: lose_hp, amount: 12}, {do: max_hp, amount: 7}]
        outcome: It is a blessing. It has been kept a long time, and is very strong.
      - title: Say Amen
        effects: [{do: gold, amount: 25}]
        outcome: He falls in a grateful heap. The collection is yours.

  - id: charnel_door
    title: The Charnel Door
    description: >-
      The parish keeps its bones in here, and its valuables behind the bones. Two
      black dogs lie across the step. They are only mostly asleep.
    acts: [nave]
    options:
      - title: Go in past the dogs
        effects: [{do: fight, encounter: charnel_dogs}]
        outcome: Two candles come out to see what the noise is.
        then: charnel_house
      - title: Throw them a bone
        effects: [{do: lose_max_hp, amount: 4}, {do: turn_to, page: charnel_house}]
        outcome: It was only a small one, and you have another on the other foot.
      - title: Let them lie
        outcome: There is a saying about it.

  - id: charnel_house
    title: The Charnel House
    description: >-
      They are sorted by kind, and not by owner. One skull has a mouthful of
      coins, and one has glass eyes. The rest are watching your hands.
    page: true
    options:
      - title: Take the coins
        effects: [{do: gold, amount: 85}]
        outcome: It was for the ferry. He can swim.
      - title: Take the eyes
        effects: [{do: offer, amount: 3, rarity: uncommon}]
        outcome: They follow you round the room, and then out of it.

  - id: memorial_brass
    title: The Memorial Brass
    description: >-
      A keeper lies flat in the floor, with her feet on a dog. Where her lantern
      should be, there is a hollow the shape of one pane.
    acts: [nave]
    if: {count: pane, at_least: 1}
    options:
      - title: Give her one of yours
        effects: [{do: remove_card, cards: lantern}, {do: offer, amount: 3, rarity: rare}]
        outcome: It fits. She moves one brass foot, and there is something under the dog.
      - title: Read her advice
        effects: [{do: lose_hp, amount: 3}, {do: temper_card, cards: lantern}]
        outcome: It runs all round the edge, and has to be read on the knees.
      - title: Step over her
        outcome: Everybody does. It has worn her nose off.

  - id: tithe_barn
    title: The Tithe Chest
    description: >-
      So this is where the rats take it. The lid will not shut for coins and
      cheese, and three of the staff are sitting on it, doing the accounts.
    acts: [nave]
    options:
      - title: Demand a refund
        effects: [{do: gold, amount: 45}, {do: fight, encounter: tithe_clerks}]
        outcome: You get one good handful before they put down their pens.
      - title: Pay your arrears
        effects: [{do: lose_gold, amount: 30}, {do: heal, amount: 12}, {do: oil}]
        outcome: Paid-up members are entitled to cheese.
      - title: Be somebody else
        outcome: They say that if you see yourself, you are to mention it.

  - id: flower_rota
    title: The Flower Rota
    description: >-
      The lilies have been dead for sixty years, and the list beside them says
      that it is your week. It is in your handwriting.
    acts: [nave]
    options:
      - title: Do the roses
        effects: [{do: lose_hp, amount: 9}, {do: max_hp, amount: 6}]
        outcome: They take a little from each finger, and come up a lovely red.
      - title: Bottle the water
        effects: [{do: oil, amount: 2}, {do: add_card, card: soot}]
        outcome: Sixty years have done something to it. So has whatever was at the bottom.
      - title: Swap with somebody
        effects: [{do: transform_card, random: true}]
        outcome: You now have the brasses in Lent, and something of hers.

  - id: anchoress
    title: The Anchoress
    description: >-
      She had herself walled in to get away from things, and has one small window
      through which to disapprove of them. She counts your panes.
    acts: [nave]
    options:
      - title: Show her how little you have
        if: {count: empty_slot, at_least: 2}
        effects: [{do: max_hp, each: 2, per: empty_slot}]
        outcome: '"It is a start," she says, and blesses the gaps.'
      - title: Give your gold away
        effects: [{do: lose_gold, amount: 80}, {do: remove_card, amount: 2}]
        outcome: She posts it down a hole. You feel so light that you throw in two things more.
      - title: Ask what is wrong with you
        effects: [{do: lose_hp, amount: 8}, {do: temper_card}]
        outcome: It takes an hour, and it is all true.

encounters:
  - {id: charnel_dogs, title: The Dogs on the Step, tier: hard, enemies: [church_grim, corpse_candle, corpse_candle, church_grim]}
  - {id: tithe_clerks, title: The Tithe Clerks, tier: hard, enemies: [tithe_rat, tithe_rat, tithe_rat]}
