package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A browser is a scrolling list of cards, to look at or to pick from. Cards
// that are alike are shown once, with their number.
type browser struct {
	explainer tips.Explainer
	host      screen.Host
	title     string
	// caption, if set, stands over the list.
	caption string
	groups  []cardGroup
	pick    func(engine.Card, engine.Command)
	cancel  func()
	buttons []ui.Button
	scroll  ui.Scroll
	opened  widget.Stopwatch
}

// A cardGroup is alike cards, which its first stands for.
type cardGroup struct {
	card  engine.Card
	place cardPlace
	fit   cards.Fit
	// commands has what picking each of them would lead to.
	commands []engine.Command
}

// newBrowser lists cards, with their places. Picking one leads to the command that is given for it.
func newBrowser(host screen.Host, x tips.Explainer, title string, list []engine.Card, placeOf placer, command func(engine.UID) engine.Command) *browser {
	b := &browser{explainer: x, host: host, title: title, cancel: host.Close, buttons: []ui.Button{widget.CloseButton(host, say.Text("Cancel"), ui.NoKey)}}
	for _, card := range list {
		place := placeOf(card)
		i := slices.IndexFunc(b.groups, func(g cardGroup) bool { return g.place == place && !place.single && b.alike(g.card, card) })
		if i < 0 {
			i, b.groups = len(b.groups), append(b.groups, cardGroup{card: card, place: place})
		}
		b.groups[i].commands = append(b.groups[i].commands, command(card.UID))
	}
	return b
}

// newPicker lists cards for a type of command to take, and calls confirm for the one that is picked.
func (s *Session) newPicker(title string, list []engine.Card, kind engine.CommandType, confirm func(engine.Card, engine.Command)) *browser {
	b := newBrowser(s.Host, s.Explainer, title, list, inLantern(s.View.Lantern), func(uid engine.UID) engine.Command { return engine.Command{Type: kind, Card: uid} })
	b.pick = confirm
	if kind == engine.Set {
		b.remark(s.fit)
	}
	return b
}

// remark has each group say what picking it would come to.
func (b *browser) remark(fitOf func(engine.Card, engine.Command) cards.Fit) {
	for i, g := range b.groups {
		b.groups[i].fit = fitOf(g.card, g.commands[0])
	}
}

func (b *browser) faces() []cards.Face {
	faces := make([]cards.Face, len(b.groups))
	for i, g := range b.groups {
		faces[i] = b.explainer.Face(g.card)
		faces[i].Fit = g.fit
	}
	return faces
}

// newViewer lists cards that are only to be looked at.
func newViewer(host screen.Host, x tips.Explainer, title string, list []engine.Card, placeOf placer) *browser {
	b := newBrowser(host, x, title, list, placeOf, func(engine.UID) engine.Command { return engine.Command{} })
	b.pick = func(card engine.Card, _ engine.Command) { Inspect(host, x, card) }
	return b
}

func (b *browser) alike(one, other engine.Card) bool {
	return one.Def == other.Def && one.Tempered == other.Tempered && one.Again == other.Again && one.Spent == other.Spent &&
		b.explainer.Face(one).MarkedLike(b.explainer.Face(other))
}

// Inspect shows a card up close.
func Inspect(host screen.Host, x tips.Explainer, card engine.Card) {
	host.Open(CardSheet(host, x, card.Title(), card))
}

// ViewDeck shows a deck.
func ViewDeck(host screen.Host, x tips.Explainer, deck []engine.Card) {
	ViewCards(host, x, say.Plural(len(deck), "Deck · %d card", "Deck · %d cards", len(deck)), deck)
}

// ViewCards shows some cards under a title.
func ViewCards(host screen.Host, x tips.Explainer, title string, shown []engine.Card) {
	b := newViewer(host, x, title, shown, nowhere)
	b.buttons = []ui.Button{widget.CloseButton(host, say.Text("Close"), ui.Deck)}
	host.Open(b)
}

// ViewDeck shows the run's deck.
func (s *Session) ViewDeck() { ViewDeck(s.Host, s.Explainer, s.View.Deck) }

var pileNames = map[content.Pile]struct{ button, title say.Phrase }{
	content.DrawPile:    {say.Mark("Draw %d"), say.Mark("Draw pile, in no order")},
	content.DiscardPile: {say.Mark("Discard %d"), say.Mark("Discard pile")},
	content.Shattered:   {say.Mark("Shattered %d"), say.Mark("Shattered for this fight")},
}

// ViewPile shows one of a fight's piles, with buttons for the others.
func (s *Session) ViewPile(pile content.Pile) {
	list, top := *s.View.Piles.Pile(pile), s.View.Top
	b := newViewer(s.Host, s.Explainer, pileNames[pile].title.Text(), list, nowhere)
	if pile == content.DrawPile && len(top) > 0 {
		rest := slices.DeleteFunc(slices.Clone(list), func(c engine.Card) bool { return indexOf(top, c.UID) >= 0 })
		b = newViewer(s.Host, s.Explainer, say.Text("Draw pile"), slices.Concat(top, rest), onTop(top, nil))
		b.caption = say.Plural(len(top), "You know the top card. The rest are in no order.", "You know the top %d cards. The rest are in no order.", len(top))
	}
	b.buttons = nil
	for _, other := range []content.Pile{content.DrawPile, content.DiscardPile, content.Shattered} {
		if other != pile {
			b.buttons = append(b.buttons, ui.Button{Control: ui.Control{
				ID: "pile:" + other.String(), Label: pileNames[other].button.Text(len(*s.View.Piles.Pile(other))),
				Tap: func() { s.Host.Close(); s.ViewPile(other) },
			}})
		}
	}
	b.buttons = append(b.buttons, widget.CloseButton(s.Host, say.Text("Close"), ui.NoKey))
	s.Host.Open(b)
}

