// Package settings is the page that changes the settings, each at once.
package settings

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// A Host is what the page needs of the shell, beyond what any screen does.
type Host interface {
	screen.Host
	SetLanguage(*say.Language)
	// Fullscreen reports whether the game fills the screen, and whether that can be changed.
	Fullscreen() (full, settable bool)
	SetFullscreen(bool)
}

// New returns the page, as an overlay.
func New(host Host) screen.Screen { return &page{host: host} }

type page struct {
	host   Host
	tab    int
	scroll ui.Scroll
}

// A tab is one group of settings.
type tab struct {
	id, title string
	rows      func() []widget.Row
}

func (p *page) tabs() []tab {
	return []tab{
		{"game", say.Text("Game"), p.gameRows},
		{"display", say.Text("Display"), p.displayRows},
		{"sound", say.Text("Sound"), p.soundRows},
		{"controls", say.Text("Controls"), p.controlRows},
	}
}

func (p *page) Build(f *ui.Frame) {
	const gap, margin = 6, 8
	widget.Page(p.host, f, say.Text("Settings"), p.host.Close, []ui.Button{widget.CloseButton(p.host, say.Text("Close"), ui.NoKey)}, func(r geom.Rect) {
		tabs := p.tabs()
		var cells []geom.Rect
		switch f.Form {
		case ui.Portrait:
			r = r.Within(520, r.H)
			cells = r.CutTop(ui.Touch+10).Inset(margin, 5).Row(len(tabs), r.W, gap-2)
		case ui.Compact:
			r = r.Within(860, r.H)
			cells = r.CutLeft(124).Inset(4, 4).Column(len(tabs), 66, gap)
		case ui.Wide:
			r = drawSettingsWindow(f, r)
			cells = r.CutTop(68).Inset(margin, 10).Row(len(tabs), r.W, gap+2)
		}
		f.Block(r.Union(cells[0])) // a tap that just misses a button does not close the page
		for i, t := range tabs {
			b := ui.Button{Control: ui.Control{ID: "tab:" + t.id, Label: t.title, Rect: cells[i], Key: ui.Digit(i), Toggle: ui.OnIf(i == p.tab), Tap: func() {
				p.tab, p.scroll = i, ui.Scroll{}
			}}}
			if i == p.tab {
				b.Look = ui.Chosen
			}
			f.Button(b)
		}
		var strips []widget.Strip
		for _, row := range tabs[p.tab].rows() {
			strips = append(strips, row.Strip(f, r.W-2*margin))
		}
		f.Scroll(&p.scroll, r, widget.HeightOf(strips), func(list geom.Rect) { widget.Stack(list.Inset(margin, 0), strips) })
	})
}

// drawSettingsWindow fills a wide screen with a casement between two lancets, and returns the room inside.
func drawSettingsWindow(f *ui.Frame, r geom.Rect) geom.Rect {
	window := r.Inset(0, 10).Within(840, 680)
	if !f.HighContrast {
		side := min(window.H*0.8, (r.W-window.W)*1.1)
		for _, x := range [...]float64{(r.X + window.X) / 2, (r.Right() + window.Right()) / 2} {
			lancet := geom.Around(geom.Pt(x, r.Centre().Y), side, side)
			f.Halo(paint.Scenery("nave/lancet"), side, lancet, 0.5)
			f.Motif(paint.Scenery("nave/lancet"), lancet, paint.Grey(0.7))
		}
	}
	f.Casement(window)
	return window.Inset(16, 16)
}
