package main

import (
	_ "embed" // for the pack
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

//go:embed huge.yaml
var huge []byte

// huge shows a fight whose numbers are in the millions and beyond.
func (c *camera) huge() error {
	if !slices.ContainsFunc([]string{"huge", "huge-aim", "huge-hit"}, c.wants) {
		return nil
	}
	if err := c.firstFight(withFirstFight("huge", huge, "huge_moth, huge_moth, huge_moth"), engine.Setup{Seed: "huge"}); err != nil {
		return err
	}
	held := map[string]engine.UID{}
	for _, card := range c.Run().View().Piles.Hand {
		held[card.Def.ID] = card.UID
	}
	err := c.Do(engine.Command{Type: engine.Play, Card: held["guard"]})
	c.take("huge")
	err = errors.Join(err, c.Use(fmt.Sprint("card:", held["twin_tapers"])))
	c.take("huge-aim")
	err = errors.Join(err, c.Use("target:2"))
	c.Wait(40)
	c.snap("huge-hit")
	return err
}
