package profile_test

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

func must[T any](v T, err error) T {
	check(err)
	return v
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// game is short. Playing every card wins it, and ending turns loses it.
func game(tb testing.TB, files ...string) *content.Library {
	const rule = "rules: [{modify: gold, add: 0}]"
	return et.Load(tb, append(files,
		et.Enemy("gnat", "hp: 1, moves: [{title: Bite, effects: [{do: damage, amount: 20}]}]"),
		et.Define("dusks", "one", "level: 1, "+rule), et.Define("dusks", "two", "level: 2, "+rule))...)
}

// tonic changes the game's content, and how no run of it plays.
var tonic = et.Status("tonic", "rules: [{modify: gold, add: 0}]")

var errRefused = errors.New("the disk is full")

// A disk takes a number of changes, and refuses the rest. To a later launch, that is a process which died there.
type disk struct {
	store.Memory
	left int
}

const plenty = 1 << 30

func (d *disk) Commit(changes []store.Change, done func(int, error)) {
	for i, c := range changes {
		if d.left == 0 {
			done(i, errRefused)
			return
		}
		d.left--
		d.Apply(c)
	}
	done(len(changes), nil)
}

// A device is a player's saves, and the game that has them open.
type device struct {
	*profile.Profile
	t    testing.TB
	lib  *content.Library
	disk *disk
}

// minutes is every device's clock, which moves on whenever it is read.
var minutes time.Duration

func now() time.Time {
	minutes += time.Minute
	return time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC).Add(minutes)
}

func newDevice(tb testing.TB, lib *content.Library) *device {
	d := &device{t: tb, lib: lib, disk: &disk{Memory: store.Memory{}}}
	d.relaunch("")
	return d
}

// relaunch opens the files as a new process would, and expects a notice with those words ("" for none).
func (d *device) relaunch(notice string) {
	d.t.Helper()
	d.disk.left = plenty
	d.Profile = profile.Open(store.New(d.disk), d.lib, now)
	if got := strings.Join(d.Notices(), " "); !strings.Contains(got, notice) || notice == "" && got != "" {
		d.t.Fatalf("the notice is %q, want %q", got, notice)
	}
}

// clone launches on a copy of the files.
func (d *device) clone() *device {
	c := &device{t: d.t, lib: d.lib, disk: &disk{Memory: maps.Clone(d.disk.Memory)}}
	c.relaunch("")
	return c
}

func (d *device) beginWith(setup engine.Setup, marks record.Marks) {
	run, _, err := record.Start(d.Library(), setup)
	d.Begin(must(run, err), marks)
}

func (d *device) begin() { d.beginWith(engine.Setup{Seed: "saves"}, record.Marks{}) }

func (d *device) do(c engine.Command) {
	must(d.Current().Apply(c))
	d.Save()
}

func (d *device) legal() []engine.Command { return d.Current().Run().Legal(nil) }

// play makes the moves that lead to a win, and returns the state's hash.
func (d *device) play(moves int) string {
	for ; moves > 0 && d.Playing(); moves-- {
		d.do(d.legal()[0])
	}
	return d.hash()
}

// stray makes a move that play would not.
func (d *device) stray() string {
	d.do(d.legal()[1])
	return d.hash()
}

func (d *device) win() {
	d.play(plenty)
	if d.Current().Run().Phase() != engine.Won {
		d.t.Fatal("the run was not won")
	}
}

func (d *device) giveUp() { d.do(engine.Command{Type: engine.GiveUp}) }

func (d *device) hash() string {
	if d.Current() == nil {
		return ""
	}
	return d.Current().Run().Hash()
}

func (d *device) export() []byte {
	d.t.Helper()
	zipped, caveat := d.Export()
	if caveat != "" {
		d.t.Fatal(caveat)
	}
	return zipped
}

func (d *device) plan(zipped []byte) *profile.Import {
	return d.PlanImport(must(profile.OpenArchive(zipped)))
}

func (d *device) take(zipped []byte) *profile.Import {
	d.t.Helper()
	in := d.plan(zipped)
	if err := in.Apply(); err != nil || len(in.Faults) > 0 {
		d.t.Fatalf("importing gives %v and %q", err, in.Faults)
	}
	return in
}

// wantRuns expects the next launch to offer runs with these hashes, the current one first.
func (d *device) wantRuns(hashes ...string) {
	d.t.Helper()
	var got []string
	for _, run := range d.clone().InProgress() {
		got = append(got, run.Run().Hash())
	}
	if !slices.Equal(got, hashes) {
		d.t.Errorf("the runs in progress are %q, want %q", got, hashes)
	}
}

// wantHistory expects the next launch to list some runs, and to count some of them.
func (d *device) wantHistory(listed, counted, wins int) {
	d.t.Helper()
	if book := d.clone().History; book.Len() != listed || book.Overall().Runs != counted || book.Overall().Wins != wins {
		d.t.Errorf("the history lists %d and totals %+v, want %d listed, %d counted and %d won", book.Len(), book.Overall(), listed, counted, wins)
	}
}

func (d *device) named(prefix string) []string { return must(store.New(d.disk).Names(prefix)) }

func (d *device) alter(name string, change func([]byte) []byte) []byte {
	d.disk.Memory[name] = change(must(d.disk.Read(name)))
	return d.disk.Memory[name]
}

func (d *device) wantFile(name string, want []byte) {
	d.t.Helper()
	if got, err := d.disk.Read(name); err != nil || !bytes.Equal(got, want) {
		d.t.Errorf("%s has %d bytes (error %v), want the %d put there", name, len(got), err, len(want))
	}
}

func cutShort(data []byte) []byte { return data[:len(data)/2] }

func replacing(old, with string) func([]byte) []byte {
	return func(data []byte) []byte { return bytes.Replace(data, []byte(old), []byte(with), 1) }
}
