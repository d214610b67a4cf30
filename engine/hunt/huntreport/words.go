// Package huntreport puts a hunt's report before a reader: as text for a
// terminal, or as one page that needs no other file.
package huntreport

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/glasswick/glasswick/engine/hunt"
)

// mostListed is how many things a sentence or a note lists.
const mostListed = 8

// sprintf groups the digits of numbers.
var sprintf = message.NewPrinter(language.BritishEnglish).Sprintf

func listed(items []string) string {
	if more := len(items) - mostListed; more > 1 {
		return sprintf("%s and %d more", strings.Join(items[:mostListed], ", "), more)
	}
	return strings.Join(items, ", ")
}

// A wording puts a report into words.
type wording struct {
	*hunt.Report
	// onScreen leaves out ids and flags, which are of use only at a command line.
	onScreen bool
}

// name is a title, followed by the id unless that is the same words.
func (w wording) name(titles map[string]string, id string) string {
	title := cmp.Or(titles[id], id)
	if w.onScreen || title == id || strings.ReplaceAll(strings.ToLower(title), " ", "_") == id {
		return title
	}
	return title + " (" + id + ")"
}

func (w wording) card(id string) string { return w.name(w.Titles.Cards, id) }

func (w wording) each(ids []string) (names []string) {
	for _, id := range ids {
		names = append(names, w.card(id))
	}
	return names
}

func (w wording) cards(ids []string) string { return strings.Join(w.each(ids), " + ") }

func (w wording) heading() string {
	text := "A hunt among the cards of " + cmp.Or(w.name(w.Titles.Keepers, w.Plan.Keeper), "every keeper")
	if w.Plan.Shard.Of() > 1 {
		text += ", shard " + w.Plan.Shard.String()
	}
	if w.Plan.OnlyAdded && len(w.Added) > 0 {
		text += ", for sets with an added card: " + listed(w.each(w.Added))
	}
	return text + "."
}

// notes says what was tried, and anything that qualifies the findings.
func (w wording) notes() []string {
	if w.Plan.OnlyAdded && len(w.Added) == 0 {
		return []string{"The packs add no card that it could own, so nothing was tried. To try every set under them, add --all."}
	}
	lines := []string{sprintf("Sets tried: %d of one card, %d of two, %d of three and %d of four.", w.Sets[0], w.Sets[1], w.Sets[2], w.Sets[3])}
	if w.Sampled {
		lines = append(lines, "That is a sample of those that a whole hunt tries.")
	}
	if w.Plan.Shard.Of() > 1 {
		lines = append(lines, "A shard may repeat a finding, or list more cards than it needs, until it is merged.")
	}
	return lines
}

// leftOut has a line for each set in which the added cards are bystanders.
func (w wording) leftOut() (lines []string) {
	for i, o := range w.Ordinary {
		if i == mostListed && w.onScreen {
			return append(lines, sprintf("Left out: %d more.", len(w.Ordinary)-i))
		} else if i == mostListed {
			return append(lines, sprintf("Left out: %d more, which --json lists.", len(w.Ordinary)-i))
		}
		others := "most built-in cards do"
		if o.Plain != "" {
			others = "even a plain " + w.card(o.Plain) + " does"
		}
		lines = append(lines, sprintf("Left out: a %s of %s, since %s as well in the added card's place.", o.Kind, w.cards(o.Cards), others))
	}
	return lines
}

const partial = "PARTIAL: the hunt was interrupted, so there may be more to find."

func (w wording) verdict() string {
	all, alike := len(w.Findings), 0
	for _, f := range w.Findings {
		if !f.IsNew() {
			alike++
		}
	}
	text := sprintf("%d findings", all)
	switch all {
	case 0:
		text = "No findings"
	case 1:
		text = "1 finding"
	}
	if alike > 0 {
		text += sprintf(": %d new, and %d where an added card breaks the game as a built-in card does", all-alike, alike)
	}
	return text + "."
}

