package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// wordyCards have more to say than a tile has room for, or a long title.
var wordyCards = []string{
	"burnt_fingers", "furnace", "long_ladder", "hourglass", "spark", "eternal_flame", "silvered_mirror", "midnight_oil", "skeleton_key", "salamander",
}

// tilesPack deals the whole of a deck, and leaves too little energy for its dearer cards.
const tilesPack = `
keepers: [{id: lamplighter, title: Lamplighter, hp: 60, gold: 70, pane: tiles_hand, deck: [%s]}]
cards: [{id: tiles_hand, title: Armful, icon: draw2, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{modify: hand, add: 5}, {modify: energy, add: -2}]}}]`

// tiles shows a hand of five and a hand of ten.
func (c *camera) tiles() error { return errors.Join(c.handOf(5), c.handOf(engine.HandLimit)) }

func (c *camera) handOf(n int) error {
	name := fmt.Sprint("tiles-", n)
	if !c.wants(name) {
		return nil
	}
	files := map[string][]byte{"tiles.yaml": fmt.Appendf(nil, tilesPack, strings.Join(wordyCards[:n], ", "))}
	session, _, err := record.Start(pilot.With(content.Pack{Name: "tiles", Files: files}), engine.Setup{Seed: "tiles"})
	for err == nil && session.Run().Phase() != engine.InCombat {
		_, err = session.Apply(session.Run().Legal(nil)[0])
	}
	if err == nil {
		c.Pilot, err = pilot.Resume(session, c.screen)
	}
	if err == nil {
		c.take(name)
	}
	return err
}
