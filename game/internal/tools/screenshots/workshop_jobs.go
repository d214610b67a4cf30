package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/packs/workbench"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// brokenCards give each of the workshop's jobs something to find.
const brokenCards = `cards:
  - id: sunburst
    title: Sunburst
    icon: flare
    rarity: common
    price: 50
    play: {type: attack, cost: 0, then: hand, effects: [{do: damage, amount: 30, to: all_enemies}]}
    pane: {rules: [{modify: damage_dealt, add: 1}]}
scenarios:
  - {title: Sunburst costs one, given: {hand: [sunburst]}, commands: [{do: play, card: sunburst}], expect: {energy: 2}}
`

// workshopJobs checks, compares and hunts in a pack with a broken card.
func (c *camera) workshopJobs() (err error) {
	if !slices.ContainsFunc([]string{"check", "stale", "compare", "compared", "hunt", "progress"}, func(name string) bool { return c.wants("workshop-job-" + name) }) {
		return nil
	}
	dir, err := os.MkdirTemp("", "glasswick")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	core, err := packs.ReadAll()
	file := filepath.Join(dir, "cards.yaml")
	if err := errors.Join(err, os.WriteFile(file, []byte(brokenCards), 0o600)); err != nil {
		return err
	}
	bench := workbench.Open(dir, core, scenes.CheckMotif)
	c.Pilot = pilot.NewWorkshop(bench, c.screen, &pilot.Store{})
	verdict := func(name string, started error) {
		if err = errors.Join(err, started); err == nil {
			err = c.AwaitVerdict()
		}
		c.take(name)
		c.Press(scenes.KeyCancel)
	}
	verdict("workshop-job-check", c.UseTool("check"))
	err = errors.Join(err, c.UseTool("compare"))
	c.take("workshop-job-compare")
	verdict("workshop-job-compared", c.Use("compare-card"))
	verdict("workshop-job-hunt", c.UseTool("hunt"))
	err = errors.Join(err, os.WriteFile(file, []byte(brokenCards+"# edited\n"), 0o600))
	c.Wait(60)
	verdict("workshop-job-stale", c.UseTool("check"))

	c.Pilot = pilot.NewWorkshop(bench, c.screen, &pilot.Store{Jobs: make(pilot.Stuck, 1)})
	err = errors.Join(err, c.UseTool("hunt"), c.AwaitProgress())
	c.take("workshop-job-progress")
	c.Press(scenes.KeyCancel)
	return err
}
