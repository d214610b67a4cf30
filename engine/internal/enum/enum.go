// Package enum spells small integer kinds as the words that packs, saves and
// the pipe protocol use, and suggests a word for a misspelt one.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Word returns the word for kind.
func Word[T ~uint8](words []string, kind T) string {
	if int(kind) < len(words) {
		return words[kind]
	}
	return fmt.Sprintf("kind(%d)", uint8(kind))
}

// Parse sets kind to the position of text among words.
func Parse[T ~uint8](words []string, text []byte, kind *T) error {
	i := slices.Index(words, string(text))
	if i < 0 {
		return fmt.Errorf("unknown word %q%s", text, Hint(string(text), words))
	}
	*kind = T(i)
	return nil
}

// Likely returns the known word that unknown is a misspelling of, or "".
func Likely(unknown string, known []string) string {
	best, distance := "", len(unknown)/3+2
	for _, word := range known {
		if d := levenshtein.ComputeDistance(strings.ToLower(unknown), word); d < distance && word != "" {
			best, distance = word, d
		}
	}
	return best
}

// Hint is the end of a message about an unknown word: the likely intended
// word, or failing that a short list of the known ones.
func Hint(unknown string, known []string) string {
	const longestList = 30
	known = slices.DeleteFunc(slices.Clone(known), func(w string) bool { return w == "" })
	switch best := Likely(unknown, known); {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= longestList:
		return "; use one of: " + strings.Join(known, ", ")
	}
	return ""
}
