package scenes

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// rewardScene offers cards after a fight, in a reliquary, or from an event.
type rewardScene struct {
	*table
	scroll ui.Scroll
	dealt  stopwatch
}

const (
	offerGap, plaqueGap = 16, 10
	// rarityLine is the room under a whole card for the name of its rarity.
	rarityLine = 24
)

// A rewardLayout places the offer among the spoils. Any part but the offer may be empty.
type rewardLayout struct{ heading, caption, offer, hoard, casket, exit geom.Rect }

func (s *rewardScene) layOut(m ui.Metrics) rewardLayout {
	st, reward := layOutStage(m), s.view.Reward
	l := rewardLayout{heading: st.heading, offer: st.content, exit: st.cutExit(m)}
	oily := reward.Oil != nil || reward.SpareOil != nil
	n, enshrined, spoiled := float64(len(reward.Cards)), s.view.Room == content.ReliquaryRoom, reward.Gold > 0 || oily
	switch m.Form {
	case ui.Wide:
		l.caption = l.offer.CutTop(20).Move(0, -14)
		if enshrined {
			l.offer.H += st.footer.H
			l.hoard = l.offer.CutBottom(min(210, l.offer.H-cards.Height-rarityLine-16))
			l.casket = l.hoard.Square()
		} else if spoiled {
			l.offer.H += 50
			l.hoard = l.offer.CutBottom(100)
		}
	case ui.Portrait:
		const caption = 24
		least := 34.0
		if reward.SpareOil != nil {
			least = ui.Touch
		}
		spare := l.offer.H - n*(124+plaqueGap) - plaqueGap
		if spare >= caption {
			l.caption, spare = l.offer.CutTop(caption), spare-caption
		}
		switch {
		case enshrined && spare >= 100:
			l.hoard = l.offer.CutTop(min(spare, 220))
			l.casket = l.hoard.Square()
		case enshrined:
			if l.hoard = st.sill; !oily {
				l.hoard = l.hoard.Within(220, l.hoard.H)
			}
			l.casket = l.hoard.CutLeft(l.hoard.H)
		case spoiled && spare >= least:
			l.hoard = l.offer.CutTop(min(spare, 90))
		case spoiled:
			l.hoard = st.sill.Inset(0, 8)
		case l.caption.Empty():
			l.caption = st.sill
		}
	case ui.Compact:
		l.hoard = st.footer
		if spare := l.offer.W - n*(cards.Width+offerGap) - 4; enshrined && spare > 90 {
			l.casket = l.offer.CutLeft(min(spare, 90+spare*0.4, 220)).Inset(6, 0).Square()
		}
	}
	return l
}

func (s *rewardScene) build(f *ui.Frame) {
	reward, l := s.view.Reward, s.layOut(f.Metrics)
	heading, prompt := say.Text("Victory"), say.Text("Take one card.")
	switch s.view.Room {
	case content.ReliquaryRoom:
		heading = say.Text("A Reliquary")
	case content.EventRoom:
		heading = say.Text("A Find")
	default:
	}
	if reward.MaySet {
		prompt = say.Text("Take one card, for your deck or your lantern.")
	}
	leave, look := say.Text("Take none"), ui.Plain
	if len(reward.Cards) == 0 {
		prompt, leave, look = say.Text("There are no cards to take."), say.Text("Go on"), ui.Bright
	}

	s.setStage(f, "reward", f.Bounds.H*0.7)
	source := geom.Pt(l.offer.Centre().X, l.offer.Bottom()+60)
	if l.casket.Empty() {
		decor.Glory(f.Canvas, l.offer.Centre(), max(l.offer.W, l.offer.H)*0.6, s.app.ambient()*0.02, s.app.palette().Glow.Alpha(0.2))
	} else {
		source = l.casket.Centre()
		s.drawCasket(f, l.casket)
	}
	f.Heading(heading, l.heading)
	if !l.caption.Empty() {
		f.Text(prompt, typeset.Regular.At(16), l.caption, paint.Centre, paint.Parchment)
	}
	s.buildCards(f, l.offer, geom.Around(source, 0, 0))
	s.buildSpoils(f, l.hoard, l.casket)
	addExit(f, l.exit, leave, look, s.does(engine.Command{Type: engine.Leave}))
	s.buildHUD(f, nil, 0)
}

