# docs/art.md explains the fields.
title:
  palette: {shadow: "060616", stone: "12173a", haze: "2c3f94", glass: "4f8cff", glow: "ffb23e"}
  floor: {tile: 0.16, length: 1, chequer: 0.12, polish: 0.45}
  wind: 0.1
  props:
    - {art: nave/bay, x: 0.84, every: 0.62, size: 1.08}
    - {art: nave/lancet, x: 0.84, every: 0.62, y: 0.19, size: 0.6, glass: 0.55, halo: "2f6fe0"}
    - {art: nave/pier, x: 0.53, every: 0.62, y: -0.06, size: 1.2}
    - {art: nave/candles, x: 0.68, every: 0.62, y: -0.07, size: 0.26}
  flames:
    - {x: 0.68, every: 0.62, y: 0.14, size: 0.55}

# In the order of the climb.
acts:
  - act: nave
    palette: {shadow: "070818", stone: "171d42", haze: "3550a8", glass: "4f8cff", glow: "ffb23e"}
    plan: nave/plan
    emblem: rose
    floor: {tile: 0.2, length: 1, chequer: 0.1, polish: 0.4}
    wind: 0.1
    props:
      - {art: nave/bay, x: 0.84, every: 0.62, size: 1.08}
      - {art: nave/lancet, x: 0.84, every: 0.62, y: 0.19, size: 0.6, glass: 0.37, halo: "2f6fe0"}
      - {art: nave/apse, size: 1.08}
      - {art: rose, y: 0.33, size: 0.36, glass: 0.56, halo: "4f7cf0"}
      - {art: nave/lancet, x: 0.119, y: 0.075, size: 0.22, glass: 0.44}
      - {art: nave/lancet, x: 0.238, y: 0.075, size: 0.22, glass: 0.38}
      - {art: nave/pier, x: 0.53, every: 0.62, y: -0.06, size: 1.2}
      - {art: nave/candles, x: 0.4, every: 1.24, y: -0.04, size: 0.26}
    flames:
      - {x: 0.4, every: 1.24, y: 0.17, size: 0.5}
      - {y: 0.15, size: 0.36}
    shafts:
      - {x: -1.46, y: 0.62, lean: 0.5, width: 0.2, colour: "4f8cff"}
      - {x: -0.84, y: 0.62, lean: 0.5, width: 0.2, colour: "7a6cff"}
      - {x: 0, y: 0.55, lean: 0.42, width: 0.26, colour: "ffb86a"}
      - {x: 0.84, y: 0.62, lean: 0.5, width: 0.2, colour: "4f8cff"}

  - act: gallery
    palette: {shadow: "0c0616", stone: "26143f", haze: "6a3aa8", glass: "b07cff", glow: "ffd27a"}
    plan: gallery/plan
    emblem: gallery/mirror
    floor: {tile: 0.17, length: 1, chequer: 0.3, polish: 0.5}
    wind: -0.15
    props:
      - {art: gallery/bay, x: 0.84, every: 0.62, size: 1.08}
      - {art: gallery/arcade, size: 1.08}
      - {art: gallery/lady, x: -0.84, every: 1.86, single: true, y: 0.29, size: 0.46, glass: 0.42}
      - {art: gallery/prelate, x: 0.84, every: 1.86, single: true, y: 0.29, size: 0.46, glass: 0.42}
      - {art: gallery/mirror, x: 1.46, every: 0.62, y: 0.24, size: 0.58, glass: 0.42, halo: "8a4fe0"}
      - {art: gallery/column, x: 0.55, every: 0.61, y: -0.05, size: 1.14}
      - {art: gallery/drape, edge: true, x: -0.2, y: -0.1, size: 1.25}
      - {art: gallery/chandelier, y: 0.52, size: 0.38, sway: 0.035}
    flames:
      - {x: 0.55, every: 0.61, y: 0.49, size: 0.34}
      - {y: 0.66, size: 0.7}
    shafts:
      - {x: -0.5, y: 1, lean: -0.6, width: 0.22, colour: "b07cff"}
      - {x: 0.3, y: 1, lean: -0.6, width: 0.28, colour: "ffc870"}
      - {x: 1.4, y: 1, lean: -0.6, width: 0.22, colour: "d87cf0"}

  - act: belfry
    palette: {shadow: "040c10", stone: "10252b", haze: "2a6f7a", glass: "5fd0d0", glow: "d5ecf2"}
    plan: belfry/plan
    emblem: belfry/clock
    floor: {tile: 0.1, length: 5, chequer: 0.08, polish: 0.22}
    wind: 1.6
    storm: true
    props:
      - {art: belfry/louvres, x: 0.84, every: 0.62, size: 1.08}
      - {art: belfry/sky, size: 1.08}
      - {art: belfry/clock, x: -0.86, single: true, y: 0.24, size: 0.62, glass: 0.46, halo: "3f9fa8"}
      - {art: belfry/post, x: 0.53, every: 0.64, y: -0.05, size: 1.08}
      - {art: belfry/rope, x: 0.34, every: 1.02, y: 0.1, size: 0.95, sway: 0.02}
      - {art: belfry/gear, x: -1.56, single: true, y: 0.02, size: 0.46, spin: 0.08}
      - {art: belfry/gear, x: -1.36, single: true, y: 0.38, size: 0.27, spin: -0.136}
      - {art: belfry/bell, x: 0.85, every: 0.64, single: true, y: 0.46, size: 0.52, sway: 0.04}
      - {art: belfry/bell, x: -0.2, single: true, y: 0.66, size: 0.28, sway: 0.06}
    shafts:
      - {x: 0.06, y: 0.68, lean: -0.45, width: 0.32, colour: "bfe6f0"}
      - {x: -0.86, y: 0.55, lean: -0.45, width: 0.3, colour: "5fd0d0"}
      - {x: 1.46, y: 0.5, lean: -0.45, width: 0.22, colour: "5fd0d0"}

optional:
  - act: lantern_room
    palette: {shadow: "0a0709", stone: "231a20", haze: "6e4a3c", glass: "ffc98a", glow: "ffe9c0"}
    plan: belfry/plan
    emblem: lantern
    floor: {tile: 0.26, length: 1, chequer: 0.16, polish: 0.6}
    wind: 0.3
    props:
      - {art: belfry/sky, size: 1.08}
      - {art: belfry/louvres, x: 0.84, every: 0.62, size: 1.08}
      - {art: dawn_lancet, x: 0.84, every: 0.62, y: 0.14, size: 0.72, glass: 0.3, halo: "a0603a"}
      - {art: nave/pier, x: 0.53, every: 0.62, y: -0.06, size: 1.2}
      - {art: lantern_out, y: 0.5, size: 0.5, glass: 0.45, sway: 0.03}
    shafts:
      - {x: -0.84, y: 0.6, lean: 0.6, width: 0.24, colour: "ffb86a"}
      - {x: 0.84, y: 0.6, lean: -0.6, width: 0.24, colour: "ffb86a"}
