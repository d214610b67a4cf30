package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// lore pictures and explains a library's content, in a run or outside one.
type lore struct{ lib *content.Library }

func (l lore) art(info *content.Info) paint.Art { return l.lib.Motif(info.Icon) }

func (l lore) face(card engine.Card) cards.Face { return cards.Printed(l.lib, card) }

func (l lore) glossary(statuses []*content.Status) []ui.Note {
	var notes []ui.Note
	for _, status := range statuses {
		notes = append(notes, ui.Note{Title: status.Title, Icon: l.art(&status.Info), Body: wording.Keyword(status)})
	}
	return notes
}

// ruleNotes explains the words of the rules that some effects use.
func ruleNotes(effects []content.Effect) []ui.Note {
	var notes []ui.Note
	for i := range effects {
		if term := wording.VerbTerm(effects[i].Do); term != wording.NoTerm {
			notes = append(notes, termNote(term))
		}
	}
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
func (l lore) passiveNotes(passive *content.Passive) []ui.Note {
	notes := l.glossary(passive.Mentions())
	for i := range passive.Rules {
		notes = slices.Concat(notes, ruleNotes(passive.Rules[i].Effects), l.givenCards(passive.Rules[i].Effects))
	}
	return notes
}

// cardNotes explains the words on a card.
func (l lore) cardNotes(card engine.Card) []ui.Note {
	faces := card.Faces()
	notes := l.glossary(faces.Mentions())
	for _, status := range content.Mentions(faces.Play.Effects) {
		notes = append(notes, l.glossary(status.Passive.Mentions())...)
	}
	notes = slices.Concat(notes, ruleNotes(faces.Play.Effects), l.givenCards(faces.Play.Effects))
	switch {
	case faces.Play.Type == content.Power:
		notes = append(notes, termNote(wording.TermPower))
	case faces.Play.Then == content.Shattered:
		notes = append(notes, termNote(wording.TermShatter))
	}
	return distinct(append(notes, ui.Note{Title: say.Text("As a pane"), Icon: paint.Scenery("word_pane"), Body: say.Sentences(wording.Passive(&faces.Pane, 1), wording.FinePrint(&faces.Pane))}))
}

// paneNotes explains the pane in one slot of a lantern.
func (l lore) paneNotes(lantern []engine.Pane, slot int) []ui.Note {
	pane := lantern[slot]
	passive := &pane.Faces().Pane
	notes := []ui.Note{{Title: say.Text("%s pane", pane.Title()), Icon: l.art(&pane.Def.Info), Body: say.Sentences(wording.Passive(passive, 1), wording.FinePrint(passive))}}
	if pane.Cracked {
		notes = append(notes, ui.Note{Title: say.Text("Cracked"), Icon: paint.Scenery("word_crack"), Body: wording.TermCrack.Meaning()})
	}
	if !pane.Cracked && engine.Outranked(lantern, slot) {
		notes = slices.Insert(notes, 0, ui.Note{Title: say.Text("It does nothing"), Body: outranking(pane)})
	}
	if pane.Spent != 0 {
		notes = append(notes, ui.Note{Title: say.Text("Spent"), Body: say.Text("It has been used for this run.")})
	}
	return distinct(append(notes, l.passiveNotes(passive)...))
}

// outranking says why copies of a pane keep it from counting.
func outranking(pane engine.Pane) string {
	counted := pane.Faces().Pane.Counted(content.MaxNumber)
	return say.Plural(counted, "Only %d %s pane counts, and the lantern has another that does.", "Only %d %s panes count, and the lantern has others that do.", counted, pane.Def.Title)
}

func (l lore) oilNotes(oil *content.Oil) []ui.Note { return l.liveOilNotes(oil, nil) }

func (l lore) liveOilNotes(oil *content.Oil, live wording.Live) []ui.Note {
	note := ui.Note{Title: oil.Title, Icon: l.art(&oil.Info), Body: say.Sentences(wording.Effects(oil.Effects, live).String(), say.Text("One use, in a fight."))}
	return slices.Concat([]ui.Note{note}, l.glossary(content.Mentions(oil.Effects)), ruleNotes(oil.Effects))
}

func stackTitle(stack engine.Stack) string { return say.Text("%s %d", stack.Def.Title, stack.Count) }

func (l lore) stackNote(stack engine.Stack) ui.Note {
	return ui.Note{Title: stackTitle(stack), Icon: l.art(&stack.Def.Info), Body: say.Sentences(wording.Status(stack.Def, stack.Count), wording.Countdown(stack.Def, stack.Wait))}
}

// statusNotes explains one status, and the other words that it uses.
func (l lore) statusNotes(stack engine.Stack) []ui.Note {
	others := slices.DeleteFunc(l.passiveNotes(&stack.Def.Passive), func(n ui.Note) bool { return n.Title == stack.Def.Title })
	return distinct(append([]ui.Note{l.stackNote(stack)}, others...))
}

// ledgerNotes shows the working of each number that something changed.
func ledgerNotes(ledgers ...*engine.Ledger) []ui.Note {
	var notes []ui.Note
	for _, ledger := range ledgers {
		if ledger != nil {
			notes = append(notes, ui.Note{Title: say.Text("Why %d", ledger.Result), Body: ledger.String()})
		}
	}
	return notes
}
