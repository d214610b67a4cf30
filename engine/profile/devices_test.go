package profile_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
)

var careers = flag.Int("careers", 24, "how many seeds three devices play")

// A played is one copy of a run, as it stood at some time.
type played struct {
	id       string
	commands []engine.Command
	phase    engine.Phase
	dusk     int
}

func (p played) continues(earlier played) bool {
	return p.id == earlier.id && len(p.commands) >= len(earlier.commands) && slices.Equal(p.commands[:len(earlier.commands)], earlier.commands)
}

func (p played) key() string { return fmt.Sprint(p.id, p.commands) }

func (p played) givenUp() bool {
	return slices.Contains(p.commands, engine.Command{Type: engine.GiveUp})
}

func playedOf(run *record.Session) played {
	return played{run.ID(), slices.Clone(run.Commands()), run.Run().Phase(), run.Setup().Dusk}
}

// A peer is a device together with every copy that it has seen, by key. That is all that the test knows of the rules.
type peer struct {
	*device
	seen map[string]played
}

// A backup is an export, with what its device had seen.
type backup struct {
	zipped []byte
	seen   map[string]played
}

func (p *peer) note(run *record.Session) {
	if run != nil {
		now := playedOf(run)
		p.seen[now.key()] = now
	}
}

func (p *peer) backUp() backup { return backup{p.export(), maps.Clone(p.seen)} }

func (p *peer) restore(b backup) *profile.Import {
	maps.Copy(p.seen, b.seen)
	return p.take(b.zipped)
}

// act does one thing that a player might, and names it.
func (p *peer) act(dice *rand.Rand, other *peer, backups *[]backup) string {
	defer func() { p.note(p.Current()) }()
	switch roll := dice.IntN(100); {
	case roll < 30:
		b := other.backUp()
		*backups = append(*backups, b)
		if dice.IntN(3) == 0 {
			b = (*backups)[dice.IntN(len(*backups))]
		}
		if dice.IntN(4) == 0 { // it is killed, and tried again
			p.disk.left = dice.IntN(12)
			p.take(b.zipped)
			p.relaunch("")
			p.wantNothingLost()
		}
		if in := p.restore(b); len(in.Runs) > 0 && dice.IntN(3) > 0 { // or the devices would seldom share a run
			p.Resume(in.Runs[0].Session)
		}
		return "import"
	case roll < 33:
		p.relaunch("")
		return "relaunch"
	case roll < 37 && len(p.InProgress()) > 0:
		p.Resume(p.InProgress()[dice.IntN(len(p.InProgress()))])
		return "pick a run"
	case roll < 39 || !p.Playing():
		last, setup, marks := p.Current(), engine.Setup{Seed: strconv.Itoa(dice.IntN(3)), Dusk: p.UnlockedDusk("tester")}, record.Marks{}
		if dice.IntN(3) == 0 {
			marks.Daily = "2026-12-2" + setup.Seed
		}
		p.beginWith(setup, marks)
		p.note(last)
		return "begin"
	case roll < 43:
		p.giveUp()
		return "give up"
	case roll < 46:
		p.play(plenty)
		return "play to the end"
	default:
		for moves := 1 + dice.IntN(3); moves > 0 && p.Playing(); moves-- {
			p.do(p.legal()[dice.IntN(len(p.legal()))])
		}
		return "play"
	}
}

// held returns the copies that can be continued, and those that can be watched.
func (p *peer) held() (live, past []played) {
	for _, run := range p.InProgress() {
		live = append(live, playedOf(run))
	}
	for number := 1; number <= p.History.Len(); number++ {
		run := must(p.History.Run(number))
		past = append(past, played{id: run.ID, commands: must(p.History.Recording(run)).Commands})
	}
	return live, past
}

func (p *peer) wantNothingLost() {
	p.t.Helper()
	live, past := p.held()
	for _, seen := range p.seen {
		continues := func(held played) bool { return held.continues(seen) }
		if !slices.ContainsFunc(live, continues) && !slices.ContainsFunc(past, continues) {
			p.t.Fatalf("nothing continues the copy of %s with %d commands", seen.id, len(seen.commands))
		}
	}
}

func (p *peer) wantNothingTwice() {
	p.t.Helper()
	live, past := p.held()
	all := slices.Concat(live, past)
	for i, one := range all {
		for j, other := range all {
			// A copy that was given up where another stands does not end that one.
			stale := other.givenUp() && len(other.commands) == len(one.commands)+1
			if i != j && other.continues(one) && !stale {
				p.t.Fatalf("a copy of %s with %d commands is kept beside one that continues it", one.id, len(one.commands))
			}
		}
	}
}

func (p *peer) wantEachResultCounted() {
	p.t.Helper()
	var listed, counted, wins, dusk int
	givenUp, wentOn := map[string]bool{}, map[string]bool{}
	for _, run := range p.InProgress() {
		wentOn[run.ID()] = true
	}
	for _, seen := range p.seen {
		if !seen.phase.Over() {
			continue
		}
		listed++
		if seen.givenUp() {
			givenUp[seen.id] = true
			continue
		}
		counted, wentOn[seen.id] = counted+1, true
		if seen.phase == engine.Won {
			wins, dusk = wins+1, max(dusk, seen.dusk+1)
		}
	}
	maps.DeleteFunc(givenUp, func(id string, _ bool) bool { return wentOn[id] })
	counted += len(givenUp)
	if got := p.History.Overall(); p.History.Len() != listed || got.Runs != counted || got.Wins != wins || p.History.Unlocked("tester") != dusk {
		p.t.Fatalf("the history lists %d, totals %+v and opens Dusk %d; want %d listed, %d counted, %d won and Dusk %d",
			p.History.Len(), got, p.History.Unlocked("tester"), listed, counted, wins, dusk)
	}
}

// wantAllWell checks the profile as it is in memory, and as the next launch finds it.
func (p *peer) wantAllWell() {
	p.t.Helper()
	for _, p := range []*peer{p, {p.clone(), p.seen}} {
		p.wantNothingLost()
		p.wantNothingTwice()
		p.wantEachResultCounted()
	}
}

func playThreeDevices(t *testing.T, lib *content.Library, seed uint64) (mostRuns int) {
	dice := rand.New(rand.NewPCG(seed, 12))
	var peers [3]*peer
	for i := range peers {
		peers[i] = &peer{newDevice(t, lib), map[string]played{}}
	}
	var backups []backup
	for range 60 {
		i := dice.IntN(len(peers))
		t.Logf("device %d: %s", i, peers[i].act(dice, peers[(i+1+dice.IntN(2))%len(peers)], &backups))
		peers[i].wantAllWell()
		for _, run := range peers[i].InProgress() {
			mostRuns = max(mostRuns, len(peers[i].Copies(run)))
		}
	}
	for i := range 5 { // twice round, after which each has seen everything
		next := peers[(i+1)%len(peers)]
		next.restore(peers[i%len(peers)].backUp())
		next.wantAllWell()
	}
	for i, p := range peers {
		if in := p.plan(peers[(i+1)%len(peers)].export()); !in.Empty() {
			t.Errorf("device %d still lacks %+v", i, in)
		}
	}
	return mostRuns
}

func TestThreeDevicesLoseNoCommandResultOrUnlock(t *testing.T) {
	lib, diverged := game(t), 0
	for seed := range uint64(*careers) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if playThreeDevices(t, lib, seed) > 1 {
				diverged++
			}
		})
	}
	if diverged < *careers/4 {
		t.Errorf("copies diverged with only %d of %d seeds", diverged, *careers)
	}
}
