// Package tips writes the notes that explain cards, panes, statuses and numbers.
package tips

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// An Explainer pictures and explains a library's content, in a run or outside one.
type Explainer struct {
	Lib *content.Library
	// Marks are the run's, as they are shown. They are nil outside one.
	Marks *engine.Marks
	// Kind is the run's lantern, and Records gives what its panes have done in the fight on show. Either may be nil.
	Kind    *content.Lantern
	Records func() *engine.Records
}

// Art returns the motif of a definition.
func (x Explainer) Art(info *content.Info) paint.Art { return x.Lib.Motif(info.Icon) }

// Face returns a card as it is printed, with its counters and changes.
func (x Explainer) Face(card engine.Card) cards.Face {
	return cards.Printed(x.Lib, card).Marked(x.marks())
}

// StatusDefinitions says what each of some statuses does.
func (x Explainer) StatusDefinitions(statuses []*content.Status) []ui.Note {
	var notes []ui.Note
	for _, status := range statuses {
		notes = append(notes, ui.Note{Title: status.Title, Icon: x.Art(&status.Info), Body: wording.Keyword(status)})
	}
	return notes
}

// RuleNotes explains the words of the rules that some effects use.
func RuleNotes(effects []content.Effect) []ui.Note {
	var notes []ui.Note
	content.Visitor{Effect: func(e *content.Effect) {
		for _, term := range [...]wording.Term{wording.VerbTerm(e.Do), wording.KeywordTerm(e.Keyword)} {
			if term != wording.NoTerm {
				notes = append(notes, TermNote(term))
			}
		}
	}}.Effects(effects)
	return distinct(notes)
}

// distinct keeps the first note of each title.
func distinct(notes []ui.Note) []ui.Note {
	var kept []ui.Note
	for _, note := range notes {
		if !slices.ContainsFunc(kept, func(k ui.Note) bool { return k.Title == note.Title }) {
			kept = append(kept, note)
		}
	}
	return kept
}

// passiveNotes explains the words in a pane's or a status's rules.
func (x Explainer) passiveNotes(passive *content.Passive) []ui.Note {
	notes := x.StatusDefinitions(passive.Mentions())
	for i := range passive.Rules {
		notes = slices.Concat(notes, RuleNotes(passive.Rules[i].Effects), x.GivenCards(passive.Rules[i].Effects))
		if term := wording.KeywordTerm(cmp.Or(passive.Rules[i].Grant, passive.Rules[i].Waive)); term != wording.NoTerm {
			notes = append(notes, TermNote(term))
		}
	}
	if passive.Mirrors != content.NoSide {
		notes = append(notes, TermNote(wording.TermNeighbour))
	}
	walk := func(v content.Visitor) { v.Passive(passive) }
	return slices.Concat(notes, finePoints(walk), lanternTermNotes(walk))
}

// CardNotes explains the words on a card.
func (x Explainer) CardNotes(card engine.Card) []ui.Note { return x.FaceNotes(x.Face(card)) }

// FaceNotes is CardNotes for a card as it is shown.
func (x Explainer) FaceNotes(face cards.Face) []ui.Note {
	def, faces := face.Card.Def, face.Card.Faces()
	notes := x.Glossary(face)
	for _, status := range content.Mentions(faces.Play.Effects) {
		notes = append(notes, x.StatusDefinitions(status.Passive.Mentions())...)
	}
	notes = slices.Concat(notes, RuleNotes(faces.Play.Effects), x.GivenCards(faces.Play.Effects))
	switch {
	case faces.Play.Type == content.Power:
		notes = append(notes, TermNote(wording.TermPower))
	case faces.Play.Then == content.Shattered:
		notes = append(notes, TermNote(wording.TermShatter))
	}
	if text := wording.Card(def); text != "" {
		notes = append(notes, ui.Note{Title: wording.TermTemper.Name(), Icon: paint.Scenery("sign_temper"), Body: text})
	}
	if x.Lib.Paneless {
		return distinct(notes)
	}
	pane := ui.Note{Title: say.Text("No pane"), Icon: paint.Scenery("word_pane"), Body: say.Text("It cannot be set in your lantern.")}
	if def.HasPane() {
		pane.Title, pane.Body = say.Text("As a pane"), say.Sentences(wording.Passive(&faces.Pane, 1), wording.FinePrint(&faces.Pane), x.lighting(face.Card))
	}
	return distinct(slices.Concat(notes, []ui.Note{pane}, lanternTermNotes(func(v content.Visitor) { v.Faces(faces) })))
}

// OilNotes explains an oil as it is written.
func (x Explainer) OilNotes(oil *content.Oil) []ui.Note { return x.LiveOilNotes(oil, nil) }

// LiveOilNotes explains an oil with the numbers that it has now.
func (x Explainer) LiveOilNotes(oil *content.Oil, live wording.Live) []ui.Note {
	note := ui.Note{Title: oil.Title, Icon: x.Art(&oil.Info), Body: say.Sentences(wording.Effects(oil.Effects, live).String(), say.Text("One use, in a fight."))}
	return slices.Concat([]ui.Note{note}, x.StatusDefinitions(content.Mentions(oil.Effects)), RuleNotes(oil.Effects))
}

// StackTitle names a status with its count.
func StackTitle(stack engine.Stack) string {
	return say.Text("%s %s", stack.Def.Title, say.Exact(stack.Count))
}

// CapAside follows a number of stacks that is over its status's cap. It is otherwise empty.
func CapAside(status *content.Status, stacks int64) string {
	if n, capped := wording.StacksCounted(status, stacks); capped {
		return " " + say.Plural(n, "(%d counts)", "(%d count)", n)
	}
	return ""
}

// StackNote says what that many stacks of it do.
func (x Explainer) StackNote(stack engine.Stack) ui.Note {
	return ui.Note{Title: StackTitle(stack), Icon: x.Art(&stack.Def.Info), Body: say.Sentences(wording.Status(stack.Def, stack.Count), wording.Countdown(stack.Def, stack.Wait))}
}

// StatusNotes explains one status, and the other words that it uses.
func (x Explainer) StatusNotes(stack engine.Stack) []ui.Note {
	others := slices.DeleteFunc(x.passiveNotes(&stack.Def.Passive), func(n ui.Note) bool { return n.Title == stack.Def.Title })
	return distinct(append([]ui.Note{x.StackNote(stack)}, others...))
}

// LedgerNotes shows how each number that something changed came about.
func LedgerNotes(ledgers ...*engine.Ledger) []ui.Note {
	var notes []ui.Note
	for _, ledger := range ledgers {
		if ledger != nil {
			notes = append(notes, ui.Note{Title: say.Text("Why %s", say.Exact(ledger.Result)), Body: ledger.String()})
		}
	}
	return notes
}