var unitWords = map[hunt.Unit]string{
	hunt.Damage: "damage", hunt.Blow: "in one blow", hunt.Shield: "shield", hunt.Gold: "gold", hunt.MaxHP: "max HP", hunt.HP: "HP",
	hunt.Oils: "oils", hunt.Points: "points of lasting counters", hunt.Upgrades: "lasting upgrades",
}

// size words what a finding comes to.
func (w wording) size(f hunt.Finding) string {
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
		return sprintf("one %s deals %d (×%d) by turn %d; the limit is %d", w.card(f.Attack.Card), f.Size, f.Size/f.Attack.Damage, f.Turn, f.Limit)
	}
	return sprintf("%d %s by turn %d; the limit is %d", f.Size, unitWords[f.Unit], f.Turn, f.Limit)
}

// A detail is one labelled line about a finding.
type detail struct{ Label, Text string }

func (w wording) details(f hunt.Finding) []detail {
	var uses, worse []string
	for _, u := range f.Uses {
		uses = append(uses, w.use(u))
	}
	for _, v := range f.WorseWith {
		card := w.card(v.Card)
		if slices.Contains(f.Cards, v.Card) {
			card = "another copy of " + card
		}
		worse = append(worse, sprintf("%s (%d %s)", card, v.Size, unitWords[v.Unit]))
	}
	who := w.name(w.Titles.Keepers, f.Keeper)
	if f.Lantern != "" {
		who += ", carrying " + w.name(w.Titles.Lanterns, f.Lantern)
	}
	if len(f.With) > 0 {
		who += ", with the starting " + listed(w.each(f.With))
	}
	return slices.DeleteFunc([]detail{
		{"How", strings.Join(uses, "; ")}, {"As", who},
		{"Like", w.standIns(f, f.Like, "does as well")}, {"Already", w.standIns(f, f.Already, "gives a lesser or later burst")},
		{"Worse with", listed(worse)}, {"Also with", w.variants(f)},
	}, func(d detail) bool { return d.Text == "" })
}

// standIns says what built-in cards do in the places of a finding's added ones.
func (w wording) standIns(f hunt.Finding, standIns []hunt.StandIn, does string) string {
	var parts []string
	for _, v := range standIns {
		text := sprintf("the built-in %s %s in place of %s", w.card(v.Card), does, w.card(v.InPlaceOf))
		if f.Kind == hunt.Burst {
			text += sprintf(" (%d %s by turn %d)", v.Size, unitWords[v.Unit], v.Turn)
		}
		parts = append(parts, text)
	}
	added := slices.DeleteFunc(slices.Clone(f.Cards), func(id string) bool { return !slices.Contains(w.Added, id) })
	if len(parts) > 0 && len(added) == 1 {
		parts = append(parts, sprintf("so built-in cards alone %s too", f.Kind))
	}
	return strings.Join(parts, ", ")
}

// variants lists, for each card of a finding, those that can take its place.
func (w wording) variants(f hunt.Finding) string {
	var parts []string
	for _, id := range slices.Compact(slices.Clone(f.Cards)) {
		var others []string
		for _, v := range f.Variants {
			if v.InPlaceOf == id {
				others = append(others, w.card(v.Card))
			}
		}
		if len(others) > 0 {
			parts = append(parts, listed(others)+" in place of "+w.card(id))
		}
	}
	return strings.Join(parts, "; ")
}

func (w wording) use(u hunt.Use) string {
	card, how := w.card(u.Card), "held, and never played"
	if u.Tempered {
		card = "tempered " + card
	}
	switch {
	case u.Broken:
		how = "set as a pane, and broken in the fight"
	case u.Set:
		how = "set as a pane"
	case u.Lit && u.Played:
		how = "lit as a pane, and it or another copy is also played as a card"
	case u.Lit:
		how = "lit as a pane"
	case u.Played:
		how = "played"
	}
	return card + " is " + how
}
