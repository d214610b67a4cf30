package content

import (
	"slices"
	"strings"
)

// A scope is what is known and allowed where an effect or a condition stands.
type scope struct {
	name    string
	timing  timing
	facts   facts
	foe     Aim  // whom harm goes to by default
	asks    bool // the player can be asked to pick
	inEvent bool
	// hook is that of the rule, or of the happening that is counted.
	hook    Hook
	inPane  bool
	unknown bool
	// rolls is set where chance may decide, since nothing asks beforehand whether it will hold.
	rolls bool
	// hasCard, status and enemy say what carries the effects: a card in either face, a status or an enemy.
	hasCard                  bool
	status                   *Status
	enemy                    *Enemy
	inPlay, inMove, inChoice bool
	// keepers is set where the owner can only be the keeper.
	keepers bool
	// afterPlay is set in a rule that reacts to a finished play, whose counts of plays include that one.
	afterPlay bool
	// looksAt is set for the count that a selector's `where` compares, which is of each card looked at.
	looksAt bool
	// nested is set for a condition under `where`, `not`, `any` or `all`.
	nested  bool
	earlier earlier
	// depth counts the conditions and counts that this is within.
	depth int
}

// earlier is what the effects that come before, in the same list, may have done.
type earlier struct {
	verbs uint64 // a bit for each
	// those is wherever the cards that they picked, drew or made may be.
	those places
}

const everyVerb uint64 = 1<<verbCount - 1

func (p earlier) has(v Verb) bool { return p.verbs&(1<<v) != 0 }

func (p *earlier) add(e *Effect) {
	if e.When == Now {
		p.verbs |= 1 << e.Do
	}
	switch {
	case e.faulty("do"):
		p.verbs, p.those = everyVerb, anyCopy
	case e.Do == DoSetCard, e.Do.WorksOnCards() && (e.faulty("cards") || e.Cards == nil && slices.Contains(verbs[e.Do].needs, "cards")):
		p.those = anyCopy
	case !e.YieldsCards():
	case e.Do == DoAddCard, e.Do == DoCopyCard:
		p.those |= inDeck
	case e.Do.has(yieldsCards), e.Do == DoCopy, e.Do == DoLoosen:
		p.those |= inPiles
	default:
		p.those |= zones[e.Cards.In].places
	}
	for i := range e.Options {
		for j := range e.Options[i].Effects {
			p.add(&e.Options[i].Effects[j])
		}
	}
}

// unknownScope stands in where a mistake hides the real one. It allows everything.
var unknownScope = scope{foe: AimTarget, asks: true, inEvent: true, inPane: true, unknown: true, rolls: true, hasCard: true}

// lacks explains why something with the given needs cannot stand in sc.
func (sc scope) lacks(where timing, needs facts) string {
	switch missing := needs &^ sc.facts; {
	case sc.unknown:
	case where == inFight && sc.timing != inFight:
		return "only works in a fight, and " + sc.name + " can be outside one"
	case where == outOfFight && sc.timing != outOfFight:
		return "only works between fights, and " + sc.name + " can be inside one"
	case missing != 0:
		return "needs " + strings.Join(missing.names(), " and ") + " to refer to, and " + sc.name + " has none"
	}
	return ""
}
