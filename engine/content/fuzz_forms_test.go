package content_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// A scribbler writes what a shape allows, with no thought for what goes together, and with slips.
type scribbler struct{ *rand.Rand }

var slips = []string{"", "[]", "{}", "nonesuch", "-1", "0", "x", "-> 1", "hand ->", "[[1]]", "{nonesuch: 1}", "9007199254740991", "block"}

func (s scribbler) oneOf(words ...string) string { return words[s.IntN(len(words))] }

func (s scribbler) value(f content.Shape, depth int) string {
	switch {
	case s.IntN(40) == 0:
		return s.oneOf(slips...)
	case f.List:
		f.List = false
		items := make([]string, 1+s.IntN(2))
		for i := range items {
			items[i] = s.value(f, depth)
		}
		return "[" + strings.Join(items, ", ") + "]"
	case f.Kind == content.GroupValue && (len(f.Choices) == 0 || s.IntN(2) == 0):
		return s.group(f, depth+1)
	case f.Tempers && s.IntN(12) == 0:
		return s.single(f) + " -> " + s.single(f)
	}
	return s.single(f)
}

func (s scribbler) single(f content.Shape) string {
	switch {
	case f.Kind == content.SwitchValue:
		return s.oneOf("true", "false")
	case f.Key == "id":
		return "it"
	case f.Kind == content.TextValue:
		return s.oneOf("cloth", "wait", `"{2}"`)
	case f.Kind == content.CopyValue:
		return "rag"
	case len(f.Choices) > 0 && (!f.OrNumber && f.Kind != content.NumberValue || s.IntN(3) == 0):
		return s.oneOf(f.Choices...)
	}
	return s.oneOf("0", "1", "1", "2", "3")
}

func (s scribbler) group(g content.Shape, depth int) string {
	const deepest = 9
	likely, entries := []string{"effects", "rules", "cost"}, []string{}
	switch g.Type {
	case "Effect":
		verb := s.oneOf(g.Fields[0].Choices...)
		usage, _ := content.UsageOf("Verb", verb)
		g.Fields, entries = g.Fields[1:], append(entries, "do: "+verb)
		likely = slices.Concat(usage.Required, []string{s.oneOf(slices.Concat(usage.Fields, []string{"if", "when"})...)})
	case "Rule":
		likely = strings.Fields(s.oneOf("on effects", "on effects if", "modify add per", "forbid", "grant if"))
	case "Count":
		likely = strings.Fields(s.oneOf("value", "cards", "counter", "stacks", "happened this where", "result"))
	case "Condition":
		likely = strings.Fields(s.oneOf("count at_least", "not", "any", "", ""))
	}
	for _, f := range g.Fields {
		if (f.Required || slices.Contains(likely, f.Key)) == (s.IntN(2*len(g.Fields)+10) > 0) && depth < deepest {
			key := f.Key
			if s.IntN(100) == 0 {
				key += "z"
			}
			entries = append(entries, key+": "+s.value(f, depth))
		}
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// FuzzForms holds that any mix of the forms, with mistakes in it, either loads or gives problems that say where.
func FuzzForms(f *testing.F) {
	const perSeed = 50
	for seed := range uint64(20) {
		f.Add(seed)
	}
	lists := et.Load(f, props).FileShape().Fields
	f.Fuzz(func(t *testing.T, seed uint64) {
		s := scribbler{rand.New(rand.NewPCG(seed, 0))}
		for range perSeed {
			list := lists[s.IntN(len(lists))]
			file := list.Key + ": [" + s.group(list, 0) + "]"
			t.Log(file)
			lib, err := content.Load(et.Base(), et.Pack(props, file))
			if err == nil {
				_, _ = lib.Warnings(), lib.Prose()
			} else if found, _ := errors.AsType[content.Problems](err); len(found) == 0 || found[0].File == "" || found[0].Line < 1 {
				t.Fatalf("the error %v names no place", err)
			}
		}
	})
}
