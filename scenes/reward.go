package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/cards"
	"github.com/glasswick/glasswick/scenes/internal/geom"
	"github.com/glasswick/glasswick/scenes/internal/paint"
	"github.com/glasswick/glasswick/scenes/internal/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// rewardScene offers cards after a fight, in a reliquary, or from an event.
type rewardScene struct {
	*table
	scroll ui.Scroll
}

func (s *rewardScene) build(f *ui.Frame) {
	reward := s.view.Reward
	heading := map[content.Room]string{content.ReliquaryRoom: "A Reliquary", content.EventRoom: "A Find"}[s.view.Room]
	if heading == "" {
		heading = "Victory"
	}
	st := s.setStage(f, "reward", heading)
	area, prompt := st.content, "Take one card."
	if reward.MaySet {
		prompt = "Take one card, for your deck or your lantern."
	}
	leave, look := "Take none", ui.Plain
	if len(reward.Cards) == 0 {
		prompt, leave, look = "There are no cards to take.", "Go on", ui.Bright
	}
	if f.Form == ui.Compact {
		s.drawSpoils(f, geom.R(st.footer.X, st.footer.Y, st.footer.W-184, st.footer.H))
	} else {
		if spare := area.H - 510; s.view.Room == content.ReliquaryRoom && f.Form == ui.Portrait && spare > 70 {
			f.Figure(paint.Scenery("reliquary"), area.CutTop(min(spare, 150)))
		}
		s.drawSpoils(f, area.CutTop(geom.Clamp(area.H-420, 24, 34)))
		if area.H > 440 {
			f.Text(prompt, typeset.Regular.At(16), area.CutTop(28), paint.Centre, paint.Mist)
		}
	}
	s.buildCards(f, area)
	s.exit(f, st.footer, leave, look, s.does(engine.Command{Type: engine.Leave}))
	s.buildHUD(f, nil, 0)
}

func (s *rewardScene) drawSpoils(f *ui.Frame, r geom.Rect) {
	reward, font := s.view.Reward, typeset.Bold.At(18)
	var gold, oil string
	if reward.Gold > 0 {
		gold = "+" + number(reward.Gold) + " gold"
	}
	if reward.Oil != nil {
		oil = "+ " + reward.Oil.Title
	}
	text := joinWith("    ", gold, oil)
	r = r.Within(font.Width(text)+1, r.H)
	f.Text(text, font, r, paint.Centre, paint.Gold)
	if reward.Oil != nil {
		f.Motif(s.art(&reward.Oil.Info), geom.R(r.Right()+2, r.Centre().Y-15, 30, 30), paint.White)
	}
}

func (s *rewardScene) buildCards(f *ui.Frame, area geom.Rect) {
	defs := s.view.Reward.Cards
	n := len(defs)
	build := func(format cards.Format, cells []geom.Rect) {
		for i, r := range cells {
			card := engine.Card{Def: defs[i]}
			face := s.face(card)
			face.Lit = f.Add(ui.Control{ID: id("reward", i+1), Label: face.Label(), Rect: r, Key: ui.Digit(i), Tap: func() { s.consider(card, i+1) }}).Hot
			face.Draw(f.Canvas, format, r, paint.White)
		}
	}
	const gap = 12
	if scale := min((area.H-2)/cards.Height, (area.W/float64(max(n, 1))-2*gap)/cards.Width, 1.45); scale >= 1 {
		build(cards.Whole, area.Grid(n, n, cards.Width*scale, cards.Height*scale, gap*scale*scale))
		return
	}
	area = area.Inset(-8, 0)
	columns := max(1, int(area.W/300))
	width, rows := min(400, area.W/float64(columns)-2*gap), float64((n+columns-1)/columns)
	height := min(132, (area.H-gap)/rows-gap)
	for _, def := range defs {
		height = max(height, s.face(engine.Card{Def: def}).PlaqueHeight(width))
	}
	f.Scroll(&s.scroll, area, max(area.H, rows*(height+gap)+gap), func(list geom.Rect) {
		build(cards.Plaque, list.Grid(n, columns, width, height, gap))
	})
}

func (s *rewardScene) consider(card engine.Card, item int) {
	sheet := s.newSheet(card.Title(), card)
	if s.view.Reward.MaySet {
		sheet.actions = []ui.Button{{Look: ui.Bright, Control: ui.Control{ID: "as-pane", Label: "To lantern", Tap: func() {
			s.confirmSet(card, engine.Command{Type: engine.TakePane, Item: item}, "")
		}}}}
	}
	s.app.open(sheet.offer("To deck", "", engine.Command{Type: engine.Take, Item: item}))
}
