package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// collectHooks works out afresh which hooks anything waits for.
func (r *Run) collectHooks() {
	s := &r.s
	s.hooks, s.held = r.lib.Tallied|r.form().Passive.Hooks, 0
	if n := s.Notes; n != nil {
		for _, c := range n.Counters {
			s.hooks |= c.Def.Passive.Hooks
		}
		if len(n.Changes) > 0 {
			s.hooks |= content.Grants
		}
	}
	for _, dusk := range r.lib.Dusks[:s.Dusk] {
		s.hooks |= dusk.Passive.Hooks
	}
	for _, twist := range s.Twists {
		s.hooks |= twist.Passive.Hooks
	}
	for _, pane := range s.Lantern {
		s.hooks |= pane.Faces().Pane.Hooks
		if pane.Lit { // it is still a card of the fight
			r.addHooksOf(pane.Card)
		}
	}
	for i := range s.Fighters {
		if enemy := s.Fighters[i].Enemy; enemy != nil {
			s.hooks |= enemy.Hooks
		}
		for _, status := range s.Fighters[i].Statuses {
			s.hooks |= status.Def.Passive.Hooks
		}
	}
	for _, pile := range s.Fight.Piles {
		for _, card := range pile {
			r.addHooksOf(card)
		}
	}
}

// addHooksOf adds the hooks of a card that has joined the fight.
func (r *Run) addHooksOf(card Card) {
	face := &card.Faces().Play
	r.s.held |= face.HeldHooks
	r.s.hooks |= face.Hooks
}

// mayListen reports whether anything may be waiting for hook. Hot paths ask this before
// they go to the trouble of stating the facts.
func (r *Run) mayListen(hook content.Hook) bool { return r.s.hooks&hook != 0 }

func (c Card) heldHooks() content.Hook {
	return c.Faces().Play.HeldHooks
}

// heldIn reports whether the card has rules for hook that apply in that pile.
func (c Card) heldIn(pile content.Pile, hook content.Hook) bool {
	face := &c.Faces().Play
	return face.HeldHooks&hook != 0 && face.HeldIn == pile
}

// gather adds to r.found the rules of one fighter that wait for hook.
func (r *Run) gather(hook content.Hook, owner int, about *facts) {
	s := &r.s
	if owner == nobody || !r.mayListen(hook) {
		return
	}
	for _, dusk := range r.lib.Dusks[:s.Dusk] {
		if dusk.Passive.Hooks&hook != 0 && dusk.OnEnemies == (owner != Keeper) {
			r.addRules(hook, &dusk.Passive, origin{Source{Kind: FromDusk, Def: &dusk.Info}, owner, 1, afterPanes, 0, nil}, false)
		}
	}
	for _, twist := range s.Twists {
		if twist.Passive.Hooks&hook != 0 && twist.OnEnemies == (owner != Keeper) {
			r.addRules(hook, &twist.Passive, origin{Source{Kind: FromTwist, Def: &twist.Info}, owner, 1, afterPanes, 0, nil}, false)
		}
	}
	statuses := s.Fighters[owner].Statuses
	for i := range statuses {
		if status := &statuses[i]; status.Def.Passive.Hooks&hook != 0 {
			r.addStatus(hook, owner, status)
		}
	}
	if enemy := s.Fighters[owner].Enemy; enemy != nil {
		if enemy.Hooks&hook != 0 {
			r.addRules(hook, &enemy.Passive, origin{Source{Kind: FromTrait, Def: &enemy.Info, Fighter: owner}, owner, 1, afterPanes, 0, nil}, false)
		}
		return
	}
	r.gatherLantern(hook)
	if s.held&hook != 0 {
		r.gatherHeld(hook, about)
	}
	if s.Notes != nil && about.card.UID != 0 {
		r.gatherCounters(hook, about.card.UID)
	}
}

// gatherLantern adds the rules of the lantern and its panes.
func (r *Run) gatherLantern(hook content.Hook) {
	s, form := &r.s, r.form()
	if form.Passive.Hooks&hook != 0 {
		r.addRules(hook, &form.Passive, origin{Source{Kind: FromLantern, Def: &form.Info}, Keeper, 1, afterPanes, 0, nil}, false)
	}
	for slot := range s.Lantern {
		passive := &s.Lantern[slot].Faces().Pane
		if passive.Hooks&hook == 0 && passive.Mirrors == content.NoSide || !s.Lantern[slot].shines() {
			continue
		}
		r.gatherPane(hook, slot)
		if form.Twice != nil && s.shared().CountsTwice(slot) && !Outranked(s.Lantern, slot) {
			r.gatherPane(hook, slot)
		}
	}
}

// gatherPane adds the rules of a pane that shines, and of any that it mirrors.
func (r *Run) gatherPane(hook content.Hook, slot int) {
	lantern := r.s.Lantern
	passive := &lantern[slot].Faces().Pane
	if passive.Hooks&hook != 0 {
		r.addRules(hook, passive, origin{lantern[slot].source(FromPane), Keeper, 1, slot, 0, nil}, Outranked(lantern, slot))
	}
	if passive.Mirrors == content.NoSide {
		return
	}
	if seen := r.s.shared().Mirrored(slot); seen >= 0 {
		r.addRules(hook, &lantern[seen].Faces().Pane, origin{lantern[seen].source(FromPane), Keeper, 1, seen, 0, nil}, false)
	}
}

