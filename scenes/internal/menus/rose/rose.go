// Package rose is the page of the Window, and the choice of a pane for it.
package rose

import (
	"slices"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/menus"
	"github.com/glasswick/glasswick/scenes/internal/play/summary"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

type page struct {
	host screen.Host
	// wins have a pane to give. Rose is the one on show, and marked its pane that was last leaded or tapped, or −1.
	wins         []*history.Summary
	rose, marked int
	scroll       ui.Scroll
	picture      picture
}

// New returns the page of the Window, as an overlay.
func New(host screen.Host) screen.Screen {
	s := &page{host: host}
	s.Refresh()
	return s
}

// Refresh implements [screen.Refresher].
func (s *page) Refresh() {
	s.wins, s.rose, s.marked = s.host.Profile().WinsToLead(), menus.Roses(s.host)-1, -1
}

// showNewest marks the pane that has just been leaded.
func (s *page) showNewest() {
	s.Refresh()
	s.marked = len(menus.PanesOfRose(s.host, s.rose)) - 1
}

func (s *page) Build(f *ui.Frame) {
	f.Scope = "window"
	s.takePicture(f)
	widget.Page(s.host, f, say.Text("The Window"), s.host.Close, s.buttons(), func(r geom.Rect) {
		var glass geom.Rect
		if f.Form == ui.Portrait {
			glass = r.CutTop(min(r.W, r.H*0.62)).Square()
			r = r.Within(460, r.H)
		} else {
			r = r.Within(r.H+440, r.H)
			glass = r.CutLeft(min(r.H, r.W-320)).Square()
		}
		s.drawGlass(f, glass)
		r = r.Inset(4, 4)
		theme.TextPanel.Draw(f, r)
		widget.ScrollStrips(f, &s.scroll, r.Inset(8, 4), s.strips)
	})
}

func (s *page) drawGlass(f *ui.Frame, r geom.Rect) {
	scenery.DrawRose(f.Canvas, r, 0)
	menus.DrawPanes(s.host, f.Canvas, r, s.rose)
	if s.marked >= 0 {
		pane, at := menus.PanesOfRose(s.host, s.rose)[s.marked], scenery.RoundelAt(r, s.marked)
		at = geom.Around(at.Centre(), r.W*0.19, r.W*0.19)
		f.Light(at.Inset(-at.W*0.6, -at.W*0.6), paint.Gold.Alpha(0.7))
		scenery.Roundel{Art: menus.CardArt(s.host, pane.Card.ID), Dusk: pane.Dusk}.Draw(f.Canvas, at)
	}
}

func (s *page) buttons() []ui.Button {
	buttons := []ui.Button{widget.CloseButton(s.host, say.Text("Close"), ui.NoKey)}
	if s.host.Device().Export != nil && len(s.host.Profile().Window.Panes()) > 0 {
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "picture", Label: say.Text("Save picture"), Tap: func() { s.picture.wanted = true }}})
	}
	if len(s.wins) > 0 {
		lead := func() { s.host.Open(&chooser{host: s.host, run: s.wins[0], slot: -1, done: s.showNewest}) }
		buttons = append(buttons, ui.Button{Look: ui.Bright, Control: ui.Control{ID: "lead", Label: say.Text("Lead a pane"), Tap: lead}})
	}
	return buttons
}

func (s *page) strips(f *ui.Frame, width float64) []widget.Strip {
	panes := menus.PanesOfRose(s.host, s.rose)
	about := say.Text("Each win leads one pane of its lantern into the Window, rimmed in the colour of its Dusk.")
	if n := len(s.wins); n > 0 {
		about = say.Plural(n, "%d win has a pane to give.", "%d wins have a pane to give.", n)
	}
	strips := []widget.Strip{
		widget.TitleStrip(f, say.Text("%d of %d panes", len(panes), scenery.RoseHolds), ""),
		widget.TextStrip(f, "about", about, f.Large(theme.Small), width, paint.Mist),
	}
	if roses := menus.Roses(s.host); roses > 1 {
		turn := func() { s.rose, s.marked = (s.rose+roses-1)%roses, -1 }
		strips = append(strips, widget.Row{
			Title: say.Text("Rose %d of %d", s.rose+1, roses), Slim: true,
			Buttons: []ui.Button{{Control: ui.Control{ID: "other-rose", Label: say.Text("Earlier"), Repeats: true, Tap: turn}}},
		}.Strip(f, width))
	}
	for n, pane := range slices.Backward(panes) {
		detail := say.Facts(tips.DuskName(pane.Dusk), say.Authored(pane.Keeper.Title), summary.ShortDayName(pane.Won.In(s.host.Device().Now().Location())))
		control := ui.Control{ID: ui.ID("pane", n), Tap: func() { s.marked = n }}
		strips = append(strips, paneStrip(s.host, f, control, pane.Card, pane.Dusk, detail, n == s.marked))
	}
	return strips
}

// paneStrip is a control that shows a card as its roundel, with its title and a line under that.
func paneStrip(host screen.Host, f *ui.Frame, c ui.Control, card history.Name, dusk int, detail string, marked bool) widget.Strip {
	return widget.Strip{Height: 56, Build: func(r geom.Rect) {
		title := say.Authored(card.Title)
		c.Rect, c.Label = r.Inset(0, 2), say.List(title, detail)
		if r = widget.AddPanel(f, c); c.Rect.Intersect(f.Bounds).Empty() {
			return
		}
		defer f.Mute()()
		if marked {
			f.Stroke(c.Rect, 8, 2, paint.Gold)
		}
		glass := r.CutLeft(52)
		if f.Draws() {
			scenery.Roundel{Art: menus.CardArt(host, card.ID), Dusk: dusk}.Draw(f.Canvas, geom.Around(glass.Centre(), 44, 44))
		}
		r.CutLeft(4)
		if detail != "" {
			f.Text(detail, theme.Caption, r.CutBottom(r.H*0.45), paint.Left, paint.Mist)
		}
		f.Text(title, theme.RowTitle, r, paint.Left, paint.Parchment)
	}}
}
