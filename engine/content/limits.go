package content

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
	"github.com/glasswick/glasswick/engine/textfile"
)

// MostZipBytes is the largest archive that [ReadZip] takes. A caller need read no more than one byte past it.
const MostZipBytes = 64 << 20

// The limits on input, which docs/limits.md lists. Those of one YAML file are in package yamlfile.
const (
	// Of a folder or a zip, whether or not they belong to the pack.
	mostEntries = 100_000

	// Of YAML files and motifs, in all the packs of a library together.
	mostFiles = 10_000
	mostBytes = 32 << 20
	mostWords = 1_200_000

	// Of conditions within others and effects with `when`, in all the packs together. They take the most memory for their words.
	mostParts = 20_000

	// Of the files that have `change`, whose syntax trees are held until all the packs are read.
	mostChangingBytes = 2 << 20

	longestBlurb = 300  // characters of a pack's description
	longestPath  = 500  // bytes
	longestName  = 100  // characters of an id or a title
	mostItems    = 1000 // of a list within a definition
	mostProblems = 5000
)

var errTooManyEntries = fmt.Errorf("it has more than %d files and folders", mostEntries)

// A fileTotals is a running total of files.
type fileTotals struct{ files, bytes int }

func (b *fileTotals) add(file string, data []byte) error {
	b.files, b.bytes = b.files+1, b.bytes+len(data)
	switch {
	case len(file) > longestPath:
		return fmt.Errorf("this path is longer than %d bytes", longestPath)
	case !fs.ValidPath(file):
		return errors.New("this path leads outside the pack")
	case len(data) > yamlfile.MostBytes:
		return yamlfile.ErrTooLarge
	case b.files > mostFiles:
		return fmt.Errorf("with this file, the packs have more than %d files", mostFiles)
	case b.bytes > mostBytes:
		return fmt.Errorf("with this file, the packs come to more than %d MB", mostBytes>>20)
	}
	return nil
}

// spendParts counts those that a field brings towards mostParts, and reports whether they are within it.
func (d *decoder) spendParts(key string, value ast.Node, at position) bool {
	var parts int
	switch key {
	case "any", "all":
		parts = lengthOf(value)
	case "not", "last", "where", "when":
		parts = 1
	default:
		return true
	}
	if d.tempered || d.parts > mostParts { // a card's second form has the same
		return d.parts <= mostParts
	}
	if d.parts += parts; d.parts > mostParts {
		d.problems.add(at, fmt.Sprintf("with this, the packs have more than %d conditions within others and effects with `when`", mostParts))
	}
	return d.parts <= mostParts
}

// checkSize refuses packs that are too large to parse, before any time is spent on them.
// They need not have come through [ReadPack]: a save carries its own.
func checkSize(packs []Pack) Problems {
	var total fileTotals
	words := 0
	for _, pack := range packs {
		for _, file := range slices.Sorted(maps.Keys(pack.Files)) {
			err := total.add(file, pack.Files[file])
			if err == nil && !isMotif(file) && !isScore(file) {
				text, _ := textfile.Decode(pack.text(file)) // reading the file reports it
				var n int
				n, err = yamlfile.Words(invisibles.Replace(text))
				words += n
				if err == nil && words > mostWords {
					err = fmt.Errorf("with this file, the packs have more than %d words and punctuation marks", mostWords)
				}
			}
			if err != nil {
				return Problems{{path.Join(pack.Name, file), 1, err.Error()}}
			}
		}
	}
	return nil
}