// drawCasket stands the reliquary on its altar, shining.
func (s *rewardScene) drawCasket(f *ui.Frame, r geom.Rect) {
	clock, open := s.app.ambient(), s.dealt.read(s.app).eased(0, 0.6)
	decor.Glory(f.Canvas, r.Centre(), 200+r.W*1.8, clock*0.03, paint.Gold.Alpha(0.5*open))
	f.Light(decor.Scaled(r, 2.4), paint.Amber.Alpha(0.6*open))
	if r.H >= 90 {
		step, side := r.H*0.06, r.H*0.36
		altar := geom.R(r.Centre().X-r.W*0.8, r.Bottom()-2*step, r.W*1.6, step)
		if f.Form == ui.Compact || r.Right()+r.W*0.3 > f.Safe.Right() {
			altar = altar.Within(r.W, step)
		} else {
			decor.Candles(f.Canvas, geom.R(altar.X, altar.Y-side+1, side, side), clock)
			decor.Candles(f.Canvas, geom.R(altar.Right()-side, altar.Y-side+1, side, side), clock)
		}
		decor.Ledge(f.Canvas, altar)
		decor.Ledge(f.Canvas, altar.Move(0, step).Inset(-step, 0))
		r.H -= 1.7 * step
	}
	f.Figure(paint.Scenery("reliquary"), r)
}

// buildSpoils shows the gold and the oil that are already won, beside the casket if it stands among them.
func (s *rewardScene) buildSpoils(f *ui.Frame, r, casket geom.Rect) {
	type spoil struct {
		ui.Control
		art   paint.Art
		shown string
	}
	reward, age := s.view.Reward, s.dealt.read(s.app)
	var spoils []spoil
	if reward.Gold > 0 {
		label, counted := say.Text("+%d gold", reward.Gold), int64(math.Round(float64(reward.Gold)*age.eased(0.1, 0.8)))
		spoils = append(spoils, spoil{ui.Control{ID: "spoil-gold", Label: label}, paint.Scenery("coins"), say.Text("+%d gold", counted)})
	}
	if oil := reward.Oil; oil != nil {
		label := say.Text("+ %s", oil.Title)
		spoils = append(spoils, spoil{ui.Control{ID: "spoil-oil", Label: label, Tip: func() []ui.Note { return s.oilNotes(oil) }}, s.art(&oil.Info), label})
	}
	if oil := reward.SpareOil; oil != nil {
		label := say.Text("Swap for %s", oil.Title)
		spoils = append(spoils, spoil{ui.Control{
			ID: "spare-oil", Label: label, Tap: func() { s.app.open(&oilSwap{table: s.table, spare: oil}) }, Tip: func() []ui.Note { return s.oilNotes(oil) },
		}, s.art(&oil.Info), label})
	}
	font, side := typeset.Bold.At(geom.Clamp(r.H*0.3, 15, 21)), min(r.H, 68)
	cells := r.Row(len(spoils), 250, 0)
	if r.Has(casket.Centre()) {
		flank := min(250, (r.W-casket.W*1.7)/2)
		cells = []geom.Rect{geom.R(casket.X-casket.W*0.35-flank, r.Y, flank, r.H), geom.R(casket.Right()+casket.W*0.35, r.Y, flank, r.H)}
		if flank < 130 { // no room beside the altar, so they hang over its candles
			flank, side = (r.W-casket.W*0.8)/2, min(side, 30)
			cells = []geom.Rect{geom.R(r.X, r.Y, flank, 34), geom.R(r.Right()-flank, r.Y, flank, 34)}
			font.Size = 15
		}
	}
	defer f.Mute()()
	for i, spoil := range spoils {
		spoil.Rect = cells[i].Within(side+8+font.Width(spoil.Label), side)
		line, shown, fit := spoil.Rect, age.eased(0.15*float64(i), 0.4), font.Shrunk(spoil.Label, spoil.Rect.W-spoil.Rect.H-6)
		if spoil.Tap == nil {
			f.Add(spoil.Control)
		} else {
			spoil.Rect = geom.Around(cells[i].Centre(), min(cells[i].W-4, 220), geom.Clamp(side, ui.Touch, 54))
			look, _ := addTablet(f, spoil.Control)
			look.draw(f, spoil.Rect)
			line, fit = spoil.Rect.Inset(5, 4), typeset.Bold.At(min(font.Size, 15))
		}
		picture := line.CutLeft(line.H)
		line.CutLeft(6)
		f.Light(decor.Scaled(picture, 2), paint.Amber.Alpha(0.5*shown))
		f.Sprite(f.Glass(spoil.art, picture.W), flown(f, picture.Move(0, -30), picture, shown), 0, paint.White.Alpha(shown))
		f.Paragraph(spoil.shown, fit, line, paint.Left, paint.Gold.Alpha(shown))
	}
}

