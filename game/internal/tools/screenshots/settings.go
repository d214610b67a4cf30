package main

import (
	"errors"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// settings shows each tab of the settings, and what the settings do to a run.
func (c *camera) settings() error {
	c.launch(pilot.Core(), "")
	errs := []error{c.Use("settings")}
	for _, tab := range []string{"display", "sound", "controls"} {
		errs = append(errs, c.Use("tab:"+tab))
		c.take("settings-" + tab)
	}
	c.Device = pilot.Keyboard
	errs = append(errs, c.Use("bind:4"))
	c.take("settings-key")
	c.Tick(scenes.Input{Kind: scenes.KeyPress, Name: "M"})
	c.take("settings-swap")
	return errors.Join(append(errs,
		c.comfort("large", `{"text_size":150}`),
		c.comfort("contrast", `{"high_contrast":true,"left_handed":true}`),
		c.comfort("gamepad", `{}`))...)
}

// comfort shows a few screens under some stored settings, as played with a gamepad.
func (c *camera) comfort(name, settings string) error {
	for _, room := range []struct {
		name  string
		phase engine.Phase
	}{{"fight", engine.InCombat}, {"event", engine.AtEvent}, {"shop", engine.InShop}, {"kiln", engine.AtKiln}, {"map", engine.OnMap}} {
		name := name + "-" + room.name
		if !c.wants(name) {
			continue
		}
		var err error
		if c.Pilot, err = pilot.Arrive(pilot.Core(), engine.Setup{}, room.phase, c.screen, &pilot.Store{Settings: []byte(settings)}); err != nil {
			return err
		}
		c.Device = pilot.Gamepad
		c.Press(scenes.KeyLeft)
		c.take(name)
		if room.phase == engine.InCombat {
			c.Press(scenes.KeyInspect)
			c.take(name + "-tip")
			c.Press(scenes.KeyCancel)
			if _, paused := c.Find("settings"); !paused { // that closed the tip
				c.Press(scenes.KeyCancel)
			}
			c.take(name + "-menu")
			c.peek("settings", name+"-settings")
			c.peek("help", name+"-help")
		}
		if room.phase == engine.InShop {
			c.peek("ware:1", name+"-ware")
		}
	}
	return nil
}
