package invariant

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Walk takes a run through commands and holds every invariant at each. Two
// more runs take the same commands, and must stay the same as the first.
type Walk struct {
	Watch
	shown   Shown
	wick    wickLog
	run     *engine.Run
	rolls   *rand.Rand
	quiet   engine.Run
	resumed *engine.Run // quits and continues after every command
	spare   engine.Run
	// created has the cards that effects have made in this fight.
	created []engine.UID
	// whole has every event of the last command, including those that its log leaves out.
	whole []engine.Event
}

// NewWalk starts from a run that is not quiet, and the events of its beginning. The seed decides the walk's own chance.
func NewWalk(run *engine.Run, log []engine.Event, seed uint64) (*Walk, error) {
	w := &Walk{shown: Shown{Thorough: true}, run: run, rolls: rand.New(rand.NewPCG(seed, 0)), resumed: run}
	w.copyQuietly(&w.quiet)
	w.noteCreated(log)
	w.wick.lantern = run.Inspect().Collection().Lantern
	run.Observe(func(e engine.Event) { w.whole = append(w.whole, e) })
	return w, cmp.Or(w.Observe(run, log), w.resume())
}

// Choose picks a command at random for a run that is not over. It leans towards
// playing cards, or few fights would be won, and now and then undoes or moves a pane.
func (w *Walk) Choose() engine.Command {
	if w.rolls.IntN(12) == 0 {
		extra := engine.Command{Type: engine.Undo}
		if panes := w.now.Lantern; len(panes) > 0 && w.run.Phase() != engine.InCombat {
			extra = engine.Command{Type: engine.MovePane, Card: pick(w.rolls, panes).UID, Item: 1}
		}
		if w.run.Check(extra) == engine.Allowed {
			return extra
		}
	}
	if c := pick(w.rolls, w.Legal()); c.Type != engine.EndTurn {
		return c
	}
	return pick(w.rolls, w.Legal())
}

func pick[T any](rolls *rand.Rand, list []T) T { return list[rolls.IntN(len(list))] }

// Do applies a command that the run allows, and returns its events with the first invariant that broke.
func (w *Walk) Do(c engine.Command) ([]engine.Event, error) {
	hash, effort := w.run.Hash(), w.run.Effort()
	w.shown.Before(w.run, c)
	if err := cmp.Or(w.tryEveryLegalMove(), w.tryWildCommands(), w.checkHidden(c), expect("the hash after copies, refusals and a preview", w.run.Hash(), hash)); err != nil {
		return nil, fmt.Errorf("before %+v: %w", c, err)
	}
	w.whole = w.whole[:0]
	log, err := w.Apply(w.run, c)
	if err == nil {
		w.noteCreated(w.whole)
		err = cmp.Or(w.checkCreated(), w.wick.check(w.whole, w.now.Collection), w.shown.After(w.run, w.whole), checkFolds(log, w.whole), w.checkTwins(c, log, w.run.Effort()-effort))
	}
	if err == nil && c.Type != engine.Choose {
		err = w.checkPicksEnd()
	}
	if err != nil {
		return log, fmt.Errorf("after %+v: %w", c, err)
	}
	return log, nil
}

func expect[T comparable](what string, got, want T) error {
	if got != want {
		return fmt.Errorf("%s is %v, and should be %v", what, got, want)
	}
	return nil
}

func (w *Walk) copyQuietly(to *engine.Run) {
	w.run.CopyTo(to)
	to.SetQuiet(true)
}

// tryEveryLegalMove works on copies, and so also shows that they leave the original alone.
func (w *Walk) tryEveryLegalMove() error {
	for _, c := range w.Legal() {
		w.copyQuietly(&w.spare)
		if _, err := w.spare.Apply(c); err != nil {
			return fmt.Errorf("%+v is listed, but refused: %w", c, err)
		}
	}
	return nil
}

// checkPicksEnd holds that a player who is asked to pick gets a free hand again, even one who always takes the same kind of pick.
func (w *Walk) checkPicksEnd() error {
	const mostPicks = 20_000
	if !w.now.choosing {
		return nil
	}
	w.copyQuietly(&w.spare)
	var legal []engine.Command
	for picks, first := 0, w.rolls.IntN(2) == 0; w.spare.Inspect().Asking() != nil; picks++ {
		if legal = w.spare.Legal(legal[:0]); picks == mostPicks || len(legal) == 0 {
			return fmt.Errorf("it still asks after %d picks, with %d to pick from", picks, len(legal))
		}
		c := legal[0]
		if !first {
			c = pick(w.rolls, legal)
		}
		if _, err := w.spare.Apply(c); err != nil {
			return fmt.Errorf("the pick %+v is listed, but refused: %w", c, err)
		}
	}
	return nil
}

