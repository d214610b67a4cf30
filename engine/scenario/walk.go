package scenario

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/invariant"
)

// findings are what came of playing faces, alone or in pairs.
type findings struct {
	// broken has a problem for each that broke an invariant.
	broken content.Problems
	// endless has one for each whose chain had to be cut. The rules allow that.
	endless content.Problems
}

func (f *findings) add(more findings) {
	f.broken, f.endless = append(f.broken, more.broken...), append(f.endless, more.endless...)
}

// plenty of HP, gold or energy is enough never to run out.
const plenty = 1000

func hasFights(lib *content.Library) bool { return len(lib.Keepers) > 0 && len(lib.Encounters) > 0 }

func firstFoes(lib *content.Library, hp int64) []content.Foe {
	var foes []content.Foe
	for _, enemy := range lib.Encounters[0].Enemies {
		foes = append(foes, content.Foe{Enemy: enemy, HP: hp})
	}
	return foes
}

// A manner is how a walk chooses. With none, it never lights or breaks, so that each face stays where it was put.
type manner struct {
	// first is the first command, if it is legal.
	first engine.Command
	// eagerly has the types of command that it takes whenever it can, the most wanted first.
	eagerly []engine.CommandType
	// observe, unless it is nil, is told of every event.
	observe func(engine.Event)
}

var (
	lighting = manner{eagerly: []engine.CommandType{engine.Keep, engine.Light}}
	breaking = manner{eagerly: []engine.CommandType{engine.Break}}
	restless = manner{eagerly: []engine.CommandType{engine.Keep, engine.Light, engine.Break}}
)

// walk plays out one room, holding the invariants at every step. It stops at a cut chain, and returns that.
func walk(lib *content.Library, g *content.Given, how manner) (cut *engine.Event, err error) {
	// Picks are counted apart, so that there is time for the rules to cut a card that keeps asking.
	const mostSteps, mostPicks = 24, 200
	run, log, err := engine.NewObservedScenario(lib, g, how.observe)
	if err != nil {
		return nil, err
	}
	// A twin that is saved, loaded and then kept quiet must end up the same.
	twin, err := engine.Restore(lib, run.Snapshot())
	if err != nil {
		return nil, err
	}
	twin.SetQuiet(true)
	var w invariant.Watch
	for steps, picks := 0, 0; ; {
		if err := w.Observe(run, log); err != nil {
			return nil, err
		}
		cut = firstCut(log)
		if cut != nil || steps == mostSteps || picks == mostPicks || run.Phase().Over() || run.Phase() == engine.OnMap {
			break
		}
		c := how.pick(run.Phase(), w.Legal(), steps)
		if c.Type == engine.Choose {
			picks++
		} else {
			steps++
		}
		if log, err = run.Apply(c); err == nil {
			_, err = twin.Apply(c)
		}
		if err != nil {
			return nil, fmt.Errorf("%s was listed as legal, and then refused: %w", c.Type, err)
		}
	}
	if twin.Hash() != run.Hash() {
		return nil, fmt.Errorf("a run that was saved and loaded went differently, ending at %s", twin.Phase())
	}
	return cut, nil
}

func firstCut(log []engine.Event) *engine.Event {
	if i := slices.IndexFunc(log, func(e engine.Event) bool { return e.Kind == engine.ChainCut }); i >= 0 {
		return &log[i]
	}
	return nil
}

const cutChain = "it sets off an endless chain, which the game will cut: "

// IsEndless reports whether a warning is of a chain that had to be cut.
func IsEndless(warning content.Problem) bool { return strings.Contains(warning.Message, cutChain) }

// endless words the warning for a cut chain.
func endless(cut *engine.Event) string {
	var names []string
	for _, source := range cut.Sources {
		if !slices.Contains(names, source.String()) {
			names = append(names, source.String())
		}
	}
	return cutChain + strings.Join(names, ", ")
}

// pick plays the leftmost card, which is how the pair comes first, and buys the
// first ware. Now and then it ends the turn or rerolls, so that no loop holds it.
func (m manner) pick(phase engine.Phase, legal []engine.Command, step int) engine.Command {
	if step == 0 && slices.Contains(legal, m.first) {
		return m.first
	}
	for _, wanted := range m.eagerly {
		i := slices.IndexFunc(legal, func(c engine.Command) bool { return c.Type == wanted })
		for wanted == engine.Break && i >= 0 && legal[i+1].Type == wanted { // from the right, since the faces that are tried are at the left
			i++
		}
		if i >= 0 {
			return legal[i]
		}
	}
	change, every := engine.EndTurn, 6
	if phase == engine.InShop {
		change, every = engine.Reroll, 3
		if step == 2*every {
			return legal[len(legal)-1]
		}
	}
	if c := (engine.Command{Type: change}); step%every == every-1 && slices.Contains(legal, c) {
		return c
	}
	return firstPlain(legal)
}

// firstPlain returns the first command that neither lights nor breaks. A turn can always be ended.
func firstPlain(legal []engine.Command) engine.Command {
	return legal[slices.IndexFunc(legal, func(c engine.Command) bool { return c.Type != engine.Light && c.Type != engine.Break })]
}
