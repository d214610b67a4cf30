package sim

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/record"
)

// A worker plays runs one after another into a report of its own, so that
// workers share nothing that is written.
type worker struct {
	*Simulation
	report  *Report
	counter *counter
	// lastRun is the number of the last run that it began, and failure is why it stopped early.
	lastRun int64
	failure error

	// driver is nil for a built-in bot. lateFault is one that it showed only after a run was over, which still counts.
	driver    Driver
	lateFault error

	// Of the run under way.
	commands []engine.Command
	loops    []Loop
}

// An outcome is how one run went: whether it was won, the HP that its fights cost, and its last floor.
type outcome struct {
	won   bool
	spent int64
	floor int
}

// mostSpent keeps a sum of squares within 64 bits, whatever HP a pack gives its keeper.
const mostSpent = 100_000

func newWorker(s *Simulation) *worker {
	report := s.blankReport()
	return &worker{Simulation: s, report: report, counter: newCounter(s.lib, report)}
}

// work plays the runs that next gives it. On a failure it calls stop.
func (w *worker) work(next func() (n int64, ok bool), progress, stop func()) {
	if own := w.plan.Own; own != nil {
		w.driver = own.driver()
		defer func() {
			if err := w.driver.Close(); err != nil && w.failure == nil {
				w.failure = fmt.Errorf("the bot %q failed after run %d: %w", own.Name, w.lastRun, err)
			}
		}()
	}
	for n, ok := next(); ok; n, ok = next() {
		var counted bool
		w.lastRun = n
		if w.driver != nil {
			counted, w.failure = w.playOwnSeed(n)
		} else {
			w.failure = w.playSeed(n)
			counted = w.failure == nil
		}
		if counted {
			progress()
		}
		if w.failure != nil {
			stop()
		}
	}
}

// playSeed plays run number n, and the runs that a comparison or a screen pairs with it.
func (w *worker) playSeed(n int64) error {
	nothing, err := w.play(n, engine.Gift{}, w.counter)
	w.report.Loops = addLoops(w.report.Loops, w.loops)
	if err == nil && w.screened != nil {
		return w.screenSeed(n, nothing)
	}
	if err != nil || w.compared == nil {
		return err
	}
	c, subject, peer := w.report.Comparison, w.compared.subject, w.compared.peer(n)
	if err := w.measure(&c.Play, n, subject.play, peer.play, nothing); err != nil || c.NoPane {
		return err
	}
	return w.measure(&c.Pane, n, subject.pane, peer.pane, nothing)
}

func (w *worker) measure(effect *Effect, n int64, subject, peer engine.Gift, nothing outcome) error {
	withPeer, err := w.play(n, peer, nil)
	if err != nil {
		return err
	}
	with, err := w.play(n, subject, nil)
	effect.count(with, withPeer, nothing)
	effect.Loops = addLoops(effect.Loops, w.loops)
	return err
}

func (w *worker) setup(n int64) engine.Setup {
	setup := w.plan.Setup
	setup.Seed, setup.Keeper = w.plan.RunSeed(n), w.keeper(n).ID
	return setup
}

func (w *worker) begin(n int64, gift engine.Gift) (*engine.Run, []engine.Event, error) {
	return engine.NewExperiment(w.lib, w.setup(n), engine.Experiment{Gift: gift, SettingRemoves: w.plan.Panes == RemovedPanes})
}

// moves gives each command of a run in turn. It has none for a run that has stalled.
type moves func(*engine.Run) (c engine.Command, ok bool)

func (w *worker) movesOf(n int64, gift engine.Gift) (moves, error) {
	if w.driver != nil {
		return w.ownMoves(n, gift)
	}
	player := bot.New(w.plan.Bot, w.plan.RunSeed(n))
	w.plan.Panes.applyToBot(player)
	return func(run *engine.Run) (engine.Command, bool) {
		command := player.Choose(run)
		if command.Type == engine.GiveUp {
			return command, false // a stalemate, which is not to count as a death
		}
		if cards := player.Loop(); cards != nil {
			loop := Loop{Kind: Plays}
			for _, card := range cards {
				loop.IDs = append(loop.IDs, card.ID)
			}
			w.noteLoop(n, loop)
		}
		return command, true
	}, nil
}

// play plays one run to its end and leaves its loops in w.loops. The counter may be nil.
func (w *worker) play(n int64, gift engine.Gift, counter *counter) (outcome, error) {
	next, err := w.movesOf(n, gift)
	if err != nil {
		return outcome{}, err
	}
	return w.playMoves(n, gift, counter, next)
}

func (w *worker) playMoves(n int64, gift engine.Gift, counter *counter, next moves) (outcome, error) {
	w.commands, w.loops = w.commands[:0], w.loops[:0]
	run, events, err := w.begin(n, gift)
	if err != nil {
		return outcome{}, err
	}
	run.SetQuiet(true)
	if counter != nil {
		counter.began(run)
	}
	chainNamed := w.noteChains(n, events)
	now, spent := stateOf(run), int64(0)
	for !run.Phase().Over() {
		command, ok := next(run)
		if !ok {
			break
		}
		if counter != nil {
			counter.chosen(run, command)
		}
		if _, err := run.Apply(command); err != nil {
			return outcome{}, fmt.Errorf("with the seed %q, the %s bot chose %s, which is refused: %w", w.plan.RunSeed(n), w.plan.botName(), command.Type, err)
		}
		w.commands = append(w.commands, command)

		before := now
		now = stateOf(run)
		spent += now.spentSince(&before)
		if counter != nil {
			counter.applied(run, &before, &now)
		}
		if now.ChainCut && !chainNamed {
			if events, err = w.lastEvents(n, gift); err != nil {
				return outcome{}, err
			}
			chainNamed = w.noteChains(n, events)
		}
	}
	if counter != nil {
		counter.ended(run, w.keeper(n), &now)
	}
	return outcome{run.Phase() == engine.Won, min(max(spent, 0), mostSpent), now.floor}, nil
}

// lastEvents plays the commands so far again, with the log on for the last of
// them. Only the log names a cut chain's sources, and it is too slow to keep on.
func (w *worker) lastEvents(n int64, gift engine.Gift) ([]engine.Event, error) {
	run, _, err := w.begin(n, gift)
	if err != nil {
		return nil, err
	}
	last := len(w.commands) - 1
	run.SetQuiet(true)
	if _, err := record.Play(run, w.commands[:last], record.Observer{}); err != nil {
		return nil, err
	}
	run.SetQuiet(false)
	return run.Apply(w.commands[last])
}

// noteChains reports whether the events hold a cut chain.
func (w *worker) noteChains(n int64, events []engine.Event) (found bool) {
	for i := range events {
		if events[i].Kind != engine.ChainCut {
			continue
		}
		loop := Loop{Kind: Triggers, IDs: []string{}}
		for _, source := range events[i].Sources {
			loop.IDs = append(loop.IDs, source.Def.ID)
		}
		w.noteLoop(n, loop)
		found = true
	}
	return found
}

// noteLoop counts a loop once a run, wherever in its cycle it was caught.
func (w *worker) noteLoop(n int64, loop Loop) {
	slices.Sort(loop.IDs)
	loop.IDs, loop.Runs, loop.FirstRun = slices.Compact(loop.IDs), 1, n
	if !slices.ContainsFunc(w.loops, func(known Loop) bool { return compareLoops(known, loop) == 0 }) {
		w.loops = append(w.loops, loop)
	}
}
