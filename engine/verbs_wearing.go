package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var stealPaneVerb = verbRules{
	once: func(r *Run, a *application) {
		if pane := r.named(&r.s.Fighters[a.owner]); pane != nil && r.mayWear(a.owner, pane.Card) {
			r.wear(a.source, a.owner, WornPane{Card: pane.Card, From: r.s.Fight.Turn + 1, Stolen: true})
			a.landed = 1
		}
	},
	landing: &landing{kind: PaneStolen, counted: true},
}

var mimicVerb = verbRules{
	once: func(r *Run, a *application) {
		f := &r.s.Fighters[a.owner]
		effects := r.mimicked(f)
		if effects == nil {
			return
		}
		r.log.add(Event{Kind: PaneMimicked, Source: a.source, Fighter: a.owner, Card: f.Named.Card})
		// The action counts its own results, and the move's are kept for it.
		memory := r.memoryOf(ofMove)
		results := memory.Results
		memory.Results = nil
		by := r.moveActor(a.owner)
		for i := range effects {
			r.perform(&effects[i], &by)
		}
		memory.Results, a.landed = results, 1
	},
	landing: &landing{kind: PaneMimicked, counted: true},
}

var wearVerb = verbRules{
	repeated: func(r *Run, a *application) bool {
		card := a.concerned
		if a.effect.Which != content.WhichThat {
			card = r.rarestUnusedFace(a.owner)
		}
		if !r.mayWear(a.owner, card) {
			return false
		}
		r.wear(a.source, a.owner, WornPane{Card: card, From: r.s.Fight.Turn + 1})
		return true
	},
	landing: &landing{kind: PaneWorn, counted: true},
}

var shedVerb = verbRules{
	once: func(r *Run, a *application) {
		most := r.toTake(a.effect, a.Result)
		for place, pane := range slices.Backward(r.s.Fighters[a.owner].Worn) {
			if a.landed < most && (a.effect.Which != content.WhichThat || pane.Def == a.concerned.Def) {
				r.shed(a.source, a.owner, place)
				a.landed++
			}
		}
	},
}
