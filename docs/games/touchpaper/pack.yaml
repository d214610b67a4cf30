pack:
  id: touchpaper
  title: Touchpaper
  version: 1.0.0
  author: The Glasswick authors
  description: Three hands of fireworks before the rain.
  standalone: true

theme:
  picture: peony_burst
  music: green
  boss_music: storm
  victory_music: clear_skies
  defeat_music: rained_off
  shopkeeper: stallholder
  words: {gold: pence, energy: fuse, enemy: cloud, kiln: shed, reliquary: hamper, shopkeeper: stallholder}
  how_to_play:
    - title: Scoring
      text: >-
        Each cloud is a score to beat in three hands. After that it rains, and each hand that falls short costs 1 HP.
        A hand is one turn, with 7 cards and 15 fuse. A card costs its rank, and the cards that you leave are kept.
    - {title: Flush, text: "Play the same suit as the card before: Rocket, Wheel or Star."}
    - {title: Pair, text: Play the same rank as the card before.}
    - {title: Run, text: Play one rank higher than the card before.}
    - {title: Finale, text: Play a card that leaves you with exactly 0 fuse.}
    - title: Multiplying
      text: >-
        One Flush makes your damage ×2, two make it ×3, and so on, and the other three do the same.
        Different ones multiply each other, and all last until the hand ends. So play small cards first:
        Rockets 1, 2, 3, 4 and 5, in that order, deal 350.
