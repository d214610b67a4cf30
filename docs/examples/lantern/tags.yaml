# Two tags that count as one
#
# `grant_tag` gives a tag to the cards that match, and every rule and count then sees it.
cards:
  - id: amber_glass
    title: Amber Glass
    icon: ambered
    rarity: uncommon
    price: 70
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 7 -> 10}]}
    pane:
      stacking: replace
      rules:
        - {grant_tag: flame, if: {tag: light}}
        - {grant_tag: light, if: {tag: flame}}

scenarios:
  - title: With Amber Glass, Gathered Rays counts flame and Candelabrum counts light
    given: {hand: [gathered_rays, lens, guard], draw: [kindle], panes: [amber_glass, candelabrum]}
    commands: [{do: play, card: gathered_rays}]
    expect: {enemies: [{hp: 82}]} # (6 + 2 × 3) × 1.5
