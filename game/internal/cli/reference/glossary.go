// Package reference describes the pack format, as a JSON Schema for editors and
// as a manual page for people. Both take every key, word and restriction from
// the loader's own tables; only the explanations, in glossary.yaml, are written
// by hand. The game itself does not import this package.
package reference

import (
	"cmp"
	_ "embed" // for the glossary
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed glossary.yaml
var glossaryFile []byte

// An entry explains one group of fields or one set of keywords.
type entry struct {
	Type    string            `yaml:"type"`
	Heading string            `yaml:"heading"`
	About   string            `yaml:"about"`
	Terms   map[string]string `yaml:"terms"`
	// Short has the type's short names, and AboutShort introduces them.
	AboutShort string               `yaml:"about_short"`
	Short      map[string]shortName `yaml:"short"`
}

// A shortName is a word or a key that the loader rewrites.
type shortName struct {
	Means string `yaml:"means"`
	// Written is a condition's key with a value, and General is what the loader makes of that, or of a count's word.
	Written string `yaml:"written"`
	General string `yaml:"general"`
}

type glossary struct {
	// Common explains the keys that mean the same in every definition.
	Common map[string]string `yaml:"common"`
	// Entries are in the order of the manual.
	Entries []entry `yaml:"entries"`
}

var theGlossary = sync.OnceValue(func() *glossary {
	g := new(glossary)
	if err := yaml.UnmarshalWithOptions(glossaryFile, g, yaml.Strict()); err != nil {
		panic(err) // the file is embedded, and tested
	}
	return g
})

func (g *glossary) entry(shapeType string) *entry {
	for i := range g.Entries {
		if g.Entries[i].Type == shapeType {
			return &g.Entries[i]
		}
	}
	return nil
}

// explain returns the meaning of a type's key or keyword, or "".
func (g *glossary) explain(shapeType, term string) string {
	if e := g.entry(shapeType); e != nil {
		return cmp.Or(e.Terms[term], e.Short[term].Means, g.Common[term])
	}
	return g.Common[term]
}
