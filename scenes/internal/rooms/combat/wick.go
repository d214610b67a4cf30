package combat

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

const wickID = "wick"

// A wickOffer is what would come of lighting the selected card.
type wickOffer struct {
	command engine.Command
	cost    int64
	// why is empty if the card can be lit. Only then is the rest filled in.
	why     string
	preview *engine.Preview
	final   bool
	after   glazing
	goesOut *engine.Pane
	// losses and results are sentences, each the most important first.
	losses, results []string
}

func (s *fight) offerWick() *wickOffer {
	card, held := s.selectedCard()
	view, run := s.session.PlayView(card.UID), s.session.Run()
	if !held || view == nil || view.Light == nil || s.session.View.Choice != nil {
		return nil
	}
	o := &wickOffer{command: engine.Command{Type: engine.Light, Card: card.UID}, cost: view.Light.Cost}
	after, allowed := run.CollectionAfter(o.command)
	switch {
	case view.Light.Refusal == engine.NotEnoughEnergy:
		o.why = say.Text("Lighting it needs %d energy.", o.cost)
	case !allowed:
		o.why = cmp.Or(run.Obstacle(o.command), phrase.Sentence(view.Light.Refusal.Label()))
	default:
		o.preview, o.final, o.after = run.Preview(o.command), !s.undoable(o.command), glazingOf(after)
		if lit := s.session.View.LitPanes(); len(lit) > 0 && paneIndex(after, lit[0].UID) < 0 {
			o.goesOut = &lit[0]
		}
		if keeper := costWords(&o.preview.Fighters[engine.Keeper]); keeper != nil {
			o.losses = []string{say.Text("%s.", keeper[0])}
		}
		for _, who := range s.standing() {
			putsOn, sheds := wearingWords(s.fighterInfo(who).Title, &o.preview.Fighters[who])
			o.losses, o.results = append(o.losses, putsOn...), append(o.results, sheds...)
		}
		o.tell(s.session.View.ShiftTo(after), s.turnResults(card.UID))
		o.results = append(o.results, wording.Passive(&card.Faces().Pane, 1))
	}
	return o
}

// tell adds what lighting would do to the lantern and the turn.
func (o *wickOffer) tell(shift engine.Shift, turn []string) {
	after, own := &o.after, len(o.after.Lantern)-1
	if o.goesOut != nil {
		o.losses = append(o.losses, say.Text("%s goes out.", o.goesOut.Title()))
	}
	if after.dark(own) {
		o.losses, o.results = append(o.losses, say.Text("It would be dark.")), append(o.results, after.standings[own].Why)
	}
	losses, gains := after.shiftWords(shift)
	o.losses = append(o.losses, losses...)
	var linked []string
	for i, pane := range after.Lantern[:own] {
		if slices.Contains(after.standings[i].Links, own) || slices.Contains(after.standings[own].Links, i) {
			linked = append(linked, pane.Title())
		}
	}
	if linked != nil {
		gains = append(gains, say.Text("Links with %s.", say.List(linked...)))
	}
	if losses != nil { // the turn's numbers have what they cost
		o.results = slices.Concat(o.results, turn, gains)
	} else {
		o.results = slices.Concat(o.results, gains, turn)
	}
}

// turnResults says how lighting a card would change End turn and the rest of the hand.
func (s *fight) turnResults(uid engine.UID) (results []string) {
	p := s.session.Run().PreviewLight(uid)
	if p.EndTurn == nil {
		return []string{say.Text("It ends the fight.")}
	}
	if s.endCost != nil {
		if now, then := s.endCost.Fighters[engine.Keeper].Unblocked, p.EndTurn.Fighters[engine.Keeper].Unblocked; readsDifferently(now, then) {
			results = append(results, say.Text("You take %s → %s.", phrase.Span(now), phrase.Span(then)))
		}
	}
	for _, card := range s.session.View.Piles.Hand {
		i := slices.IndexFunc(p.Plays, func(v engine.PlayView) bool { return v.Card == card.UID })
		if i < 0 {
			continue
		}
		if change := changeWords(card, s.session.PlayView(card.UID), &p.Plays[i]); change != "" && !slices.Contains(results, change) {
			results = append(results, change)
		}
	}
	return results
}

// readsDifferently is false of huge numbers that are shortened to the same figure.
func readsDifferently(a, b engine.Range) bool { return a != b && phrase.Span(a) != phrase.Span(b) }

// changeWords gives the first of a card's numbers that reads differently between two views of it, or is empty.
func changeWords(card engine.Card, now, then *engine.PlayView) string {
	if now.Cost.Result != then.Cost.Result && !card.Faces().Play.CostsAll {
		return say.Text("%s costs %d → %d.", card.Title(), now.Cost.Result, then.Cost.Result)
	}
	for i, was := range now.Ranges {
		if is := then.Ranges[i]; readsDifferently(was, is) && min(is.Min, was.Min) >= 0 && !card.Faces().Play.CostsAll {
			return say.As("card, number before, after", "%s %s → %s.", card.Title(), phrase.Span(was), phrase.Span(is))
		}
	}
	return ""
}

// mayLight reports whether some card in hand can be lit.
func (s *fight) mayLight() bool {
	return slices.ContainsFunc(s.session.View.Plays, func(p engine.PlayView) bool { return p.Light != nil && p.Light.Refusal == engine.Allowed })
}

