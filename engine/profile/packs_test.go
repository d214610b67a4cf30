package profile_test

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// frail changes how every run plays.
var frail = et.Keeper("hp: 7, deck: [strike]")

func (d *device) size(prefix string) (total int) {
	for _, name := range d.named(prefix) {
		total += len(d.disk.Memory[name])
	}
	return total
}

func (d *device) watch(number int) {
	run := must(d.History.Run(number))
	must(must(d.History.Recording(run)).Timeline(must(d.History.Library(run, d.Library()))))
}

func TestAFileThatAReleaseLeavesUnchangedIsKeptOnce(t *testing.T) {
	d := playing(t)
	d.win()
	before := d.size(store.PackFilePrefix)
	packs := slices.Clone(d.lib.Packs())
	packs = append(packs, content.Pack{Name: "patch", Files: map[string][]byte{"a.yaml": []byte(tonic)}})
	d.lib = must(content.Load(packs...))
	d.relaunch("")
	d.begin()
	d.win()
	if grown, bundles := d.size(store.PackFilePrefix)-before, d.named(store.BundlePrefix); grown != len(tonic) || len(bundles) != 1 {
		t.Errorf("a new file of %d bytes takes %d, beside the bundles %v", len(tonic), grown, bundles)
	}
	d.lib = game(t, frail)
	d.relaunch("")
	d.watch(1)
	d.watch(2)
}

func TestNoOneDamagedFileEndsARunWhosePacksHaveChanged(t *testing.T) {
	whole := playing(t, frail)
	hash := whole.play(2)
	changed := game(t)
	for name := range whole.disk.Memory {
		if strings.HasPrefix(name, store.RunPrefix) {
			continue
		}
		t.Log(name)
		d := &device{t: t, lib: changed, disk: &disk{Memory: maps.Clone(whole.disk.Memory)}}
		d.alter(name, cutShort)
		d.continues(hash, "")
		d.win()
		d.begin()
		d.relaunch("")
		d.watch(1)
	}
}

func (d *device) losePacks() {
	maps.DeleteFunc(d.disk.Memory, func(name string, _ []byte) bool { return !strings.HasPrefix(name, store.RunPrefix) })
}

func TestARunWithoutItsPacksGoesOnWithAnyThatPlayTheSame(t *testing.T) {
	d := playing(t, tonic)
	hash := d.play(3)
	d.losePacks()
	d.lib = game(t)
	d.continues(hash, "")
	d.win()
	d.watch(1)
}

func TestARunWithoutItsPacksOtherwiseWaitsForThem(t *testing.T) {
	d := playing(t, frail)
	hash, own := d.play(1), d.lib
	d.losePacks()
	d.lib = game(t)
	d.continues("", "packs that the run began with")
	d.lib = own
	d.continues(hash, "")
}

// BenchmarkOpen launches with a thousand of the greedy bot's runs, and reports the room that they take.
func BenchmarkOpen(b *testing.B) {
	const runs = 999 // the last page is as long as one that is read can be
	d, commands := newDevice(b, et.Core(b)), 0
	for n := range runs {
		setup := engine.Setup{Seed: strconv.Itoa(n), Keeper: d.lib.Keepers[n%len(d.lib.Keepers)].ID}
		d.beginWith(setup, record.Marks{})
		for greedy := bot.New(bot.Greedy, setup.Seed); d.Playing(); commands++ {
			must(d.Current().Apply(greedy.Choose(d.Current().Run())))
		}
		d.Save()
	}
	ticks, longest := 0, time.Duration(0)
	for more := true; more; ticks++ {
		began := time.Now()
		_, more = d.JudgeAll()
		longest = max(longest, time.Since(began))
	}
	for b.Loop() {
		d.relaunch("")
	}
	b.ReportMetric(float64(ticks), "ticks-to-judge")
	b.ReportMetric(longest.Seconds()*1000, "longest-tick-ms")
	b.ReportMetric(float64(commands)/runs, "commands/run")
	for _, kind := range []string{"profile", "history", "spare", "replay", "packs", "pinned"} {
		b.ReportMetric(float64(d.size(kind))/1000, kind+"-kB")
	}
}
