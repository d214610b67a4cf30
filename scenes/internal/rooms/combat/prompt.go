package combat

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// buildPrompt fills the ledger's place, unless a callout has it: with a waiting
// choice, the selection's ledger, or the last number that was changed.
func (s *fight) buildPrompt(f *ui.Frame, l *frameLayout, focused *aim) {
	card, hasCard := s.selectedCard()
	switch choice := s.session.View.Choice; {
	case hasCard && s.pickable(card):
		pick := engine.Command{Type: engine.Choose, Card: card.UID}
		f.NewTextLayer()
		f.Button(ui.Button{Look: ui.Bright, Control: ui.Control{
			ID: "confirm", Label: looks.PickFor(choice.Effect).Title.Text(card.Title()), Rect: geom.Around(geom.Pt(l.plinth.Centre().X, l.plinth.Bottom()-22), l.plinth.W, ui.Touch+2),
			Command: pick, Confirms: true, Primary: true, Final: true, Tap: s.session.DoesSafely(pick),
		}})
	case s.session.Host.Advising():
	case hasCard && choice == nil && s.obstacleTo(card) != "":
		f.Block(s.hideHUD(f, l).Union(drawNotice(f, l.ledger, s.obstacleTo(card), paint.Rose)))
	case s.awaitsPick():
		r := l.ledger
		if !hasCard {
			r = l.detail.Inset(-4, 0)
			r = r.CutTop(r.H * 0.5) // clear of the hint
		}
		drawNotice(f, r, say.Text("%s: %s", choice.Source, s.session.Prompt()), paint.Gold)
	case focused != nil:
		// A number that nothing changes is not worth hiding the top bar for.
		if account, whose := s.accountOf(focused); whose != "" && (!tips.PlainAccount(account) || !s.hidesHUD(l)) {
			s.showLedger(f, l, s.accountSum(account, whose))
		}
	case s.count.event != nil:
		s.showLedger(f, l, s.countedSum(&s.count))
	}
}

// awaitsPick reports whether the screen has caught up with a choice that is made in the hand.
func (s *fight) awaitsPick() bool {
	return looks.MadeInHand(s.session.View) && !s.session.Player.Busy()
}

// drawNotice writes a sentence on a panel, as high as it needs, about the middle of r. It returns the panel.
func drawNotice(f *ui.Frame, r geom.Rect, text string, colour paint.Colour) geom.Rect {
	const margin = 10
	font := theme.Tag
	width := min(r.W, f.Large(font).Width(text)+2*margin+2)
	r = geom.Around(r.Centre(), width, font.Height(text, width-2*margin)+12).KeptIn(f.Safe)
	f.NewTextLayer()
	f.Panel(r, 12, colour)
	f.Paragraph(text, font, r.Inset(margin, 3), paint.Centre, colour)
	return r
}

// accountOf returns the account that the ledger shows for an aim, and a label that says whose it is.
// That of a hit matters more than that of the shield that comes with it.
func (s *fight) accountOf(a *aim) (account engine.Account, whose string) {
	own := func(account engine.Account) bool {
		return slices.ContainsFunc(account.Parts, func(p engine.Part) bool {
			return p.Source.Kind == engine.FromOil || p.Source.Kind == engine.FromCard && p.Source.UID == cmp.Or(s.selected.card, s.selected.pane)
		})
	}
	fighters := a.preview.Fighters
	struck := slices.DeleteFunc(slices.Clone(s.seats), func(who int) bool { return !own(fighters[who].Damage) })
	if len(struck) == 0 {
		account = fighters[engine.Keeper].Shielding
		switch {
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

// hidesHUD reports whether the ledger has no place but over the top bar.
func (s *fight) hidesHUD(l *frameLayout) bool { return l.ledger.Y < l.hud.Health.Bottom()-4 }

// hideHUD blanks the ledger's place if it lies over the HUD, so that nothing peeps out, and returns what it hid.
func (s *fight) hideHUD(f *ui.Frame, l *frameLayout) (hidden geom.Rect) {
	if s.hidesHUD(l) {
		hidden = l.ledger.Inset(-3, -1)
		f.Fill(hidden, 6, paint.Night)
	}
	return hidden
}

func (s *fight) showLedger(f *ui.Frame, l *frameLayout, w ledgerSum) {
	hidden := s.hideHUD(f, l).Union(drawLedger(f, l.ledger, w))
	if len(s.aims) > 0 {
		f.Block(hidden)
	} else {
		f.BlockBriefly(hidden, func() { s.count = ledgerCount{} })
	}
}
