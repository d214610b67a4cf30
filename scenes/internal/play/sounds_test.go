package play

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/sound"
)

func TestEveryKindOfEventHasASoundOrAReasonForSilence(t *testing.T) {
	silent := map[engine.EventKind]string{
		engine.Offered:  "it only records how an offer was rolled, and the room that shows it has its own sound",
		engine.Remarked: "it only brings the marks up to date, after an event that has its own sound",
		engine.RunWon:   "the last fight's triumph has just rung, and the victory music begins",
		engine.Folded:   "it stands for events that are not shown, and a chain that is cut has its own sound",
	}
	for kind := engine.EventKind(0); !strings.HasPrefix(kind.String(), "kind("); kind++ {
		if row, reason := eventSounds[kind], silent[kind]; (row.cue == sound.NoCue && row.choose == nil) == (reason == "") {
			t.Errorf("%s has the cue %s and the reason %q, want just one", kind, row.cue, reason)
		}
	}
}

func TestAnEventsDetailsChooseItsSound(t *testing.T) {
	const statuses = `statuses:
  - {id: ear_now, title: Now, harmful: true, rules: [{on: turn_start, effects: [{do: damage, amount: 1, to: self}]}]}
  - {id: ear_later, title: Later, delay: 2, fade_on: turn_start, rules: [{on: due, effects: [{do: damage, amount: 1, to: self}]}]}`
	core, coreErr := content.ReadPack("core", assets.Core())
	lib, err := content.Load(core, content.Pack{Name: "test", Files: map[string][]byte{"ear.yaml": []byte(statuses)}})
	if err = errors.Join(coreErr, err); err != nil {
		t.Fatal(err)
	}
	now, later := lib.Statuses[len(lib.Statuses)-2], lib.Statuses[len(lib.Statuses)-1]
	carried := func(s *content.Status, by int) engine.Source {
		return engine.Source{Kind: engine.FromStatus, Def: &s.Info, Fighter: by}
	}
	for name, c := range map[string]struct {
		event  engine.Event
		cue    sound.Cue
		weight float64
	}{
		"a scratch":        {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 2}, sound.Strike, 0},
		"a huge blow":      {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 1e12}, sound.Strike, 1},
		"a wound":          {engine.Event{Kind: engine.Damaged, Amount: 16, Blocked: 3}, sound.Hurt, 0.5},
		"a blocked blow":   {engine.Event{Kind: engine.Damaged, Amount: 8, Blocked: 8}, sound.Block, 0.25},
		"one's own status": {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 1, Source: carried(now, 1)}, sound.Burn, 0},
		"a delayed status": {engine.Event{Kind: engine.Damaged, Fighter: 1, Amount: 1, Source: carried(later, 1)}, sound.Toll, 0},
		"another's status": {engine.Event{Kind: engine.Damaged, Amount: 1, Source: carried(now, 1)}, sound.Hurt, 0},
		"a harmful status": {engine.Event{Kind: engine.StatusChanged, Status: now, Amount: 1}, sound.Bane, 0},
		"a helpful status": {engine.Event{Kind: engine.StatusChanged, Status: later, Amount: 1}, sound.Boon, 0},
		"a fading status":  {engine.Event{Kind: engine.StatusChanged, Status: now, Amount: -1}, sound.Fade, 0},
		"a purchase":       {engine.Event{Kind: engine.GoldChanged, Amount: -5}, sound.Spend, 0},
		"a draw":           {engine.Event{Kind: engine.CardMoved, From: content.DrawPile, To: content.Hand}, sound.Draw, 0},
		"a new card":       {engine.Event{Kind: engine.CardMoved, To: content.Hand}, sound.Conjure, 0},
		"a shattered card": {engine.Event{Kind: engine.CardMoved, From: content.Hand, To: content.Shattered}, sound.Dissolve, 0},
	} {
		if got := new(sounds).of(&c.event, lib); got.Cue != c.cue || got.Weight != c.weight {
			t.Errorf("%s sounds as %+v, want %s of weight %v", name, got, c.cue, c.weight)
		}
	}
}

func TestAChainOfPanesClimbsUntilTheNextAction(t *testing.T) {
	pane, blow := engine.Event{Kind: engine.Triggered, Source: engine.Source{Kind: engine.FromPane}}, engine.Event{Kind: engine.Damaged}
	var s sounds
	var rungs []int
	for _, e := range []engine.Event{pane, blow, pane, pane, {Kind: engine.CardPlayed}, pane, pane} {
		if hit := s.of(&e, nil); hit.Cue == sound.Pane {
			rungs = append(rungs, hit.ChainIndex)
		}
	}
	if want := []int{0, 1, 2, 0, 1}; !slices.Equal(rungs, want) {
		t.Errorf("the rungs are %v, want %v", rungs, want)
	}
}