// buildCards deals the cards from source into area: whole if there is room, and otherwise as a list.
func (s *rewardScene) buildCards(f *ui.Frame, area, source geom.Rect) {
	defs := s.view.Reward.Cards
	n := len(defs)
	widest := (area.W/float64(max(n, 1)) - offerGap) / cards.Width
	if scale := min(max(1, (area.H-rarityLine-6)/cards.Height), widest, 1.45); scale >= 1 && area.H >= cards.Height {
		foot := area.CutBottom(min(rarityLine-4, area.H-cards.Height))
		gap := min(offerGap*2.4*scale, area.W/float64(max(n, 1))-cards.Width*scale)
		for i, r := range area.Grid(n, n, cards.Width*scale, cards.Height*scale, gap) {
			label := geom.Pt(r.Centre().X, r.Bottom()+rarityLine/2)
			if foot.H < rarityLine-4 {
				label.Y = r.Y + 10
			}
			s.buildCard(f, i, cards.Whole, r, source, label)
		}
		return
	}
	area = area.Inset(-8, 0)
	columns := max(1, int(area.W/300))
	width, rows := min(400, area.W/float64(columns)-24), float64((n+columns-1)/columns)
	height := min(140, (area.H-plaqueGap)/rows-plaqueGap)
	for _, def := range defs {
		height = max(height, s.face(engine.Card{Def: def}).PlaqueHeight(width))
	}
	if shown := area.H / (height + plaqueGap); rows > shown+0.5 { // a card cut by the edge tells that there are more
		height = max(height, area.H/(math.Floor(shown-0.3)+0.7)-plaqueGap)
	}
	f.Scroll(&s.scroll, area, max(area.H, rows*(height+plaqueGap)+plaqueGap), func(list geom.Rect) {
		for i, r := range list.Grid(n, columns, width, height, plaqueGap) {
			s.buildCard(f, i, cards.Plaque, r, source, plaqueCorner(r))
		}
	})
}

// rarityLight returns the colour of a rarity, and how strongly a card of it glows.
func rarityLight(rarity content.Rarity) (paint.Colour, float64) {
	switch rarity {
	case content.Uncommon:
		return paint.Sky, 0.5
	case content.Rare:
		return paint.Amber, 0.9
	default:
		return paint.Mist, 0
	}
}

// buildCard names the card's rarity at label.
func (s *rewardScene) buildCard(f *ui.Frame, i int, format cards.Format, r, source geom.Rect, label geom.Point) {
	card := engine.Card{Def: s.view.Reward.Cards[i]}
	face, rarity := s.face(card), capital(wording.Rarity(card.Def.Rarity))
	colour, strength := rarityLight(card.Def.Rarity)
	face.Lit = f.Add(ui.Control{
		ID: id("reward", i+1), Label: say.Sentences(face.Label(), sentence(rarity)), Rect: r, Key: ui.Digit(i),
		Tap: func() { s.consider(card, i+1) }, Tip: func() []ui.Note { return s.glossary(card.Faces().Mentions()) },
	}).Hot
	age, from := s.dealt.read(s.app), 0.1*float64(i)
	landed, shone := age.eased(from, 0.45), age.through(from+0.3, 0.4)
	glow := colour.Alpha(strength * shone)
	if format == cards.Plaque {
		f.Glow(r, 9, 10, glow)
	} else {
		if card.Def.Rarity == content.Rare {
			decor.Glory(f.Canvas, r.Centre(), r.H*0.95, s.app.ambient()*0.08, glow)
		}
		f.ArchGlow(r, glow)
	}
	if landed < 1 {
		turn := (1 - landed) * 0.5 * (float64(i) - float64(len(s.view.Reward.Cards)-1)/2)
		if f.ReducedMotion {
			turn = 0
		}
		face.Bake(f.Canvas, format, r.W, r.H).Draw(f.Canvas, flown(f, source, r, landed), turn, paint.White.Alpha(landed))
		return
	}
	face.Draw(f.Canvas, format, r, paint.White)
	f.Pill(rarity, typeset.Smallcaps.At(typeset.Smallest), label, 92, colour)
}

func (s *rewardScene) consider(card engine.Card, item int) {
	sheet := s.newSheet(card.Title(), card)
	if oil := s.view.Reward.SpareOil; oil != nil {
		warning := ui.Note{Title: oil.Title, Icon: s.art(&oil.Info), Body: say.Text("It stays behind, unless you swap for it first.")}
		sheet.notes = append([]ui.Note{warning}, sheet.notes...)
	}
	if s.view.Reward.MaySet {
		sheet.actions = []ui.Button{{Look: ui.Bright, Control: ui.Control{ID: "as-pane", Label: say.Text("To lantern"), Tap: func() {
			s.confirmSet(card, engine.Command{Type: engine.TakePane, Item: item}, "")
		}}}}
	}
	s.app.open(sheet.offer(say.Text("To deck"), "", engine.Command{Type: engine.Take, Item: item}))
}
