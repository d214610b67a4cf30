package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// mostExtras is how many cards of the starting deck a tactic may have.
const mostExtras = 10

// A mutation makes one random change to a tactic, and reports whether it could.
type mutation func(*search, *tactic) bool

// mutations has the more useful ones more than once.
var mutations = []mutation{
	shiftMove, shiftMove, shiftMove, restMove, restMove, restMove, limitMove, addMove, addMove, dropMove,
	replaceFace, replaceFace, lightPiece, shiftPiece, temperPiece, changeExtras, changeExtras, changeHabit, changeSetting, changeSetting,
}

// roll returns a number in [0, n).
func (s *search) roll(n int) int { return int(s.dice.Uint64() >> 32 * uint64(n) >> 32) }

func (s *search) mutate(t *tactic) {
	for changes := 1 + s.roll(5)/3; changes > 0; {
		if mutations[s.roll(len(mutations))](s, t) {
			changes--
		}
	}
}

func shift[T any](s *search, list []T) bool {
	if len(list) < 2 {
		return false
	}
	from, to := s.roll(len(list)), s.roll(len(list))
	item := list[from]
	_ = slices.Insert(slices.Delete(list, from, from+1), to, item) // in place
	return from != to
}

func shiftMove(s *search, t *tactic) bool { return shift(s, t.moves) }

func shiftPiece(s *search, t *tactic) bool { return shift(s, t.pieces) }

// restMove changes the turns on which a move is made, as to hold an attack back until all is ready.
func restMove(s *search, t *tactic) bool {
	if len(t.moves) == 0 {
		return false
	}
	m, rests := &t.moves[s.roll(len(t.moves))], [...]uint8{0, 0b001, 0b011, 0b011, 0b100, 0b110, 0b010}
	was := m.rests
	m.rests = rests[s.roll(len(rests))]
	return m.rests != was
}

func limitMove(s *search, t *tactic) bool {
	if len(t.moves) == 0 {
		return false
	}
	m := &t.moves[s.roll(len(t.moves))]
	m.once = !m.once
	return true
}

func dropMove(s *search, t *tactic) bool {
	if len(t.moves) < 2 {
		return false
	}
	i := s.roll(len(t.moves))
	t.moves = slices.Delete(t.moves, i, i+1)
	return true
}

// addMove plays any card somewhere else, or breaks a pane and then plays its card.
func addMove(s *search, t *tactic) bool {
	m := move{do: engine.Play, def: s.anyCard(t)}
	if slices.ContainsFunc(t.pieces, func(p piece) bool { return p.set && p.def == m.def }) {
		if s.lanternOf(t).Breaks == 0 {
			return false
		}
		t.insertMove(s.roll(len(t.moves)+1), m)
		m.do, m.rests = engine.Break, [...]uint8{0, 0b001, 0b011}[s.roll(3)]
	}
	t.insertMove(s.roll(len(t.moves)+1), m)
	return true
}

func (s *search) anyCard(t *tactic) *content.Card {
	i := s.roll(len(t.pieces) + len(t.extras))
	if i < len(t.pieces) {
		return t.pieces[i].def
	}
	return t.extras[i-len(t.pieces)]
}

// replaceFace moves a piece between the lantern and the deck.
func replaceFace(s *search, t *tactic) bool {
	p := &t.pieces[s.roll(len(t.pieces))]
	if !p.def.HasPane() {
		return false
	}
	if p.set = !p.set; !p.set {
		t.insertMove(s.roll(len(t.moves)+1), move{do: engine.Play, def: p.def})
		if t.deckSize() > engine.TurnHand && len(t.extras) > 0 {
			t.extras = t.extras[:len(t.extras)-1]
		}
	}
	return true
}

func lightPiece(s *search, t *tactic) bool {
	p := &t.pieces[s.roll(len(t.pieces))]
	if !p.def.HasPane() || s.lanternOf(t).Wicks == 0 {
		return false
	}
	p.set = false
	t.insertMove(s.roll(2)*s.roll(len(t.moves)+1), move{do: engine.Light, def: p.def, rests: uint8(s.roll(2))})
	return true
}

func temperPiece(s *search, t *tactic) bool {
	p := &t.pieces[s.roll(len(t.pieces))]
	p.tempered = !p.tempered && p.def.CanTemper
	return p.def.CanTemper
}

func changeExtras(s *search, t *tactic) bool {
	if len(s.extras) == 0 {
		return false
	}
	if len(t.extras) > 0 && s.roll(4) > 0 {
		i := s.roll(len(t.extras))
		if t.extras = slices.Delete(t.extras, i, i+1); s.roll(3) == 0 {
			return true
		}
	}
	def := s.extras[s.roll(len(s.extras))].def
	if len(t.extras) == mostExtras || countOf(t.extras, def) >= countOf(s.keeper.Deck, def) {
		return true
	}
	t.extras = slices.Insert(t.extras, s.roll(len(t.extras)+1), def)
	t.insertMove(s.roll(len(t.moves)+1), move{do: engine.Play, def: def})
	return true
}

func countOf(cards []*content.Card, def *content.Card) (n int) {
	for _, c := range cards {
		if c == def {
			n++
		}
	}
	return n
}

func changeHabit(s *search, t *tactic) bool {
	switch s.roll(4) {
	case 0:
		t.favourite = s.anyCard(t)
	case 1:
		t.options[s.roll(burstTurns)] = uint8(s.roll(mostOptions))
		return s.cards.traits().has(offersOptions)
	case 2:
		t.picksLittle = !t.picksLittle
	default:
		t.inRotation = !t.inRotation
	}
	return true
}

func changeSetting(s *search, t *tactic) bool {
	was := t.setting
	switch s.roll(6) {
	case 0:
		if others := len(s.lib.Lanterns); others > 1 {
			t.lantern = append([]*content.Lantern{nil}, s.lib.Lanterns[1:]...)[s.roll(others)]
		}
	case 1:
		t.startingPane = [...]content.Side{content.NoSide, content.ToLeft, content.ToRight}[s.roll(3)]
	case 2:
		t.charged = !t.charged
	case 3:
		t.crowded = !t.crowded && s.cards.traits().has(countsEnemies)
	case 4:
		t.hurt = !t.hurt
	default:
		t.attacked = !t.attacked
	}
	return t.setting != was
}
