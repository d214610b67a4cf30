oils:
  - id: fire_oil
    title: Fire Oil
    price: 35
    target: enemy
    effects: [{do: apply, status: burn, amount: 6}]

  - id: ward_oil
    title: Ward Oil
    price: 35
    effects: [{do: shield, amount: 12}]

  - id: clear_oil
    title: Clear Oil
    price: 35
    effects: [{do: apply, status: focus, amount: 2}]

  - id: quick_oil
    title: Quick Oil
    price: 35
    effects: [{do: energy, amount: 2}]

  - id: balm
    title: Balm
    price: 40
    effects: [{do: heal, amount: 10}]

  - id: seers_oil
    title: Seer's Oil
    price: 30
    effects: [{do: draw, amount: 3}]

  - id: thunder_oil
    title: Thunder Oil
    price: 35
    target: all_enemies
    effects: [{do: damage, amount: 10}]

  - id: etching_oil
    title: Etching Oil
    price: 35
    target: enemy
    effects: [{do: lose_shield, to: target}, {do: apply, status: exposed, amount: 3}]

  - id: lampblack
    title: Lampblack
    price: 30
    target: all_enemies
    effects: [{do: apply, status: dimmed, amount: 3}]

  - id: bright_oil
    title: Bright Oil
    price: 40
    effects: [{do: apply, status: brightened, amount: 3}]

  - id: holy_chrism
    title: Holy Chrism
    price: 60
    effects: [{do: apply, status: hallowed}]

  - id: rosemary_oil
    title: Rosemary Oil
    price: 35
    effects: [{do: fetch, from: draw}, {do: fetch, from: discard}]

  - id: turpentine
    title: Turpentine
    price: 30
    effects: [{do: shatter, amount: 2}, {do: draw, amount: 2}]

  - id: dragons_blood
    title: Dragon's Blood
    price: 45
    effects: [{do: apply, status: blaze, amount: 2}]

  - id: amber_oil
    title: Amber Oil
    price: 40
    effects: [{do: shield, amount: 4}, {do: apply, status: braced, amount: 3}]

  - id: linseed_oil
    title: Linseed Oil
    price: 30
    effects: [{do: mend, amount: 3}, {do: shield, each: 3, per: pane}]

  - id: colza_oil
    title: Colza Oil
    price: 35
    effects: [{do: apply, status: well_fed}]

  - id: cutting_oil
    title: Cutting Oil
    price: 30
    effects: [{do: apply, status: scored_glass, amount: 2}]

  - id: tracing_oil
    title: Tracing Oil
    price: 40
    effects: [{do: copy, cards: lantern}, {do: change, cards: those, cost: 0, keyword: shatters}]

  - id: silver_stain
    title: Silver Stain
    price: 45
    effects: [{do: change, cards: {in: lantern, where: {tempered: false}}, tempered: true, for: run}]

  - id: naphtha
    title: Naphtha
    price: 35
    target: enemy
    effects: [{do: damage, each: 5, per: pane}]

  - id: neatsfoot_oil
    title: Neatsfoot Oil
    price: 40
    effects: [{do: apply, status: echo}]

  - id: snake_oil
    title: Snake Oil
    price: 30
    effects: [{do: create, cards: {in: pool, among: 3}}, {do: change, cards: those, cost: 0, keyword: shatters}]

  - id: poppy_oil
    title: Poppy Oil
    price: 35
    target: all_enemies
    effects: [{do: remove, status: blaze, to: all_enemies}, {do: apply, status: dimmed}]

statuses:
  - id: brightened
    title: Brightened
    stacking: replace
    fade: one
    fade_on: turn_start
    rules:
      - {modify: pane_repeats, add: 1}

  - id: well_fed
    title: Fed Wick
    rules:
      - on: pane_lit
        effects: [{do: energy}, {do: draw}]

  - id: scored_glass
    title: Scored
    rules:
      - {modify: card_repeats, add: 1, if: {broken: true}}