func (b *browser) Offers() (c engine.Command, confirms bool) {
	if len(b.groups) > 0 {
		c = b.groups[0].commands[0]
	}
	return c, false
}

func (b *browser) Build(f *ui.Frame) {
	widget.Page(b.host, f, b.title, b.cancel, b.buttons, func(window geom.Rect) {
		if b.caption != "" {
			caption := captionStrip(f, b.caption, window.W)
			caption.Build(window.CutTop(caption.Height))
		}
		if len(b.groups) == 0 {
			widget.DrawEmptyNiche(f, window, say.Text("No cards here."))
			return
		}
		const ledge = 12
		faces := b.faces()
		window = window.Within(1240, window.H)
		inner, gap := window.W-24, 14.0
		format, columns, width, height := cards.Whole, int((inner+gap)/(cards.Width+gap)), float64(cards.Width), float64(cards.Height)
		pitch := height + ledge + gap
		if f.Form != ui.Wide {
			format, columns = cards.Plaque, max(1, int(inner/290))
			width = min(400, (inner+gap)/float64(columns)-gap)
			height = min(108, (window.H-gap)/float64((len(b.groups)+columns-1)/columns)-gap)
			for _, face := range faces {
				height = max(height, face.PlaqueHeight(width))
			}
			pitch = height + gap
		} else if n := float64(len(b.groups)); len(b.groups) <= columns { // a few can be larger
			scale := geom.Clamp((inner/n-2*gap)/width, 1, 1.3)
			width, height, gap = width*scale, height*scale, gap*scale*scale
			pitch = height + ledge + gap
		}
		remarks := 0.0
		if format == cards.Whole {
			remarks = RemarksHeight(faces, width)
			pitch += remarks
		}
		rows := (len(b.groups) + columns - 1) / columns
		columns = (len(b.groups) + rows - 1) / rows
		total := float64(rows)*pitch + gap
		f.Scroll(&b.scroll, window, max(total, window.H), func(list geom.Rect) {
			list = list.Within(list.W, total)
			list.CutTop(gap)
			for first := 0; first < len(b.groups); first += columns {
				row := list.CutTop(pitch)
				row.H = height
				visible := !row.Inset(0, -2*gap).Intersect(window).Empty()
				if format == cards.Whole && visible {
					sill := geom.R(row.X, row.Bottom(), row.W, ledge).Within(float64(columns)*(width+gap)+40, ledge)
					f.Light(geom.Around(row.Centre().Add(0, height*0.2), sill.W*1.3, height*1.4), b.host.Backdrop().Palette.Glow.Alpha(0.2))
					decor.Ledge(f.Canvas, sill)
				}
				for i, r := range row.Row(min(columns, len(b.groups)-first), width, gap) {
					b.buildGroup(f, first+i, faces[first+i], format, r, visible)
					if remarks > 0 && visible {
						DrawRemark(f, faces[first+i].Fit.Remark, geom.R(r.X, r.Bottom()+ledge+2, r.W, remarks))
					}
				}
			}
		})
	})
}

func (b *browser) buildGroup(f *ui.Frame, i int, face cards.Face, format cards.Format, r geom.Rect, visible bool) {
	g := b.groups[i]
	badge, spoken := g.place.badge, g.place.spoken
	if count := len(g.commands); count > 1 {
		badge, spoken = phrase.JoinWith(" ", badge, say.Text("×%d", count)), say.Sentences(spoken, say.Plural(count, "%d copy.", "%d copies.", count))
	}
	face.Lit = f.Add(ui.Control{
		ID: ui.ID("pick", g.card.UID), Label: say.Sentences(face.Label(), spoken), Rect: r, Key: ui.Digit(i), Command: g.commands[0], Also: g.commands[1:],
		Tap: func() { b.pick(g.card, g.commands[0]) }, Tip: func() []ui.Note { return b.explainer.Glossary(face) },
	}).Hot
	if !visible {
		return
	}
	lit := b.opened.Read(f).Eased(min(0.02*float64(i), 0.2), 0.25)
	face.Draw(f.Canvas, format, r, paint.Grey(0.35+0.65*lit))
	if font := theme.Label; badge != "" {
		at := geom.Pt(r.Right()-font.Width(badge)/2-10, r.Y+32)
		if format == cards.Plaque {
			at = PlaqueCorner(r)
			at.X = max(at.X, r.X+font.Width(badge)/2+4)
		}
		f.Pill(badge, font, at, r.W, paint.Parchment)
	}
}

// PlaqueCorner is where a label hides none of a plaque's words: at the foot of its picture.
func PlaqueCorner(r geom.Rect) geom.Point { return geom.Pt(r.X+min(46, r.W*0.13), r.Bottom()-10) }
