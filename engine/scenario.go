package engine

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// NewScenario starts a run in the position that a scenario gives.
func NewScenario(lib *content.Library, g *content.Given) (*Run, []Event, error) {
	return NewObservedScenario(lib, g, nil)
}

// NewObservedScenario is [NewScenario] with [Run.Observe] from the first event on.
func NewObservedScenario(lib *content.Library, g *content.Given, observer func(Event)) (*Run, []Event, error) {
	r, err := newScenarioRun(lib, g)
	if err != nil {
		return nil, nil, err
	}
	r.Observe(observer)
	return r.setUpScenario(g)
}

func newScenarioRun(lib *content.Library, g *content.Given) (*Run, error) {
	setup := Setup{Seed: g.Seed, Dusk: int(g.Dusk)}
	if g.Keeper != nil {
		setup.Keeper = g.Keeper.ID
	}
	if g.Lantern != nil {
		setup.Lantern = g.Lantern.ID
	}
	r, err := newRun(lib, ruleset{version: RulesVersion, scenario: true}, setup)
	if err != nil {
		return nil, err
	}
	r.s.Journey.Act, r.s.Stats.Floors = max(0, slices.Index(lib.Acts, g.Act)), int(g.Floor)
	return r, nil
}

func (r *Run) setUpScenario(g *content.Given) (*Run, []Event, error) {
	mostSlots := int(r.form().MostSlots)
	if len(g.Hand) > HandLimit || len(g.Panes) > mostSlots || len(g.Oils) > content.MostOils {
		return nil, nil, fmt.Errorf("a keeper has at most %d cards in hand, %d panes and %d oils", HandLimit, mostSlots, content.MostOils)
	}
	if rooms[g.Room].setUp == nil || g.Room == content.EventRoom && g.Event == nil {
		return nil, nil, fmt.Errorf("a scenario cannot begin in the room %q", g.Room)
	}
	s := &r.s
	for i, c := range slices.Concat(g.Hand, g.Draw, g.Panes, g.Discard, g.Shattered) {
		card := r.newCard(c.Def)
		card.Tempered = c.Tempered
		if slot := i - len(g.Hand) - len(g.Draw); slot < 0 || slot >= len(g.Panes) {
			s.Deck = append(s.Deck, card)
		} else {
			s.Lantern = append(s.Lantern, Pane{Card: card})
		}
	}
	s.Gold, s.Oils, s.Slots, s.Visit.Room = g.Gold, slices.Clone(g.Oils), max(s.Slots, len(g.Panes)), g.Room
	if g.SettingEndsVisit {
		s.Visit.FreeSets = r.form().KilnSets
	}
	r.keeper().HP, r.keeper().MaxHP = g.HP, g.MaxHP
	r.collectHooks()
	r.generateMap()
	if g.Encounter != nil {
		s.Journey.Encounters = with(s.Journey.Encounters, g.Encounter)
	}
	for i := range g.Counters {
		if _, err := r.holderOf(&g.Counters[i], len(g.Enemies)); err != nil {
			return nil, nil, err
		}
	}
	if !g.Room.HasFight() {
		r.setCounters(g, false)
	}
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
	piles, dealt := &r.s.Fight.Piles, len(g.Hand)+len(g.Draw)
	for _, to := range slices.Concat(slices.Repeat([]content.Pile{content.DiscardPile}, len(g.Discard)), slices.Repeat([]content.Pile{content.Shattered}, len(g.Shattered))) {
		r.moveCard(Source{}, content.DrawPile, dealt, to)
	}
	slices.Reverse(piles[content.DrawPile])
	r.setCounters(g, false)
	r.startTurnWith(int64(len(g.Hand)) + r.liftOpeningCards(len(g.Hand)))
	// The keeper's come last, or the start of the turn would wear them off.
	r.addShieldAndStatuses(Keeper, g.Shield, g.Statuses)
	r.setCounters(g, true)
	if g.Energy != nil {
		r.s.Fight.Energy = *g.Energy
	}
}

// holderOf finds what a scenario gives a counter to, among the cards that are owned and that many enemies.
func (r *Run) holderOf(reading *content.Reading, enemies int) (Holder, error) {
	holder := Holder{Fighter: int(reading.Enemy), Status: reading.Status}
	if reading.Enemy > int64(enemies) {
		return holder, fmt.Errorf("there is no enemy %d to hold %s", reading.Enemy, reading.Counter.ID)
	}
	if reading.Card.Def == nil {
		return holder, nil
	}
	for card := range r.eachOwned {
		if card.Def == reading.Card.Def && card.Tempered == reading.Card.Tempered {
			return Holder{Card: card.UID}, nil
		}
	}
	return holder, fmt.Errorf("there is no %s to hold %s", reading.Card, reading.Counter.ID)
}

// setCounters gives a scenario's counters to the statuses, or to all their other holders.
func (r *Run) setCounters(g *content.Given, ofStatuses bool) {
	for i := range g.Counters {
		if reading := &g.Counters[i]; (reading.Status != nil) == ofStatuses {
			holder, _ := r.holderOf(reading, len(g.Enemies)) // it has been found once
			card, _ := r.ownedCard(holder.Card)
			r.moveCounter(Source{}, reading.Counter, holder, card, reading.Amount-r.counter(reading.Counter, holder))
		}
	}
}

// DrawOrder returns the draw pile, top first, for a run from [NewScenario]. In any other it is hidden, and this returns nil.
func (r *Run) DrawOrder() []Card {
	if !r.rules.scenario {
		return nil
	}
	return fromEnd(r.s.Fight.Piles[content.DrawPile], mostFightCards, content.PickTop)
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
	if !r.rules.scenario || r.s.Action.waiting() {
		return nil, NotNow
	}
	r.beginCommand()
	if t.BetweenFights() && r.s.Phase == InCombat {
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
