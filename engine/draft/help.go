package draft

import (
	_ "embed" // for the help
	"strings"
	"sync"
)

// helpFile has a line for each key and word, which the reference's tests write from its glossary.
//
//go:embed help.txt
var helpFile string

var helpLines = sync.OnceValue(func() map[string]string {
	lines := map[string]string{}
	for line := range strings.Lines(helpFile) {
		term, help, _ := strings.Cut(strings.TrimSpace(line), " ")
		lines[term] = help
	}
	return lines
})

// Help explains a key or a keyword in one sentence, given the [content.Shape] type that it belongs to. It may be empty.
func Help(shapeType, term string) string {
	if help, own := helpLines()[shapeType+"."+term]; own {
		return help
	}
	if alike, borrows := helpAlike[shapeType]; borrows {
		return Help(alike, term)
	}
	return helpLines()["."+term]
}

// helpAlike has the types whose words are explained under another.
var helpAlike = map[string]string{"Selector": "Zone", "Count": "Gauge"}
