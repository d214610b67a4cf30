cards:
  - {id: t_jab, title: Jab, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 40}]}, pane: {rules: [{modify: damage_dealt, add: 2}]}}
  - {id: t_hail, title: Hail, rarity: starter, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 1, times: 20}]}, pane: {rules: [{modify: card_repeats, add: 24}]}}
  - {id: t_prism, title: Prism, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, multiply: 2}]}}
  - id: t_bargain
    title: Bargain
    rarity: starter
    play: {type: skill, cost: 0}
    pane: {rules: [{modify: energy, add: 1}, {modify: enemy_hp, add: 5}, {modify: cost, add: -1}, {modify: damage_taken, add: 1}]}
  # These make chains that change, after the log has folded, all that a fight shows.
  - id: t_echo
    title: Echo
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 1}]}
    pane: {rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]}
  - id: t_swarm
    title: Swarm
    rarity: starter
    play: {type: skill, cost: 0}
    pane:
      rules:
        - on: shield_gained
          if: {min_shield: 5000}
          once: fight
          effects: [{do: summon, enemy: t_mote, amount: 2}, {do: damage, amount: 1, to: all_enemies}, {do: summon, enemy: t_post}, {do: create, card: t_jab, amount: 3}, {do: gold, amount: 7}]
  - id: t_grind
    title: Grind
    rarity: starter
    play: {type: skill, cost: 0}
    pane: {rules: [{on: shield_gained, if: {min_shield: 5000}, effects: [{do: damage, amount: 1, to: all_enemies}]}]}
enemies:
  - {id: t_post, title: Post, hp: 900, moves: [{title: Topple, effects: [{do: damage, amount: 5000}]}]}
  - {id: t_mote, title: Mote, hp: 1, moves: [{title: Drift}]}
