package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// MapColumns is the width of a map. Five rooms fit across the smallest phone.
const MapColumns = 5

// firstHardFloor is the lowest floor that is dealt an elite, a kiln or a shop.
const firstHardFloor = 4

// A Node is a room on an act's map. Its ID is its place in the map, counted from 1.
type Node struct {
	ID     int          `json:"id"`
	Floor  int          `json:"floor"`
	Column int          `json:"column"`
	Room   content.Room `json:"room"`
	Next   []int        `json:"next,omitempty"`
}

// generateMap lays out the current act and picks its boss.
func (r *Run) generateMap() {
	journey := &r.s.Journey
	journey.Path, journey.Fights = nil, 0
	rolls := r.stream(forMap)
	if path := r.act().Path; len(path) > 0 {
		journey.Map = straightMap(path)
	} else {
		plan := r.mapPlan()
		journey.Map = walkPaths(&rolls, int(r.act().Floors), int(plan.Paths))
		assignRooms(&rolls, journey.Map, r.act(), plan)
	}
	journey.Boss = r.pickEncounter(&rolls, content.BossTier)
}

// walkPaths sends paths up a grid, each a step left, ahead or right and never
// across another. The places that they touch are the map, and all end at the boss.
func walkPaths(rolls *stream, floors, paths int) []Node {
	// links[floor][from][to] is set where a path goes up from that floor.
	links := make([][MapColumns][MapColumns]bool, floors)
	const middle = MapColumns / 2
	starts := []int{0, middle, MapColumns - 1}
	for path := range paths {
		column := rolls.index(MapColumns)
		if path < len(starts) {
			column = starts[path]
		}
		for floor := range floors - 1 {
			next := middle
			if floor < floors-2 {
				next = max(0, min(column+rolls.index(3)-1, MapColumns-1))
				if next != column && links[floor][next][column] {
					next = column
				}
			}
			links[floor][column][next] = true
			column = next
		}
	}

	nodes := make([]Node, 0, floors*MapColumns)
	for floor := range floors {
		for column := range MapColumns {
			if floor == floors-1 && column == middle || slices.Contains(links[floor][column][:], true) {
				nodes = append(nodes, Node{ID: len(nodes) + 1, Floor: floor + 1, Column: column})
			}
		}
	}
	for i := range nodes {
		from := &nodes[i]
		for _, to := range nodes[i:] {
			if to.Floor == from.Floor+1 && links[from.Floor-1][from.Column][to.Column] {
				from.Next = append(from.Next, to.ID)
			}
		}
	}
	return nodes
}

// assignRooms decides what each room is. An act opens with a fight, has a reliquary
// half-way, and has the plan's rooms before that and the boss.
func assignRooms(rolls *stream, nodes []Node, act *content.Act, plan content.MapChange) {
	floors := int(act.Floors)
	var free []*Node
	for i := range nodes {
		switch node := &nodes[i]; node.Floor {
		case floors:
			node.Room = content.BossRoom
		case 1:
			node.Room = content.FightRoom
		case floors - 1:
			node.Room = plan.BeforeBoss
		case floors / 2:
			node.Room = content.ReliquaryRoom
		case floors/2 - 1:
			node.Room = plan.BeforeReliquary
		}
		if nodes[i].Room == content.NoRoom {
			free = append(free, &nodes[i])
		}
	}

	// Rooms are dealt from a bag and not rolled one by one, so that no map lacks
	// a shop or is all elites. What cannot be placed stays a fight.
	total := act.Rooms.Fight
	for _, room := range dealtRooms {
		total += rooms[room].weight(&act.Rooms)
	}
	shuffle(rolls, free)
	for _, room := range dealtRooms {
		count := (rooms[room].weight(&act.Rooms)*int64(len(free)) + total - 1) / total
		for _, node := range free {
			if count > 0 && node.Room == content.NoRoom && mayPlace(room, node, nodes) {
				node.Room = room
				count--
			}
		}
	}
	for _, node := range free {
		if node.Room == content.NoRoom {
			node.Room = content.FightRoom
		}
	}
}

// mayPlace keeps hard rooms off the first floors, and any room but a fight from
// following or standing beside its own kind.
func mayPlace(room content.Room, node *Node, nodes []Node) bool {
	if node.Floor < rooms[room].lowestFloor {
		return false
	}
	return !slices.ContainsFunc(nodes, func(other Node) bool {
		beside := other.Floor == node.Floor && max(other.Column-node.Column, node.Column-other.Column) == 1
		return other.Room == room && (beside || slices.Contains(other.Next, node.ID) || slices.Contains(node.Next, other.ID))
	})
}

// cloneMap returns a copy that shares nothing with nodes.
func cloneMap(nodes []Node) []Node {
	nodes = slices.Clone(nodes)
	next := make([]int, 0, 2*len(nodes)) // one allocation for all, as a rule
	for i := range nodes {
		if node := &nodes[i]; node.Next != nil {
			next = append(next, node.Next...)
			node.Next = slices.Clip(next[len(next)-len(node.Next):])
		}
	}
	return nodes
}
