package engine

import "github.com/glasswick/glasswick/engine/content"

// Restage makes r a quiet run at the start of a scenario's fight, for searches that start millions of them. The
// fight goes exactly as one from [NewScenario] does, but there is no map beyond it. Like [Run.CopyTo], it reuses r's
// memory. It checks nothing: g must name its keeper, and be a fight that NewScenario accepts.
func (r *Run) Restage(lib *content.Library, g *content.Given) {
	r.init(lib, ruleset{version: RulesVersion, scenario: true})
	r.SetQuiet(true)
	r.chance.makeReal()
	kind := g.Lantern
	if kind == nil && len(lib.Lanterns) > 0 {
		kind = lib.Lanterns[0]
	}
	keeper := [...]fighter{{Vitals: Vitals{HP: g.HP, MaxHP: g.MaxHP}}}
	r.s.copyFrom(&state{
		Seed: g.Seed, Keeper: g.Keeper, Kind: kind, Dusk: int(g.Dusk), Slots: max(int(formOf(kind).Slots), len(g.Panes)),
		Gold: g.Gold, Oils: g.Oils, Visit: visit{Room: g.Room}, Fighters: keeper[:],
		Deck:    make([]Card, 0, len(g.Hand)+len(g.Draw)+len(g.Discard)+len(g.Shattered)),
		Lantern: make([]Pane, 0, len(g.Panes)),
	})
	r.s.Rolls = r.stream(forEffects)
	const panes = 2
	for i, copies := range [...][]content.Copy{g.Hand, g.Draw, panes: g.Panes, g.Discard, g.Shattered} {
		for _, c := range copies {
			card := r.newCard(c.Def)
			card.Tempered = c.Tempered
			if i == panes {
				r.s.Lantern = append(r.s.Lantern, Pane{Card: card})
			} else {
				r.s.Deck = append(r.s.Deck, card)
			}
		}
	}
	r.collectHooks()
	r.beginCommand()
	r.setUpFight(g)
	r.finishCommand()
}

// Weaken leaves each living enemy with 1 HP, to show what winning now would give. It is for a copy
// made by [Run.Imagine]; in any other run it returns NotNow.
func (r *Run) Weaken() error {
	if !r.chance.isImagined() {
		return NotNow
	}
	for i := Keeper + 1; i < len(r.s.Fighters); i++ {
		r.s.Fighters[i].HP = min(r.s.Fighters[i].HP, 1)
	}
	return nil
}
