package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A tally is how often something has happened to one fighter, or to the keeper if all hear of it.
type tally struct {
	Def     *content.Tally `json:"id"`
	Fighter int            `json:"fighter,omitzero"`
	Count   int64          `json:"count"`
}

// mostPlayed is how many of a turn's plays the zone `played` has.
const mostPlayed = 100

func (r *Run) findTally(def *content.Tally, who int) int {
	tallies := r.s.noted().Tallies
	r.charge(len(tallies))
	return slices.IndexFunc(tallies, func(t tally) bool { return t.Def == def && t.Fighter == who })
}

// tally counts a happening for each count in the library that asks about it. A card
// that is made or gained later must find that what came before it has been counted.
// A play is put to the early tallies before its reactions, and to the others after them.
func (r *Run) tally(t content.Trigger, about *facts, early bool) {
	who := Keeper
	if t.Personal() {
		who = about.subject
	}
	if who == nobody {
		return
	}
	r.charge(len(r.lib.Tallies))
	for _, def := range r.lib.Tallies {
		if def.On != t || def.Early != early || def.Total && about.amount == 0 || !r.holds(def.Where, &origin{owner: who}, about) {
			continue
		}
		n, i, more := r.notes(), r.findTally(def, who), int64(1)
		if def.Total {
			more = about.amount
		}
		if i >= 0 {
			n.Tallies[i].Count = sum(n.Tallies[i].Count, more)
		} else if len(n.Tallies) < mostMarks {
			n.Tallies = append(n.Tallies, tally{def, who, more})
		}
	}
}

func (r *Run) happened(c *content.Count, who int) int64 {
	fight := &r.s.Fight
	switch {
	case c.Tally != nil:
		if !c.Happened.Personal() {
			who = Keeper
		}
		if c.Tally.OfFeat {
			return r.judge.count(c.Tally, who)
		}
		if i := r.findTally(c.Tally, who); i >= 0 {
			return r.s.Notes.Tallies[i].Count
		}
		return 0
	case c.Happened == content.CardDiscarded:
		return fight.Discards
	case c.This == content.PerTurn:
		return int64(fight.ThisTurn[c.PlayedType()])
	}
	return int64(fight.ThisFight[c.PlayedType()])
}

// notePlay keeps what the library's counts and selectors ask about a card that has been played.
func (r *Run) notePlay(card Card, target int, paid int64) {
	if r.lib.Tallied&content.CardPlayed.Hook() != 0 {
		r.tally(content.CardPlayed, &facts{other: aimedAt(target), card: card, amount: paid}, false)
	}
	if r.lib.ListsPlays {
		n := r.notes()
		if len(n.Played) == mostPlayed {
			n.Played = slices.Delete(n.Played, 0, 1)
		}
		n.Played, n.Last = append(n.Played, card), card
	}
}
