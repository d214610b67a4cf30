//go:build !js

package saves

import (
	"encoding/base64"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
)

// finish gives up the run, saves it and enters it.
func (p *player) finish(book *history.Book) {
	p.session.Stamp(time.Time{}, book.Len())
	must(p.session.Apply(engine.Command{Type: engine.GiveUp}))
	check(p.store.SaveRun(p.session))
	check(book.Enter(p.session, time.Time{}))
}

func TestPacksLastAsLongAsAReplayNeedsThem(t *testing.T) {
	p := newPlayer(t)
	p.begin(modded())
	p.finish(p.store.History())
	p.begin(core())
	p.play()
	p.play()
	p.wantPacks(2)
	book := p.store.History()
	run := must(book.Run(1))
	must(must(book.Tape(run)).Reel(must(book.Library(run, core()))))

	check(p.files.Remove(filepath.Base(must(filepath.Glob(p.files.path("replay-*")))[0])))
	p.relaunch(p.session.Run().Hash(), "")
	p.play()
	p.wantPacks(1)
}

// A browser is storage that counts characters against a quota, as local storage does.
type browser struct {
	history.Memory
	quota int
}

func characters(name string, data []byte) int {
	if strings.HasSuffix(name, packsSuffix) {
		return len(name) + base64.StdEncoding.EncodedLen(len(data))
	}
	return len(name) + len(data)
}

func (b *browser) used(prefix string) (total int) {
	for name, data := range b.Memory {
		if strings.HasPrefix(name, prefix) {
			total += characters(name, data)
		}
	}
	return total
}

func (b *browser) Write(name string, data []byte) error {
	if b.used("")-b.used(name)+characters(name, data) > b.quota {
		return history.ErrFull
	}
	return b.Memory.Write(name, data)
}

func TestHistoryMakesWayForTheCurrentRun(t *testing.T) {
	b := &browser{history.Memory{}, 1 << 30}
	p := &player{TB: t, store: &Store{files: b}}
	book := p.store.History()
	p.begin(modded())
	p.finish(book)
	p.begin(core())
	p.play()
	b.quota = b.used("")

	// The old run's replay is small, but its packs go with it.
	for range 20 {
		p.move()
		check(book.WithRoom(func() error { return p.store.SaveRun(p.session) }))
	}
	if notices := book.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "replay was deleted") {
		t.Errorf("the notices are %q", notices)
	}
	relaunched := &Store{files: b}
	if saved, notice := relaunched.LoadRun(nil); saved == nil || saved.Run().Hash() != p.session.Run().Hash() {
		t.Errorf("the current run was not saved: %s", notice)
	}
	must(relaunched.History().Run(1))
}

// BenchmarkOpenHistory opens a thousand of the greedy bot's runs, and reports the room that they take in a browser.
func BenchmarkOpenHistory(b *testing.B) {
	const runs = 999 // the last page is as long as one that is read can be
	files := &browser{Memory: history.Memory{}}
	book, commands := (&Store{files: files.Memory}).History(), 0
	for n := range runs {
		setup := engine.Setup{Seed: strconv.Itoa(n), Keeper: core().Keepers[n%len(core().Keepers)].ID}
		session, _, err := record.Start(core(), setup)
		check(err)
		session.Stamp(time.Time{}, n)
		for greedy := bot.New(bot.Greedy, setup.Seed); !session.Run().Phase().Over(); commands++ {
			must(session.Apply(greedy.Choose(session.Run())))
		}
		check(book.Enter(session, time.Unix(int64(n)*3600, 0)))
	}
	for b.Loop() {
		store := &Store{files: files}
		store.Mend()
		if opened := store.History(); opened.Len() != runs {
			b.Fatalf("it holds %d runs", opened.Len())
		}
	}
	b.ReportMetric(float64(commands)/runs, "commands/run")
	for _, kind := range []string{"profile", "history", "spare", "replay", "packs"} {
		b.ReportMetric(float64(files.used(kind))/1000, kind+"-kchars")
	}
}
