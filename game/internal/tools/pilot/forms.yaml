# One of each thing that the screens must show or ask. The opening event's first answer sets the panes and begins a fight.
counters:
  - {id: forms_heat, title: Heat, icon: brazier, lasts: run}
  - {id: forms_hours, title: Hours, icon: hourglass, lasts: run}
  - {id: forms_casing, title: Casing, icon: plated, holder: fighter, start: 8}
  - {id: forms_beats, title: Beats, holder: status}
  - {id: forms_favour, title: Favour, icon: gilded_halo, holder: run, lasts: run}

statuses:
  - {id: forms_pulse, title: Pulse, icon: metronome, rules: [{on: card_played, effects: [{do: raise, counter: forms_beats}]}]}
  - id: forms_thrift
    title: Thrift
    icon: reserve
    rules:
      - {on: turn_end, effects: [{do: change, cards: {in: hand, pick: any}, amount: 2, keyword: kept, for: turn}]}
      - {on: turn_start, effects: [{do: choose, options: [{effects: [{do: shield, amount: 4}]}, {effects: [{do: draw}]}]}]}

cards:
  - id: forms_clock
    title: Clock
    icon: sundial
    rarity: special
    play: {type: skill, cost: 0}
    pane:
      rules:
        - {on: turn_start, effects: [{do: raise, counter: forms_hours}]}
        - {on: fight_start, effects: [{do: apply, status: forms_pulse}]}
        - {grant: kept, if: {card: forms_surge}}
  - {id: forms_tracer, title: Tracer, icon: pier_glass, rarity: special, play: {type: skill, cost: 0}, pane: {mirrors: left}}
  - id: forms_vigil
    title: Vigil
    icon: lighthouse
    rarity: special
    play: {type: skill, cost: 0}
    pane: {rules: [{forbid: resting}, {forbid: tempering}, {modify: damage_dealt, add: 200}]}
  - id: forms_dream
    title: Dream
    icon: star_gazer
    rarity: special
    play: {type: skill, cost: 0}
    pane: {rules: [{on: rested, effects: [{do: remove_card, cards: {in: deck, pick: any}, amount: 2}]}, {modify: damage_dealt, add: 200}]}
  - id: forms_poker
    title: Poker
    icon: hot_poker
    rarity: special
    retempers: true
    play:
      type: attack
      cost: 0
      target: enemy
      keywords: [opening]
      then: hand
      effects: [{do: damage, amount: 9 -> 12, each: 1, per: {counter: forms_heat}}, {do: raise, counter: forms_heat, amount: 2}]
  - {id: forms_surge, title: Surge, icon: comet, rarity: special, play: {type: attack, cost: x, target: all_enemies, keywords: [opening], effects: [{do: damage, each: 2, per: energy_spent}]}}
  - {id: forms_dross, title: Dross, icon: dead_weight, rarity: special, play: {type: curse, keywords: [unplayable, fleeting, opening]}}
  - {id: forms_finale, title: Finale, icon: crescendo, rarity: special, play: {type: skill, cost: 1, keywords: [opening], only_if: {min_turn: 3}, effects: [{do: shield, amount: 20}]}}
  - id: forms_tinker
    title: Tinker
    icon: chisel
    rarity: special
    play:
      type: skill
      cost: 0
      keywords: [opening]
      effects:
        - {do: change, cards: {in: hand, where: {card: forms_poker}, pick: all}, cost_by: 1, keyword: kept, for: turn}
        - {do: change, cards: {in: hand, where: {card: forms_finale}, pick: all}, cost: 0, tag: flame}
        - {do: energy, amount: 2, when: next_turn}
        - {do: extra_turn}
  - {id: forms_sift, title: Sift, icon: dustpan, rarity: special, play: {type: skill, cost: 0, keywords: [opening], effects: [{do: discard, cards: {in: hand, where: {type: attack}, pick: any}, amount: 2}]}}
  - {id: forms_peer, title: Peer, icon: lens, rarity: special, play: {type: skill, cost: 0, keywords: [opening], effects: [{do: discard, cards: {in: draw, among: 3, pick: any}}]}}
  - {id: forms_gather, title: Gather, icon: crucible, rarity: special, play: {type: skill, cost: 0, keywords: [opening], effects: [{do: create, cards: {in: pool, among: 3, pick: player}}]}}
  - {id: forms_seek, title: Seek, icon: lamp_hook, rarity: special, play: {type: skill, cost: 0, keywords: [opening], effects: [{do: change, cards: piles, tempered: true}]}}
  - {id: forms_encore, title: Encore, icon: da_capo, rarity: special, play: {type: skill, cost: 0, keywords: [opening], effects: [{do: play, cards: {in: draw, pick: top}, amount: 3}]}}
  - {id: forms_melt, title: Melt, icon: hot_tallow, rarity: special, play: {type: skill, cost: 0, keywords: [opening], effects: [{do: remove_card, cards: lantern}, {do: lose_energy, amount: 1}]}}
  - {id: forms_save, title: Save, icon: banked_coals, rarity: special, play: {type: power, cost: 0, keywords: [opening], effects: [{do: apply, status: forms_thrift}]}}
  - id: forms_vow
    title: Vow
    icon: votive_rack
    rarity: special
    play:
      type: skill
      cost: 0
      keywords: [opening]
      effects:
        - do: choose
          options:
            - {title: Strength, effects: [{do: apply, status: blaze, amount: 3}]}
            - {title: Shelter, effects: [{do: shield, amount: 6}, {do: discard}]}
            - {title: Fortune, effects: [{do: gold, amount: 25}]}

