package huntreport_test

import (
	"html"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/hunt"
	"github.com/glasswick/glasswick/game/internal/cli/huntreport"
)

func TestTheTextAndThePageSayWhatWasFound(t *testing.T) {
	r := &hunt.Report{Partial: true, Tally: hunt.Tally{Sets: [4]int64{1, 2, 3000, 4}, Ordinary: [][]string{{"old", "plain"}}}, Findings: []hunt.Finding{
		{
			Kind: hunt.Burst, Cards: []string{"a", "b"}, Size: 153, Unit: hunt.Blow, Turn: 1, Limit: 121, Attack: &hunt.Attack{Card: "jab", Damage: 4},
			Keeper: "boxer", Lantern: "hoop", With: []string{"jab"}, Uses: []hunt.Use{{Card: "b", Tempered: true, Set: true, Broken: true}, {Card: "a", Lit: true}},
			WorseWith: []hunt.Variant{{Card: "c", Size: 5911, Unit: hunt.Blow}},
			Variants:  []hunt.Variant{{Card: "d", InPlaceOf: "b"}, {Card: "e", InPlaceOf: "a"}, {Card: "f", InPlaceOf: "b"}},
		},
		{Kind: hunt.Stall, Cards: []string{"g"}, Size: 19, Unit: hunt.MaxHP, Turn: 20, Uses: []hunt.Use{{Card: "g"}}},
		{Kind: hunt.Loop, Cards: []string{"h"}, Size: 20, Unit: hunt.Turns},
	}}
	page, err := huntreport.HTML(r)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"PARTIAL", "3,000 of three", "place: old + plain.", "3 findings.",
		"one jab deals 153 (×38) by turn 1; the limit is 121", "b+ set and broken, a lit", "boxer, carrying hoop, with the starting jab",
		"c (5,911 in one blow)", "e in place of a; d, f in place of b", "19 more max HP for stalling 20 turns", "g held", "the enemy sits out 20",
	} {
		for _, form := range []string{string(huntreport.Text(r)), html.UnescapeString(string(page))} {
			if !strings.Contains(form, want) {
				t.Errorf("%q is not in:\n%s", want, form)
			}
		}
	}
}

func TestATerminalIsShownTenScenariosAsOneFile(t *testing.T) {
	r := &hunt.Report{Findings: slices.Repeat([]hunt.Finding{{Scenario: "scenarios:\n  - title: It\n"}}, 12)}
	text := string(huntreport.Text(r))
	if strings.Count(text, "scenarios:") != 1 || strings.Count(text, "- title") != 10 || !strings.Contains(text, "--json and --html have all") {
		t.Errorf("got:\n%s", text)
	}
}
