package scenes

import (
	"cmp"
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// endScene sums up a run that is won or lost, and offers another.
type endScene struct {
	*table
	summary history.Summary
	score   engine.Score
	// unlocked is the Dusk level that this run opened, or 0.
	unlocked int
	scroll   ui.Scroll
	shown    stopwatch
}

func newEndScene(t *table) *endScene {
	s := &endScene{table: t, score: t.run().Score()}
	if recorded, ok := t.recorded(); ok {
		s.summary = history.Summarise(recorded, t.app.now())
	}
	if level := t.app.profile.UnlockedDusk(t.view.Keeper.ID); level > t.duskAtStart {
		s.unlocked = level
	}
	return s
}

func (s *endScene) build(f *ui.Frame) {
	f.Scope = "end"
	r := f.Safe.Inset(10, 4)
	var picture, title, footer geom.Rect
	switch f.Form {
	case ui.Wide:
		r = r.Within(1160, 700)
		picture = r.CutLeft(r.W-540).Inset(30, 20)
		r = r.Within(r.W, s.panelHeight(f, r.W)+72+84)
		title, footer = r.CutTop(72), r.CutBottom(84).Inset(0, 16)
	case ui.Portrait:
		r = r.Within(460, 860)
		title, footer = r.CutTop(48), r.CutBottom(60).Inset(0, 6)
		picture = r.CutTop(max(r.H*0.36, r.H-s.panelHeight(f, r.W)))
	case ui.Compact:
		picture = r.CutLeft(r.W*0.4).Inset(4, 0)
		title, footer = picture.CutTop(40), picture.CutBottom(2*ui.Touch+14)
		picture.CutRight(4)
	}
	picture = picture.Inset(0, 4).Within(560, 560).Square()
	heading, panel := say.Text("The Light Holds"), r.Within(r.W, s.panelHeight(f, r.W))
	if age := s.shown.read(s.app); s.summary.Won {
		s.drawDawn(f, picture, panel, age)
	} else {
		heading = say.Text("The Lantern Goes Out")
		s.drawDarkness(f, picture, age)
	}
	f.Glow(title.Inset(30, title.H*0.3), 10, 34, paint.Night.Alpha(0.6))
	f.Heading(heading, title)
	s.buildPanel(f, panel)
	buttons := []ui.Button{
		{Control: ui.Control{ID: "title", Label: say.Text("Title"), Final: true, Tap: s.app.showTitle}},
		s.app.shareButton(&s.summary),
		{Look: ui.Bright, Control: ui.Control{ID: "new-run", Label: say.Text("New run"), Primary: true, Final: true, Tap: s.app.showNewRun}},
	}
	if f.Form == ui.Compact {
		addGrid(f, footer.CutTop(footer.H/2), 2, ui.Touch, buttons[:2])
		addGrid(f, footer, 1, ui.Touch, buttons[2:])
	} else {
		addRow(f, footer, 170, buttons)
	}
}

const endMargin = 14

func (s *endScene) panelHeight(f *ui.Frame, width float64) float64 {
	return heightOf(s.account(f, width-2*endMargin)) + heightOf(s.keepsakes(f, width-2*endMargin)) + 13
}

func (s *endScene) buildPanel(f *ui.Frame, r geom.Rect) {
	f.Fill(r, 14, paint.Lead)
	f.Panel(r, 14, paint.Brass)
	account, keepsakes := s.account(f, r.W-2*endMargin), s.keepsakes(f, r.W-2*endMargin)
	r = r.Inset(2, 6)
	foot := r.CutBottom(heightOf(keepsakes))
	f.Scroll(&s.scroll, r, heightOf(account), func(list geom.Rect) { stack(list.Inset(endMargin-2, 0), account) })
	stack(foot.Inset(endMargin-2, 0), keepsakes)
}

// account is the run's story and score, at a width.
func (s *endScene) account(f *ui.Frame, width float64) []strip {
	font := typeset.Regular.At(15)
	if f.Form == ui.Wide {
		font.Size = 18
	}
	story := cmp.Or(s.view.Keeper.Ending, say.Text("The climb is over."))
	if !s.summary.Won {
		story = sentence(outcomeLine(&s.summary))
	}
	strips := []strip{textStrip(f, "story", story, f.Large(font), width, paint.Parchment)}
	if s.unlocked > 0 {
		news := say.Text("Dusk %d is now open to the %s.", s.unlocked, s.view.Keeper.Title)
		strips = append(strips, textStrip(f, "unlocked", news, f.Large(typeset.Bold.At(font.Size)), width, paint.Lilac))
	}
	return append(strips, s.scoreStrips(f, font)...)
}

// keepsakes stay in view under the account, however far it scrolls.
func (s *endScene) keepsakes(f *ui.Frame, width float64) []strip {
	strips := []strip{
		{ui.Touch + 6, func(r geom.Rect) { s.buildBelongings(f, r.CutBottom(ui.Touch)) }},
		textStrip(f, "particulars", s.particulars(), typeset.Regular.At(14), width, paint.Mist),
	}
	if s.isCurrent() && s.app.storage.durability != Durable && s.app.mayExport() {
		strips = append(strips, s.app.exportStrip(f))
	}
	return strips
}

// scoreStrips puts the total first, where a low screen still shows it. The lines
// count up one after another, and the total with them.
func (s *endScene) scoreStrips(f *ui.Frame, font typeset.Font) []strip {
	const start, each = 0.5, 0.22
	age := s.shown.read(s.app)
	var lines []strip
	var total int64
	for i, line := range s.score.Lines {
		counted := age.through(start+each*float64(i), each)
		points := int64(math.Round(float64(line.Points) * counted))
		total += points
		lines = append(lines, strip{font.Size + 6, func(r geom.Rect) {
			f.Add(ui.Control{ID: id("score", i), Label: say.Text("%s, %d: %d", line.Label, line.Count, line.Points), Rect: r})
			defer f.Mute()()
			shown := 0.25 + 0.75*counted
			f.Text(number(points), typeset.Bold.At(font.Size), r.CutRight(60), paint.Right, paint.Parchment.Alpha(shown))
			f.Text(number(line.Count), font, r.CutRight(70), paint.Right, paint.Slate.Mix(paint.Mist, 0.6).Alpha(shown))
			f.Text(line.Label, font, r, paint.Left, paint.Mist.Alpha(shown))
		}})
	}
	return append([]strip{{font.Size*2.2 + 10, func(r geom.Rect) {
		f.Add(ui.Control{ID: "score", Label: say.Text("Score %d", s.score.Total), Rect: r})
		defer f.Mute()()
		decor.Flourish(f.Canvas, r.CutBottom(10), paint.Brass)
		figure, flash := r.CutRight(110), age.through(start+each*float64(len(lines)), 0.6)
		f.Light(figure.Inset(-20, -20).Move(24, 0), paint.Amber.Alpha(math.Sin(math.Pi*flash)))
		f.Text(say.Text("Score"), typeset.Smallcaps.At(font.Size*1.5), r, paint.Left, paint.Gold)
		f.Text(number(total), typeset.Bold.At(font.Size*1.8), figure, paint.Right, paint.Gold)
	}}}, lines...)
}

func (s *endScene) buildBelongings(f *ui.Frame, r geom.Rect) {
	deck := ui.Control{ID: "deck", Label: say.Text("Deck %d", len(s.view.Deck)), Rect: r.CutRight(84), Key: ui.Deck, Tap: s.viewDeck}
	r.CutRight(6)
	panes := s.view.Lantern
	r = addPlaque(f, ui.Control{ID: "lantern", Label: say.Plural(len(panes), "Lantern, %d pane", "Lantern, %d panes", len(panes)), Rect: r, Tap: func() {
		s.app.open(&lanternViewer{table: s.table})
	}})
	for slot, at := range paneRects(r, s.view.Slots) {
		if slot < len(panes) {
			cards.DrawPane(f.Canvas, s.art(&panes[slot].Def.Info), engine.Pane{Card: panes[slot].Card}, at, 0)
		} else {
			cards.DrawEmptySlot(f.Canvas, at)
		}
	}
	f.Button(ui.Button{Control: deck})
}

// particulars says which run it is, and how it has been played.
func (t *table) particulars() string {
	var marks record.Marks
	if recorded, ok := t.recorded(); ok {
		marks = recorded.Marks()
	}
	which := say.Text("Seed %s", t.session.Setup().Seed)
	if marks.Daily != "" {
		which = say.Text("Daily %s", marks.Daily)
	}
	text := say.Text("%s · Dusk %d · %s", t.view.Keeper.Title, t.view.Dusk, which)
	for _, mark := range helpMarks(marks) {
		text += " · " + mark
	}
	return text
}
