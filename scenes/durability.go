package scenes

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Browser keeps the saves on terms of its own, and can have them open in several tabs.
type Browser interface {
	Durability() Durability
	// Install shows the browser's offer to install the game, while that is [Installable].
	Install()
	// OpenTab opens the game in a tab of its own.
	OpenTab()
	// TakeOver takes the saves from another tab, which leads to [App.MoveTo].
	TakeOver()
}

// Durability is whether a browser may clear the saves, and what would stop it.
type Durability uint8

// The durabilities.
const (
	Durable     Durability = iota
	Installable            // it may, and it offers to install the game
	HomeScreen             // Safari will after seven days away, unless the game is on the Home Screen
	Evictable              // it may, and any way to install is in its own menus
	Confined               // it may, and the game is in a frame, where it cannot be installed
	Fleeting               // it will when it quits, because the game is in another site's frame
)

func (a *App) ownTabButton() ui.Button {
	return ui.Button{Detail: say.Text("in a tab of its own, to keep saves"), Control: ui.Control{ID: "own-tab", Label: say.Text("Play"), Tap: a.config.Browser.OpenTab}}
}

// explainDurability leads the player to whatever would keep their saves.
func (a *App) explainDurability() {
	closing := func(action func()) func() {
		return func() {
			a.back()
			action()
		}
	}
	d := &dialog{app: a, title: say.Text("Keep your saves"), harmless: true, verb: say.Text("Export"), confirm: closing(a.exportSaves)}
	instead := func(verb string, action func()) {
		d.also = []ui.Button{{Control: ui.Control{ID: "export", Label: d.verb, Tap: d.confirm}}}
		d.verb, d.confirm = verb, closing(action)
	}
	switch a.storage.durability {
	case Installable:
		d.body = say.Text("This browser may clear your saves when it needs the room. Install the game to have them kept, or export a copy.")
		instead(say.Text("Install"), a.config.Browser.Install)
	case HomeScreen:
		d.body = say.Text("Safari clears your saves after seven days away, unless the game is installed. Export them, choose Share and then Add to Home Screen or Add to Dock, and import them there, under Settings.")
	case Fleeting:
		d.body = say.Text("On this page, Safari forgets your saves when it quits. Export them, open the game in a tab of its own, and import them there, under Settings.")
		instead(say.Text("Open a tab"), a.config.Browser.OpenTab)
	case Confined:
		d.body = say.Text("Inside another site's page, this browser may clear your saves. Export a copy after you play.")
	case Evictable, Durable:
		d.body = say.Text("This browser may clear your saves when it needs the room. Install the game from its menu, if it offers to, or export a copy.")
	}
	a.open(d)
}

// exportStrip offers an export after a run, for saves that may be cleared.
func (a *App) exportStrip(f *ui.Frame) strip {
	return strip{ui.Touch + 4, func(r geom.Rect) {
		r = r.CutTop(ui.Touch)
		export := a.exportButton(say.Text("Export"))
		export.Rect = r.CutRight(84)
		r.CutRight(6)
		text := say.Text("This browser may clear your saves.")
		r = addPlaque(f, ui.Control{ID: "keep-saves", Label: text, Rect: r, Tap: a.explainDurability})
		f.Paragraph(text, fitted(text, typeset.Regular.At(14), r), r, paint.Left, paint.Rose)
		f.Button(export)
	}}
}
