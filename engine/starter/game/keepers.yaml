# yaml-language-server: $schema=pack.schema.json
# Who you play. Each thing's picture is motifs/ID.svg, or the one that `icon` names.
keepers:
  - id: wanderer
    title: Wanderer
    description: Has a staff, a cloak and a long way to go.
    hp: 40
    gold: 30
    deck: [staff, staff, staff, staff, staff, cloak, cloak, cloak, cloak] # an id for each copy
    ending: The trees thin, and there is the sea.

# What holds the panes: cards that work all the time.
lanterns:
  - {id: lamp, title: Lamp, slots: 3, most_slots: 4}
