package draft

import (
	"os"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
)

// TestAllThatIsWrittenIsOffered takes each part out of each definition of the core pack and the examples, and looks for it in the menus.
func TestAllThatIsWrittenIsOffered(t *testing.T) {
	t.Parallel()
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	examples, err := content.ReadPack("examples", os.DirFS("../../docs/examples"))
	if err != nil {
		t.Fatal(err)
	}
	for _, packs := range [][]content.Pack{{core}, {core, examples}} {
		d, err := Open(packs[:len(packs)-1], packs[len(packs)-1])
		if err != nil {
			t.Fatal(err)
		}
		for _, def := range d.Definitions {
			s, err := d.subject(content.ListOf(def), content.InfoOf(def).ID)
			if err != nil {
				t.Fatal(err)
			}
			if objections, unsettles := s.vet(s.value); objections != nil || unsettles {
				t.Fatalf("%s loads as it is, but has %v and unsettles: %v", s.id, objections, unsettles)
			}
			for section := range s.section(s.shape, nil).All() {
				for _, f := range append([]Field{section.Field}, section.Fields...) {
					if err := offeredAgain(f); err != nil {
						t.Errorf("%s, %s: %v", s.id, f.Path, err)
					}
				}
			}
		}
	}
}

// offeredAgain returns why a field could not be put back once it was removed. Only the last item of a list would go back to its place.
func offeredAgain(f Field) error {
	if index, items := f.subject.field(f.Shape, f.subject.value.emptied(f.at, 1)).Place(); index+1 < items {
		return nil
	}
	removal := f.Removing()
	if removal.Refused != nil {
		return nil
	}
	without := *f.subject
	without.value = removal.wanted
	absent := without.field(f.Shape, f.at)
	if err := absent.Adding().Refused; err != nil {
		return err
	}
	if f.Written != "" {
		return absent.Setting(Plain, f.Value(Plain)).Refused
	}
	ways := absent.Ways()
	i := slices.IndexFunc(ways, func(way Field) bool { return f.subject.value.at(way.at).text != "" })
	if i < 0 {
		return nil
	}
	if err := ways[i].Adding().Refused; err != nil {
		return err
	}
	return ways[i].Setting(Plain, f.subject.field(ways[i].Shape, ways[i].at).Value(Plain)).Refused
}

func TestEveryKeyAndVerbHasHelp(t *testing.T) {
	d, err := Open(nil, content.Pack{})
	if err != nil {
		t.Fatal(err)
	}
	for _, list := range append(content.Lists(), content.ManifestKey, content.ThemeKey) {
		for _, group := range d.shapeOf(list).Groups() {
			for _, f := range group.Fields {
				if Help(group.Type, f.Key) == "" {
					t.Errorf("%s.%s has none", group.Type, f.Key)
				}
			}
		}
	}
	for verb := range content.Verbs() {
		if Help("Verb", verb.String()) == "" {
			t.Errorf("%s has none", verb)
		}
	}
}
