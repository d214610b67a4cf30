package rose_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/rose"
	"github.com/glasswick/glasswick/engine/store"
)

var noon = time.Date(2027, time.January, 2, 12, 0, 0, 0, time.UTC)

func win(id string) *history.Summary {
	return &history.Summary{ID: id, Won: true, Dusk: 3, Lantern: []history.Card{{Name: history.Name{ID: "left"}}, {Name: history.Name{ID: "right"}}}}
}

// leaded returns saves whose Window has a pane for each "RUN:SLOT", a minute apart from a time on.
func leaded(t *testing.T, from time.Time, choices ...string) store.Memory {
	t.Helper()
	device := store.Memory{}
	files := store.New(device)
	w := rose.Open(files)
	for i, choice := range choices {
		id, slot, _ := strings.Cut(choice, ":")
		if err := w.Lead(win(id), int(slot[0]-'0'), from.Add(time.Duration(i)*time.Minute)); err != nil {
			t.Fatal(err)
		}
	}
	files.Flush()
	return device
}

func open(device store.Memory) *rose.Window { return rose.Open(store.New(device)) }

func wantPanes(t *testing.T, w *rose.Window, want ...string) {
	t.Helper()
	var got []string
	for _, p := range w.Panes() {
		got = append(got, p.Run+" "+p.Card.ID)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the Window has %q, want %q", got, want)
	}
}

func TestEachWinGivesOnePaneAndNoOtherRunGivesAny(t *testing.T) {
	w := open(leaded(t, noon, "a:1"))
	lost, practice, dark := win("lost"), win("practice"), win("dark")
	lost.Won, practice.Marks, dark.Lantern = false, record.Marks{Practice: true}, nil
	for _, run := range []*history.Summary{win("a"), lost, practice, dark} {
		if w.Lead(run, 0, noon) == nil {
			t.Errorf("run %s gave a pane", run.ID)
		}
	}
	if err := w.Lead(win("b"), 0, noon.AddDate(-1, 0, 0)); err != nil {
		t.Fatal(err)
	}
	wantPanes(t, w, "a right", "b left")
}

func TestWindowsMergeAlikeInEitherOrderAndLoseNothing(t *testing.T) {
	devices := func() [2]*rose.Window {
		return [2]*rose.Window{open(leaded(t, noon, "a:0", "b:0")), open(leaded(t, noon.Add(time.Hour), "b:1", "a:0", "c:1"))}
	}
	for first := range 2 {
		w := devices()
		for range 2 {
			if err := w[first].Merge(w[1-first]); err != nil {
				t.Fatal(err)
			}
		}
		wantPanes(t, w[first], "a left", "b left", "b right", "c right")
	}
}

func TestADamagedWindowOpensFromItsSpareOrIsKeptAside(t *testing.T) {
	device := leaded(t, noon, "a:0")
	device[store.Rose] = []byte("rubbish")
	wantPanes(t, open(device), "a left")

	device = store.Memory{store.Rose: []byte("rubbish")}
	files := store.New(device)
	w := rose.Open(files)
	files.Flush()
	if !w.Awaits(win("a")) || string(device["kept-1."+store.Rose]) != "rubbish" || len(files.Notices()) != 1 {
		t.Errorf("it awaits the win: %v, and the saves are %q", w.Awaits(win("a")), device)
	}
}

func TestANewerWindowIsLeftAsItIs(t *testing.T) {
	newer := store.Compress([]byte(`{"format":2,"data":{}}`), func() {})
	device := store.Memory{store.Rose: newer}
	files := store.New(device)
	w := rose.Open(files)
	led, merged := w.Lead(win("a"), 0, noon), w.Merge(open(leaded(t, noon, "b:0")))
	files.Flush()
	if led == nil || merged == nil || !slices.Equal(device[store.Rose], newer) {
		t.Errorf("leading gave %v and merging %v", led, merged)
	}
}
