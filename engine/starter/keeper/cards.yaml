# yaml-language-server: $schema=pack.schema.json
cards:
  - id: rose_slip
    title: Rose Slip
    keeper: gardener
    rarity: starter # never offered
    play: # what it does when you play it
      type: skill
      cost: 1
      effects: [{do: apply, status: briar, amount: 3 -> 4}] # 3, or 4 once tempered
    pane: # what it does while it is in the lantern
      stacking: replace # a second copy adds nothing
      rules:
        - on: fight_start
          effects: [{do: apply, status: briar, amount: 3 -> 4}]

  - id: shears
    title: Shears
    keeper: gardener # only she is offered it, beside the cards that have no keeper
    rarity: common
    price: 45
    tags: [garden]
    play:
      type: attack
      cost: 1
      target: enemy
      effects: [{do: damage, amount: 5 -> 8, per: {stacks: briar}}] # +1 for each Briar
    pane:
      rules: [{modify: damage_dealt, add: 1 -> 2, if: {type: attack, has: briar}}]

  - id: hedge
    title: Hedge
    keeper: gardener
    rarity: uncommon
    price: 70
    tags: [garden]
    play:
      type: skill
      cost: 1
      effects:
        - {do: shield, amount: 6 -> 9}
        - {do: apply, status: briar}
    pane:
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 2, per: {stacks: briar}, batch: 3}]
