package content

import (
	"strings"
	"unicode"
)

// unparsedWords is the words of the text that could not be parsed, which may define what
// seems to be missing. A word maps to whether it has followed "id".
type unparsedWords map[string]bool

func (u unparsedWords) add(text string) {
	previous := ""
	for word := range strings.FieldsFuncSeq(fold(text), breaksWord) {
		u[word], previous = u[word] || previous == "id", word
	}
}

func (u unparsedWords) contains(phrase string) bool {
	for word := range strings.FieldsFuncSeq(phrase, breaksWord) {
		if _, held := u[word]; !held {
			return false
		}
	}
	return len(u) > 0
}

func (u unparsedWords) defines(id string) bool { return u[id] }

func breaksWord(r rune) bool { return r != '_' && !unicode.In(r, unicode.L, unicode.M, unicode.N) }
