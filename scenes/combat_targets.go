package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// targetArea returns what is tapped to carry out an aim, what is framed to show it, and its name.
func (s *combatScene) targetArea(l *field, a *aim) (touch, frame geom.Rect, name string) {
	framed := func(st stand) geom.Rect { return st.figure.Inset(-6, -2).Intersect(st.whole.Inset(2, -4)) }
	switch s.selectedAim() {
	case content.AimEnemy:
		st := l.stands[a.command.Target]
		return st.whole, framed(st), s.shown().Fighters[a.command.Target].Enemy.Title
	case content.AimSelf:
		return l.keeper, framed(l.stands[engine.Keeper]), s.view.Keeper.Title
	default:
		for _, who := range s.seats {
			if s.shown().Fighters[who].HP > 0 {
				frame = frame.Union(framed(l.stands[who]))
			}
		}
		return l.enemies, frame, say.Text("the enemies")
	}
}

// clearOfOthers trims a target to what lies between the oils and the lifted card.
func (s *combatScene) clearOfOthers(l *field, touch geom.Rect) geom.Rect {
	if oils := layOutHUD(s.app.metrics).oils; !touch.Intersect(oils).Empty() {
		touch.CutTop(oils.Bottom() - touch.Y)
	}
	for _, card := range s.restingPoses(l) {
		touch.H = min(touch.H, card.rect.Y-touch.Y)
	}
	return touch
}

// buildTargets lights up where the selection can be played.
func (s *combatScene) buildTargets(f *ui.Frame, l *field, focused *aim) {
	s.buildBarred(f, l)
	// The focus visits the targets as they stand, from the left.
	aims := slices.Clone(s.aims)
	slices.SortFunc(aims, func(a, b aim) int {
		return slices.Index(s.seats, a.command.Target) - slices.Index(s.seats, b.command.Target)
	})
	for i := range aims {
		a := &aims[i]
		touch, frame, name := s.targetArea(l, a)
		play := s.plays(a.command)
		control := ui.Control{ID: id("target", a.command.Target), Wording: func() string { return s.aimLabel(a, name) }, Rect: s.clearOfOthers(l, touch), Primary: true, Final: a.final, Tap: play, Drop: play}
		if s.selectedAim() == content.AimEnemy {
			control.Tip = func() []ui.Note { return s.aimNotes(a) }
		} else {
			f.Add(ui.Control{ID: "field", Rect: l.enemies.Union(l.keeper), Drop: play})
		}
		f.Add(control)
		colour := paint.Gold.Alpha(0.55 + 0.25*s.app.pulse())
		if a.command == focused.command {
			colour = paint.Gold
		}
		if !f.ReducedMotion { // they close in on the target, and then breathe
			reach := 2*s.app.pulse() + 14*(1-s.hand.raised)
			frame = frame.Inset(-reach, -reach)
		}
		drawBrackets(f, frame, colour)
	}
}

func drawBrackets(f *ui.Frame, r geom.Rect, colour paint.Colour) {
	const width = 3
	arm := min(22, r.W/4)
	for corner := range 4 {
		right, low := float64(corner%2), float64(corner/2)
		f.Fill(geom.R(r.X+right*(r.W-arm), r.Y+low*(r.H-width), arm, width), 0, colour)
		f.Fill(geom.R(r.X+right*(r.W-width), r.Y+width+low*(r.H-arm-width), width, arm-width), 0, colour)
	}
}

// drawTrail draws a dotted arc from a selected card to where it is aimed.
func (s *combatScene) drawTrail(f *ui.Frame, from, to geom.Point) {
	bend := geom.Pt(geom.Lerp(from.X, to.X, 0.1), min(from.Y, to.Y)-10)
	dots := int(from.Distance(to)/15) + 2
	drift := s.app.clock*1.5 - float64(int(s.app.clock*1.5))
	if f.ReducedMotion {
		drift = 0
	}
	for i := range dots {
		t := (float64(i) + drift) / float64(dots)
		at := from.Towards(bend, t).Towards(bend.Towards(to, t), t)
		f.Light(geom.Around(at, 16, 16), paint.Amber.Alpha(0.6))
		f.Dot(at, 2.6, paint.Gold)
	}
}

