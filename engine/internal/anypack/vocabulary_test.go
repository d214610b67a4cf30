package anypack_test

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

var vocabulary = flag.Int("vocabulary", 0, "check that this many drawn packs use every field and keyword")

func TestDrawnPacksUseTheWholeVocabulary(t *testing.T) {
	if *vocabulary == 0 {
		t.Skip("it is slow: add -vocabulary 1000")
	}
	file, unused := fileShape(t), map[string]bool{}
	var list func(group content.Shape)
	list = func(group content.Shape) {
		for _, f := range group.Fields {
			if f.Type == "Scenario" || f.Type == "Motif" {
				continue
			}
			unused[group.Type+"."+f.Key] = true
			for _, word := range f.Choices {
				unused[f.Type+" "+word] = !f.Refers
			}
			list(f)
		}
	}
	list(file)
	var strike func(group string, n *node)
	strike = func(group string, n *node) {
		delete(unused, group+"."+n.shape.Key)
		for word := range strings.FieldsSeq(n.text) {
			delete(unused, n.shape.Type+" "+word)
		}
		for _, part := range n.writtenParts() {
			strike(n.shape.Type, part)
		}
	}
	packs := anyPack(file)
	for seed := range *vocabulary {
		for _, def := range packs.Example(seed).defs {
			strike(file.Type, def)
		}
	}
	maps.DeleteFunc(unused, func(_ string, left bool) bool { return !left })
	if len(unused) > 0 {
		t.Errorf("no pack has %q", slices.Sorted(maps.Keys(unused)))
	}
}
