package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A tactic is one way to own a set of cards, and a rule of thumb for playing them. The search
// changes tactics and never single commands, so that one tactic serves for a turn or for twenty.
type tactic struct {
	// pieces are the cards of the set. Those that are set are in the lantern in this order.
	pieces []piece
	// extras come after the pieces in the deck, whose first five cards are the opening hand.
	extras []*content.Card
	// moves are in order of preference. A turn ends when none of them can be made.
	moves []move
	habits
	setting
}

// habits are the parts of a tactic that settle small choices.
type habits struct {
	// inRotation looks for each move from the one after the last, and not from the first.
	inRotation bool
	// favourite, unless it is nil, is the card to pick whenever an effect offers it.
	favourite *content.Card
	// options has the option to take on each turn, counted from 0. The last holds from then on.
	options [burstTurns]uint8
	// picksLittle stops picking as soon as an effect allows.
	picksLittle bool
}

// A setting is the circumstances of a fight. The zero setting is the plainest.
type setting struct {
	// lantern is nil for the first.
	lantern *content.Lantern
	// startingPane is the side of the pieces on which the keeper's own pane is set, if it is.
	startingPane content.Side
	// charged fills the pieces' counters that last a run and have an `at_most`.
	charged bool
	// crowded adds two feeble enemies, which are aimed at first.
	crowded bool
	// hurt starts the keeper at a quarter of their HP.
	hurt bool
	// attacked has the enemy attack. Otherwise it waits.
	attacked bool
}

// A piece is one card of a set, in one form and one place.
type piece struct {
	*card
	tempered, set bool
}

func (p piece) form() content.Copy { return content.Copy{Def: p.def, Tempered: p.tempered} }

// A move is to play, light or break a copy of a card. With no card, it is to play any that no other move names.
type move struct {
	do  engine.CommandType
	def *content.Card
	// rests has a bit for each of the first turns on which it is not made. The last holds from then on.
	rests uint8
	// once limits it to once a turn.
	once bool
}

// mostMoves is how many moves fit the bit set that records which have been made.
const mostMoves = 32

func (t *tactic) copyFrom(from *tactic) {
	t.pieces = append(t.pieces[:0], from.pieces...)
	t.extras = append(t.extras[:0], from.extras...)
	t.moves = append(t.moves[:0], from.moves...)
	t.habits, t.setting = from.habits, from.setting
}

func (t *tactic) clone() *tactic {
	other := new(tactic)
	other.copyFrom(t)
	return other
}

func (t *tactic) set() (s set) {
	for _, p := range t.pieces {
		s = s.with(p.card)
	}
	return s
}

func (t *tactic) isPiece(def *content.Card) bool {
	return slices.ContainsFunc(t.pieces, func(p piece) bool { return p.def == def })
}

// owns reports whether the fight begins with a card in the deck or among the pieces.
func (t *tactic) owns(def *content.Card) bool {
	return t.isPiece(def) || slices.Contains(t.extras, def)
}

// dropPiece takes a piece out, with the moves that only it could make.
func (t *tactic) dropPiece(i int) {
	def := t.pieces[i].def
	t.pieces = slices.Delete(t.pieces, i, i+1)
	t.dropMovesOf(def)
}

// dropMovesOf takes out the moves of a card that is no longer a piece. As an extra, it may still be played.
func (t *tactic) dropMovesOf(def *content.Card) {
	if !t.isPiece(def) {
		t.moves = slices.DeleteFunc(t.moves, func(m move) bool { return m.def == def && (m.do != engine.Play || !t.owns(def)) })
	}
}

// replacePiece has another card do what a piece did.
func (t *tactic) replacePiece(i int, c *card) {
	old := t.pieces[i].def
	t.pieces[i] = piece{c, c.def.CanTemper, t.pieces[i].set && c.def.HasPane()}
	for j := len(t.moves) - 1; j >= 0; j-- {
		if m := t.moves[j]; m.def == old {
			t.moves[j].def = c.def
			if t.owns(old) && len(t.moves) < mostMoves {
				t.moves = slices.Insert(t.moves, j+1, m)
			}
		}
	}
	t.dropMovesOf(old)
	if t.favourite == old {
		t.favourite = c.def
	}
}

func (t *tactic) insertMove(at int, m move) {
	if len(t.moves) < mostMoves {
		t.moves = slices.Insert(t.moves, min(at, len(t.moves)), m)
	}
}

// deckSize counts the cards that are not set.
func (t *tactic) deckSize() int {
	size := len(t.extras)
	for _, p := range t.pieces {
		if !p.set {
			size++
		}
	}
	return size
}
