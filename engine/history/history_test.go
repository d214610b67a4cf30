package history_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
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

const (
	profileName = "profile.json.gz"
	firstPage   = "history-1.json.gz"
)

var noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

// A player finishes runs of a game whose enemies never strike.
type player struct {
	*testing.T
	lib    *content.Library
	files  store.Memory
	store  *store.Store
	book   *history.History
	serial int
}

func newPlayer(t *testing.T) *player {
	const rule = "rules: [{modify: gold, add: 0}]"
	p := &player{T: t, files: store.Memory{}, lib: et.Load(t,
		et.Define("keepers", "other", "hp: 9, deck: [strike], pane: block"), et.Define("twists", "odd", rule),
		et.Define("dusks", "one", "level: 1, "+rule), et.Define("dusks", "two", "level: 2, "+rule))}
	p.relaunch("")
	return p
}

func (p *player) finish(setup engine.Setup, win bool, marks record.Marks) *record.Session {
	s, _, err := record.Start(p.lib, setup)
	check(err)
	p.serial++
	s.Stamp(noon, p.serial)
	s.Mark(marks)
	if !win {
		must(s.Apply(engine.Command{Type: engine.GiveUp}))
	}
	for !s.Run().Phase().Over() {
		must(s.Apply(s.Run().Legal(nil)[0]))
	}
	return s
}

func (p *player) loss() *record.Session { return p.finish(engine.Setup{}, false, record.Marks{}) }
func (p *player) win() *record.Session  { return p.finish(engine.Setup{}, true, record.Marks{}) }

func (p *player) enter(sessions ...*record.Session) {
	for _, s := range sessions {
		check(p.book.Add(s, noon))
		p.store.Flush()
	}
}

func (p *player) lose(runs int) {
	for range runs {
		p.enter(p.loss())
	}
}

// relaunch opens the files as a new process would, and expects a notice with those words ("" for none).
func (p *player) relaunch(notice string) {
	p.Helper()
	p.open(p.files)
	p.wantNotice(notice)
}

func (p *player) open(files store.Device) {
	p.store = store.New(files)
	p.book = history.Open(p.store)
	p.store.Flush()
}

func (p *player) wantNotice(want string) {
	p.Helper()
	if got := strings.Join(p.store.Notices(), " "); !strings.Contains(got, want) || want == "" && got != "" {
		p.Errorf("the notice is %q, want %q", got, want)
	}
}

func (p *player) wantRuns(runs, wins int) {
	p.Helper()
	if got := p.book.Overall(); p.book.Len() != runs || got.Runs != runs || got.Wins != wins {
		p.Errorf("the book lists %d runs and totals %+v, want %d runs and %d wins", p.book.Len(), got, runs, wins)
	}
}

func (p *player) named(prefix string) []string {
	return slices.DeleteFunc(must(p.files.Names()), func(name string) bool { return !strings.HasPrefix(name, prefix) })
}

func TestTotalsStreaksAndUnlocks(t *testing.T) {
	p := newPlayer(t)
	best := map[string]int64{}
	for _, run := range []struct {
		keeper string
		dusk   int
		win    bool
	}{{"tester", 1, true}, {"other", 0, true}, {"tester", 0, true}, {"other", 2, false}, {"tester", 0, true}} {
		s := p.finish(engine.Setup{Keeper: run.keeper, Dusk: run.dusk}, run.win, record.Marks{})
		best[run.keeper] = max(best[run.keeper], s.Run().Score().Total)
		p.enter(s)
	}
	practice := record.Marks{Practice: true}
	p.enter(p.finish(engine.Setup{Keeper: "other", Dusk: 2}, true, practice), p.finish(engine.Setup{}, false, practice))
	p.relaunch("")
	got := []history.Totals{p.book.Overall(), p.book.Totals("tester"), p.book.Totals("other")}
	want := []history.Totals{
		{Runs: 5, Wins: 4, BestScore: max(best["tester"], best["other"]), DuskWon: 1, Streak: 1, BestStreak: 3},
		{Runs: 3, Wins: 3, BestScore: best["tester"], DuskWon: 1, Streak: 3, BestStreak: 3},
		{Runs: 2, Wins: 1, BestScore: best["other"], DuskWon: 0, Streak: 0, BestStreak: 1},
	}
	if !slices.Equal(got, want) || p.book.Len() != 7 {
		t.Errorf("%d runs total %+v, want 7 and %+v", p.book.Len(), got, want)
	}
	for keeper, want := range map[string]int{"tester": 2, "other": 1, "nobody": 0} {
		if got := p.book.Unlocked(keeper); got != want {
			t.Errorf("%s has Dusk %d open, want %d", keeper, got, want)
		}
	}
}

