package engine

import (
	"iter"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) act() *content.Act { return r.lib.Acts[r.s.Journey.Act] }

// stage tells the act from every other of the run, those of an endless climb's earlier laps included.
func (r *Run) stage() int64 { return int64(r.s.Journey.Lap*len(r.lib.Acts) + r.s.Journey.Act) }

// laterActs yields the place of each act after this one that is open as things stand.
func (r *Run) laterActs() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := r.s.Journey.Act + 1; i < len(r.lib.Acts); i++ {
			if r.holdsForKeeper(r.lib.Acts[i].If) && !yield(i) {
				return
			}
		}
	}
}

// holdsForKeeper checks a condition that belongs to no card, status or happening.
func (r *Run) holdsForKeeper(c *content.Condition) bool {
	return c == nil || r.holds(c, &origin{}, &facts{other: nobody})
}

// nextAct returns the place of the act that follows this one. After the last, an endless run begins again at the first.
func (r *Run) nextAct() (place int, goesOn bool) {
	for place := range r.laterActs() {
		return place, true
	}
	return 0, r.s.Endless
}

// rewardBoss wins the run if no act follows. Otherwise it adds a slot and a full heal to the spoils.
func (r *Run) rewardBoss() {
	if _, goesOn := r.nextAct(); !goesOn {
		r.winRun()
		return
	}
	r.gainSlot()
	r.heal(Source{}, Keeper, r.plainQuantity(content.QHealing, r.keeper().MaxHP), &facts{})
	if place, _ := r.nextAct(); place == 0 && r.s.Stats.Summit == 0 {
		r.s.Stats.Summit = r.s.Stats.Floors
		r.collectHooks()
	}
	r.giveSpoils(&r.act().Boss)
}

func (r *Run) winRun() {
	r.s.Phase = Won
	r.log.add(Event{Kind: RunWon})
}

// leaveAct goes on to the next. There is none for an imagined run, which is given no reward,
// or where the reward itself has shut an optional act; the run is then won.
func (r *Run) leaveAct() {
	place, goesOn := r.nextAct()
	if !goesOn {
		r.winRun()
		return
	}
	if r.s.Journey.Act = place; place == 0 {
		r.s.Journey.Lap++
	}
	r.generateMap()
}

// climbs returns the rules of the endless climb, once it has begun.
func (r *Run) climbs() []*content.Climb {
	if r.s.Stats.Summit == 0 {
		return nil
	}
	return r.lib.Climbs
}

// followingEvent returns an event that has yet to be met and that follows the room being left, or nil.
func (r *Run) followingEvent() *content.Event {
	for _, e := range r.lib.Following {
		if e.After == r.s.Visit.Room && r.mayMeet(e) && !slices.Contains(r.s.Journey.Events, e) {
			return e
		}
	}
	return nil
}

// mayMeet reports whether an event belongs to this act, and its condition holds.
func (r *Run) mayMeet(e *content.Event) bool {
	return (len(e.Acts) == 0 || slices.Contains(e.Acts, r.act())) && r.holdsForKeeper(e.If)
}

// straightMap is the map of an act with a `path`.
func straightMap(path []content.Room) []Node {
	nodes := make([]Node, len(path)+1)
	for i, room := range append(slices.Clip(path), content.BossRoom) {
		nodes[i] = Node{ID: i + 1, Floor: i + 1, Column: MapColumns / 2, Room: room}
		if i < len(path) {
			nodes[i].Next = []int{i + 2}
		}
	}
	return nodes
}
