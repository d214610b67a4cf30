package content

import (
	"errors"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
)

// lineInMessage matches how the motif reader and encoding/xml each begin an error.
var lineInMessage = regexp.MustCompile(`^(?:XML syntax error on )?line (\d{1,9}): `)

// A MotifCheck says why an SVG cannot be drawn. The reader of motifs belongs to the scenes.
type MotifCheck func(svg []byte) error

// Problems returns one for each motif of the packs that is refused.
func (check MotifCheck) Problems(packs ...Pack) Problems {
	var problems Problems
	for _, pack := range packs {
		problems = append(problems, check.problemsOf(pack)...)
	}
	return problems
}

// Load is [Load] for under and then added, and also refuses the motifs of added that cannot be drawn.
func (check MotifCheck) Load(under []Pack, added ...Pack) (*Library, error) {
	lib, err := Load(slices.Concat(under, added)...)
	if refused := check.Problems(added...); refused != nil {
		others, _ := errors.AsType[Problems](err)
		return nil, append(others, refused...)
	}
	return lib, err
}

func (check MotifCheck) problemsOf(pack Pack) Problems {
	var problems Problems
	for _, file := range slices.Sorted(maps.Keys(pack.Files)) {
		if !isMotif(file) {
			continue
		}
		if err := check(pack.text(file)); err != nil {
			line, why := 1, err.Error()
			if m := lineInMessage.FindStringSubmatch(why); m != nil {
				line, _ = strconv.Atoi(m[1]) // the pattern admits only a few digits
				why = why[len(m[0]):]
			}
			problems = append(problems, Problem{File: path.Join(pack.Name, file), Line: line, Message: "this motif cannot be drawn: " + why})
		}
	}
	return problems
}
