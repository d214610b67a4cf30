package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// resolver is the working memory of one command. It is empty between commands,
// so it is no part of the state.
type resolver struct {
	// budget is what the command may spend before its chain is cut.
	budget, spent work
	// ruleSources counts the Dusk levels, twists and statuses that a search for rules passes over.
	ruleSources int
	cut         bool
	found       []listener
	// depth effects are being applied. Any but the outermost is an option of a choose, or of a rule that saves a life.
	depth     int
	outermost application
	inner     []*application
	queue     []reaction
	head      int
	wasCut    bool // at any point in the command, though the budget be renewed
	dying     bool
	// inRound is set from the end of the keeper's turn until the enemies choose their next intents.
	inRound bool

	// weights are those of the moves that an enemy is choosing from.
	weights [content.MostMoves]int64

	// followUps are the modifiers of the effect in hand that have effects of their own.
	followUps []listener
	memories  *[ofRescue]memory
	picked    picked

	// listed is a stack of the cards that selectors are looking at, lookDepth of them one within
	// another. They have looked at looks cards in all, and concerned is the card that `same` compares with.
	listed           []Card
	lookDepth, looks int
	concerned        Card
	// While granting, found has grants, and foundBefore what it had.
	granting    bool
	foundBefore []listener
}

// facts are what is known about something that happens, for conditions to ask about.
type facts struct {
	subject, other int // fighters: who does it, and to whom
	card           Card
	status         *content.Status
	amount         int64
	blocked        int64
	pane           int  // the slot of the pane that does it, counted from 1
	attack         bool // an enemy's move, which has no card
	killed         bool
	cause          content.Cause
	// memory is that of the effects which are asking.
	memory memorySlot
	pendingPlay
}

// A pendingPlay is how a card that is still in hand or set, and is being judged for play, will change things.
type pendingPlay struct {
	leavesHand bool
	breaks     bool
	leaving    UID
	pays       int64
}

// otherThan returns the other party, as seen by one fighter.
func (f *facts) otherThan(me int) int {
	if me == f.subject {
		return f.other
	}
	return f.subject
}

// An origin is whatever carries a rule or an effect.
type origin struct {
	source Source
	owner  int   // the fighter that it belongs to
	copies int64 // the stacks of a status; otherwise 1
	slot   int   // a pane's place; everything else comes after the lantern
	age    int32
	status *content.Status // when it is one
}

// A listener is one rule that is eligible for a hook.
type listener struct {
	origin
	ruleUse
}

// A ruleUse is a rule, and how much of it applies.
type ruleUse struct {
	rule *content.Rule
	// outranked marks a copy that stacking leaves out.
	outranked bool
	// partly marks a held rule of which only the effects about the card itself apply.
	partly bool
}

// A reaction is a triggered rule that waits its turn.
type reaction struct {
	actor
	ruleUse
}

// set makes the reaction that of a listener to some facts. It writes in place, since a reaction is large.
func (re *reaction) set(l *listener, about *facts) {
	re.origin = l.origin
	re.about = *about
	re.ruleUse, re.reacting, re.groupCheck = l.ruleUse, true, groupCheck{}
}

func (r *Run) beginCommand() {
	r.renewBudget()
	r.wasCut, r.inRound = false, false
}

// The next two are inlined, and would not be if they called mayListen.

// fireAndResolve fires a trigger that concerns one fighter, and resolves what follows.
func (r *Run) fireAndResolve(t content.Trigger, who int) {
	if r.s.hooks.all&t.Hook() != 0 {
		r.enqueueAndResolve(t, who)
	}
}

func (r *Run) enqueueAndResolve(t content.Trigger, who int) {
	r.enqueue(t, &facts{subject: who, other: nobody})
	r.drain()
}

// fire queues every rule that waits for a trigger.
func (r *Run) fire(t content.Trigger, about *facts) {
	if r.s.hooks.all&t.Hook() != 0 {
		r.enqueue(t, about)
	}
}

// fireForCard fires a trigger about one of the keeper's cards.
func (r *Run) fireForCard(t content.Trigger, card Card, other int) {
	if r.mayListen(t.Hook()) {
		r.enqueue(t, &facts{other: other, card: card})
	}
}

func (r *Run) enqueue(t content.Trigger, about *facts) {
	hook := t.Hook()
	if r.lib.Tallied&hook != 0 {
		r.tally(t, about, t == content.CardPlayed)
	}
	if r.judge != nil {
		r.judge.hear(t, about)
	}
	if r.cut || t.Personal() && !r.mayHear(about.subject, hook) {
		return
	}
	r.findListeners(t, about)
	if len(r.found) > 0 {
		r.enqueueFound(about)
	}
}

func (r *Run) enqueueFound(about *facts) {
	if r.cut {
		return
	}
	r.countThings(len(r.found))
	for i := range r.found {
		if l := &r.found[i]; !l.outranked {
			r.queue = slices.Grow(r.queue, 1)[:len(r.queue)+1]
			r.queue[len(r.queue)-1].set(l, about)
		}
	}
	// Each reaction is at least one effect, so a queue this long can never finish.
	if int64(len(r.queue)-r.head) > r.budget.effects || len(r.found) > 0 && r.spent.steps > r.budget.steps {
		r.cutChain(r.s.Action.source())
	}
}

