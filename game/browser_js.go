package game

import (
	"syscall/js"

	"github.com/glasswick/glasswick/game/internal/platform/gesture"
	"github.com/glasswick/glasswick/scenes"
)

// A browser is a [scenes.Browser], through web/durability.js.
type browser struct {
	game       *Game
	script     js.Value
	durability scenes.Durability
	// forgetStrays, if set, is to be called once the saves have been stored.
	forgetStrays func()
}

var durabilities = map[string]scenes.Durability{
	"durable": scenes.Durable, "installable": scenes.Installable, "home screen": scenes.HomeScreen,
	"evictable": scenes.Evictable, "confined": scenes.Confined, "fleeting": scenes.Fleeting,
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

func (b *browser) Durability() scenes.Durability { return b.durability }
func (b *browser) Install()                      { gesture.Do(func() { b.script.Call("install") }) }
func (b *browser) OpenTab()                      { gesture.Do(func() { b.script.Call("openTab") }) }
func (b *browser) TakeOver()                     { b.game.saves.place.TakeOver() }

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
