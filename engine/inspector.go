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
func (in Inspector) Fighters() int { return len(in.r.s.Fighters) }

// Vitals returns a fighter's HP and shield.
func (in Inspector) Vitals(who int) Vitals { return in.r.s.Fighters[who].Vitals }

// Enemy returns a fighter's kind, which is nil for the keeper.
func (in Inspector) Enemy(who int) *content.Enemy { return in.r.s.Fighters[who].Enemy }

// Statuses yields a fighter's statuses, oldest first.
func (in Inspector) Statuses(who int) func(yield func(Stack) bool) {
	return func(yield func(Stack) bool) {
		for _, s := range in.r.s.Fighters[who].Statuses {
			if !yield(s.Stack) {
				return
			}
		}
	}
}

// Worn returns the panes that an enemy wears, oldest first.
func (in Inspector) Worn(who int) []WornPane { return in.r.s.Fighters[who].Worn }

// Turn is the number of the fight's turn.
func (in Inspector) Turn() int64 { return in.r.s.Fight.Turn }

// Energy is what is left to spend this turn.
func (in Inspector) Energy() int64 { return in.r.s.Fight.Energy }

// Hand returns the cards in hand.
func (in Inspector) Hand() []Card { return in.r.s.Fight.Piles[content.Hand] }

// Count returns the size of a pile.
func (in Inspector) Count(pile content.Pile) int { return len(in.r.s.Fight.Piles[pile]) }

// AppendPile appends a pile's cards to list. The draw pile's come in order of UID, so its own order stays hidden.
func (in Inspector) AppendPile(list []Card, pile content.Pile) []Card {
	start := len(list)
	list = append(list, in.r.s.Fight.Piles[pile]...)
	if pile == content.DrawPile {
		slices.SortFunc(list[start:], func(a, b Card) int { return cmp.Compare(a.UID, b.UID) })
	}
	return list
}

// Collection returns the deck and the lantern.
func (in Inspector) Collection() Collection {
	return in.r.s.shared()
}

// Gold is what the keeper has to spend.
func (in Inspector) Gold() int64 { return in.r.s.Gold }

// Oils returns the oils carried.
func (in Inspector) Oils() []*content.Oil { return in.r.s.Oils }

// Floor counts the rooms entered since the run began.
func (in Inspector) Floor() int { return in.r.s.Stats.Floors }

// Room is the kind of room that the keeper is in.
func (in Inspector) Room() content.Room { return in.r.s.Visit.Room }

// Map returns the act's rooms, and the IDs of those entered so far.
func (in Inspector) Map() (nodes []Node, path []int) { return in.r.s.Journey.Map, in.r.s.Journey.Path }

// Reachable lists the IDs of the rooms that can be entered next.
func (in Inspector) Reachable() []int { return in.r.reachable() }

// Boss is the encounter that ends the act.
func (in Inspector) Boss() *content.Encounter { return in.r.s.Journey.Boss }

// ActsLeft counts the acts that follow this one as things stand. An endless run always has one more.
func (in Inspector) ActsLeft() int {
	left := int(oneIf(in.r.s.Endless))
	for range in.r.laterActs() {
		left++
	}
	return left
}

// NextAct is the act that follows this one as things stand, or nil.
func (in Inspector) NextAct() *content.Act {
	if place, goesOn := in.r.nextAct(); goesOn {
		return in.r.lib.Acts[place]
	}
	return nil
}

// Library returns the content that the run is played with.
func (in Inspector) Library() *content.Library { return in.r.lib }

// Asking returns the effect that waits for the player to pick cards or an option, or nil.
func (in Inspector) Asking() *content.Effect {
	if !in.r.s.Action.waiting() {
		return nil
	}
	e, _ := in.r.awaited()
	return e
}

// Choice returns the verb that waits for a pick and the cards to pick from. A choose has no cards: see [Inspector.Asking].
func (in Inspector) Choice() (content.Verb, []Card) {
	if !in.r.s.Action.waiting() {
		return 0, nil
	}
	e, by := in.r.awaited()
	if e.Cards == nil {
		return e.Do, nil
	}
	return e.Do, in.r.candidates(e, &by)
}

// Marks returns the counters and the changes to cards.
func (in Inspector) Marks() Marks { return in.r.s.noted().Marks }

// Cost is what a card in hand costs now.
func (in Inspector) Cost(card Card) int64 { return in.r.cost(&card).Result }

// Keywords are all that a card has now.
func (in Inspector) Keywords(card Card) content.Keywords { return in.r.keywords(&card) }

// Top returns the cards that are known to be on top of the draw pile, the next last.
func (in Inspector) Top() []Card {
	return in.r.s.Fight.Piles[content.DrawPile][len(in.r.s.unseenCards()):]
}

// Intent returns the move that an enemy shows, or nil.
func (in Inspector) Intent(who int) *content.Move {
	if f := &in.r.s.Fighters[who]; f.Enemy != nil && f.alive() && f.Move >= 0 {
		return &f.Enemy.Moves[f.Move]
	}
	return nil
}

// MeansToAttack reports whether the intent that an enemy shows deals the keeper damage, by its own effects or those that it mimics.
func (in Inspector) MeansToAttack(who int) bool {
	move := in.Intent(who)
	return move != nil && (hasAttack(move.Effects) || hasAttack(in.r.mimicked(&in.r.s.Fighters[who])))
}

// Promised yields each effect that has been put off, whose own amount is 1, with the amount that it will have.
func (in Inspector) Promised(yield func(*content.Effect, int64) bool) {
	tasks := in.r.s.noted().Tasks
	for i := range tasks {
		if t := &tasks[i]; t.When != content.Now && !yield(&(*t.Script.Effects)[0], t.Copies) {
			return
		}
	}
}

// ExtraTurns counts the rounds that the enemies will sit out.
func (in Inspector) ExtraTurns() int64 { return in.r.s.noted().ExtraTurns }
