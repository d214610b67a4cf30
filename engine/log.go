package engine

// How much of a command is logged. The sizes are in the units of [Event.size].
const (
	longestLog = 4000
	// afterFold more are logged once a fold has closed, so that the card or the round is seen to finish.
	afterFold = 100
	// beforeCut events are kept of those that led to a cut chain.
	beforeCut = 24
)

// An eventLog collects one command's events. When there are too many, it leaves
// some out, and one Folded event stands for them with the board that they led to.
type eventLog struct {
	events []Event
	// used is how much of longestLog is taken, and leftOut how many events the open fold has.
	used, leftOut int
	// sinceAlwaysKept counts the events that have been kept since the last landmark.
	sinceAlwaysKept int
}

// Count is how many things that happened the event stands for: one, unless it is a fold.
func (e *Event) Count() int64 {
	if e.Kind == Folded {
		return e.Amount
	}
	return 1
}

// size is about how many plain events would take the same room.
func (e *Event) size() int {
	size := 1
	if e.Ledger != nil {
		size += len(e.Ledger.Lines) / 2
	}
	if e.Cards != nil {
		size += len(e.Cards.Deck) / 8
	}
	return size
}

// alwaysKept reports whether an event is never left out. A command has only a few
// of these, and each may follow a board that already shows its outcome.
func (k EventKind) alwaysKept() bool {
	switch k {
	case RunStarted, FightStarted, FightWon, Undone, TurnStarted, TurnEnded, ChainCut, Entered, Offered, RunWon, RunLost:
		return true
	default:
		return false
	}
}

// Observe has the run call f with each event as it happens, including those that
// its log leaves out. f must not use the run. A nil f ends this.
func (r *Run) Observe(f func(Event)) { r.observer = f }

// emit logs an event. Callers on a fight's hot path check r.quiet first, to
// save building the event at all.
func (r *Run) emit(e Event) {
	if r.quiet {
		return
	}
	e.Enemy = r.s.Fighters[e.Fighter].Enemy
	if r.observer != nil {
		r.observer(e)
	}
	switch log := &r.log; {
	case r.supposed != nil: // a preview only observes
	case e.Kind.alwaysKept():
		if e.Kind == ChainCut {
			log.dropChain()
		}
		r.closeFold()
		log.events, log.sinceAlwaysKept = append(log.events, e), 0
	case log.leftOut > 0 || log.used+e.size() > longestLog:
		log.leftOut++
	default:
		log.events, log.used, log.sinceAlwaysKept = append(log.events, e), log.used+e.size(), log.sinceAlwaysKept+1
	}
}

// dropChain folds all but the beginning of a chain that has been cut.
func (l *eventLog) dropChain() {
	if extra := l.sinceAlwaysKept - beforeCut; extra > 0 {
		// A copy, so that the memory of the rest can be freed.
		l.events, l.leftOut = append([]Event(nil), l.events[:len(l.events)-extra]...), l.leftOut+extra
	}
	l.used = longestLog - afterFold
}

// closeFold logs the board that the events left out have led to, if there are any.
func (r *Run) closeFold() {
	if log := &r.log; log.leftOut > 0 {
		log.events = append(log.events, Event{Kind: Folded, Amount: int64(log.leftOut), Board: new(r.board())})
		log.used, log.leftOut, log.sinceAlwaysKept = longestLog-afterFold, 0, 0
	}
}

func (r *Run) emitBoard(kind EventKind) {
	if !r.quiet {
		r.emit(Event{Kind: kind, Board: new(r.board())})
	}
}

func (r *Run) takeEvents() []Event {
	if r.quiet {
		return nil
	}
	r.closeFold()
	events := r.log.events
	r.log = eventLog{}
	return events
}
