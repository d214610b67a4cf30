package sim

import (
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Screen measures many cards at once. Each seed is played as it is, which is what
// the rest of the report counts, and again beginning with each card in the deck.
// The card has both its faces, so the bot may set it.
type Screen struct {
	Cards    []Screened `json:"cards"`
	Rarities []Par      `json:"rarities"`
	// Loops are those of the runs that began with a card.
	Loops []Loop `json:"loops"`
}

// A Lift is what beginning with a card did, against the same seeds without.
type Lift struct {
	Runs int64 `json:"runs"`
	Difference
	// Floors is how many more rooms the runs entered, all together.
	Floors     int64   `json:"floors"`
	MeanFloors float64 `json:"mean_floors"`
}

// Screened is one card's part in a screen.
type Screened struct {
	Name
	Keeper string `json:"keeper"` // empty for a shared card
	Rarity string `json:"rarity"`
	Lift
	// OverPar is the change in win rate less the rarity's par. An outlier is more than 10 points from it.
	OverPar float64 `json:"over_par"`
	Outlier bool    `json:"outlier"`
}

// A Par is the change in win rate that is usual for a rarity: the median of its cards.
// A screen of named cards has no median, so it plays the rarity's cards in turn, as Peers.
type Par struct {
	Rarity string  `json:"rarity"`
	Change float64 `json:"change"`
	Peers  Lift    `json:"peers,omitzero"`
}

// A screenedCards is the cards of a screen, in the order of its rows.
type screenedCards struct {
	cards    []*content.Card
	rarities []content.Rarity
	named    bool
}

// newScreenedCards lists the named cards, or with none every collectible one. With a keeper,
// it keeps to the cards that the keeper can find.
func newScreenedCards(lib *content.Library, ids []string, keeper *content.Keeper) (*screenedCards, error) {
	l := &screenedCards{named: len(ids) > 0}
	for _, id := range ids {
		def, err := content.Find[*content.Card](lib, id)
		switch {
		case err != nil:
			return nil, err
		case !def.Offered():
			return nil, fmt.Errorf("%s is a %s card, and a screen is of common, uncommon and rare ones", def.ID, def.Rarity)
		case keeper != nil && !findable(def, keeper):
			return nil, fmt.Errorf("%s belongs to %s, not to %s", def.ID, def.Keeper.ID, keeper.ID)
		case !slices.Contains(l.cards, def):
			l.cards = append(l.cards, def)
		}
	}
	for _, def := range lib.Cards {
		if !l.named && def.Offered() && (keeper == nil || findable(def, keeper)) {
			l.cards = append(l.cards, def)
		}
	}
	if len(l.cards) == 0 {
		return nil, errors.New("there is no common, uncommon or rare card to screen")
	}
	for _, def := range l.cards {
		l.rarities = append(l.rarities, def.Rarity)
	}
	slices.Sort(l.rarities)
	l.rarities = slices.Compact(l.rarities)
	return l, nil
}

func findable(def *content.Card, keeper *content.Keeper) bool {
	return def.Keeper == nil || def.Keeper == keeper
}

// concerns reports whether a keeper can find any of the cards.
func (l *screenedCards) concerns(keeper *content.Keeper) bool {
	return slices.ContainsFunc(l.cards, func(def *content.Card) bool { return findable(def, keeper) })
}

func (l *screenedCards) blankScreen() *Screen {
	s := &Screen{Loops: []Loop{}}
	for _, def := range l.cards {
		row := Screened{Name: nameOf(&def.Info), Rarity: def.Rarity.String()}
		if def.Keeper != nil {
			row.Keeper = def.Keeper.ID
		}
		s.Cards = append(s.Cards, row)
	}
	for _, rarity := range l.rarities {
		s.Rarities = append(s.Rarities, Par{Rarity: rarity.String()})
	}
	return s
}

// screenSeed plays run number n again with each card that falls to its keeper. The
// keepers take a shared card in turn, so that every card has as many runs.
func (w *worker) screenSeed(n int64, nothing outcome) error {
	screen, keeper := w.report.Screen, w.keeper(n)
	round := (n - 1) / int64(len(w.keepers))
	lift := func(l *Lift, def *content.Card) error {
		with, err := w.play(n, engine.Gift{Card: def}, nil)
		l.count(with, nothing)
		screen.Loops = addLoops(screen.Loops, w.loops)
		return err
	}
	for i, def := range w.screened.cards {
		if def.Keeper == keeper || def.Keeper == nil && w.keeper(round+1) == keeper {
			if err := lift(&screen.Cards[i].Lift, def); err != nil {
				return err
			}
		}
	}
	if !w.screened.named {
		return nil
	}
	for i, rarity := range w.screened.rarities {
		peers := slices.DeleteFunc(slices.Clone(w.lib.Cards), func(def *content.Card) bool {
			return def.Rarity != rarity || !findable(def, keeper)
		})
		if len(peers) > 0 {
			if err := lift(&screen.Rarities[i].Peers, peers[round%int64(len(peers))]); err != nil {
				return err
			}
		}
	}
	return nil
}

func (l *Lift) count(with, without outcome) {
	l.Runs++
	l.Difference.count(with, without)
	l.Floors += int64(with.floor - without.floor)
}

func (l *Lift) add(other *Lift) {
	l.Runs += other.Runs
	l.Gained += other.Gained
	l.Lost += other.Lost
	l.Floors += other.Floors
}

func (l *Lift) finish() {
	if l.Runs > 0 {
		l.Difference.finish(l.Runs)
		l.MeanFloors = ratio(l.Floors, l.Runs)
	}
}

func (s *Screen) add(other *Screen) {
	for i := range s.Cards {
		s.Cards[i].add(&other.Cards[i].Lift)
	}
	for i := range s.Rarities {
		s.Rarities[i].Peers.add(&other.Rarities[i].Peers)
	}
	s.Loops = addLoops(s.Loops, other.Loops)
}

func (s *Screen) finish() {
	for i := range s.Rarities {
		par := &s.Rarities[i]
		var rows []*Screened
		var changes []float64
		for j := range s.Cards {
			if row := &s.Cards[j]; row.Rarity == par.Rarity && row.Runs > 0 {
				row.finish()
				rows, changes = append(rows, row), append(changes, row.Change)
			}
		}
		par.Peers.finish()
		par.Change = median(changes)
		if par.Peers.Runs > 0 {
			par.Change = par.Peers.Change
		}
		for _, row := range rows {
			row.OverPar = rounded(row.Change - par.Change)
			row.Outlier = row.OverPar > winMargin || row.OverPar < -winMargin
		}
	}
}
