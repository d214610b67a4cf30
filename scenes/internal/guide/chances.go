package guide

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// What is here finds the moments for lessons, by trying commands. Like a hint, it sees only what the player sees.

var endTurn = engine.Command{Type: engine.EndTurn}

func lighting(card engine.Card) engine.Command {
	return engine.Command{Type: engine.Light, Card: card.UID}
}

// imagine applies a command that the run allows to a copy whose chance comes from luck.
func imagine(run *engine.Run, c engine.Command, luck uint64) (after *engine.Run, events []engine.Event) {
	after = new(engine.Run)
	run.Imagine(after, luck)
	after.SetQuiet(false)
	events, _ = after.Apply(c) // a refusal changes nothing, and so helps nothing
	return after, events
}

// wouldBeDark reports whether the pane that a command adds to the lantern would do nothing there.
func wouldBeDark(run *engine.Run, c engine.Command) bool {
	before := run.View().Lantern
	after, _ := run.CollectionAfter(c)
	added := slices.IndexFunc(after.Lantern, func(pane engine.Pane) bool {
		return !slices.ContainsFunc(before, func(old engine.Pane) bool { return old.UID == pane.UID })
	})
	return added >= 0 && after.Standings()[added].Dark
}

// worthLighting returns the card whose pane could soonest be seen to do the most. It returns
// none if each that can be lit would be dark, end the fight, or leave the keeper in danger of death.
func worthLighting(run *engine.Run, view *engine.View) (best engine.Card) {
	most := int64(-1)
	for _, card := range view.Piles.Hand {
		p := run.PreviewLight(card.UID)
		if p == nil || p.EndTurn == nil || p.EndTurn.Fighters[engine.Keeper].HP.Min == 0 || wouldBeDark(run, lighting(card)) {
			continue
		}
		lit, _ := imagine(run, lighting(card), 0)
		if _, amount := showsPane(lit, card.UID); amount > most {
			best, most = card, amount
		}
	}
	return best
}

// showsPane returns the play that has a pane do the most, or else End turn if that has it act, and how much it does.
func showsPane(run *engine.Run, pane engine.UID) (shows engine.Command, most int64) {
	for _, kind := range [...]engine.CommandType{engine.Play, engine.EndTurn} {
		for _, c := range run.Legal(nil) {
			if c.Type != kind {
				continue
			}
			after, events := imagine(run, c, 0)
			if _, amount := engine.PaneRecords(events).Of(pane).Chief(); amount > most && after.Phase() != engine.Lost {
				shows, most = c, amount
			}
		}
		if most > 0 {
			break
		}
	}
	return shows, most
}

// A help is what a break would be good for, the least first.
type help uint8

const (
	noHelp help = iota
	spendsFullCounter
	killsAttacker
	savesKeeper
)

type helpfulBreak struct {
	command engine.Command
	pane    engine.Card
	because help
}

// findHelpfulBreak returns the break that would help most, if any would.
func findHelpfulBreak(run *engine.Run, view *engine.View) (best helpfulBreak) {
	if len(view.Breaks) == 0 {
		return best
	}
	p := position{run: run, view: view, legal: run.Legal(nil), end: run.Preview(endTurn)}
	for _, pane := range view.SetCards() {
		for _, c := range p.legal {
			if c.Type == engine.Break && c.Card == pane.UID {
				if because := p.helpOf(c, pane); because > best.because {
					best = helpfulBreak{c, pane, because}
				}
			}
		}
	}
	return best
}

// A position is a fight that awaits a move, and end the preview of End turn in it.
type position struct {
	run   *engine.Run
	view  *engine.View
	legal []engine.Command
	end   *engine.Preview
}

// helpOf counts a rescue or a kill only if the hand has no play towards it, since a play costs no pane.
func (p position) helpOf(c engine.Command, pane engine.Card) help {
	keeper, broken := p.end.Fighters[engine.Keeper], p.run.Preview(c)
	if broken.Fighters[engine.Keeper].HP.Min == 0 {
		return noHelp
	}
	if keeper.HP.Min == 0 && p.averts(c, func(o engine.Outcome) bool { return o.HP.Min > 0 }) &&
		!p.anyPlay(func(play engine.Command) bool {
			return p.averts(play, func(o engine.Outcome) bool { return o.Unblocked.Max < keeper.Unblocked.Max })
		}) {
		return savesKeeper
	}
	for _, intent := range p.view.Intents {
		who := intent.Fighter
		if enemy := broken.Fighters[who]; enemy.HP.Max == 0 && !enemy.Flees && keeper.Harm.Max > 0 &&
			slices.ContainsFunc(keeper.Damage.Parts, func(part engine.Part) bool { return part.Source.Kind == engine.FromEnemy && part.Source.Fighter == who }) &&
			!p.anyPlay(func(play engine.Command) bool { return p.run.Preview(play).Fighters[who].Harm.Max > 0 }) {
			return killsAttacker
		}
	}
	for _, counter := range p.view.Marks.OnCard(pane) {
		if counter.Def.AtMost > 0 && counter.Value == counter.Def.AtMost {
			if after, _ := imagine(p.run, c, 0); after.View().Marks.Value(counter.Def, counter.Holder) < counter.Value {
				return spendsFullCounter
			}
		}
	}
	return noHelp
}

func (p position) anyPlay(suits func(engine.Command) bool) bool {
	return slices.ContainsFunc(p.legal, func(c engine.Command) bool { return c.Type == engine.Play && suits(c) })
}

// averts reports whether, in each of a few tries, a command wins the fight or leaves End turn with an outcome for the keeper that suits.
func (p position) averts(c engine.Command, suits func(engine.Outcome) bool) bool {
	const tries = 4
	for luck := range uint64(tries) {
		after, events := imagine(p.run, c, luck)
		if slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == engine.FightWon }) {
			continue
		}
		if end := after.Preview(endTurn); end == nil || !suits(end.Fighters[engine.Keeper]) {
			return false
		}
	}
	return true
}
