package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// CollectionAfter returns the collection as a command would leave it by lighting, breaking, keeping, setting, taking back
// or moving a pane, before any rule reacts. It reports false for a command that does none of those, or would be refused.
func (r *Run) CollectionAfter(c Command) (after Collection, ok bool) {
	if !r.placesPane(c) {
		return after, false
	}
	t := &trial{rollEnumerator: rollEnumerator{alike: alikeWhenOwned}, limit: quickTrial}
	t.observe = func(e Event) {
		if !ok && slices.Contains([]EventKind{PaneLit, PaneBroken, PaneKept, PaneSet, PaneUnset, PaneMoved}, e.Kind) {
			after, ok = *r.scratch.s.collection(), true
		}
	}
	r.tryOnce(t, func(sample *Run) { sample.execute(c) })
	if r.s.Phase == InCombat {
		after = after.onTurn(r.s.Fight.Turn)
	}
	return after, ok
}

func (r *Run) placesPane(c Command) bool {
	if r.Check(c) != Allowed {
		return false
	}
	if c.Type == Choose {
		e, _ := r.awaited()
		return verbs[e.Do].sets()
	}
	return slices.Contains([]CommandType{Light, Break, Keep, Set, TakePane, Unset, MovePane}, c.Type)
}

// A LightPreview is how the rest of the turn would stand once a card is lit.
type LightPreview struct {
	// Plays has an entry for each card now in hand that could still be there, and none for any that lighting would draw.
	Plays []PlayView
	// EndTurn previews ending the turn next. It is nil if lighting is sure to end the fight.
	EndTurn *Preview
	// Varies is set if chance or a pick has a part in the lighting. The ranges then cover each way, but costs,
	// refusals and statuses are those of one, and there are no ledgers or parts.
	Varies bool
}

// PreviewLight tries lighting a card in hand, and uses nothing hidden. It returns nil if that would be refused.
// Each way that chance could fall costs about as much as [Run.View].
func (r *Run) PreviewLight(card UID) *LightPreview {
	c := Command{Type: Light, Card: card}
	if r.Check(c) != Allowed {
		return nil
	}
	p, after := new(LightPreview), new(Run)
	t := &trial{rollEnumerator: rollEnumerator{alike: alikeInFight}, limit: quickTrial}
	after.init(r.lib, r.rules)
	after.log.sendOnlyTo(nil)
	estimate := r.explore(t, func(sample *Run) {
		sample.executeInTrial(c)
		if p.Varies = t.tries > 0; !sample.fightGoesOn() {
			return
		}
		after.s.copyFrom(&sample.s)
		after.dropAction()
		after.beginCommand()
		for _, play := range after.playViews() {
			if indexOf(r.s.Fight.Piles[content.Hand], play.Card) >= 0 {
				p.coverPlay(play)
			}
		}
		p.coverEnd(after.Preview(Command{Type: EndTurn}))
	})
	for i := range p.Plays {
		p.Plays[i].Estimate = p.Plays[i].Estimate || estimate
	}
	if p.EndTurn != nil {
		p.EndTurn.Estimate = p.EndTurn.Estimate || estimate
	}
	return p
}

func (p *LightPreview) coverPlay(play PlayView) {
	i := slices.IndexFunc(p.Plays, func(seen PlayView) bool { return seen.Card == play.Card })
	if i < 0 {
		p.Plays = append(p.Plays, play)
		return
	}
	seen, both := &p.Plays[i], newNumbers(play.Estimate || p.Plays[i].Estimate)
	for j, amount := range seen.Ranges {
		if j >= len(play.Ranges) || amount == unknown || play.Ranges[j] == unknown { // tempering may change its effects
			amount = unknown
		} else {
			amount.cover(play.Ranges[j])
		}
		both.add(amount, nil)
	}
	seen.Numbers = both
}

func (p *LightPreview) coverEnd(end *Preview) {
	if p.EndTurn == nil {
		p.EndTurn = end
		return
	}
	p.EndTurn.Estimate = p.EndTurn.Estimate || end.Estimate
	for who := range min(len(end.Fighters), len(p.EndTurn.Fighters)) {
		seen, o := &p.EndTurn.Fighters[who], &end.Fighters[who]
		seen.HP.cover(o.HP)
		seen.Shield.cover(o.Shield)
		seen.Harm.cover(o.Harm)
		seen.Blocked.cover(o.Blocked)
		seen.Unblocked.cover(o.Unblocked)
		seen.Damage.Total.cover(o.Damage.Total)
		seen.Shielding.Total.cover(o.Shielding.Total)
		seen.Damage.Parts, seen.Shielding.Parts = nil, nil
		seen.Flees, seen.Transforms = seen.Flees || o.Flees, seen.Transforms || o.Transforms
	}
}

func (r *Range) cover(other Range) { r.Min, r.Max = min(r.Min, other.Min), max(r.Max, other.Max) }
