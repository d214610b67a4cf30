package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// wickLessons shows the lessons and the hints on lighting, keeping and breaking.
func (c *camera) wickLessons() error {
	return errors.Join(
		c.wickLesson("light", `"fight", "keep", "break"`, func(run *engine.Run) bool {
			return allows(run, engine.Light) && run.View().Stats.Fights > 0
		}),
		c.wickLesson("keep", `"fight", "light", "break"`, func(run *engine.Run) bool { return allows(run, engine.Keep) }),
		c.wickLesson("break", `"fight", "light", "keep"`, breakKillsAnAttacker),
		c.wickHint(engine.Light), c.wickHint(engine.Keep), c.wickHint(engine.Break),
	)
}

func allows(run *engine.Run, kind engine.CommandType) bool {
	return slices.ContainsFunc(run.Legal(nil), func(c engine.Command) bool { return c.Type == kind })
}

func breakKillsAnAttacker(run *engine.Run) bool {
	if !allows(run, engine.Break) || allows(run, engine.Play) || run.View().Stats.Fights == 0 {
		return false
	}
	keeper := run.Preview(engine.Command{Type: engine.EndTurn}).Fighters[engine.Keeper]
	return keeper.Harm.Max > 0 && slices.ContainsFunc(run.Legal(nil), func(c engine.Command) bool {
		return c.Type == engine.Break && slices.ContainsFunc(keeper.Damage.Parts, func(part engine.Part) bool {
			return part.Source.Kind == engine.FromEnemy && run.Preview(c).Fighters[part.Source.Fighter].HP.Max == 0
		})
	})
}

func (c *camera) wickLesson(name, taught string, due func(*engine.Run) bool) (err error) {
	if !c.wantsSteps("lesson-" + name) {
		return nil
	}
	store := &pilot.Store{Untaught: true, Settings: fmt.Appendf(nil, `{"taught": [%s]}`, taught)}
	if c.Pilot, err = pilot.Visit(pilot.Core(), *keeper, c.screen, store, due); err != nil {
		return fmt.Errorf("lesson-%s: %w", name, err)
	}
	return c.obey("lesson-" + name)
}

// wickHint takes a picture before each tap of a hinted command. The greedy bot is asked first, since it is quick.
func (c *camera) wickHint(kind engine.CommandType) (err error) {
	name := "hint-" + kind.String()
	if !c.wantsSteps(name) {
		return nil
	}
	var advice engine.Command
	c.Pilot, err = pilot.Visit(pilot.Core(), *keeper, c.screen, &pilot.Store{}, func(run *engine.Run) bool {
		if !allows(run, kind) || pilot.Decide(run).Type != kind {
			return false
		}
		advice = bot.New(bot.Search, "hint").Choose(run)
		return advice.Type == kind
	})
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	err = c.Use("menu", "hint", "confirm")
	for step, id := range pilot.Route(c.Run(), advice) {
		c.take(fmt.Sprintf("%s-%d", name, step+1))
		err = errors.Join(err, c.Use(id))
	}
	return err
}

// mostPrompts is more than any lesson has.
const mostPrompts = 16

func (c *camera) wantsSteps(name string) bool {
	for step := range mostPrompts {
		if c.wants(fmt.Sprintf("%s-%d", name, step+1)) {
			return true
		}
	}
	return false
}
