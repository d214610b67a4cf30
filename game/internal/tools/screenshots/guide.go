package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// guide shows the lessons, the hints and the compendium.
func (c *camera) guide() error {
	err := errors.Join(c.lesson(engine.InCombat), c.lesson(engine.AtKiln), c.crowdedLesson(), c.wickLessons(), c.compendium())
	for phase := engine.OnMap; phase < engine.Won; phase++ {
		err = errors.Join(err, c.hint(phase))
	}
	return err
}

func (c *camera) arrive(phase engine.Phase, store *pilot.Store) (err error) {
	c.Pilot, err = pilot.Arrive(pilot.Core(), engine.Setup{Seed: "guide"}, phase, c.screen, store)
	return err
}

func (c *camera) lesson(phase engine.Phase) error {
	if err := c.arrive(phase, &pilot.Store{Untaught: true}); err != nil {
		return err
	}
	return c.obey("lesson-" + phase.String())
}

// obey does as a lesson says, and takes a picture of each prompt.
func (c *camera) obey(name string) (err error) {
	for step, phase := 1, c.Run().Phase(); err == nil && c.Run().Phase() == phase && step <= mostPrompts; step++ {
		text, points := c.Advice()
		if text == "" && len(points) == 0 {
			break
		}
		c.take(fmt.Sprintf("%s-%d", name, step))
		if len(points) == 0 {
			c.Press(scenes.KeyCancel)
		} else {
			err = c.Heed(points[0])
		}
	}
	return err
}

// crowdedLesson leaves the prompt the least room that it can have.
func (c *camera) crowdedLesson() (err error) {
	c.Pilot, err = pilot.Arrive(pilot.With(pilot.Crowd()), engine.Setup{}, engine.InCombat, c.screen, &pilot.Store{Untaught: true})
	if err != nil {
		return err
	}
	_, points := c.Advice()
	err = c.Heed(points[0])
	c.take("lesson-crowd")
	return err
}

func (c *camera) hint(phase engine.Phase) error {
	if err := c.arrive(phase, &pilot.Store{}); err != nil {
		return err
	}
	err := c.Use("menu")
	c.take("hint-in-menu")
	err = errors.Join(err, c.Use("hint"))
	c.take("hint-asks")
	err = errors.Join(err, c.Use("confirm"))
	c.take("hint-" + phase.String())
	return err
}

func (c *camera) compendium() error {
	err := errors.Join(c.arrive(engine.OnMap, &pilot.Store{}), c.Use("menu", "compendium"))
	for i, chapter := range []string{"cards", "enemies", "oils", "keywords"} {
		err = errors.Join(err, c.Use(fmt.Sprint("chapter:", i+1)))
		c.take("compendium-" + chapter)
		var entries []string
		for _, control := range c.App.Controls() {
			if strings.HasPrefix(control.ID, "entry:") {
				entries = append(entries, control.ID)
			}
		}
		c.peek(entries[len(entries)/2], "compendium-"+chapter+"-entry")
	}
	err = errors.Join(err, c.Use("chapter:1", "tempered"))
	_, narrow := c.Find("filters")
	if narrow {
		err = errors.Join(err, c.Use("filters"))
	}
	err = errors.Join(err, c.Use("filter:rarity:"+strings.ToLower(wording.Rarity(content.Rare))))
	if narrow {
		c.take("compendium-filters")
		err = errors.Join(err, c.Use("cancel"))
	}
	err = errors.Join(err, c.Use("search", "key:d", "key:r", "key:a", "key:w"))
	c.take("compendium-typing")
	err = errors.Join(err, c.Use("confirm"))
	c.take("compendium-found")
	return err
}
