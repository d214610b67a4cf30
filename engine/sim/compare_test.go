package sim_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sim"
)

const (
	fellingPlay = "play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 9000}]}"
	fellingPane = "pane: {rules: [{on: fight_start, effects: [{do: damage, amount: 9000, to: all_enemies}]}]}"
)

// compare measures a common card, of the given faces, in a game that only felling the giant wins.
func compare(t *testing.T, faces string, files ...string) *sim.Report {
	t.Helper()
	p := plan(bot.Greedy, 10)
	p.Compare = "subject"
	files = append(files, fightsOnly, giant, deck("strike, strike"), et.Define("cards", "subject", "rarity: common, price: 10, "+faces))
	return play(et.Load(t, files...), p, 2)
}

func TestEachFaceIsMeasuredAlone(t *testing.T) {
	idle := et.Ware("idle", "rarity: common")
	for faces, want := range map[string][]int64{fellingPlay + ", " + et.IdlePane: {10, 0}, et.IdlePlay + ", " + fellingPane: {0, 10}} {
		r := compare(t, faces, idle)
		c := r.Comparison
		equal(t, "wins without the card", r.Wins, 0)
		equal(t, "seeds gained over nothing", []int64{c.Play.OverNothing.Gained, c.Pane.OverNothing.Gained}, want)
		equal(t, "seeds gained over the peer", []int64{c.Play.OverPeers.Gained, c.Pane.OverPeers.Gained}, want)
		equal(t, "overpowered faces", []bool{c.Play.Verdict == sim.Overpowered, c.Pane.Verdict == sim.Overpowered}, []bool{want[0] > 0, want[1] > 0})
	}
}

func TestPeersAreTakenInTurn(t *testing.T) {
	c := compare(t, et.IdlePlay+", "+et.IdlePane,
		et.Ware("idle", "rarity: common"), et.Define("cards", "feller", "rarity: common, price: 10, "+fellingPlay+", "+fellingPane),
		et.Ware("rarer", "rarity: rare"), et.Ware("weightless", "rarity: common, weight: 0"),
		et.Ware("theirs", "rarity: common, keeper: other"), et.Define("keepers", "other", "hp: 1, deck: [strike]")).Comparison
	equal(t, "peers", c.Peers, []string{"idle", "feller"})
	for _, e := range []sim.Effect{c.Play, c.Pane} {
		equal(t, "the peers' wins, and seeds lost", []int64{e.PeerWins, e.OverPeers.Lost}, []int64{5, 5})
		equal(t, "change", e.OverPeers.Change, -0.5)
		equal(t, "verdict", e.Verdict, sim.Weak)
	}
}

func TestAGivenPaneHearsTheRunStartOnce(t *testing.T) {
	// The keeper's own pane and the subject each cost 20 of 50 HP. Fights cost nothing.
	const toll = "{on: run_start, effects: [{do: lose_hp, amount: 20}]}"
	p := plan(bot.Greedy, 1)
	for id, want := range map[string]int64{"toll": 1, "ruin": 0} {
		p.Compare = id
		lib := et.Load(t, fightsOnly, et.Pane("own", toll), et.Pane("toll", toll), et.Pane("ruin", toll+", "+toll), et.Keeper("hp: 50, deck: [strike], pane: own"))
		equal(t, "wins with "+id, play(lib, p, 1).Comparison.Pane.Wins, want)
	}
}

func TestHealingInFightsIsHPSaved(t *testing.T) {
	// Each of ten fights costs 4 HP as it starts, and the subject gives 3 of them back.
	lib := et.Load(t, fightsOnly, et.Keeper("hp: 50, deck: [strike], pane: toll"),
		et.Pane("toll", "{on: fight_start, priority: 1, effects: [{do: lose_hp, amount: 4}]}"),
		et.Pane("subject", "{on: fight_start, effects: [{do: heal, amount: 3}]}"))
	p := plan(bot.Greedy, 20)
	p.Compare = "subject"
	pane := play(lib, p, 2).Comparison.Pane
	equal(t, "HP spent, and by the peers", []int64{pane.HPSaved.Spent, pane.HPSaved.PeerSpent}, []int64{20 * 10, 20 * 40})
	equal(t, "saving", pane.HPSaved.Estimate, sim.Estimate{Change: 0.75, Interval: sim.Interval{Low: 0.75, High: 0.75}})
	equal(t, "verdict", pane.Verdict, sim.Overpowered)
}