// tryWildCommands sends near misses of legal commands.
func (w *Walk) tryWildCommands() error {
	uids := []engine.UID{0, 0, -1, 9999}
	for _, card := range w.now.Deck {
		uids = append(uids, card.UID)
	}
	for _, pane := range w.now.Lantern {
		uids = append(uids, pane.UID)
	}
	for range 40 {
		c := w.garble(pick(w.rolls, w.Legal()), uids)
		if why := w.run.Check(c); why != engine.Allowed {
			if log, err := w.run.Apply(c); err == nil || len(log) > 0 {
				return fmt.Errorf("%+v is refused as %q, yet it is applied", c, why.Error())
			}
		} else if unlisted := c.Type == engine.Undo || c.Type == engine.MovePane || c.Type == engine.GiveUp; unlisted == slices.Contains(w.Legal(), w.asListed(c)) {
			return fmt.Errorf("%+v is accepted, and whether it is listed is wrong", c)
		}
	}
	return nil
}

// asListed leaves out the card of a Keep that names the newest, which it may.
func (w *Walk) asListed(c engine.Command) engine.Command {
	if c.Type == engine.Keep && c.Card == w.run.View().Reward.Lit[0].UID {
		c.Card = 0
	}
	return c
}

func (w *Walk) garble(c engine.Command, uids []engine.UID) engine.Command {
	for range 1 + w.rolls.IntN(2) {
		switch w.rolls.IntN(6) {
		case 0:
			c.Card = pick(w.rolls, uids)
		case 1:
			c.Swap = pick(w.rolls, uids)
		case 2:
			c.Item += w.rolls.IntN(9) - 4
		case 3:
			c.Target = w.rolls.IntN(8) - 1
		default:
			c.Type = engine.CommandType(w.rolls.IntN(int(engine.Break) + 2))
		}
	}
	return c
}

func (w *Walk) noteCreated(log []engine.Event) {
	for i := range log {
		switch e := &log[i]; {
		case e.Kind == engine.FightWon:
			w.created = nil
		case e.Kind == engine.CardMoved && e.From == content.NoPile:
			w.created = append(w.created, e.Card.UID)
		case e.Kind == engine.Folded: // only in the events of a beginning, which were not observed
			p := &e.Board.Piles
			w.created = uidsOf(p.Draw, p.Hand, p.Play, p.Discard, p.Shattered)
			w.created = slices.DeleteFunc(w.created, func(uid engine.UID) bool { return slices.Contains(uidsOf(e.Board.Deck), uid) })
		case e.Kind == engine.Undone:
			p := &e.Board.Piles
			left := uidsOf(p.Draw, p.Hand, p.Play, p.Discard, p.Shattered)
			w.created = slices.DeleteFunc(w.created, func(uid engine.UID) bool { return !slices.Contains(left, uid) })
		}
	}
}

// checkFolds holds that every event is either in the log or counted by a fold.
func checkFolds(log, whole []engine.Event) error {
	var told int64
	for i := range log {
		told += log[i].Count()
	}
	return expect("the number of events that the log accounts for", told, int64(len(whole)))
}

func uidsOf(piles ...[]engine.Card) []engine.UID {
	var uids []engine.UID
	for _, card := range slices.Concat(piles...) {
		uids = append(uids, card.UID)
	}
	slices.Sort(uids)
	return uids
}

// checkCreated holds that the piles and the wicks have the deck, what the log says was created, and nothing else.
func (w *Walk) checkCreated() error {
	want := append(uidsOf(w.now.Deck), w.created...)
	slices.Sort(want)
	var lit []engine.Card
	for _, pane := range w.now.LitPanes() {
		lit = append(lit, pane.Card)
	}
	if got := uidsOf(append(w.now.piles[:], lit)...); len(w.now.fighters) > 1 && !slices.Equal(got, slices.Compact(want)) {
		return fmt.Errorf("the piles hold %v, and the cards are %v", got, want)
	}
	return nil
}

func (w *Walk) checkTwins(c engine.Command, log []engine.Event, effort int64) error {
	quietEffort, quietBefore := effort, w.quiet.Effort()
	if c.Type == engine.Undo { // which a quiet run lacks
		w.copyQuietly(&w.quiet)
	} else if log, err := w.quiet.Apply(c); err != nil || len(log) > 0 {
		return fmt.Errorf("a quiet run gives %d events, and the refusal %w", len(log), err)
	} else {
		quietEffort = w.quiet.Effort() - quietBefore
	}
	resumedLog, err := w.resumed.Apply(c)
	resumedEffort := w.resumed.Effort()
	if err != nil {
		return fmt.Errorf("a resumed run refuses it: %w", err)
	}
	got, gotErr := json.Marshal(resumedLog)
	want, wantErr := json.Marshal(log)
	if err := cmp.Or(gotErr, wantErr, w.resume()); err != nil {
		return err
	}
	if !bytes.Equal(got, want) {
		return fmt.Errorf("a resumed run logs %s, and an unbroken one %s", got, want)
	}
	hash := w.run.Hash()
	return cmp.Or(
		expect("the hash of a quiet run", w.quiet.Hash(), hash), expect("the hash of a resumed run", w.resumed.Hash(), hash),
		expect("the effort of a resumed run", resumedEffort, effort), expect("the effort of a quiet run", quietEffort, effort))
}

func (w *Walk) resume() (err error) {
	w.resumed, err = engine.Restore(w.run.Inspect().Library(), w.resumed.Snapshot())
	return err
}
