package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// effectBudget is how many effects one command may resolve before its chain is cut.
// An imagined run is cut sooner, or a bot that tries thousands of commands would
// stall on an endless chain.
func (r *Run) effectBudget() int {
	if r.imagined {
		return 1000
	}
	return 100_000
}

// resolver is the working memory of one command. It is empty between commands,
// so it is no part of the state.
type resolver struct {
	found    []listener
	queue    []reaction
	head     int
	resolved int
	cut      bool
	wasCut   bool // at any point in the command, though the budget be renewed
	dying    bool
}

// facts are what is known about something that happens, for conditions to ask about.
type facts struct {
	subject, other int // fighters: who does it, and to whom
	card           Card
	status         *content.Status
	amount         int64
	slot           int
	attack         bool // an enemy's move, which has no card
	killed         bool
}

// otherThan returns the other party, as seen by one fighter.
func (f *facts) otherThan(me int) int {
	if me == f.subject {
		return f.other
	}
	return f.subject
}

// A holder is whatever carries a rule or an effect.
type holder struct {
	source Source
	owner  int   // the fighter that it belongs to
	copies int64 // the stacks of a status; otherwise 1
	slot   int   // a pane's place; everything else comes after the lantern
	age    int32
	status *content.Status // when it is one
}

// A listener is one rule that is eligible for a hook.
type listener struct {
	holder
	passive *content.Passive
	index   uint8
	// outranked marks a copy that stacking leaves out.
	outranked bool
}

func (l *listener) rule() *content.Rule { return &l.passive.Rules[l.index] }

// A reaction is a triggered rule that waits its turn.
type reaction struct {
	listener
	about facts
}

func (r *Run) beginCommand() {
	r.renewBudget()
	r.wasCut = false
}

func (r *Run) renewBudget() { r.resolved, r.cut = 0, false }

// listen works out afresh which hooks anything waits for.
func (r *Run) listen() {
	s := &r.s
	s.hooks, s.held = 0, 0
	for _, dusk := range r.lib.Dusks[:s.Dusk] {
		s.hooks |= dusk.Passive.Hooks
	}
	for _, pane := range s.Lantern {
		s.hooks |= pane.Faces().Pane.Hooks
	}
	for i := range s.Fighters {
		for _, status := range s.Fighters[i].Statuses {
			s.hooks |= status.Def.Passive.Hooks
		}
	}
	for _, pile := range s.Fight.Piles {
		for _, card := range pile {
			r.listenTo(card)
		}
	}
}

// listenTo adds the hooks of a card that has joined the fight.
func (r *Run) listenTo(card Card) {
	r.s.held |= card.heldHooks()
	r.s.hooks |= r.s.held
}

// heard reports whether anything may be waiting for hook. Hot paths ask this before
// they go to the trouble of stating the facts.
func (r *Run) heard(hook content.Hook) bool { return r.s.hooks&hook != 0 }

func (c Card) heldHooks() content.Hook {
	if held := c.Faces().Play.Held; held != nil {
		return held.Hooks
	}
	return 0
}

// gather adds to r.found the rules of one fighter that wait for hook.
func (r *Run) gather(hook content.Hook, owner int, about *facts) {
	s := &r.s
	if owner == nobody || !r.heard(hook) {
		return
	}
	for _, dusk := range r.lib.Dusks[:s.Dusk] {
		if dusk.Passive.Hooks&hook != 0 && dusk.OnEnemies == (owner != Keeper) {
			r.add(hook, &dusk.Passive, holder{Source{Kind: FromDusk, Def: &dusk.Info}, owner, 1, mostSlots, 0, nil}, false)
		}
	}
	statuses := s.Fighters[owner].Statuses
	for i := range statuses {
		status := &statuses[i]
		if passive := &status.Def.Passive; passive.Hooks&hook != 0 {
			source := Source{Kind: FromStatus, Def: &status.Def.Info, Fighter: owner}
			r.add(hook, passive, holder{source, owner, passive.Counted(status.Count), mostSlots, status.Age, status.Def}, false)
		}
	}
	if owner != Keeper {
		return
	}
	for slot := range s.Lantern {
		pane := &s.Lantern[slot]
		if passive := &pane.Faces().Pane; passive.Hooks&hook != 0 && !pane.Cracked {
			r.add(hook, passive, holder{pane.source(FromPane), Keeper, 1, slot, 0, nil}, r.outranked(slot))
		}
	}
	if s.held&hook != 0 {
		r.gatherHeld(hook, about)
	}
}

