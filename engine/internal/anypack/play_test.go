package anypack_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/invariant"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/engine/scenario"
)

// An ordeal is one thing that every pack is put through. It tells seen of each moment that it plays.
type ordeal struct {
	name string
	try  func(lib *content.Library, d dice, seen witness) error
}

type witness func(*engine.Run, []engine.Event)

var ordeals = []ordeal{
	{"text", func(lib *content.Library, _ dice, _ witness) error { return checkText(lib) }},
	{"check", func(lib *content.Library, _ dice, _ witness) error {
		if broken := scenario.Check(lib).Errors; len(broken) > 0 {
			return broken
		}
		return nil
	}},
	{"random play at a table", playing(bot.Random, 60, atTable)},
	{"random play at a small table", playing(bot.Random, 40, atSmallTable)},
	{"random play of a run", playing(bot.Random, 60, ofARun)},
	{"random play at an event", playing(bot.Random, 12, inRoom(content.EventRoom))},
	{"random play at another event", playing(bot.Random, 12, inRoom(content.EventRoom))},
	{"random play at a kiln", playing(bot.Random, 4, inRoom(content.KilnRoom))},
	{"random play in a shop", playing(bot.Random, 6, inRoom(content.ShopRoom))},
	{"greedy play at a table", playing(bot.Greedy, 40, atTable)},
	{"greedy play of a run", playing(bot.Greedy, 40, ofARun)},
	{"a review", reviewing},
}

// reviewing reviews the beginning of a random run.
func reviewing(lib *content.Library, d dice, _ witness) error {
	session, _, err := record.Start(lib, engine.Setup{Seed: d.seed(), Lantern: oneOf(d, lib.Lanterns...).ID})
	for player := bot.New(bot.Random, d.seed()); err == nil && len(session.Commands()) < 12 && !session.Run().Phase().Over(); {
		_, err = session.Apply(player.Choose(session.Run()))
	}
	if err != nil {
		return err
	}
	report, err := review.Run(session.Recording(), lib)
	if err != nil {
		return err
	}
	for _, m := range report.Mistakes {
		if words := m.Words; strings.Contains(words.Played+words.Better, ": .") {
			return fmt.Errorf("a move has no words: %q", words)
		}
	}
	_, err = json.Marshal(report) // which refuses what is not a number
	return err
}

func (o ordeal) undergo(lib *content.Library, number int, seen witness) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return o.try(lib, newDice(number, o.name), seen)
}

type beginning func(*content.Library, dice) (*engine.Run, []engine.Event, error)

func (d dice) seed() string { return fmt.Sprint(d.Uint32()) }

func ofARun(lib *content.Library, d dice) (*engine.Run, []engine.Event, error) {
	setup := engine.Setup{Seed: d.seed(), Lantern: oneOf(d, lib.Lanterns...).ID, Dusk: d.IntN(len(lib.Dusks) + 1)}
	for _, twist := range lib.Twists {
		if !d.oneIn(3) {
			setup.Twists = append(setup.Twists, twist.ID)
		}
	}
	return engine.New(lib, setup)
}

// keeperWithAll has more of the pack than a run would gather.
func keeperWithAll(lib *content.Library, d dice, room content.Room) *content.Given {
	g := &content.Given{Seed: d.seed(), Lantern: oneOf(d, lib.Lanterns...), Room: room, HP: 1 + d.Int64N(100), MaxHP: 100, Gold: 20, Oils: lib.Oils}
	for _, card := range lib.Cards {
		g.Hand, g.Draw = append(g.Hand, content.Copy{Def: card}), append(g.Draw, content.Copy{Def: card, Tempered: card.CanTemper})
	}
	for _, pile := range [][]content.Copy{g.Hand, g.Draw} {
		d.Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
	}
	for range d.Int64N(g.Lantern.MostSlots + 1) {
		if card := oneOf(d, g.Draw...); card.Def.HasPane() {
			g.Panes = append(g.Panes, card)
		}
	}
	return g
}

func table(lib *content.Library, d dice) *content.Given {
	g := keeperWithAll(lib, d, content.EliteRoom)
	for range 1 + d.IntN(content.MostEnemies) {
		g.Enemies = append(g.Enemies, content.Foe{Enemy: oneOf(d, lib.Enemies...), HP: oneOf[int64](d, 0, 0, 3, 60), Statuses: someStatuses(lib, d, 4)})
	}
	g.Statuses = someStatuses(lib, d, 2)
	for _, counter := range lib.Counters {
		if counter.Holder == content.HeldByCard && d.oneIn(2) {
			g.Counters = append(g.Counters, content.Reading{Counter: counter, Amount: 1 + d.Int64N(3), Card: g.Hand[0]})
		}
	}
	return g
}

func someStatuses(lib *content.Library, d dice, oneIn int) (stacks content.Stacks) {
	for _, status := range lib.Statuses {
		if d.oneIn(oneIn) {
			stacks = append(stacks, content.Grant{Status: status, Amount: 1 + d.Int64N(3)})
		}
	}
	return stacks
}

func atTable(lib *content.Library, d dice) (*engine.Run, []engine.Event, error) {
	return engine.NewScenario(lib, table(lib, d))
}

// atSmallTable has so few cards that a preview can try every way that they could fall, and so is held to all that it says.
func atSmallTable(lib *content.Library, d dice) (*engine.Run, []engine.Event, error) {
	g := table(lib, d)
	g.Hand, g.Draw = g.Hand[:2], g.Draw[:3]
	g.Panes, g.Enemies = g.Panes[:len(g.Panes)/2], g.Enemies[:min(2, len(g.Enemies))]
	return engine.NewScenario(lib, g)
}

func inRoom(room content.Room) beginning {
	return func(lib *content.Library, d dice) (*engine.Run, []engine.Event, error) {
		g := keeperWithAll(lib, d, room)
		if g.Oils = nil; room == content.EventRoom {
			g.Event = oneOf(d, lib.Events...)
		}
		return engine.NewScenario(lib, g)
	}
}

// playing holds every invariant, which include a legal move, and the same hash after saving and restoring.
func playing(kind bot.Kind, mostSteps int, begin beginning) func(*content.Library, dice, witness) error {
	const mostCuts = 3 // a chain that is cut is slow to follow
	return func(lib *content.Library, d dice, seen witness) error {
		player, seed, cuts := bot.New(kind, d.seed()), d.Uint64(), 0
		run, log, err := begin(lib, d)
		if err != nil {
			return err
		}
		w, err := invariant.NewWalk(run, log, seed)
		for step := 0; ; step++ {
			story := make([]string, min(len(log), 200))
			for i := range story {
				story[i] = log[i].String()
			}
			if err = cmp.Or(err, garbled(story...)); err != nil {
				return fmt.Errorf("step %d: %.3000w\n%s", step, err, strings.Join(story, "\n"))
			}
			if seen(run, log); run.Inspect().RoomState().ChainCut {
				cuts++
			}
			if step == mostSteps || cuts == mostCuts || run.Phase().Over() {
				return nil
			}
			if kind == bot.Random {
				log, err = w.Do(w.Choose())
			} else {
				log, err = w.Do(player.Choose(run))
			}
		}
	}
}
