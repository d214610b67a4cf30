package engine

import (
	"cmp"
	"errors"
	"fmt"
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
	r, err := newRun(lib, ruleset{version: RulesVersion}, f.Setup)
	if err != nil {
		return nil, nil, err
	}
	if len(f.Enemies) == 0 || len(f.Enemies) > content.MostEnemies {
		return nil, nil, fmt.Errorf("a fight has 1 to %d enemies", content.MostEnemies)
	}
	hand, handErr := copiesNamed(lib, f.Hand)
	draw, drawErr := copiesNamed(lib, f.Draw)
	panes, panesErr := copiesNamed(lib, f.Panes)
	oils, oilsErr := findAll[*content.Oil](lib, f.Oils)
	enemies, enemiesErr := findAll[*content.Enemy](lib, f.Enemies)
	if err := errors.Join(handErr, drawErr, panesErr, oilsErr, enemiesErr); err != nil {
		return nil, nil, err
	}
	full := r.keeper().MaxHP
	g := content.Given{
		Room: content.FightRoom, HP: cmp.Or(max(0, f.HP), full), MaxHP: max(f.HP, full), Gold: r.s.Gold,
		Hand: hand, Draw: draw, Panes: panes, Oils: oils,
	}
	for _, enemy := range enemies {
		g.Enemies = append(g.Enemies, content.Foe{Enemy: enemy})
	}
	return r.setUpScenario(&g)
}

func copiesNamed(lib *content.Library, ids []string) ([]content.Copy, error) {
	var copies []content.Copy
	for _, id := range ids {
		id, tempered := strings.CutSuffix(id, "+")
		def, err := content.Find[*content.Card](lib, id)
		if err != nil {
			return nil, err
		}
		copies = append(copies, content.Copy{Def: def, Tempered: tempered})
	}
	return copies, nil
}

func findAll[T content.Definition](lib *content.Library, ids []string) ([]T, error) {
	defs := make([]T, len(ids))
	errs := make([]error, len(ids))
	for i, id := range ids {
		defs[i], errs[i] = content.Find[T](lib, id)
	}
	return defs, errors.Join(errs...)
}