// gatherCounters adds the rules of the counters that a card holds.
func (r *Run) gatherCounters(hook content.Hook, card UID) {
	for _, c := range r.s.Notes.Counters {
		if passive := &c.Def.Passive; c.Card == card && passive.Hooks&hook != 0 {
			source := Source{Kind: FromCounter, UID: card, Def: &c.Def.Info}
			r.addRules(hook, passive, origin{source, Keeper, passive.Counted(c.Value), afterPanes + 1, int32(card), nil}, false)
		}
	}
}

func (r *Run) addStatus(hook content.Hook, owner int, status *stack) {
	passive, source := &status.Def.Passive, Source{Kind: FromStatus, Def: &status.Def.Info, Fighter: owner}
	r.addRules(hook, passive, origin{source, owner, passive.Counted(status.Count), afterPanes, status.Age, status.Def}, false)
}

func (r *Run) gatherHeld(hook content.Hook, about *facts) {
	r.chance.peek()
	hand := r.s.Fight.Piles[content.Hand]
	for i := range hand {
		if hand[i].heldIn(content.Hand, hook) {
			r.addHeld(hook, hand[i], about, !outrankedInPile(hand, i), true)
		}
	}
	if r.lib.HeldAside {
		r.gatherAside(content.DiscardPile, hook, about)
		r.gatherAside(content.Shattered, hook, about)
	}
	if card := about.card; card.Def != nil && card.heldIn(content.Hand, hook) && indexOf(hand, card.UID) < 0 {
		// A card is still held for what has just taken it out of the hand.
		const leaving = 1<<content.CardDiscarded | 1<<content.CardShattered
		r.addHeld(hook, card, about, hook&leaving != 0, false)
	}
}

// gatherAside adds the rules that cards have in a pile other than the hand.
func (r *Run) gatherAside(in content.Pile, hook content.Hook, about *facts) {
	pile := r.s.Fight.Piles[in]
	r.charge(len(pile))
	for i := range pile {
		if pile[i].heldIn(in, hook) {
			r.charge(len(pile))
			r.addHeld(hook, pile[i], about, !outrankedInPile(pile, i), true)
		}
	}
}

// addHeld adds a card's held rules. Those about itself apply wherever it is, and whatever its copies do.
func (r *Run) addHeld(hook content.Hook, card Card, about *facts, counts, inHand bool) {
	held, from := card.Faces().Play.Held, origin{card.source(FromCard), Keeper, 1, afterPanes + 1, int32(card.UID), nil}
	itself := card.UID == about.card.UID && r.cardsHearThemselves()
	for i := range held.Rules {
		rule := &held.Rules[i]
		if rule.Hook != hook {
			continue
		}
		if own := !counts && itself && rule.AboutItself(); counts || own || inHand {
			r.charge(ruleSteps)
			r.found = append(r.found, listener{origin: from, passive: held, index: uint8(i), outranked: !counts && !own, partly: own && !rule.If.AboutItself()})
		}
	}
}

func (r *Run) addRules(hook content.Hook, passive *content.Passive, from origin, outranked bool) {
	for i := range passive.Rules {
		if passive.Rules[i].Hook == hook {
			r.charge(ruleSteps)
			r.found = append(r.found, listener{origin: from, passive: passive, index: uint8(i), outranked: outranked})
		}
	}
}

// outrankedInPile is [Outranked] for the rules that a card has while it is held.
func outrankedInPile(pile []Card, place int) bool {
	rank := int64(1)
	for i, other := range pile {
		if other.strongerCopyOf(pile[place], i < place) {
			rank++
		}
	}
	return pile[place].Faces().Play.Held.Counted(rank) < rank
}

// strongerCopyOf ranks copies: tempered is stronger, and then the leftmost.
func (c Card) strongerCopyOf(other Card, toItsLeft bool) bool {
	return c.Def == other.Def && (c.Tempered && !other.Tempered || c.Tempered == other.Tempered && toItsLeft)
}

// sortFound sorts r.found: by phase, then priority, then lantern slot, then age.
func (r *Run) sortFound() {
	if len(r.found) < 2 {
		return
	}
	r.chargeSort(len(r.found))
	slices.SortStableFunc(r.found, func(a, b listener) int {
		ruleA, ruleB := a.rule(), b.rule()
		return cmp.Or(
			cmp.Compare(ruleA.Phase, ruleB.Phase), cmp.Compare(ruleB.Priority, ruleA.Priority),
			cmp.Compare(a.slot, b.slot), cmp.Compare(a.age, b.age))
	})
}

func (r *Run) forbidden(ban content.Ban, who int) bool {
	return r.forbiddenIn(pendingPlay{}, ban, who)
}

func (r *Run) forbiddenIn(p pendingPlay, ban content.Ban, who int) bool {
	return r.mayListen(ban.Hook()) && r.findBan(p, ban, who, Card{}) != nil
}

// findBan returns the first rule that forbids a fighter something, or nil. It is good until rules are next gathered.
func (r *Run) findBan(p pendingPlay, ban content.Ban, who int, card Card) *listener {
	about := facts{subject: who, other: nobody, card: card, pendingPlay: p}
	r.found = r.found[:0]
	r.gather(ban.Hook(), who, &about)
	for i := range r.found {
		if l := &r.found[i]; l.rule().Forbid == ban && !l.outranked && r.holds(l.rule().If, &l.origin, &about) {
			return l
		}
	}
	return nil
}
