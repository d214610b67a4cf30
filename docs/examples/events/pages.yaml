# An event with pages and a fight
#
# An option with `if` is refused until that holds. `then` names the page that follows, after any fight and its reward.
# An encounter with no `act` is met only through an event.
events:
  - id: foundry_door
    title: The Foundry Door
    icon: west_door
    description: The bell foundry is sealed with wax. Something behind the door is chewing.
    options:
      - title: Melt the seal
        if: {count: {cards: {in: owned, where: {tag: flame}}}, at_least: 1}
        outcome: The wax runs, and the door opens without a sound.
        then: foundry_store
      - title: Break it down
        effects: [{do: fight, encounter: foundry_rats}]
        outcome: The chewing stops.
        then: foundry_store
      - {title: Walk on, outcome: It can keep its bells.}

  - id: foundry_store
    title: The Founder's Store
    icon: broken_mould
    page: true
    description: A strongbox, and a shelf of glass. You can carry one or the other.
    options:
      - {title: Take the box, effects: [{do: gold, amount: 60}], outcome: It is mostly box.}
      - title: Take the glass
        effects: [{do: add_card, card: spark}, {do: add_card, card: guard}]
        outcome: Plain work, but sound.

encounters:
  - {id: foundry_rats, title: Foundry Rats, tier: hard, enemies: [tithe_rat, tithe_rat]}

scenarios:
  - title: A flame card opens The Foundry Door with no fight
    given: {event: foundry_door, draw: [kindle]}
    commands: [{do: answer, item: 1}, {do: leave}, {do: answer, item: 1}, {do: leave}]
    expect: {gold: 60, phase: map}

  - title: With no flame, The Foundry Door leads to a fight and then to the store
    given: {event: foundry_door, draw: [last_chime]}
    commands:
      - {do: answer, item: 1, refused: condition not met}
      - {do: answer, item: 2}
      - {do: leave}
      - {do: play, card: last_chime}
      - {do: leave}
    expect: {page: foundry_store, log: [You win the fight.]}
