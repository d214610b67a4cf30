acts:
  - id: belfry
    title: The Belfry
    number: 3
    floors: 12
    easy_fights: 2
    rooms: {fight: 44, elite: 14, event: 24, shop: 10, kiln: 8}
    rest_percent: 35
    fight: {gold: 22, gold_up_to: 32, oil_percent: 35, odds: {common: 42, uncommon: 46, rare: 16}}
    elite: {gold: 45, gold_up_to: 55, oil_percent: 70, odds: {common: 5, uncommon: 50, rare: 60}}
    boss: {gold: 100, gold_up_to: 120, oil_percent: 100, odds: {rare: 1}}
    reliquary: {gold: 30, gold_up_to: 50, odds: {uncommon: 35, rare: 65}}
    shop:
      cards: 5
      oils: 3
      odds: {common: 30, uncommon: 50, rare: 30}
      removal: 50
      setting: 45
      slot: 90
      reroll: 15
      rise: 15

encounters:
  - {id: cuckoo_clock, title: A Brass Cuckoo, act: belfry, tier: easy, enemies: [brass_cuckoo]}
  - {id: belfry_bats, title: Bats in the Belfry, act: belfry, tier: easy, enemies: [leech_bat, leech_bat, leech_bat]}
  - {id: night_birds, title: Night Birds, act: belfry, tier: easy, enemies: [omen_raven, ghost_owl]}
  - {id: rotten_beam, title: A Rotten Beam, act: belfry, tier: easy, enemies: [dead_weight, deathwatch]}
  - {id: cold_snap, title: A Cold Snap, act: belfry, tier: easy, enemies: [hoar_frost]}
  - {id: bedtime, title: The Sandman, act: belfry, tier: easy, enemies: [sandman]}
  - {id: quarter_jacks, title: The Quarter Jacks, act: belfry, tier: hard, enemies: [quarter_jack, quarter_jack]}
  - {id: loose_ends, title: Loose Ends, act: belfry, tier: hard, enemies: [knotted_sally, night_gale]}
  - {id: foul_weather, title: Foul Weather, act: belfry, tier: hard, enemies: [leech_bat, leech_bat, thunder_head]}
  - {id: small_hours, title: The Small Hours, act: belfry, tier: hard, enemies: [deathwatch, brass_cuckoo]}
  - {id: high_rafters, title: The Rafters, act: belfry, tier: hard, enemies: [leech_bat, ghost_owl, night_gale]}
  - {id: long_drop, title: The Long Drop, act: belfry, tier: hard, enemies: [knotted_sally, dead_weight]}
  - {id: storm_warning, title: A Storm Warning, act: belfry, tier: hard, enemies: [omen_raven, thunder_head]}
  - {id: masthead, title: The Masthead, act: belfry, tier: hard, enemies: [kestrel, corposant]}
  - {id: eviction, title: An Eviction, act: belfry, tier: hard, enemies: [ghost_owl, bailiff]}
  - {id: hard_winter, title: A Hard Winter, act: belfry, tier: hard, enemies: [leech_bat, hoar_frost]}
  - {id: moonrise, title: The Man in the Moon, act: belfry, tier: elite, enemies: [man_in_the_moon]}
  - {id: four_winds, title: The Weathercock, act: belfry, tier: elite, enemies: [weathercock]}
  - {id: great_roost, title: Mother Vesper, act: belfry, tier: elite, enemies: [vesper_pup, vesper_pup, mother_vesper]}
  - {id: spire_ladder, title: The Steeplejack, act: belfry, tier: elite, enemies: [steeplejack]}
  - id: great_clock
    title: The Thirteenth Hour
    description: One night the clock struck once too often, and morning has been waiting ever since.
    icon: thirteenth_hour
    act: belfry
    tier: boss
    enemies: [minute_hand, thirteenth_hour, hour_hand]
    drops: thirteenth_stroke
  - id: long_night
    title: The Long Night
    description: She came in by the louvres and swallowed every light but one.
    icon: long_night
    act: belfry
    tier: boss
    enemies: [long_night]
    drops: nights_veil