func (r *Run) gatherHeld(hook content.Hook, about *facts) {
	// A card hears about itself even when that has just taken it out of the hand.
	hand := r.s.Fight.Piles[content.Hand]
	for i := range hand {
		if hand[i].heldHooks()&hook != 0 {
			r.addHeld(hook, hand[i], outrankedInHand(hand, i))
		}
	}
	const leaving = 1<<content.CardDiscarded | 1<<content.CardShattered
	if hook&leaving != 0 && about.card.heldHooks()&hook != 0 && indexOf(hand, about.card.UID) < 0 {
		r.addHeld(hook, about.card, false)
	}
}

func (r *Run) addHeld(hook content.Hook, card Card, outranked bool) {
	r.add(hook, card.Faces().Play.Held, holder{card.source(FromCard), Keeper, 1, mostSlots + 1, int32(card.UID), nil}, outranked)
}

func (r *Run) add(hook content.Hook, passive *content.Passive, h holder, outranked bool) {
	for i := range passive.Rules {
		if passive.Rules[i].Hook == hook {
			r.found = append(r.found, listener{h, passive, uint8(i), outranked})
		}
	}
}

// outranked reports whether enough stronger copies of a pane are in the lantern
// that this one does not count.
func (r *Run) outranked(slot int) bool {
	pane := &r.s.Lantern[slot]
	rank := int64(1)
	for i := range r.s.Lantern {
		if other := &r.s.Lantern[i]; !other.Cracked && other.strongerCopyOf(pane.Card, i < slot) {
			rank++
		}
	}
	return pane.Faces().Pane.Counted(rank) < rank
}

// outrankedInHand is outranked for the rules that a card has while it is held.
func outrankedInHand(hand []Card, place int) bool {
	rank := int64(1)
	for i, other := range hand {
		if other.strongerCopyOf(hand[place], i < place) {
			rank++
		}
	}
	return hand[place].Faces().Play.Held.Counted(rank) < rank
}

// strongerCopyOf ranks copies: tempered is stronger, and then the leftmost.
func (c Card) strongerCopyOf(other Card, toItsLeft bool) bool {
	return c.Def == other.Def && (c.Tempered && !other.Tempered || c.Tempered == other.Tempered && toItsLeft)
}

// order sorts r.found: by phase, then priority, then lantern slot, then age.
func (r *Run) order() {
	if len(r.found) < 2 {
		return
	}
	slices.SortStableFunc(r.found, func(a, b listener) int {
		ruleA, ruleB := a.rule(), b.rule()
		return cmp.Or(
			cmp.Compare(ruleA.Phase, ruleB.Phase), cmp.Compare(ruleB.Priority, ruleA.Priority),
			cmp.Compare(a.slot, b.slot), cmp.Compare(a.age, b.age))
	})
}

func (r *Run) forbidden(ban content.Ban, who int) bool {
	return r.heard(ban.Hook()) && r.anyHolds(ban.Hook(), who)
}

func (r *Run) anyHolds(hook content.Hook, who int) bool {
	about := facts{subject: who, other: nobody}
	r.found = r.found[:0]
	r.gather(hook, who, &about)
	for i := range r.found {
		if l := &r.found[i]; !l.outranked && r.holds(l.rule().If, &l.holder, &about) {
			return true
		}
	}
	return false
}

// happen fires a trigger that concerns one fighter, and resolves what follows.
func (r *Run) happen(t content.Trigger, who int) {
	if r.heard(t.Hook()) {
		r.fire(t, &facts{subject: who, other: nobody})
		r.drain()
	}
}

