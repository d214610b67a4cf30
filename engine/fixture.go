package engine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// A Fixture is a fight set up by hand, for tests and for trying cards out. It
// names content by id; a card's id followed by "+" is its tempered form.
type Fixture struct {
	Setup
	// HP is the keeper's; zero means full.
	HP int64
	// Hand is the whole opening hand. Draw is not shuffled: its first card is on top.
	Hand, Draw []string
	Panes      []string
	Oils       []string
	Enemies    []string
}

// NewFight starts a run in the middle of an ordinary fight, which goes on to
// its reward and the map as usual. UIDs count from 1 through Hand, Draw and Panes.
func NewFight(lib *content.Library, f Fixture) (*Run, []Event, error) {
	r, err := outfit(lib, f.Setup)
	if err != nil {
		return nil, nil, err
	}
	if len(f.Hand) > handLimit || len(f.Panes) > mostSlots || len(f.Oils) > MostOils || len(f.Enemies) == 0 || len(f.Enemies) > content.MostEnemies {
		return nil, nil, fmt.Errorf("a fight has 1 to %d enemies, and at most %d cards in hand, %d panes and %d oils",
			content.MostEnemies, handLimit, mostSlots, MostOils)
	}
	deck, deckErr := r.cardsNamed(slices.Concat(f.Hand, f.Draw))
	panes, panesErr := r.cardsNamed(f.Panes)
	oils, oilsErr := findAll[*content.Oil](lib, f.Oils)
	enemies, enemiesErr := findAll[*content.Enemy](lib, f.Enemies)
	if err := errors.Join(deckErr, panesErr, oilsErr, enemiesErr); err != nil {
		return nil, nil, err
	}

	s := &r.s
	s.Deck, s.Oils, s.Slots, s.Visit.Room = deck, oils, max(firstSlots, len(panes)), content.FightRoom
	for _, card := range panes {
		s.Lantern = append(s.Lantern, Pane{Card: card})
	}
	if keeper := r.keeper(); f.HP > 0 {
		keeper.HP, keeper.MaxHP = f.HP, max(f.HP, keeper.MaxHP)
	}
	r.drawMap()
	r.prepareFight(enemies)
	slices.Reverse(s.Fight.Piles[content.DrawPile])
	r.startTurnWith(int64(len(f.Hand)))
	r.finishCommand()
	return r, r.takeEvents(), nil
}

func (r *Run) cardsNamed(ids []string) ([]Card, error) {
	var cards []Card
	for _, id := range ids {
		id, tempered := strings.CutSuffix(id, "+")
		def, err := content.Find[*content.Card](r.lib, id)
		if err != nil {
			return nil, err
		}
		card := r.newCard(def)
		card.Tempered = tempered
		cards = append(cards, card)
	}
	return cards, nil
}

func findAll[T content.Definition](lib *content.Library, ids []string) ([]T, error) {
	defs := make([]T, len(ids))
	errs := make([]error, len(ids))
	for i, id := range ids {
		defs[i], errs[i] = content.Find[T](lib, id)
	}
	return defs, errors.Join(errs...)
}
