package game

import (
	"io/fs"
	"syscall/js"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// ship builds in the packs that web/loader.js has fetched for an exported site, or else those of the program.
func (p *page) ship(embedded []fs.FS) error {
	fetched := js.Global().Get("glasswickPacks")
	if !fetched.Truthy() || fetched.Length() == 0 {
		err := packs.ShipEmbedded(embedded...)
		if edition, shipped := packs.ThisEdition(); shipped {
			p.fixedTitle = edition.Title
		}
		return err
	}
	all := make([]content.Pack, fetched.Length())
	for i := range all {
		array := fetched.Index(i).Get("zip")
		zipped := make([]byte, array.Length())
		js.CopyBytesToGo(zipped, array)
		var err error
		if all[i], err = content.ReadZip(fetched.Index(i).Get("name").String(), zipped); err != nil {
			return err
		}
	}
	js.Global().Delete("glasswickPacks")
	packs.Ship(all...)
	p.fixedTitle = js.Global().Get("document").Get("title").String()
	return nil
}

// followGame gives the page the title of the game that is played.
func (p *page) followGame() {
	if title := p.title(); title != p.shownTitle {
		p.shownTitle = title
		js.Global().Get("document").Set("title", title)
	}
}
