// Package rose keeps the Window: the pane that the player has leaded into it for each win.
//
// It is one file with a spare. Its panes are a set that only grows, so two can be merged in any order.
package rose

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

var file = history.Codec[[]Pane]{Format: 1, Limit: store.Limit{Bytes: 16 << 20, Values: 1_000_000}}

// A Pane is a card of a won run's lantern. It can be read without the run or its packs.
type Pane struct {
	Card   history.Name `json:"card"`
	Keeper history.Name `json:"keeper"`
	Dusk   int          `json:"dusk,omitzero"`
	// Run is the ID of the run, Won when it ended, and Leaded when the pane was chosen.
	Run    string    `json:"run"`
	Won    time.Time `json:"won,omitzero"`
	Leaded time.Time `json:"leaded,omitzero"`
}

// A Window is one player's panes. Whoever changes it must then flush its store.
type Window struct {
	files *store.Store
	panes []Pane
	// fault is why the file could not be read, and so may not be replaced.
	fault error
}

// Open reads the Window. Whatever is wrong with it becomes a notice of the store's.
func Open(files *store.Store) *Window {
	w := &Window{files: files}
	w.panes, w.fault = store.LoadOrReset(files, store.Rose, file.Decode, say.Text("Your Window was damaged. Each past win can give it a pane again."))
	if w.fault != nil {
		files.Notify(say.Text("Your Window cannot be opened: %v. It is left as it is.", w.fault))
	}
	return w
}

// Panes returns the panes in the order in which they were leaded. The caller must not change them.
func (w *Window) Panes() []Pane { return w.panes }

// Awaits reports whether a run has a pane to give, and has yet to give it.
func (w *Window) Awaits(run *history.Summary) bool {
	return run.Won && !run.Marks.Practice && len(run.Lantern) > 0 && w.fault == nil &&
		!slices.ContainsFunc(w.panes, func(p Pane) bool { return p.Run == run.ID })
}

// Lead adds the pane in a slot, from 0, of a run that the Window awaits.
func (w *Window) Lead(run *history.Summary, slot int, now time.Time) error {
	if !w.Awaits(run) || slot < 0 || slot >= len(run.Lantern) {
		return errors.New(say.Text("that run has no such pane to give"))
	}
	leaded := now.UTC().Truncate(time.Second)
	if n := len(w.panes); n > 0 && !leaded.After(w.panes[n-1].Leaded) { // a clock that is set back moves no pane
		leaded = w.panes[n-1].Leaded.Add(time.Second)
	}
	return w.add([]Pane{{Card: run.Lantern[slot].Name, Keeper: run.Keeper, Dusk: run.Dusk, Run: run.ID, Won: run.Ended.UTC(), Leaded: leaded}})
}

// Lacks counts the panes that a merge with another Window would add.
func (w *Window) Lacks(other *Window) int { return len(union(w.panes, other.panes)) - len(w.panes) }

// Merge adds all that another Window has. Where two devices chose different panes of one run, both stay.
func (w *Window) Merge(other *Window) error {
	if w.Lacks(other) == 0 {
		return nil
	}
	return w.add(other.panes)
}

func (w *Window) add(more []Pane) error {
	if w.fault != nil {
		return w.fault
	}
	there, _ := store.Load(w.files, store.Rose, file.Decode) // where there are no locks, another process may have written it
	panes := union(w.panes, there, more)
	data, err := file.Encode(&panes)
	if err == nil {
		w.panes = panes
		w.files.Write(store.Rose, data)
	}
	return err
}

// union has each card of each run once, as it was first leaded.
func union(lists ...[]Pane) []Pane {
	all := slices.Concat(lists...)
	slices.SortFunc(all, func(a, b Pane) int {
		return cmp.Or(a.Leaded.Compare(b.Leaded), cmp.Compare(a.Run, b.Run), cmp.Compare(a.Card.ID, b.Card.ID))
	})
	seen := map[[2]string]bool{}
	return slices.DeleteFunc(all, func(p Pane) bool {
		key := [2]string{p.Run, p.Card.ID}
		again := seen[key]
		seen[key] = true
		return again
	})
}
