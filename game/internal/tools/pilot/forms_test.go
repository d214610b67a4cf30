package pilot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes"
)

var formsPhone = scenes.Screen{Width: 360, Height: 640, Density: 1}

const intoTheFight = "option:1 pick: confirm leave "

func atTheDoor(t *testing.T, screen scenes.Screen, cards string) *Pilot {
	t.Helper()
	p, err := AtTheDoor(screen, strings.Fields(cards)...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func follow(t *testing.T, p *Pilot, names string) {
	t.Helper()
	if err := p.Follow(names); err != nil {
		t.Fatal(err)
	}
	p.Settle()
}

// wantRead checks that a screen reader is given each text for a control, in its label or its description. With no name, it may be anywhere.
func wantRead(t *testing.T, p *Pilot, name string, texts ...string) {
	t.Helper()
	id, outline := p.Named(name), p.App.Outline()
	heard := outline.Title
	for _, item := range outline.Items {
		if name == "" || item.ID == id {
			heard += "\n" + item.Label + " " + item.Description
		}
	}
	for _, text := range texts {
		if !strings.Contains(heard, text) {
			t.Errorf("%q is not in what is read of %q: %s", text, name, heard)
		}
	}
}

func TestEveryKindOfChoiceIsAnsweredByEveryDevice(t *testing.T) {
	sideways := scenes.Screen{Width: 844, Height: 390, Density: 1}
	for device, screen := range map[Device]scenes.Screen{Touch: formsPhone, Keyboard: {Width: 1280, Height: 720, Density: 1}, Gamepad: sideways} {
		p := atTheDoor(t, screen, "poker surge sift peer vow gather seek melt save")
		p.Device = device
		follow(t, p, intoTheFight)
		for _, step := range []struct {
			controls string
			holds    func(*engine.View) bool
		}{
			{"@sift target:0 @surge confirm done", func(v *engine.View) bool { return len(v.Piles.Hand) == 7 && len(v.Piles.Discard) == 2 }},
			{"@vow target:0 undo @vow target:0 look to-choice branch:3", func(v *engine.View) bool { return v.Gold == 90+25 }},
			{"@peer target:0 pick: confirm done", func(v *engine.View) bool { return len(v.Piles.Draw) == 4 && len(v.Top) == 2 }},
			{"@gather target:0 pick: confirm", func(v *engine.View) bool { return len(v.Piles.Hand) == 5 }},
			{"@seek target:0 @poker confirm", func(v *engine.View) bool { return v.Piles.Hand[slices.IndexFunc(v.Piles.Hand, isPoker)].Tempered }},
			{"@melt target:0 pick: confirm", func(v *engine.View) bool { return len(v.Lantern) == 1 && v.Energy == 2 }},
			{"@save target:0 end-turn @poker confirm done branch:1", func(v *engine.View) bool {
				return v.Turn == 2 && v.Fighters[engine.Keeper].Shield == 4 && len(v.Piles.Hand) == engine.TurnHand && isPoker(v.Piles.Hand[0])
			}},
		} {
			follow(t, p, step.controls)
			if v := p.Run().View(); v.Choice != nil || !step.holds(v) {
				t.Fatalf("device %d: %q led to turn %d, %+v and %d cards in hand, asking %+v", device, step.controls, v.Turn, v.Fighters[engine.Keeper].Vitals, len(v.Piles.Hand), v.Choice)
			}
		}

		p = atTheDoor(t, screen, "poker")
		p.Device = device
		follow(t, p, "option:3 leave option:2 pick: confirm leave")
		if v := p.Run().View(); p.Run().Phase() != engine.OnMap || len(v.Deck) != 7 {
			t.Errorf("device %d: the second page led to the %s, with %d cards", device, p.Run().Phase(), len(v.Deck))
		}
	}
}

func isPoker(c engine.Card) bool { return c.Def.ID == "forms_poker" }

func TestAChoiceOnTheMapIsAnswered(t *testing.T) {
	p, err := Visit(Forms("dream"), "", formsPhone, &Store{}, func(run *engine.Run) bool { return run.Phase() == engine.AtKiln })
	if err != nil {
		t.Fatal(err)
	}
	had := len(p.Run().View().Deck)
	if err := p.Do(engine.Command{Type: engine.Rest}); err != nil {
		t.Fatal(err)
	}
	wantRead(t, p, "", "Dream pane", "Remove up to 2 cards")
	follow(t, p, "pick: confirm done")
	if len(p.Run().View().Lantern) > 1 && p.Run().Inspect().Asking() != nil {
		follow(t, p, "done") // a mirror beside the pane asks again
	}
	if v := p.Run().View(); v.Choice != nil || len(v.Deck) != had-1 || p.Run().Phase() != engine.OnMap {
		t.Errorf("the deck went from %d cards to %d, at the %s", had, len(v.Deck), p.Run().Phase())
	}
	follow(t, p, "node:")
}

func TestAKilnSaysWhatForbidsIt(t *testing.T) {
	p, err := Visit(Forms("vigil"), "", formsPhone, &Store{}, func(run *engine.Run) bool { return run.Phase() == engine.AtKiln })
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"rest", "temper"} {
		wantRead(t, p, id, "You cannot "+id+", because of Vigil pane.")
		if c, _ := p.Find(id); c.Enabled {
			t.Errorf("%s can be tapped", id)
		}
	}
}

func TestAReaderIsToldOfCountersChangesAndChoices(t *testing.T) {
	p := atTheDoor(t, formsPhone, "poker surge dross finale tinker sift peer vow")
	wantRead(t, p, "option:2", "500")
	follow(t, p, intoTheFight)
	wantRead(t, p, "fighter:1", "Casing 8", "Its nature", "Close Up")
	wantRead(t, p, "slot:1", "It mirrors your Clock pane")
	wantRead(t, p, "slot:0", "Hours 2") // one, and one by the mirror
	wantRead(t, p, "@surge", "cost X", "Kept for now", "X cost")
	wantRead(t, p, "@dross", "Dross. Curse", "Unplayable", "It cannot be set")
	wantRead(t, p, "@finale", "Playable only from turn 3", "Not now")
	follow(t, p, "@poker")
	wantRead(t, p, "target:2", "Saint will have a new form, 30 HP.")
	wantRead(t, p, "target:3", "Thief leaves the fight.")
	follow(t, p, "target:1")
	wantRead(t, p, "fighter:1", "Casing 0", "Next: Gain 5 shield")
	follow(t, p, "@tinker target:0")
	wantRead(t, p, "@poker", "cost 1, usually 0", "Kept this turn", "Heat 2", "+1 this turn")
	wantRead(t, p, "@finale", "cost 0, usually 1", "Tagged flame this fight")
	wantRead(t, p, "fighter:0", "Beats 4", "Favour 1", "Next turn", "Gain 2 energy", "1 extra turn")
	follow(t, p, "@sift target:0")
	wantRead(t, p, "", "Sift: Discard up to 2 attacks", "Done picking")
	wantRead(t, p, "@dross", "Not a choice")
	follow(t, p, "done @vow target:0")
	wantRead(t, p, "", "Choose one", "Strength", "Gain 3 Blaze.")
	follow(t, p, "branch:1 @peer target:0")
	for i, place := range []string{"On top.", "Number 2 from the top.", "Number 3 from the top."} {
		card := p.Run().View().Top[i]
		wantRead(t, p, fmt.Sprint("pick:", card.UID), card.Title(), place)
	}
	follow(t, p, "done pile:draw")
	wantRead(t, p, "", "You know the top 3 cards.", "Number 3 from the top.")
}

func TestAFightThatAnEventBeginsLeadsBackToItsNextPage(t *testing.T) {
	p := atTheDoor(t, formsPhone, "poker")
	follow(t, p, intoTheFight)
	for p.Run().Phase() == engine.InCombat { // the poker is free, and comes back
		follow(t, p, "@poker target:")
	}
	follow(t, p, "leave")
	wantRead(t, p, "", "The Store", "Polish one", "Favour 1")
}

func TestDoneCannotDropASelectedPick(t *testing.T) {
	p := atTheDoor(t, formsPhone, "poker surge sift")
	follow(t, p, intoTheFight+"@sift target:0 @surge")
	if done, _ := p.Find("done"); done.Enabled {
		t.Error("Done can be tapped while a pick waits to be confirmed")
	}
}
