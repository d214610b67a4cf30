package reference

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

var (
	link        = regexp.MustCompile(`\[([^]]*)]\([^)]*\)`)
	sentenceEnd = regexp.MustCompile("\\. +[A-Z`]")
)

// Help returns the lines that the workshop shows in its menus: the first sentence about each key and word.
func Help() string {
	var lines strings.Builder
	write := func(shapeType string, terms map[string]string) {
		for _, term := range slices.Sorted(maps.Keys(terms)) {
			text := strings.Join(strings.Fields(terms[term]), " ")
			if end := sentenceEnd.FindStringIndex(text); end != nil {
				text = text[:end[0]+1]
			}
			lines.WriteString(shapeType + "." + term + " " + strings.ReplaceAll(link.ReplaceAllString(text, "$1"), "`", "") + "\n")
		}
	}
	write("", theGlossary().Common)
	for _, e := range theGlossary().Entries {
		if e.Type == "Scenario" { // the workshop edits none, and the entries from here on are theirs
			break
		}
		terms := map[string]string{}
		maps.Copy(terms, e.Terms)
		for term, short := range e.Short {
			terms[term] = short.Means
		}
		write(e.Type, terms)
	}
	return lines.String()
}
