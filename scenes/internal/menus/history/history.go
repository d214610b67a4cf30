// Package history shows past runs: their totals, their list, and the page of each.
package history

import (
	"cmp"
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A list shows the totals and lists past runs, of every keeper or of one.
type list struct {
	host screen.Host
	book *history.History
	// keeper is whose runs are shown; nil is everyone's.
	keeper *content.Keeper
	// numbers are those runs, latest first.
	numbers []int
	// opened is the run last looked at, where the focus comes back to.
	opened int
	cards  map[string]*content.Card
	scroll ui.Scroll
}

// Show shows the list.
func Show(host screen.Host) {
	s := &list{host: host, book: host.Profile().History, cards: cardsByID(host.Profile().Library())}
	s.filter(nil)
	host.Show(s)
}

func cardsByID(lib *content.Library) map[string]*content.Card {
	byID := make(map[string]*content.Card, len(lib.Cards))
	for _, def := range lib.Cards {
		byID[def.ID] = def
	}
	return byID
}

// keeperArt is a keeper's figure, or a lantern for one whose pack is gone.
func keeperArt(lib *content.Library, id string) paint.Art {
	for _, keeper := range lib.Keepers {
		if keeper.ID == id {
			return lib.Motif(keeper.Icon)
		}
	}
	return paint.Scenery("lantern")
}

// filter reads no summary unless it has a keeper to look for.
func (s *list) filter(keeper *content.Keeper) {
	s.keeper, s.numbers, s.scroll, s.opened = keeper, nil, ui.Scroll{}, 0
	for number := s.book.Len(); number > 0; number-- {
		if keeper == nil {
			s.numbers = append(s.numbers, number)
		} else if run, err := s.book.Run(number); err == nil && run.Keeper.ID == keeper.ID {
			s.numbers = append(s.numbers, number)
		}
	}
}

func (s *list) Build(f *ui.Frame) {
	host := s.host
	if s.book.Len() == 0 {
		s.buildEmpty(f)
		return
	}
	widget.Page(host, f, say.Text("History"), nil, []ui.Button{widget.BackButton(screen.To(host, screen.Title))}, func(r geom.Rect) {
		var totals geom.Rect
		switch f.Form {
		case ui.Portrait:
			r = r.Within(520, r.H)
			totals = r.CutTop(s.totalsHeight(r.W-8)).Inset(4, 0)
			r.CutTop(6)
		case ui.Compact:
			totals = r.CutLeft(geom.Clamp(r.W*0.38, 270, 320)).Inset(4, 4)
		case ui.Wide:
			r = r.Within(1160, 900)
			totals = r.CutLeft(380).Inset(0, 4)
			r.CutLeft(20)
		}
		s.buildTotals(f, totals)
		s.buildList(f, r)
	})
}

func (s *list) buildEmpty(f *ui.Frame) {
	host := s.host
	begin := menus.WaysIn(host)[0]
	begin.Detail, begin.Primary = "", true
	widget.Page(host, f, say.Text("History"), nil, []ui.Button{widget.BackButton(screen.To(host, screen.Title)), begin}, func(r geom.Rect) {
		host.Backdrop().DrawMotes(f)
		invitation := say.Text("Every run is kept here, won or lost: its route, its deck and its lantern. You can watch it again, or take over from any floor and try another way.")
		if host.Profile().Library().Paneless {
			invitation = say.Text("Every run is kept here, won or lost. You can watch it again, or take over from any floor and try another way.")
		}
		picture, words := split(f, r.Inset(12, 0), 170)
		picture = picture.Within(300, 300).Square()
		f.Light(picture.Inset(-picture.W*0.4, -picture.W*0.4), paint.Gloam.Alpha(0.5))
		f.Sprite(f.Glass(host.Backdrop().Ornament(), picture.W), picture, f.Clock*0.02, paint.Grey(0.3))
		heart := picture.Inset(picture.W*0.2, picture.W*0.2)
		f.Light(heart.Inset(-heart.W*0.3, -heart.W*0.3), paint.Amber.Alpha(0.35+0.15*f.Pulse()))
		f.Motif(s.everyone(), heart, paint.White)
		headline := say.Text("No one has climbed yet")
		if s.standalone() {
			headline = say.Text("No runs yet")
		}
		f.Text(headline, theme.Headline, words.CutTop(50), paint.Centre, paint.Parchment)
		f.Paragraph(invitation, theme.Large, words.Within(420, words.H), paint.Centre, paint.Mist)
	})
}

// buildList lays out only the rows in the window, and two more each way for the keys to step to.
func (s *list) buildList(f *ui.Frame, window geom.Rect) {
	if len(s.numbers) == 0 {
		none := say.Text("The %s has not climbed yet.", s.keeper.Title)
		if s.standalone() {
			none = say.Text("No runs yet")
		}
		f.Paragraph(none, theme.Large, window, paint.Centre, paint.Mist)
		return
	}
	const pitch, spare = 76, 2
	f.Scroll(&s.scroll, window, pitch*float64(len(s.numbers))+4, func(list geom.Rect) {
		first := int(s.scroll.Offset / pitch)
		last := first + int(math.Ceil(window.H/pitch))
		for i := max(0, first-spare); i <= min(len(s.numbers)-1, last+spare); i++ {
			s.buildRow(f, s.numbers[i], geom.R(list.X+4, list.Y+4+pitch*float64(i), list.W-12, pitch-6))
		}
	})
}

func (s *list) buildRow(f *ui.Frame, n int, r geom.Rect) {
	control := ui.Control{ID: ui.ID("run", n), Rect: r, Primary: n == s.opened || s.opened == 0}
	run, err := s.book.Run(n)
	if err != nil {
		control.Label = say.Text("Run %d cannot be read", n)
		control.Tap = func() { s.host.Open(&widget.Dialog{Host: s.host, Title: control.Label, Body: err.Error() + "."}) }
		f.Add(control)
		theme.ListRowPanel.Draw(f, r)
		f.Text(control.Label, theme.Body, r, paint.Centre, paint.Mist)
		return
	}
	name := say.Authored(cmp.Or(run.Challenge.Title, run.Keeper.Title))
	who := say.Facts(name, say.Authored(run.LanternKind.Title), tips.DuskName(run.Dusk))
	control.Label = say.List(outcome(run), who, say.Text("score %d", run.Score))
	for _, mark := range markSpans(s.book, run) {
		control.Label = say.List(control.Label, mark.Text)
	}
	control.Tap = func() {
		s.opened = n
		showPastRun(s.host, run, s)
	}
	hot := f.Add(control).Hot
	if !f.UsesText() {
		return
	}
	top, rim, ink, tint := paint.Ink, paint.Plum.Mix(paint.Brass, 0.35), paint.Parchment, paint.Grey(0.7)
	if run.Won {
		top, rim, ink, tint = paint.Ink.Mix(paint.Amber, 0.17), paint.Brass.Mix(paint.Gold, 0.3), paint.Gold, paint.Grey(1.1)
	}
	if hot {
		top, rim = top.Mix(paint.White, 0.1), paint.Gold
	}
	f.Gradient(r, 10, top, paint.Lead)
	f.Stroke(r, 10, 1.5, rim)
	r = r.Inset(9, 7)
	lib := s.host.Profile().Library()
	portrait := r.CutLeft(46)
	f.Window(keeperArt(lib, run.Keeper.ID), portrait, tint)
	f.Outline(paint.Arch, portrait, 1.5, rim)
	if lantern := lanternOf(lib, run); lantern != nil {
		f.Motif(lib.Motif(lantern.Icon), geom.R(portrait.Right()-21, portrait.Bottom()-24, 26, 26), paint.White)
	}
	r.CutLeft(10)

	figures := r.CutRight(56)
	f.Text(phrase.Number(run.Score), theme.LargeNumber, figures.CutTop(34), paint.Right, ink)
	if !run.Ended.IsZero() {
		f.Text(summary.ShortDayName(run.Ended), theme.Footnote, figures, paint.Right, paint.Mist)
	}
	if r.W > 480 {
		s.drawPanes(f, run, r.CutRight(250).Inset(8, 9))
	}
	f.Text(outcome(run), theme.Strong, r.CutTop(20), paint.Left, ink)
	if theme.Footnote.Width(who) > r.W { // the run's page names the lantern
		who = say.Facts(name, tips.DuskName(run.Dusk))
	}
	f.Text(who, theme.Caption, r.CutTop(19), paint.Left, paint.Mist)
	line := []paint.Span{{Text: reach(run), Colour: theme.Aside}}
	font, marks := theme.Footnote, ""
	for _, mark := range markSpans(s.book, run) {
		line = append(line, paint.Span{Text: " · " + mark.Text, Colour: mark.Colour})
		marks += " · " + mark.Text
	}
	if font.Width(line[0].Text+marks) > r.W {
		line[0].Text = say.Text("Floor %d", run.Stats.Floors)
	}
	f.Spans(line, font, r, paint.Left)
}

func (s *list) drawPanes(f *ui.Frame, run *history.Summary, r geom.Rect) {
	for _, pane := range run.Lantern {
		if def := s.cards[pane.ID]; def != nil {
			cards.DrawPane(f.Canvas, s.host.Profile().Library().Motif(def.Icon), engine.Pane{Card: engine.Card{Def: def}}, r.CutLeft(r.H*0.8), 0)
			r.CutLeft(3)
		}
	}
}

// lanternOf returns nil if the run had no lantern that lib defines.
func lanternOf(lib *content.Library, run *history.Summary) *content.Lantern {
	for _, l := range lib.Lanterns {
		if l.ID == run.LanternKind.ID {
			return l
		}
	}
	return nil
}

func outcome(run *history.Summary) string {
	switch {
	case run.Won:
		return say.Text("Victory")
	case run.Stats.EndedBy == "":
		return say.Text("Given up")
	default:
		return say.Text("Ended by %s", run.Stats.EndedByLabel())
	}
}

// reach says how far a run came.
func reach(run *history.Summary) string {
	if len(run.Route) == 0 {
		return say.Text("At the door")
	}
	return summary.FloorName(run.Route[len(run.Route)-1].Act, run.Stats.Floors)
}

func markSpans(book *history.History, run *history.Summary) []paint.Span {
	var spans []paint.Span
	if book.Stale(run) {
		spans = append(spans, paint.Span{Text: say.Text("Copy, no loss"), Colour: paint.Mint})
	}
	if run.Marks.Practice {
		spans = append(spans, paint.Span{Text: say.Text("Practice"), Colour: paint.Mint})
	}
	if run.Marks.Custom {
		spans = append(spans, paint.Span{Text: say.Text("Custom run"), Colour: paint.Sky})
	}
	if run.Challenge.ID != "" {
		spans = append(spans, paint.Span{Text: say.Text("Challenge"), Colour: paint.Sky})
	}
	if run.Marks.Daily != "" {
		spans = append(spans, paint.Span{Text: say.Text("Daily"), Colour: paint.Sky})
	}
	if run.Marks.Hinted {
		spans = append(spans, paint.Span{Text: say.Text("Hint used"), Colour: paint.Lilac})
	}
	return spans
}

// split divides a room's content between its picture and its words, which need that much height.
func split(f *ui.Frame, content geom.Rect, wordsHeight float64) (picture, words geom.Rect) {
	if f.Form == ui.Portrait {
		content = content.Within(460, wordsHeight+340)
		words = content.CutBottom(min(wordsHeight, content.H))
		return content.Inset(0, 6), words
	}
	content = content.Within(1000, 460)
	picture = content.CutLeft(content.W * 0.4)
	return picture.Inset(12, 0), content.Within(540, wordsHeight)
}
