package screen

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/review"
)

// A Route names somewhere to go, so that no screen need import another. The router in
// package scenes has a case for each type, or lint fails, and a row for each place, or a test does.
//
//sumtype:decl
type Route interface{ isRoute() }

// A Place is a route that needs no details.
type Place uint8

// The places.
const (
	Title Place = iota
	NewRun
	Daily
	Challenges
	History
	Feats
	Window
	Packs
	Compendium
	Settings
	Help
	PickZip     // a pack or saves to add
	PickPicture // a motif, for the workshop
	Unsaved     // why the saves are not being stored

	// These need a run on show.
	Pause
	Map
	Hint

	// Places is how many there are.
	Places
)

// Begin plays and saves a run in place of the saved one, without asking.
type Begin struct {
	Run   *record.Session
	Marks record.Marks
	// Events are yet to be shown, and Log is what has already happened in its room.
	Events, Log []engine.Event
}

// Continue takes up a run in progress. If there are several, the player picks.
type Continue struct{ Runs []*record.Session }

// Watch shows a replay from after some of its commands. Closing it calls Leave.
type Watch struct {
	Timeline *record.Timeline
	From     int
	// Mistake, if set, is the move at From. The replay waits there with the better one, ready to be taken over.
	Mistake *review.Mistake
	Leave   func()
}

// Review looks back over a run, with the content that it is pinned to. Closing it calls Leave.
type Review struct {
	Recording *record.Recording
	Library   *content.Library
	// Outcome says how the run ended.
	Outcome string
	Leave   func()
}

// LeadPane asks which pane of a won run goes into the Window.
type LeadPane struct{ Run *history.Summary }

// Workshop edits the pack at an index of the shelf's list. Closing it leads to [Packs].
type Workshop struct{ Pack int }

func (Workshop) isRoute() {}
func (Place) isRoute()    {}
func (LeadPane) isRoute() {}
func (Begin) isRoute()    {}
func (Continue) isRoute() {}
func (Watch) isRoute()    {}
func (Review) isRoute()   {}

// To returns a control's action that takes a route.
func To(host Host, route Route) func() { return func() { host.Go(route) } }
