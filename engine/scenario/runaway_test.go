package scenario

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var selfTrigger = et.Pane("echo", "{on: shield_gained, effects: [{do: shield, amount: 1}]}")

func TestCheckNamesEachLoopOnce(t *testing.T) {
	const cut = "it sets off an endless chain, which the game will cut: "
	flood := "effects: [" + strings.Repeat("{do: shield, amount: 1, times: 1000}, ", 100) + "{do: shield, amount: 1}]"
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"a pane that sets itself off": {[]string{selfTrigger}, `card "echo": pane: ` + cut + "Echo pane"},
		"a keeper with such a pane": {
			[]string{selfTrigger, et.Keeper("hp: 50, deck: [strike, block], pane: echo")}, `card "echo": pane: ` + cut + "Echo pane",
		},
		"a growing multiplier": {[]string{
			et.Status("gilt", "stacking: multiply, rules: [{modify: shield, multiply: 1.25}]"),
			et.Pane("gild", "{on: shield_gained, effects: [{do: apply, status: gilt}, {do: shield, amount: 1}]}"),
		}, `card "gild": pane: ` + cut + "Gild pane"},
		"picks without end": {[]string{
			et.Define("keepers", "miner", "hp: 50, deck: [rummage, strike, strike, block], pane: again"), et.Skill("rummage", "{do: draw}, {do: discard}"),
			et.Status("refrain", "stacking: multiply, rules: [{modify: card_repeats, multiply: 2, if: {free: true}}]"),
			et.Pane("again", "{on: fight_start, effects: [{do: apply, status: refrain, amount: 30}]}"),
		}, `keeper "miner": deck: ` + cut + "Rummage\n" +
			`card "again": pane: with study in hand, ` + cut + "Study\n" + `card "again": pane: with rummage in hand, ` + cut + "Rummage"},
		"a dangerous face that loops alone": {
			[]string{et.Pane("sift", "{on: card_drawn, effects: [{do: discard, random: true}, {do: draw}]}")}, `card "sift": pane: ` + cut + "Sift pane",
		},
		"a trigger that no starting card fires": {[]string{
			et.Pane("brand", "{on: status_applied, effects: [{do: apply, status: charge}]}"),
		}, `card "brand": pane: ` + cut + "Brand pane"},
		"a play whose status loops": {[]string{
			et.Skill("chant", "{do: apply, status: hymn}"), et.Status("hymn", "rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]"),
		}, `card "chant": play: ` + cut + "Hymn"},
		"an oil":   {[]string{et.Define("oils", "flood", "price: 1, "+flood)}, `oil "flood": effects: ` + cut + "Flood"},
		"an enemy": {[]string{et.Enemy("mill", "hp: 9, moves: [{title: Grind, "+flood+"}]")}, `enemy "mill": moves: ` + cut + "Mill"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			report := Check(et.Load(t, c.files...))
			loops := slices.DeleteFunc(report.Warnings, func(p content.Problem) bool { return !strings.Contains(p.Message, cut) })
			var got []string
			for _, p := range loops {
				got = append(got, p.Message)
			}
			if len(report.Errors) > 0 || strings.Join(got, "\n") != c.want {
				t.Errorf("the errors are %v, and the loops\n%s\nwant\n%s", report.Errors, loops, c.want)
			}
		})
	}
}

func TestAFailedLogExpectationFitsAScreen(t *testing.T) {
	const rows, columns = 24, 80
	got := run(t, selfTrigger, `scenarios: [{title: A, given: {hand: [strike, block], panes: [echo]},
  commands: [{do: play, card: strike}, {do: play, card: block}], expect: {log: [Block gives you 5 shield., Echo pane gives you 2 shield.]}}]`)
	if strings.Count(got, "\n") >= rows || len(got) > rows*columns {
		t.Fatalf("the failure has %d lines and %d bytes", strings.Count(got, "\n")+1, len(got))
	}
	// The fight and the turn begin, Strike is played and hits, and Block is played.
	for _, want := range []string{`got "Echo pane gives you 1 shield."`, "(5 earlier)\n      Block gives you 5 shield.\n", " more)"} {
		if !strings.Contains(got, want) {
			t.Errorf("the failure lacks %q:\n%s", want, got)
		}
	}
}

func TestAScenarioSeesTheEventsThatALogFolds(t *testing.T) {
	got := run(t, et.Skill("work", strings.Repeat("{do: shield, amount: 1, times: 1000}, ", 5)+"{do: shield, amount: 7}"),
		"scenarios: [{title: A, given: {hand: [work]}, commands: [{do: play, card: work}], expect: {log: [Work gives you 7 shield.], not_in_log: [7 shield]}}]")
	if want := `expect.not_in_log: expected no line with "7 shield", got "Work gives you 7 shield."`; !strings.HasSuffix(got, want) || strings.Contains(got, "\n") {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}
