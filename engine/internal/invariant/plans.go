package invariant

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// plans are what the player had been told was coming, before a command: each enemy's move, and the top of the draw pile.
type plans struct {
	// moves has a title for each fighter, which is empty if it showed none.
	moves []string
	// top has the next card last.
	top []engine.Card
}

func (p *plans) read(g engine.Inspector) {
	p.moves, p.top = p.moves[:0], append(p.top[:0], g.Top()...)
	for who := range g.Fighters() {
		p.moves = append(p.moves, "")
		if move := g.Intent(who); move != nil {
			p.moves[who] = move.Title
		}
	}
}

// check takes every event of the command.
func (p *plans) check(after engine.Inspector, log []engine.Event) error {
	return cmp.Or(p.checkMoves(log), p.checkTopWasSeen(after, log), p.checkDraws(log))
}

// checkMoves holds that an enemy makes the move that it showed last.
func (p *plans) checkMoves(log []engine.Event) error {
	const unseen = "\x00"
	for i := range log {
		switch e := &log[i]; {
		case e.Kind == engine.TurnStarted: // and any round after it has intents that no view showed
			return nil
		case e.Fighter >= len(p.moves):
		case e.Kind == engine.IntentChanged:
			p.moves[e.Fighter] = e.Move
		case e.Kind == engine.Transformed:
			p.moves[e.Fighter] = unseen
		case e.Kind == engine.EnemyActed && p.moves[e.Fighter] != unseen && p.moves[e.Fighter] != e.Move:
			return fmt.Errorf("fighter %d made the move %q, and showed %q", e.Fighter, e.Move, p.moves[e.Fighter])
		}
	}
	return nil
}

// checkTopWasSeen holds that a card is known to be on top only if it was before, has been put in the draw pile, or is on show.
func (p *plans) checkTopWasSeen(after engine.Inspector, log []engine.Event) error {
	for _, card := range after.Top() {
		same := func(other engine.Card) bool { return other.UID == card.UID }
		placed := func(e engine.Event) bool {
			return e.Kind == engine.Undone || e.Kind == engine.CardMoved && e.To == content.DrawPile && same(e.Card)
		}
		if slices.ContainsFunc(p.top, same) || slices.ContainsFunc(log, placed) {
			continue
		}
		if _, shown := after.Choice(); !slices.ContainsFunc(shown, same) {
			return fmt.Errorf("%s is said to be on top, and has not been seen there", card.Title())
		}
	}
	return nil
}

// checkDraws holds that a turn's hand begins with the cards that were said to be on top, until another is put among them.
func (p *plans) checkDraws(log []engine.Event) error {
	for i := 0; i < len(log) && len(p.top) > 0; i++ {
		switch e, next := &log[i], p.top[len(p.top)-1]; {
		case e.Kind != engine.CardMoved:
		case e.To == content.DrawPile:
			return nil
		case e.From != content.DrawPile:
		case e.Source.Kind == engine.FromRules && e.Card.UID != next.UID:
			return fmt.Errorf("%s was drawn, and %s was said to be on top", e.Card.Title(), next.Title())
		default:
			p.top = slices.DeleteFunc(p.top, func(card engine.Card) bool { return card.UID == e.Card.UID })
		}
	}
	return nil
}