enemies:
  - id: forms_warden
    title: Warden
    icon: quarter_jack
    hp: 60
    rules:
      - {on: hp_lost, if: {count: {counter: forms_casing}, at_least: 1, at_most: event_amount}, effects: [{do: intend, move: Close Up}]}
      - {on: hp_lost, effects: [{do: lower, counter: forms_casing, per: event_amount}]}
    moves:
      - {title: Hammer, effects: [{do: damage, amount: 6}]}
      - {title: Close Up, weight: 0, effects: [{do: shield, amount: 5}]}
  - id: forms_saint
    title: Saint
    icon: creeping_saint
    hp: 9
    rules: [{on: death, effects: [{do: become, enemy: forms_unleaded}]}]
    moves: [{title: Rebuke, effects: [{do: damage, amount: 2}]}]
  - {id: forms_unleaded, title: Unleaded, icon: mirror_queen, hp: 30, moves: [{title: Flurry, effects: [{do: damage, amount: 1, times: 3}]}]}
  - {id: forms_thief, title: Thief, icon: steeplejack, hp: 40, rules: [{on: hp_lost, effects: [{do: flee}]}], moves: [{title: Strip, effects: [{do: lose_gold, amount: 5}]}]}

encounters:
  - {id: forms_guards, title: Guards, tier: hard, enemies: [forms_warden, forms_saint, forms_thief]}

events:
  - id: forms_door
    title: The Door
    icon: west_door
    opening: true
    description: Something behind the door is chewing.
    options:
      - title: Break it down
        effects: [{do: add_card, card: forms_tracer}, {do: set_card, cards: {in: deck, where: {card: forms_tracer}}}, {do: raise, counter: forms_favour}, {do: fight, encounter: forms_guards}]
        outcome: The chewing stops.
        then: forms_store
      - {title: Bribe it, if: {count: gold, at_least: 500}, outcome: It opens., then: forms_store}
      - {title: Knock, effects: [{do: raise, counter: forms_favour, amount: 3}, {do: turn_to, page: forms_store}], outcome: It opens.}
  - id: forms_store
    title: The Store
    icon: broken_mould
    page: true
    description: There is a shelf of glass.
    options:
      - {title: Polish one, effects: [{do: change, cards: owned, keyword: kept}], outcome: It gleams.}
      - {title: Take one, effects: [{do: add_card, cards: {in: pool, among: 3, pick: player}}], outcome: Plain work.}
