package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var mapPhase = phaseRules{
	word: "map",
	commands: commandTable{
		Travel:   {(*Run).checkTravel, (*Run).travel},
		MovePane: movePaneCommand,
	},
	legal: func(r *Run, list []Command) []Command {
		for _, node := range r.reachable() {
			list = r.appendAllowed(list, Command{Type: Travel, Item: node})
		}
		return list
	},
}

func (r *Run) checkTravel(c Command) Reason {
	return NoSuchThing.unless(slices.Contains(r.reachable(), c.Item))
}

func (r *Run) travel(c Command) {
	journey := &r.s.Journey
	journey.Path = with(journey.Path, c.Item)
	r.s.Visit = visit{Room: journey.Map[c.Item-1].Room}
	if fill := r.room().fill; fill != nil {
		fill(r, &r.s.Visit)
	}
	r.s.Rolls = r.stream(forEffects)
	r.s.Stats.Floors++
	r.log.add(Event{Kind: Entered, Room: r.s.Visit.Room, Amount: int64(r.s.Stats.Floors)})
	if r.fireAndResolve(content.RoomEntered, Keeper); r.s.Phase != Lost {
		r.room().enter(r)
	}
}

// reachable lists the nodes that can be travelled to next.
func (r *Run) reachable() []int {
	journey := &r.s.Journey
	if len(journey.Path) > 0 {
		return journey.Map[journey.Path[len(journey.Path)-1]-1].Next
	}
	var first []int
	for _, node := range journey.Map {
		if node.Floor == 1 {
			first = append(first, node.ID)
		}
	}
	return first
}

// pickLeastSeen picks among the eligible things that have been seen least, or returns nil.
func pickLeastSeen[T any](rolls *stream, all, seen []*T, eligible func(*T) bool) *T {
	var pool []*T
	fewest := len(seen)
	for _, thing := range all {
		if !eligible(thing) {
			continue
		}
		times := 0
		for _, s := range seen {
			if s == thing {
				times++
			}
		}
		if times < fewest {
			fewest, pool = times, pool[:0]
		}
		if times == fewest {
			pool = append(pool, thing)
		}
	}
	if len(pool) == 0 {
		return nil
	}
	return pool[rolls.index(len(pool))]
}
