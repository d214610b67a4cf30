acts:
  - id: nave
    title: The Nave
    number: 1
    floors: 12
    easy_fights: 2
    rooms: {fight: 46, elite: 12, event: 24, shop: 10, kiln: 8}
    rest_percent: 35
    fight: {gold: 16, gold_up_to: 24, oil_percent: 30, odds: {common: 60, uncommon: 36, rare: 8}}
    elite: {gold: 35, gold_up_to: 45, oil_percent: 60, odds: {common: 15, uncommon: 55, rare: 45}}
    boss: {gold: 80, gold_up_to: 100, oil_percent: 100, odds: {rare: 1}}
    reliquary: {gold: 20, gold_up_to: 35, odds: {uncommon: 50, rare: 50}}
    shop:
      cards: 5
      oils: 2
      odds: {common: 45, uncommon: 45, rare: 20}
      removal: 50
      setting: 45
      slot: 90
      reroll: 15
      rise: 15

encounters:
  - {id: moth, title: A Gloam Moth, act: nave, tier: easy, enemies: [gloam_moth]}
  - {id: rats, title: Tithe Rats, act: nave, tier: easy, enemies: [tithe_rat, tithe_rat]}
  - {id: bell, title: A Cracked Bell, act: nave, tier: easy, enemies: [cracked_bell]}
  - {id: imps, title: Soot Imps, act: nave, tier: easy, enemies: [soot_imp, soot_imp]}
  - {id: grims, title: Church Grims, act: nave, tier: easy, enemies: [church_grim, church_grim]}
  - {id: locking_up, title: Locking Up, act: nave, tier: easy, enemies: [verger]}
  - {id: christening, title: Something in the Font, act: nave, tier: easy, enemies: [font_toad]}
  - {id: mice, title: Church Mice, act: nave, tier: easy, enemies: [church_mouse, church_mouse, church_mouse]}
  - {id: evensong, title: Evensong, act: nave, tier: hard, enemies: [gloam_moth, cracked_bell]}
  - {id: procession, title: A Procession, act: nave, tier: hard, enemies: [tithe_rat, tithe_rat, wax_acolyte]}
  - {id: roost, title: The Roost, act: nave, tier: hard, enemies: [gargoyle, soot_imp]}
  - {id: vestry, title: The Vestry Door, act: nave, tier: hard, enemies: [keyhole_wraith, tithe_rat]}
  - {id: funeral, title: A Funeral, act: nave, tier: hard, enemies: [corpse_candle, corpse_candle, veiled_mourner]}
  - {id: web, title: The Web, act: nave, tier: hard, enemies: [lead_spider, gloam_moth]}
  - {id: dog_watch, title: The Dog Watch, act: nave, tier: hard, enemies: [church_grim, soot_imp, church_grim]}
  - {id: harvest_festival, title: Harvest Festival, act: nave, tier: hard, enemies: [tithe_rat, green_man]}
  - {id: lessons, title: The Lessons, act: nave, tier: hard, enemies: [church_mouse, lectern_eagle, church_mouse]}
  - {id: rising_damp, title: Rising Damp, act: nave, tier: hard, enemies: [font_toad, soot_imp]}
  - {id: open_grave, title: The Sexton, act: nave, tier: elite, enemies: [old_sexton]}
  - {id: tomb, title: The Tomb Knight, act: nave, tier: elite, enemies: [tomb_knight]}
  - {id: organ, title: The Organ Wyrm, act: nave, tier: elite, enemies: [organ_wyrm]}
  - {id: pardons, title: The Pardoner, act: nave, tier: elite, enemies: [the_pardoner]}
  - id: bishop
    title: The Hollow Bishop
    description: He put out every candle, and now he has seen yours.
    icon: hollow_bishop
    act: nave
    tier: boss
    enemies: [hollow_bishop]
    drops: bishops_crook
  - id: moth_mother
    title: The Mother of Moths
    description: She has eaten every light in the Nave, and saved yours for last.
    icon: mother_of_moths
    act: nave
    tier: boss
    enemies: [mother_of_moths]
    drops: moth_wing
