package main

import (
	"errors"
	"fmt"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// shelf shows packs that describe themselves, clash and are updated.
func (c *camera) shelf() error {
	lib := pilot.Core()
	c.launch(lib, "")
	errs := []error{c.Use("packs")}
	add := func(name, manifest string, price int) {
		yaml := fmt.Sprintf("pack: {%s}\nchange: {oils: [{id: %s, price: %d}]}", manifest, lib.Oils[0].ID, price)
		c.drop(name, content.Pack{Files: map[string][]byte{"pack.yaml": []byte(yaml)}}.Zip(""))
	}
	add("lean.zip", "id: lean, title: Lean Years, version: 1.2, author: The Verger, description: Dearer glass and a thinner purse.", 90)
	add("fat.zip", "id: fat, title: Fat Years, version: 0.3, needs: [lean]", 10)
	c.take("packs-listed")
	errs = append(errs, c.Use("about-pack:1"))
	c.take("packs-clash")
	errs = append(errs, c.Use("cancel"))
	add("lean-2.zip", "id: lean, title: Lean Years, version: 2.0, author: The Verger", 80)
	c.take("packs-update")
	errs = append(errs, c.Use("cancel"))
	add("lean-copy.zip", "id: leaner, title: Lean Years, version: 1.2, author: The Verger", 70)
	c.take("packs-twins")
	return errors.Join(errs...)
}