// wickTouch is what is tapped to light a card: the wicks, and the end of the plinth.
func (l *frameLayout) wickTouch() geom.Rect { return l.housing.Wicks().Union(l.wickTab()) }

// wickTab is the end of the plinth, which says what a tap on the wick does.
func (l *frameLayout) wickTab() geom.Rect {
	plinth := l.plinth
	return plinth.CutRight(max(76, plinth.Right()-l.housing.Places[len(l.housing.Places)-1].X))
}

// addWick adds the wick: as a target while a card is selected, and otherwise, if one is empty, to explain itself.
func (s *fight) addWick(f *ui.Frame, l *frameLayout) {
	o, owned := s.offer, s.lamp.now.Collection
	notes := func() []ui.Note { return []ui.Note{tips.TermNote(wording.TermWick), tips.TermNote(wording.TermLight)} }
	if o == nil {
		var empty geom.Rect
		for _, touch := range l.housing.Touch[owned.Slots+len(owned.LitPanes()):] {
			empty = empty.Union(touch)
		}
		if !empty.Empty() {
			f.Add(ui.Control{ID: wickID, Label: say.Text("Empty wick"), Rect: empty, Tip: notes})
		}
		return
	}
	control := ui.Control{ID: wickID, Wording: s.offerLabel, Rect: l.wickTouch(), Tip: func() []ui.Note {
		return slices.Concat([]ui.Note{{Title: wording.TermLight.Name(), Body: s.offerLabel()}}, s.newStatusNotes(o.preview), notes()[:1])
	}}
	if o.why == "" {
		light := s.session.DoesSafely(o.command)
		control.Command, control.Confirms, control.Final, control.Primary, control.Tap, control.Drop = o.command, true, o.final, len(s.aims) == 0, light, light
	} else {
		refuse := func() {
			s.session.Host.Toasts().Dismiss(o.why)
			s.session.Host.Toasts().Tell(o.why)
		}
		control.Tap, control.Drop = refuse, refuse
	}
	f.Block(l.plinth)
	f.Add(control)
}

func (s *fight) offerLabel() string {
	card, _ := s.selectedCard()
	o := s.offer
	if o.why != "" {
		return say.Sentences(say.Text("Wick: %s cannot be lit.", card.Title()), o.why)
	}
	parts := slices.Concat([]string{say.Text("Light %s for %d energy.", card.Title(), o.cost)}, o.losses, o.results)
	for _, who := range s.standing() {
		parts = append(parts, s.outcomeWords(who, &o.preview.Fighters[who]))
	}
	return say.Sentences(parts...)
}

// drawInvitation has an ember breathe on each empty wick while a card could be lit.
func (s *fight) drawInvitation(f *ui.Frame, l *frameLayout, g *glazing) {
	if !s.mayLight() {
		return
	}
	for _, r := range l.housing.Places[g.Slots+len(g.LitPanes()):] {
		tip := lantern.WickTip(r)
		fx.Shine(f.Canvas, geom.Around(tip, r.W*1.3, r.W*1.3), paint.Flame, 0.45+0.4*f.Pulse())
		f.Dot(tip, 2.5, paint.Gold)
		decor.Smoke(f.Canvas, geom.R(r.X+r.W*0.2, r.Y, r.W*0.6, tip.Y-r.Y), f.Ambient(), 1)
	}
}

// drawGhost shows the selected card on the wick, faint enough for the candle to show through.
func drawGhost(f *ui.Frame, pane lantern.Pane, r geom.Rect) {
	f.Window(pane.Art, r, paint.White.Alpha(0.4+0.15*f.Pulse()))
	lantern.DrawFlame(f.Canvas, lantern.WickTip(r).Add(0, 3), r.H*0.3, f.Ambient())
	if pane.Dark {
		lantern.DrawDark(f.Canvas, r)
	}
}

// drawOffer frames the wick as a target, and writes on the plinth what lighting would do, or why it cannot be done.
func (s *fight) drawOffer(f *ui.Frame, l *frameLayout) {
	o, tab, words := s.offer, l.wickTab(), l.plinth.Inset(8, 1)
	words.W = tab.X - 4 - words.X
	if tab = tab.Inset(3, 3); o.why != "" {
		writeWhatFits(f, words, []string{o.why}, nil, paint.Right, paint.Rose)
		f.Panel(tab, 6, paint.Slate)
		f.Text(say.Text("Can't light"), theme.Badge, tab.Inset(2, 0), paint.Centre, theme.Disabled)
		return
	}
	writeWhatFits(f, words, o.losses, o.results, paint.Right, paint.Gold)
	wick := l.housing.Place(lantern.PlaceOf(o.after.Collection, len(o.after.Lantern)-1))
	colour := paint.Gold.Alpha(0.75 + 0.25*f.Pulse())
	if f.State(wickID).Hot {
		colour = paint.White
	}
	f.Gradient(tab, 6, theme.Wick.Top, theme.Wick.Bottom)
	f.Stroke(tab, 6, 1.5, colour)
	tab = tab.Within(84, tab.H)
	gem := tab.CutRight(26)
	f.Gem(gem.Centre().Add(-1, 0), 23, paint.Gold, paint.Amber)
	f.Text(phrase.Number(o.cost), theme.Tag, gem.Move(-1, 0), paint.Centre, paint.Lead)
	f.Text(wording.TermLight.Name(), theme.Label, tab.Inset(2, 0), paint.Centre, paint.Gold)
	s.drawBrackets(f, wick.Inset(-3, -4), colour)
}
