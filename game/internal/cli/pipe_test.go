//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A talker converses with runs that start on the map, one move from a fight.
type talker struct{ args []string }

func newTalker(t *testing.T) talker {
	t.Helper()
	dir := t.TempDir()
	if err := noBoon(dir); err != nil {
		t.Fatal(err)
	}
	return talker{[]string{"--seed", "lines", "--pack", dir}}
}

func (t talker) say(input string) []reply { return must(converse([]byte(input), t.args...)) }

// firstMove is a command that the run accepts at its start.
func (t talker) firstMove() string { return string(t.say("")[0].Actions[0]) }

// recording is the command line of a pipe that records to a file.
func (t talker) recording(path string) []string {
	return append([]string{"pipe", "--record", path}, t.args...)
}

func TestBadLineIsRefusedAndPlayGoesOn(t *testing.T) {
	talk := newTalker(t)
	move := talk.firstMove()
	for _, c := range []struct{ line, reason string }{
		{"", "blank"},
		{" \t\r", "blank"},
		{"travel 1", "not a JSON object"},
		{"null", "not a JSON object"},
		{"[" + move + "]", "not a JSON object"},
		{`{"type":"travel"`, "not valid JSON"},
		{`{'type':'travel'}`, "not valid JSON"},
		{"{}", `no "type"`},
		{`{"type":"travle"}`, `did you mean "travel"?`},
		{`{"type":1}`, `"type" must be a string`},
		{`{"type":"travel","node":1}`, `unknown key "node"`},
		{`{"type":"travel","item":"1"}`, `"item" must be a whole number`},
		{`{"type":"travel","item":1.5}`, `"item" must be a whole number`},
		{`{"type":"play","card":99999999999}`, `"card" must be a whole number`},
		{`{"type":"travel","item":-1}`, "no such card or item"},
		{`{"type":"travel","card":1}`, "malformed command"},
		{`{"type":"undo"}`, "nothing to undo"},
		{move + move, "one command a line"},
		{"\xff\xfe{\x00", "not UTF-8"},
		{move + strings.Repeat(" ", 3<<20) + move, "too long"},
	} {
		replies := talk.say(c.line + "\n" + move + "\n")
		if len(replies) != 3 {
			t.Fatalf("%.40q and a move got %d answers, want 3", c.line, len(replies))
		}
		start, refusal, next := replies[0], replies[1], replies[2]
		if refusal.OK || !strings.Contains(refusal.Reason, c.reason) {
			t.Errorf("%.40q: ok %v, reason %q; want a refusal with %q", c.line, refusal.OK, refusal.Reason, c.reason)
		}
		if refusal.Hash != start.Hash || len(refusal.Actions) != len(start.Actions) || !next.OK {
			t.Errorf("%.40q disturbed the run", c.line)
		}
	}
}

func TestLineEndingsAndMarksChangeNothing(t *testing.T) {
	talk := newTalker(t)
	move := talk.firstMove()
	want := talk.say(move + "\n")[1].Hash
	for _, input := range []string{move, move + "\r\n", "\uFEFF" + move + "\n", "\t " + move + " \n"} {
		if replies := talk.say(input); len(replies) != 2 || !replies[1].OK || replies[1].Hash != want {
			t.Errorf("%q was not read as the move", input)
		}
	}
}

func TestFightShowsFivePilesAndItsStory(t *testing.T) {
	talk := newTalker(t)
	fight := talk.say(talk.firstMove())[1]
	piles := fight.View.Piles
	if got, want := slices.Sorted(maps.Keys(piles)), []string{"discard", "draw", "hand", "play", "shattered"}; !slices.Equal(got, want) {
		t.Fatalf("the piles are %v, want %v", got, want)
	}
	for name, pile := range piles {
		if pile == nil {
			t.Errorf("the %s pile is null, want a list", name)
		}
	}
	var draw []string
	for _, card := range piles["draw"] {
		draw = append(draw, card.ID)
	}
	if len(piles["hand"]) != 5 || len(draw) != 5 || !slices.IsSorted(draw) {
		t.Errorf("the hand is %v and the draw pile %v; want five each, the draw pile sorted", piles["hand"], draw)
	}
	if !slices.ContainsFunc(fight.Events, func(e struct{ Kind, Text string }) bool { return e.Kind == "turn_started" && e.Text != "" }) {
		t.Errorf("no turn_started event has text: %v", fight.Events)
	}
}

// listener is an output that hands over each answer at the moment it is written.
type listener func(reply)

func (l listener) Write(line []byte) (int, error) {
	var r reply
	err := json.Unmarshal(line, &r)
	l(r)
	return len(line), err
}

func TestRecordIsSavedBeforeEachAnswer(t *testing.T) {
	talk := newTalker(t)
	path := filepath.Join(t.TempDir(), "run.json")
	answers := 0
	out := listener(func(r reply) {
		answers++
		if saved := must(replay(path)).Hash; saved != r.Hash {
			t.Errorf("answer %d has hash %s while the file has %s", answers, r.Hash, saved)
		}
	})
	in := strings.NewReader(talk.firstMove() + "\nnonsense\n" + exampleCommand)
	if status := Run(talk.recording(path), in, out, io.Discard, nil, nil); status != 0 || answers != 4 {
		t.Errorf("exit status %d after %d answers, want 0 after 4", status, answers)
	}
}

func TestCommandThatCannotBeSavedIsNotAnswered(t *testing.T) {
	talk := newTalker(t)
	dir := t.TempDir()
	answers := 0
	out := listener(func(reply) {
		answers++
		if err := os.RemoveAll(dir); err != nil {
			t.Error(err)
		}
	})
	var stderr bytes.Buffer
	status := Run(talk.recording(filepath.Join(dir, "run.json")), strings.NewReader(talk.firstMove()), out, &stderr, nil, nil)
	if status != 1 || answers != 1 || !strings.Contains(stderr.String(), "cannot save the run") {
		t.Errorf("exit status %d after %d answers, with %q; want 1 after the opening one", status, answers, &stderr)
	}
}

func TestAnOptionIsChosenByItemAndPickingStopsWithNothing(t *testing.T) {
	const effects = "[{do: choose, options: [{effects: [{do: energy}]}, {title: Sift, effects: [{do: discard, cards: {in: hand, pick: any}}]}]}]"
	var out bytes.Buffer
	p := pipe{session: heavyGame{"work", effects, "[{modify: gold, add: 0}]", "moves: [{title: Wait}]", "", 5}.fight(t), out: &out}
	for _, step := range []struct {
		line  string
		parts []string
	}{
		{string(must(json.Marshal(p.session.Run().Legal(nil)[0]))), []string{`"actions":[{"type":"choose","item":1},{"type":"choose","item":2}]`, `{"title":"Sift","text":"`}},
		{`{"type":"choose","item":2}`, []string{`"kind":"option_taken"`, `,{"type":"choose"}]`, `"may_stop":true`}},
		{`{"type":"choose"}`, []string{`{"type":"end_turn"}]`}},
	} {
		out.Reset()
		events, err := p.apply([]byte(step.line))
		if err == nil {
			err = p.answer(answer{OK: true}, events)
		}
		for _, part := range step.parts {
			if err != nil || !strings.Contains(out.String(), part) {
				t.Fatalf("after %s the answer lacks %s: %v\n%s", step.line, part, err, &out)
			}
		}
	}
	if hand := p.session.Run().View().Piles.Hand; len(hand) != 4 {
		t.Errorf("stopping at once left %d cards in hand, want 4", len(hand))
	}
}
