package history

import (
	"math"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// The heights of the parts of the totals' panel.
const (
	totalsPadding = 8
	totalsTabRow  = 54
	totalsFigures = 100
)

// tabGrid fits a tab for everyone and one for each keeper into a panel's width.
func (s *list) tabGrid(width float64) (columns int, height float64) {
	tabs := len(s.host.Profile().Library().Keepers) + 1
	columns = max(1, int((width-2*totalsPadding)/(ui.Touch+6)))
	return columns, math.Ceil(float64(tabs)/float64(columns)) * totalsTabRow
}

func (s *list) totalsHeight(width float64) float64 {
	_, tabs := s.tabGrid(width)
	return tabs + totalsFigures + 2*totalsPadding
}

func (s *list) standalone() bool { return s.host.Profile().Library().Game().Standalone }

// everyone is the picture of all the keepers together.
func (s *list) everyone() paint.Art {
	if lib := s.host.Profile().Library(); s.standalone() {
		return lib.Motif(lib.Keepers[0].Icon)
	}
	return paint.Scenery("lantern")
}

func (s *list) buildTotals(f *ui.Frame, r geom.Rect) {
	lib := s.host.Profile().Library()
	totals, name, art := s.book.Overall(), say.Text("All keepers"), s.everyone()
	if s.keeper != nil {
		totals, name, art = s.book.Totals(s.keeper.ID), s.keeper.Title, lib.Motif(s.keeper.Icon)
	}
	theme.FactsPanel.Draw(f, r)
	columns, height := s.tabGrid(r.W)
	r = r.Inset(totalsPadding, totalsPadding)
	tabs := append([]*content.Keeper{nil}, lib.Keepers...)
	for i, cell := range r.CutTop(height).Grid(len(tabs), columns, 96, totalsTabRow-6, 6) {
		s.buildTab(f, tabs[i], ui.Digit(i), cell)
	}

	// Whatever room the figures leave goes to the Dusk track, the name and the portrait, in that order.
	figures := r.CutBottom(geom.Clamp(r.H*0.33, totalsFigures, 150))
	drawTotals(f, totals, len(lib.Dusks) > 0, figures)
	if r.H >= 28 && len(lib.Dusks) > 0 {
		drawDuskTrack(f, totals, len(lib.Dusks), r.CutBottom(28))
	}
	if r.H >= 30 {
		font := typeset.Smallcaps.At(geom.Clamp(r.H/6, 22, 28))
		line := r
		if r.H >= 110 {
			line = r.CutBottom(40)
			picture := r.Inset(0, 10).Within(260, 260).Square()
			f.Light(picture.Inset(-picture.W*0.2, -picture.W*0.1), paint.Gloam.Alpha(0.45))
			f.Figure(art, picture)
		}
		f.Text(name, font, line, paint.Centre, paint.Gold)
	}
}

func (s *list) buildTab(f *ui.Frame, keeper *content.Keeper, key ui.Key, r geom.Rect) {
	control := ui.Control{ID: "keepers", Label: say.Text("All keepers"), Rect: r, Key: key, Toggle: ui.OnIf(keeper == s.keeper), Tap: func() { s.filter(keeper) }}
	if keeper == nil {
		widget.AddIconTab(f, control, nil, say.Text("All"))
		return
	}
	control.ID, control.Label = "keeper:"+keeper.ID, keeper.Title
	control.Tip = func() []ui.Note { return []ui.Note{{Body: keeper.Title}} }
	widget.AddIconTab(f, control, s.host.Profile().Library().Motif(keeper.Icon), "")
}

func drawTotals(f *ui.Frame, t history.Totals, hasDusks bool, r geom.Rect) {
	dusk := "–"
	if t.Wins > 0 {
		dusk = strconv.Itoa(t.DuskWon)
	}
	figures := []widget.Figure{
		{Value: strconv.Itoa(t.Runs), Name: say.Text("runs")}, {Value: strconv.Itoa(t.Wins), Name: say.Text("wins")}, {Value: phrase.Number(t.BestScore), Name: say.Text("best score")},
		{Value: strconv.Itoa(t.Streak), Name: say.Text("streak")}, {Value: strconv.Itoa(t.BestStreak), Name: say.Text("best streak")},
	}
	if hasDusks {
		figures = append(figures, widget.Figure{Value: dusk, Name: say.Text("Dusk won")})
	}
	if t.Highest > 0 {
		figures = append(figures, widget.Figure{Value: strconv.Itoa(t.Highest), Name: say.Text("best Height")})
	}
	widget.DrawFigures(f, r, (len(figures)+1)/2, figures)
}

// drawDuskTrack has a gem for each Dusk from 0, lit as far as the highest win.
func drawDuskTrack(f *ui.Frame, t history.Totals, levels int, r geom.Rect) {
	defer f.Mute()()
	for dusk, cell := range r.Row(levels+1, 28, 1) {
		light, dark, ink := paint.Plum, paint.Ink, paint.Mist
		if t.Wins > 0 && dusk <= t.DuskWon {
			light, dark, ink = paint.Gold, paint.Amber, paint.Lead
		}
		f.Gem(cell.Centre(), min(cell.H, cell.W*1.1), light, dark)
		if cell.W >= theme.Badge.Width(strconv.Itoa(levels)) { // where no number fits, "Dusk won" has the one that matters
			f.Text(strconv.Itoa(dusk), theme.Badge, cell, paint.Centre, ink)
		}
	}
}
