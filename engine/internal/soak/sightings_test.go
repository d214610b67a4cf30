package soak_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// sightings is what a soak has reached, without which its passing would say little.
type sightings struct {
	counts map[*way]*count
	starts map[start]bool
	// These are by id, and come from the runs that keep a log.
	played, set, enemies, oils, events map[string]bool
}

type count struct{ runs, commands, lastAct, wins, stalemates int }

type start struct {
	keeper string
	dusk   int
}

func newSightings() *sightings {
	s := &sightings{counts: map[*way]*count{}, starts: map[start]bool{}}
	for _, ids := range []*map[string]bool{&s.played, &s.set, &s.enemies, &s.oils, &s.events} {
		*ids = map[string]bool{}
	}
	for i := range ways {
		s.counts[&ways[i]] = new(count)
	}
	return s
}

func (s *sightings) noteLog(log []engine.Event) {
	for i := range log {
		switch e := &log[i]; {
		case e.Kind == engine.CardPlayed:
			s.played[e.Card.Def.ID] = true
		case e.Kind == engine.PaneSet:
			s.set[e.Card.Def.ID] = true
		case e.Kind == engine.EnemyActed:
			s.enemies[e.Enemy.ID] = true
		case e.Kind == engine.OilUsed:
			s.oils[e.Oil.ID] = true
		case e.Source.Kind == engine.FromEvent:
			s.events[e.Source.Def.ID] = true
		}
	}
}

func (s *sightings) noteRun(w *way, setup engine.Setup, run *engine.Run, commands int, gaveUp bool) {
	s.starts[start{setup.Keeper, setup.Dusk}] = true
	c := s.counts[w]
	c.runs++
	c.commands += commands
	if run.Inspect().ActsLeft() == 0 {
		c.lastAct++
	}
	if run.Phase() == engine.Won {
		c.wins++
	}
	if gaveUp {
		c.stalemates++
	}
}

func startsOf(lib *content.Library) int { return len(lib.Keepers) * (len(lib.Dusks) + 1) }

func (s *sightings) report(lib *content.Library) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%-15s %8s %10s %9s %7s %11s\n", "way", "runs", "commands", "last act", "wins", "stalemates")
	for i := range ways {
		c := s.counts[&ways[i]]
		fmt.Fprintf(&b, "%-15s %8d %10d %9d %7d %11d\n", ways[i].name, c.runs, c.commands, c.lastAct, c.wins, c.stalemates)
	}
	fmt.Fprintf(&b, "keepers at each Dusk %d/%d, cards played %d/%d and set %d, enemies %d/%d, oils %d/%d, events %d/%d",
		len(s.starts), startsOf(lib), len(s.played), len(lib.Cards), len(s.set),
		len(s.enemies), len(lib.Enemies), len(s.oils), len(lib.Oils), len(s.events), len(lib.Events))
	return b.String()
}

// mustCover fails unless every keeper started at every Dusk, and some run was won.
func (s *sightings) mustCover(t *testing.T, lib *content.Library) {
	t.Helper()
	wins := 0
	for _, c := range s.counts {
		wins += c.wins
	}
	if len(s.starts) < startsOf(lib) || wins == 0 {
		t.Errorf("only %d of %d keepers and Dusks were tried, with %d wins", len(s.starts), startsOf(lib), wins)
	}
}
