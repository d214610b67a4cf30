package content

import (
	"iter"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// Room is a kind of place on the map.
type Room uint8

// The rooms. Each has a row in the table below.
const (
	NoRoom Room = iota
	FightRoom
	EliteRoom
	BossRoom
	EventRoom
	ShopRoom
	KilnRoom
	ReliquaryRoom

	roomCount = iota // untyped, so that it is no case of a switch
)

// A roomSpec is all that the loader and its warnings know about a room.
type roomSpec struct {
	word   string
	traits roomTraits
}

type roomTraits uint8

const (
	hasFight roomTraits = 1 << iota
	// hasPrices marks a room in which the quantity price is worked out.
	hasPrices
	// onlyHeals marks a room in which no rule is consulted but those of healing.
	onlyHeals
)

var roomSpecs = [roomCount]roomSpec{
	FightRoom:     {"fight", hasFight},
	EliteRoom:     {"elite", hasFight},
	BossRoom:      {"boss", hasFight},
	EventRoom:     {word: "event"},
	ShopRoom:      {"shop", hasPrices},
	KilnRoom:      {"kiln", onlyHeals},
	ReliquaryRoom: {word: "reliquary"},
}

var roomWords = wordsOf(roomSpecs[:], func(s roomSpec) string { return s.word })

func (Room) words() []string  { return roomWords }
func (r Room) String() string { return enum.Word(roomWords, r) }

// Rooms yields every room but NoRoom.
func Rooms() iter.Seq[Room] { return kinds(NoRoom+1, roomCount) }

func (r Room) is(trait roomTraits) bool { return roomSpecs[r].traits&trait != 0 }

// roomsWhere lists the rooms that have a trait, or those that lack it.
func roomsWhere(trait roomTraits, has bool) (found []Room) {
	for room := range Rooms() {
		if room.is(trait) == has {
			found = append(found, room)
		}
	}
	return found
}

// HasFight reports whether the room is one with enemies in it.
func (r Room) HasFight() bool { return r.is(hasFight) }

// MarshalText spells the room.
func (r Room) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Room) UnmarshalText(text []byte) error { return enum.Parse(roomWords, text, r) }
