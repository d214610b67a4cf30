keepers:
  - id: lamplighter
    title: Lamplighter
    description: Sets the dark alight, and gathers the light for one great blow.
    hp: 76
    gold: 70
    deck: [spark, spark, spark, guard, guard, guard, kindle, kindle, taper, draw2]
    pane: pilot_light
    ending: >-
      There is one lamp at the very top, and it has always been yours to light. You touch
      your wick to it. Below you the windows remember their colours, floor by floor, and
      out in the town somebody opens a door to look.

  - id: glazier
    title: Glazier
    description: Builds a wall and hits you with it. What breaks, she throws.
    hp: 61
    gold: 70
    deck: [spark, spark, spark, guard, guard, guard, lead_line, lead_line, roundel, draw2]
    pane: glass_cutter
    ending: >-
      The dark got in by a hole no bigger than a hand. You take the lantern apart, choose
      the piece that fits, and lead it in. It matches nothing around it. When the sun
      comes up, it is the one that people point to.

  - id: bellringer
    title: Bellringer
    description: Rings now and hits later. Whatever he does, he can do again.
    hp: 73
    gold: 70
    deck: [spark, spark, spark, guard, guard, guard, handbell, handbell, sanctus_bell, draw2]
    pane: clapper
    ending: >-
      Morning has been waiting all this time for somebody to ring it in. You spit on your
      hands and take the rope. For a long breath nothing happens, as you knew it would not.
      Then the note arrives, and the day behind it.

  - id: beekeeper
    title: Beekeeper
    description: Lights a new candle every turn. Her cards grow, and so does her swarm.
    hp: 62
    gold: 70
    deck: [spark, spark, spark, guard, guard, guard, dipped_candle, dipped_candle, first_jar, draw2]
    pane: skep
    ending: >-
      You have one candle left, and you stand it on the parapet, where it is no use to
      anyone. Then the veil stirs. One bee walks out along your sleeve, takes her bearings
      and sets off east. They always know before we do.
