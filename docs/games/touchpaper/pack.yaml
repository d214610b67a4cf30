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
