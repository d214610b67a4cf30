package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// Choosing reports whether the room is covered by the page of a waiting choice.
func (s *Session) Choosing() bool { return s.choice != nil && !s.choiceAside && !s.Player.Busy() }

// BuildChoice covers the room with that page, if there is one.
func (s *Session) BuildChoice(f *ui.Frame) {
	if s.Choosing() {
		s.choice.Build(f)
	}
}

func asksAnew(before, now *engine.Choice) bool {
	return now != nil && (before == nil || before.Effect != now.Effect || len(now.Options) > 0)
}

// Prompt is what the waiting choice asks.
func (s *Session) Prompt() string { return wording.Prompt(s.View.Choice.Effect, s.View.Choice.Picks) }

// choicePage returns the page for the view's choice, or nil if it needs none.
func (s *Session) choicePage() screen.Screen {
	choice := s.View.Choice
	switch {
	case choice == nil || looks.MadeInHand(s.View) || s.Run().Phase().Over():
		return nil
	case len(choice.Options) > 0:
		return &optionPage{session: s, choice: choice, buttons: s.choiceButtons()}
	}
	b := newBrowser(s.Host, s.Explainer, choice.Source.String(), choice.Cards, s.placesOf(choice), func(uid engine.UID) engine.Command {
		return engine.Command{Type: engine.Choose, Card: uid}
	})
	b.caption, b.pick, b.cancel, b.buttons = s.Prompt(), s.confirmPick, nil, s.choiceButtons()
	if choice.LeftOut != "" {
		b.caption = say.Sentences(phrase.Sentence(b.caption), choice.LeftOut)
	}
	if looks.OfVerb(choice.Effect.Do).Pick.By == looks.InLantern {
		b.remark(s.fit)
	} else if s.offersNewCards(choice) {
		b.remark(func(card engine.Card, _ engine.Command) cards.Fit { return s.fit(card, engine.Command{}) })
	}
	return b
}

// offersNewCards reports whether a choice is among cards that would join the deck for good.
func (s *Session) offersNewCards(choice *engine.Choice) bool {
	return choice.Effect.Cards.In == content.InPool && s.Run().Phase() != engine.InCombat
}

// placesOf says where each card of a choice is, if they may be in more than one place.
func (s *Session) placesOf(choice *engine.Choice) placer {
	switch from := choice.Effect.Cards; {
	case from.In == content.InDraw:
		return onTop(s.View.Top, choice)
	case from.In == content.InPiles || from.In.Named() && !from.In.OfPanes():
		return inPiles(s.View)
	}
	return inLantern(s.View.Lantern)
}

func (s *Session) confirmPick(card engine.Card, c engine.Command) {
	e, shown := s.View.Choice.Effect, []engine.Card{card}
	pick := looks.PickFor(e)
	switch pick.By {
	case looks.BeforeAndAfter:
		s.ConfirmTemper(card, c)
	case looks.InLantern:
		s.ConfirmSet(card, c, "")
	case looks.OnSheet:
		if e.Tempered && card.Temperable() {
			shown = append(shown, card.AfterTempering())
		}
		sheet := s.NewSheet(pick.Title.Text(card.Title()), shown...)
		sheet.Notes = slices.Insert(sheet.Notes, 0, ui.Note{Title: s.View.Choice.Source.String(), Body: phrase.Sentence(s.Prompt())})
		s.Host.Open(sheet.Offer(pick.Confirm.Text(), "", c))
	}
}

func (s *Session) choiceButtons() []ui.Button {
	buttons := []ui.Button{{Control: s.menuControl()}}
	if s.Run().Phase() == engine.InCombat {
		buttons = append(buttons, ui.Button{Caption: say.Text("Look"), Control: ui.Control{
			ID: "look", Label: say.Text("Look at the fight"), Tap: func() { s.choiceAside = true },
		}})
	}
	if undo := s.UndoButton(geom.Rect{}); !undo.Disabled {
		buttons = append(buttons, undo)
	}
	if s.View.Choice.MayStop {
		buttons = append(buttons, s.doneButton())
	}
	return buttons
}

func (s *Session) doneButton() ui.Button {
	stop := engine.Command{Type: engine.Choose}
	return ui.Button{Look: ui.Bright, Caption: say.Text("Done"), Control: ui.Control{ID: "done", Label: say.Text("Done picking"), Command: stop, Final: true, Tap: s.DoesSafely(stop)}}
}

// ChoiceButton returns what a fight shows in place of End turn while a choice waits, if anything:
// the way back to the choice's page, or the end of a picking that may stop.
func (s *Session) ChoiceButton() (ui.Button, bool) {
	switch {
	case s.choiceAside:
		return ui.Button{Look: ui.Bright, Caption: say.Text("Choose"), Control: ui.Control{
			ID: "to-choice", Label: say.Text("Back to the choice"), Key: ui.EndTurn, Command: engine.Command{Type: engine.Choose}, Also: s.Run().Legal(nil),
			Tap: func() { s.choiceAside = false; s.guard() },
		}}, true
	case looks.MadeInHand(s.View) && s.View.Choice.MayStop:
		return s.doneButton(), true
	}
	return ui.Button{}, false
}

// UndoButton takes back the last play. It is disabled if there is none to take back.
func (s *Session) UndoButton(r geom.Rect) ui.Button {
	undo := engine.Command{Type: engine.Undo}
	return ui.Button{Control: ui.Control{ID: "undo", Label: say.Text("Undo"), Rect: r, Key: ui.Undo, Command: undo, Disabled: !s.Allows(undo), Tap: s.Does(undo)}}
}
