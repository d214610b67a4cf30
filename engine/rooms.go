package engine

import "github.com/glasswick/glasswick/engine/content"

// A roomRules is everything that the engine does for one kind of room. What
// can be done once inside belongs to the phase that entering it sets.
type roomRules struct {
	// fill, if there is one, decides what the room holds before it is announced. It may make it another kind of room.
	fill func(*Run, *visit)
	// enter sets the phase, and whatever that begins with.
	enter func(*Run)
	// setUp is enter for a scenario.
	setUp func(*Run, *content.Given)
	// leave, if there is one, is called before the keeper goes back to the map.
	leave func(*Run)

	// countWin, if there is one, adds a fight won here to the stats, beyond their count of all fights.
	countWin func(*Stats)
	// reward pays out a fight won here. Only a room with a fight has it.
	reward func(*Run)
	// maySetReward lets a card that is offered here go straight into the lantern.
	maySetReward bool

	// weight is the room's share of a map's free places, and lowestFloor the first that it may
	// be on. They are for the rooms in dealtRooms.
	weight      func(*content.RoomWeights) int64
	lowestFloor int
}

// rooms has a row for each kind of room.
var rooms []*roomRules

// The rows call the resolver, which reads the table, so an initialiser would be a cycle.
func init() {
	rooms = []*roomRules{
		content.NoRoom:        {}, // the keeper is on the map
		content.FightRoom:     &fightRoom,
		content.EliteRoom:     &eliteRoom,
		content.BossRoom:      &bossRoom,
		content.EventRoom:     &eventRoom,
		content.ShopRoom:      &shopRoom,
		content.KilnRoom:      &kilnRoom,
		content.ReliquaryRoom: &reliquaryRoom,
	}
}

// dealtRooms are dealt to a map's free places, in this order. The places that are left have fights.
var dealtRooms = [...]content.Room{content.ShopRoom, content.EliteRoom, content.KilnRoom, content.EventRoom}

// room is the row of the room that the keeper is in.
func (r *Run) room() *roomRules { return rooms[r.s.Visit.Room] }

// leaveCommand is Leave in a phase that can always be left.
var leaveCommand = commandRules{check: alwaysAllowed, apply: func(r *Run, _ Command) { r.leave() }}

// leave goes back to the map, or on to the page that an event's answer leads to, or to an event that follows the room.
func (r *Run) leave() {
	if r.drain(); r.s.Phase == Lost {
		return
	}
	if v := &r.s.Visit; v.Answer > 0 && v.Event.Options[v.Answer-1].Then != nil {
		r.turnTo(v.Event.Options[v.Answer-1].Then)
		return
	}
	if e := r.followingEvent(); e != nil {
		r.s.Journey.Events = with(r.s.Journey.Events, e)
		r.turnTo(e)
		return
	}
	if leave := r.room().leave; leave != nil {
		leave(r)
	}
	if r.s.Phase != Won {
		r.s.Phase, r.s.Visit = OnMap, visit{}
	}
}
