encounters:
  - {id: shadow, title: The Shadow, icon: long_night, act: lantern_room, tier: boss, enemies: [long_night]}
