// Package huntreport puts a hunt's report before a reader: as text for a
// terminal, or as one page that needs no other file. It names content by id, as the command line does.
package huntreport

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/glasswick/glasswick/engine/hunt"
)

// mostListed is how many ids a sentence lists.
const mostListed = 8

// sprintf groups the digits of numbers.
var sprintf = message.NewPrinter(language.BritishEnglish).Sprintf

func listed(items []string) string {
	if more := len(items) - mostListed; more > 1 {
		return sprintf("%s and %d more", strings.Join(items[:mostListed], ", "), more)
	}
	return strings.Join(items, ", ")
}

func heading(r *hunt.Report) string {
	text := "A hunt among the cards of " + cmp.Or(r.Plan.Keeper, "every keeper")
	if r.Plan.OnlyAdded && len(r.Added) > 0 {
		text += ", for sets with an added card (" + listed(r.Added) + ")"
	}
	if r.Plan.Shard.Of() > 1 {
		text += ", shard " + r.Plan.Shard.String()
	}
	return text + "."
}

// notes says what was tried, and anything that qualifies the findings.
func notes(r *hunt.Report) []string {
	if r.Plan.OnlyAdded && len(r.Added) == 0 {
		return []string{"The packs add no card that it could own, so nothing was tried. To try every set under them, add --all."}
	}
	lines := []string{sprintf("Sets tried: %d of one card, %d of two, %d of three and %d of four.", r.Sets[0], r.Sets[1], r.Sets[2], r.Sets[3])}
	if r.Plan.Shard.Of() > 1 {
		lines = append(lines, "A shard may repeat a finding, or list more cards than it needs, until it is merged.")
	}
	if len(r.Ordinary) > 0 {
		var sets []string
		for _, ids := range r.Ordinary {
			sets = append(sets, cards(ids))
		}
		lines = append(lines, "Left out, since built-in cards do the same in the added card's place: "+listed(sets)+".")
	}
	return lines
}

const partial = "PARTIAL: the hunt was interrupted, so there may be more to find."

func verdict(r *hunt.Report) string {
	switch n := len(r.Findings); n {
	case 0:
		return "No findings."
	case 1:
		return "1 finding."
	default:
		return sprintf("%d findings.", n)
	}
}

func cards(ids []string) string { return strings.Join(ids, " + ") }

var unitWords = map[hunt.Unit]string{
	hunt.Damage: "damage", hunt.Blow: "in one blow", hunt.Shield: "shield", hunt.Gold: "gold", hunt.MaxHP: "max HP", hunt.HP: "HP",
	hunt.Oils: "oils", hunt.Points: "points of lasting counters", hunt.Upgrades: "lasting upgrades",
}

// size words what a finding comes to.
func size(f hunt.Finding) string {
	switch {
	case f.Unit == hunt.CutChains:
		return sprintf("an endless chain of triggers on turn %d, which the game cuts", f.Turn)
	case f.Unit == hunt.Turns:
		return sprintf("endless extra turns: the enemy sits out %d and counting", f.Size)
	case f.Unit == hunt.Plays:
		return sprintf("turn %d need never end: %d damage in its first %d plays", f.Turn, f.Damage, f.Size)
	case f.Kind == hunt.Stall:
		return sprintf("%d more %s for stalling %d turns", f.Size, unitWords[f.Unit], f.Turn)
	case f.Unit == hunt.Blow:
		return sprintf("one %s deals %d (×%d) by turn %d; the limit is %d", f.Attack.Card, f.Size, f.Size/f.Attack.Damage, f.Turn, f.Limit)
	}
	return sprintf("%d %s by turn %d; the limit is %d", f.Size, unitWords[f.Unit], f.Turn, f.Limit)
}

// A detail is one labelled line about a finding.
type detail struct{ Label, Text string }

func details(f hunt.Finding) []detail {
	var uses, worse []string
	for _, u := range f.Uses {
		uses = append(uses, use(u))
	}
	for _, v := range f.WorseWith {
		worse = append(worse, sprintf("%s (%d %s)", v.Card, v.Size, unitWords[v.Unit]))
	}
	who := f.Keeper
	if f.Lantern != "" {
		who += ", carrying " + f.Lantern
	}
	if len(f.With) > 0 {
		who += ", with the starting " + listed(f.With)
	}
	return slices.DeleteFunc([]detail{
		{"How", strings.Join(uses, ", ")}, {"As", who}, {"Worse with", listed(worse)}, {"Also with", variants(f)},
	}, func(d detail) bool { return d.Text == "" })
}

// variants lists, for each card of a finding, those that can take its place.
func variants(f hunt.Finding) string {
	var parts []string
	for _, id := range slices.Compact(slices.Clone(f.Cards)) {
		var others []string
		for _, v := range f.Variants {
			if v.InPlaceOf == id {
				others = append(others, v.Card)
			}
		}
		if len(others) > 0 {
			parts = append(parts, listed(others)+" in place of "+id)
		}
	}
	return strings.Join(parts, "; ")
}

func use(u hunt.Use) string {
	card, how := u.Card, "held"
	if u.Tempered {
		card += "+"
	}
	switch {
	case u.Broken:
		how = "set and broken"
	case u.Set:
		how = "set"
	case u.Lit && u.Played:
		how = "lit and played"
	case u.Lit:
		how = "lit"
	case u.Played:
		how = "played"
	}
	return fmt.Sprint(card, " ", how)
}
