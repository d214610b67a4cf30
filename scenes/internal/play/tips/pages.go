package tips

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// StatusPage is all that there is to say of a status outside a run, with what uses it.
func (x Explainer) StatusPage(status *content.Status) []ui.Note {
	about := ui.Note{Title: say.Text("Status"), Body: say.Sentences(wording.Keyword(status), status.Description)}
	if status.Harmful {
		about.Title = say.Facts(about.Title, say.Text("harmful"))
	}
	others := slices.DeleteFunc(status.Passive.Mentions(), func(s *content.Status) bool { return s == status })
	return slices.Concat([]ui.Note{about}, x.StatusDefinitions(others), x.usersOf(status))
}

// usersOf names the cards, oils and enemies that mention a status.
func (x Explainer) usersOf(status *content.Status) []ui.Note {
	var cards, oils, enemies []string
	for _, card := range x.Lib.Cards {
		if slices.Contains(card.Plain.Mentions(), status) || slices.Contains(card.Tempered.Mentions(), status) {
			cards = append(cards, card.Title)
		}
	}
	for _, oil := range x.Lib.Oils {
		if slices.Contains(content.Mentions(oil.Effects), status) {
			oils = append(oils, oil.Title)
		}
	}
	for _, enemy := range x.Lib.Enemies {
		granted := slices.ContainsFunc(enemy.Statuses, func(g content.Grant) bool { return g.Status == status })
		if granted || slices.ContainsFunc(enemy.Moves, func(m content.Move) bool { return slices.Contains(content.Mentions(m.Effects), status) }) {
			enemies = append(enemies, enemy.Title)
		}
	}
	list := func(title string, names []string) ui.Note {
		slices.Sort(names)
		return ui.Note{Title: title, Body: say.List(names...)}
	}
	return slices.DeleteFunc([]ui.Note{list(say.Text("Cards"), cards), list(say.Text("Oils"), oils), list(say.Text("Enemies"), enemies)}, func(n ui.Note) bool { return n.Body == "" })
}

// OilPage is all that there is to say of an oil outside a run.
func (x Explainer) OilPage(oil *content.Oil) []ui.Note {
	price := ui.Note{Body: say.Sentences(oil.Description, say.Text("Sold for about %d gold.", oil.Price))}
	return append(append(x.OilNotes(oil), x.GivenCards(oil.Effects)...), price)
}

// LanternPage is all that there is to say of a lantern outside a run.
func (x Explainer) LanternPage(l *content.Lantern) []ui.Note {
	notes := []ui.Note{{Body: say.Sentences(wording.Lantern(l), l.Description)}}
	if l.Wicks > 0 {
		notes = append(notes, TermNote(wording.TermWick))
	}
	return append(notes, x.StatusDefinitions(l.Passive.Mentions())...)
}
