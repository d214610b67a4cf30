package anypack_test

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

var vocabulary = flag.Int("vocabulary", 0, "check that this many drawn packs use every field and keyword, and bring about every kind of event")

// A checklist has what is still to be met with.
type checklist map[string]bool

func (c checklist) mustBeDone(t *testing.T, complaint string) {
	t.Helper()
	if len(c) > 0 {
		t.Errorf("%s %q", complaint, slices.Sorted(maps.Keys(c)))
	}
}

// eachPack yields packs until the list is done, or there have been as many as the flag allows.
func (c checklist) eachPack(t *testing.T, f func(pack drawn, number int)) {
	if *vocabulary == 0 {
		t.Skip("it is slow: add -vocabulary 500")
	}
	file, things, number := fileShape(t), len(c), 0
	for number < *vocabulary && len(c) > 0 {
		number++
		pack, err := anyPack(file, number)
		if err != nil {
			t.Fatal(err)
		}
		f(pack, number)
	}
	t.Logf("%d of %d in %d packs", things-len(c), things, number)
}

// wordIn names a word by its set. Counts and selectors have words of their own, which stand for the whole group.
func wordIn(s content.Shape, word string) string { return s.Type + " " + word }

func TestDrawnPacksUseTheWholeVocabulary(t *testing.T) {
	file, unused := fileShape(t), checklist{}
	for path, group := range file.Groups() {
		for _, f := range group.Fields {
			if strings.HasPrefix(path, "scenarios") || f.Type == "Scenario" || f.Type == "Motif" {
				continue
			}
			unused[group.Type+"."+f.Key] = true
			for _, word := range f.Choices {
				if !f.Refers {
					unused[wordIn(f, word)] = true
				}
			}
		}
	}
	var strike func(group string, n *node)
	strike = func(group string, n *node) {
		delete(unused, group+"."+n.shape.Key)
		for word := range strings.FieldsSeq(n.text) {
			delete(unused, wordIn(n.shape, word))
		}
		for _, part := range n.writtenParts() {
			strike(n.shape.Type, part)
		}
	}
	unused.eachPack(t, func(pack drawn, _ int) {
		for _, def := range pack.defs {
			strike(file.Type, def)
		}
	})
	unused.mustBeDone(t, "no pack has")
}

func TestDrawnPacksBringEverythingAbout(t *testing.T) {
	unseen := checklist{}
	for kind := engine.RunStarted; kind <= engine.Folded; kind++ {
		unseen["the event "+kind.String()] = true
	}
	for kind := engine.FromRules; kind <= engine.FromLantern; kind++ {
		unseen[sourceOfKind(kind)] = true
	}
	for verb := range content.Verbs() {
		if verb.WorksOnCards() || verb == content.DoChoose {
			unseen["a pick for "+verb.String()] = true
		}
	}
	for zone := range content.Zones() {
		unseen["a pick from "+zone.String()] = true
	}
	for _, phase := range engine.Phases() {
		if !phase.Over() && phase != engine.AtKiln { // only a rule that hears a free setting asks there, which is too rare to draw
			unseen["a pick in phase "+phase.String()] = true
		}
	}
	for sight := range sights {
		unseen[sight] = true
	}
	unseen.eachPack(t, func(pack drawn, number int) {
		for _, o := range ordeals {
			if strings.HasPrefix(o.name, "random play") {
				if err := o.undergo(pack.lib, number, unseen.strikeSeen); err != nil {
					t.Fatalf("pack %d, %s: %v", number, o.name, err)
				}
			}
		}
	})
	unseen.mustBeDone(t, "no play had")
}

func sourceOfKind(kind engine.SourceKind) string {
	word, _ := kind.MarshalText() // it cannot fail
	return fmt.Sprintf("the source %s", word)
}

// sights are states that no one event shows.
var sights = map[string]func(engine.Inspector) bool{
	"a known top":           func(g engine.Inspector) bool { return len(g.Top()) > 0 },
	"several cards in play": func(g engine.Inspector) bool { return g.Count(content.PlayArea) > 1 },
	"a promise": func(g engine.Inspector) (some bool) {
		for range g.Promised {
			some = true
		}
		return some
	},
	"a fight from an event": func(g engine.Inspector) bool { return g.RoomState().Event != nil && g.Fighters() > 1 },
	"a card's counter":      counterOf(content.HeldByCard),
	"a status's counter":    counterOf(content.HeldByStatus),
	"a fighter's counter":   counterOf(content.HeldByFighter),
	"the run's counter":     counterOf(content.HeldByRun),
}

func counterOf(holder content.HolderKind) func(engine.Inspector) bool {
	return func(g engine.Inspector) bool {
		return slices.ContainsFunc(g.Marks().Counters, func(c engine.CounterValue) bool { return c.Def.Holder == holder })
	}
}

func (c checklist) strikeSeen(run *engine.Run, log []engine.Event) {
	for i := range log {
		delete(c, "the event "+log[i].Kind.String())
		delete(c, sourceOfKind(log[i].Source.Kind))
	}
	if e := run.Inspect().Asking(); e != nil {
		delete(c, "a pick for "+e.Do.String())
		delete(c, "a pick in phase "+run.Phase().String())
		if e.Cards != nil {
			delete(c, "a pick from "+e.Cards.In.String())
		}
	}
	for sight, is := range sights {
		if is(run.Inspect()) {
			delete(c, sight)
		}
	}
}
