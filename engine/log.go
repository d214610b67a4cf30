package engine

// How much of a command is logged. The sizes are in the units of [Event.size].
const (
	longestLog = 4000
	// afterFold more are logged once a fold has closed, so that the card or the round is seen to finish.
	afterFold = 100
	// beforeCut events are kept of those that led to a cut chain.
	beforeCut = 24
	// keptTurns starts and ends of turns are always kept. Effects that end turns can bring many more.
	keptTurns = 4
)

// A logMode is what a log does with the events that it is given.
type logMode uint8

const (
	// logAll keeps them, and tells the observer.
	logAll logMode = iota
	// logToObserver only tells the observer. It is for trials.
	logToObserver
	// logNothing builds no event, ledger or trace, and so allocates nothing. It is for a quiet run.
	logNothing
)

// An eventLog collects one command's events. The rules report all that happens,
// and the log alone decides how much of it to build and keep.
//
// When there are too many events it leaves some out, and one Folded event stands
// for them with the board that they led to.
type eventLog struct {
	// state is the run's, from which events take the values that they leave behind.
	state    *state
	mode     logMode
	observer func(Event)

	events []Event
	// used is how much of longestLog is taken, and leftOut how many events the open fold has.
	used, leftOut int
	// sinceAlwaysKept counts the events that have been kept since the last of the kinds in alwaysKept.
	sinceAlwaysKept int
	// turns counts the command's starts and ends of turns.
	turns int
}

// alwaysKept has the kinds of event that are never left out. A command has only a
// few of these, and each may follow a board that already shows its outcome.
var alwaysKept = [eventKinds]bool{
	RunStarted: true, FightStarted: true, FightWon: true, Undone: true, TurnStarted: true, TurnEnded: true,
	ChainCut: true, Entered: true, Offered: true, RunWon: true, RunLost: true,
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
	if e.Marks != nil {
		size += (len(e.Marks.Counters) + len(e.Marks.Changes)) / 4
	}
	return size
}

// Observe has the run call f with each event as it happens, including those that
// its log leaves out. f must not use the run. A nil f ends this.
func (r *Run) Observe(f func(Event)) { r.log.observer = f }

// SetQuiet turns the event log and undo off or on, and forgets what could be undone.
// A quiet run resolves exactly the same, without allocating; it is for bots.
func (r *Run) SetQuiet(quiet bool) {
	r.log.mode = logAll
	if quiet {
		r.log.mode = logNothing
	}
	r.history.clear()
}

func (l *eventLog) quiet() bool { return l.mode == logNothing }

// copyModeFrom is for the log of a copy of a run.
func (l *eventLog) copyModeFrom(other *eventLog) { l.mode = other.mode }

// sendOnlyTo makes the log keep nothing, and pass each event to an observer, which may be nil.
func (l *eventLog) sendOnlyTo(observer func(Event)) { l.mode, l.observer = logToObserver, observer }

// without calls f with the log off.
func (l *eventLog) without(f func()) {
	mode := l.mode
	l.mode = logNothing
	f()
	l.mode = mode
}

// add logs an event. Those that happen in a fight have methods in log_events.go, which save a quiet run from building them.
func (l *eventLog) add(e Event) {
	if l.quiet() {
		return
	}
	e.Enemy = l.state.Fighters[e.Fighter].Enemy
	if l.observer != nil {
		l.observer(e)
	}
	kept := alwaysKept[e.Kind]
	if e.Kind == TurnStarted || e.Kind == TurnEnded {
		l.turns++
		kept = l.turns <= keptTurns
	}
	switch {
	case l.mode == logToObserver:
	case kept:
		if e.Kind == ChainCut {
			l.dropChain()
		}
		l.closeFold()
		l.events, l.sinceAlwaysKept = append(l.events, e), 0
	case l.leftOut > 0 || l.used+e.size() > longestLog:
		l.leftOut++
	default:
		l.events, l.used, l.sinceAlwaysKept = append(l.events, e), l.used+e.size(), l.sinceAlwaysKept+1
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
func (l *eventLog) closeFold() {
	if l.leftOut > 0 {
		l.events = append(l.events, Event{Kind: Folded, Amount: int64(l.leftOut), Board: new(l.state.board())})
		l.used, l.leftOut, l.sinceAlwaysKept = longestLog-afterFold, 0, 0
	}
}

// take returns the command's events, and empties the log for the next.
func (l *eventLog) take() []Event {
	if l.quiet() {
		return nil
	}
	l.closeFold()
	events := l.events
	l.events, l.used, l.sinceAlwaysKept, l.turns = nil, 0, 0, 0
	return events
}

// newLedger returns a ledger with room for that many lines, or nil if none is wanted.
func (l *eventLog) newLedger(base int64, lines int) *Ledger {
	if l.quiet() {
		return nil
	}
	return &Ledger{Base: base, Lines: make([]Entry, 0, min(lines, mostLines))}
}

// newOfferTrace returns nil unless events are kept. A nil trace takes no notes.
func (l *eventLog) newOfferTrace(size Number, pool int) *OfferTrace {
	if l.mode != logAll {
		return nil
	}
	return &OfferTrace{Size: size, Candidates: make([]Candidate, 0, pool), Draws: []Draw{}}
}
