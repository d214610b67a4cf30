acts:
  - id: gallery
    title: The Gallery
    number: 2
    floors: 12
    easy_fights: 2
    rooms: {fight: 43, elite: 13, event: 26, shop: 10, kiln: 8}
    rest_percent: 35
    fight: {gold: 18, gold_up_to: 28, oil_percent: 30, odds: {common: 50, uncommon: 42, rare: 12}}
    elite: {gold: 40, gold_up_to: 50, oil_percent: 60, odds: {common: 10, uncommon: 55, rare: 50}}
    boss: {gold: 90, gold_up_to: 110, oil_percent: 100, odds: {rare: 1}}
    reliquary: {gold: 25, gold_up_to: 40, odds: {uncommon: 45, rare: 55}}
    shop:
      cards: 5
      oils: 2
      odds: {common: 40, uncommon: 45, rare: 25}
      removal: 50
      setting: 45
      slot: 90
      reroll: 15
      rise: 15

encounters:
  - {id: almsgiving, title: A Friar of Sorts, act: gallery, tier: easy, enemies: [false_friar]}
  - {id: the_hunt, title: The Hunt, act: gallery, tier: easy, enemies: [woven_unicorn]}
  - {id: pickpockets, title: Pickpockets, act: gallery, tier: easy, enemies: [gilt_cherub, thieving_magpie]}
  - {id: hymn_books, title: The Hymn Books, act: gallery, tier: easy, enemies: [book_worm, lost_chorister]}
  - {id: cut_paper, title: A Silhouette, act: gallery, tier: easy, enemies: [silhouette]}
  - {id: fruit_bowl, title: A Still Life, act: gallery, tier: easy, enemies: [still_life]}
  - {id: reading_room, title: The Reading Room, act: gallery, tier: hard, enemies: [book_worm, painted_dowager]}
  - {id: treasury, title: The Treasury, act: gallery, tier: hard, enemies: [false_relic, thieving_magpie]}
  - {id: bower, title: The Bower, act: gallery, tier: hard, enemies: [looking_glass, woven_unicorn]}
  - {id: choir_stalls, title: The Choir Stalls, act: gallery, tier: hard, enemies: [false_friar, lost_chorister]}
  - {id: empty_plinths, title: Two Empty Plinths, act: gallery, tier: hard, enemies: [creeping_saint, creeping_saint]}
  - {id: side_chapel, title: A Side Chapel, act: gallery, tier: hard, enemies: [creeping_saint, false_relic]}
  - {id: robing_room, title: The Robing Room, act: gallery, tier: hard, enemies: [gilt_cherub, looking_glass, lost_chorister]}
  - {id: top_shelf, title: The Top Shelf, act: gallery, tier: hard, enemies: [bookend_lion, bookend_lion]}
  - {id: work_in_progress, title: Work in Progress, act: gallery, tier: hard, enemies: [creeping_saint, restorer]}
  - {id: probate, title: Probate, act: gallery, tier: hard, enemies: [valuer, gilt_cherub]}
  - id: riddles
    title: The Sphinx
    description: She is a plaster copy, and knows only the one riddle.
    icon: plaster_sphinx
    act: gallery
    tier: elite
    enemies: [plaster_sphinx]
  - id: stacks
    title: The Librarian
    description: She insists that you borrow something.
    icon: owl_librarian
    act: gallery
    tier: elite
    enemies: [owl_librarian]
  - id: founder
    title: The Founder
    description: He was a saint or a monster, and the sculptor was paid by both sides.
    icon: janus_bust
    act: gallery
    tier: elite
    enemies: [janus_bust]
  - id: sitter
    title: The Fair Youth
    description: He has been nineteen for three hundred years. His picture has not.
    icon: fair_youth
    act: gallery
    tier: elite
    enemies: [fair_youth, true_likeness]
  - id: queen
    title: The Mirror Queen
    description: She has worn out every face she had, and yours will do.
    icon: mirror_queen
    act: gallery
    tier: boss
    enemies: [mirror_queen]
    drops: queens_glass
  - id: collector
    title: The Collector
    description: He has a piece of every window. He has cleared a shelf for your lantern.
    icon: the_collector
    act: gallery
    tier: boss
    enemies: [the_collector]
    drops: white_gloves
