package scenario

import (
	"strings"
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var (
	tin  = et.Define("lanterns", "tin", "slots: 1, most_slots: 4")
	lens = et.Pane("lens", "{modify: damage_dealt, add: 2}")
)

func TestAScenarioLightsKeepsAndBreaks(t *testing.T) {
	const file = `scenarios:
  - title: Wick
    given: {lantern: tin, hand: [lens, strike, block], panes: [strike+, study], enemies: [{hp: 6}, {hp: 9}]}
    commands:
      - {do: light, card: block, refused: its pane acts only at fight start or between fights}
      - {do: light, card: lens}
      - {do: break, card: lens, refused: a lit card cannot be broken}
      - {do: break, card: strike+, target: 2}
      MORE
    expect: {EXPECTED}`
	const won = "- {do: play, card: strike}\n      - "
	for _, c := range [][3]string{
		{"", "lit: [lens], panes: [study], energy: 2, enemies: [{hp: 6}, {hp: 0}]", ""},
		{"", "lit: []", "lit"},
		{won + "{do: keep}", "panes: [study, lens], lit: [], phase: map", ""},
		{won + "{do: keep, card: lens}", "panes: [study, lens]", ""},
		{won + "{do: keep, card: block, refused: it was not lit}", "phase: reward", ""},
		{won + "{do: keep, swap: study}", "phase: map", "expected keep to be allowed"},
	} {
		got := run(t, tin, lens, strings.NewReplacer("MORE", c[0], "EXPECTED", c[1]).Replace(file))
		if !strings.Contains(got, c[2]) || (got == "") != (c[2] == "") {
			t.Errorf("%s, expecting %s, gives %q", c[0], c[1], got)
		}
	}
}

func TestSettingEndsAKilnsVisitUnlessALanternIsNamed(t *testing.T) {
	for named, phase := range map[string]string{"": "map", "lantern: tin,": "kiln"} {
		file := "scenarios: [{title: Kiln, given: {" + named + " room: kiln, draw: [strike, block]}, commands: [{do: set, card: block}], expect: {phase: " + phase + "}}]"
		if got := run(t, tin, file); got != "" {
			t.Error(got)
		}
	}
}

func TestCheckFindsLoopsThatNeedALightABreakOrALantern(t *testing.T) {
	const loop, start = "on: shield_gained, effects: [{do: shield, amount: 1}]", "effects: [{do: shield, amount: 1}]"
	fire := et.Status("fire", "rules: [{"+loop+"}]")
	for want, files := range map[string][]string{
		"play: once lit, it sets off an endless chain": {et.Pane("it", "{"+loop+", if: {while_lit: true}}")},
		"pane: once broken, it sets off an endless chain": {
			fire, et.Skill("it", "{do: apply, status: fire, if: {broken: true}}, {do: shield, amount: 1}"),
		},
		`lantern "other": rules: it sets off an endless chain`: {et.Define("lanterns", "other", "slots: 2, rules: [{"+loop+"}]")},
		"with it as a pane, it sets off an endless chain": {
			et.Pane("it", "{on: pane_broken, "+start+"}"),
			et.Pane("other", "{"+loop+", if: {count: {cards: lantern}, at_least: 2, all: [{count: {happened: pane_broken, this: fight}, at_least: 1}]}}, {modify: cost, add: 0}"),
		},
	} {
		report := Check(et.Load(t, append(files, tin)...))
		if got := report.Warnings.Error(); !strings.Contains(got, want) || strings.Count(got, "endless") != 1 || len(report.Errors) > 0 {
			t.Errorf("want one loop, with %q, and got\n%s\n%v", want, got, report.Errors)
		}
	}
	if got := Check(et.Load(t, tin)).Counts.Lanterns; got != 1 {
		t.Errorf("%d lanterns are counted", got)
	}
}
