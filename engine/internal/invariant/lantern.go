package invariant

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// checkLantern holds the panes to the limits of their kind of lantern.
func (m *moment) checkLantern() error {
	form, set, lit, fighting := m.Form(), m.SetPanes(), m.LitPanes(), len(m.fighters) > 1
	switch {
	case len(set) > m.Slots || int64(m.Slots) > form.MostSlots:
		return fmt.Errorf("the lantern is overfull: %d panes in %d slots", len(set), m.Slots)
	case int64(len(lit)) > form.Wicks:
		return fmt.Errorf("%d cards are lit on %d wicks", len(lit), form.Wicks)
	}
	var shaded, wantShaded int64
	if fighting && form.LitSlots > 0 {
		wantShaded = max(0, int64(len(set))-form.LitSlots)
	}
	for slot, pane := range m.Lantern {
		switch {
		case !fighting && pane != engine.Pane{Card: pane.Card}:
			return fmt.Errorf("%s is lit, cracked, stolen or shaded with no fight", pane.Title())
		case pane.Lit && (slot < len(set) || pane.Shaded):
			return fmt.Errorf("%s is lit, and is shaded or among the set panes", pane.Title())
		case pane.Lit && !slices.ContainsFunc(m.Deck, func(card engine.Card) bool { return card.UID == pane.UID }):
			return fmt.Errorf("%s is lit, and is not in the deck", pane.Title())
		case pane.Cracked && !pane.Lit && form.Brittle:
			return fmt.Errorf("%s is cracked, and is still in a brittle lantern", pane.Title())
		case pane.Shaded:
			shaded++
		}
	}
	return expect("the number of shaded panes", shaded, wantShaded)
}

// A wickLog follows the lantern and the turn's moves by events alone, as a screen does.
type wickLog struct {
	lantern []engine.Pane
	// lights and breaks count this turn's, as far as they are certain.
	lights, breaks int64
}

// check takes every event of a command, and the collection after it.
func (w *wickLog) check(log []engine.Event, after engine.Collection) error {
	for i := range log {
		e := &log[i]
		switch {
		case e.Board != nil:
			w.lantern = e.Board.Lantern
		case e.Cards != nil:
			w.lantern = e.Cards.Lantern
		}
		if e.Kind == engine.TurnStarted || e.Kind == engine.Undone {
			w.lights, w.breaks = 0, 0
		}
		w.lights, w.breaks = w.lights+oneIfKind(e, engine.PaneLit), w.breaks+oneIfKind(e, engine.PaneBroken)
	}
	switch form := after.Form(); {
	case w.lights > form.Lights || w.breaks > form.Breaks:
		return fmt.Errorf("one turn had %d lights and %d breaks", w.lights, w.breaks)
	case !slices.Equal(w.lantern, after.Lantern):
		return fmt.Errorf("the log leaves the lantern as %+v, and it is %+v", w.lantern, after.Lantern)
	}
	return nil
}

func oneIfKind(e *engine.Event, kind engine.EventKind) int64 {
	if e.Kind == kind {
		return 1
	}
	return 0
}

// checkLight holds that lighting a card cost what the view said.
func checkLight(view *engine.View, card engine.UID, log []engine.Event) error {
	i := slices.IndexFunc(view.Plays, func(p engine.PlayView) bool { return p.Card == card })
	lit, cost := &log[firstOf(log, engine.PaneLit)], view.Plays[i].Light.Cost
	if lit.Amount != cost || lit.Total != view.Energy-cost {
		return fmt.Errorf("lighting took %d of %d energy and left %d, and was to cost %d", lit.Amount, view.Energy, lit.Total, cost)
	}
	return nil
}

// checkBreak holds that a broken pane was played for nothing, with the numbers that the view gave it.
func checkBreak(view *engine.View, card engine.UID, log []engine.Event) error {
	played := firstOf(log, engine.CardPlayed)
	if played < 0 { // the keeper fell to a rule that heard the break
		return nil
	}
	slot := slices.IndexFunc(view.Breaks, func(b engine.BreakView) bool { return b.Card == card })
	if e := &log[played]; e.Card.UID != card || e.Amount != 0 || e.From != content.PlayArea {
		return fmt.Errorf("breaking %s played %s for %d", view.Lantern[slot].Title(), e.Card.Title(), e.Amount)
	} else if e.Card != view.Lantern[slot].Card { // a rule that heard the break has tempered it
		return nil
	}
	return checkFace(&view.Breaks[slot].Numbers, view.Lantern[slot].Faces().Play.Effects, log[played:], engine.Source{Kind: engine.FromCard, UID: card})
}
