package invariant

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func walkOf(t *testing.T, lib *content.Library, panes ...string) *Walk {
	t.Helper()
	run, log, err := engine.NewFight(lib, engine.Fixture{Hand: []string{"strike"}, Panes: panes, Enemies: []string{"dummy"}})
	if err != nil {
		t.Fatal(err)
	}
	w, err := NewWalk(run, log, 0)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestEveryInvariantCanFail(t *testing.T) {
	lib := et.Load(t, et.Ware("gem", "rarity: rare"), et.Ware("foil", "rarity: common, excludes: [strike]"), et.Define("counters", "glow", "at_most: 3"))
	glow := func(uid engine.UID, value int64) engine.CounterValue {
		return engine.CounterValue{Def: lib.Counters[0], Holder: engine.Holder{Card: uid}, Value: value}
	}
	counters := func(values ...engine.CounterValue) func(*moment) {
		return func(m *moment) { m.marks.Counters = values }
	}
	won := func(marks engine.Marks) func(*moment) {
		return func(m *moment) { m.log = []engine.Event{{Kind: engine.FightWon, Board: &engine.Board{Marks: marks}}} }
	}
	leaveFight := func(m *moment) {
		m.phase, m.fighters, m.piles = engine.OnMap, m.fighters[:1], [content.Piles][]engine.Card{}
	}
	forFight := []engine.Change{{Card: 1, Lasts: content.ForFight}}
	strike, gem, foil := lib.Cards[0], lib.Cards[3], lib.Cards[4]
	lit := engine.Pane{Card: engine.Card{UID: 1, Def: strike}, Lit: true}
	inKind := func(kind content.Lantern, panes ...engine.Pane) func(*moment) {
		kind.MostSlots = 4
		return func(m *moment) { m.Kind, m.Lantern = &kind, panes }
	}
	const hand, play = content.Hand, content.PlayArea
	for want, spoil := range map[string]func(*moment){
		"":                         func(*moment) {},
		"0 legal moves":            func(m *moment) { m.legal = nil },
		"has 0 HP":                 func(m *moment) { m.fighters[0].HP = 0 },
		"HP in phase lost":         func(m *moment) { m.phase, m.legal = engine.Lost, nil },
		"0 of 1 enemies are alive": func(m *moment) { m.fighters[1].HP = 0 },
		"alive in phase map":       func(m *moment) { m.phase = engine.OnMap },
		"-1 gold":                  func(m *moment) { m.gold = -1 },
		"1 is out of range":        func(m *moment) { m.fighters[1].HP++ },
		"0 stacks":                 func(m *moment) { m.stacks = []engine.Stack{{Def: lib.Statuses[0]}} },
		"is in two places":         func(m *moment) { m.piles[content.DrawPile] = m.piles[hand] },
		"is in no pile":            func(m *moment) { m.piles[hand] = nil },
		"a pile with no fight":     func(m *moment) { m.phase, m.fighters = engine.OnMap, m.fighters[:1] },
		"stuck in the play":        func(m *moment) { m.piles[play], m.piles[hand] = m.piles[hand], nil },
		"lantern is overfull":      func(m *moment) { m.Slots = 0 },
		"1 cards are lit on 0":     func(m *moment) { m.Lantern = []engine.Pane{lit} },
		"among the set panes":      inKind(content.Lantern{Wicks: 1}, lit, engine.Pane{Card: lit.Card}),
		"is not in the deck":       inKind(content.Lantern{Wicks: 1}, engine.Pane{Card: engine.Card{UID: 9, Def: gem}, Lit: true}),
		"Strike is in two places":  inKind(content.Lantern{Wicks: 1}, lit),
		"in a brittle lantern":     inKind(content.Lantern{Brittle: true}, engine.Pane{Card: lit.Card, Cracked: true}),
		"shaded panes is 0":        inKind(content.Lantern{LitSlots: 1}, engine.Pane{Card: lit.Card}, engine.Pane{Card: lit.Card}),
		"shaded with no fight":     func(m *moment) { leaveFight(m); m.Lantern = []engine.Pane{{Card: lit.Card, Shaded: true}} },
		"hand is overfull":         func(m *moment) { m.piles[hand] = slices.Repeat(m.piles[hand], 11) },
		"4 oils":                   func(m *moment) { m.oils = 4 },
		"cancelled twice":          func(m *moment) { m.log = slices.Repeat([]engine.Event{{Kind: engine.LossCancelled}}, 2) },
		"Gem is offered once":      func(m *moment) { m.offered = []*content.Card{gem} },
		"Strike is offered once":   func(m *moment) { m.offered = []*content.Card{strike, strike} },
		"Foil is offered in spite": func(m *moment) { m.offered = []*content.Card{foil} },
		"a choice waits is true":   func(m *moment) { m.choosing = true },
		"glow is listed at 4":      counters(glow(1, 4)),
		"no such holder":           counters(glow(9, 1)),
		"glow twice":               counters(glow(1, 1), glow(1, 2)),
		"is to no card":            func(m *moment) { m.marks.Changes = []engine.Change{{Card: 9}} },
		"outlives its fight":       func(m *moment) { leaveFight(m); m.marks.Changes = forFight },
		"outlive their fight":      func(m *moment) { leaveFight(m); m.ahead = 1 },
		"glow is left over":        won(engine.Marks{Counters: []engine.CounterValue{glow(1, 1)}}),
		"} is left over":           won(engine.Marks{Changes: forFight}),
	} {
		m := &walkOf(t, lib, "gem").now
		spoil(m)
		wantError(t, m.check(), want)
	}
}

func TestAWalkCanFail(t *testing.T) {
	lib := et.Load(t)
	endTurn := engine.Command{Type: engine.EndTurn}
	for want, spoil := range map[string]func(*Walk){
		"":                    func(*Walk) {},
		"listed, but refused": func(w *Walk) { w.now.legal = append(w.now.legal, engine.Command{Type: engine.Rest}) },
		"the piles hold":      func(w *Walk) { w.created = []engine.UID{99} },
		"leaves the lantern":  func(w *Walk) { w.wick.lantern = make([]engine.Pane, 1) },
		"hash of a quiet run": func(w *Walk) { _, _ = w.quiet.Apply(endTurn) },
		"a resumed run logs":  func(w *Walk) { _, _ = w.resumed.Apply(endTurn) },
	} {
		w := walkOf(t, lib)
		spoil(w)
		_, err := w.Do(endTurn)
		wantError(t, err, want)
	}
}

func TestAWrongPreviewIsFound(t *testing.T) {
	w := walkOf(t, et.Load(t))
	strike := w.Legal()[0]
	before, preview := w.run.View(), w.run.Preview(strike)
	log, err := w.Do(strike)
	wantError(t, err, "")
	preview.Fighters[1].Harm.Min++
	wantError(t, checkPreview(preview, before, w.run.Inspect(), log), "the preview said")
}

func TestWhatWasShownWronglyIsFound(t *testing.T) {
	lib := et.Load(t, et.Define("events", "tale", "opening: true, options: [{title: Yes, outcome: Done., effects: [{do: gold, amount: 85}, {do: temper_card}]}]"))
	fight := func() (*engine.Run, []engine.Event, error) {
		return engine.NewFight(lib, engine.Fixture{Hand: []string{"strike"}, Enemies: []string{"brute"}})
	}
	story := func() (*engine.Run, []engine.Event, error) { return engine.New(lib, engine.Setup{}) }
	option := func(text string) func(*Shown) { return func(s *Shown) { s.view.Event.Options[0].Text = text } }
	for want, c := range map[string]struct {
		begin func() (*engine.Run, []engine.Event, error)
		move  int
		spoil func(*Shown)
	}{
		"":                         {story, 0, func(*Shown) {}},
		"gold came to 85":          {story, 0, option("Gain 68 gold. Temper a card.")},
		"cards tempered came to 1": {story, 0, option("Gain 85 gold.")},
		"healing came to 0":        {story, 0, option("Gain 85 gold. Temper a card. Heal 5 HP.")},
		"damage came to 10":        {fight, 1, func(s *Shown) { s.view.Intents[0].Text = "Deal 10 damage twice." }},
		"was not to":               {fight, 1, func(s *Shown) { s.view.Intents[0].Lapses = true }},
		"made the move":            {fight, 1, func(s *Shown) { s.plans.moves[1] = "Doze" }},
		"gave 4 of damage":         {fight, 0, func(s *Shown) { s.view.Plays[0].Ranges[0].Min++ }},
		"parts of an account":      {fight, 0, func(s *Shown) { s.preview.Fighters[1].Damage.Parts = nil }},
	} {
		run, _, err := c.begin()
		wantError(t, err, "")
		shown, command := Shown{Thorough: true}, run.Legal(nil)[c.move]
		for first := true; first || shown.view != nil; first, command = false, run.Legal(nil)[0] {
			shown.Before(run, command)
			if first {
				c.spoil(&shown)
			}
			log, _ := run.Apply(command) // it is legal
			err = shown.After(run, log)
		}
		wantError(t, err, want)
	}
}

func TestAWrongTopIsFound(t *testing.T) {
	lib := et.Load(t, et.Skill("stow", "{do: create, card: block, into: draw, at: top}"))
	run, _, err := engine.NewFight(lib, engine.Fixture{Hand: []string{"stow"}, Draw: []string{"strike"}, Enemies: []string{"dummy"}})
	wantError(t, err, "")
	log, _ := run.Apply(run.Legal(nil)[0]) // it is legal
	wantError(t, new(plans).checkTopWasSeen(run.Inspect(), log), "")
	wantError(t, new(plans).checkTopWasSeen(run.Inspect(), nil), "has not been seen there")

	var right plans
	right.read(run.Inspect())
	wrong := plans{top: run.Inspect().Collection().Deck[1:]}
	log, _ = run.Apply(engine.Command{Type: engine.EndTurn})
	wantError(t, right.checkDraws(log), "")
	wantError(t, wrong.checkDraws(log), "Block was drawn, and Strike was said")
}

func TestOnlyWhatIsHiddenIsReshuffled(t *testing.T) {
	lib := et.Load(t)
	fixture := engine.Fixture{Hand: []string{"strike"}, Draw: slices.Repeat([]string{"strike", "block"}, 5), Enemies: []string{"dummy"}}
	run, log, err := engine.NewFight(lib, fixture)
	wantError(t, err, "")
	w, err := NewWalk(run, log, 0)
	wantError(t, err, "")
	twin, err := w.reshuffled()
	wantError(t, err, "")
	endTurn := engine.Command{Type: engine.EndTurn}
	wantError(t, checkLookAlike(run, twin, endTurn), "")
	_, _ = run.Apply(endTurn) // which shows the order
	_, _ = twin.Apply(endTurn)
	wantError(t, checkLookAlike(run, twin, endTurn), "what is hidden")
}
