# What there is after a first win.
feats:
  - id: the_lot
    title: The Lot
    description: Rocket 2, Rocket 3, Star 3 is a start.
    icon: rainbow
    on: status_applied
    if: {all: [{has: flush}, {has: run}, {has: pair}, {has: finale}]}
    text: Have Flush, Run, Pair and Finale at once.
    opens_keeper: widow

  - id: staircase
    title: Staircase
    description: One to five is exactly fifteen.
    icon: ladder
    on: card_played
    if: {count: {stacks: run}, at_least: 4}
    text: Reach {1} Run.

  - id: one_match
    title: One Match
    icon: slow_match
    on: fight_end
    encounter: tempest
    if: {turn: 1}
    text: Beat the Tempest with your first hand.

  - id: heard_abroad
    title: Heard Abroad
    icon: mortar
    on: damage_dealt
    if: {count: event_amount, at_least: 3000}
    text: Deal {1} damage in one hit.

  - {id: clear_skies, title: Clear Skies, icon: peony, win: true}

dusks:
  - {id: overcast, title: Overcast, icon: cloudlet, level: 1, rules: [{modify: enemy_hp, multiply: 1.3}]}
  - {id: shortages, title: Shortages, icon: crate, level: 2, rules: [{modify: hand, add: -1}]}
  - {id: wet_year, title: A Wet Year, icon: umbrella, level: 3, rules: [{modify: enemy_hp, multiply: 1.3}]}

counters:
  - {id: encore, title: Encore, icon: finale, holder: run, lasts: run}

climbs:
  - id: all_night
    title: All Night
    icon: full_moon
    rules:
      - {on: after_win, effects: [{do: raise, counter: encore}]}
      - {modify: enemy_hp, multiply: 10}
      - {modify: enemy_hp, multiply: 1.1, per: {counter: encore}}