// buildPrompt fills the ledger's place, unless a callout has it: with a waiting
// choice, the selection's ledger, or the last number that was changed.
func (s *combatScene) buildPrompt(f *ui.Frame, l *field, focused *aim) {
	card, hasCard := s.selectedCard()
	switch choice := s.view.Choice; {
	case madeInHand(choice) && hasCard:
		pick := engine.Command{Type: engine.Choose, Card: card.UID}
		f.Button(ui.Button{Look: ui.Bright, Control: ui.Control{
			ID: "confirm", Label: choiceWordings[choice.Verb].named.Text(card.Title()), Rect: l.ledger.Within(260, 50), Primary: true, Final: true, Tap: s.plays(pick),
		}})
	case s.guide.says.text != "":
	case madeInHand(choice):
		r := l.ledger
		if l.detailFormat == cards.Plaque {
			r = l.detail.Inset(-8, 0)
		}
		f.Pill(say.Text("%s from your hand", choicePrompt(choice)), typeset.Bold.At(15), r.Centre(), r.W, paint.Gold)
	case focused != nil:
		// A number that nothing changes is not worth hiding the lantern for.
		if account, whose := s.accountOf(focused); whose != "" && (!plain(account) || !s.hidesHUD(l)) {
			s.showWorking(f, l, s.accountWorking(account, whose))
		}
	case s.tally.event != nil:
		s.showWorking(f, l, s.countedWorking(&s.tally))
	}
}

// accountOf returns the account that the ledger shows for an aim, and a label that says whose it is.
// That of a hit matters more than that of the shield that comes with it.
func (s *combatScene) accountOf(a *aim) (account engine.Account, whose string) {
	own := func(account engine.Account) bool {
		return slices.ContainsFunc(account.Parts, func(p engine.Part) bool {
			return p.Source.Kind == engine.FromOil || p.Source.Kind == engine.FromCard && p.Source.UID == s.selected.card
		})
	}
	fighters := a.preview.Fighters
	struck := slices.DeleteFunc(slices.Clone(s.seats), func(who int) bool { return !own(fighters[who].Damage) })
	if len(struck) == 0 {
		switch account = fighters[engine.Keeper].Shielding; {
		case !own(account):
			return account, ""
		case slices.ContainsFunc(s.aims, func(b aim) bool { return !sameAccount(account, b.preview.Fighters[engine.Keeper].Shielding) }):
			return account, say.Text("shield at %s", s.shortName(a.command.Target))
		}
		return account, say.Text("shield")
	}
	who := struck[0]
	if slices.Contains(struck, a.command.Target) {
		who = a.command.Target
	}
	account = fighters[who].Damage
	differs := func(other engine.Account) bool { return !sameAccount(account, other) }
	switch {
	case len(s.aims) > 1 && !slices.ContainsFunc(s.aims, func(b aim) bool { return differs(b.preview.Fighters[b.command.Target].Damage) }):
		return account, say.Text("to any")
	case len(s.aims) == 1 && len(struck) > 1 && !slices.ContainsFunc(struck, func(other int) bool { return differs(fighters[other].Damage) }):
		return account, say.Text("to each")
	}
	return account, say.Text("to %s", s.shortName(who))
}

// workingRect is where a ledger is shown. Beside the lantern, it leaves the panes in sight if it can.
func (s *combatScene) workingRect(l *field) geom.Rect {
	const leastWidth = 270
	r := l.ledger
	if last := s.locate(l, place{onPane, s.shown().Slots - 1}); s.app.metrics.Form != ui.Portrait && !r.Intersect(last).Empty() {
		if r.CutLeft(last.Right() + 6 - r.X); r.W < leastWidth {
			return l.ledger
		}
	}
	return r
}

// hidesHUD reports whether the ledger has no place but over the lantern or the oils.
func (s *combatScene) hidesHUD(l *field) bool {
	return s.app.metrics.Form != ui.Wide && !s.workingRect(l).Intersect(l.hud.oils).Empty()
}

func (s *combatScene) showWorking(f *ui.Frame, l *field, w working) {
	r := s.workingRect(l)
	var hidden geom.Rect
	if s.hidesHUD(l) {
		hidden = r.Inset(-3, -1)
		f.Fill(hidden, 6, paint.Night) // so that nothing of the HUD peeps out beside it
	}
	if hidden = hidden.Union(drawLedger(f, r, w)); len(s.aims) > 0 {
		f.Block(hidden)
	} else {
		f.BlockBriefly(hidden, func() { s.tally = tally{} })
	}
}
