package engine

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// NewScenario starts a run in the position that a scenario gives, in the first act.
func NewScenario(lib *content.Library, g *content.Given) (*Run, []Event, error) {
	return NewObservedScenario(lib, g, nil)
}

// NewObservedScenario is [NewScenario] with [Run.Observe] from the first event on.
func NewObservedScenario(lib *content.Library, g *content.Given, observer func(Event)) (*Run, []Event, error) {
	setup := Setup{Seed: g.Seed}
	if g.Keeper != nil {
		setup.Keeper = g.Keeper.ID
	}
	r, err := newRun(lib, ruleset{version: RulesVersion, scenario: true}, setup)
	if err != nil {
		return nil, nil, err
	}
	r.Observe(observer)
	return r.setUpScenario(g)
}

func (r *Run) setUpScenario(g *content.Given) (*Run, []Event, error) {
	if len(g.Hand) > HandLimit || len(g.Panes) > mostSlots || len(g.Oils) > content.MostOils {
		return nil, nil, fmt.Errorf("a keeper has at most %d cards in hand, %d panes and %d oils", HandLimit, mostSlots, content.MostOils)
	}
	if rooms[g.Room].setUp == nil {
		return nil, nil, fmt.Errorf("a scenario cannot begin in the room %q", g.Room)
	}
	s := &r.s
	for i, c := range slices.Concat(g.Hand, g.Draw, g.Panes) {
		card := r.newCard(c.Def)
		card.Tempered = c.Tempered
		if i < len(g.Hand)+len(g.Draw) {
			s.Deck = append(s.Deck, card)
		} else {
			s.Lantern = append(s.Lantern, Pane{Card: card})
		}
	}
	s.Gold, s.Oils, s.Slots, s.Visit.Room = g.Gold, slices.Clone(g.Oils), max(firstSlots, len(g.Panes)), g.Room
	r.keeper().HP, r.keeper().MaxHP = g.HP, g.MaxHP
	r.collectHooks()
	r.generateMap()
	r.room().setUp(r, g)
	r.finishCommand()
	return r, r.log.take(), nil
}

func (r *Run) setUpFight(g *content.Given) {
	var enemies []*content.Enemy
	for i := range g.Enemies {
		enemies = append(enemies, g.Enemies[i].Enemy)
	}
	r.prepareFight(enemies)
	for i := range g.Enemies {
		foe, who := &g.Enemies[i], Keeper+1+i
		if f := &r.s.Fighters[who]; foe.HP > 0 {
			f.HP, f.MaxHP = foe.HP, max(foe.HP, f.MaxHP)
		}
		r.addShieldAndStatuses(who, foe.Shield, foe.Statuses)
	}
	slices.Reverse(r.s.Fight.Piles[content.DrawPile])
	r.startTurnWith(int64(len(g.Hand)))
	// The keeper's come last, or the start of the turn would wear them off.
	r.addShieldAndStatuses(Keeper, g.Shield, g.Statuses)
	if g.Energy != nil {
		r.s.Fight.Energy = *g.Energy
	}
}

func (r *Run) addShieldAndStatuses(who int, shield int64, statuses content.Stacks) {
	r.s.Fighters[who].Shield = sum(r.s.Fighters[who].Shield, shield)
	for _, grant := range statuses {
		r.changeStacks(Source{}, who, grant.Status, Number{Result: grant.Amount})
	}
}

// FireTrigger fires one trigger for the keeper, with no command behind it, and returns
// what follows. It is for a run from [NewScenario] or a copy of one, which cannot be
// recorded; in any other it returns NotNow. A trigger that belongs between fights
// first clears any fight away, and on_loss first takes the keeper's HP.
func (r *Run) FireTrigger(t content.Trigger) ([]Event, error) {
	if !r.rules.scenario {
		return nil, NotNow
	}
	r.beginCommand()
	betweenFights := t == content.RunStart || t == content.BeforeChoice || t == content.AfterWin
	if betweenFights && r.s.Phase == InCombat {
		r.clearFight()
		r.s.Phase = OnMap
	}
	if t == content.OnLoss {
		r.keeper().HP = 0
		r.resolveLoss(Source{})
	} else {
		r.fireAndResolve(t, Keeper)
	}
	r.finishCommand()
	return r.log.take(), nil
}
