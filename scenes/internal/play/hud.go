package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// HUDLayout places what is on screen all through a run.
type HUDLayout struct {
	bar, Health, Gold, place, buttons geom.Rect
	Lantern, Oils                     geom.Rect
	// Body is what is left for the screen. On a wide screen the lantern and the
	// oils hang in its top corners.
	Body geom.Rect
}

// LayOutHUD lays it out for a screen.
func LayOutHUD(m ui.Metrics) HUDLayout {
	l := HUDLayout{Body: m.Safe}
	l.bar = l.Body.CutTop(ui.Touch)
	row := l.bar.Inset(4, 0)
	switch m.Form {
	case ui.Wide:
		row = row.Inset(14, 0)
		l.Health, l.Gold, l.buttons = row.CutLeft(120), row.CutLeft(120), row.CutRight(4*62)
		l.place = l.bar.Within(400, ui.Touch)
		under := geom.R(l.Body.X+24, l.Body.Y+10, l.Body.W-48, 60)
		l.Lantern, l.Oils = under.CutLeft(390), under.CutRight(content.MostOils*54)
	case ui.Portrait:
		row.CutLeft(4)
		l.Health, l.Gold, l.buttons = row.CutLeft(80), row.CutLeft(56), row.CutRight(4*ui.Touch+6)
		under := l.Body.CutTop(50).Inset(8, 3)
		l.Oils, l.Lantern, l.place = under.CutRight(content.MostOils*ui.Touch), under, row
	case ui.Compact:
		l.Health, l.Gold, l.buttons = row.CutLeft(80), row.CutLeft(56), row.CutRight(4*ui.Touch+6)
		l.Oils = row.CutRight(content.MostOils * ui.Touch)
		l.Lantern, l.place = row.CutLeft(min(row.W, 240)), row
	}
	return l
}

// BuildHUD adds the top bar, the lantern and the oils. pickOil is nil outside a fight.
func (s *Session) BuildHUD(f *ui.Frame, pickOil func(item int), picked int) {
	l := LayOutHUD(f.Metrics)
	s.BuildBar(f, l, s.PlaceName(f.Form == ui.Wide), func() {
		if !s.Lib.Paneless {
			s.buildLantern(f, l.Lantern)
		}
		s.BuildOils(f, l.Oils, pickOil, picked)
	})
}

// BuildBar adds the top bar, naming the place. What middle adds comes before its buttons in the order of focus.
func (s *Session) BuildBar(f *ui.Frame, l HUDLayout, place string, middle func()) {
	b := s.Shown()
	f.Fill(geom.R(0, 0, f.Bounds.W, l.bar.Bottom()), 0, paint.Night.Alpha(0.88))
	keeper := b.Fighters[engine.Keeper]
	health, gold := "♥ "+phrase.Number(keeper.HP), "● "+phrase.Number(b.Gold)
	font, placeSize := theme.Strong, 14.0
	if f.Form == ui.Wide {
		font.Size, placeSize, gold = 18, 19, say.Text("● %s gold", say.Amount{Spelt: phrase.Number(b.Gold), Count: b.Gold})
	}
	if f.Transcribing() {
		f.Say(s.barWords(), l.Health.Union(l.Gold))
	}
	unmute := f.Mute()
	ink := paint.Parchment
	if s.Host.Device().Unsaved != nil { // under the HP and gold, the one place that every layout has room in
		const line = 18
		f.Text(say.Text("Not saved"), theme.Tag, l.Health.CutBottom(line).Union(l.Gold.CutBottom(line)), paint.Left, paint.Amber)
	}
	if recorded, ok := s.Record(); ok && recorded.Marks().Practice {
		ink = paint.Mint
		if f.Form != ui.Wide {
			place = ""
		}
		place = phrase.JoinWith(" · ", say.Text("Practice"), place)
		f.Fill(geom.R(0, l.bar.Bottom()-2, f.Bounds.W, 2), 0, ink.Alpha(0.7))
		if tab := theme.TinyName; tab.Width(place) > l.place.W {
			f.Pill(say.Text("Practice"), tab, geom.Pt(l.place.Centre().X, l.bar.Bottom()-2), l.bar.W, ink)
		}
	}
	f.Text(widget.FirstThatFits(font.Face.At(typeset.Smallest), l.Health.W-10, health+"/"+phrase.Number(keeper.MaxHP), health), font, geom.R(l.Health.X, l.Health.Y, l.Health.W-6, l.Health.H), paint.Left, paint.Rose)
	f.Text(gold, font, l.Gold, paint.Left, paint.Gold)
	if theme.TinyName.Width(place) <= l.place.W {
		f.Text(place, typeset.Smallcaps.At(placeSize), l.place, paint.Centre, ink)
	}
	unmute()

	middle()
	buttons := []ui.Control{
		{ID: "log", Label: say.Text("Log"), Key: ui.Log, Views: true, Tap: func() { s.Host.Open(newLogViewer(s)) }},
		{ID: "map", Label: say.Text("Map"), Key: ui.Map, Views: true, Tap: screen.To(s.Host, screen.Map)},
		{ID: deckID, Label: say.Text("Deck"), Key: ui.Deck, Views: true, Tap: s.ViewDeck},
		s.menuControl(),
	}
	for i, r := range l.buttons.Row(len(buttons), l.buttons.W, 0) {
		buttons[i].Rect = r
		f.Button(ui.Button{Control: buttons[i], Look: ui.Bare})
	}
}