// fire queues every rule that waits for a trigger.
func (r *Run) fire(t content.Trigger, about *facts) {
	if r.heard(t.Hook()) {
		r.enqueue(t, about)
	}
}

// fireForCard fires a trigger about one of the keeper's cards.
func (r *Run) fireForCard(t content.Trigger, card Card, other int) {
	if r.heard(t.Hook()) {
		r.enqueue(t, &facts{other: other, card: card})
	}
}

func (r *Run) enqueue(t content.Trigger, about *facts) {
	if r.cut {
		return
	}
	r.findListeners(t, about)
	for i := range r.found {
		if !r.found[i].outranked {
			r.queue = append(r.queue, reaction{r.found[i], *about})
		}
	}
	// Each reaction is at least one effect, so a queue this long can never finish.
	if len(r.queue)-r.head > r.effectBudget() {
		r.cutChain()
	}
}

func (r *Run) findListeners(t content.Trigger, about *facts) {
	r.found = r.found[:0]
	if t.Personal() {
		r.gather(t.Hook(), about.subject, about)
	} else {
		for i := range r.s.Fighters {
			if i == Keeper || r.s.Fighters[i].alive() {
				r.gather(t.Hook(), i, about)
			}
		}
	}
	r.order()
}

// drain resolves the queue, first in, first out.
func (r *Run) drain() {
	if len(r.queue) > 0 {
		r.reactToQueue()
	}
}

func (r *Run) reactToQueue() {
	for r.head < len(r.queue) && r.s.Phase != Lost {
		next := r.queue[r.head]
		r.head++
		r.react(&next)
	}
	r.queue, r.head = r.queue[:0], 0
}

func (r *Run) react(re *reaction) {
	rule := re.rule()
	gone := re.owner != Keeper && !r.s.Fighters[re.owner].alive() && rule.On != content.Death
	if gone || !r.holds(rule.If, &re.holder, &re.about) || !r.spend(&re.listener) {
		return
	}
	repeats := int64(1)
	if re.source.Kind == FromPane {
		repeats = r.quantity(content.QPaneRepeats, 1, &facts{other: nobody, slot: re.slot}).Result
	}
	for ; repeats > 0; repeats-- {
		by := actor{holder: re.holder, about: re.about, reacting: true}
		if !r.quiet {
			r.emit(Event{Kind: Triggered, Source: re.source, Fighter: re.owner})
		}
		for i := range rule.Effects {
			r.perform(&rule.Effects[i], &by)
		}
		if r.cut || r.s.Phase == Lost {
			return
		}
	}
}

// spend uses up a rule that may fire only once, and reports whether it was still unused.
func (r *Run) spend(l *listener) bool {
	once := l.rule().Once
	if once == content.Always {
		return true
	}
	if once == content.PerRun && l.source.Kind == FromPane {
		return r.spendForGood(l.source.UID, 1<<l.index)
	}
	u := use{Holder: cmp.Or(int32(l.source.UID), -l.age), Rule: l.index, Fight: once != content.PerTurn}
	if slices.Contains(r.s.Fight.Used, u) {
		return false
	}
	r.s.Fight.Used = append(r.s.Fight.Used, u)
	return true
}

// countEffect charges one effect to the command, and cuts the chain when that is one too many.
func (r *Run) countEffect() {
	if r.resolved++; r.resolved > r.effectBudget() && !r.cut {
		r.cutChain()
	}
}

// cutChain drops what is queued and silences triggers for the rest of the
// command. The card or turn in progress still finishes.
func (r *Run) cutChain() {
	r.cut, r.wasCut = true, true
	if !r.quiet {
		const recent = 200
		var sources []Source
		if card := r.s.Action.Card; card.Def != nil && r.head == 0 {
			sources = append(sources, card.source(FromCard))
		}
		for _, re := range r.queue[max(0, r.head-recent):min(len(r.queue), r.head+recent)] {
			if !slices.Contains(sources, re.source) {
				sources = append(sources, re.source)
			}
		}
		r.emit(Event{Kind: ChainCut, Sources: sources})
	}
	r.queue = r.queue[:r.head]
}
