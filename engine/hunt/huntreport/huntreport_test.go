package huntreport_test

import (
	"bytes"
	"html"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/glasswick/glasswick/engine/hunt"
	"github.com/glasswick/glasswick/engine/hunt/huntreport"
)

func TestTheTextAndThePageSayWhatWasFound(t *testing.T) {
	r := &hunt.Report{Partial: true, Tally: hunt.Tally{Sets: [4]int64{1, 2, 3000, 4}, Ordinary: []hunt.LeftOut{
		{Kind: hunt.Burst, Cards: []string{"old", "x"}, Plain: "jab"}, {Kind: hunt.Loop, Cards: []string{"old", "y"}},
	}}, Added: []string{"b", "h"}, Titles: hunt.Titles{
		Cards: map[string]string{"jab": "Jab", "c": "Quick Study"}, Keepers: map[string]string{"boxer": "Boxer"}, Lanterns: map[string]string{"hoop": "Ring"},
	}, Findings: []hunt.Finding{
		{
			Kind: hunt.Burst, Cards: []string{"a", "b"}, Size: 153, Unit: hunt.Blow, Turn: 1, Limit: 121, Attack: &hunt.Attack{Card: "jab", Damage: 4},
			Keeper: "boxer", Lantern: "hoop", With: []string{"jab"}, Uses: []hunt.Use{{Card: "b", Tempered: true, Set: true, Broken: true}, {Card: "a", Lit: true}},
			WorseWith: []hunt.Variant{{Card: "c", Size: 5911, Unit: hunt.Blow}, {Card: "a", Size: 400, Unit: hunt.Damage}},
			Already:   []hunt.StandIn{{Card: "i", InPlaceOf: "b", Size: 300, Unit: hunt.Damage, Turn: 2}},
			Variants:  []hunt.Variant{{Card: "d", InPlaceOf: "b"}, {Card: "e", InPlaceOf: "a"}, {Card: "f", InPlaceOf: "b"}},
		},
		{Kind: hunt.Stall, Cards: []string{"g"}, Size: 19, Unit: hunt.MaxHP, Turn: 20, Uses: []hunt.Use{{Card: "g"}}},
		{Kind: hunt.Loop, Cards: []string{"h", "j"}, Size: 20, Unit: hunt.Turns, Like: []hunt.StandIn{{Card: "c", InPlaceOf: "h"}}},
	}}
	page, err := huntreport.HTML(r)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"PARTIAL", "3,000 of three", "3 findings: 2 new, and 1 where",
		"a burst of old + x, since even a plain Jab does as well", "a loop of old + y, since most built-in cards do as well",
		"one Jab deals 153 (×38) by turn 1; the limit is 121", "tempered b is set as a pane, and broken in the fight; a is lit as a pane",
		"Boxer, carrying Ring (hoop), with the starting Jab", "Quick Study (c) (5,911 in one blow), another copy of a (400 damage)",
		"the built-in i gives a lesser or later burst in place of b (300 damage by turn 2), so built-in cards alone burst too",
		"the built-in Quick Study (c) does as well in place of h, so built-in cards alone loop too",
		"e in place of a; d, f in place of b", "19 more max HP for stalling 20 turns", "g is held", "the enemy sits out 20",
	} {
		for _, form := range []string{string(huntreport.Text(r)), html.UnescapeString(string(page))} {
			if !strings.Contains(form, want) {
				t.Errorf("%q is not in:\n%s", want, form)
			}
		}
	}
}

func TestTheTextIsOneFileOfFiftyScenariosWhateverThingsAreCalled(t *testing.T) {
	r := &hunt.Report{
		Findings: slices.Repeat([]hunt.Finding{{Cards: []string{"a"}, Scenario: "scenarios:\n  - title: It\n"}}, 52),
		Titles:   hunt.Titles{Cards: map[string]string{"a": "A\ncards: []\roils: []\u2028\x1b[2J"}},
	}
	text := huntreport.Text(r)
	var file map[string][]struct{ Title string }
	if err := yaml.Unmarshal(text, &file); err != nil || len(file) != 1 || len(file["scenarios"]) != 50 {
		t.Errorf("it reads as %v, %v; want only 50 scenarios", file, err)
	}
	if bytes.ContainsAny(text, "\r\u2028\x1b") || !bytes.Contains(text, []byte("--json and --html have all")) {
		t.Errorf("got %q", text)
	}
}
