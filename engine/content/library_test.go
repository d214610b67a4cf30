package content_test

import (
	"reflect"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func TestUsingALibraryLeavesItAsItWasLoaded(t *testing.T) {
	lib, loaded := et.Core(t), et.Core(t)
	for _, use := range []struct {
		name string
		do   func()
	}{
		{"describing it", func() { _, _, _ = lib.Warnings(), lib.Prose(), lib.FileShape() }},
		{"wording it", func() { wordAll(lib) }},
		{"playing it", func() { playAll(t, lib) }},
		{"leaving out a card", func() {
			if _, _, err := content.WithoutCard(lib, lib.Keepers[0].Deck[0].ID); err != nil {
				t.Fatal(err)
			}
		}},
	} {
		use.do()
		if !reflect.DeepEqual(lib, loaded) {
			t.Fatalf("%s changed the library", use.name)
		}
	}
}

// wordAll asks for text with other numbers than the printed ones.
func wordAll(lib *content.Library) {
	for _, c := range lib.Cards {
		wording.Play(&c.Plain.Play, wording.Live{{Min: 77, Max: 77}})
		wording.Passive(&c.Plain.Pane, 3)
	}
	for _, s := range lib.Statuses {
		wording.Status(s, 3)
	}
}

// playAll plays and views one run for each keeper.
func playAll(t *testing.T, lib *content.Library) {
	t.Helper()
	for _, keeper := range lib.Keepers {
		run, _, err := engine.New(lib, engine.Setup{Seed: "library", Keeper: keeper.ID})
		player := bot.New(bot.Greedy, "library")
		for err == nil && !run.Phase().Over() {
			run.View()
			_, err = run.Apply(player.Choose(run))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}
