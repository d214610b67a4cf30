package engine_test

import (
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// A duel plays the reference fight over and over, by uniformly random moves.
type duel struct {
	lib        *content.Library
	start, run *engine.Run
	legal      []engine.Command
	rolls      rand.PCG
}

// newDuel loads the reference pack, and as many cards again that it never uses.
func newDuel(tb testing.TB, unusedCards int) *duel {
	tb.Helper()
	pack, err := content.ReadPack("reference", os.DirFS("testdata/reference"))
	if err != nil {
		tb.Fatal(err)
	}
	var unused []string
	for i := range unusedCards {
		unused = append(unused, et.Define("cards", fmt.Sprint("unused", i), strings.Join([]string{
			"rarity: common, price: 10",
			"play: {type: skill, cost: 1, held: {rules: [{modify: cost, add: 1}]}}",
			"pane: {rules: [{modify: damage_dealt, add: 1}, {on: card_played, effects: [{do: shield, amount: 1}]}]}",
		}, ", ")))
	}
	d := &duel{run: new(engine.Run)}
	d.lib, err = content.Load(pack, et.Pack(unused...))
	if err != nil {
		tb.Fatal(err)
	}
	d.start, _, err = engine.New(d.lib, engine.Setup{})
	if err != nil {
		tb.Fatal(err)
	}
	d.rolls.Seed(1, 2)
	return d
}

// spar sets up a fight alone, with no map before it and no spoils after.
func (d *duel) spar(tb testing.TB) {
	d.start.Imagine(d.run, d.rolls.Uint64())
	if err := d.run.StartTrialFight(d.lib.Encounters[0]); err != nil {
		tb.Fatal(err)
	}
}

// travel sets the fight up as the first room of a new run.
func (d *duel) travel(tb testing.TB) {
	var err error
	d.run, _, err = engine.New(d.lib, engine.Setup{Seed: strconv.FormatUint(d.rolls.Uint64(), 36)})
	if err != nil {
		tb.Fatal(err)
	}
	d.run.SetQuiet(true)
	d.act(tb)
}

func (d *duel) act(tb testing.TB) {
	d.legal = d.run.Legal(d.legal[:0])
	pick, _ := bits.Mul64(d.rolls.Uint64(), uint64(len(d.legal)))
	if _, err := d.run.Apply(d.legal[pick]); err != nil {
		tb.Fatal(err)
	}
}

func (d *duel) finish(tb testing.TB) (actions int) {
	for ; d.run.Phase() == engine.InCombat; actions++ {
		d.act(tb)
	}
	return actions
}

func TestTheReferenceFightAgreesWithThePublishedFigures(t *testing.T) {
	const peerFights = 100_000
	for _, way := range []struct {
		name   string
		fights float64
		setUp  func(*duel, testing.TB)
	}{{"sparring", 100_000, (*duel).spar}, {"in a run", 20_000, (*duel).travel}} {
		figures := []struct {
			name                         string
			want, rounding, sum, squares float64
		}{{name: "actions", want: 18.91, rounding: 0.005}, {name: "wins", want: 0.764, rounding: 0.0005}, {name: "HP", want: 32.2, rounding: 0.05}}
		d := newDuel(t, 0)
		for range int(way.fights) {
			way.setUp(d, t)
			actions := d.finish(t)
			hp := d.run.Inspect().Vitals(engine.Keeper).HP
			for i, n := range []float64{float64(actions), float64(min(hp, 1)), float64(hp)} {
				figures[i].sum += n
				figures[i].squares += n * n
			}
		}
		for _, f := range figures {
			mean := f.sum / way.fights
			// Both means are samples, so the variance of their difference has a part from each.
			margin := f.rounding + 3*math.Sqrt((f.squares/way.fights-mean*mean)*(1/way.fights+1.0/peerFights))
			t.Logf("%s: %s %.3f, want %g ± %.3f", way.name, f.name, mean, f.want, margin)
			if math.Abs(mean-f.want) > margin {
				t.Fail()
			}
		}
	}
}

func TestAQuietFightAllocatesNothing(t *testing.T) {
	d := newDuel(t, 0)
	// One run of many fights, because AllocsPerRun rounds its mean down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 1000 {
			d.spar(t)
			d.finish(t)
		}
	})
	equal(t, "allocations in 1,000 fights", allocations, 0)
}

func BenchmarkReferenceFight(b *testing.B) {
	for _, bench := range []struct {
		name   string
		unused int
		setUp  func(*duel, testing.TB)
	}{{"alone", 0, (*duel).spar}, {"1500_unused_cards", 1500, (*duel).spar}, {"with_a_new_run", 0, (*duel).travel}} {
		b.Run(bench.name, func(b *testing.B) {
			d, actions := newDuel(b, bench.unused), 0
			b.ReportAllocs()
			for b.Loop() {
				bench.setUp(d, b)
				actions += d.finish(b)
			}
			b.ReportMetric(float64(actions)/b.Elapsed().Seconds(), "actions/s")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(actions), "ns/action")
		})
	}
}

// crowdedFight has 25 cards, three enemies and four panes of the core pack.
func crowdedFight(b *testing.B) *engine.Run {
	b.Helper()
	run, _, err := engine.NewFight(et.Core(b), table{
		hand: "spark spark guard kindle stoke", draw: strings.Repeat("spark guard flare vigil ", 5),
		panes: "pilot_light prism censer lens", oils: "balm", enemies: "gargoyle soot_imp veiled_mourner",
	}.fixture())
	if err != nil {
		b.Fatal(err)
	}
	return run
}

// BenchmarkLookAhead asks of the engine what a bot does: each legal move on a copy, and then the end of the turn.
func BenchmarkLookAhead(b *testing.B) {
	run, imagined, trial := crowdedFight(b), new(engine.Run), new(engine.Run)
	var legal []engine.Command
	var moves uint64
	b.ReportAllocs()
	for b.Loop() {
		run.Imagine(imagined, moves)
		legal = imagined.Legal(legal[:0])
		for _, c := range legal {
			imagined.CopyTo(trial)
			_, err := trial.Apply(c)
			if err == nil && trial.Check(endTurn) == engine.Allowed {
				_, err = trial.Apply(endTurn)
			}
			if err != nil {
				b.Fatal(err)
			}
			moves++
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(moves), "ns/move")
}

func BenchmarkCopyCombat(b *testing.B) {
	d := newDuel(b, 0)
	d.spar(b)
	for _, bench := range []struct {
		name string
		run  *engine.Run
	}{{"reference", d.run}, {"25_cards_3_enemies", crowdedFight(b)}} {
		b.Run(bench.name, func(b *testing.B) {
			b.ReportAllocs()
			other := new(engine.Run)
			for b.Loop() {
				bench.run.CopyTo(other)
			}
		})
	}
}
