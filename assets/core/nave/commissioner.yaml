enemies:
  - id: the_commissioner
    title: The Commissioner
    description: He knocks your panes loose, and takes heart from each. Light one again, or throw it at him. Below half his HP, he wants them all.
    advice: Play a loose card to hurt him. Each one in your hand or piles adds to his blows.
    hp: 480
    size: 150
    text: Its attacks deal {1} for each loose card in your hand or piles. When you play a loose card, it loses {2} HP.
    rules:
      - {modify: damage_dealt, add: 1, per: {cards: {in: piles, where: {tag: loose}}}, if: {type: attack}}
      - on: card_played
        if: {tag: loose}
        effects: [{do: lose_hp, amount: 25, to: self}]
    moves:
      - title: Clean Sweep
        once: true
        if: {hp_below: 50}
        effects: [{do: loosen, cards: {in: lantern, pick: all}, into: draw}]
      - title: Prise
        if: {hp_at_least: 50}
        effects: [{do: damage, amount: 12}, {do: loosen, cards: leftmost}]
      - title: Deface
        effects: [{do: damage, amount: 23}, {do: apply, status: blaze, amount: 2}]
      - title: Take Notes
        if: {hp_at_least: 50}
        effects: [{do: shield, amount: 10}, {do: damage, amount: 10}]
      - title: Root and Branch
        if: {hp_below: 50}
        effects: [{do: damage, amount: 7, times: 2}, {do: apply, status: blaze, amount: 2}]
      - {title: Lose Patience, if: {min_turn: 15}, effects: [{do: apply, status: roaring, amount: 2}]}
      - title: Stamp Out
        dusk: dusk_17
        once: true
        if: {hp_below: 25}
        effects: [{do: damage, amount: 26}, {do: loosen, cards: {in: wick, pick: all}, into: discard}]

encounters:
  - id: commissioner
    title: The Commissioner
    description: He has a warrant for every window, and yours is a window.
    icon: the_commissioner
    act: nave
    tier: boss
    enemies: [the_commissioner]
    drops: maul
