package tips

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// EffectNotes explains every card and keyword that effects name.
func (x Explainer) EffectNotes(effects []content.Effect) []ui.Note {
	var notes []ui.Note
	add := func(more ...ui.Note) {
		for _, note := range more {
			if !slices.ContainsFunc(notes, func(n ui.Note) bool { return n.Title == note.Title && n.Body == note.Body }) {
				notes = append(notes, note)
			}
		}
	}
	for i := range effects {
		if def := effects[i].Card; def != nil {
			add(x.CardSummary(def)...)
		}
		if term := wording.EventTerm(effects[i].Do); term != wording.NoTerm {
			add(ui.Note{Title: term.Name(), Icon: looks.OfVerb(effects[i].Do).Sign(), Body: term.Meaning()})
		}
		if term := wording.KeywordTerm(effects[i].Keyword); term != wording.NoTerm {
			add(TermNote(term))
		}
	}
	add(x.StatusDefinitions(content.Mentions(effects))...)
	add(x.namedCounters(func(v content.Visitor) { v.Effects(effects) }, nil)...)
	return notes
}

// CardSummary tells both faces of a card that is not in view, and explains its words.
func (x Explainer) CardSummary(def *content.Card) []ui.Note {
	play := &def.Plain.Play
	body := say.Sentences(say.Text("%s.", wording.Kind(play)), costWords(play), wording.Play(play, nil).String())
	return append([]ui.Note{{Title: def.Title, Icon: x.Art(&def.Info), Body: body}}, x.CardNotes(engine.Card{Def: def})...)
}

// GivenCards explains, in brief, the cards that effects would give the player.
func (Explainer) GivenCards(effects []content.Effect) []ui.Note {
	var notes []ui.Note
	for i := range effects {
		if def := effects[i].Card; def != nil {
			play := &def.Plain.Play
			notes = append(notes, ui.Note{Title: def.Title, Body: say.Sentences(costWords(play), wording.Play(play, nil).String())})
			if effects[i].Do == content.DoAddCard && def.HasPane() { // it stays, and so can be set
				notes = append(notes, ui.Note{Title: say.Text("As a pane"), Body: wording.Passive(&def.Plain.Pane, 1)})
			}
		}
	}
	return notes
}

// costWords is empty for an unplayable card.
func costWords(play *content.Play) string {
	if cost := wording.Cost(play); cost != "" {
		return say.Text("Costs %s.", cost)
	}
	return ""
}
