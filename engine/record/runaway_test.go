package record_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
)

// betweenStops is the work after which a timeline keeps the run as it stands.
const betweenStops = 50_000_000

// runaway is a game whose one card sets off an endless chain, and comes back to be played again.
func runaway(t *testing.T) *content.Library {
	t.Helper()
	return library(t, et.Keeper("hp: 50, deck: [ward], pane: echo"),
		et.Card("ward", "type: skill, cost: 0, then: hand, effects: [{do: shield, amount: 1}]"),
		et.Pane("echo", "{on: shield_gained, effects: [{do: shield, amount: 1}]}"))
}

func countOf(log []engine.Event, kind engine.EventKind) (n int) {
	for i := range log {
		if log[i].Kind == kind {
			n++
		}
	}
	return n
}

func TestARoomKeepsTenThousandEventsAndCountsTheRest(t *testing.T) {
	// Each command has 99 events, and a fold of 1,000 with its board.
	command := append(slices.Repeat([]engine.Event{{Kind: engine.Triggered}}, 99), engine.Event{Kind: engine.Folded, Amount: 1000, Board: new(engine.Board)})
	var log []engine.Event
	for n := int64(1); n <= 300; n++ {
		log = record.ExtendRoomLog(log, command)
		if _, told := record.LatestEvents(log, 0); len(log) > 10_000 || told != n*1099 {
			t.Fatalf("after %d commands, the log has %d events that stand for %d", n, len(log), told)
		}
	}
	if slices.ContainsFunc(log, func(e engine.Event) bool { return e.Board != nil }) || command[99].Board == nil {
		t.Error("the log keeps a board, or took it from the command's events")
	}
	log = record.ExtendRoomLog(log, []engine.Event{{Kind: engine.Entered}})
	if len(log) != 1 {
		t.Errorf("the next room's log begins with %d events", len(log))
	}
}

func TestARunawayRoomIsContinuedWithItsLog(t *testing.T) {
	const plays = 3
	lib := runaway(t)
	saved := played(t, lib, 1+plays).Save()
	var log []engine.Event
	bytes := et.Allocated(func() { log = must(must(record.Parse(saved)).Continue(lib)).RoomLog() })
	if cuts := countOf(log, engine.ChainCut); cuts != plays || len(log) > 30*(1+plays) || bytes > 32<<20 {
		t.Errorf("the log has %d events with %d cuts, and took %d MB", len(log), cuts, bytes>>20)
	}
}

func TestContinuingDoesNotWaitForALongRunawayToReplay(t *testing.T) {
	t.Parallel()
	lib := runaway(t)
	s := played(t, lib, 1+20)
	continued := must(must(record.Parse(s.Save())).Continue(lib))
	if log := continued.RoomLog(); len(log) != 1 || log[0].String() != "Earlier events are not shown." {
		t.Errorf("the log has %d events", len(log))
	}
	if advance(continued, 1).Run().Hash() != advance(s, 1).Run().Hash() {
		t.Error("the continued run goes another way")
	}
}

func TestARunawayReelWindsFromNearby(t *testing.T) {
	t.Parallel()
	const plays = 12
	lib := runaway(t)
	s := played(t, lib, 1)
	hashes, logs := []string{s.Run().Hash()}, [][]engine.Event{s.RoomLog()}
	for n := range plays {
		c := s.Run().Legal(nil)[0]
		if n == plays-1 { // which reaches back past a stop
			c = engine.Command{Type: engine.Undo}
		}
		log := record.ExtendRoomLog(slices.Clip(logs[n]), must(s.Apply(c)))
		hashes, logs = append(hashes, s.Run().Hash()), append(logs, log)
	}
	if must(must(record.Parse(s.Save())).Replay(lib)).Hash() != hashes[plays] {
		t.Error("the replay ends on another state")
	}
	timeline := must(s.Recording().Timeline(lib))
	for _, n := range []int{plays, 0, plays - 1, 5} {
		wound, log := timeline.Seek(1 + n)
		if wound.Run().Hash() != hashes[n] || !reflect.DeepEqual(log, logs[n]) {
			t.Errorf("wound to play %d, the run or its log of %d events is not as it was", n, len(log))
		}
		if spent := wound.Run().Effort(); spent > betweenStops || s.Run().Effort() < 3*betweenStops {
			t.Errorf("winding to play %d takes %d steps, of the run's %d", n, spent, s.Run().Effort())
		}
		// A run that is taken over there leaves the timeline as it was.
		must(wound.Apply(engine.Command{Type: engine.GiveUp}))
	}
	if whole, _ := timeline.Seek(1 + plays); !reflect.DeepEqual(whole.Recording(), s.Recording()) {
		t.Error("wound to its end, the reel has another record")
	}
}

// A timeline has many stops, and a whole room's log of long ledgers for each would take gigabytes.
func TestAReelKeepsOnlyTheEventsThatAreShown(t *testing.T) {
	t.Parallel()
	lib := library(t, et.Keeper("hp: 50, deck: [count], pane: many"),
		et.Card("count", "type: skill, cost: 0, then: hand, effects: [{do: shield, amount: 1, times: 1000}]"),
		et.Pane("many", strings.Repeat("{modify: shield, add: 1, if: {turn: 9}}, ", 15)+"{modify: shield, add: 0, if: {turn: 9}}"))
	s := played(t, lib, 1)
	for s.Run().Effort() < betweenStops {
		advance(s, 1)
	}
	timeline := must(s.Recording().Timeline(lib))
	_, log := timeline.Seek(len(timeline.Commands))
	shown, earlier := record.LatestEvents(log, record.ShownEvents)
	wantShown, wantEarlier := record.LatestEvents(s.RoomLog(), record.ShownEvents)
	if len(log) > 1+record.ShownEvents || earlier != wantEarlier || !reflect.DeepEqual(shown, wantShown) {
		t.Errorf("the log has %d events, and %d before those that are shown; want %d before", len(log), earlier, wantEarlier)
	}
}

func TestARunKeepsTheRulesThatItBeganUnder(t *testing.T) {
	const commands = 2 + 101 // to the fight, the play, and a pick more than rules 2 allow
	lib := library(t, et.Keeper("hp: 50, deck: [sift, sift, sift], pane: often"),
		et.Skill("sift", "{do: draw}, {do: discard}"), et.Pane("often", "{modify: card_repeats, override: 500}"))
	begun := played(t, lib, 0).Save()
	for rules, last := range map[int]engine.CommandType{1: engine.Choose, 2: engine.Play} {
		file := edited(begun, fmt.Sprint(`"rules":`, engine.RulesVersion), fmt.Sprint(`"rules":`, rules))
		s := advance(must(must(record.Parse(file)).Continue(lib)), commands)
		saved := must(record.Parse(s.Save()))
		if got := saved.Commands()[commands-1].Type; got != last || saved.Recording().Rules != rules {
			t.Errorf("under rules %d the last command is %s, and the file has rules %d", rules, got, saved.Recording().Rules)
		}
		wound, _ := must(saved.Recording().Timeline(lib)).Seek(commands)
		if hash := s.Run().Hash(); must(saved.Replay(lib)).Hash() != hash || wound.Run().Hash() != hash || wound.Recording().Rules != rules {
			t.Errorf("under rules %d the replay or the reel goes another way", rules)
		}
	}
}
