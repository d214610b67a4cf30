package engine

import (
	"math/bits"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A WornPane is a card whose pane works for an enemy, by the rules in [content.Faces.Worn].
type WornPane struct {
	Card
	// From is the first turn on which it works. One that is put on in a fight waits for the next, so that it never acts unannounced.
	From int64 `json:"from,omitzero"`
	// Stolen marks the pane of that UID in the keeper's lantern. Any other is only a likeness.
	Stolen bool `json:"stolen,omitzero"`
}

// A WornState is whether a worn pane works, and if not, why.
type WornState uint8

// The states.
const (
	WornWorks WornState = iota
	WornUseless
	WornOutranked
	WornWaiting
)

// WornStateOf says how one of an enemy's panes stands on a turn.
func WornStateOf(worn []WornPane, place int, turn int64) WornState {
	pane, rank := &worn[place], int64(1)
	rules := &pane.faces().Worn
	for i := range worn {
		rank += oneIf(rules.Limited() && worn[i].From <= max(turn, pane.From) && worn[i].strongerCopyOf(&pane.Card, i < place))
	}
	switch {
	case len(rules.Rules) == 0:
		return WornUseless
	case rules.Counted(rank) < rank:
		return WornOutranked
	case pane.From > turn:
		return WornWaiting
	}
	return WornWorks
}

func (p *WornPane) sourceOn(wearer int) Source {
	return Source{Kind: FromWorn, UID: p.UID, Def: &p.Def.Info, Fighter: wearer}
}

// gatherWorn adds the rules of the panes that work for an enemy.
func (r *Run) gatherWorn(hook content.Hook, wearer int) {
	worn := r.s.Fighters[wearer].Worn
	for i := range worn {
		if rules := &worn[i].faces().Worn; rules.Hooks&hook != 0 && WornStateOf(worn, i, r.s.Fight.Turn) == WornWorks {
			r.addRules(hook, rules, worn[i].sourceOn(wearer), wearer)
		}
	}
}

// listWornZone lists the panes around a worn one, which are its wearer's others, in a row.
func (r *Run) listWornZone(zone content.Zone, pane Source) {
	var places [content.MostWorn]Pane
	worn := r.s.Fighters[pane.Fighter].Worn
	for slots := zoneSlots(places[:len(worn)], nil, zone, placeWorn(worn, pane.UID)); slots != 0; slots &= slots - 1 {
		r.listed = append(r.listed, worn[bits.TrailingZeros(slots)].Card)
	}
}

func placeWorn(worn []WornPane, uid UID) int {
	return slices.IndexFunc(worn, func(p WornPane) bool { return p.UID == uid })
}

// mayWear reports whether a fighter is a living enemy that has room for a card's pane.
func (r *Run) mayWear(who int, card Card) bool {
	f := &r.s.Fighters[who]
	return who != Keeper && f.alive() && len(f.Worn) < content.MostWorn && card.Def != nil && card.Def.HasPane() && placeWorn(f.Worn, card.UID) < 0
}

func (r *Run) wear(source Source, who int, pane WornPane) {
	f, kind := &r.s.Fighters[who], PaneWorn
	f.Worn = with(f.Worn, pane)
	r.addHooks(f, pane.faces().Worn.Hooks)
	if pane.Stolen {
		kind = PaneStolen
		r.markStolen(pane.UID, true)
	}
	r.wornChanged(kind, source, who, pane.Card)
}

// shed takes one pane off an enemy. A stolen one works for the keeper again at once.
func (r *Run) shed(source Source, who, place int) {
	f, kind := &r.s.Fighters[who], PaneShed
	pane := f.Worn[place]
	if f.Worn = without(f.Worn, place); len(f.Worn) == 0 {
		f.Worn = nil
	}
	if pane.Stolen && r.markStolen(pane.UID, false) {
		kind = PaneReturned
	}
	r.wornChanged(kind, source, who, pane.Card)
}

// shedAll is for an enemy that has died or fled.
func (r *Run) shedAll(who int) {
	for place := len(r.s.Fighters[who].Worn) - 1; place >= 0; place-- {
		r.shed(Source{}, who, place)
	}
}

// markStolen reports whether the pane is still set: something may have removed it since it was stolen.
func (r *Run) markStolen(uid UID, stolen bool) bool {
	slot := r.slotOf(uid)
	if slot < 0 || r.s.Lantern[slot].Lit {
		return false
	}
	pane := r.s.Lantern[slot]
	pane.Stolen = stolen
	r.setLantern(replaced(r.s.Lantern, slot, pane))
	return true
}

func (r *Run) wornChanged(kind EventKind, source Source, who int, card Card) {
	r.chargeCollection()
	r.log.worn(kind, source, who, card)
}

// rarer ranks cards by rarity, and then by temper. A curse is below all.
func rarer(a, b *Card) bool {
	rank := func(c *Card) int64 {
		return oneIf(c.faces().Play.Type != content.Curse) * (2*int64(c.Def.Rarity) + oneIf(c.Tempered))
	}
	return rank(a) > rank(b)
}

// rarestUnusedFace returns the rarest card of the deck, and of those the newest, whose pane would work for an enemy.
// It passes over curses, and any card of which a copy is worn already or is lit.
func (r *Run) rarestUnusedFace(who int) (best Card) {
	worn, lit := r.s.Fighters[who].Worn, r.s.shared().LitPanes()
	r.charge(lookupSteps * len(r.s.Deck))
	for _, card := range r.s.Deck {
		switch faces := card.faces(); {
		case len(faces.Worn.Rules) == 0, faces.Play.Type == content.Curse, best.Def != nil && rarer(&best, &card):
		case slices.ContainsFunc(worn, func(p WornPane) bool { return p.Def == card.Def }):
		case slices.ContainsFunc(lit, func(p Pane) bool { return p.Def == card.Def }):
		default:
			best = card
		}
	}
	return best
}
