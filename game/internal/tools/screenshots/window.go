package main

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/rose"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// windowOf returns saves whose Window has some panes, of ever deeper Dusks.
func windowOf(panes int) (store.Memory, error) {
	device, lib := store.Memory{}, pilot.Core()
	files := store.New(device)
	window := rose.Open(files)
	for n := range panes {
		card, keeper := lib.Cards[n*7%len(lib.Cards)], lib.Keepers[n%len(lib.Keepers)]
		run := history.Summary{
			ID: strconv.Itoa(n), Won: true, Dusk: n * 21 / 100 * (n%5 + 4) / 8, Ended: time.Date(2026, time.June, n, 20, 0, 0, 0, time.UTC),
			Keeper: history.Name{ID: keeper.ID, Title: keeper.WrittenTitle()}, Lantern: []history.Card{{Name: history.Name{ID: card.ID, Title: card.WrittenTitle()}}},
		}
		if err := window.Lead(&run, 0, run.Ended); err != nil {
			return nil, err
		}
	}
	files.Flush()
	return device, nil
}

// window shows the Window as it fills, on the title and on its own page.
func (c *camera) window() (err error) {
	for _, panes := range []int{0, 11, 100, 103} {
		name := "window-" + strconv.Itoa(panes)
		if !c.wants(name) && !c.wants(name+"-title") {
			continue
		}
		files, failed := windowOf(panes)
		c.Pilot = pilot.New(pilot.Core(), "", c.screen, &pilot.Store{Files: files})
		c.take(name + "-title")
		err = errors.Join(err, failed, c.Use("window"))
		c.take(name)
	}
	return err
}

// afterWin shows a pane being leaded, and an endless climb from its offer to its end.
func (c *camera) afterWin() error {
	if !slices.ContainsFunc([]string{"lead-choose", "lead-done", "climb-offer", "climb-reward", "climb-map", "climb-end"}, c.wants) {
		return nil
	}
	plan, err := tourPlan()
	if err != nil {
		return err
	}
	left := len(plan.Commands)
	session, last, err := plan.Until(func(*engine.Run, engine.Command) bool { left--; return left == 0 })
	if err == nil {
		c.Pilot, err = pilot.Resume(session, c.screen)
	}
	if err != nil {
		return err
	}
	errs := []error{c.Do(last[0])}
	show := func(name string, ids ...string) {
		errs = append(errs, c.Use(ids...))
		c.take(name)
	}
	show("lead-choose", "lead", "slot:1")
	show("lead-done", "lead-it")
	show("climb-offer", "cancel", "climb-on")
	show("climb-reward", "confirm")
	errs = append(errs, c.Do(engine.Command{Type: engine.Leave}))
	show("climb-map")
	errs = append(errs, c.Do(c.Run().Legal(nil)[0]), c.Do(engine.Command{Type: engine.GiveUp}))
	show("climb-end")
	return errors.Join(errs...)
}
