# The explanations in docs/reference.md and in the JSON Schema. After a change, run
#   go test ./game/internal/cli/reference -update
common:
  id: Letters, digits and underscores. Saves and other definitions refer to it, and a later pack replaces the definition by using it again.
  title: The name that the player sees.
  description: Flavour text.
  icon: The name of an SVG file in any pack, without `.svg`. The default is the id.
  stacking: What copies, or stacks, amount to. Left out, it is `add`, except that multipliers under 1 multiply.
  cap: "With `stacking: cap`, how many copies count."
  rules: From 1 to 16.
  text: Replaces the generated wording. `{1}`, `{2}` and so on stand for the amounts, in the order written; a `forbid` takes a number too. On a card they count the untempered form, and keep their meaning once it is tempered.
  only: On a card, keeps this in one of its forms. In `text`, a tempered one takes the number of an untempered one beside it, and an amount that is gone reads 0.

entries:
  - type: File
    heading: Files
    about: |
      A pack is a folder or a zip of `.yaml` or `.yml` files, `.svg` motifs and `.score` music, arranged as you like. Each YAML
      file holds any of these keys.
    terms:
      pack: What the pack says of itself, in any one of its files.
      change: "Fields to change in the definitions of earlier packs, as in `cards: [{id: spark, price: 60}]`. See [Packs](packs.md#changing-a-definition)."
      remove: "The ids of definitions to take out of earlier packs, as in `cards: [spark]`."
      theme: A standalone game's title screen and music.
      cards: Cards, each with a play face and most with a pane face.
      statuses: What can sit on a fighter in stacks.
      counters: Numbers that a card, a status, a fighter or the run remembers.
      enemies: Kinds of foe.
      encounters: The groups in which enemies turn up.
      keepers: Playable characters.
      lanterns: What holds the panes. A run carries the first unless it chooses another.
      oils: One-use items.
      events: Rooms with a story and a choice.
      acts: Maps, with their odds and prices.
      dusks: Levels of difficulty.
      twists: Rules for a whole run. The daily run takes two.
      challenges: Set runs, each with a fixed keeper, deck, lantern and rule.
      climbs: Rules of the endless climb. With none, a won run cannot go on.
      feats: Things to do once, which may open a keeper or a lantern.
      scenarios: Tests, which `glasswick check` runs. A file that holds nothing else is left out of saves.

  - type: Manifest
    heading: The pack key
    about: "[Packs](packs.md) explains how these are used."
    terms:
      id: Letters, digits, hyphens and underscores. Keep it from one version to the next, since it tells an update from another pack. A standalone game must have one.
      title: The name on the Packs screen, and a game's own. The default is the id.
      version: Any text, such as `1.2`.
      author: Who made it.
      description: A line about it. A game shows it on its title screen.
      needs: The ids of the packs that it builds on, which load before it.
      standalone: It is a game of its own, with none of the built-in content.

  - type: Card
    heading: Cards
    about: In `play`, `pane` and `light_cost`, any number, word or id may be written `plain -> tempered`.
    terms:
      plural: Its title for several, as in "Add 3 Shards". Without one, text says "3 copies of Shard".
      keeper: The only keeper who is offered it. The default is all of them.
      rarity: Only common, uncommon and rare cards are offered. A rare is unique across deck and lantern.
      price: Its price in a shop. A card that can be offered needs one.
      weight: How often it is offered, against 100 for other cards of its rarity. 0 is never.
      tags: Free words for `tag` conditions. Owning a tag makes cards that share it likelier.
      limit: How many copies may be owned. The default, 0, is any number.
      excludes: Cards that are never offered with it, or to an owner of it, and the reverse.
      retempers: It can be tempered again and again, which the value `tempers` counts.
      play: What it does when it is played from the hand, or its pane is broken.
      pane: What it does while it is set in the lantern, or lit. A card with none cannot be set or lit.
      light_cost: What lighting it costs. Nothing modifies it, and it may be 0. The default is what playing it would cost and at least 1, or 1 for a cost of `x`.

  - type: Play
    heading: Play faces
    terms:
      type: What conditions and bans take it for. A power leaves the fight once played.
      cost: Energy. With `x` it takes all that there is, which `energy_spent` counts. Only an `unplayable` card may leave it out.
      keywords: How it is drawn, kept or put away.
      only_if: It can be played only while this holds.
      target: "`self` (the default), `enemy`, `all_enemies` or `random_enemy`. Damage and harmful statuses go there, and the rest to you."
      requires: "With `target: enemy`, what makes an enemy a valid target. It sees the card as paid for and out of the hand."
      effects: They resolve in order.
      then: "Where the card goes afterwards: `discard` (the default), `shattered`, `hand` or `draw`."
      once: "`turn` or `fight`: how often the card, counting all its copies, can be played."
      held: "Rules that apply while the card is in hand. One with `this_card: true` also applies while the card is played, whatever `stacking` says."
      held_in: The pile in which `held` applies, in place of the hand. It then applies nowhere else.

  - type: Passive
    heading: Pane faces
    about: A card's `held` has the same form.
    terms:
      rules: From 1 to 16. Only a pane with `mirrors` may have none.
      mirrors: That neighbour's rules apply once more, but for those marked `once`.

  - type: Keyword
    heading: Keywords
    about: The words for `keywords`, `keyword`, `grant` and `waive`.
    terms:
      none: "No keyword, for the form of a card that lacks one: `none -> opening`."
      unplayable: It cannot be played, and needs no `cost`.
      fleeting: It shatters if it is in hand as the turn ends.
      kept: It stays in hand as the turn ends.
      opening: It is in the opening hand.
      shatters: "It shatters once played, as with `then: shattered`."

  - type: Effect
    heading: Effect fields
    about: |
      An effect's size is `amount` + `each` × what `per` counts, and never under 0. For a verb that works on cards, the size is how
      many. For `to: all_enemies`, the count and the condition are taken once, before the first enemy is reached. Where there is no
      target, those that name one ask about each enemy reached.
    terms:
      do: What happens.
      amount: "How much. For things that are counted, such as cards, stacks and energy, the default is 1. With `pick: any` it is the most, and the default is all."
      up_to: Rolls a size from `amount` to this.
      each: What each counted thing adds. The default is 1.
      per: What is counted. An effect that it brings to 0 does not happen.
      batch: Counts in whole batches of this many. The default is 1.
      times: Repeats the effect. Each hit takes its own count and bonuses. The default is 1, or 0 with `times_per`.
      times_per: Adds one to `times` for each thing counted, worked out once.
      to: Whom it reaches. Damage and harmful statuses go to the target by default, and all else, `lose_hp` too, to the owner.
      when: "Puts the effect off: until after this turn's `turn_end` rules, or until the next turn has started. Its condition, its amount and `those` are settled now. It then happens as a reaction, and so is no attack."
      if: The effect is skipped unless this holds.
      unmodified: No modifier changes its size.
      even_if_zero: It happens even if `per` brings it to 0, so that bonuses still apply.
      status: The status to apply, remove or hasten, or whose stacks `own_stacks` and `target_stacks` count.
      counter: The counter to raise or lower. A card's is this card's unless `cards` is given, and a fighter's the owner's unless `to` is. `amount` is the counter's, so any `pick` but `all` takes one card.
      card: The card to create or add.
      enemy: The enemy to summon or become.
      hp: The HP of those summoned, or of the new form.
      move: The title of one of the enemy's moves.
      which: The pane or card that an enemy steals, mimics, wears or sheds.
      encounter: The fight to start. It cannot be a boss's.
      page: The event to turn to.
      rarity: Limits an offer to `common`, `uncommon` or `rare`.
      options: From 2 to 4. An option cannot hold another `choose`.
      cards: The cards to work on. `create` and `add_card` take them from the `pool`.
      from: "For `fetch`, short for `cards: {in: ...}`. The default is `discard`."
      random: "Short for `pick: random`. For `choose`, chance takes the option. Enemy moves cannot ask the player, nor can rules at `on_loss`, `fight_end`, `after_win`, `before_choice` and `room_entered`, or at a trigger that works anywhere."
      into: Where the cards go. For `create` and `copy` the default is `hand`.
      at: "With `into: draw`, where in the pile. The default is `random`."
      order: "For `reorder`. With `leftwards` or `rightwards` each pane moves one place, and the one at the end goes round to the other."
      copies: How many copies of each card. The default is 1.
      repeats: How many times each card that is played resolves, before modifiers. The default is 1.
      then: Where a card goes after `play`, in place of where it would have gone.
      tempered: The cards that are made are tempered. For `change`, it tempers them.
      cost: Sets the cards' cost. No change alters a cost of `x`.
      cost_up_to: Rolls each card's cost from `cost` to this.
      cost_by: Adds to the cards' cost.
      keyword: Gives the cards a keyword.
      tag: Gives the cards a tag.
      for: "How long a change holds: this `turn`, until the card's next `play`, the `fight` or the `run`. The default is `fight`, or `run` outside one."

  - type: Branch
    heading: Options of a choose
    terms:
      title: A name to show above its text.
      effects: They resolve in order.

  - type: Verb
    heading: Effects
    about: The words for `do`. Every effect also takes `if`, `only` and `when`.
    terms:
      damage: Deals damage, which shield blocks.
      lose_hp: Takes HP, past shield. Only `hp_loss` modifies it.
      shield: Gives shield, which lasts until its owner's next turn.
      heal: Restores HP, up to the maximum.
      apply: Adds stacks of a status.
      remove: Takes stacks of a status away; with no amount, all of them.
      draw: Draws cards.
      energy: Gives energy.
      discard: Discards cards, by default from the hand.
      shatter: Puts cards out of the fight, by default from the hand.
      fetch: Takes cards into the hand, by default from the discards. It fires no trigger.
      create: Makes cards that last for this fight.
      summon: Brings in enemies, up to five alive.
      crack: Switches off the leftmost panes that are not cracked, for this fight. A `brittle` lantern loses those that are set.
      cancel_loss: In an `on_loss` rule, survives with this much HP.
      gold: Gives gold.
      lose_gold: Takes gold.
      max_hp: Raises maximum HP, and HP with it.
      oil: Gives random oils, while there is room.
      add_card: Adds a card to the deck, within its limit.
      remove_card: Removes cards, by default from the deck. On panes it works in a fight too, and a lit card leaves the deck.
      temper_card: Tempers cards of the deck or the lantern.
      set_card: Sets a card in the lantern.
      copy_card: Copies cards in the deck.
      offer: In an event, offers a choice of this many cards, once the outcome has been read.
      lose_shield: Takes shield away; with no amount, all of it.
      hasten: Brings the countdown of `status`, or every countdown, this much nearer.
      mend: Switches the leftmost cracked panes back on.
      loosen: "Turns panes back into cards, by default into the hand. One that was set has the tag `loose`, and is back in its slot once the fight is won. A lit one only leaves its wick."
      reorder: Moves the panes that are set, until the fight is won. Lit cards stay at the right.
      lose_max_hp: Lowers the keeper's maximum HP, to 1 at the least.
      transform_card: Trades cards of the deck for random ones that could be offered.
      slot: Adds a lantern slot, up to the lantern's `most_slots`.
      lose_energy: Takes energy; with no amount, all of it.
      move: Puts cards into a pile. It fires no trigger.
      copy: Makes copies that last for this fight, with the cards' temper, counters and changes.
      play: Plays cards for free, one after another, once the card in play has finished. An `x` is 0. Each goes at the same target if that is valid, or else at a random one. One that cannot be played goes to `then`, or the discards.
      change: Changes cards' cost, tempers them, or gives them a keyword or a tag.
      pick: Only picks cards, for later effects to know as `those`.
      raise: Adds to a counter, up to its `at_most`.
      lower: Takes from a counter; with no amount, all of it.
      choose: Has the player take one of several options.
      end_turn: Ends the turn, once what is in progress has finished.
      extra_turn: The enemies sit out the next round, and keep their intents.
      intend: "An enemy's own: changes its intent, at once in the keeper's turn. Later than that, it sets the next one. With no `move` it chooses afresh, as after a round."
      become: "An enemy's own, or a status's: it takes another form, loses its harmful statuses and gains the form's own. It keeps its HP and its maximum, or at `death` comes back with the form's. With `hp` it has that much, of the form's maximum."
      flee: "An enemy's own, or a status's: it leaves the fight, and fires no trigger of death."
      steal_pane: "In a move: the enemy [wears](rules.md#enemies-that-wear-panes) the set pane that its intent named, which does nothing for the keeper until it is shed."
      mimic: "In a move: the enemy makes the action of the set pane that its intent named, [turned on the keeper](rules.md#enemies-that-wear-panes)."
      wear: "An enemy's own, or a status's: it [wears](rules.md#enemies-that-wear-panes) the panes of the deck's `rarest` cards, or of `that` card. The cards stay where they are."
      shed: "An enemy's own, or a status's: it gives up its newest panes, or with no amount all of them, or those of `that` card's name. Stolen ones go back."
      fight: In an event, starts a fight once the outcome has been read. The room is then a fight's or an elite's, by the encounter's tier.
      turn_to: In an event, goes to another page once the outcome has been read. Of an answer's `offer`, `fight` and `turn_to`, only the last whose condition held happens.

  - type: Selector
    heading: Selectors
    about: |
      The keys of `cards`. A zone's word alone, as in `cards: hand`, is short for `{in: hand}`. A count looks at every card that
      matches, and so takes no `pick` or `among`.
    terms:
      in: Where the cards are.
      where: What each must match. It cannot go by `chance`.
      pick: How an effect chooses among them. The default is `all` for `this` and the zones listed after it, `random` for the `pool` with no `among`, and otherwise `player`.
      among: Narrows the draw pile to this many from the top, or the pool to this many different cards at random. From 1 to 10.

  - type: Zone
    heading: Zones
    about: The words for `in`.
    terms:
      hand: The hand, less the card being played.
      draw: The draw pile.
      discard: The discards.
      shattered: The shattered pile.
      piles: The draw pile, the hand, the discards and the card in play.
      deck: The deck that outlasts the fight. A lit card is still in it.
      lantern: The panes that are set, and then those that are lit.
      wick: The panes that are lit.
      owned: The deck and the panes that are set.
      pool: The cards that the keeper could be offered, whatever is owned already. It is only for `create` and `add_card`.
      this: The card that has the effect or the rule. For a counter's rule, the card that holds it.
      that: The card that is played, drawn or otherwise concerned. Under `where`, the card that is looked at.
      those: The cards that the latest effect on cards, in the same list, worked on, drew or made. After `copy`, the copies.
      played: The cards played earlier this turn, or the latest 100 of them.
      last_played: The card that was played last in this fight.
      leftmost: The first pane of the lantern.
      rightmost: The last pane of the lantern, which is a lit card if there is one.
      left: For a pane, the next to its left. In a ring, that of the first is the last.
      right: For a pane, the next to its right. In a ring, that of the last is the first.
      beside: For a pane, both of those.
      all_left: For a pane, all those to its left.
      all_right: For a pane, all those to its right.

  - type: Picking
    heading: Picks
    about: The words for `pick`.
    terms:
      player: The player picks `amount` of them.
      any: The player picks up to `amount`, and may stop early.
      random: Chance picks them.
      top: From the top of a pile. That of the hand is its newest card, and that of the lantern its rightmost. An empty draw pile is reshuffled first. The draw pile takes no `where` with it.
      bottom: From the other end.
      all: Every card that matches. The effect then takes no `amount`, unless it is a counter's.

  - type: Which
    heading: Which pane
    about: The words for `which`. A move's pane is named as the intent is chosen, among the set panes that could be stolen or mimicked.
    terms:
      leftmost: The leftmost.
      rightmost: The rightmost.
      rarest: Special, then rare, and so on down to curses; of equals a tempered one, and then the leftmost. For `wear`, the newest such card of the deck whose pane would work, and of which no copy is lit or worn.
      next: The first to the right of the pane that this enemy named last, going round.
      that: For `wear` and `shed`, the card that is lit, broken, played or otherwise concerned.

  - type: Count
    heading: Counts
    about: |
      A count is a number that is read from the run. It has one of the keys from `value` to `result`, or is one word: a
      [value](#values), as `gold` is for `{value: gold}`, or a short name from below. Conditions and counts go
      [six deep](limits.md#packs) at most.
    terms:
      value: A number that a fighter, a card or the run always has.
      cards: Alone, how many cards match. With a card's `value` or `counter`, the cards to sum it over. The default is then `this`, but `that` for a `value` wherever a card is concerned, and for the `count` of a selector's `where`.
      counter: A counter's number.
      stacks: A fighter's stacks of this status.
      happened: How often this has happened. A card's play does not count itself, but a rule with `on` set to `card_played` counts the play that it reacts to.
      result: "What the earlier effects with this verb, in the same list, came to: the HP really taken, the real change in a number, or how many cards or enemies. It starts afresh when a card repeats."
      of: Whose value, counter, stacks or doings. The default is `self`, and `all_enemies` sums them.
      this: What `happened` counts over, which it needs.
      where: Counts only the happenings for which this held.
      total: Sums their amounts, where otherwise each counts 1.
    about_short: "These words stand for a count. The first two work only under `per`, with `status: S` beside it."
    short:
      own_stacks: {general: "{stacks: S}", means: The owner's stacks.}
      target_stacks: {general: "{stacks: S, of: target}", means: "The target's stacks. On `card_played`, a card with no target gives 0."}
      pane: {general: "{cards: lantern}", means: "Panes in the lantern, set or lit."}
      card_in_hand: {general: "{cards: hand}", means: "Cards in hand, not counting the one being played."}
      card_played: {general: "{happened: card_played, this: turn}", means: "Cards played earlier this turn: not one that a rule is reacting to."}
      shattered: {general: "{cards: shattered}", means: Cards in the shattered pile.}
      enemy: {general: "{value: enemies}", means: Living enemies.}
      draw_pile: {general: "{cards: draw}", means: Cards in the draw pile.}
      discard_pile: {general: "{cards: discard}", means: Cards in the discards.}
      card_discarded: {general: "{happened: card_discarded, this: turn}", means: Cards that effects have discarded this turn.}
      cracked_pane: {general: "{cards: {in: lantern, where: {cracked: true}}}", means: Cracked panes.}
      empty_slot: {general: "{value: empty_slots}", means: Lantern slots with no pane.}
      pane_to_left: {general: "{cards: all_left}", means: "For a pane, all those to its left."}
      pane_to_right: {general: "{cards: all_right}", means: "For a pane, all those to its right."}

  - type: Gauge
    heading: Values
    about: The words for `value`. Those down to `attacking` are a fighter's, and take `of`. The next three are a card's, and take `cards`.
    terms:
      hp: Its HP.
      max_hp: Its maximum HP.
      missing_hp: The HP that it lacks.
      hp_percent: Its HP as a percentage of the maximum, rounded down.
      shield: Its shield.
      attacking: 1 for an enemy whose intent deals damage, and otherwise 0.
      cost: "The card's own cost: as printed, after changes and before modifiers. An `x` counts as 1."
      price: The card's printed price.
      tempers: How often the card has been tempered. It passes 1 only with `retempers`.
      energy: Energy left, after the card's cost; for a `cost` rule, before it.
      gold: The keeper's gold.
      turn: The number of the turn.
      floor: The number of the floor, counted from the start of the run.
      enemies: Living enemies.
      empty_slots: Lantern slots with no pane. A wick is no slot.
      oils: The oils carried.
      energy_spent: The energy that was paid for the card.
      event_amount: The HP lost or healed, the shield or gold gained, or the stacks applied that set the rule off. Damage beyond the last HP does not count.
      blocked: What shield blocked of the hit that set the rule off.
      killed: 1 if the hit killed, or an earlier effect of the same card did, and otherwise 0.

  - type: Aim
    heading: Targets
    about: The words for `to`. A play's or an oil's `target` takes four of them.
    terms:
      self: "The owner: you for a card or a pane, and whoever has it for a status."
      enemy: An enemy that the player picks. In `to` it means the same as `target`.
      target: "The other party: the picked enemy, whoever was hit or whoever hit."
      all_enemies: Every living enemy.
      random_enemy: One living enemy, rolled afresh for each hit.
      keeper: The player, whoever the owner is.

  - type: Rule
    heading: Rules
    about: |
      A rule does one of four things. It reacts (`on` with `effects`), changes a number (`modify` with exactly
      one of `base`, `add`, `multiply`, `override`, `at_least` and `at_most`), forbids something (`forbid`), or
      alters the cards that match its `if` (`grant`, `waive` or `grant_tag`). That `if` does not see what other such rules give.
    terms:
      "on": The moment to react to.
      effects: What the reaction does. It never counts as an attack. One that asks the player waits until the card in play, or the start of the turn, has finished. A modifier of damage, shield, stacks or HP loss may have effects too, which follow each time that it applies.
      once: Limits a reaction to once a turn, a fight or a run.
      modify: The number to change.
      base: Replaces the printed value, before all else.
      add: Adds, before multipliers.
      multiply: Multiplies, with up to two decimals. The result is rounded down once.
      override: Sets the result. Only the highest priority counts.
      at_least: A floor, applied last.
      at_most: A ceiling, applied last. It wins over a floor.
      up_to: Rolls what is added, from `add` to this.
      each: With `per`, what each thing counted adds to the modifier's value. Only a `multiply` takes decimals.
      per: "What is counted. With no `each`, the modifier applies once for each: `add` sums, `multiply` compounds, and any other value is multiplied by the count."
      batch: Counts in whole batches of this many. The default is 1.
      status: The status whose stacks `own_stacks` and `target_stacks` count.
      forbid: What the owner cannot do or suffer.
      grant: Gives cards this keyword.
      waive: Takes this keyword from cards.
      grant_tag: Gives cards this tag.
      if: The rule applies only while this holds.
      phase: Orders a reaction among others; the default is `additive`. A modifier's phase follows from its arithmetic.
      priority: Within a phase, higher goes first.

  - type: Trigger
    heading: Triggers
    about: The words for `on`. What a trigger knows is what its conditions and effects can refer to.
    terms:
      run_start: The run begins. Of panes, only the keeper's first is there to hear it.
      before_choice: An offer of cards is about to be drawn.
      after_win: A fight has been won and cleared away.
      on_loss: The keeper is at 0 HP. `cancel_loss` works only here.
      fight_start: The first hand has been drawn.
      fight_end: The last enemy has fallen.
      turn_start: The owner's turn begins.
      turn_end: The owner's turn ends.
      damage_dealt: The owner deals damage, once for each hit.
      damage_taken: The owner is hit, even if shield blocks it all.
      shield_gained: The owner gains shield.
      status_applied: The owner applies a status.
      hp_lost: The owner loses HP, to `lose_hp` or to damage that gets past shield.
      healed: The owner is healed.
      due: The status's own `delay` has run out.
      death: The owner, an enemy, dies.
      card_played: A card has finished resolving. A break counts, and lighting does not.
      card_drawn: A card is drawn.
      card_discarded: An effect discards a card. The end of a turn does not count.
      card_shattered: A card shatters. A played power does not count.
      shuffle: The discards become the draw pile.
      enemy_death: Any enemy dies.
      pane_triggered: A pane has reacted in a fight, to anything but this.
      before_card: A card has been paid for, and its effects are about to resolve.
      card_kept: A card stays in hand as the turn ends.
      oil_used: An oil has been used.
      round_end: The enemies' turn has ended, after their `turn_end` rules. A round that they sit out does not count.
      gold_gained: The keeper gains gold.
      card_gained: A card joins the deck or the lantern.
      pane_set: A card is set in the lantern, or kept.
      room_entered: The keeper enters a room.
      rested: The keeper has rested at a kiln.
      pane_cracked: A pane cracks.
      pane_lit: "A card has been lit. Its own pane hears this too, and `this_card: true` limits a rule to that."
      pane_broken: "A pane has been broken, and its card is about to be played. That pane does not hear it: see the condition `broken`."

  - type: Quantity
    heading: Quantities
    about: The words for `modify`. None ends below 0.
    terms:
      damage_dealt: Damage that the owner deals. Damage from an enemy's own statuses counts as the keeper's.
      damage_taken: Damage dealt to the owner.
      shield: Shield that the owner gains.
      healing: HP that the owner is healed.
      stacks: Stacks that the owner applies.
      cost: A card's energy cost.
      draw: Cards that an effect draws.
      hand: The size that the hand is filled to each turn, from 5.
      energy: Energy at the start of each turn, from 3.
      card_repeats: How many times a played card resolves, from 1.
      pane_repeats: How many times a pane's reaction resolves, from 1.
      enemy_hp: The HP that an enemy arrives with.
      gold: Gold gained.
      price: The price of a shop's wares and services.
      offer_size: Cards in an offer, up to 8.
      offer_weight: A card's chance of being offered.
      shield_lost: The shield that expires as the owner's turn starts, from all of it.
      unblocked_damage: The part of the owner's damage that gets past shield, if any does.
      hp_loss: HP that the owner is about to lose, to `lose_hp` or to damage that gets past shield.
      stacks_taken: Stacks that are applied to the owner.

  - type: Ban
    heading: Bans
    about: The words for `forbid`.
    terms:
      non_attacks: Only attacks can be played. Other cards show "silenced".
      drawing: Effects draw nothing, and cards that would draw show "deck locked".
      targeting: The owner cannot be picked as a target.
      hand_discard: The hand is kept at the end of the turn.
      playing: The cards that match `if` cannot be played or broken.
      resting: A kiln offers no rest.
      tempering: A kiln tempers no card.
      cracking: Panes do not crack.
      lighting: The cards that match `if` cannot be lit.
      breaking: "The panes that match `if` cannot be broken. With `this_card: true`, a pane forbids only its own break."

  - type: Condition
    heading: Conditions
    about: |
      The keys of `if`, `only_if`, `requires` and `where`. All that are given must hold. "The card" is the one being played, drawn,
      priced or offered, or under a selector's `where` each that is looked at. A key that takes `true` asks for the opposite with
      `false`. A test about a card or a target fails when there is none. A number of 0 is taken at its word, so `turn: 0` never holds.
    terms:
      type: The card is of this type. An enemy's move counts as an attack.
      tag: The card has this tag.
      rarity: The card is of this rarity.
      card: The card is a copy of this one.
      keyword: The card has this keyword.
      tempered: The card is tempered.
      cracked: The card is a cracked pane.
      lit: The card is on a wick. To ask about the pane that has the rule, use `while_lit`.
      broken: The card is being played because its pane was broken. It holds from the check of `only_if` until the rules at `card_played` have reacted.
      owned: A copy of the card is in the deck or the lantern.
      this_card: The card is the very one that has the rule.
      same: Under `where`, the card shares this with the card that is played, drawn or otherwise concerned.
      status: This status is being applied, or is dealing the damage.
      harmful: That status is harmful.
      from: This sort of thing has the effect that is happening.
      pane: "A pane is doing it: the next to the `left` or `right` of this one, `either` of those, or `any`."
      room: The keeper is in this kind of room.
      not: This does not hold.
      any: One of these holds, at least.
      all: All of these hold. It lets a key be given twice.
      chance: A percentage from 1 to 99, rolled last if all else holds. It is refused where the answer is shown beforehand, as for a cost.
      count: What the keys below compare. It needs one of them at least.
      is: The count equals this.
      at_least: The count is this or more.
      at_most: The count is this or less.
      above: The count is more than this.
      below: The count is less than this.
      every: The count is a multiple of this, and not 0.
    about_short: |
      These keys stand for a comparison. N is a number, S a status, T a tag and C a condition. `first` and `nth` need a card, and count only
      plays of the condition's `type` if it has one.
    short:
      every: {written: "every: N", general: "count: turn, every: N", means: "With no `count`, the number of the turn is a multiple of this."}
      min_cost: {written: "min_cost: N", general: "count: cost, at_least: N", means: The card's own cost is at least this.}
      free: {written: "free: true", general: "count: cost, is: 0", means: The card's own cost is 0.}
      first: {written: "first: turn", general: "count: {happened: card_played, this: turn}, is: 0", means: It is the first card this `turn` or `fight`.}
      nth: {written: "nth: 3", general: "count: {happened: card_played, this: turn}, is: 2", means: It is this many cards into the turn.}
      last: {written: "last: C", general: "count: {cards: {in: last_played, where: C}}, at_least: 1", means: The card that was played last matches this.}
      unblocked: {written: "unblocked: true", general: "count: event_amount, at_least: 1", means: "The amount is above 0: for a hit, some got past shield."}
      killed: {written: "killed: true", general: "count: killed, at_least: 1", means: "The hit killed, or an earlier effect of the same card did."}
      has: {written: "has: S", general: "count: {stacks: S}, at_least: 1", means: The owner has this status.}
      hp_below: {written: "hp_below: N", general: "count: hp_percent, below: N", means: The owner's HP is below this percentage.}
      hp_at_least: {written: "hp_at_least: N", general: "count: hp_percent, at_least: N", means: The owner's HP is at least this percentage.}
      no_shield: {written: "no_shield: true", general: "count: shield, is: 0", means: The owner has no shield.}
      min_shield: {written: "min_shield: N", general: "count: shield, at_least: N", means: The owner has at least this much shield.}
      min_energy: {written: "min_energy: N", general: "count: energy, at_least: N", means: "At least this much energy is left, after the card's cost; for a `cost` rule, before it."}
      empty_hand: {written: "empty_hand: true", general: "count: {cards: hand}, is: 0", means: "No card is in hand, not counting one being played."}
      discarded: {written: "discarded: true", general: "count: {happened: card_discarded, this: turn}, at_least: 1", means: An effect has discarded a card this turn.}
      turn: {written: "turn: N", general: "count: turn, is: N", means: It is this turn of the fight.}
      min_turn: {written: "min_turn: N", general: "count: turn, at_least: N", means: "It is this turn of the fight, or a later one."}
      min_enemies: {written: "min_enemies: N", general: "count: enemies, at_least: N", means: At least this many enemies are alive.}
      max_enemies: {written: "max_enemies: N", general: "count: enemies, at_most: N", means: At most this many enemies are alive.}
      target_has: {written: "target_has: S", general: "count: {stacks: S, of: target}, at_least: 1", means: The other party has this status.}
      target_hp_below: {written: "target_hp_below: N", general: "count: {value: hp_percent, of: target}, below: N", means: The other party's HP is below this percentage.}
      target_attacks: {written: "target_attacks: true", general: "count: {value: attacking, of: target}, at_least: 1", means: The other party is an enemy whose intent deals damage.}
      place: {written: "place: leftmost", general: "count: {cards: all_left}, is: 0", means: This pane is the `leftmost` or the `rightmost`.}
      while_lit: {written: "while_lit: true", general: "count: {cards: {in: this, where: {lit: true}}}, at_least: 1", means: "This pane is lit, and not set."}
      beside: {written: "beside: T", general: "count: {cards: {in: beside, where: {tag: T}}}, at_least: 1", means: A pane next to this one has this tag.}

  - type: Stacking
    heading: Stacking
    terms:
      add: Bonuses sum. Two of +2 make +4, two of ×1.5 make ×2, and two of ×0.5 make ×0.
      multiply: For multipliers only. Two of ×1.5 make ×2.25.
      replace: Only the strongest copy counts.
      cap: Up to `cap` copies count. They add, except that multipliers under 1 multiply.

  - type: Status
    heading: Statuses
    about: Each stack counts as a copy of the rules. A status with no rules is a mark for others to count.
    terms:
      harmful: It goes to the target by default, and not to the owner.
      fade: How many stacks it loses when it fades. The default is `never`.
      fade_on: When it fades or counts down, in its owner's turn. The default is `turn_end`. With `play` it fades once the cost and repeats of the keeper's next card are settled, or counts down when that card has resolved. With `round_end` it fades after the enemies' turn, whoever has it.
      delay: It counts down from this in place of fading. Then its `due` rules fire and it is gone. Stacks added meanwhile join the countdown.
      threat: How an enemy's intent to apply it is announced, such as "burn you".

  - type: Counter
    heading: Counters
    about: A number that `raise` and `lower` change, and that a count reads. Each holder has its own.
    terms:
      holder: What has it. The default is `card`, whose counter belongs to the copy, so both faces share it.
      lasts: When it goes back to `start`. The default is `fight`.
      start: What it begins at. The default is 0.
      at_most: What it cannot pass.
      rules: For a card's counter, up to 16. They apply when the card concerned holds it, and each point counts as a copy of them.

  - type: Enemy
    heading: Enemies
    terms:
      plural: Its title for several, as a card's.
      hp: Its HP, or the least of them.
      hp_up_to: Rolls HP from `hp` to this.
      size: How large it is drawn, from 40 to 150. The default is 100.
      minion: A fight is won when only minions are left.
      statuses: What it arrives with.
      order: How it goes through its moves. The default is `cycle`.
      panes: Up to 6 cards whose panes it [wears](rules.md#enemies-that-wear-panes) from the start.
      moves: From 1 to 32.
      rules: Up to 16 of its own, which no effect can remove.
      advice: How to answer it, written on the plate under the lantern while it lives. A phone has room for about 90 characters.

  - type: Grant
    heading: Starting statuses
    terms: {status: The status., amount: Its stacks.}

  - type: Move
    heading: Moves
    terms:
      advice: Takes the place of the enemy's `advice` while this move is its intent.
      effects: Damage and harmful statuses go to the keeper by default, and all else, `lose_hp` too, to the enemy itself.
      if: The move is chosen only while this holds.
      weight: "Its chance with `order: random`. The default is 1. With 0, in either order, it is made only when `next` or `intend` names it."
      once: It is taken as soon as its condition holds, and never again.
      next: The title of the move that must follow it.
      most_in_a_row: "With `order: random`, how often it may be made running, if there is another to make. The default is 2."
      dusk: The level below which the move is never chosen.

  - type: Encounter
    heading: Encounters
    terms:
      act: The act that it turns up in. Only one that an event starts may have none.
      tier: An act's first fights are easy, and the later ones hard.
      drops: A boss's own card. Its reward offers it beside the others, if the keeper may own it.
      enemies: From 1 to 5, left to right.

  - type: Keeper
    heading: Keepers
    terms:
      hp: Starting and maximum HP.
      gold: Starting gold.
      deck: The starting deck, with an id for each copy.
      pane: The card that starts in the lantern.
      ending: What is told after a won run.

  - type: Lantern
    heading: Lanterns
    about: A lantern's slots and wicks are 12 at most. With no lantern in any pack, a run has 4 slots that grow to 7, and cannot light or break.
    terms:
      shape: In a `ring`, the first and last panes are neighbours too. The default is `row`.
      slots: How many panes can be set at first.
      most_slots: How far `slots` can grow. The default is not at all.
      wicks: How many cards can be lit at once. The default is 1.
      lights: How many cards can be lit in a turn. The default is 1.
      breaks: How many panes can be broken in a turn. The default is 1.
      kiln_sets: How many cards a kiln sets beside its one deed. The default is 1.
      lit_slots: How many set panes work at once in a fight. They are the leftmost on turn 1, and one further right on each turn, going round. The default is all.
      twice: The slots, from 1, whose panes' rules apply once more, but for those marked `once`.
      brittle: A set pane that cracks leaves the run.
      rules: Up to 16 of its own, which hold for the whole run and take no `once`.

  - type: Oil
    heading: Oils
    terms:
      price: Its price in a shop.
      target: As on a play face.
      effects: They resolve in order.

  - type: Event
    heading: Events
    terms:
      description: The story.
      acts: Where it can turn up. The default is anywhere.
      opening: It is on no map. One such event begins each run.
      page: It is on no map. Another event leads to it, by `then` or `turn_to`.
      after: It is on no map. Once in a run, it follows a room of this kind, which cannot be a boss's.
      if: It is met only while this holds.
      options: From 1 to 4.

  - type: Option
    heading: Options
    terms:
      if: The option is refused unless this holds.
      effects: The option is refused if its gold or HP cannot be paid.
      outcome: What is told once it is chosen.
      then: The page that follows the outcome, and any offer or fight.

  - type: Act
    heading: Acts
    terms:
      number: Acts are played in the order of their numbers. Two with one number get a warning.
      if: The act is optional. It comes after all those that are not, and only if this holds once the boss before it has fallen.
      floors: From 1 to 30. With a `path`, the default is one for each of its rooms and the boss's.
      path: Makes the map one straight line of these rooms, and then the boss. The act then needs no `floors` or `rooms`, and no `fight`, `elite`, `reliquary`, `shop` or `rest_percent` for a room that it lacks; without a path it needs them all. Spoils that are left out have the boss's odds and no gold.
      easy_fights: How many ordinary fights are of the easy tier. The default is 0.
      rooms: How the map is filled.
      fight: What an ordinary fight yields.
      elite: What an elite yields.
      boss: What the boss yields, unless it is the last.
      reliquary: What a reliquary yields.
      shop: Stock and prices.
      rest_percent: How much of maximum HP a rest heals.
      scenery: The room behind it. Without one it borrows a built-in room by its number.
      music: The score that plays in it. Without one it borrows a built-in piece by its number.
      boss_music: The score of its boss's fight. The default is the theme's, or else the built-in one.

  - type: RoomWeights
    heading: Room weights
    terms:
      fight: The weight of an ordinary fight for each free place on the map.
      elite: That of an elite.
      event: That of an event.
      shop: That of a shop.
      kiln: That of a kiln.

  - type: Spoils
    heading: Spoils
    terms:
      gold: Gold, or the least of it.
      gold_up_to: Rolls gold from `gold` to this.
      oil_percent: The chance of an oil.
      odds: How the offer of cards is weighted.

  - type: Odds
    heading: Odds
    terms:
      common: The weight of each common card.
      uncommon: That of each uncommon card.
      rare: That of each rare card.

  - type: Shop
    heading: Shops
    terms:
      cards: Cards on sale, from 1 to 8.
      oils: Oils on sale, up to 3.
      odds: How the cards are weighted.
      removal: The price of removing a card.
      setting: The price of setting a card.
      slot: The price of a lantern slot.
      reroll: The price of new cards.
      rise: What each removal or reroll adds to the next.

  - type: Theme
    heading: The theme
    about: |
      What a standalone game shows and plays outside its acts, under the key `theme` in any one of its files.
      A score's id is the name of a `.score` file, in [the notation](sound.md#music) of the game's own music.
    terms:
      logo: Shown in place of the title. Whatever part of its square is drawn on is fitted to the room that there is.
      picture: What stands over the title. The default is the first keeper.
      shopkeeper: Who stands behind the shop's counter, which hides the lowest fifth. The default is an owl.
      words: What the screens call things.
      how_to_play: The game's own rules, which come first in How to play.
      scenery: The room behind the title. The default is the first act's.
      music: The score of the title and the menus.
      boss_music: That of a boss's fight, in an act that names none.
      victory_music: That of a won run.
      defeat_music: That of a lost one.

  - type: HelpNote
    heading: How to play
    about: Each is a paragraph of that page.
    terms:
      title: Its heading.
      text: What it says.

  - type: Words
    heading: Words
    about: |
      Each replaces a noun in the screens' English and in generated rule text. It has up to 16 characters, and is written in lower case
      unless it is a name. A plural that is more than an added s follows a slash, as in `ally/allies`. Keys, commands, a scenario's `log`, the workshop's fields and translations keep the usual words.
    terms:
      gold: The money. It has no plural, so `chips` serves for any amount.
      hp: Health. It has no plural.
      energy: What cards cost. It has no plural.
      shield: What soaks up damage. It has no plural.
      keeper: A playable character.
      enemy: A foe.
      lantern: What holds the panes.
      pane: A card's passive face.
      wick: The place for a lit card.
      oil: A one-use item.
      kiln: The room for resting, tempering and setting.
      reliquary: The room with a treasure.
      shopkeeper: Who keeps the shop.
      dusk: The level of difficulty.
      floor: One step along the map.

  - type: Scenery
    heading: Scenery
    about: |
      A room. Lengths are in heights of the wall, from the middle of the horizon, with y upwards. A decimal has up to three
      places. A picture's id is a motif's, or that of [a built-in picture](art.md#built-in-pictures).
    terms:
      palette: Its colours, which the menus and the transitions take too.
      floor: Its tiles.
      wind: How fast the dust drifts to the right, from -5 to 5.
      storm: Far lightning swells every nine seconds.
      props: Up to 16, from back to front. Left out, the room is a plain hall in the palette's colours, with its own flames and shafts unless those are given.
      flames: Up to 8 flickering lights, in the palette's `glow`.
      shafts: Up to 8 shafts of light.
      plan: What lies under the act's map, as [four strips](art.md#the-map). The default is `plain/plan`.
      emblem: What the act's title card shows. The default is the act's own motif, or else `plain/emblem`.

  - type: Palette
    heading: Palettes
    about: A colour is `"rrggbb"` or `"rgb"`, with or without `#`. One that would make text hard to read is darkened or lightened.
    terms:
      shadow: The deepest dark.
      stone: A wall in the gloom.
      haze: The lit air.
      glass: The light of the windows.
      glow: That of flames, and the act's name.

  - type: Floor
    heading: Floors
    terms:
      tile: A tile's width at the wall, from 0.08 to 2. The default is 0.2.
      length: Its length in widths, from 0.5 to 10. The default is 1.
      chequer: How much lighter alternate tiles are, from 0 to 1. The default is 0.14.
      polish: How much it mirrors the props, from 0 to 1. The default is 0.4.

  - type: Prop
    heading: Props
    terms:
      art: What it shows.
      x: Its middle, from -3 to 3. An upright screen shows about 0.5 to each side, and a wide one up to 2.
      y: Its foot, from -2 to 2.
      size: The side of its square, from 0.02 to 2.
      every: Repeats it outwards at this distance, which is at least 0.2 and a third of its size.
      single: Leaves out its mirror image on the other side.
      edge: Measures `x` from the side of the screen.
      glass: Gives it the glass pass at this brightness, from 0 to 1. Without it, it is drawn flat.
      halo: A glow around it.
      sway: A swing from its top, in radians, from -0.5 to 0.5.
      spin: A turn, in radians a second, from -2 to 2.

  - type: Spot
    heading: Flames
    terms:
      x: Its middle, from -3 to 3.
      y: Its height, from -2 to 2.
      size: How far its light spreads, from 0.02 to 2.
      every: As a prop's.
      single: As a prop's.
      edge: As a prop's.

  - type: Shaft
    heading: Shafts
    terms:
      x: Where it starts, from -3 to 3.
      y: The height that it falls from, from 0 to 2.
      lean: How far to the right it lands, from -2 to 2.
      width: From 0.02 to 1.
      colour: The default is the palette's `glass`.

  - type: Dusk
    heading: Dusk levels
    about: A level needs `rules` or a `map`, unless a [move](#moves) names it as its `dusk`. Its `text` stands for all of these.
    terms:
      level: From 1, with none skipped. A run has the rules of every level up to its own.
      on_enemies: Gives the rules to each enemy, in place of the keeper.
      map: How maps are made from this level on.

  - type: MapChange
    heading: Changes to maps
    about: A higher level's key replaces a lower one's. An act keeps its own room if it gives the new one a weight of 0, and its own map if it has a `path`.
    terms:
      paths: How many paths go up a map, from 1 to 10. They may meet. The default is 5.
      before_reliquary: The room that every path has before the reliquary. By default they are dealt like the rest.
      before_boss: The room before the boss, in place of the kiln.

  - type: Twist
    heading: Twists
    terms:
      on_enemies: Gives the rules to each enemy, in place of the keeper.

  - type: Challenge
    heading: Challenges
    about: A challenge is played at Dusk 0 with no twist, on any seed. Its `description` is shown as a hint before it starts.
    terms:
      keeper: Who climbs, and so which cards are offered.
      lantern: What they carry. The default is the first.
      hp: Starting and maximum HP. The default is the keeper's.
      gold: Starting gold. The default is the keeper's.
      deck: The starting deck, in place of the keeper's. Any card may be in it, and `spark+` is a tempered Spark.
      panes: The panes that are set at the start, from the left, in place of the keeper's. The lantern's `slots` must hold them.
      on_enemies: Gives the rules to each enemy, in place of the keeper.

  - type: Climb
    heading: Climbs
    about: After a win, a run can go round its acts again until it is lost. All of these hold from the last boss's reward on.
    terms:
      on_enemies: Gives the rules to each enemy, in place of the keeper.

  - type: Feat
    heading: Feats
    about: >-
      A feat is earned the first time that its moment comes and all that it asks holds. It changes no run. Its `description` is shown as advice.
      A keeper or a lantern that some feat opens is locked until one such feat is earned; the first of each cannot be.
    terms:
      on: The trigger at which it is judged, as the keeper hears it. Not `run_start`, `on_loss`, `due` or `death`.
      win: Judges it as a run is won, in place of `on`.
      if: >-
        What must hold then, before any rule reacts. A count of what `happened` includes this time. At `pane_lit`, `pane_set` and `pane_triggered`,
        neighbours are those of that pane. It cannot ask for `chance`, `energy_spent`, or the zones `played` and `last_played`.
      keeper: The keeper that the run must have.
      lantern: The lantern that the run must have.
      dusk: The lowest Dusk that counts.
      mode: The kind of run that it must be. Without one, any counts but a challenge.
      encounter: The fight that it must be in, or after.
      opens_keeper: A keeper that it opens.
      opens_lantern: A lantern that it opens.
      text: >-
        Replaces the generated wording of `on`, `win`, `if` and `encounter`. It may have no digits of its own: `{1}` is the
        first number that `if` compares with, `{2}` the second.

  - type: FeatMode
    heading: Kinds of run
    about: Practice runs earn no feat, nor do runs with twists of the player's choosing.
    terms:
      daily: The first try at a daily.
      endless: An endless climb.
      challenge: A challenge.

  - type: Scenario
    heading: Scenarios
    about: With neither `commands` nor `event`, a scenario tests how the room begins.
    terms:
      title: What it shows. A failure quotes this.
      given: How it begins.
      commands: What the player does, in order.
      event: One trigger to fire, in place of commands.
      expect: How it must end.

  - type: Given
    heading: Given
    about: A fight's first turn begins as usual, so `fight_start` and `turn_start` rules fire before any command.
    terms:
      seed: Decides every roll.
      keeper: Whose cards are offered. The default is the first keeper.
      lantern: The default is the first lantern, less its `kiln_sets`. So `set` ends a kiln's visit unless one is named.
      dusk: The level to play at, with all those before it. The default is none.
      room: The kind of room. The default is `fight`, or `event` if one is given.
      event: The event to play.
      hp: The keeper's HP. The default is full.
      max_hp: The default is 50, or `hp` if that is more.
      gold: The default is 0.
      shield: Added once the turn has begun.
      energy: Set once the turn has begun.
      statuses: The keeper's, added once the turn has begun.
      hand: The whole opening hand. With `draw`, it makes up the deck.
      draw: The draw pile, unshuffled, top card first.
      discard: The discards.
      shattered: The shattered pile.
      panes: The panes that are set, left to right.
      oils: The oils carried.
      enemies: The default is one dummy.
      counters: What counters stand at.
      act: The default is the first. Beating the last act's boss wins the run.
      floor: The floors climbed so far. The default is 0.
      encounter: The encounter that feats take the fight for. Its enemies are still those of `enemies`.
      mode: The kind of run that feats take it for.

  - type: Reading
    heading: Counter readings
    about: One holder's counter, in `given` or `expect`.
    terms:
      counter: The counter.
      amount: Its number.
      card: For a card's counter, the card. The first copy is taken.
      enemy: For a fighter's or a status's, the enemy's place, from 1. The default is the keeper.
      status: For a status's counter, the status.

  - type: Foe
    heading: Given enemies
    about: Without `enemy` it is a Dummy, whose numbers no rebalance can change.
    terms:
      enemy: A real enemy, with its own moves and statuses.
      hp: A dummy has 100 by default.
      attack: What a dummy hits for each turn. By default it waits.
      shield: Its shield.
      statuses: Its statuses.

  - type: Step
    heading: Command fields
    terms:
      do: The command.
      card: The card to play, light, keep, break, pick, set, temper or remove.
      copy: Which of several such cards, from 1, in the order of the hand, the lantern or the list to pick from. The default is the first.
      oil: The oil to use.
      item: A place in the reward or the shop, or among options, from 1.
      target: An enemy's place, from 1. The default is the first that is alive.
      swap: The pane that leaves a full lantern.
      refused: The reason that the command must be refused for, such as `silenced` or `not enough energy`.

  - type: StepKind
    heading: Commands
    terms:
      play: Plays a card from the hand.
      use_oil: Uses an oil.
      choose: Picks a `card`, or the option at `item`, for an effect that asks. With neither, it stops picking.
      end_turn: Ends the turn. Enemies act, and the next turn begins.
      undo: Takes back the last play, light or break.
      take: Takes a reward into the deck.
      take_pane: Takes a reward into the lantern.
      swap_oil: Leaves a carried oil behind, and takes the one that a reward had no room for.
      buy: Buys a ware.
      buy_slot: Buys a lantern slot.
      reroll: Rerolls a shop's cards.
      remove: Pays to remove a card.
      set: Sets a card, in a shop or a kiln.
      unset: Takes a pane back, in a kiln.
      temper: Tempers a card, in a kiln.
      rest: Rests, in a kiln.
      answer: Takes an event's option.
      leave: Leaves the room, or goes on from an event's outcome.
      light: Lights a card from the hand.
      keep: Sets a lit card after a win, in place of taking a reward. With no `card`, it is the newest.
      break: Breaks a pane that is set.

  - type: Expect
    heading: Expect
    about: Only what is given is checked. A list of cards is the whole pile, in any order.
    terms:
      hp: The keeper's HP.
      max_hp: The keeper's maximum HP.
      shield: The keeper's shield.
      statuses: All of the keeper's statuses; `{}` is none.
      gold: Gold.
      energy: Energy left.
      hand: The hand.
      draw: The draw pile.
      draw_order: The draw pile in order, top card first.
      discard: The discards.
      shattered: The shattered pile.
      deck: The deck that outlasts the fight.
      panes: The panes that are set.
      lit: The cards that are lit.
      counters: What these counters stand at.
      page: The event that is showing.
      enemies: The enemies, from the first. After a win, all their numbers are 0.
      phase: "`combat`, `reward`, `shop`, `kiln`, `event`, `map`, `won` or `lost`."
      offer_size: How many cards the reward or the shop shows.
      not_offered: Cards that it must not show.
      log: Sentences of the combat log, in order. Others may come between them.
      feats: Feats that the commands must earn.
      not_feats: Feats that they must not.
      not_in_log: Words that no sentence may hold.

  - type: FoeStanding
    heading: Expected enemies
    terms:
      hp: Its HP; 0 if it is dead.
      max_hp: Its maximum HP.
      shield: Its shield.
      statuses: All of its statuses; `{}` is none.
      enemy: The form that it has.
      intent: The title of the move that it intends.
      panes: The cards whose panes it wears, in any order.