const deckID = "deck"

func (s *Session) menuControl() ui.Control {
	return ui.Control{ID: "menu", Label: say.Text("Menu"), Key: ui.Cancel, Command: engine.Command{Type: engine.GiveUp}, Tap: screen.To(s.Host, screen.Pause)}
}

// barWords is the top bar, for a reader who cannot see it.
func (s *Session) barWords() string {
	b := s.Shown()
	keeper := b.Fighters[engine.Keeper]
	facts := []string{say.Text("%d of %d HP", keeper.HP, keeper.MaxHP), say.Text("%d gold", b.Gold), s.PlaceName(true)}
	if recorded, ok := s.Record(); ok && recorded.Marks().Practice {
		facts = append(facts, say.Text("Practice"))
	}
	if s.Host.Device().Unsaved != nil {
		facts = append(facts, say.Text("Not saved"))
	}
	return say.List(facts...)
}

// Details says which run it is, and how it has been played.
func (s *Session) Details() string {
	var marks record.Marks
	if recorded, ok := s.Record(); ok {
		marks = recorded.Marks()
	}
	which := say.Text("Seed %s", s.Game.Setup().Seed)
	if marks.Daily != "" {
		which = say.Text("Daily %s", marks.Daily)
	}
	text := say.Facts(s.View.Keeper.Title, s.View.Form().Title, summary.DuskAmong(s.Lib, s.View.Dusk), which)
	if ch := s.View.Challenge; ch != nil {
		text = say.Facts(summary.ChallengeName(ch.Title), s.View.Keeper.Title, s.View.Form().Title, which)
	}
	for _, mark := range summary.HelpMarks(marks) {
		text += " · " + mark
	}
	return text
}

// HintButton asks for a hint, or puts one away.
func (s *Session) HintButton(r geom.Rect) ui.Button {
	return ui.Button{Control: ui.Control{ID: "hint", Label: say.Text("Hint"), Rect: r, Tap: screen.To(s.Host, screen.Hint)}}
}

// PlaceName names the act and the floor, for the top bar.
func (s *Session) PlaceName(inFull bool) string {
	v := s.View
	switch started := len(v.Path) > 0; {
	case inFull && v.Stats.Summit > 0:
		return say.Text("Endless · %s · Floor %d", v.Act.Title, v.Stats.Floors)
	case inFull && started:
		return say.Text("Act %d · %s · Floor %d", v.Act.Number, v.Act.Title, v.Stats.Floors)
	case inFull:
		return say.Text("Act %d · %s", v.Act.Number, v.Act.Title)
	case started, v.Stats.Summit > 0:
		return say.Text("Floor %d", v.Stats.Floors)
	}
	return say.Text("Act %d", v.Act.Number)
}
