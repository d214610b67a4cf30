package main

import (
	_ "embed" // for the pack
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes"
)

//go:embed stakes.yaml
var stakes []byte

var withStakes = sync.OnceValue(func() *content.Library {
	return withFirstFight("stakes", stakes, "stakes_moth, looking_glass, veiled_mourner, stakes_imp")
})

// stakes shows what a fight says before a choice: the cost on each target, ledgers of several hits, and a play that would kill.
func (c *camera) stakes() error {
	cards := []string{"sunbeam", "hot_poker", "twin_tapers", "stakes_scatter"}
	if !slices.ContainsFunc(append([]string{"intents", "end-turn", "barred", "fatal"}, cards...), func(name string) bool { return c.wants("stakes-" + name) }) {
		return nil
	}
	err := c.firstFight(withStakes(), engine.Setup{Seed: "stakes", Dusk: 1})
	if err != nil {
		return err
	}
	c.take("stakes-intents")
	if end, ok := c.Find("end-turn"); ok {
		at := scenes.Input{Kind: scenes.PointerDown, X: end.X + end.Width/2, Y: end.Y + end.Height/2}
		c.Tick(at)
		c.Wait(60)
		c.snap("stakes-end-turn")
		c.Tick(scenes.Input{Kind: scenes.PointerCancel})
		c.Press(scenes.KeyCancel)
	}
	held := map[string]string{}
	for _, card := range c.Run().View().Piles.Hand {
		held[card.Def.ID] = fmt.Sprint("card:", card.UID)
	}
	for _, id := range cards {
		c.peek(held[id], "stakes-"+id)
	}
	err = c.Use(held["sunbeam"])
	if veiled, ok := c.Find("barred:3"); ok {
		c.TapAt(veiled.X+veiled.Width/2, veiled.Y+veiled.Height/2)
	}
	c.Wait(30)
	c.snap("stakes-barred")
	c.Wait(140)
	err = errors.Join(err, c.Use("target:2"))
	c.take("stakes-fatal")
	return err
}