// findListeners sets r.found to the rules that wait for a trigger, in order. A personal trigger must have a subject.
func (r *Run) findListeners(t content.Trigger, about *facts) {
	hook := t.Hook()
	r.found = r.found[:0]
	if t.Personal() {
		r.gatherOwned(hook, about.subject, about)
	} else {
		for i := range r.s.Fighters {
			if f := &r.s.Fighters[i]; f.hooks&hook != 0 && (i == Keeper || f.alive()) {
				r.gatherOwned(hook, i, about)
			}
		}
	}
	if t.SharesHook() {
		r.found = slices.DeleteFunc(r.found, func(l listener) bool { return l.rule.On != t })
	}
	r.sortFound()
}

// drain resolves the queue, first in, first out.
func (r *Run) drain() {
	if len(r.queue) > 0 {
		r.reactToQueue()
	}
}

func (r *Run) reactToQueue() {
	for r.head < len(r.queue) && r.s.Phase != Lost {
		// A long chain would otherwise keep every reaction that it has finished.
		if done := r.head - recentReactions; done > len(r.queue)/2 {
			r.queue, r.head = slices.Delete(r.queue, 0, done), recentReactions
		}
		next := &r.queue[r.head] // a reaction only adds to the queue, and never drains it
		r.head++
		r.react(next)
		// A reaction whose condition fails has no effect to be cut at.
		if r.spent.steps > r.budget.steps && !r.cut {
			r.cutChain(next.source)
		}
	}
	r.queue, r.head = r.queue[:0], 0
}

func (r *Run) react(re *reaction) {
	rule := re.rule
	gone := re.owner != Keeper && !r.s.Fighters[re.owner].alive() && rule.On != content.Death
	if gone || rule.On != content.NoTrigger && !r.holds(rule.If, &re.origin, &re.about) { // a modifier's has held already
		return
	}
	if rule.Once != content.Always {
		if unused := r.spend(re); !unused {
			return
		}
	}
	repeats := int64(1)
	if re.source.Kind == FromPane && r.mayListen(content.QPaneRepeats.Hook()) {
		repeats = r.quantity(content.QPaneRepeats, 1, &facts{other: nobody, pane: re.slot + 1}).Result
	}
	for ; repeats > 0; repeats-- {
		if rule.Script == nil {
			r.performReaction(re)
		} else {
			r.addReactionTask(re)
		}
		// An on_loss rule stops repeating once it has saved the keeper.
		if r.cut || r.s.Phase == Lost || rule.On == content.OnLoss && r.keeper().alive() {
			return
		}
		// A pane_triggered rule does not fire pane_triggered, or two of them would trigger each other for ever.
		if re.source.Kind == FromPane && rule.On != content.PaneTriggered && r.s.Phase == InCombat && r.mayListen(content.PaneTriggered.Hook()) {
			r.enqueue(content.PaneTriggered, &facts{other: nobody, pane: re.slot + 1})
		}
	}
}

// addReactionTask leaves a reaction that asks the player until it can.
func (r *Run) addReactionTask(re *reaction) {
	t := scriptTask(re.rule.Script, &re.origin, &re.about)
	t.Partly = re.partly
	r.addTask(t, re.source)
}

func (r *Run) performReaction(re *reaction) {
	effects, killed := re.rule.Effects, re.about.killed
	re.about.memory = ofReaction
	if r.dying {
		re.about.memory = ofRescue
	}
	r.forget(effects, re.about.memory)
	r.log.triggered(re.source, re.owner)
	for i := range effects {
		if e := &effects[i]; !re.partly || e.If.AboutItself() {
			r.perform(e, &re.actor)
		}
	}
	re.about.killed = killed // a repeat starts afresh
}

// spend uses up a rule that may fire only once, and reports whether it was still unused.
func (r *Run) spend(l *reaction) bool {
	once := l.rule.Once
	if once == content.PerRun && l.source.Kind == FromPane {
		return r.spendForGood(l)
	}
	u := use{Holder: cmp.Or(int32(l.source.UID), -l.age), Rule: l.rule.Index, Fight: once != content.PerTurn}
	if l.source.Kind == FromTrait || l.source.Kind == FromWorn {
		u.Enemy = int16(l.owner)
	}
	u.Pane = l.source.Kind == FromPane && r.s.Kind != nil // with no kind of lantern, no card is held and a pane in one fight
	r.charge(2 * len(r.s.Fight.Used))
	if slices.Contains(r.s.Fight.Used, u) {
		return false
	}
	r.s.Fight.Used = append(r.s.Fight.Used, u)
	return true
}

// mostUses is how many uses a fight holds before it forgets those that no longer matter.
const mostUses = 1000

// forgetEndedStatuses drops the uses of statuses that are gone, or a chain that
// applies and removes one would make the state grow with every command.
func (r *Run) forgetEndedStatuses() {
	present := map[int32]bool{}
	for i := range r.s.Fighters {
		for _, s := range r.s.Fighters[i].Statuses {
			present[-s.Age] = true
		}
	}
	r.s.Fight.Used = slices.DeleteFunc(r.s.Fight.Used, func(u use) bool { return u.Holder < 0 && !present[u.Holder] })
}
