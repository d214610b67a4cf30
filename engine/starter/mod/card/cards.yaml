# yaml-language-server: $schema=pack.schema.json
cards:
  - id: daystar
    title: Daystar
    description: The first light through a new window.
    rarity: common
    price: 45
    tags: [light]
    play: # what it does when you play it
      type: attack
      cost: 1
      target: enemy
      effects:
        - {do: damage, amount: 5 -> 8} # 5, or 8 once tempered
        - {do: apply, status: afterglow}
    pane: # what it does while it is set in the lantern
      rules:
        - on: turn_end
          effects: [{do: shield, amount: 1 -> 2}]

statuses:
  - id: afterglow
    title: Afterglow
    icon: daystar
    rules: # each stack counts as a copy of them
      - on: turn_end
        effects: [{do: shield, amount: 1}]
