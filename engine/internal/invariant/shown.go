package invariant

import (
	"cmp"
	"fmt"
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
}

// Before notes what is shown of a command that is about to be applied.
func (s *Shown) Before(run *engine.Run, c engine.Command) {
	switch {
	case s.view != nil && (c.Type == engine.Choose || c.Type == engine.Leave):
	case c.Type == engine.EndTurn, c.Type == engine.Answer, c.Type == engine.Rest, s.Thorough && run.Phase() == engine.InCombat:
		s.command, s.view, s.preview, s.log = c, run.View(), run.Preview(c), s.log[:0]
	default:
		s.view = nil
	}
}

// After takes every event of that command. Once no pick or offer is still to come, it compares them with what was shown.
func (s *Shown) After(run *engine.Run, log []engine.Event) error {
	if s.view == nil {
		return nil
	}
	s.log = append(s.log, log...)
	if _, picks := run.Inspect().Choice(); len(picks) > 0 || run.Phase() == engine.AtEvent {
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
		return expect("the HP after a rest", run.Inspect().Vitals(engine.Keeper).HP, view.Fighters[engine.Keeper].HP+view.RestHeals)
	case engine.Play:
		i := slices.IndexFunc(view.Plays, func(p engine.PlayView) bool { return p.Card == c.Card })
		return cmp.Or(
			expect("the cost", s.log[0].Amount, view.Plays[i].Cost.Result),
			checkFace(&view.Plays[i].Numbers, view.Piles.Hand[i].Faces().Play.Effects, s.log, engine.Source{Kind: engine.FromCard, UID: c.Card}))
	case engine.UseOil:
		return checkFace(&view.OilUses[c.Item-1], view.Oils[c.Item-1].Effects, s.log, engine.Source{Kind: engine.FromOil})
	case engine.Travel, engine.Choose, engine.Take, engine.TakePane, engine.Buy, engine.BuySlot, engine.Reroll, engine.Remove,
		engine.Set, engine.Unset, engine.Temper, engine.Leave, engine.Undo, engine.MovePane, engine.GiveUp, engine.SwapOil:
		// A view shows no forecast of these.
	}
	return nil
}

func checkIntents(view *engine.View, log []engine.Event) error {
	// A keeper who falls cuts the round short, and intents look past that.
	fell := slices.IndexFunc(log, func(e engine.Event) bool { return e.Kind == engine.RunLost })
	for _, intent := range view.Intents {
		acted := slices.IndexFunc(log, func(e engine.Event) bool { return e.Kind == engine.EnemyActed && e.Fighter == intent.Fighter })
		followed := acted >= 0 && slices.ContainsFunc(log[acted+1:], func(e engine.Event) bool { return e.Kind == engine.EnemyActed })
		if intent.Estimate || fell >= 0 && !followed {
			continue
		}
		if intent.Lapses && acted >= 0 {
			return fmt.Errorf("fighter %d acted, and was not to", intent.Fighter)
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
		// An oil's event names no source.
		if err := checkWording(intent.Text, own, append(except, "oils")...); err != nil {
			return fmt.Errorf("the intent of fighter %d: %w", intent.Fighter, err)
		}
	}
	return nil
}

func checkOption(option *engine.OptionView, log []engine.Event) error {
	// The rules that an answer sets off are not its own, and some of their events name no source.
	var own []*engine.Event
	reacting := false
	for i := range log {
		reacting = reacting || log[i].Kind == engine.Triggered
		if !reacting || log[i].Kind == engine.Offered {
			own = append(own, &log[i])
		}
	}
	if option.Estimate {
		return nil
	}
	if err := checkWording(option.Text, own); err != nil {
		return fmt.Errorf("the option %q: %w", option.Title, err)
	}
	return nil
}

// checkFace holds that each hit, shield and heal of a card or an oil is one of the numbers on it.
func checkFace(numbers *engine.Numbers, effects []content.Effect, log []engine.Event, source engine.Source) error {
	verbs := map[engine.EventKind]content.Verb{engine.Damaged: content.DoDamage, engine.ShieldGained: content.DoShield, engine.Healed: content.DoHeal}
	for i := 0; i < len(log) && !numbers.Estimate; i++ {
		e := &log[i]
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
