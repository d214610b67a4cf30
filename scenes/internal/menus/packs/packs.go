// Package packs has the screens that add and make the player's packs, and switch them on and off.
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

const listRow = 80

type shelfList struct {
	host   screen.Host
	scroll ui.Scroll
}

// New returns the list of packs, as an overlay.
func New(host screen.Host) screen.Screen { return &shelfList{host: host} }

func (l *shelfList) Build(f *ui.Frame) {
	host := l.host
	buttons := []ui.Button{widget.CloseButton(host, say.Text("Close"), ui.NoKey), newPackButton(host)}
	if host.Device().PicksFiles {
		buttons = append(buttons, ui.Button{Look: ui.Bright, Control: ui.Control{ID: "add-pack", Label: say.Text("Add a zip"), Tap: screen.To(host, screen.PickZip)}})
	}
	widget.Page(host, f, say.Text("Packs"), host.Close, buttons, func(r geom.Rect) {
		advice := say.Text("A pack adds cards and enemies, or is a whole game. Drop its zip on the window, pick it, or make your own. A run keeps the packs that it began with.")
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
	toggle := switchButton(l.host, i, pack)
	toggle.Key, toggle.Rect = ui.Digit(i), r.CutRight(70).Inset(0, 2)
	r.CutRight(6)
	about := say.Facts(pack.Mark, byline(pack))
	r = widget.AddPanel(f, ui.Control{ID: ui.ID("about-pack", i), Label: say.List(pack.Title, about, pack.Note), Rect: r, Tap: func() {
		l.host.Open(&page{host: l.host, name: pack.Name})
	}})
	f.Button(toggle)
	defer f.Mute()()
	f.Text("›", theme.Entry, r.CutRight(16), paint.Right, paint.Gold)
	if pack.Note != "" {
		f.Text(pack.Note, theme.Footnote, r.CutBottom(18), paint.Left, paint.Gold)
	}
	if about != "" {
		f.Text(about, theme.Footnote, r.CutBottom(18), paint.Left, paint.Mist)
	}
	f.Text(pack.Title, theme.RowTitle, r, paint.Left, paint.Parchment)
}

// byline says what kind of pack it is, which version, and whose.
func byline(pack shelf.Listing) string {
	var facts []string
	if pack.Standalone {
		facts = append(facts, say.Text("A game"))
	}
	if pack.Version != "" {
		facts = append(facts, say.Text("Version %s", pack.Version))
	}
	if pack.Author != "" {
		facts = append(facts, say.Text("By %s", pack.Author))
	}
	return say.Facts(facts...)
}

// switchButton turns a pack on or off. For a game, that is to play it or to leave it.
func switchButton(host screen.Host, i int, pack shelf.Listing) ui.Button {
	button := ui.Button{Caption: say.Text("Off"), Control: ui.Control{ID: ui.ID("pack", i), Tap: func() {
		saves.ShelfChanged(host, say.Text("It cannot be switched"), host.Profile().Shelf.Switch(i, !pack.On))
	}}}
	switch {
	case pack.Standalone && pack.On:
		button.Caption, button.Look = say.As("game", "Leave"), ui.Bright
	case pack.Standalone:
		button.Caption = say.As("game", "Play")
	case pack.On:
		button.Caption, button.Look = say.Text("On"), ui.Bright
	}
	button.Label = phrase.Labelled(say.List(pack.Title, pack.Mark), button.Caption)
	return button
}
