# yaml-language-server: $schema=pack.schema.json
keepers:
  - id: gardener # her picture is motifs/gardener.svg
    title: Gardener
    description: Plants early, and lets the thorns do the work.
    hp: $HP
    gold: $GOLD
    # An id for each copy. Those in quotes are the game's own.
    deck: [rose_slip, rose_slip, shears, $DECK]
    pane: rose_slip # starts in her lantern
    ending: You set a pot on the highest sill, and the sun comes up to look at it.

statuses:
  - id: briar
    title: Briar
    rules: # each stack counts as a copy of them
      - on: turn_end
        effects: [{do: damage, amount: 1, to: random_enemy}]
