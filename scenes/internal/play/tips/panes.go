package tips

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// PaneNotes explains the pane in one slot of a lantern: how it stands there, its rules, and what it has done.
func (x Explainer) PaneNotes(owned engine.Collection, slot int) []ui.Note {
	pane, standing := owned.Lantern[slot], owned.Standings()[slot]
	notes := x.PaneRules(pane.Card)
	var place []ui.Note
	add := func(title, body string) {
		if body != "" {
			place = append(place, ui.Note{Title: title, Body: body})
		}
	}
	if !standing.Dark {
		add(say.Text("Where it is"), say.Sentences(standing.Loses, standing.Note, counting(owned, slot), Mirroring(owned, slot), linking(owned, slot, standing.Links)))
	}
	if x.Records != nil {
		add(say.Text("What it has done"), x.Records().Of(pane.UID).String())
	}
	if pane.Lit {
		add(say.Text("Lit"), say.Text("It works until the fight ends, or a newer card takes its wick. After a win you may keep it."))
	}
	if pane.Cracked {
		place = append(place, TermNote(wording.TermCrack))
	}
	if pane.Stolen {
		place = append(place, TermNote(wording.TermSteal))
	}
	notes = slices.Insert(notes, 1, place...)
	if standing.Dark {
		notes = slices.Insert(notes, 0, ui.Note{Title: say.Text("It does nothing"), Body: standing.Why})
	}
	return distinct(notes)
}

// PaneRules explains a card's pane, wherever it may be. The first note is the pane's own.
func (x Explainer) PaneRules(card engine.Card) []ui.Note {
	passive, counters := &card.Faces().Pane, x.marks().OnCard(card)
	own := ui.Note{Title: say.Text("%s pane", card.Title()), Icon: x.Art(&card.Def.Info), Body: say.Sentences(wording.Passive(passive, 1), wording.FinePrint(passive))}
	return distinct(slices.Concat(
		[]ui.Note{own}, x.CounterNotes(counters...), x.namedCounters(func(v content.Visitor) { v.Passive(passive) }, counters), x.passiveNotes(passive)))
}

func counting(owned engine.Collection, slot int) string {
	if !owned.CountsTwice(slot) {
		return ""
	}
	return say.Text("It counts twice in this slot.")
}

// Mirroring says what the pane in a slot mirrors. It is empty for one that is no mirror.
func Mirroring(owned engine.Collection, slot int) string {
	if owned.Lantern[slot].Faces().Pane.Mirrors == content.NoSide {
		return ""
	}
	other := owned.Mirrored(slot)
	if other < 0 {
		return say.Text("It has nothing to mirror now.")
	}
	seen := owned.Lantern[other]
	return say.Text("It mirrors your %s pane: %s", seen.Title(), wording.Passive(&seen.Faces().Pane, 1))
}

// linking names the panes that a lead line joins one to. A mirror has said so already.
func linking(owned engine.Collection, slot int, links []int) string {
	if len(links) == 0 || len(owned.Lantern[slot].Faces().Pane.Rules) == 0 {
		return ""
	}
	names := make([]string, len(links))
	for i, other := range links {
		names[i] = owned.Lantern[other].Title()
	}
	return say.Text("It works with: %s.", say.List(names...))
}

// LanternNotes explains a kind of lantern, and the words that its own rules use. A run whose packs define none has no notes.
func (x Explainer) LanternNotes(kind *content.Lantern) []ui.Note {
	if kind == nil {
		return nil
	}
	notes := []ui.Note{{Title: kind.Title, Icon: x.Art(&kind.Info), Body: wording.Lantern(kind)}}
	return distinct(append(notes, x.passiveNotes(&kind.Passive)...))
}

// lighting says whether a card can be lit. It is empty if there is no wick to light it on.
func (x Explainer) lighting(card engine.Card) string {
	kinds := x.Lib.Lanterns
	if x.Kind != nil {
		kinds = []*content.Lantern{x.Kind}
	}
	switch why, cost := card.WhyNotLit(), card.Faces().LightCost; {
	case !slices.ContainsFunc(kinds, func(kind *content.Lantern) bool { return kind.Wicks > 0 }):
		return ""
	case why == engine.CurseNotLit:
		return say.Text("A curse cannot be lit.")
	case why != engine.Allowed:
		return say.Text("It cannot be lit: %s.", why.Label())
	case cost != nil:
		return say.Text("It can be lit for %d energy.", *cost)
	}
	return say.Text("It can be lit.")
}

func lanternTermNotes(walk func(content.Visitor)) (notes []ui.Note) {
	for _, term := range wording.LanternTerms(walk) {
		notes = append(notes, TermNote(term))
	}
	return notes
}
