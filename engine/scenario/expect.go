package scenario

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/steps"
)

// A differences collects the differences between what was expected and what came.
type differences struct{ problems content.Problems }

// A locator is a part of a scenario that knows the lines of its fields.
type locator interface {
	ProblemAt(field, message string) content.Problem
}

func (v *differences) compare(at locator, field, want, got string) {
	if want != got {
		v.problems = append(v.problems, at.ProblemAt(field, fmt.Sprintf("expected %s, got %s", want, got)))
	}
}

func (v *differences) number(at locator, field string, want *int64, got int64) {
	if want != nil {
		v.compare(at, field, strconv.FormatInt(*want, 10), strconv.FormatInt(got, 10))
	}
}

func compareOutcome(e *content.Expect, run *engine.Run, log *transcript) content.Problems {
	var v differences
	view := run.View()
	v.fighter(&e.Keeper, view.Fighters[engine.Keeper])
	v.enemies(e, view.Fighters[engine.Keeper+1:], run.Inspect())
	v.number(e, "gold", e.Gold, view.Gold)
	v.number(e, "energy", e.Energy, view.Energy)
	v.cards(e, "hand", e.Hand, view.Piles.Hand)
	v.cards(e, "draw", e.Draw, view.Piles.Draw)
	if e.DrawOrder != nil {
		v.compare(e, "draw_order", list(namesOf(*e.DrawOrder)), list(namesOf(steps.FormsOf(run.DrawOrder()))))
	}
	v.cards(e, "discard", e.Discard, view.Piles.Discard)
	v.cards(e, "shattered", e.Shattered, view.Piles.Shattered)
	v.cards(e, "deck", e.Deck, view.Deck)
	v.cards(e, "panes", e.Panes, view.SetCards())
	v.cards(e, "lit", e.Lit, steps.CardsOf(view.LitPanes()))
	for i := range e.Counters {
		v.counter(&e.Counters[i], view)
	}
	if e.Page != nil {
		showing := "no event"
		if view.Event != nil {
			showing = view.Event.Def.ID
		}
		v.compare(e, "page", e.Page.ID, showing)
	}
	if e.Phase != "" {
		v.compare(e, "phase", strings.ToLower(e.Phase), run.Phase().String())
	}
	offered := onOffer(view)
	v.number(e, "offer_size", e.OfferSize, int64(len(offered)))
	for _, card := range e.NotOffered {
		if slices.Contains(offered, card) {
			v.compare(e, "not_offered", "no "+card.ID, "an offer of it")
		}
	}
	log.check(&v)
	return v.problems
}

func (v *differences) fighter(want *content.Standing, got engine.Fighter) {
	v.number(want, "hp", want.HP, got.HP)
	v.number(want, "max_hp", want.MaxHP, got.MaxHP)
	v.number(want, "shield", want.Shield, got.Shield)
	if want.Statuses == nil {
		return
	}
	var wanted, had []string
	for _, grant := range want.Statuses {
		if grant.Amount > 0 {
			wanted = append(wanted, fmt.Sprintf("%s: %d", grant.Status.ID, grant.Amount))
		}
	}
	for _, stack := range got.Statuses {
		had = append(had, fmt.Sprintf("%s: %d", stack.Def.ID, stack.Count))
	}
	v.compare(want, "statuses", "{"+inAnyOrder(wanted)+"}", "{"+inAnyOrder(had)+"}")
}

func (v *differences) enemies(e *content.Expect, got []engine.Fighter, in engine.Inspector) {
	if len(got) == 0 { // a fight that is won is cleared away
		got = make([]engine.Fighter, len(e.Enemies))
	}
	if len(got) < len(e.Enemies) {
		v.compare(e, "enemies", fmt.Sprintf("%d enemies", len(e.Enemies)), strconv.Itoa(len(got)))
		return
	}
	for i := range e.Enemies {
		want, who := &e.Enemies[i], engine.Keeper+1+i
		v.fighter(&want.Standing, got[i])
		form, intent := "none", "none"
		if got[i].Enemy != nil {
			form = got[i].Enemy.ID
			if move := in.Intent(who); move != nil {
				intent = strconv.Quote(move.Title)
			}
		}
		var worn []engine.Card
		for _, pane := range got[i].Worn {
			worn = append(worn, pane.Card)
		}
		v.cards(want, "panes", want.Panes, worn)
		if want.Enemy != nil {
			v.compare(want, "enemy", want.Enemy.ID, form)
		}
		if want.Intent != "" {
			v.compare(want, "intent", strconv.Quote(want.Intent), intent)
		}
	}
}

func (v *differences) counter(want *content.Reading, view *engine.View) {
	holder, amount := engine.Holder{Fighter: int(want.Enemy), Status: want.Status}, strconv.FormatInt(want.Amount, 10)
	if want.Card.Def != nil {
		holder.Card = steps.Find(steps.CounterBearers(view), want.Card, 1)
	}
	switch {
	case holder.Card < 0:
		v.compare(want, "card", amount, "no "+want.Card.String())
	case holder.Fighter >= len(view.Fighters):
		v.compare(want, "enemy", amount, fmt.Sprint("no enemy ", want.Enemy))
	case want.Status != nil && !slices.ContainsFunc(view.Fighters[holder.Fighter].Statuses, func(s engine.Stack) bool { return s.Def == want.Status }):
		v.compare(want, "status", amount, "no "+want.Status.ID)
	default:
		v.number(want, "amount", &want.Amount, view.Marks.Value(want.Counter, holder))
	}
}

func (v *differences) cards(at locator, field string, want *[]content.Copy, got []engine.Card) {
	if want == nil {
		return
	}
	v.compare(at, field, "["+inAnyOrder(namesOf(*want))+"]", "["+inAnyOrder(namesOf(steps.FormsOf(got)))+"]")
}

func namesOf(copies []content.Copy) (names []string) {
	for _, c := range copies {
		names = append(names, c.String())
	}
	return names
}

func list(words []string) string { return "[" + strings.Join(words, ", ") + "]" }

func inAnyOrder(words []string) string {
	slices.Sort(words)
	return strings.Join(words, ", ")
}

// onOffer returns the cards of the reward or the shop that the run is at.
func onOffer(view *engine.View) []*content.Card {
	if view.Reward != nil {
		return view.Reward.Cards
	}
	var cards []*content.Card
	for _, sale := range view.Shop {
		if sale.Card != nil {
			cards = append(cards, sale.Card)
		}
	}
	return cards
}
