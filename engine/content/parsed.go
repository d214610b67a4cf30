package content

import (
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
)

// mostParsedWords bounds the memory of a [Parsed], at some hundreds of bytes a word. Files past it are parsed at each load.
const mostParsedWords = 200_000

// Parsed is some packs with their YAML parsed once, for loading many versions of another on top of them.
// Parsing is more than half of a load. It may be used from several goroutines.
type Parsed struct {
	packs []Pack
	trees map[string]*ast.File // by the text of a file that has no mistake of syntax
}

// Parse reports no mistakes: [Parsed.Load] does.
func Parse(packs ...Pack) *Parsed {
	p, left := &Parsed{packs, map[string]*ast.File{}}, mostParsedWords
	if checkSize(packs) != nil {
		return p
	}
	for _, pack := range packs {
		for _, file := range slices.Sorted(maps.Keys(pack.Files)) {
			if !isYAML(file) {
				continue
			}
			lines, err := cleanLines(pack.text(file))
			words, _ := yamlfile.Words(strings.Join(lines, "\n")) // checkSize has passed it
			if left -= words; left < 0 {
				return p
			} else if err != nil {
				continue
			}
			if tree, err := (passage{lines: lines}).parse(proseOf); err == nil && !slices.ContainsFunc(tree.Docs, hasChanges) {
				p.trees[string(pack.text(file))] = tree
			}
		}
	}
	return p
}

// hasChanges tells a tree that cannot be shared, since loading merges later changes into its nodes.
func hasChanges(doc *ast.DocumentNode) bool { return child(doc.Body, "change") != nil }

// Load is [Load] of the parsed packs, and then one more.
func (p *Parsed) Load(pack Pack) (*Library, error) {
	return load(append(slices.Clip(p.packs), pack), p.trees)
}
