package combat

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// costWords returns what an outcome costs the keeper, from the fullest wording to the shortest, or nothing.
func costWords(keeper *engine.Outcome) []string {
	switch harm, blocked := phrase.Span(keeper.Harm), phrase.Span(keeper.Blocked); {
	case keeper.HP.Max == 0:
		return []string{say.Text("Kills you"), say.Text("Fatal")}
	case keeper.HP.Min == 0:
		return []string{say.Text("May kill you"), say.Text("Fatal?")}
	case keeper.Harm.Max > 0:
		return []string{say.Text("You lose %s HP", harm), say.Text("You −%s", harm), "♥−" + harm}
	case keeper.Blocked.Max > 0:
		return []string{say.Text("You lose %s shield", blocked), say.Text("Your shield −%s", blocked), say.Text("You −%s", blocked)}
	}
	return nil
}

// drawCosts writes on each target what picking it costs the keeper, since a finger cannot hover to find out.
func (s *fight) drawCosts(f *ui.Frame, l *frameLayout) {
	defer f.Mute()()
	for i := range s.aims {
		keeper := &s.aims[i].preview.Fighters[engine.Keeper]
		words, colour := costWords(keeper), paint.Rose
		touch, frame, _ := s.targetArea(l, &s.aims[i])
		if keeper.Harm.Max == 0 {
			colour = paint.Sky
		}
		if words == nil || s.selectedAim() == content.AimSelf && keeper.HP.Min > 0 { // the keeper's own bar says it
			if words, colour = s.aimVerb(), paint.Gold; words == nil {
				continue
			}
		}
		font := theme.Tag
		f.NewTextLayer()
		f.Pill(widget.FirstThatFits(font, touch.W-font.Size-2, words...), font, geom.Pt(frame.Centre().X, frame.Y+min(frame.H*0.55, frame.H-42)), touch.W, colour)
	}
}

// aimVerb names what a tap on the keeper or the field does, where a player could take the wick or Break for the way to play.
func (s *fight) aimVerb() []string {
	switch {
	case s.selectedAim() == content.AimEnemy:
	case s.selected.breaking:
		return []string{say.Text("Confirm")}
	case s.offer != nil:
		return []string{say.As("a card", "Play")}
	}
	return nil
}

// buildBarred has each enemy that the selection cannot be aimed at say why, when it is tapped.
func (s *fight) buildBarred(f *ui.Frame, l *frameLayout) {
	for _, barred := range s.barred {
		st, standing := l.stands[barred.who]
		if !standing {
			continue
		}
		explain := func() {
			s.session.Host.Toasts().Dismiss(barred.why)
			s.session.Host.Toasts().Tell(barred.why)
		}
		// The arrows go from target to target. For them, the enemy's own tip says the same.
		f.Add(ui.Control{
			ID: ui.ID("barred", barred.who), Label: barred.why, Rect: s.clearOfOthers(l, st.whole), SkipsFocus: true,
			Tap: explain, Drop: explain, Tip: func() []ui.Note { return s.fighterNotes(barred.who) },
		})
	}
}

// A barredEnemy is one that the selection cannot be aimed at.
type barredEnemy struct {
	who int
	why string
}

func (s *fight) findBarred() (barred []barredEnemy) {
	c := s.selected.use()
	if s.selectedAim() != content.AimEnemy || s.session.View.Choice != nil || c.Type == 0 {
		return nil
	}
	card, isCard := s.selectedCard()
	for c.Target = engine.Keeper + 1; c.Target < len(s.session.View.Fighters); c.Target++ {
		if s.session.View.Fighters[c.Target].HP == 0 || s.session.Allows(c) {
			continue
		}
		why := s.session.Run().Obstacle(c)
		if why == "" && isCard {
			why = s.whyUnplayable(card)
		}
		barred = append(barred, barredEnemy{c.Target, why})
	}
	return barred
}

// obstacleTo says in full what keeps a card from being played, where its face has no room to.
func (s *fight) obstacleTo(card engine.Card) string {
	if view := s.session.PlayView(card.UID); view == nil || view.Refusal != engine.Forbidden && view.Refusal != engine.Unmet && view.Refusal != engine.AlreadyUsed {
		return ""
	}
	return s.session.Run().Obstacle(engine.Command{Type: engine.Play, Card: card.UID})
}

func (s *fight) whyUnplayable(card engine.Card) string {
	if looks.MadeInHand(s.session.View) {
		return say.Text("%s cannot be picked.", card.Title())
	}
	if why := s.obstacleTo(card); why != "" {
		return why
	}
	return say.Text("%s cannot be played: %s.", card.Title(), s.handFace(card).Why())
}
