package anypack_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

func TestNoDarkPaneOfAnyPackActs(t *testing.T) {
	file, dark := fileShape(t), 0
	for number := 1; number <= 20; number++ {
		pack, err := anyPack(file, number)
		if err != nil {
			t.Fatalf("%v\n%v", err, pack)
		}
		rolls := rand.New(rand.NewPCG(uint64(number), 0))
		for range 10 {
			dark += watchDarkPanes(t, pack.lib, rolls)
		}
	}
	if dark == 0 {
		t.Error("no pane was dark")
	}
}

// watchDarkPanes plays part of a fight at random, and returns how many panes were dark throughout.
func watchDarkPanes(t *testing.T, lib *content.Library, rolls *rand.Rand) (dark int) {
	cards := slices.DeleteFunc(slices.Clone(lib.Cards), func(c *content.Card) bool { return !c.HasPane() })
	deal := func(n int64) (ids []string) {
		for range n {
			ids = append(ids, cards[rolls.IntN(len(cards))].ID)
		}
		return ids
	}
	form := content.PlainLantern
	if len(lib.Lanterns) > 0 {
		form = lib.Lanterns[rolls.IntN(len(lib.Lanterns))]
	}
	run, _, err := engine.NewFight(lib, engine.Fixture{Setup: engine.Setup{Lantern: form.ID}, Hand: deal(4), Panes: deal(form.Slots), Enemies: []string{lib.Enemies[0].ID}})
	if err != nil {
		t.Fatal(err)
	}
	bright := map[engine.UID]bool{} // a pane that has worked may have put something off
	note := func(owned *engine.Collection) {
		for slot, standing := range owned.Standings() {
			uid := owned.Lantern[slot].UID
			bright[uid] = bright[uid] || !standing.Dark
		}
	}
	view := run.View()
	note(&view.Collection)
	for _, card := range view.Piles.Hand {
		if prospect := view.Prospect(card); prospect.Dark == (prospect.Why == "") {
			t.Errorf("the prospect of %s is %+v", card.Def.ID, prospect)
		}
		if lights := run.Check(engine.Command{Type: engine.Light, Card: card.UID}) == engine.Allowed; lights != (run.PreviewLight(card.UID) != nil) {
			t.Errorf("whether %s can be lit is %v, and its preview disagrees", card.Def.ID, lights)
		}
	}
	for step := 0; step < 8 && run.Phase() == engine.InCombat; step++ {
		legal := run.Legal(nil)
		log, _ := run.Apply(legal[rolls.IntN(len(legal))])
		for _, e := range log {
			if e.Kind == engine.FightWon || e.Kind == engine.Folded {
				return 0
			}
			if e.Cards != nil {
				note(e.Cards)
			}
			if e.Source.Kind == engine.FromPane && e.Kind != engine.Triggered && !bright[e.Source.UID] {
				t.Errorf("%s is dark, yet: %s", e.Source.Def.ID, e)
			}
		}
	}
	for _, works := range bright {
		if !works {
			dark++
		}
	}
	return dark
}
