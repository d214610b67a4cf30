package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs/workbench"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// workshop opens a copy of the core pack in the workshop.
func (c *camera) workshop() (err error) {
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
	c.take("workshop-first")

	card := bench.Draft().Library.Cards[len(bench.Draft().Library.Cards)/2]
	route := []string{"pick:" + card.ID}
	if _, narrow := c.Find("list"); narrow {
		c.peek("list", "workshop-cards")
		route = []string{"list", "option:" + card.ID}
	}
	if err := c.Use(route...); err != nil {
		return err
	}
	c.take("workshop")
	c.peek("plain:play.effects[1].do", "workshop-choice")
	c.peek("add:play.effects[1]", "workshop-add")
	c.peek("actions:play.effects[1]", "workshop-actions")
	c.peek("new:pane.rules", "workshop-rule")
	c.peek("plain:description", "workshop-typing")

	name, _ := bench.Draft().Source(card)
	broken := bytes.Replace(bench.Draft().Pack().Files[name], []byte("amount:"), []byte("amuont:"), 1)
	if err := os.WriteFile(filepath.Join(dir, name), broken, 0o600); err != nil {
		return err
	}
	c.take("workshop-mistake")
	err = c.Use("try", "pane")
	c.take("workshop-try")
	c.peek("encounter", "workshop-encounters")
	err = errors.Join(err, c.Use("confirm"))
	c.take("workshop-fight")
	c.peek("menu", "workshop-menu")
	return errors.Join(err, c.emptyWorkshop(bench.Draft().Library))
}

// emptyWorkshop begins a pack from an empty folder.
func (c *camera) emptyWorkshop(under *content.Library) (err error) {
	dir, err := os.MkdirTemp("", "glasswick")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	c.Pilot = pilot.NewWorkshop(workbench.Open(dir, under.Packs(), scenes.CheckMotif), c.screen, &pilot.Store{})
	c.Device = pilot.Keyboard
	c.take("workshop-empty")
	err = c.Use("first")
	c.Type("Ice Pick")
	err = errors.Join(err, c.Use("confirm"))
	c.take("workshop-new-card")
	err = errors.Join(err, c.UseList("kinds"))
	c.take("workshop-kinds")
	err = errors.Join(err, c.Use("option:enemies", "first"))
	c.Type("Rime Hound")
	err = errors.Join(err, c.Use("confirm"))
	c.take("workshop-new-enemy")
	err = errors.Join(err, c.UseList("others"))
	c.take("workshop-others")
	err = errors.Join(err, c.Use("option:"+under.Encounters[0].Enemies[0].ID, "option:remove"))
	c.take("workshop-needed")
	c.Press(scenes.KeyCancel)
	err = errors.Join(err, c.UseList("kinds"), c.Use("option:pack", "add:", "option:title"))
	c.Type("Hard Frost")
	err = errors.Join(err, c.Use("confirm"))
	c.take("workshop-pack")
	err = errors.Join(err, c.UseList("kinds"), c.Use("option:events", "first"))
	c.Type("Frozen Well")
	err = errors.Join(err, c.Use("confirm"))
	c.take("workshop-new-event")
	return errors.Join(err, c.workshopScenarios(dir), c.workshopTheme(under))
}

// workshopScenarios lists some that name the card which emptyWorkshop made.
func (c *camera) workshopScenarios(dir string) error {
	const scenarios = `scenarios:
  - {title: Ice Pick against Dummy, given: {hand: [ice_pick]}, commands: [{do: play, card: ice_pick}, {do: end_turn}], expect: {hp: 50}}
  - {title: Ice Pick does nothing at all for as long as it is left in the draw pile, given: {draw: [ice_pick]}, expect: {hp: 50}}
`
	err := os.WriteFile(filepath.Join(dir, "scenarios.yaml"), []byte(scenarios), 0o600)
	c.Wait(60)
	err = errors.Join(err, c.UseList("kinds"), c.Use("option:scenarios"))
	c.take("workshop-scenarios")
	c.peek("option:2", "workshop-scenarios-remove")
	err = errors.Join(err, c.Use("cancel"), c.UseList("kinds"), c.Use("option:cards", "actions", "option:remove"))
	c.take("workshop-scenarios-along")
	return errors.Join(err, c.Use("cancel"))
}

// workshopTheme shows a new game's theme, and a deck.
func (c *camera) workshopTheme(under *content.Library) error {
	c.launch(under, "")
	c.Device = pilot.Keyboard
	err := errors.Join(c.Use("packs"), c.NewPack("game", "Tide"))
	c.Settle()
	err = errors.Join(err, c.UseList("kinds"), c.Use("option:theme"))
	c.take("workshop-theme")
	err = errors.Join(err, c.UseList("kinds"), c.Use("option:keepers"))
	c.take("workshop-deck")
	return err
}
