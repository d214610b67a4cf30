// Package packs has the screens that add the player's packs, and switch them on and off.
package packs

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/saves"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

const listRow = 60

type shelfList struct {
	host   screen.Host
	scroll ui.Scroll
}

// New returns the list of packs, as an overlay.
func New(host screen.Host) screen.Screen { return &shelfList{host: host} }

func (l *shelfList) Build(f *ui.Frame) {
	host := l.host
	buttons := []ui.Button{widget.CloseButton(host, say.Text("Close"), ui.NoKey)}
	if host.Device().PicksFiles {
		buttons = append(buttons, ui.Button{Look: ui.Bright, Control: ui.Control{ID: "add-pack", Label: say.Text("Add a zip"), Tap: screen.To(host, screen.PickZip)}})
	}
	widget.Page(host, f, say.Text("Packs"), host.Close, buttons, func(r geom.Rect) {
		advice := say.Text("A pack adds cards and enemies, or replaces them. Drop its zip on the window, or pick it. A run keeps the packs that it began with.")
		r = r.Within(560, r.H)
		font := theme.Small
		f.Paragraph(advice, font, r.CutTop(f.Large(font).Height(advice, r.W-20)+16).Inset(10, 0), paint.Centre, paint.Mist)
		packs := host.Profile().Shelf.Packs()
		if len(packs) == 0 {
			widget.DrawEmptyNiche(f, r, say.Text("Only the built-in pack is here."))
		}
		f.Scroll(&l.scroll, r, float64(len(packs))*listRow, func(list geom.Rect) {
			for i, pack := range packs {
				l.buildRow(f, list.CutTop(listRow).Inset(8, 2), i, pack)
			}
		})
	})
}

func (l *shelfList) buildRow(f *ui.Frame, r geom.Rect, i int, pack shelf.Listing) {
	host := l.host
	theme.ListRowPanel.Draw(f, r)
	r = r.Inset(6, 6)
	remove := ui.Button{Caption: say.Text("Remove"), Control: ui.Control{ID: ui.ID("remove-pack", i), Label: say.Text("Remove %s", pack.Name), Rect: r.CutRight(78), Tap: func() {
		host.Open(&widget.Dialog{Host: host, Title: say.Text("Remove this pack?"), Body: say.Text("The game forgets %s. Your own copy of it is not touched.", pack.Name), Verb: say.Text("Remove"), Confirm: func() {
			host.Close()
			saves.ShelfChanged(host, say.Text("Another pack needs it"), host.Profile().Shelf.Remove(i))
		}})
	}}}
	r.CutRight(6)
	toggle := ui.Button{Caption: say.Text("Off"), Control: ui.Control{ID: ui.ID("pack", i), Rect: r.CutRight(56), Key: ui.Digit(i), Tap: func() {
		saves.ShelfChanged(host, say.Text("It cannot be switched"), host.Profile().Shelf.Switch(i, !pack.On))
	}}}
	if pack.On {
		toggle.Caption, toggle.Look = say.Text("On"), ui.Bright
	}
	toggle.Label = phrase.Labelled(pack.Name, toggle.Caption)
	f.Button(toggle)
	f.Button(remove)
	r = r.Inset(6, 0)
	if pack.Note != "" {
		f.Text(pack.Note, theme.Footnote, r.CutBottom(18), paint.Left, paint.Mist)
	}
	f.Text(pack.Name, theme.RowTitle, r, paint.Left, paint.Parchment)
}
