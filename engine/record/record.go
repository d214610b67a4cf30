// Package record saves and replays runs.
//
// A [Session] is a run that writes down every command that it accepts. Its file
// holds the setup, the commands, the offers made, a state hash every few
// commands, and a snapshot. [File.Continue] loads the snapshot; [File.Replay]
// plays the commands again and checks them against the hashes.
//
// A run is pinned to the packs that it began with, so that a later change to the
// content breaks neither a run in progress nor its replay. The file names those
// packs by hash, and may carry them too.
package record

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// checkpointEvery is how many commands pass between recorded hashes.
const checkpointEvery = 10

// A Session is a run together with its record.
type Session struct {
	lib     *content.Library
	run     *engine.Run
	body    body
	pin     *pin
	written written
	// applying is set for as long as a command is being resolved.
	applying *engine.Command
}

// Start begins a run, and returns it with the events of its beginning.
func Start(lib *content.Library, setup engine.Setup) (*Session, []engine.Event, error) {
	return startUnder(engine.RulesVersion, lib, setup)
}

func startUnder(rules int, lib *content.Library, setup engine.Setup) (*Session, []engine.Event, error) {
	run, events, err := engine.NewUnder(rules, lib, setup)
	if err != nil {
		return nil, nil, err
	}
	setup.Keeper = run.View().Keeper.ID
	s := &Session{lib: lib, run: run, pin: pinOf(lib)}
	s.body = body{head: head{Rules: rules, Setup: setup, Content: s.pin.hash}}
	return s, events, nil
}

// Run returns the run, to look at. Commands go through [Session.Apply].
func (s *Session) Run() *engine.Run { return s.run }

// Library returns the content that the run is pinned to.
func (s *Session) Library() *content.Library { return s.lib }

// Setup returns what the run began with.
func (s *Session) Setup() engine.Setup { return s.body.Setup }

// Apply is [engine.Run.Apply], recorded.
func (s *Session) Apply(c engine.Command) ([]engine.Event, error) {
	if err := s.body.checkRoom(c); err != nil {
		return nil, err
	}
	s.applying = &c
	events, err := s.run.Apply(c)
	s.applying = nil
	if err != nil {
		return nil, err
	}
	b := &s.body
	b.Commands = append(b.Commands, c)
	b.Offers = appendOffers(b.Offers, events)
	if c.Type == engine.Travel {
		b.Route = extended(b.Route, s.run.Inspect())
	}
	if len(b.Commands)%checkpointEvery == 0 {
		b.Checkpoints = append(b.Checkpoints, checkpoint{len(b.Commands), s.run.Hash()})
	}
	return events, nil
}

// appendOffers keeps what a file holds of each offer: a replay recovers the trace.
func appendOffers(offers []engine.Offer, events []engine.Event) []engine.Offer {
	for i := range events {
		if offer := events[i].Offer; offer != nil {
			offers = append(offers, engine.Offer{Floor: offer.Floor, Room: offer.Room, IDs: offer.IDs})
		}
	}
	return offers
}
