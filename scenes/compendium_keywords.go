package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// ruleWords are the words of the rules themselves, each with the scenery that pictures it.
var ruleWords = []struct {
	scenery       string
	word, meaning say.Phrase
}{
	{"room_fight", say.Mark("Attack"), say.Mark("A type of card. An enemy's move that deals damage is an attack too.")},
	{"word_crack", say.Mark("Crack"), say.Mark("A cracked pane does nothing until it is mended or the fight ends.")},
	{"word_curse", say.Mark("Curse"), say.Mark("A card that clogs your deck. Rewards and shops never offer one.")},
	{"word_dusk", say.Mark("Dusk"), say.Mark("The difficulty. Each level adds one rule, and a win opens the next.")},
	{"word_energy", say.Mark("Energy"), say.Mark("Cards cost energy. It refills each turn, and does not carry over.")},
	{"word_intent", say.Mark("Intent"), say.Mark("The move that an enemy will make when you end your turn, shown over its head.")},
	{"lantern", say.Mark("Lantern"), say.Mark("It holds your panes. Those of equal rank act from left to right, and you can reorder them between fights.")},
	{"word_ledger", say.Mark("Ledger"), say.Mark("The working behind a number: its base, then bonuses, multipliers, overrides and limits, in that order.")},
	{"word_minion", say.Mark("Minion"), say.Mark("An enemy that need not be beaten. A fight is won when only minions are left.")},
	{"word_pane", say.Mark("Pane"), say.Mark("A card's second face, the gold line at its foot. It works all the time while the card is set in your lantern.")},
	{"word_power", say.Mark("Power"), say.Mark("A type of card. Played once, it lasts for the fight.")},
	{"room_kiln", say.Mark("Set"), say.Mark("To move a card from your deck into your lantern, where it is a pane. A kiln takes it back for free.")},
	{"word_shatter", say.Mark("Shatter"), say.Mark("A shattered card is out for this fight, and back in your deck for the next.")},
	{"word_shield", say.Mark("Shield"), say.Mark("It soaks up damage, and expires when its owner's next turn starts. Losing HP goes past it.")},
	{"word_stack", say.Mark("Stack"), say.Mark("One count of a status. More stacks make it stronger, or make it last longer.")},
	{"kiln", say.Mark("Temper"), say.Mark("To improve a card for the rest of the run, on both of its faces.")},
}

func (l lore) keywordChapter() *chapter {
	ch := &chapter{name: say.Text("Keywords"), shape: asPlaques, about: say.Text("Statuses sit on a fighter, in stacks, until they fade or the fight ends. Open one to see what uses it.")}
	for _, status := range l.lib.Statuses {
		text := status.Keyword()
		e := &entry{id: status.ID, title: status.Title, section: say.Text("Statuses"), art: l.art(&status.Info), body: text, words: searchable(status.Title, text)}
		if status.Harmful {
			e.caption = say.Text("harmful")
		}
		e.notes = func() []ui.Note {
			others := slices.DeleteFunc((&content.Faces{Pane: status.Passive}).Mentions(), func(s *content.Status) bool { return s == status })
			return slices.Concat([]ui.Note{{Title: say.Facts(say.Text("Status"), e.caption), Body: say.Sentences(text, status.Description)}}, l.glossary(others), l.usersOf(status))
		}
		ch.entries = append(ch.entries, e)
	}
	slices.SortFunc(ch.entries, byTitle)
	var rules []*entry
	for _, w := range ruleWords {
		word, meaning := w.word.Text(), w.meaning.Text()
		rules = append(rules, &entry{
			id: "rule " + string(w.word), title: word, section: say.Text("Rule words"), art: paint.Scenery(w.scenery), body: meaning,
			words: searchable(word, meaning), notes: func() []ui.Note { return []ui.Note{{Body: meaning}} },
		})
	}
	slices.SortFunc(rules, byTitle)
	ch.entries = append(rules, ch.entries...)
	return ch
}

// usersOf names the cards, oils and enemies that mention a status.
func (l lore) usersOf(status *content.Status) []ui.Note {
	var cards, oils, enemies []string
	for _, card := range l.lib.Cards {
		if slices.Contains(card.Plain.Mentions(), status) || slices.Contains(card.Tempered.Mentions(), status) {
			cards = append(cards, card.Title)
		}
	}
	for _, oil := range l.lib.Oils {
		if slices.Contains(content.Mentions(oil.Effects), status) {
			oils = append(oils, oil.Title)
		}
	}
	for _, enemy := range l.lib.Enemies {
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