func TestFirstTryIsTheDailyResult(t *testing.T) {
	p := newPlayer(t)
	daily := record.Marks{Daily: "2026-12-25"}
	p.enter(p.win(), p.finish(engine.Setup{}, false, daily), p.finish(engine.Setup{}, true, daily))
	p.relaunch("")
	if first, played := p.book.Daily(daily.Daily); !played || first.Number != 2 || first.Won {
		t.Errorf("the daily's result is %+v, want the loss", first)
	}
	if _, played := p.book.Daily("2026-12-26"); played {
		t.Error("tomorrow's daily is played")
	}
}

func TestRunComesBackAndReplaysAfterItsContentChanges(t *testing.T) {
	p := newPlayer(t)
	setup := engine.Setup{Seed: "é <&>", Keeper: "other", Dusk: 1, Twists: []string{"odd"}}
	s := p.finish(setup, true, record.Marks{Hinted: true})
	p.enter(s, p.loss())
	p.relaunch("")
	run := must(p.book.Run(1))
	if !run.Won || !run.Marks.Hinted || !run.Ended.Equal(noon) || !reflect.DeepEqual(run.Setup(), setup) || !reflect.DeepEqual(run.Route, s.Route()) {
		t.Errorf("the win came back as %+v", run)
	}
	deck := []history.Card{{Name: history.Name{ID: "block", Title: "Block"}, Copies: 1}, {Name: history.Name{ID: "strike", Title: "Strike"}, Copies: 3}}
	got := must(p.book.Run(2)).Deck
	slices.SortFunc(got, func(a, b history.Card) int { return a.Copies - b.Copies })
	if !slices.Equal(got, deck) {
		t.Errorf("the starter deck came back as %+v", got)
	}
	pinned := must(p.book.Library(run, et.Load(t, et.Enemy("gnat", "hp: 500, moves: [{title: Wait}]"))))
	must(must(p.book.Recording(run)).Timeline(pinned))
	if packs := p.named(store.PackListPrefix); len(packs) != 1 {
		t.Errorf("two runs stored the packs %v", packs)
	}
}

func TestUnfinishedRunIsRefused(t *testing.T) {
	p := newPlayer(t)
	s, _, err := record.Start(p.lib, engine.Setup{})
	check(err)
	if p.book.Add(s, noon) == nil {
		t.Error("a run in progress was entered")
	}
	p.wantRuns(0, 0)
}

// dying is storage whose process dies after some writes.
type dying struct {
	store.Memory
	writes int
}

var errDead = errors.New("dead")

func (d *dying) Commit(changes []store.Change, done func(int, error)) {
	for i, c := range changes {
		d.writes--
		if d.writes < 0 {
			done(i, errDead)
			return
		}
		d.Apply(c)
	}
	done(len(changes), nil)
}

func TestRunCountsOnceWhereverTheProcessDies(t *testing.T) {
	for _, earlier := range []int{0, 1, 49, 50} { // both sides of a page's end
		p := newPlayer(t)
		p.lose(earlier)
		before, s := p.files, p.win()
		for writes, survived := 0, false; !survived; writes++ {
			p.files = maps.Clone(before)
			d := &dying{p.files, writes}
			p.open(d)
			p.enter(s)
			survived = p.store.Stored()
			for range 2 { // each launch offers the saved run again
				p.relaunch("")
				p.enter(s)
				p.wantRuns(earlier+1, 1)
			}
			must(p.book.Recording(must(p.book.Run(earlier + 1))))
			if replays := p.named("replay-"); len(replays) != earlier+1 {
				t.Errorf("dying after %d writes left %d replays of %d runs", writes, len(replays), earlier+1)
			}
		}
	}
}

