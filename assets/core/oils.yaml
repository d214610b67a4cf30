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
