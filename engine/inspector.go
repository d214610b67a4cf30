package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// An Inspector reads what a player can see of a run without allocating, for callers
// that look too often to build a [View]. It follows the run as it changes. Its
// slices are the run's own: do not change them, or keep them past a command.
type Inspector struct{ r *Run }

// Inspect returns a cheap way to read the run.
func (r *Run) Inspect() Inspector { return Inspector{r} }

// Fighters counts the keeper and every enemy of the fight, dead or alive.
func (g Inspector) Fighters() int { return len(g.r.s.Fighters) }

// Vitals returns a fighter's HP and shield.
func (g Inspector) Vitals(who int) Vitals { return g.r.s.Fighters[who].Vitals }

// Enemy returns a fighter's kind, which is nil for the keeper.
func (g Inspector) Enemy(who int) *content.Enemy { return g.r.s.Fighters[who].Enemy }

// Statuses yields a fighter's statuses, oldest first.
func (g Inspector) Statuses(who int) func(yield func(Stack) bool) {
	return func(yield func(Stack) bool) {
		for _, s := range g.r.s.Fighters[who].Statuses {
			if !yield(s.Stack) {
				return
			}
		}
	}
}

// Turn is the number of the fight's turn.
func (g Inspector) Turn() int64 { return g.r.s.Fight.Turn }

// Energy is what is left to spend this turn.
func (g Inspector) Energy() int64 { return g.r.s.Fight.Energy }

// Hand returns the cards in hand.
func (g Inspector) Hand() []Card { return g.r.s.Fight.Piles[content.Hand] }

// Count returns the size of a pile.
func (g Inspector) Count(pile content.Pile) int { return len(g.r.s.Fight.Piles[pile]) }

// AppendPile appends a pile's cards to list. The draw pile's come in order of UID, so its own order stays hidden.
func (g Inspector) AppendPile(list []Card, pile content.Pile) []Card {
	start := len(list)
	list = append(list, g.r.s.Fight.Piles[pile]...)
	if pile == content.DrawPile {
		slices.SortFunc(list[start:], func(a, b Card) int { return cmp.Compare(a.UID, b.UID) })
	}
	return list
}

// Choice returns the verb that waits for a pick and the cards to pick from, or no cards.
func (g Inspector) Choice() (content.Verb, []Card) {
	if !g.r.s.Action.waiting() {
		return 0, nil
	}
	e := g.r.awaitedEffect()
	return e.Do, g.r.candidates(e)
}

// Collection returns the deck and the lantern.
func (g Inspector) Collection() Collection { return Collection{g.r.s.Deck, g.r.s.Lantern, g.r.s.Slots} }

// Gold is what the keeper has to spend.
func (g Inspector) Gold() int64 { return g.r.s.Gold }

// Oils returns the oils carried.
func (g Inspector) Oils() []*content.Oil { return g.r.s.Oils }

// Floor counts the rooms entered since the run began.
func (g Inspector) Floor() int { return g.r.s.Stats.Floors }

// Room is the kind of room that the keeper is in.
func (g Inspector) Room() content.Room { return g.r.s.Visit.Room }

// Map returns the act's rooms, and the IDs of those entered so far.
func (g Inspector) Map() (nodes []Node, path []int) { return g.r.s.Journey.Map, g.r.s.Journey.Path }

// Boss is the encounter that ends the act.
func (g Inspector) Boss() *content.Encounter { return g.r.s.Journey.Boss }

// ActsLeft counts the acts after this one.
func (g Inspector) ActsLeft() int { return len(g.r.lib.Acts) - 1 - g.r.s.Journey.Act }

// Library returns the content that the run is played with.
func (g Inspector) Library() *content.Library { return g.r.lib }
