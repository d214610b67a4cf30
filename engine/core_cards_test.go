package engine_test

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func collectible(t *testing.T) []*content.Card {
	t.Helper()
	return slices.DeleteFunc(slices.Clone(et.Core(t).Cards), func(c *content.Card) bool { return !c.Offered() })
}

func TestTheCollection(t *testing.T) {
	cards := collectible(t)
	owners := map[string]int{}
	for _, card := range cards {
		owner := "shared"
		if card.Keeper != nil {
			owner = card.Keeper.ID
		}
		owners[owner]++
		if !card.CanTemper || len(card.Plain.Play.Effects) == 0 {
			t.Errorf("%s lacks a tempered form or a play", card.ID)
		}
	}
	equal(t, "cards", owners, map[string]int{"lamplighter": 40, "glazier": 40, "bellringer": 40, "shared": 30})
	for what, n := range map[string][2]int{
		"rares that bend a rule": {count(cards, func(c *content.Card) bool { return c.Rarity == content.Rare && bendsARule(c) }), 20},
		"positional panes":       {count(cards, func(c *content.Card) bool { return slices.ContainsFunc(c.Plain.Pane.Rules, positional) }), 15},
		"cards that exclude one": {count(cards, func(c *content.Card) bool { return len(c.Excludes) > 0 }), 2},
	} {
		if n[0] < n[1] {
			t.Errorf("%d %s, want at least %d", n[0], what, n[1])
		}
	}
}

// bendsARule holds for a pane that changes how turns, costs, limits or death work, and not merely how big a number is.
func bendsARule(c *content.Card) bool {
	turnRules := []content.Quantity{content.QCost, content.QHand, content.QEnergy, content.QCardRepeats, content.QPaneRepeats, content.QShieldLost}
	return slices.ContainsFunc(c.Plain.Pane.Rules, func(r content.Rule) bool {
		return r.Forbid != content.NoBan || r.On == content.OnLoss || r.Op >= content.OpOverride || slices.Contains(turnRules, r.Modify)
	})
}

var numbers = regexp.MustCompile(`\d+(\.\d+)?`)

// generated returns a form's two faces in the loader's own words.
func generated(f content.Faces) (play, pane string) {
	f.Play.Wording, f.Pane.Wording = "", ""
	return wording.Play(&f.Play, nil).String(), wording.Passive(&f.Pane, 1)
}

func TestNoTwoCardsShareAFaceButForItsNumbers(t *testing.T) {
	seen := map[string]string{}
	for _, card := range collectible(t) {
		play, pane := generated(card.Plain)
		for _, face := range []string{fmt.Sprint(wording.Kind(&card.Plain.Play), ": ", play), pane} {
			shape := numbers.ReplaceAllString(face, "N")
			if twin, taken := seen[shape]; taken {
				t.Errorf("%s and %s are both %q", twin, card.ID, shape)
			}
			seen[shape] = card.ID
		}
	}
}

// An author's wording may spell out a threshold, which must then follow its rule.
func TestEveryNumberInACardsWordingIsInItsRules(t *testing.T) {
	for _, card := range et.Core(t).Cards {
		for _, f := range []content.Faces{card.Plain, card.Tempered} {
			play, pane := generated(f)
			for _, status := range f.Mentions() { // a power's wording tells what its status does
				play += wording.Keyword(status)
			}
			for rules, wording := range map[string]string{play: wording.Play(&f.Play, nil).String(), pane: wording.Passive(&f.Pane, 1)} {
				for _, n := range numbers.FindAllString(wording, -1) {
					if n != "1" && !slices.Contains(numbers.FindAllString(rules, -1), n) { // 1 is often spelt "a"
						t.Errorf("%s says %q, and does %q", card.ID, wording, rules)
					}
				}
			}
		}
	}
}

func positional(r content.Rule) (is bool) {
	content.Visitor{
		Selector:  func(s *content.Selector) { is = is || s.In.Positional() },
		Condition: func(c *content.Condition) { is = is || c.Pane != content.NoSide && c.Pane != content.AnyPane },
	}.OneRule(&r)
	return is
}
