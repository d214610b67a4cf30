// Package steps turns the steps of a scenario, which name cards by id, into commands, which name them by UID, and back.
package steps

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Command returns the command that a step stands for in a position.
func Command(view *engine.View, step *content.Step) (engine.Command, error) {
	c := engine.Command{Item: int(step.Item), Target: int(step.Target), Swap: Find(view.SetCards(), step.Swap, 1)}
	if err := c.Type.UnmarshalText([]byte(step.Do.String())); err != nil {
		return c, err
	}
	c.Card = Find(reach(view, c.Type), step.Card, max(1, step.Copy))
	var aim content.Aim
	switch {
	case step.Oil != nil:
		c.Item = slices.Index(view.Oils, step.Oil) + 1
		if c.Type == engine.UseOil {
			aim = step.Oil.Target
		}
	case c.Type == engine.Play || c.Type == engine.Break:
		aim = engine.Card{Def: step.Card.Def, Tempered: step.Card.Tempered}.Faces().Play.Target
	}
	if aim == content.AimEnemy && c.Target == 0 {
		c.Target = 1 + slices.IndexFunc(view.Fighters[1:], func(f engine.Fighter) bool { return f.HP > 0 })
	}
	return c, nil
}

// Of returns the step for a command that is allowed in a position. It reports false for one that no scenario can give.
func Of(view *engine.View, c engine.Command) (content.Step, bool) {
	do, known := content.StepKindOf(c.Type.String())
	step := content.Step{Do: do, Item: int64(c.Item)}
	if c.Type == engine.UseOil || c.Type == engine.SwapOil {
		step.Oil, step.Item = view.Oils[c.Item-1], 0
	}
	if len(view.Fighters) > 2 { // a lone enemy is the default
		step.Target = int64(c.Target)
	}
	step.Swap, _ = name(view.SetCards(), c.Swap)
	if step.Card, step.Copy = name(reach(view, c.Type), c.Card); step.Copy == 1 {
		step.Copy = 0
	}
	return step, known
}

// reach returns the cards among which a command picks.
func reach(view *engine.View, do engine.CommandType) []engine.Card {
	switch {
	case do == engine.Play || do == engine.Light:
		return view.Piles.Hand
	case do == engine.Break:
		return CardsOf(view.Lantern)
	case do == engine.Keep && view.Reward != nil:
		return view.Reward.Lit
	case view.Choice != nil:
		return view.Choice.Cards
	case do == engine.Unset:
		return view.SetCards()
	}
	return slices.Concat(view.Deck, view.SetCards())
}

// Find returns the UID of the nth of the cards that have the wanted form, counted from 1. A card
// that is not there gets a UID that the engine will refuse, for its own reason.
func Find(cards []engine.Card, wanted content.Copy, nth int64) engine.UID {
	if wanted.Def == nil {
		return 0
	}
	for _, card := range cards {
		if FormOf(card) == wanted {
			if nth--; nth == 0 {
				return card.UID
			}
		}
	}
	return -1
}

// name is the reverse of [Find].
func name(cards []engine.Card, uid engine.UID) (form content.Copy, nth int64) {
	at := slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == uid })
	for _, card := range cards[:at+1] {
		if form = FormOf(cards[at]); FormOf(card) == form {
			nth++
		}
	}
	return form, nth
}

// CounterBearers returns the cards among which an expected counter's is looked for.
// The deck comes first, as it does for `given`. The piles have the cards that a fight has made or tempered.
func CounterBearers(view *engine.View) []engine.Card {
	p := &view.Piles
	return slices.Concat(view.Deck, view.SetCards(), p.Hand, p.Draw, p.Discard, p.Shattered)
}

// FormOf returns a card as a scenario names it.
func FormOf(card engine.Card) content.Copy {
	return content.Copy{Def: card.Def, Tempered: card.Tempered}
}

// FormsOf is [FormOf] for each of some cards.
func FormsOf(cards []engine.Card) (forms []content.Copy) {
	for _, card := range cards {
		forms = append(forms, FormOf(card))
	}
	return forms
}

// CardsOf returns the cards of some panes.
func CardsOf(panes []engine.Pane) (cards []engine.Card) {
	for _, pane := range panes {
		cards = append(cards, pane.Card)
	}
	return cards
}
