# yaml-language-server: $schema=pack.schema.json
keepers:
  - id: gardener # her picture is motifs/gardener.svg
    title: Gardener
    description: Plants early, and lets the thorns do the work.
    hp: 74
    gold: 70
    # An id for each copy. Spark, Guard and Quick Study (draw2) are built in.
    deck: [spark, spark, spark, guard, guard, guard, rose_slip, rose_slip, shears, draw2]
    pane: rose_slip # starts in her lantern
    ending: You set a pot on the highest sill, and the sun comes up to look at it.

statuses:
  - id: briar
    title: Briar
    rules: # each stack counts as a copy of them
      - on: turn_end
        effects: [{do: damage, amount: 1, to: random_enemy}]
