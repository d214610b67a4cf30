package game

import (
	"syscall/js"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/platform/gesture"
)

// A browser is a [store.Browser], through web/durability.js.
type browser struct {
	game       *Game
	script     js.Value
	durability store.Durability
	// forgetStrays, if set, is to be called once the saves have been stored.
	forgetStrays func()
}

var durabilities = map[string]store.Durability{
	"durable": store.Durable, "installable": store.Installable, "home screen": store.HomeScreen,
	"evictable": store.Evictable, "confined": store.Confined, "fleeting": store.Fleeting,
}

func newBrowser(g *Game) *browser {
	b := &browser{game: g, script: js.Global().Get("glasswickDurability")}
	if b.script.Truthy() {
		b.script.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
			b.durability = durabilities[args[0].String()]
			return nil
		}))
	}
	return b
}

func (b *browser) Durability() store.Durability { return b.durability }
func (b *browser) Install()                     { gesture.Do(func() { b.script.Call("install") }) }
func (b *browser) OpenTab()                     { gesture.Do(func() { b.script.Call("openTab") }) }
func (b *browser) TakeOver()                    { b.game.saves.place.TakeOver() }

// mergeStrays imports what a page of format 1 stored beside the database. It follows a tick at which the saves were read.
func (b *browser) mergeStrays() {
	defer b.game.recoverPanic()
	player := b.game.config.Profile
	if strays, forget := b.game.saves.place.Strays(); strays != nil {
		if in := player.PlanImport(strays); in.Apply() == nil && len(in.Faults) == 0 {
			b.forgetStrays = forget
		}
	}
	if b.forgetStrays != nil && b.game.saves.files.Stored() {
		b.forgetStrays()
		b.forgetStrays = nil
	}
}
