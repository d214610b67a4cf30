package invariant

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Shown holds a run to what its view said before each command: intents, the text of an
// event's options, the numbers on cards and oils, previews, and what a rest heals.
type Shown struct {
	// Thorough checks every play too. Without it, only the ends of turns and the rooms are.
	Thorough bool

	// The command that is being followed, which may take several picks, with what was shown before it and its events so far.
	command engine.Command
	view    *engine.View
	preview *engine.Preview
	log     []engine.Event
	// leaving is set for the Leave that ends an answer.
	leaving bool
	plans   plans
}

// Before notes what is shown of a command that is about to be applied.
func (s *Shown) Before(run *engine.Run, c engine.Command) {
	s.plans.read(run.Inspect())
	s.leaving = c.Type == engine.Leave
	switch {
	case s.view != nil && (c.Type == engine.Choose || s.leaving):
	case c.Type == engine.EndTurn, c.Type == engine.Answer, c.Type == engine.Rest, s.Thorough && run.Phase() == engine.InCombat:
		s.command, s.view, s.preview, s.log = c, run.View(), run.Preview(c), s.log[:0]
	default:
		s.view = nil
	}
}

// After takes every event of that command. Once no pick or offer is still to come, it compares them with what was shown.
func (s *Shown) After(run *engine.Run, log []engine.Event) error {
	if err := s.plans.check(run.Inspect(), log); err != nil || s.view == nil {
		s.view = nil
		return err
	}
	if s.leaving {
		s.log = appendOwnOffer(s.log, log)
	} else if s.log = append(s.log, log...); run.Inspect().Asking() != nil || run.Phase() == engine.AtEvent {
		return nil
	}
	view := s.view
	s.view = nil
	if err := checkPreview(s.preview, view, run.Inspect(), s.log); err != nil {
		return err
	}
	switch c := s.command; c.Type {
	case engine.EndTurn:
		return checkIntents(view, s.log)
	case engine.Answer:
		return checkOption(&view.Event.Options[c.Item-1], s.log)
	case engine.Rest:
		return checkRest(view, run.Inspect(), s.log)
	case engine.Play:
		i := slices.IndexFunc(view.Plays, func(p engine.PlayView) bool { return p.Card == c.Card })
		return cmp.Or(
			expect("the cost", s.log[0].Amount, view.Plays[i].Cost.Result),
			checkFace(&view.Plays[i].Numbers, view.Piles.Hand[i].Faces().Play.Effects, s.log, engine.Source{Kind: engine.FromCard, UID: c.Card}))
	case engine.Light:
		return checkLight(view, c.Card, s.log)
	case engine.Break:
		return checkBreak(view, c.Card, s.log)
	case engine.UseOil:
		return checkFace(&view.OilUses[c.Item-1], view.Oils[c.Item-1].Effects, s.log, engine.Source{Kind: engine.FromOil})
	case engine.Travel, engine.Choose, engine.Take, engine.TakePane, engine.Buy, engine.BuySlot, engine.Reroll, engine.Remove,
		engine.Set, engine.Unset, engine.Temper, engine.Leave, engine.Undo, engine.MovePane, engine.GiveUp, engine.SwapOil, engine.Keep:
		// A view shows no forecast of these.
	}
	return nil
}

// appendOwnOffer appends the offer that leaving an event has made, unless it led to a fight, whose reward that would be.
func appendOwnOffer(own, log []engine.Event) []engine.Event {
	if i := firstOf(log, engine.Offered, engine.FightStarted); i >= 0 && log[i].Kind == engine.Offered {
		return append(own, log[i])
	}
	return own
}

func firstOf(log []engine.Event, kinds ...engine.EventKind) int {
	return slices.IndexFunc(log, func(e engine.Event) bool { return slices.Contains(kinds, e.Kind) })
}

func checkRest(view *engine.View, after engine.Inspector, log []engine.Event) error {
	var healed int64
	for i := range log {
		if log[i].Source.Kind == engine.FromRules {
			healed += amountOf(engine.Healed, 1)(&log[i])
		}
	}
	err := expect("what a rest heals", healed, view.RestHeals)
	if firstOf(log, engine.Triggered) >= 0 {
		return err
	}
	return cmp.Or(err, expect("the HP after a rest", after.Vitals(engine.Keeper).HP, view.Fighters[engine.Keeper].HP+view.RestHeals))
}

