// Package soak_test has bots play the core pack with the invariants on. A run is decided by its number alone.
package soak_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/internal/invariant"
)

// scrutiny is how closely a run is followed.
type scrutiny uint8

const (
	watched scrutiny = iota // by a Watch, with no log
	logged                  // by a Watch, with the log, and held to its intents and options
	walked                  // by a Walk
)

// A way is one way of playing, which takes every nth run that no earlier way has.
type way struct {
	name     string
	every    int
	bot      bot.Kind
	sturdy   bool // the keeper is strong enough for random play to win
	scrutiny scrutiny
}

const sturdyEvery = 25

// ways has the dearest first. Random play costs least, but dies in the first act unless it is sturdy.
var ways = []way{
	{"greedy, walked", 20_000, bot.Greedy, false, walked},
	{"search", 5000, bot.Search, false, logged},
	{"random, walked", 1000, bot.Random, false, walked},
	{"greedy", 50, bot.Greedy, false, logged},
	{"sturdy random", sturdyEvery, bot.Random, true, logged},
	{"random", 1, bot.Random, false, watched},
}

// A table has the content that runs are played with.
type table struct {
	core, sturdy *content.Library
}

const might = "might"

func newTable(t *testing.T) table {
	sturdy := et.Core(t, et.Define("twists", might, "rules: [{modify: damage_dealt, multiply: 3}]"))
	for _, keeper := range sturdy.Keepers {
		keeper.HP, keeper.Gold = 2000, 400
	}
	return table{et.Core(t), sturdy}
}

// setup picks a keeper, a Dusk and a lantern, and for one run in four the twists of a daily.
func (tb table) setup(n int) engine.Setup {
	rolls, seed := rand.New(rand.NewPCG(uint64(n), 0)), "soak-"+strconv.Itoa(n)
	setup := engine.Setup{Seed: seed, Keeper: tb.core.Keepers[rolls.IntN(len(tb.core.Keepers))].ID, Dusk: rolls.IntN(len(tb.core.Dusks) + 1)}
	setup.Lantern = tb.core.Lanterns[rolls.IntN(len(tb.core.Lanterns))].ID
	if rolls.IntN(4) == 0 {
		setup.Twists = engine.Daily(tb.core, seed).Twists
	}
	return setup
}

func (tb table) playFrom(setup engine.Setup, n int, w *way, seen *sightings) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	lib := tb.core
	if w.sturdy {
		lib, setup.Twists = tb.sturdy, append(setup.Twists, might)
	}
	run, log, err := engine.New(lib, setup)
	if err != nil {
		return err
	}
	do, err := follow(run, log, w.scrutiny, uint64(n))
	// A bot gives up a stalemate, so this many commands mean that it has failed to see one.
	const mostCommands = 200_000
	player, commands := bot.New(w.bot, setup.Seed), 0
	var c engine.Command
	for ; err == nil && !run.Phase().Over() && commands < mostCommands; commands++ {
		c = player.Choose(run)
		log, err = do(c)
		seen.noteLog(log)
	}
	if err == nil && !run.Phase().Over() {
		err = errors.New("the run does not end")
	}
	if err != nil {
		return fmt.Errorf("%+v, command %d, %+v: %w", setup, commands, c, err)
	}
	seen.noteRun(w, setup, run, commands, c.Type == engine.GiveUp)
	return nil
}

// follow returns what applies a command to the run and then checks it.
func follow(run *engine.Run, log []engine.Event, how scrutiny, seed uint64) (func(engine.Command) ([]engine.Event, error), error) {
	if how == walked {
		walk, err := invariant.NewWalk(run, log, seed)
		return walk.Do, err
	}
	run.SetQuiet(how == watched)
	watch, shown := new(invariant.Watch), new(invariant.Shown)
	if how == watched {
		return func(c engine.Command) ([]engine.Event, error) { return watch.Apply(run, c) }, watch.Observe(run, log)
	}
	var whole []engine.Event // which a long log would fold
	run.Observe(func(e engine.Event) { whole = append(whole, e) })
	return func(c engine.Command) ([]engine.Event, error) {
		whole = whole[:0]
		shown.Before(run, c)
		log, err := watch.Apply(run, c)
		return log, cmp.Or(err, shown.After(run, whole))
	}, watch.Observe(run, log)
}

// TestSoak plays the runs that $SOAK numbers, as N or FIRST-LAST, or else a short slice.
func TestSoak(t *testing.T) {
	span := cmp.Or(os.Getenv("SOAK"), "14001-15000")
	from, to, _ := strings.Cut(span, "-")
	first, errFirst := strconv.Atoi(from)
	last, errLast := strconv.Atoi(cmp.Or(to, from))
	if errFirst != nil || errLast != nil || last < first {
		t.Fatalf("SOAK is N or FIRST-LAST, not %q", span)
	}
	// The heap is tiny and short-lived, so the usual target has the collector running all the time.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	tb, seen, failures := newTable(t), newSightings(), 0
	for n := first; n <= last; n++ {
		w := wayOf(n)
		if err := tb.playFrom(tb.setup(n), n, w, seen); err != nil {
			t.Errorf("%s: %v\nRepeat it with: SOAK=%d go test ./engine/internal/soak", w.name, err, n)
			failures++
			if failures == 5 {
				t.FailNow()
			}
		}
	}
	t.Log("\n" + seen.report(tb.core))
	if last-first >= 999 {
		seen.mustCover(t, tb.core)
	}
}

func TestEveryChallengeKeepsTheInvariants(t *testing.T) {
	tb := newTable(t)
	for n, ch := range tb.core.Challenges {
		for _, w := range []*way{wayOf(50), wayOf(1000)} { // greedy, and random with a walk
			if err := tb.playFrom(engine.Setup{Seed: ch.ID, Keeper: ch.Keeper.ID, Lantern: ch.Lantern.ID, Challenge: ch.ID}, n, w, newSightings()); err != nil {
				t.Errorf("%s: %v", w.name, err)
			}
		}
	}
}

func wayOf(n int) *way {
	i := 0
	for n%ways[i].every != 0 {
		i++
	}
	return &ways[i]
}
