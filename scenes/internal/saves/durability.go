package saves

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// OwnTabButton opens the game outside the frame that it is in.
func OwnTabButton(host screen.Host) ui.Button {
	return ui.Button{Detail: say.Text("in a tab of its own, to keep saves"), Control: ui.Control{ID: "own-tab", Label: say.Text("Play"), Tap: host.Device().Browser.OpenTab}}
}

// ExplainDurability leads the player to whatever would keep their saves.
func ExplainDurability(host screen.Host) {
	closing := func(action func()) func() {
		return func() {
			host.Close()
			action()
		}
	}
	d := &widget.Dialog{Host: host, Title: say.Text("Keep your saves"), Harmless: true, Verb: say.Text("Export"), Confirm: closing(func() { export(host) })}
	instead := func(verb string, action func()) {
		d.Also = []ui.Button{{Control: ui.Control{ID: "export", Label: d.Verb, Tap: d.Confirm}}}
		d.Verb, d.Confirm = verb, closing(action)
	}
	switch host.Device().Durability {
	case store.Installable:
		d.Body = say.Text("This browser may clear your saves when it needs the room. Install the game to have them kept, or export a copy.")
		instead(say.Text("Install"), host.Device().Browser.Install)
	case store.HomeScreen:
		d.Body = say.Text("Safari clears your saves after seven days away, unless the game is installed. Export them, choose Share and then Add to Home Screen or Add to Dock, and import them there, under Settings.")
	case store.Fleeting:
		d.Body = say.Text("On this page, Safari forgets your saves when it quits. Export them, open the game in a tab of its own, and import them there, under Settings.")
		instead(say.Text("Open a tab"), host.Device().Browser.OpenTab)
	case store.Confined:
		d.Body = say.Text("Inside another site's page, this browser may clear your saves. Export a copy after you play.")
	case store.Evictable, store.Durable:
		d.Body = say.Text("This browser may clear your saves when it needs the room. Install the game from its menu, if it offers to, or export a copy.")
	}
	host.Open(d)
}
