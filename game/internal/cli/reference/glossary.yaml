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
      A pack is a folder or a zip of `.yaml` or `.yml` files and `.svg` motifs, arranged as you like. Each YAML
      file holds any of these lists.
    terms:
      cards: Cards, each with a play face and a pane face.
      statuses: What can sit on a fighter in stacks.
      enemies: Kinds of foe.
      encounters: The groups in which enemies turn up.
      keepers: Playable characters.
      oils: One-use items.
      events: Rooms with a story and a choice.
      acts: Maps, with their odds and prices.
      dusks: Levels of difficulty.
      twists: Rules for a whole run. The daily run takes two.
      scenarios: Tests, which `glasswick check` runs. A file that holds nothing else is left out of saves.

  - type: Card
    heading: Cards
    about: Inside `play` and `pane`, any number, word or id may be written `plain -> tempered`.
    terms:
      keeper: The only keeper who is offered it. The default is all of them.
      rarity: Only common, uncommon and rare cards are offered. A rare is unique across deck and lantern.
      price: Its price in a shop. A card that can be offered needs one.
      weight: How often it is offered, against 100 for other cards of its rarity. 0 is never.
      tags: Free words for `tag` conditions. Owning a tag makes cards that share it likelier.
      limit: How many copies may be owned. The default, 0, is any number.
      excludes: Cards that are never offered with it, or to an owner of it, and the reverse.
      play: What it does when played from the hand.
      pane: What it does while set in the lantern.

  - type: Play
    heading: Play faces
    terms:
      type: What conditions and bans take it for. A power leaves the fight once played.
      cost: Energy.
      target: "`self` (the default), `enemy`, `all_enemies` or `random_enemy`. Damage and harmful statuses go there, and the rest to you."
      requires: "With `target: enemy`, what makes an enemy a valid target. It sees the card as paid for and out of the hand."
      effects: They resolve in order.
      then: "Where the card goes afterwards: `discard` (the default), `shattered`, `hand` or `draw`."
      once: "`turn` or `fight`: how often the card, counting all its copies, can be played."
      held: "Rules that apply while the card is in hand. One with `this_card: true` also applies while the card is played, whatever `stacking` says."

  - type: Passive
    heading: Pane faces
    about: A card's `held` has the same form.

  - type: Effect
    heading: Effect fields
    about: |
      An effect's size is `amount` + `each` × what `per` counts. For `to: all_enemies`, the count and the condition are
      taken once, before the first enemy is reached. Where there is no target, those that name one ask about each
      enemy reached.
    terms:
      do: What happens.
      amount: How much. For things that are counted, such as cards, stacks and energy, the default is 1.
      up_to: Rolls a size from `amount` to this.
      each: What each counted thing adds. The default is 1.
      per: What is counted.
      batch: Counts in whole batches of this many. The default is 1.
      times: Repeats the effect. Each hit takes its own count and bonuses.
      to: Whom it reaches. Damage and harmful statuses go to the target by default, and all else, `lose_hp` too, to the owner.
      status: The status to apply, remove or hasten, or whose stacks are counted.
      card: The card to create or add.
      enemy: The enemy to summon.
      into: "Where a created card goes: `hand` (the default), `draw` or `discard`."
      from: "Where `fetch` looks: `discard` (the default), `draw` or `shattered`."
      rarity: Limits an offer to `common`, `uncommon` or `rare`.
      random: Picks cards at random, where the player would be asked. Rules and enemy moves cannot ask.
      if: The effect is skipped unless this holds.

  - type: Verb
    heading: Effects
    about: The words for `do`. Every effect also takes `if` and `only`.
    terms:
      damage: Deals damage, which shield blocks.
      lose_hp: Takes HP, past shield and modifiers.
      shield: Gives shield, which lasts until its owner's next turn.
      heal: Restores HP, up to the maximum.
      apply: Adds stacks of a status.
      remove: Takes stacks of a status away; with no amount, all of them.
      draw: Draws cards.
      energy: Gives energy.
      discard: Discards cards from the hand.
      shatter: Puts cards from the hand out of the fight.
      fetch: Takes cards from a pile into the hand.
      create: Makes cards that last for this fight.
      summon: Brings in enemies, up to five alive.
      crack: Switches off the leftmost working panes for this fight.
      cancel_loss: In an `on_loss` rule, survives with this much HP.
      gold: Gives gold.
      lose_gold: Takes gold.
      max_hp: Raises maximum HP, and HP with it.
      oil: Gives random oils, while there is room.
      add_card: Adds a card to the deck, within its limit.
      remove_card: Removes cards from the deck.
      temper_card: Tempers cards.
      set_card: Sets a card in the lantern.
      copy_card: Copies cards in the deck.
      offer: In an event, offers a choice of this many cards.
      lose_shield: Takes shield away; with no amount, all of it.
      hasten: Brings the countdown of `status`, or every countdown, this much nearer.
      mend: Switches the leftmost cracked panes back on.
      lose_max_hp: Lowers the keeper's maximum HP, to 1 at the least.
      transform_card: Trades cards of the deck for random ones that could be offered.
      slot: Adds a lantern slot, up to seven.

  - type: Count
    heading: Counts
    about: The words for `per`. An effect that comes to 0 does not happen.
    terms:
      shield: The owner's shield.
      own_stacks: The owner's stacks of the effect's `status`.
      target_stacks: The target's stacks of the effect's `status`. On `card_played`, a card with no target gives 0.
      pane: Panes in the lantern.
      card_in_hand: Cards in hand, not counting the one being played.
      card_played: Cards played earlier this turn.
      shattered: Cards in the shattered pile.
      enemy: Living enemies.
      energy: Energy left, after the card's cost; for a `cost` rule, before it.
      turn: The number of the turn.
      event_amount: The HP lost, shield gained or stacks applied that set the rule off. Damage beyond the last HP does not count.
      blocked: What shield blocked of the hit that set the rule off.
      missing_hp: The HP that the owner lacks.
      gold: The keeper's gold.
      draw_pile: Cards in the draw pile.
      discard_pile: Cards in the discards.
      card_discarded: Cards that effects have discarded this turn.
      cracked_pane: Cracked panes.
      empty_slot: Lantern slots with no pane.
      pane_to_left: For a pane, all those to its left.
      pane_to_right: For a pane, all those to its right.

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
      A rule does one of three things. It reacts (`on` with `effects`), changes a number (`modify` with exactly
      one of `base`, `add`, `multiply`, `override`, `at_least` and `at_most`), or forbids something (`forbid`).
    terms:
      "on": The moment to react to.
      effects: What the reaction does. It never counts as an attack.
      once: Limits a reaction to once a turn, a fight or a run.
      modify: The number to change.
      base: Replaces the printed value, before all else.
      add: Adds, before multipliers. It may be negative.
      multiply: Multiplies, with up to two decimals. The result is rounded down once.
      override: Sets the result. Only the highest priority counts.
      at_least: A floor, applied last.
      at_most: A ceiling, applied last. It wins over a floor.
      per: With `add`, adds it once for each thing counted.
      batch: Counts in whole batches of this many. The default is 1.
      status: The status whose stacks `per` counts.
      forbid: What the owner cannot do or suffer.
      if: The rule applies only while this holds.
      phase: Orders a reaction among others; the default is `additive`. A modifier's phase follows from its arithmetic.
      priority: Within a phase, higher goes first. It may be negative.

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
      due: The status's own `delay` has run out.
      death: The owner, an enemy, dies.
      card_played: A card has finished resolving.
      card_drawn: A card is drawn.
      card_discarded: An effect discards a card. The end of a turn does not count.
      card_shattered: A card shatters. A played power does not count.
      shuffle: The discards become the draw pile.
      enemy_death: Any enemy dies.
      pane_cracked: A pane cracks.
      pane_triggered: A pane has reacted in a fight, to anything but this.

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

  - type: Ban
    heading: Bans
    about: The words for `forbid`.
    terms:
      non_attacks: Only attacks can be played. Other cards show "silenced".
      drawing: Effects draw nothing, and cards that would draw show "deck locked".
      targeting: The owner cannot be picked as a target.
      cracking: Panes do not crack.
      hand_discard: The hand is kept at the end of the turn.

  - type: Condition
    heading: Conditions
    about: |
      The keys of `if` and `requires`. All that are given must hold. "The card" is the one being played, drawn,
      priced or offered. A key that takes `true` asks for the opposite with `false`, and still needs its card or target.
      A number of 0 is taken at its word, so `turn: 0` never holds.
    terms:
      type: The card is of this type. An enemy's move counts as an attack.
      tag: The card has this tag.
      rarity: The card is of this rarity.
      min_cost: The card's printed cost is at least this.
      owned: A copy of the card is in the deck or the lantern.
      this_card: The card is the very one that has the rule.
      first: It is the first card this `turn` or `fight`, or the first of its `type` if that is given.
      nth: It is this many cards into the turn, counting only its `type` if that is given.
      status: This status is being applied, or is dealing the damage.
      unblocked: "The amount is above 0: for a hit, some got past shield."
      killed: The hit killed, or an earlier effect of the same card did.
      target_has: The other party has this status.
      has: The owner has this status.
      hp_below: The owner's HP is below this percentage.
      hp_at_least: The owner's HP is at least this percentage.
      no_shield: The owner has no shield.
      min_energy: At least this much energy is left, after the card's cost; for a `cost` rule, before it.
      turn: It is this turn of the fight.
      min_enemies: At least this many enemies are alive.
      max_enemies: At most this many enemies are alive.
      room: The keeper is in this kind of room.
      pane: "A pane is doing it: the next to the `left` or `right` of this one, `either` of those, or `any`."
      free: The card's printed cost is 0.
      tempered: The card is tempered.
      min_shield: The owner has at least this much shield.
      empty_hand: No card is in hand, not counting one being played.
      discarded: An effect has discarded a card this turn.
      every: The number of the turn is a multiple of this.
      min_turn: It is this turn of the fight, or a later one.
      target_hp_below: The other party's HP is below this percentage.
      target_attacks: The other party is an enemy whose intent deals damage.
      place: This pane is the `leftmost` or the `rightmost`.
      beside: A pane next to this one has this tag.

  - type: Stacking
    heading: Stacking
    terms:
      add: Bonuses sum. Two of +2 make +4, two of ×1.5 make ×2, and two of ×0.5 make ×0.
      multiply: For multipliers only. Two of ×1.5 make ×2.25.
      replace: Only the strongest copy counts.
      cap: Up to `cap` copies count. They add, except that multipliers under 1 multiply.

  - type: Status
    heading: Statuses
    about: Each stack counts as a copy of the rules.
    terms:
      harmful: It goes to the target by default, and not to the owner.
      fade: How many stacks it loses when it fades. The default is `never`.
      fade_on: When it fades or counts down, in its owner's turn. The default is `turn_end`. With `play` it fades once the cost and repeats of the keeper's next card are settled, or counts down when that card has resolved.
      delay: It counts down from this in place of fading. Then its `due` rules fire and it is gone. Stacks added meanwhile join the countdown.
      threat: How an enemy's intent to apply it is announced, such as "burn you".

  - type: Enemy
    heading: Enemies
    terms:
      hp: Its HP, or the least of them.
      hp_up_to: Rolls HP from `hp` to this.
      size: How large it is drawn, from 40 to 150. The default is 100.
      minion: A fight is won when only minions are left.
      statuses: What it arrives with.
      order: How it goes through its moves. The default is `cycle`.
      moves: From 1 to 32.

  - type: Grant
    heading: Starting statuses
    terms: {status: The status., amount: Its stacks.}

  - type: Move
    heading: Moves
    terms:
      effects: Damage and harmful statuses go to the keeper by default, and all else, `lose_hp` too, to the enemy itself.
      if: The move is chosen only while this holds.
      weight: "Its chance with `order: random`. The default is 1."
      once: It is taken as soon as its condition holds, and never again.

  - type: Encounter
    heading: Encounters
    terms:
      act: The act that it turns up in.
      tier: An act's first fights are easy, and the later ones hard.
      enemies: From 1 to 5, left to right.

  - type: Keeper
    heading: Keepers
    terms:
      hp: Starting and maximum HP.
      gold: Starting gold.
      deck: The starting deck, with an id for each copy.
      pane: The card that starts in the lantern.
      ending: What is told after a won run.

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
      options: From 1 to 4.

  - type: Option
    heading: Options
    terms:
      effects: The option is refused if its gold or HP cannot be paid.
      outcome: What is told once it is chosen.

  - type: Act
    heading: Acts
    terms:
      number: Acts are played in the order of their numbers. Two with one number get a warning.
      floors: From 1 to 30.
      easy_fights: How many ordinary fights are of the easy tier. The default is 0.
      rooms: How the map is filled.
      fight: What an ordinary fight yields.
      elite: What an elite yields.
      boss: What the boss yields, unless it is the last.
      reliquary: What a reliquary yields.
      shop: Stock and prices.
      rest_percent: How much of maximum HP a rest heals.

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

  - type: Dusk
    heading: Dusk levels
    terms:
      level: From 1, with none skipped. A run has the rules of every level up to its own.
      on_enemies: Gives the rules to each enemy, in place of the keeper.

  - type: Twist
    heading: Twists
    terms:
      on_enemies: Gives the rules to each enemy, in place of the keeper.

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
      room: A room of the first act. The default is `fight`.
      hp: The keeper's HP. The default is full.
      max_hp: The default is 50, or `hp` if that is more.
      gold: The default is 0.
      shield: Added once the turn has begun.
      energy: Set once the turn has begun.
      statuses: The keeper's, added once the turn has begun.
      hand: The whole opening hand. With `draw`, it makes up the deck.
      draw: The draw pile, unshuffled, top card first.
      panes: The lantern, left to right.
      oils: The oils carried.
      enemies: The default is one dummy.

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
      card: The card to play, pick, set, temper or remove. The first copy is taken.
      oil: The oil to use.
      item: A place in the reward or the shop, from 1.
      target: An enemy's place, from 1. The default is the first that is alive.
      swap: The pane that leaves a full lantern.
      refused: The reason that the command must be refused for, such as `silenced` or `not enough energy`.

  - type: StepKind
    heading: Commands
    terms:
      play: Plays a card from the hand.
      use_oil: Uses an oil.
      choose: Picks a card for an effect that asks.
      end_turn: Ends the turn. Enemies act, and the next turn begins.
      undo: Takes back the last play.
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
      leave: Leaves the room.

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
      discard: The discards.
      shattered: The shattered pile.
      deck: The deck that outlasts the fight.
      panes: The lantern.
      enemies: The enemies, from the first. After a win, all their numbers are 0.
      phase: "`combat`, `reward`, `shop`, `kiln`, `map`, `won` or `lost`."
      offer_size: How many cards the reward or the shop shows.
      not_offered: Cards that it must not show.
      log: Sentences of the combat log, in order. Others may come between them.
      not_in_log: Words that no sentence may hold.

  - type: Standing
    heading: Expected enemies
    terms:
      hp: Its HP; 0 if it is dead.
      max_hp: Its maximum HP.
      shield: Its shield.
      statuses: All of its statuses; `{}` is none.
