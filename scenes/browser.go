package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A browser is a scrolling list of cards, to look at or to pick from. Cards
// that are alike are shown once, with their number.
type browser struct {
	*table
	title   string
	groups  []cardGroup
	pick    func(engine.Card)
	cancel  func()
	buttons []ui.Button
	scroll  ui.Scroll
	opened  stopwatch
}

// A cardGroup is alike cards, which its first stands for.
type cardGroup struct {
	card   engine.Card
	count  int
	isPane bool
}

func (t *table) newBrowser(title string, list []engine.Card, pick func(engine.Card)) *browser {
	b := &browser{table: t, title: title, pick: pick, cancel: t.app.back, buttons: []ui.Button{t.app.closer(say.Text("Cancel"), ui.NoKey)}}
	for _, card := range list {
		isPane := t.inLantern(card)
		i := slices.IndexFunc(b.groups, func(g cardGroup) bool {
			return alike(g.card, card) && !g.isPane && !isPane
		})
		if i < 0 {
			b.groups = append(b.groups, cardGroup{card, 1, isPane})
		} else {
			b.groups[i].count++
		}
	}
	return b
}

func alike(a, b engine.Card) bool {
	return a.Def == b.Def && a.Tempered == b.Tempered && a.Spent == b.Spent
}

func (t *table) inLantern(card engine.Card) bool {
	return slices.ContainsFunc(t.view.Lantern, func(p engine.Pane) bool { return p.UID == card.UID })
}

func (t *table) inspect(card engine.Card) { t.app.open(t.newSheet(card.Title(), card)) }

func (t *table) viewDeck() {
	b := t.newBrowser(say.Plural(len(t.view.Deck), "Deck · %d card", "Deck · %d cards", len(t.view.Deck)), t.view.Deck, t.inspect)
	b.buttons = []ui.Button{t.app.closer(say.Text("Close"), ui.Deck)}
	t.app.open(b)
}

var pileNames = map[content.Pile]struct{ button, title say.Phrase }{
	content.DrawPile:    {say.Mark("Draw %d"), say.Mark("Draw pile, in no order")},
	content.DiscardPile: {say.Mark("Discard %d"), say.Mark("Discard pile")},
	content.Shattered:   {say.Mark("Shattered %d"), say.Mark("Shattered for this fight")},
}

// viewPile shows one of a fight's piles, with buttons for the others.
func (t *table) viewPile(pile content.Pile) {
	b := t.newBrowser(pileNames[pile].title.Text(), *t.view.Piles.Pile(pile), t.inspect)
	b.buttons = nil
	for _, other := range []content.Pile{content.DrawPile, content.DiscardPile, content.Shattered} {
		if other != pile {
			b.buttons = append(b.buttons, ui.Button{Control: ui.Control{
				ID: "pile:" + other.String(), Label: pileNames[other].button.Text(len(*t.view.Piles.Pile(other))),
				Tap: func() { t.app.back(); t.viewPile(other) },
			}})
		}
	}
	b.buttons = append(b.buttons, t.app.closer(say.Text("Close"), ui.NoKey))
	t.app.open(b)
}

func (b *browser) build(f *ui.Frame) {
	b.app.page(f, b.title, b.cancel, b.buttons, func(window geom.Rect) {
		if len(b.groups) == 0 {
			drawEmptyNiche(f, window, say.Text("No cards here."))
			return
		}
		const ledge = 12
		window = window.Within(1240, window.H)
		inner, gap := window.W-24, 14.0
		format, columns, width, height := cards.Whole, int((inner+gap)/(cards.Width+gap)), float64(cards.Width), float64(cards.Height)
		pitch := height + ledge + gap
		if f.Form != ui.Wide {
			format, columns = cards.Plaque, max(1, int(inner/290))
			width = min(400, (inner+gap)/float64(columns)-gap)
			height = min(108, (window.H-gap)/float64((len(b.groups)+columns-1)/columns)-gap)
			for _, g := range b.groups {
				height = max(height, b.face(g.card).PlaqueHeight(width))
			}
			pitch = height + gap
		} else if n := float64(len(b.groups)); len(b.groups) <= columns { // a few can be larger
			scale := geom.Clamp((inner/n-2*gap)/width, 1, 1.3)
			width, height, gap = width*scale, height*scale, gap*scale*scale
			pitch = height + ledge + gap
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
					f.Light(geom.Around(row.Centre().Add(0, height*0.2), sill.W*1.3, height*1.4), b.app.palette().Glow.Alpha(0.2))
					decor.Ledge(f.Canvas, sill)
				}
				for i, r := range row.Row(min(columns, len(b.groups)-first), width, gap) {
					b.buildGroup(f, first+i, format, r, visible)
				}
			}
		})
	})
}

// drawEmptyNiche says that there is nothing to show.
func drawEmptyNiche(f *ui.Frame, r geom.Rect, message string) {
	r = r.Within(320, 220)
	f.Paragraph(message, typeset.Regular.At(17), r.CutBottom(50), paint.Centre, paint.Mist)
	decor.Ledge(f.Canvas, r.CutBottom(10).Within(r.H, 10))
	cards.DrawEmptySlot(f.Canvas, r.Within(r.H*0.7, r.H))
	decor.Candles(f.Canvas, r.CutBottom(r.H*0.45), 0)
}

func (b *browser) buildGroup(f *ui.Frame, i int, format cards.Format, r geom.Rect, visible bool) {
	g := b.groups[i]
	face, badge, spoken := b.face(g.card), "", ""
	if g.isPane {
		badge, spoken = say.Text("in lantern"), say.Text("In your lantern.")
	} else if g.count > 1 {
		badge, spoken = say.Text("×%d", g.count), say.Plural(g.count, "%d copy.", "%d copies.", g.count)
	}
	face.Lit = f.Add(ui.Control{
		ID: id("pick", g.card.UID), Label: say.Sentences(face.Label(), spoken), Rect: r, Key: ui.Digit(i),
		Tap: func() { b.pick(g.card) }, Tip: func() []ui.Note { return b.glossary(g.card.Faces().Mentions()) },
	}).Hot
	if !visible {
		return
	}
	lit := b.opened.read(b.app).eased(min(0.02*float64(i), 0.2), 0.25)
	face.Draw(f.Canvas, format, r, paint.Grey(0.35+0.65*lit))
	if font := typeset.Bold.At(15); badge != "" {
		at := geom.Pt(r.Right()-font.Width(badge)/2-10, r.Y+32)
		if format == cards.Plaque {
			at = plaqueCorner(r)
		}
		f.Pill(badge, font, at, r.W, paint.Parchment)
	}
}

// plaqueCorner is where a label hides none of a plaque's words: at the foot of its picture.
func plaqueCorner(r geom.Rect) geom.Point { return geom.Pt(r.X+min(46, r.W*0.13), r.Bottom()-10) }
