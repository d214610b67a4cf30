package engine

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// An EventView is an event, with the outcome once it is answered.
type EventView struct {
	Def     *content.Event `json:"id"`
	Options []OptionView   `json:"options"`
	Outcome string         `json:"outcome,omitempty"`
}

// An OptionView is one answer to an event.
type OptionView struct {
	Title string `json:"title"`
	Text  string `json:"text"`
	// Effects are those that will happen, with their real numbers. A refused option also has the rest, as they are written.
	Effects []content.Effect `json:"-"`
	// Ledgers explains those of the numbers that something modifies.
	Ledgers []*Ledger `json:"-"`
	Refusal Reason    `json:"refusal,omitempty"`
	// Needs words the option's condition, if it has one.
	Needs string `json:"needs,omitempty"`
	// Estimate is as in a [Preview].
	Estimate bool `json:"estimate,omitempty"`
}

func (r *Run) eventView() *EventView {
	v := &r.s.Visit
	view := &EventView{Def: v.Event, Options: []OptionView{}}
	if v.Answer > 0 {
		view.Outcome = v.Event.Options[v.Answer-1].Outcome
		return view
	}
	for i := range v.Event.Options {
		view.Options = append(view.Options, r.optionView(i+1))
	}
	return view
}

func (r *Run) optionView(item int) OptionView {
	option := &r.s.Visit.Event.Options[item-1]
	a := r.newAnswerTrial(item, fullTrial)
	cards, panes := r.identityMatters(option.Effects)
	a.alike = func(r *Run, a, b Card) bool {
		return alikeWhenOwned(r, a, b) && (r.sameCopy(a, b) || !cards && (!panes || r.slotOf(a.UID) < 0))
	}
	view := OptionView{Title: option.Title, Refusal: r.checkOption(item), Estimate: r.explore(&a.trial, a.try)}
	for i := range option.Effects {
		switch e, total := &option.Effects[i], a.meter.outcome(i).Total; {
		case view.Refusal != Allowed && (total.Max == 0 || e.Bearing() == content.Cost):
			view.Effects = append(view.Effects, *e)
		case e.TakesAll && e.Counter != nil && a.meter.readings[i].measured.Times.Max > 0:
			view.Effects = append(view.Effects, e.Settled(0, 0, 1))
		case total.Max > 0:
			view.Effects = appendSettled(view.Effects, e, total, view.Refusal == Allowed)
			if ledger := a.meter.readings[i].ledger; ledger != nil && total == (Range{ledger.Result, ledger.Result}) {
				view.Ledgers = append(view.Ledgers, ledger)
			}
		}
	}
	if option.If != nil {
		view.Needs = wording.Condition(option.If)
	}
	view.Text = wording.Effects(view.Effects, nil).String()
	if view.Text == "" && len(option.Effects) > 0 {
		view.Text = say.Text("Nothing happens.")
	}
	return view
}

// appendSettled adds an effect with its real amount. If it may, it joins it to the last, as two heals read as one.
func appendSettled(effects []content.Effect, e *content.Effect, total Range, mayJoin bool) []content.Effect {
	if last := len(effects) - 1; mayJoin && last >= 0 && verbs[e.Do].inEvent.joins && effects[last].Do == e.Do && effects[last].UpTo == 0 {
		effects, total = effects[:last], Range{sum(total.Min, effects[last].Amount), sum(total.Max, effects[last].Amount)}
	}
	return append(effects, e.Settled(total.Min, total.Max, 1))
}

// identityMatters reports whether it could matter which card, or which pane, an effect takes, beyond whether it can be tempered.
// Copy limits and exclusions decide what may be gained after it, a small pool can run out, and panes modify later amounts.
func (r *Run) identityMatters(effects []content.Effect) (cards, panes bool) {
	picked, set := false, false
	for i := range effects {
		e := &effects[i]
		verb := verbs[e.Do]
		if needs := verb.inEvent.needsIdentity; needs != nil {
			cards = cards || needs(r, picked)
		}
		if verb.modify != nil && (!verb.drainsHP || set || r.mayListen(content.QHPLoss.Hook())) {
			cards, panes = cards || set, panes || picked
		}
		picked, set = picked || e.Cards != nil, set || verb.sets()
	}
	return cards, panes
}
