package main

import (
	"errors"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// storedWorkshop makes a pack inside the game, and meets all that could lose it.
func (c *camera) storedWorkshop() error {
	c.launch(pilot.Core(), "")
	errs := []error{c.Use("packs")}
	use := func(ids ...string) { errs = append(errs, c.Use(ids...)) }
	c.peek("new-pack", "packs-new")
	errs = append(errs, c.NewPack("card", "Vesper"))
	c.take("workshop-stored")
	if _, narrow := c.Find("tools"); narrow {
		c.peek("tools", "workshop-tools")
	}
	c.peek("plain:play.cost", "workshop-typing-number")
	c.drop("words.svg", []byte("<svg>\n<text/></svg>"))
	c.take("workshop-picture-refused")
	use("cancel")
	errs = append(errs, c.UseTool("export-pack"))
	use("cancel")

	c.Store.Err = errors.New("no space left on device")
	use("plain:title", "key:s", "confirm")
	c.take("workshop-unsaved")
	use("cancel")
	c.take("workshop-unsaved-reminder")
	c.Store.Err = nil

	c.drop(c.Store.ExportedName, c.Store.Exported)
	c.take("workshop-zip")
	use("confirm")
	c.take("packs-update-edited")
	use("cancel", "about-pack:0")
	c.take("packs-edited")
	c.peek("remove-pack", "packs-remove-edited")
	return errors.Join(errs...)
}
