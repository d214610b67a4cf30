package yamlfile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MostBytes is the size of the largest file.
const MostBytes = 2 << 20

// Each limit stands for a cost in the lexer or the parser.
const (
	mostWords    = 400_000 // each may be a token
	longestRun   = 256     // a run is read again from each of its characters
	longestValue = 8000    // bytes, which an error or a screen may repeat
	deepest      = 32
	mostKeys     = 1000     // each key copies all those after it
	mostBlanks   = 5000     // each moves all the tokens after it
	mostParts    = 1000     // each document copies all those after it
	mostAnchors  = 100      // they nest. Readers refuse even one, and can say more about where it is.
	mostPaths    = 64 << 20 // bytes: each value keeps a copy of the keys that lead to it
)

// ErrTooLarge refuses a file of more than [MostBytes].
var ErrTooLarge = fmt.Errorf("this file is larger than %d MB", MostBytes>>20)

// NoAnchors is what to tell the author of an anchor, an alias or a tag.
const NoAnchors = "YAML anchors, aliases and tags are not used; write the value out, in quotes if it starts with & * or !"

// A Fault is a place where a file passes a limit, or would be misread.
type Fault struct {
	Line int
	What string
}

func (e *Fault) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.What) }

// Words counts the words and punctuation marks of a file, which bound its tokens, and refuses too many.
func Words(text string) (int, error) {
	words, inWord := 0, false
	for _, r := range text {
		blank := unicode.IsSpace(r)
		mark := r < utf8.RuneSelf && r != '_' && !blank && !unicode.IsLetter(r) && !unicode.IsDigit(r)
		if mark || !blank && !inWord {
			words++
		}
		inWord = !blank && !mark
	}
	if words > mostWords {
		return words, fmt.Errorf("this file has more than %d words and punctuation marks", mostWords)
	}
	return words, nil
}

func checkRuns(text string) error {
	var previous byte
	run := 0
	for i := range len(text) {
		c := text[i]
		if c == '\t' || c == '\r' || c == '\n' {
			c = ' '
		}
		run++
		if c != previous {
			previous, run = c, 1
		}
		if run > longestRun && strings.IndexByte(" -.<:", c) >= 0 {
			what := fmt.Sprintf("%q", c)
			if c == ' ' {
				what = "spaces or blank lines"
			}
			return &Fault{1 + strings.Count(text[:i-longestRun], "\n"), fmt.Sprintf("there are more than %d %s in a row", longestRun, what)}
		}
	}
	return nil
}