func checkIntents(view *engine.View, log []engine.Event) error {
	if next := firstOf(log, engine.TurnStarted); next >= 0 { // a rule may end that turn too
		log = log[:next]
	}
	// A keeper who falls cuts the round short, and intents look past that.
	fell := firstOf(log, engine.RunLost)
	for _, intent := range view.Intents {
		acted := slices.IndexFunc(log, func(e engine.Event) bool { return e.Kind == engine.EnemyActed && e.Fighter == intent.Fighter })
		followed := acted >= 0 && slices.ContainsFunc(log[acted+1:], func(e engine.Event) bool { return e.Kind == engine.EnemyActed })
		if intent.Estimate || fell >= 0 && !followed || intent.MayLapse && acted < 0 {
			continue
		}
		if intent.Lapses && acted >= 0 {
			return fmt.Errorf("fighter %d acted, and was not to", intent.Fighter)
		}
		if fell < 0 {
			if err := checkWornIntents(&intent, view.Fighters[intent.Fighter].Worn, log); err != nil {
				return err
			}
		}
		var own []*engine.Event
		var except []change
		for i := range log {
			if e := &log[i]; e.Source.Kind == engine.FromEnemy && e.Source.Fighter == intent.Fighter {
				own = append(own, e)
				if e.Kind == engine.HPLost && e.Vitals.HP == 0 && e.Fighter != intent.Fighter { // it took all that there was
					except = append(except, "HP lost")
				}
			}
		}
		// The event of an oil gained, or of a pane tempered or removed, names no source.
		if err := checkWording(intent.Text, intent.Effects, own, nil, append(except, "oils", "cards tempered", "cards removed")...); err != nil {
			return fmt.Errorf("the intent of fighter %d: %w", intent.Fighter, err)
		}
	}
	return nil
}

func checkOption(option *engine.OptionView, log []engine.Event) error {
	// The rules that an answer sets off are not its own, and some of their events name no source.
	var own, perhaps []*engine.Event
	reacting := false
	for i := range log {
		e := &log[i]
		switch reacting = reacting || e.Kind == engine.Triggered; {
		case !reacting || e.Kind == engine.Offered || e.Source.Kind == engine.FromEvent:
			own = append(own, e)
		case e.Source.Kind == engine.FromRules:
			perhaps = append(perhaps, e)
		}
	}
	if option.Estimate {
		return nil
	}
	if err := checkWording(option.Text, option.Effects, own, perhaps); err != nil {
		return fmt.Errorf("the option %q: %w", option.Title, err)
	}
	return nil
}

// checkFace holds that each hit, shield and heal of a card or an oil is one of the numbers on it.
func checkFace(numbers *engine.Numbers, effects []content.Effect, log []engine.Event, source engine.Source) error {
	verbs := map[engine.EventKind]content.Verb{engine.Damaged: content.DoDamage, engine.ShieldGained: content.DoShield, engine.Healed: content.DoHeal}
	for i := 0; i < len(log) && !numbers.Estimate; i++ {
		e := &log[i]
		if i > 0 && e.Kind == engine.CardPlayed && e.Card.UID == source.UID { // it may be in another form by now
			break
		}
		if e.Kind == engine.OptionTaken && e.Source.Kind == source.Kind && e.Source.UID == source.UID { // an option has numbers of its own
			maps.DeleteFunc(verbs, func(_ engine.EventKind, v content.Verb) bool { return inAnOption(effects, v) })
		}
		if e.Source.Kind != source.Kind || e.Source.UID != source.UID {
			continue
		}
		if e.Kind == engine.Triggered { // from here on, its rules cannot be told from its effects
			break
		}
		verb, checked := verbs[e.Kind]
		for j, shown := range numbers.Ranges {
			checked = checked && (effects[j].Do != verb || within("", e.Amount, shown) != nil)
		}
		if checked {
			return fmt.Errorf("%s gave %d of %s, and showed %v", e.Source, e.Amount, verb, numbers.Ranges)
		}
	}
	return nil
}

func inAnOption(effects []content.Effect, verb content.Verb) (found bool) {
	for i := range effects {
		for _, option := range effects[i].Options {
			found = found || slices.ContainsFunc(option.Effects, func(e content.Effect) bool { return e.Do == verb })
		}
	}
	return found
}
