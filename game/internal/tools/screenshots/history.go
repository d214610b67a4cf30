package main

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

const pastRuns = 9

// past is a history of the bot's runs. Some have sturdy keepers, so that they climb far, and the last is a daily.
var past = sync.OnceValues(func() (store.Memory, error) {
	files := store.Memory{}
	store := &pilot.Store{Files: files}
	for n := 1; n <= pastRuns; n++ {
		lib, ended := pilot.Core(), time.Date(2026, time.December, 14+n, 21, 6*n, 0, 0, time.UTC)
		setup := engine.Setup{Seed: "VESPER" + strconv.Itoa(n), Keeper: lib.Keepers[n%len(lib.Keepers)].ID, Dusk: n % 3}
		marks := record.Marks{Practice: n == 7, Hinted: n%2 == 1}
		if n%4 == 1 {
			lib = pilot.With(pilot.Sturdy())
		}
		if n == pastRuns {
			marks.Daily = ended.Format(time.DateOnly)
			setup = engine.Daily(lib, marks.Daily)
		}
		plan, err := pilot.NewPlan(lib, setup)
		if err == nil {
			err = store.Remember(plan, marks, ended)
		}
		if err != nil {
			return nil, err
		}
	}
	return files, nil
})

// history shows past runs, a replay and a practice run.
func (c *camera) history() error {
	names := []string{
		"history-empty", "history", "history-keeper", "history-daily", "history-run", "history-deck", "history-floor",
		"replay-map", "replay-fight", "replay-reward", "replay-floors", "replay-practice",
	}
	if !slices.ContainsFunc(names, c.wants) {
		return nil
	}
	files, err := past()
	errs := []error{err}
	use := func(ids ...string) { errs = append(errs, c.Use(ids...)) }
	c.launch(pilot.Core(), "")
	use("history")
	c.take("history-empty")

	c.Store.Files = maps.Clone(files)
	c.Pilot = pilot.New(pilot.Core(), "", c.screen, c.Store)
	use("history")
	c.take("history")
	use("keeper:" + pilot.Core().Keepers[0].ID)
	c.take("history-keeper")
	use("keepers", "run:"+strconv.Itoa(pastRuns))
	c.take("history-daily")
	use("cancel", "run:"+strconv.Itoa(pastRuns-1))
	c.take("history-run")
	c.Tick(scenes.Input{Kind: scenes.PointerHover, X: c.screen.Width - 2, Y: c.screen.Height / 2}, scenes.Input{Kind: scenes.Scroll, Y: 2000})
	c.take("history-deck")
	c.Tick(scenes.Input{Kind: scenes.Scroll, Y: -2000})
	use("floor:1")
	c.take("history-floor")

	use("watch", "pause")
	c.take("replay-fight")
	use("floors", "floor:2", "step-back")
	c.take("replay-map")
	use("step-back")
	c.take("replay-reward")
	use("floors")
	c.take("replay-floors")
	use("take-over")
	c.take("replay-practice")
	return errors.Join(errs...)
}
