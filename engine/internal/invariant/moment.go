package invariant

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// The limits that the rules state, written again so that a change to the engine's is noticed.
const (
	handLimit = 10
	// longestLog allows for the few events after each fold.
	longestLog = 5000
)

// A moment is a run between two commands.
type moment struct {
	engine.Collection
	phase        engine.Phase
	log          []engine.Event
	legal        []engine.Command
	choosing     bool
	gaveUp       bool
	gold, energy int64
	oils         int
	fighters     []engine.Vitals
	stacks       []engine.Stack
	piles        [content.Piles][]engine.Card
	marks        engine.Marks
	// ahead counts what is known or promised of the rest of a fight: cards on top, effects put off and extra turns.
	ahead int64
	// offered has the cards of an offer that was made just now.
	offered []*content.Card
	// placed is indexed by UID.
	placed []bool
}

func (m *moment) check() error {
	return cmp.Or(m.checkPhase(), m.checkNumbers(), m.checkRoom(), m.checkLantern(), m.checkPlaces(), m.checkMarks(), m.checkLog(), m.checkOffer())
}

func (m *moment) checkPhase() error {
	if m.phase.Over() != (len(m.legal) == 0) {
		return fmt.Errorf("there are %d legal moves in phase %s", len(m.legal), m.phase)
	}
	if hp := m.fighters[engine.Keeper].HP; (hp <= 0) != (m.phase == engine.Lost && !m.gaveUp) {
		return fmt.Errorf("the keeper has %d HP in phase %s", hp, m.phase)
	}
	for _, c := range m.legal {
		if (c.Type == engine.Choose) != m.choosing {
			return fmt.Errorf("%s is legal, and whether a choice waits is %t", c.Type, m.choosing)
		}
	}
	living := 0
	for _, enemy := range m.fighters[engine.Keeper+1:] {
		if enemy.HP > 0 {
			living++
		}
	}
	fighting := m.phase == engine.InCombat
	if living > content.MostEnemies || fighting && !m.choosing && living == 0 || !fighting && !m.phase.Over() && len(m.fighters) > 1 {
		return fmt.Errorf("%d of %d enemies are alive in phase %s", living, len(m.fighters)-1, m.phase)
	}
	return nil
}

func inRange(n int64) bool { return n >= 0 && n <= content.MaxNumber }

func (m *moment) checkNumbers() error {
	if !inRange(m.gold) || !inRange(m.energy) {
		return fmt.Errorf("%d gold or %d energy is out of range", m.gold, m.energy)
	}
	for who, f := range m.fighters {
		if !inRange(f.HP) || !inRange(f.MaxHP) || f.HP > f.MaxHP || !inRange(f.Shield) {
			return fmt.Errorf("fighter %d is out of range: %+v", who, f)
		}
	}
	for _, s := range m.stacks {
		if !inRange(s.Count) || s.Count == 0 || !inRange(s.Wait) {
			return fmt.Errorf("%s is out of range: %d stacks that wait %d", s.Def.Title, s.Count, s.Wait)
		}
	}
	return nil
}

func (m *moment) checkRoom() error {
	switch play := m.piles[content.PlayArea]; {
	case len(m.piles[content.Hand]) > handLimit:
		return fmt.Errorf("the hand is overfull: %d cards", len(m.piles[content.Hand]))
	case m.oils > content.MostOils:
		return fmt.Errorf("the keeper has %d oils", m.oils)
	case len(play) > 0 && m.phase == engine.InCombat && !m.choosing:
		return fmt.Errorf("%s is stuck in the play area", play[0].Title())
	}
	return nil
}

// checkPlaces holds that each card is in exactly one place.
func (m *moment) checkPlaces() error {
	m.placed = m.placed[:0]
	fighting := len(m.fighters) > 1
	if !fighting {
		if err := m.place(m.Deck...); err != nil {
			return err
		}
	}
	for _, pile := range m.piles {
		if len(pile) > 0 && !fighting {
			return fmt.Errorf("%s is in a pile with no fight", pile[0].Title())
		}
		if err := m.place(pile...); err != nil {
			return err
		}
	}
	for _, pane := range m.LitPanes() {
		if err := m.place(pane.Card); err != nil {
			return err
		}
	}
	for _, card := range m.Deck {
		if !m.isPlaced(card.UID) {
			return fmt.Errorf("%s is in no pile", card.Title())
		}
	}
	for _, pane := range m.SetPanes() {
		if err := m.place(pane.Card); err != nil {
			return err
		}
	}
	return nil
}

func (m *moment) isPlaced(uid engine.UID) bool { return int(uid) < len(m.placed) && m.placed[uid] }

func (m *moment) place(cards ...engine.Card) error {
	for _, card := range cards {
		if lacking := int(card.UID) + 1 - len(m.placed); lacking > 0 {
			m.placed = append(m.placed, make([]bool, lacking)...)
		}
		if m.placed[card.UID] {
			return fmt.Errorf("%s is in two places", card.Title())
		}
		m.placed[card.UID] = true
	}
	return nil
}

func (m *moment) checkLog() error {
	if len(m.log) > longestLog {
		return fmt.Errorf("the log has %d events", len(m.log))
	}
	saved := false
	for i := range m.log {
		e := &m.log[i]
		if e.Kind == engine.FightWon || e.Kind == engine.FightStarted {
			if err := checkOnlyForRun(e.Board.Marks); err != nil {
				return fmt.Errorf("at %s, %w", e.Kind, err)
			}
		}
		if e.Kind == engine.LossCancelled {
			if saved {
				return errors.New("one loss was cancelled twice")
			}
			saved = true
		}
		harmed := (e.Kind == engine.Damaged || e.Kind == engine.HPLost) && e.Fighter == engine.Keeper
		if harmed || e.Kind == engine.Folded {
			saved = false
		}
	}
	return nil
}

func (m *moment) checkOffer() error {
	if len(m.offered) == 0 {
		return nil
	}
	others := make([]*content.Card, 0, 64)
	for _, card := range m.Deck {
		others = append(others, card.Def)
	}
	for _, pane := range m.Lantern {
		others = append(others, pane.Def)
	}
	for i, card := range m.offered {
		var copies int64
		for _, other := range others {
			if slices.Contains(card.Excludes, other) || slices.Contains(other.Excludes, card) {
				return fmt.Errorf("%s is offered in spite of %s", card.Title, other.Title)
			}
			if other == card {
				copies++
			}
		}
		if slices.Contains(m.offered[:i], card) || card.Limit > 0 && copies >= card.Limit {
			return fmt.Errorf("%s is offered once too often", card.Title)
		}
		others = append(others, card)
	}
	return nil
}
