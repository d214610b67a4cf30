package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// The flows here pick a card and confirm what is done to it. Kilns, shops,
// rewards and events all share them, each with its own command.

// pickable returns the owned cards for which some command of the type is legal.
func (t *table) pickable(kind engine.CommandType) []engine.Card {
	legal := t.run().Legal(nil)
	owned := slices.Clone(t.view.Deck)
	for _, pane := range t.view.Lantern {
		owned = append(owned, pane.Card)
	}
	return slices.DeleteFunc(owned, func(card engine.Card) bool {
		return !slices.ContainsFunc(legal, func(c engine.Command) bool { return c.Type == kind && c.Card == card.UID })
	})
}

// browse opens the cards that a type of command can take, and confirms the one picked.
func (t *table) browse(title string, kind engine.CommandType, confirm func(engine.Card, engine.Command)) {
	t.app.open(t.newBrowser(title, t.pickable(kind), func(card engine.Card) {
		confirm(card, engine.Command{Type: kind, Card: card.UID})
	}))
}

// foresee tries a command on a copy of the run, and returns its first event of a kind.
func (t *table) foresee(c engine.Command, kind engine.EventKind) *engine.Event {
	var trial engine.Run
	t.run().CopyTo(&trial)
	events, _ := trial.Apply(c) // a refusal has no events, and the sheet shows its reason
	if i := slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == kind }); i >= 0 {
		return &events[i]
	}
	return nil
}

func (t *table) confirmTemper(card engine.Card, c engine.Command) {
	if result := t.foresee(c, engine.CardTempered); result != nil {
		t.app.open(t.newSheet(say.Text("Temper %s", card.Title()), card, result.Card).offer(say.Text("Temper"), "", c))
	}
}

// confirmSet shows the lantern as it would be, after asking which pane makes room if one must.
// The working, if any, is that of its price.
func (t *table) confirmSet(card engine.Card, c engine.Command, price string, working ...ui.Note) {
	if t.run().Check(c) == engine.LanternFull {
		var panes []engine.Card
		for _, pane := range t.view.Lantern {
			panes = append(panes, pane.Card)
		}
		t.app.open(t.newBrowser(say.Text("Swap out which pane?"), panes, func(pane engine.Card) {
			c.Swap = pane.UID
			t.confirmSet(card, c, price, working...)
		}))
		return
	}
	s, idle := t.newSheet(say.Text("Set %s", card.Title()), card), false
	if result := t.foresee(c, engine.PaneSet); result != nil {
		s.cards[0], s.lantern = result.Card, result.Cards
		change := say.Text("%s will not be in your deck.", card.Title())
		for _, pane := range t.view.Lantern {
			if pane.UID == c.Swap {
				change = say.Sentences(change, say.Text("%s returns to it.", pane.Title()))
			}
		}
		lantern := result.Cards.Lantern
		slot := slices.IndexFunc(lantern, func(p engine.Pane) bool { return p.UID == result.Card.UID })
		s.notes = slices.Concat(t.displacedNotes(lantern), t.paneNotes(lantern, slot), []ui.Note{{Title: say.Text("Your deck"), Body: change}})
		idle = engine.Outranked(lantern, slot)
	}
	s.notes = append(s.notes, working...)
	if s.offer(say.Text("Set it"), price, c); idle {
		s.actions[0].Label, s.actions[0].Look = say.Text("Set it anyway"), ui.Danger
	}
	t.app.open(s)
}

// displacedNotes warns of each pane that counts now, and would not in another lantern.
func (t *table) displacedNotes(lantern []engine.Pane) (notes []ui.Note) {
	for slot, pane := range lantern {
		if was := slices.Index(t.view.Lantern, pane); was >= 0 && engine.Outranked(lantern, slot) && !engine.Outranked(t.view.Lantern, was) {
			notes = append(notes, ui.Note{Title: say.Text("Your %s pane will do nothing", pane.Title()), Body: outranking(pane)})
		}
	}
	return notes
}

// A choiceWording is the words for an effect that asks the player to pick cards.
type choiceWording struct {
	// verb confirms the pick, whose title fills named.
	verb, named say.Phrase
	prompt      func(picks int64) string
}

var choiceWordings = map[content.Verb]choiceWording{
	content.DoDiscard: {say.Mark("Discard"), say.Mark("Discard %s"), func(n int64) string {
		return say.Plural(n, "Discard a card", "Discard %d cards", n)
	}},
	content.DoShatter: {say.Mark("Shatter"), say.Mark("Shatter %s"), func(n int64) string {
		return say.Plural(n, "Shatter a card", "Shatter %d cards", n)
	}},
	content.DoFetch: {say.Mark("Take back"), say.Mark("Take back %s"), func(n int64) string {
		return say.Plural(n, "Take back a card", "Take back %d cards", n)
	}},
	content.DoRemoveCard: {say.Mark("Remove"), say.Mark("Remove %s"), func(n int64) string {
		return say.Plural(n, "Remove a card", "Remove %d cards", n)
	}},
	content.DoTemperCard: {say.Mark("Temper"), say.Mark("Temper %s"), func(n int64) string {
		return say.Plural(n, "Temper a card", "Temper %d cards", n)
	}},
	content.DoSetCard: {say.Mark("Set"), say.Mark("Set %s"), func(n int64) string {
		return say.Plural(n, "Set a card", "Set %d cards", n)
	}},
	content.DoCopyCard: {say.Mark("Copy"), say.Mark("Copy %s"), func(n int64) string {
		return say.Plural(n, "Copy a card", "Copy %d cards", n)
	}},
	content.DoTransformCard: {say.Mark("Transform"), say.Mark("Transform %s"), func(n int64) string {
		return say.Plural(n, "Transform a card", "Transform %d cards", n)
	}},
}

func choicePrompt(choice *engine.Choice) string {
	return choiceWordings[choice.Verb].prompt(choice.Picks)
}

// madeInHand reports whether a choice is among the cards that the combat scene already shows.
func madeInHand(choice *engine.Choice) bool {
	return choice != nil && (choice.Verb == content.DoDiscard || choice.Verb == content.DoShatter)
}

// buildChoice covers the scene with the cards that a waiting effect can pick.
func (t *table) buildChoice(f *ui.Frame) {
	choice := t.view.Choice
	if choice == nil || madeInHand(choice) || t.player.Busy() {
		return
	}
	if t.choice == nil {
		t.choice = t.newBrowser(choicePrompt(choice), choice.Cards, func(card engine.Card) {
			switch c, words := (engine.Command{Type: engine.Choose, Card: card.UID}), choiceWordings[choice.Verb]; choice.Verb {
			case content.DoTemperCard:
				t.confirmTemper(card, c)
			case content.DoSetCard:
				t.confirmSet(card, c, "")
			default:
				t.app.open(t.newSheet(words.named.Text(card.Title()), card).offer(words.verb.Text(), "", c))
			}
		})
		t.choice.cancel = nil
		t.choice.buttons = []ui.Button{{Control: ui.Control{ID: "menu", Label: say.Text("Menu"), Key: ui.Cancel, Tap: func() { t.app.open(&menu{t}) }}}}
		if undo := (engine.Command{Type: engine.Undo}); t.allows(undo) {
			t.choice.buttons = append(t.choice.buttons, ui.Button{Control: ui.Control{ID: "undo", Label: say.Text("Undo"), Key: ui.Undo, Tap: t.does(undo)}})
		}
	}
	t.choice.build(f)
}
