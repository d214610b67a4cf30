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

func TestNothingElseGivesARunTheComparedCard(t *testing.T) {
	const add, create = "effects: [{do: add_card, card: subject}]", "effects: [{do: create, card: subject}]"
	const atFightStart = "{on: fight_start, " + create + "}"
	holding := func(card string) string { return deck("strike, " + card) }
	for way, files := range map[string][]string{
		"an event":        {deck("strike"), et.Define("events", "boon", "opening: true, options: [{title: Take, outcome: Taken., "+add+"}]")},
		"a pane":          {et.Keeper("hp: 50, deck: [strike], pane: maker"), et.Pane("maker", "{on: run_start, "+add+"}")},
		"a play":          {holding("maker"), et.Attack("maker", "{do: damage, amount: 1}, {do: create, card: subject}")},
		"a held card":     {holding("maker"), et.Card("maker", "type: curse, cost: 9, held: {rules: ["+atFightStart+"]}")},
		"an enemy's move": {deck("strike"), et.Enemy("gnat", "hp: 9000, moves: [{title: Give, "+create+"}, {title: Club, effects: [{do: damage, amount: 10}]}]")},
		"a status": {
			deck("strike"), et.Status("giving", "rules: ["+atFightStart+"]"),
			et.Enemy("gnat", "hp: 9000, statuses: [{status: giving, amount: 1}], moves: [{title: Club, effects: [{do: damage, amount: 10}]}]"),
		},
		"a Dusk level": {deck("strike"), et.Define("dusks", "kind", "level: 1, rules: ["+atFightStart+"]")},
		"a twist":      {deck("strike"), et.Define("twists", "kind", "rules: ["+atFightStart+"]")},
	} {
		if way != "an enemy's move" && way != "a status" {
			files = append(files, giant)
		}
		lib := et.Load(t, append(files, fightsOnly, et.Define("cards", "subject", "rarity: special, "+fellingPlay+", "+fellingPane))...)
		p := plan(bot.Greedy, 2)
		p.Dusk = len(lib.Dusks)
		for _, twist := range lib.Twists {
			p.Twists = append(p.Twists, twist.ID)
		}
		compared := p
		compared.Compare = "subject"
		r := play(lib, compared, 1)
		equal(t, way+": wins without the card, and with each face", []int64{r.Wins, r.Comparison.Play.Wins, r.Comparison.Pane.Wins}, []int64{0, 2, 2})
		equal(t, way+": wins in the game as it is, afterwards", play(lib, p, 1).Wins, 2)
	}
}

func TestTheComparedCardStillMakesItsOwnCopies(t *testing.T) {
	// Only the copy that the pane creates can fell the giant.
	pane := compare(t, fellingPlay+", pane: {rules: [{on: fight_start, effects: [{do: create, card: subject}]}]}").Comparison.Pane
	equal(t, "wins", pane.Wins, 10)
}

func TestAStartingCardIsMeasuredAsOneMoreCopy(t *testing.T) {
	// Each of ten fights costs 4 HP as it starts, and each Salve in the hand or the lantern gives 1 back.
	const heal = "rules: [{on: fight_start, effects: [{do: heal, amount: 1}]}]"
	const toll = "rules: [{on: fight_start, priority: 1, effects: [{do: lose_hp, amount: 4}]}]"
	const healingPlay = "play: {type: skill, cost: 0, keywords: [shatters], effects: [{do: heal, amount: 1}]}"
	for name, c := range map[string]struct {
		keeper, salve string
		pane          bool
		before, after int64
	}{
		"in the deck":                 {"deck: [finisher, salve, salve]", "rarity: starter, " + healingPlay, false, 2, 1},
		"as the pane":                 {"deck: [finisher], pane: salve", "rarity: starter, " + et.IdlePlay + ", pane: {" + heal + "}", true, 3, 2},
		"as a pane that never stacks": {"deck: [finisher], pane: salve", "rarity: starter, " + et.IdlePlay + ", pane: {stacking: replace, " + heal + "}", true, 3, 3},
	} {
		lib := et.Load(t, fightsOnly, et.Keeper("hp: 50, "+c.keeper), et.Define("cards", "salve", c.salve), et.Define("twists", "toll", toll),
			et.Define("cards", "finisher", "rarity: starter, "+fellingPlay))
		p := plan(bot.Search, 1)
		p.Compare, p.Twists = "salve", []string{"toll"}
		got := play(lib, p, 1).Comparison
		face := got.Play
		if c.pane {
			face = got.Pane
		}
		equal(t, name+": HP spent with no extra copy, and with one", []int64{face.HPSaved.PeerSpent, face.HPSaved.Spent}, []int64{10 * c.before, 10 * c.after})
		equal(t, name+": starting", got.Starting, true)
	}
}

func TestTheBaselineOfAStartingCardIsTheGameAsItIs(t *testing.T) {
	// Only the second keeper has the card, and only it fells the giant.
	lib := et.Load(t, fightsOnly, giant, deck("strike"), et.Define("keepers", "other", "hp: 50, deck: [subject]"),
		et.Define("cards", "subject", "rarity: starter, "+fellingPlay))
	p := plan(bot.Greedy, 4)
	p.Compare = "subject"
	r := play(lib, p, 1)
	equal(t, "keeper", r.Plan.Keeper, "other")
	equal(t, "wins, and seeds that one more copy gains", []int64{r.Wins, r.Comparison.Play.OverNothing.Gained}, []int64{4, 0})
}

func TestAnOfferedStartingCardIsNotItsOwnPeer(t *testing.T) {
	p := plan(bot.Greedy, 1)
	p.Compare = "subject"
	lib := et.Load(t, fightsOnly, deck("strike, subject"), et.Ware("subject", "rarity: common"), et.Ware("idle", "rarity: common"))
	equal(t, "peers", play(lib, p, 1).Comparison.Peers, []string{"idle"})
}
