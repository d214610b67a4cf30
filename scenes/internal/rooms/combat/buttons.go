package combat

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

func (s *fight) buildButtons(f *ui.Frame, l *frameLayout) {
	s.buildEnergy(f, l.energy)
	s.buildEndTurn(f, l.end)
	selecting := s.selected != (selection{})
	if selecting {
		f.Button(ui.Button{Control: ui.Control{ID: ui.CancelID, Label: say.Text("Cancel"), Rect: l.cancel, Tap: s.deselect}})
	}
	if s.session.MayHint() && (!selecting || l.hint.Intersect(l.cancel).Empty()) && !s.givesWay(l, l.hint) {
		f.Button(s.session.HintButton(l.hint))
	}
	f.Button(s.session.UndoButton(l.undo))
	if selecting && !l.cancel.Intersect(l.draw).Empty() {
		return
	}
	s.buildPile(f, l.draw, content.DrawPile, wording.TermDrawPile)
	s.buildPile(f, l.discard, content.DiscardPile, wording.TermDiscards)
}

// givesWay reports whether a place is needed for what is selected or being played.
func (s *fight) givesWay(l *frameLayout, r geom.Rect) bool {
	if s.selected != (selection{}) {
		return !r.Intersect(l.detail).Empty()
	}
	return len(s.session.Shown().Piles.Play) > 0 && !s.awaitsPick() && !r.Intersect(l.playedPose().rect).Empty()
}

// buildBelongings adds the oils, and the button that opens the lantern's page.
func (s *fight) buildBelongings(f *ui.Frame, l *frameLayout) {
	prompted := s.awaitsPick() && !l.oils.Intersect(l.detail).Empty()
	if owned := s.session.Shown(); !s.session.Lib.Paneless && !s.givesWay(l, l.viewer) && !prompted {
		button := ui.Button{Caption: wording.TermLantern.Name(), Control: s.session.LanternControl(owned.Collection, l.viewer)}
		if f.Form == ui.Compact { // it is in the top bar
			button.Look = ui.Bare
		}
		f.Button(button)
	}
	var pickOil func(int)
	if s.session.View.Choice == nil {
		pickOil = func(item int) { s.toggle(selection{oil: item}) }
	}
	if !prompted && (s.selected == (selection{}) || s.selected.oil > 0 || !s.givesWay(l, l.oils)) {
		s.session.BuildOils(f, l.oils, pickOil, s.selected.oil)
	}
}

func (s *fight) buildEnergy(f *ui.Frame, r geom.Rect) {
	b, gem := s.session.Shown(), r.Square()
	f.Add(ui.Control{ID: "energy", Wording: func() string { return say.Text("%d of %d energy", b.Energy, b.FullEnergy) }, Rect: gem, Tip: s.energyNotes})
	light, dark := theme.Energy.Top, theme.Energy.Bottom
	if b.Energy == 0 {
		light, dark = paint.Mist, paint.Slate
	} else {
		fx.Shine(f.Canvas, gem.Inset(-gem.W*0.5, -gem.W*0.5), paint.Amber, 0.5+0.15*f.Pulse())
	}
	f.Gem(gem.Centre(), gem.H, dark, dark.Mix(paint.Wine, 0.45))
	facet := geom.Around(gem.Centre(), gem.H*0.88*0.76, gem.H*0.76)
	f.Shape(paint.Hexagon, facet, light, dark)
	f.Outline(paint.Hexagon, facet, 1, paint.Lead.Alpha(0.45))
	f.Text(phrase.Number(b.Energy)+"/"+phrase.Number(b.FullEnergy), typeset.Bold.At(max(16, gem.H*0.29)), gem.Inset(4, 0), paint.Centre, paint.Lead)
}

func (s *fight) buildPile(f *ui.Frame, r geom.Rect, pile content.Pile, term wording.Term) {
	name := term.Name()
	size := len(*s.session.Shown().Piles.Pile(pile))
	f.Button(ui.Button{Unwritten: true, Control: ui.Control{
		ID: "pile:" + pile.String(), Wording: func() string { return say.Plural(size, "%s, %d card", "%s, %d cards", name, size) }, Rect: r,
		Views: true, Tap: func() { s.session.ViewPile(pile) }, Tip: func() []ui.Note { return []ui.Note{tips.TermNote(term)} },
	}})
	r = r.Inset(3, 4)
	if r.W >= 76 {
		cards.DrawPile(f.Canvas, r.CutLeft(r.W*0.34).Within(22, 32).Move(2, 0), size)
	}
	r = r.Within(r.W, 36)
	f.Text(phrase.Number(int64(size)), theme.RowTitle, r.CutTop(20), paint.Centre, paint.Parchment)
	f.Text(name, theme.Caption, r, paint.Centre, paint.Mist)
}

func (s *fight) buildEndTurn(f *ui.Frame, r geom.Rect) {
	end := engine.Command{Type: engine.EndTurn}
	button := ui.Button{Look: ui.Bright, Control: ui.Control{
		ID: "end-turn", Label: say.Text("End turn"), Rect: r, Key: ui.EndTurn, Command: end, Final: true, Disabled: !s.session.Allows(end), Tap: s.session.Does(end), Tip: s.endTurnNotes,
	}}
	// A tap that was meant to hurry the enemies along must not end the next turn too.
	if s.enemiesActing && s.session.Player.Busy() {
		button = ui.Button{Control: ui.Control{ID: "hurry", Label: say.Text("Skip"), Rect: r, Final: true, Tap: s.session.Skip}}
	} else if other, ok := s.session.ChoiceButton(); ok {
		card, selected := s.selectedCard()
		other.Rect, other.Disabled = r, selected && s.pickable(card) // Done would be taken to confirm the pick
		f.Button(other)
		return
	} else if s.endCost != nil {
		keeper := s.endCost.Fighters[engine.Keeper]
		switch {
		case keeper.HP.Max == 0:
			button.Look, button.Detail = ui.Danger, say.Text("you will die")
		case keeper.HP.Min == 0:
			button.Look, button.Detail = ui.Danger, say.Text("you may die")
		case s.endCost.Estimate:
			button.Detail = say.Text("you take ≈%s", phrase.Span(keeper.Unblocked))
		case keeper.Harm.Max == 0:
			button.Detail = say.Text("you are safe")
		default:
			button.Detail = say.Text("you take %s", phrase.Span(keeper.Unblocked))
		}
	}
	switch {
	case button.Look == ui.Danger:
		f.Glow(r, 9, 14, paint.Ruby.Alpha(0.4+0.6*f.Pulse()))
	case button.Look == ui.Bright && !button.Disabled && s.nothingPlayable():
		f.Glow(r, 9, 14, paint.Amber.Alpha(0.3+0.5*f.Pulse()))
	}
	f.Button(button)
	if button.Look == ui.Danger {
		drawWarning(f, geom.Around(geom.Pt(r.X+8, r.Y+4), 28, 28))
	}
}

// nothingPlayable reports whether no card in hand can be played or lit.
func (s *fight) nothingPlayable() bool {
	for _, play := range s.session.View.Plays {
		if play.Refusal == engine.Allowed || play.Light != nil && play.Light.Refusal == engine.Allowed {
			return false
		}
	}
	return true
}

func drawWarning(f *ui.Frame, r geom.Rect) {
	f.Shape(paint.Diamond, r, paint.White, paint.Gold)
	f.Outline(paint.Diamond, r, 2, paint.Lead)
	f.Fill(geom.Around(r.Centre().Add(0, -3), 3.5, 10), 1.5, paint.Lead)
	f.Dot(r.Centre().Add(0, 6), 2, paint.Lead)
}
