package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"testing/fstest"
	"time"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

func (c *camera) drop(name string, zipped []byte) {
	c.App.AddFile(name, func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(zipped)), nil })
}

// saves shows moving saves between devices, and what is said when they cannot be kept.
func (c *camera) saves() error {
	return errors.Join(c.transfers(), c.twoDailies(), c.namesakes(), c.shelf(), c.failures(), c.browsers())
}

// transfers plays one run in two ways, and brings the copies together.
func (c *camera) transfers() error {
	c.launch(pilot.Core(), "there")
	errs := []error{c.Begin(""), c.Use("menu", "give-up", "confirm", "title"), c.Begin(""), c.Use("menu", "title", "settings", "export")}
	c.take("saves-exported")
	errs = append(errs, c.Use("cancel"))
	c.take("saves-settings")
	shared := c.Store.Exported
	errs = append(errs, c.Use("cancel", "continue", "option:1", "menu", "title", "settings", "export"))
	there := c.Store.Exported

	c.launch(pilot.Core(), "here")
	c.drop("saves.zip", shared)
	c.take("saves-import")
	errs = append(errs, c.Use("confirm", "continue", "option:2"))
	c.drop("saves.zip", there)
	c.take("saves-import-diverged")
	errs = append(errs, c.Use("confirm"))
	c.take("saves-two-runs")
	errs = append(errs, c.Use("continue"))
	c.take("saves-pick-a-run")
	errs = append(errs, c.Use("resume:1", "menu", "give-up"))
	c.take("saves-give-up-a-copy")
	errs = append(errs, c.Use("confirm", "title", "history"))
	c.take("saves-stale-copy")
	return errors.Join(errs...)
}

func (c *camera) twoDailies() error {
	c.launch(pilot.Core(), "")
	errs := []error{c.Use("daily", "begin", "menu", "give-up", "confirm", "title", "settings", "export")}
	there := c.Store.Exported
	c.launch(pilot.Core(), "")
	c.Store.Now = c.Store.Now.Add(time.Minute)
	errs = append(errs, c.Use("daily", "begin"))
	c.drop("saves.zip", there)
	errs = append(errs, c.Use("confirm", "daily"))
	c.take("saves-two-dailies")
	return errors.Join(errs...)
}

func (c *camera) namesakes() error {
	c.launch(pilot.Core(), "")
	errs := []error{c.Use("packs")}
	for _, yaml := range []string{"# one", "# another"} {
		var zipped bytes.Buffer
		w := zip.NewWriter(&zipped)
		errs = append(errs, w.AddFS(fstest.MapFS{"pack.yaml": {Data: []byte(yaml)}}), w.Close())
		c.drop("dawn.zip", zipped.Bytes())
	}
	c.take("saves-pack-namesake")
	return errors.Join(errs...)
}

func (c *camera) failures() error {
	c.launch(pilot.Core(), "here")
	errs := []error{c.Begin("")}
	c.Store.Err = errors.New("no space left on device")
	errs = append(errs, c.Use("option:1"))
	c.take("saves-failing")
	errs = append(errs, c.Use("cancel"))
	c.take("saves-failing-bar")
	errs = append(errs, c.Use("menu"))
	c.take("saves-failing-menu")
	errs = append(errs, c.Use("title"))
	c.take("saves-failing-title")
	return errors.Join(errs...)
}

// A browser is one whose durability never changes.
type browser store.Durability

func (b browser) Durability() store.Durability { return store.Durability(b) }
func (browser) Install()                       {}
func (browser) OpenTab()                       {}
func (browser) TakeOver()                      {}

func (c *camera) browsers() error {
	c.launch(pilot.Core(), "here")
	in := func(durability store.Durability) {
		c.Store.Browser = browser(durability)
		c.Pilot = pilot.New(pilot.Core(), "here", c.screen, c.Store)
	}
	in(store.Fleeting)
	c.take("saves-framed")
	in(store.HomeScreen)
	errs := []error{c.Begin(""), c.Use("menu", "give-up", "confirm")}
	c.take("saves-after-a-run")
	errs = append(errs, c.Use("keep-saves"))
	c.take("saves-home-screen")
	in(store.Installable)
	c.take("saves-not-durable")
	errs = append(errs, c.Use("keep-saves"))
	c.take("saves-install")
	in(store.Fleeting)
	errs = append(errs, c.Use("keep-saves"))
	c.take("saves-framed-advice")
	in(store.Durable)
	c.Store.Err = store.ErrElsewhere
	errs = append(errs, c.Begin(""))
	c.take("saves-second-tab")
	return errors.Join(errs...)
}
