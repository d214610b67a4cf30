package record_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
)

func TestMarksAndIdentityOutlastASave(t *testing.T) {
	lib := library(t)
	s, twin := played(t, lib, 0), played(t, lib, 0)
	s.Stamp(time.Unix(1e9, 5), 1)
	twin.Stamp(time.Unix(1e9, 5), 2)
	id := s.ID()
	s.Mark(record.Marks{Daily: "2026-12-25"})
	s.Mark(record.Marks{Hinted: true})
	s = must(must(record.Parse(advance(s, 5).Save())).Continue(lib))
	if want := (record.Marks{Daily: "2026-12-25", Hinted: true}); s.Marks() != want {
		t.Errorf("the marks are %+v, want %+v", s.Marks(), want)
	}
	if s.ID() != id || twin.ID() == id {
		t.Errorf("the run began as %s and continued as %s, and the next with its seed is %s", id, s.ID(), twin.ID())
	}
}

func TestReelWindsToEveryCommandAndFloor(t *testing.T) {
	const second = `acts: [{id: second, title: Second, number: 2, floors: 12, rooms: {fight: 1}, rest_percent: 30,
  fight: {odds: {common: 1}}, elite: {odds: {common: 1}}, boss: {odds: {common: 1}}, reliquary: {odds: {common: 1}},
  shop: {cards: 2, oils: 1, odds: {common: 1}, removal: 20, setting: 25, slot: 30, reroll: 5, rise: 3}}]`
	lib := library(t, second,
		et.Define("encounters", "plain2", "act: second, tier: hard, enemies: [gnat]"),
		et.Define("encounters", "elite2", "act: second, tier: elite, enemies: [gnat]"),
		et.Define("encounters", "boss2", "act: second, tier: boss, enemies: [gnat]"))
	s := played(t, lib, 0)
	hashes, floors := []string{s.Run().Hash()}, []int{0}
	rooms := map[string][]content.Room{}
	for !s.Run().Phase().Over() {
		view := advance(s, 1).Run().View()
		if view.Stats.Floors > floors[len(floors)-1] {
			rooms[view.Act.Title] = append(rooms[view.Act.Title], view.Room)
		}
		hashes, floors = append(hashes, s.Run().Hash()), append(floors, view.Stats.Floors)
	}
	timeline := must(s.Recording().Timeline(lib))
	want := []record.Leg{{Act: "First", Rooms: rooms["First"]}, {Act: "Second", Rooms: rooms["Second"]}}
	if !reflect.DeepEqual(s.Route(), want) || !reflect.DeepEqual(timeline.Route, want) {
		t.Errorf("the route is %v, and %v on the reel, want %v", s.Route(), timeline.Route, want)
	}
	for n, hash := range hashes {
		wound, log := timeline.Seek(n)
		if wound.Run().Hash() != hash || timeline.FloorAfter(n) != floors[n] {
			t.Fatalf("wound to command %d, the reel is on floor %d and not where the run was, on %d", n, timeline.FloorAfter(n), floors[n])
		}
		if n > 0 && floors[n] > floors[n-1] && (timeline.StartOf(floors[n]) != n || log[0].Kind != engine.Entered) {
			t.Errorf("floor %d starts after command %d with %v, want %d", floors[n], timeline.StartOf(floors[n]), log[0].Kind, n)
		}
	}
}

func TestTapeThatDoesNotPlayBackIsRefused(t *testing.T) {
	lib := library(t)
	s := played(t, lib, 12)
	short, refused, newer := s.Recording(), s.Recording(), s.Recording()
	short.Commands = short.Commands[:11]
	refused.Commands = refused.Commands[1:]
	newer.Rules++
	_, err := short.Timeline(lib)
	says(t, err, "does not end as the run did")
	_, err = refused.Timeline(lib)
	says(t, err, "diverges at command 1")
	if _, err = newer.Timeline(lib); !errors.Is(err, record.ErrNewer) {
		t.Errorf("newer rules gave %v", err)
	}
}