func TestUnwrittenRunCountsAndIsWrittenLater(t *testing.T) {
	p := newPlayer(t)
	d := &dying{Memory: p.files}
	p.open(d)
	p.enter(p.win())
	if !errors.Is(p.store.Err(), errDead) {
		t.Errorf("entering gave %v", p.store.Err())
	}
	p.wantRuns(1, 1)
	run := must(p.book.Run(1))
	must(must(p.book.Recording(run)).Timeline(must(p.book.Library(run, nil))))
	d.writes = 100
	p.lose(1)
	p.relaunch("")
	p.wantRuns(2, 1)
}

func TestTwoWindowsKeepEachOthersRuns(t *testing.T) {
	p := newPlayer(t)
	other, both := *p, p.loss()
	other.relaunch("")
	p.enter(p.win(), both)
	other.enter(both, p.loss())
	p.lose(1)
	p.relaunch("")
	p.wantRuns(4, 1)
}

var spoilers = map[string]func([]byte) []byte{
	"cut short": func(data []byte) []byte { return data[:len(data)-3] },
	"emptied":   func([]byte) []byte { return []byte{} },
	"flipped": func(data []byte) []byte {
		data = slices.Clone(data)
		data[len(data)/2] ^= 4
		return data
	},
}

func TestDamagedProfileIsKeptAndCountedAgain(t *testing.T) {
	p := newPlayer(t)
	p.enter(p.win())
	p.lose(52)
	whole := p.files
	for name, spoil := range spoilers {
		p.files = maps.Clone(whole)
		spoilt := spoil(whole[profileName])
		p.files[profileName] = spoilt
		p.relaunch("kept as kept-1." + profileName)
		p.wantRuns(53, 1)
		if kept, ok := p.files["kept-1."+profileName]; !ok || !bytes.Equal(kept, spoilt) || p.book.Unlocked("tester") != 1 {
			t.Errorf("%s: the file was not kept, or the unlock was lost", name)
		}
		p.relaunch("")
	}
	delete(p.files, profileName)
	p.relaunch("")
	p.wantRuns(53, 1)
}

func TestDamagedPageIsKeptAndLosesNoTotal(t *testing.T) {
	for name, spoil := range spoilers {
		p := newPlayer(t)
		p.enter(p.win())
		spoilt := spoil(p.files[firstPage])
		p.files[firstPage], p.files["spare."+firstPage] = spoilt, spoilt
		p.relaunch(firstPage + " is damaged")
		p.lose(1)
		p.wantNotice("kept as kept-1." + firstPage)
		p.relaunch("")
		p.wantRuns(2, 1)
		must(p.book.Run(2))
		if _, err := p.book.Run(1); err == nil || !bytes.Equal(p.files["kept-1."+firstPage], spoilt) {
			t.Errorf("%s: the page was not kept, or its run gave the error %v", name, err)
		}
	}
}

func TestNewerFilesAreLeftAlone(t *testing.T) {
	var newer bytes.Buffer
	w := gzip.NewWriter(&newer)
	fmt.Fprint(w, `{"format":4,"data":"who knows"}`)
	check(w.Close())
	for _, name := range []string{profileName, firstPage} {
		p := newPlayer(t)
		p.lose(1)
		p.files[name] = newer.Bytes()
		before := maps.Clone(p.files)
		p.relaunch("newer version")
		err := p.book.Add(p.win(), noon)
		p.store.Flush()
		if !errors.Is(err, record.ErrNewer) || !reflect.DeepEqual(p.files, before) {
			t.Errorf("with a newer %s, entering gave %v or changed the files", name, err)
		}
	}
}

// watched is storage that notes what is read, apart from spares.
type watched struct {
	store.Memory
	read []string
}

func (w *watched) Read(name string) ([]byte, error) {
	if !strings.HasPrefix(name, "spare.") {
		w.read = append(w.read, name)
	}
	return w.Memory.Read(name)
}

func TestStartReadsOnlyTheProfileAndTheLastPage(t *testing.T) {
	p := newPlayer(t)
	p.lose(160)
	w := &watched{Memory: p.files}
	p.open(w)
	p.wantRuns(160, 0)
	for number := 160; number > 100; number-- {
		if run := must(p.book.Run(number)); run.Number != number {
			t.Errorf("run %d is numbered %d", number, run.Number)
		}
	}
	// The start looks for a fifth page too. The third is read when the list reaches it.
	if want := []string{profileName, "history-4.json.gz", "history-5.json.gz", "history-3.json.gz"}; !slices.Equal(w.read, want) {
		t.Errorf("it read %v, want %v", w.read, want)
	}
}
