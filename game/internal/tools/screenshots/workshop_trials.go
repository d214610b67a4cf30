package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs/workbench"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// trials shows the workshop's preview of each kind, a sandbox, and the recording of it.
func (c *camera) trials() (err error) {
	dir, err := os.MkdirTemp("", "glasswick")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	if err := os.CopyFS(dir, assets.Core()); err != nil {
		return err
	}
	bench := workbench.Open(dir, nil, scenes.CheckMotif)
	c.Pilot = pilot.NewWorkshop(bench, c.screen, &pilot.Store{})
	c.Device = pilot.Keyboard
	lib := bench.Draft().Library
	inActs := slices.DeleteFunc(slices.Clone(lib.Encounters), func(e *content.Encounter) bool { return e.Act == nil })
	crowd := slices.MaxFunc(inActs, func(a, b *content.Encounter) int { return len(a.Enemies) - len(b.Enemies) })
	burdened := slices.MaxFunc(lib.Enemies, func(a, b *content.Enemy) int { return len(a.Statuses) - len(b.Statuses) })
	firstCard := slices.MinFunc(lib.Cards, func(a, b *content.Card) int { return strings.Compare(a.Title, b.Title) })
	onMaps := lib.Events[slices.IndexFunc(lib.Events, (*content.Event).OnMaps)]
	for _, def := range []content.Definition{
		lib.Acts[0], lib.Twists[0], lib.Oils[0], lib.Keepers[0], lib.Lanterns[len(lib.Lanterns)-1], burdened, crowd, lib.Statuses[0], onMaps,
	} {
		if name := "workshop-preview-" + content.ListOf(def).One(); c.wants(name) {
			if err := c.PickDefinition(def); err != nil {
				return err
			}
			c.take(name)
		}
	}
	for _, step := range []struct {
		def     content.Definition
		use     []string
		picture string
	}{
		{onMaps, []string{"try"}, "workshop-try-event"},
		{nil, []string{"confirm", "menu", "workshop"}, ""},
		{lib.Statuses[0], []string{"try"}, "workshop-try-status"},
		{nil, []string{"half", "confirm", "end-turn", "end-turn", "menu", "record"}, "workshop-record"},
		{nil, []string{"less:hp", "value:hand"}, "workshop-record-pile"},
		{nil, []string{"add", "option:" + firstCard.ID, "cancel"}, "workshop-record-corrected"},
		{nil, []string{"confirm"}, ""},
	} {
		if step.def != nil {
			err = c.PickDefinition(step.def)
		}
		if err = errors.Join(err, c.Use(step.use...)); err != nil {
			return fmt.Errorf("on the way to %q: %w", step.picture, err)
		}
		c.take(step.picture)
	}
	for _, fighting := c.Find("end-turn"); fighting && err == nil && c.wants("workshop-outcome"); _, fighting = c.Find("end-turn") {
		err = c.Use("end-turn")
		c.Settle()
	}
	c.take("workshop-outcome")
	return err
}
