package pilot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

func TestTheWayOutOfARoomIsClearOfASheetsButtons(t *testing.T) {
	for _, screen := range screens {
		p := newcomer(t, core(), "", engine.AtReward, screen)
		check(t, p.Use("reward:1"))
		buttons := slices.DeleteFunc(p.App.Controls(), func(c scenes.Control) bool { return c.ID != "cancel" && c.ID != "confirm" })
		if len(buttons) != 2 {
			t.Fatalf("the sheet has the buttons %+v", buttons)
		}
		for _, phase := range []engine.Phase{engine.AtReward, engine.AtKiln, engine.InShop} {
			exit, found := newcomer(t, core(), "", phase, screen).Find("leave")
			if !found || overlap(exit, buttons[0]) || overlap(exit, buttons[1]) {
				t.Errorf("on %v, the way out of the %s is %+v", screen, phase, exit)
			}
		}
	}
}

func TestTheWayOutOfAnEventIsClearOfWhatLedToIt(t *testing.T) {
	const pack = `
events:
  - id: test_fork
    title: Fork
    icon: spark
    opening: true
    options:
      - {title: One, outcome: Done., effects: [{do: remove_card}]}
      - {title: Two, outcome: Done., effects: [{do: gold, amount: 2}]}
      - {title: Three, outcome: Done., effects: [{do: gold, amount: 3}]}
      - {title: Four, outcome: Done., effects: [{do: gold, amount: 4}]}
`
	lib := coreWith(t, pack)
	var setup engine.Setup
	for n, found := 0, false; !found; n++ {
		setup.Seed = fmt.Sprint("fork", n)
		p, err := pilot.Arrive(lib, setup, engine.AtEvent, phone, &pilot.Store{})
		check(t, err)
		found = p.Run().View().Event.Def.ID == "test_fork"
	}
	for _, screen := range screens {
		for option := 1; option <= 4; option++ {
			p, err := pilot.Arrive(lib, setup, engine.AtEvent, screen, &pilot.Store{})
			check(t, err)
			last, _ := p.Find(fmt.Sprint("option:", option))
			check(t, p.Use(last.ID))
			if p.Run().View().Choice != nil {
				check(t, p.Use(pilot.Route(p.Run(), p.Run().Legal(nil)[0])[0]))
				last, _ = p.Find("confirm")
				check(t, p.Use(last.ID))
			}
			if exit, found := p.Find("leave"); !found || overlap(exit, last) {
				t.Errorf("on %v, %+v follows %+v", screen, exit, last)
			}
		}
	}
}

func TestAReaderHearsTheChandler(t *testing.T) {
	said := func(p *pilot.Pilot) string {
		for _, item := range p.App.Outline().Items {
			if strings.HasPrefix(item.Label, "The Chandler says: “") {
				return item.Label
			}
		}
		return ""
	}
	p, buy := playUntil(t, ofType(engine.Buy))
	greeting := said(p)
	check(t, p.Do(buy))
	p.Settle()
	if greeting == "" || said(p) == "" || said(p) == greeting {
		t.Errorf("a reader hears %q, and after a sale %q", greeting, said(p))
	}
}
