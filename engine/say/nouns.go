package say

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode"
	"unicode/utf8"
)

// Nouns has what a game says in place of some English nouns, which are in lower case. Singular and plural are listed apart.
// The replacements may hold nothing that a format would take for a verb or a placeholder.
type Nouns map[string]string

// A renaming puts its nouns into formats, and remembers the results.
type renaming struct {
	nouns   Nouns
	pattern *regexp.Regexp
	formats sync.Map
}

var renamed atomic.Pointer[renaming]

// Rename has the English phrases use other nouns, or with none their own again. Translations, arguments
// and what authors wrote are left as they are. It reports whether that changes anything.
func Rename(nouns Nouns) (changed bool) {
	old := renamed.Load()
	switch {
	case len(nouns) == 0:
		renamed.Store(nil)
		return old != nil
	case old != nil && maps.Equal(old.nouns, nouns):
		return false
	}
	// "Gold line" is matched first so that it is left alone: there the word is a colour.
	choices := "gold line|" + strings.Join(slices.Sorted(maps.Keys(nouns)), "|")
	renamed.Store(&renaming{nouns: nouns, pattern: regexp.MustCompile(`(?i)\b(an? )?(` + choices + `)\b`)})
	return true
}

// english returns a format with the game's nouns in it.
func english(format string) string {
	r := renamed.Load()
	if r == nil {
		return format
	}
	known, ok := r.formats.Load(format)
	if !ok {
		known, _ = r.formats.LoadOrStore(format, r.apply(format))
	}
	result, _ := known.(string)
	return result
}

func (r *renaming) apply(format string) string {
	var result strings.Builder
	done := 0
	for _, at := range r.pattern.FindAllStringSubmatchIndex(format, -1) {
		before, article, old := format[:at[0]], format[at[0]:at[4]], format[at[4]:at[5]]
		noun, ok := r.nouns[strings.ToLower(old)]
		if !ok {
			continue
		}
		// An abbreviation has capitals wherever it stands.
		startsSentence := article == "" && (before == "" || strings.HasSuffix(before, ". "))
		if abbreviated := old == strings.ToUpper(old); old != strings.ToLower(old) && (!abbreviated || startsSentence) {
			first, size := utf8.DecodeRuneInString(noun)
			noun = string(unicode.ToTitle(first)) + noun[size:]
		}
		if article != "" && strings.ContainsAny(noun[:1], "aeiouAEIOU") {
			article = article[:1] + "n "
		} else if article != "" {
			article = article[:1] + " "
		}
		result.WriteString(format[done:at[0]] + article + noun)
		done = at[1]
	}
	return result.String() + format[done:]
}
