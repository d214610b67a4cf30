package review

import (
	"cmp"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
)

func asJSON(t *testing.T, report *Report) string {
	t.Helper()
	data, err := json.Marshal(report)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// duel is a game whose first room is a fight with one enemy, and whose keeper has the whole deck in hand.
func duel(t *testing.T, keeper, enemy string, more ...string) *content.Library {
	return et.Load(t, append(more, et.Keeper(keeper), et.Enemy("foe", enemy), "encounters: [{id: plain, title: Plain, act: first, tier: hard, enemies: [foe]}]")...)
}

// scripted enters the first room, and gives the commands.
func scripted(t *testing.T, lib *content.Library, seed string, commands ...engine.Command) *record.Recording {
	return played(t, lib, engine.Setup{Seed: seed}, bot.Random, func(_ *engine.Run, after int, _ engine.Command) engine.Command {
		return slices.Concat([]engine.Command{{Type: engine.Travel, Item: 1}}, commands, []engine.Command{{}})[after]
	})
}

func strike(card engine.UID) engine.Command {
	return engine.Command{Type: engine.Play, Card: card, Target: 1}
}

const killer = "moves: [{title: Club, effects: [{do: damage, amount: 99}]}]"

func TestAMissedKillCostsTheRunAndIsFoundThroughUndos(t *testing.T) {
	lib := duel(t, "hp: 50, deck: [strike, strike, strike, block]", "hp: 12, "+killer)
	block, undo := engine.Command{Type: engine.Play, Card: 4}, engine.Command{Type: engine.Undo}
	// Three strikes kill. The last block, which is command 6, spends the energy for the third.
	report := reviewed(t, lib, scripted(t, lib, "any", block, undo, strike(1), strike(2), undo, block, strike(2), endTurn))
	if len(report.Mistakes) != 1 || report.Ending != Lost || report.Prospects[1] != (Prospect{Floor: 1, Room: content.FightRoom}) {
		t.Fatalf("the report is %s", asJSON(t, report))
	}
	m := report.Mistakes[0]
	if m.After != 6 || !m.Sure || m.Played.Risk != 1 || m.Better.Risk != 0 || m.Better.HP != 50 || m.Played.Chance != 0 {
		t.Errorf("the mistake is %+v", m)
	}
	words := m.Words
	if words.Where != "Floor 1 · Plain" || words.Played != "Your move on turn 1: play Block, play Strike on Foe, end your turn." ||
		words.Better != "Better: play Strike on Foe 2 times." || !strings.Contains(words.Cost, "with the better move, 0% with yours. Risk of dying there: 0% against 100%.") {
		t.Errorf("its words are %q", words)
	}
}

// The keeper can block the blow, or stake all on drawing the one card in four that kills.
func TestAGambleIsJudgedTheSameWhetherOrNotItCameOff(t *testing.T) {
	lib := duel(t, "hp: 5, deck: [wall, peek, dud, dud, dud, dud, dud, dud, doom]", "hp: 30, moves: [{title: Club, effects: [{do: damage, amount: 9}]}]",
		et.Card("wall", "type: skill, cost: 3, keywords: [opening], effects: [{do: shield, amount: 9}]"),
		et.Card("peek", "type: skill, cost: 3, keywords: [opening], effects: [{do: draw, amount: 1}]"),
		et.Card("dud", "type: skill, cost: 3"), et.Attack("doom", "{do: damage, amount: 30}"))
	judged := map[bool]string{} // by whether it came off
	for seed := 'a'; len(judged) < 2 && seed < 'a'+2000; seed++ {
		told := storyOf(t, lib, scripted(t, lib, string(seed), engine.Command{Type: engine.Play, Card: 2}))
		uids := func(hand []engine.Card) (uids []engine.UID) {
			for _, card := range hand {
				uids = append(uids, card.UID)
			}
			return slices.Sorted(slices.Values(uids))
		}
		if !slices.Equal(uids(told.decisions[1].position.Inspect().Hand()), []engine.UID{1, 2, 3, 4, 5}) {
			continue
		}
		report := reviewed(t, lib, scripted(t, lib, string(seed), engine.Command{Type: engine.Play, Card: 2}))
		if len(report.Mistakes) == 0 || report.Mistakes[0].After != 1 || math.Abs(report.Mistakes[0].Played.Risk-0.75) > 0.15 {
			t.Fatalf("the gamble loses three times in four, but the report is %s", asJSON(t, report))
		}
		judged[slices.Contains(uids(told.end.Inspect().Hand()), 9)] = report.Mistakes[0].Words.Better
	}
	if len(judged) < 2 || judged[true] != judged[false] {
		t.Errorf("the advice, by whether the gamble came off, is %v", judged)
	}
}

// Every position is swapped for one that looks the same, with another seed, other streams and another order of the draw pile.
func TestChangingAllThatWasHiddenChangesNoJudgement(t *testing.T) {
	lib := smallGame(t)
	recording, _ := plantSomewhere(t, lib, blunders[0].instead)
	judge := func(luck uint64) string {
		told, r := storyOf(t, lib, recording), newReviewer(func() {})
		rehide := func(position **engine.Run) {
			other := new(engine.Run)
			(*position).Imagine(other, luck)
			*position = other
		}
		for _, at := range told.checkpoints {
			rehide(&at.position)
		}
		for _, d := range told.decisions {
			rehide(&d.position)
		}
		r.chart(told)
		r.report.Mistakes = r.confirm(r.screen(told.decisions))
		return asJSON(t, &r.report)
	}
	if a, b := judge(1), judge(2); a != b || !strings.Contains(a, `"cost"`) {
		t.Errorf("one is\n%s\nand the other\n%s", a, b)
	}
}

func TestWhatCameLaterChangesNoProspect(t *testing.T) {
	lib := smallGame(t)
	whole := played(t, lib, engine.Setup{Seed: "later"}, bot.Search, nil)
	half := *whole
	half.Commands, half.Hash = whole.Commands[:len(whole.Commands)/2], ""
	all, early := reviewed(t, lib, whole).Prospects, reviewed(t, lib, &half)
	if n := len(early.Prospects); early.Ending != Unfinished || n < 3 || !slices.Equal(early.Prospects, all[:n]) {
		t.Errorf("half of the run has %v, and the whole %v", early.Prospects, all)
	}
}

func TestProspectsFallWithHPAndEndAsTheRunDid(t *testing.T) {
	lib := smallGame(t)
	recording, _ := plantSomewhere(t, lib, blunders[1].instead)
	report := reviewed(t, lib, recording)
	floor, last := report.Mistakes[0].Floor, report.Prospects[len(report.Prospects)-1]
	if before, then := report.Prospects[floor-1], report.Prospects[floor]; then.Floor != floor || then.HP >= before.HP || then.Chance >= before.Chance {
		t.Errorf("a blunder on floor %d takes the prospects from %+v to %+v", floor, before, then)
	}
	if want := map[Ending]float64{Won: 1, Lost: 0}[report.Ending]; last.Chance != want || !slices.Equal(report.Acts, []Act{{"First", 1, 12}}) {
		t.Errorf("the run was %s, and ends at %+v of %+v", report.Ending, last, report.Acts)
	}
}

func TestAMoveThatOnlyDiffersIsNoMistake(t *testing.T) {
	// Nothing in the base pack can hurt, so nothing that the random bot does there can cost it the run.
	lib := et.Load(t)
	report := reviewed(t, lib, played(t, lib, engine.Setup{Seed: "safe"}, bot.Random, nil))
	if len(report.Mistakes) > 0 || report.Ending != Won || report.Verdict() != "No decision clearly cost you anything." {
		t.Errorf("the report is %s", asJSON(t, report))
	}
}

func TestACostIsSureOnlyIfItsSamplesAgree(t *testing.T) {
	lib := smallGame(t)
	fight := storyOf(t, lib, scripted(t, lib, "any", endTurn)).decisions[1]
	// Of 64 pairs, some win only by the better move and some only by the player's. The standard errors are about 0.06.
	for _, c := range []struct {
		better, worse int
		listed, sure  bool
	}{{9, 7, false, false}, {12, 4, true, false}, {16, 0, true, true}} {
		compared := &comparison{decision: fight, better: []engine.Command{endTurn}}
		for i := range 64 {
			gain := 0.0
			if i < c.better {
				gain = 1
			} else if i < c.better+c.worse {
				gain = -1
			}
			compared.gain.add(gain)
			compared.sides[1].chance.add(0.5)
		}
		m, listed := compared.mistake(func() {}), len(worst([]*comparison{compared}, 1, likelyErrors)) == 1
		if listed != c.listed || m.Sure != c.sure || strings.Contains(m.Words.Cost, "unsure") == c.sure {
			t.Errorf("%+v: listed is %v, and the mistake %+v: %s", c, listed, m, m.Words.Cost)
		}
	}
}

func TestGivingUpIsNeitherAMistakeNorAFall(t *testing.T) {
	lib := smallGame(t)
	for commands, recording := range []*record.Recording{
		{Rules: engine.RulesVersion},
		{Rules: engine.RulesVersion, Commands: []engine.Command{{Type: engine.GiveUp}}},
		played(t, lib, engine.Setup{}, bot.Search, func(run *engine.Run, _ int, chosen engine.Command) engine.Command {
			return cmp.Or(when(run.Phase() == engine.InCombat, engine.Command{Type: engine.GiveUp}), chosen)
		}),
	} {
		report := reviewed(t, lib, recording)
		if len(report.Prospects) != 1 || report.Prospects[0].Chance == 0 || len(report.Mistakes) > 0 || (report.Ending == GivenUp) != (commands > 0) || report.Verdict() == "" {
			t.Errorf("after %d commands the report is %s", commands, asJSON(t, report))
		}
	}
}

func TestOnlyTheEndOfAnEndlessRunIsJudged(t *testing.T) {
	lib := duel(t, "hp: 50, deck: [block]", "hp: 5, moves: [{title: Wait}]")
	report := reviewed(t, lib, scripted(t, lib, "any", slices.Repeat([]engine.Command{endTurn}, mostDecisions+99)...))
	if report.Decisions != mostDecisions+100 || report.Judged > mostDecisions || !strings.Contains(report.Verdict(), "only the last") {
		t.Errorf("%d of %d decisions were judged: %s", report.Judged, report.Decisions, report.Verdict())
	}
}

func TestARecordingThatDoesNotPlayIsRefused(t *testing.T) {
	lib := smallGame(t)
	for want, damage := range map[string]func(*record.Recording){
		"diverges at command 2": func(r *record.Recording) { r.Commands[1].Type = engine.Rest },
		"does not end as":       func(r *record.Recording) { r.Commands = r.Commands[:1] },
		"newer version":         func(r *record.Recording) { r.Rules++ },
		`no keeper "nobody"`:    func(r *record.Recording) { r.Keeper = "nobody" },
	} {
		recording := scripted(t, lib, "any", endTurn)
		damage(recording)
		if _, err := Run(recording, lib); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestAPendingReviewTakesSmallStepsToTheSameReport(t *testing.T) {
	lib := smallGame(t)
	recording, at := plantSomewhere(t, lib, blunders[0].instead)
	pending, steps := Start(recording, lib), 0
	for ; !pending.Done(); steps++ {
		progress, work := pending.Progress(), pending.reviewer.steps
		pending.Step()
		if pending.Progress() < progress || pending.reviewer.steps-work > stepsPerPause {
			t.Fatalf("step %d takes the progress from %v to %v, in %d of the bot's steps", steps, progress, pending.Progress(), pending.reviewer.steps-work)
		}
		if steps < len(recording.Commands) && pending.Timeline() != nil {
			t.Fatalf("%d commands were replayed in %d steps", len(recording.Commands), steps)
		}
	}
	if want := asJSON(t, reviewed(t, lib, recording)); pending.Err() != nil || pending.Progress() != 1 || asJSON(t, pending.Report()) != want {
		t.Errorf("it ends with %v and\n%s, want\n%s", pending.Err(), asJSON(t, pending.Report()), want)
	}
	plain, err := recording.Timeline(lib)
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range []int{at - 1, at, at + 1} {
		got, gotLog := pending.Timeline().Seek(n)
		want, wantLog := plain.Seek(n)
		if !reflect.DeepEqual(got.Recording(), want.Recording()) || len(gotLog) != len(wantLog) {
			t.Errorf("its timeline is not the plain one after %d commands", n)
		}
	}
}

func TestAReviewCanBeCancelledAtAnyStage(t *testing.T) {
	lib := smallGame(t)
	recording, _ := plantSomewhere(t, lib, blunders[0].instead)
	for _, progress := range []float64{0, replayed, charted, screened, suspected} {
		pending := Start(recording, lib)
		for pending.Progress() < progress {
			pending.Step()
		}
		pending.Cancel()
		work := pending.reviewer.steps
		if pending.Step(); !pending.Done() || pending.reviewer.steps != work || len(pending.Report().Mistakes) > 0 {
			t.Errorf("cancelled at %v, it worked on", progress)
		}
	}
}

// Random play reaches what no bot's would, in every kind of lantern.
func TestAnyRunHasASoundReport(t *testing.T) {
	lib := et.Core(t)
	for i, lantern := range lib.Lanterns {
		setup := engine.Setup{Seed: lantern.ID, Keeper: lib.Keepers[i%len(lib.Keepers)].ID, Lantern: lantern.ID, Dusk: i}
		wantSound(t, reviewed(t, lib, played(t, lib, setup, bot.Random, nil)))
	}
}

func wantSound(t *testing.T, report *Report) {
	t.Helper()
	chance := func(x float64) bool { return x >= 0 && x <= 1 }
	for i, p := range report.Prospects {
		if p.Floor != i || !chance(p.Chance) {
			t.Errorf("prospect %d is %+v", i, p)
		}
	}
	for i, m := range report.Mistakes {
		if !chance(m.Cost) || !chance(m.Played.Chance) || !chance(m.Better.Chance) || i > 0 && m.Cost > report.Mistakes[i-1].Cost || strings.Contains(m.Words.Better, ": .") {
			t.Errorf("mistake %d is %+v: %q", i, m, m.Words)
		}
	}
}
