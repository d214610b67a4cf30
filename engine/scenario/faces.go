package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A face is one of a card's two.
type face struct {
	card *content.Card
	pane bool
}

func (f face) String() string {
	if f.pane {
		return f.card.ID + " as a pane"
	}
	return f.card.ID + " in hand"
}

func (f face) problem(message string) content.Problem {
	if f.pane {
		return f.card.ProblemAt("pane", message)
	}
	return f.card.ProblemAt("play", message)
}

func (f face) addTo(g *content.Given, tempered bool) {
	place := &g.Hand
	if f.pane {
		place = &g.Panes
	}
	*place = append([]content.Copy{{Def: f.card, Tempered: tempered}}, *place...)
}

// playAlone puts each face, oil, enemy, keeper and lantern of a pack into a fight with only starting
// cards for company, and gives each answer to its events. It returns the faces that loop or break there, which no pair can add to.
func (c checker) playAlone(lib *content.Library, pack int) (found findings, faulty map[face]bool) {
	faulty = map[face]bool{}
	if !hasFights(lib) {
		return found, faulty
	}
	for _, r := range playAll(c, CardsAlone, from(pack, lib.Cards), func(card *content.Card) cardResult { return playCard(lib, card) }) {
		found.add(r.findings)
		for _, f := range r.faulty {
			faulty[f] = true
		}
	}
	for _, oil := range from(pack, lib.Oils) {
		g := startingFight(lib, lib.Keepers[0])
		g.Oils = []*content.Oil{oil}
		found.playFight(lib, g, problemAt(oil, "effects"))
	}
	for _, enemy := range from(pack, lib.Enemies) {
		g := startingFight(lib, lib.Keepers[0])
		g.Enemies = []content.Foe{{Enemy: enemy, HP: plenty}, g.Enemies[0]}
		found.playFight(lib, g, problemAt(enemy, "moves"))
	}
	for _, keeper := range from(pack, lib.Keepers) {
		g, pane := startingFight(lib, keeper), face{keeper.Pane, true}
		if keeper.Pane != nil {
			pane.addTo(g, false)
		}
		if !faulty[pane] {
			found.playFight(lib, g, problemAt(keeper, "deck"))
		}
	}
	for _, lantern := range from(pack, lib.Lanterns) {
		found.playLantern(lib, lantern)
	}
	for _, event := range from(pack, lib.Events) {
		found.playEvent(lib, event)
	}
	return found, faulty
}

// A cardResult is the outcome of playing a card's faces alone.
type cardResult struct {
	findings
	faulty []face
}

func playCard(lib *content.Library, card *content.Card) (r cardResult) {
	for _, f := range []face{{card, false}, {card, true}} {
		if f.pane && !card.HasPane() {
			continue
		}
		for _, tempered := range slices.Compact([]bool{false, card.CanTemper}) {
			g := startingFight(lib, cmp.Or(card.Keeper, lib.Keepers[0]))
			f.addTo(g, tempered)
			if r.playFight(lib, g, f.problem) || r.playMoved(lib, g, f) {
				r.faulty = append(r.faulty, f)
				break
			}
		}
	}
	return r
}

// playMoved lights a face that is in hand, or breaks one that is set, and reports whether it found anything.
func (f *findings) playMoved(lib *content.Library, g *content.Given, moved face) bool {
	if len(lib.Lanterns) == 0 || !moved.card.HasPane() {
		return false
	}
	how, doing := lighting, "once lit, "
	if moved.pane {
		how, doing = breaking, "once broken, "
	}
	cut, err := walk(lib, g, how)
	return f.note(cut, err, func(message string) content.Problem { return moved.problem(doing + message) })
}

// playLantern fills a lantern with starting cards, and plays a fight as they are and one that lights and breaks.
func (f *findings) playLantern(lib *content.Library, lantern *content.Lantern) {
	g, problem := startingFight(lib, lib.Keepers[0]), problemAt(lantern, "rules")
	g.Lantern = lantern
	for _, card := range slices.Concat(g.Hand, g.Draw) {
		if card.Def.HasPane() && int64(len(g.Panes)) < lantern.Slots {
			g.Panes = append(g.Panes, card)
		}
	}
	if !f.playFight(lib, g, problem) {
		cut, err := walk(lib, g, restless)
		f.note(cut, err, problem)
	}
}

// playEvent gives each answer that a rich keeper with starting cards may give, and plays on from it.
func (f *findings) playEvent(lib *content.Library, event *content.Event) {
	keeper := lib.Keepers[0]
	g := &content.Given{Room: content.EventRoom, Event: event, HP: plenty / 2, MaxHP: plenty, Gold: plenty}
	for _, card := range keeper.Deck {
		g.Draw = append(g.Draw, content.Copy{Def: card})
	}
	if keeper.Pane != nil {
		g.Panes = []content.Copy{{Def: keeper.Pane}}
	}
	for i := range event.Options {
		cut, err := walk(lib, g, manner{first: engine.Command{Type: engine.Answer, Item: i + 1}})
		f.note(cut, err, problemAt(&event.Options[i], "effects"))
	}
}

func problemAt(def locator, field string) func(string) content.Problem {
	return func(message string) content.Problem { return def.ProblemAt(field, message) }
}

// startingFight is one that lasts, with one of each of a keeper's cards first, and the energy to play them.
func startingFight(lib *content.Library, keeper *content.Keeper) *content.Given {
	const dealt = 4
	var firsts, others []content.Copy
	for _, card := range keeper.Deck {
		if c := (content.Copy{Def: card}); slices.Contains(firsts, c) {
			others = append(others, c)
		} else {
			firsts = append(firsts, c)
		}
	}
	deck := slices.Concat(firsts, others)
	hand := min(len(deck), dealt)
	return &content.Given{
		Room: content.FightRoom, Keeper: keeper, HP: plenty, MaxHP: plenty, Energy: new(int64(plenty)),
		Hand: deck[:hand:hand], Draw: deck[hand:], Enemies: firstFoes(lib, plenty),
	}
}

// playFight plays a fight, and reports whether it found anything.
func (f *findings) playFight(lib *content.Library, g *content.Given, problem func(string) content.Problem) bool {
	cut, err := walk(lib, g, manner{})
	if err == nil && cut == nil {
		cut, err = fireAllTriggers(lib, g)
	}
	return f.note(cut, err, problem)
}

// note keeps what went wrong in a room, and reports whether anything did.
func (f *findings) note(cut *engine.Event, err error, problem func(string) content.Problem) bool {
	switch {
	case err != nil:
		f.broken = append(f.broken, problem(fmt.Sprint("with only starting cards: ", err)))
	case cut != nil:
		f.endless = append(f.endless, problem(endless(cut)))
	}
	return err != nil || cut != nil
}

// fireAllTriggers fires the triggers that starting cards may never set off, before and after the first play.
func fireAllTriggers(lib *content.Library, g *content.Given) (cut *engine.Event, err error) {
	run, _, err := engine.NewScenario(lib, g)
	var trial engine.Run
	for plays := 0; err == nil && run.Phase() == engine.InCombat; plays++ {
		if run.Inspect().Asking() != nil {
			break
		}
		for t := range content.Triggers() {
			run.CopyTo(&trial)
			log, err := trial.FireTrigger(t)
			if cut := firstCut(log); cut != nil || err != nil {
				return cut, err
			}
		}
		if plays == 1 {
			break
		}
		_, err = run.Apply(firstPlain(run.Legal(nil)))
	}
	return nil, err
}
