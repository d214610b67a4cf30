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
	equal(t, "cards", owners, map[string]int{"lamplighter": 60, "glazier": 60, "bellringer": 60, "beekeeper": 60, "shared": 60})
	for what, n := range map[string][2]int{
		"rares that bend a rule":                          {count(cards, func(c *content.Card) bool { return c.Rarity == content.Rare && bendsARule(c) }), 20},
		"cards whose faces share a counter":               {count(cards, sharesACounter), 30},
		"cards that care about being lit or broken":       {count(cards, caresAboutTheWick), 20},
		"cards that care about their neighbours or place": {count(cards, positional), 35},
		"cards that exclude one":                          {count(cards, func(c *content.Card) bool { return len(c.Excludes) > 0 }), 2},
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

// sharesACounter holds for a card whose two faces name the same counter of its own.
func sharesACounter(c *content.Card) bool {
	var named []*content.Counter
	note := func(counter *content.Counter, holders *content.Selector) {
		if counter != nil && counter.Holder == content.HeldByCard && (holders == nil || holders.In == content.ThisCard) {
			named = append(named, counter)
		}
	}
	visitor := content.Visitor{
		Effect: func(e *content.Effect) { note(e.Counter, e.Cards) },
		Count:  func(n *content.Count) { note(n.Counter, n.Cards) },
	}
	visitor.Play(&c.Plain.Play)
	inPlay := len(named)
	visitor.Passive(&c.Plain.Pane)
	return slices.ContainsFunc(named[inPlay:], func(counter *content.Counter) bool { return slices.Contains(named[:inPlay], counter) })
}

// caresAboutTheWick holds for a card that asks about its own lighting or breaking, and not merely another's.
func caresAboutTheWick(c *content.Card) (cares bool) {
	content.Visitor{
		Rule: func(r *content.Rule) { cares = cares || r.On == content.PaneLit && r.AboutItself() },
		Selector: func(s *content.Selector) {
			cares = cares || s.In == content.ThisCard && s.Where != nil && s.Where.Lit != content.Unasked
		},
	}.Faces(&c.Plain)
	content.Visitor{Condition: func(c *content.Condition) { cares = cares || c.Broken != content.Unasked }}.Play(&c.Plain.Play)
	return cares
}

// positional holds for a card whose pane depends on its neighbours or its place.
func positional(c *content.Card) (is bool) {
	content.Visitor{
		Selector:  func(s *content.Selector) { is = is || s.In.Positional() },
		Condition: func(c *content.Condition) { is = is || c.Pane != content.NoSide && c.Pane != content.AnyPane },
	}.Passive(&c.Plain.Pane)
	return is || c.Plain.Pane.Mirrors != content.NoSide
}

func TestEveryLightCostChangesWhatLightingCosts(t *testing.T) {
	changes := func(f content.Faces) bool { return f.ActsWhenLit && *f.LightCost != max(1, f.Play.Cost) }
	for _, card := range et.Core(t).Cards {
		if card.Plain.LightCost != nil && !changes(card.Plain) && (!card.CanTemper || !changes(card.Tempered)) {
			t.Errorf("%s has no need of its light_cost", card.ID)
		}
	}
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
