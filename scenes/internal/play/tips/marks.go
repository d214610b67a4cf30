package tips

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

// marks are those of the run, and none outside one.
func (x Explainer) marks() engine.Marks {
	if x.Marks == nil {
		return engine.Marks{}
	}
	return *x.Marks
}

// CounterNotes explains counters, with their values.
func (x Explainer) CounterNotes(counters ...engine.CounterValue) (notes []ui.Note) {
	for _, c := range counters {
		notes = append(notes, ui.Note{Title: cards.CounterTitle(c), Icon: x.Art(&c.Def.Info), Body: say.Sentences(c.Def.Description, wording.Counter(c.Def))})
	}
	return notes
}

// namedCounters explains the counters that a walk finds, but for those that are held.
func (x Explainer) namedCounters(walk func(content.Visitor), held []engine.CounterValue) (notes []ui.Note) {
	var named []*content.Counter
	walk(content.CountersInto(&named))
	for _, def := range named {
		if !slices.ContainsFunc(held, func(c engine.CounterValue) bool { return c.Def == def }) {
			notes = append(notes, ui.Note{Title: def.Title, Icon: x.Art(&def.Info), Body: say.Sentences(def.Description, wording.Counter(def))})
		}
	}
	return notes
}

// Glossary explains the statuses, the counters, the cost and the keywords on a face.
func (x Explainer) Glossary(face cards.Face) []ui.Note {
	faces := face.Card.Faces()
	notes := x.CounterNotes(face.Counters...)
	var costs []string
	for _, change := range face.Changes {
		switch {
		case !change.OfCost():
		case change.SetsCost:
			costs = append(costs, say.As("cost, how long", "It costs %d %s.", change.Cost, wording.Lasting(change.Lasts)))
		default:
			costs = append(costs, say.As("cost, how long", "Its cost is changed by %s %s.", wording.Modifier(content.OpAdd, change.Cost), wording.Lasting(change.Lasts)))
		}
	}
	if len(costs) > 0 {
		notes = append(notes, ui.Note{Title: say.Text("Printed cost %d", faces.Play.Cost), Icon: paint.Scenery("word_energy"), Body: say.Sentences(costs...)})
	}
	if faces.Play.CostsAll {
		notes = append(notes, TermNote(wording.TermXCost))
	}
	for _, gain := range face.Gains {
		body := say.Text("Rules about cards with this tag apply to it.")
		switch gain.Tag {
		case "":
			body = wording.KeywordTerm(gain.Keyword).Meaning()
		case content.LooseTag:
			body = wording.TermLoosen.Gist()
		}
		if gain.Lasts == content.NoLasting {
			body = say.Sentences(body, say.Text("A rule grants this, for as long as that applies."))
		}
		notes = append(notes, ui.Note{Title: gain.Words(), Icon: gain.Icon(), Body: body})
	}
	for keyword := range faces.Play.Has.Without(content.Shatters).All() {
		note := TermNote(wording.KeywordTerm(keyword))
		if face.Waived().Has(keyword) {
			note.Body, note.General = say.Text("A rule waives this, for as long as that applies."), false
		}
		notes = append(notes, note)
	}
	if name, meaning := wording.Limit(&faces.Play); name != "" {
		notes = append(notes, ui.Note{Title: name, Body: meaning})
	}
	walk := func(v content.Visitor) { v.Faces(faces) }
	return slices.Concat(notes, x.StatusDefinitions(faces.Mentions()), x.namedCounters(walk, face.Counters), finePoints(walk))
}

// PaneCounters lists the counters that a pane holds.
func (x Explainer) PaneCounters(pane engine.Pane) []engine.CounterValue {
	return x.marks().OnCard(pane.Card)
}

// EnemyRules explains an enemy's own rules, if it has any, and the words that they use.
func (x Explainer) EnemyRules(def *content.Enemy) []ui.Note {
	text := wording.Enemy(def)
	if text == "" {
		return nil
	}
	return distinct(append([]ui.Note{{Title: say.Text("Its nature"), Icon: x.Art(&def.Info), Body: text}}, x.passiveNotes(&def.Passive)...))
}

// EnemyCounters explains the counters that an enemy's moves and rules name, but for those that are held.
func (x Explainer) EnemyCounters(def *content.Enemy, held []engine.CounterValue) []ui.Note {
	return x.namedCounters(func(v content.Visitor) { v.Enemy(def) }, held)
}

// PromiseNote explains an effect that has been put off.
func PromiseNote(p *engine.Promise) ui.Note {
	title, body := say.Text("Next turn"), say.Text("%s: %s", p.Source, p.Text)
	if p.When == content.ThisTurnEnd {
		title = say.Text("At the end of this turn")
	}
	if len(p.Cards) > 0 {
		names := make([]string, len(p.Cards))
		for i, card := range p.Cards {
			names[i] = card.Title()
		}
		body = say.Sentences(body, say.Text("That is for %s.", say.List(names...)))
	}
	return ui.Note{Title: title, Icon: paint.Scenery("word_promise"), Body: body}
}

// ExtraTurnsNote explains the turns that the keeper has gained.
func ExtraTurnsNote(turns int64) ui.Note {
	return ui.Note{
		Title: say.Plural(turns, "%d extra turn", "%d extra turns", turns), Icon: paint.Scenery("word_turn"),
		Body: say.Plural(turns, "The enemies sit out the next round.", "The enemies sit out the next %d rounds.", turns),
	}
}
