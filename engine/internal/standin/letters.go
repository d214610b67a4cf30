package standin

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// letters are strokes in a box that is 4 wide and 6 tall.
var letters = map[rune]string{
	'a': "M0 6L2 0L4 6M.7 4.3H3.3", 'b': "M0 0V6H2.3A1.6 1.6 0 0 0 2.3 2.8H0H2A1.4 1.4 0 0 0 2 0Z",
	'c': "M4 .8C2.4 -.8 0 .2 0 3S2.4 6.8 4 5.2", 'd': "M0 0V6H1C5 6 5 0 1 0Z", 'e': "M3.8 0H.2V6H3.8M.2 3H3",
	'f': "M3.8 0H.4V6M.4 3H3", 'g': "M3.8 .7C2.4 -.7 0 .2 0 3S2.4 6.6 4 5.4V3.3H2.4", 'h': "M0 0V6M4 0V6M0 3H4",
	'i': "M2 0V6M.8 0H3.2M.8 6H3.2", 'j': "M1.6 0H3.4V4.3C3.4 6.6 .6 6.5 .2 4.9", 'k': "M.2 0V6M3.8 0L.2 3.6M1.5 2.5L4 6",
	'l': "M.4 0V6H3.8", 'm': "M-.2 6V0L2 4L4.2 0V6", 'n': "M0 6V0L4 6V0", 'o': "M2 0C-.8 0 -.8 6 2 6S4.8 0 2 0Z",
	'p': "M.2 6V0H2.2A1.7 1.7 0 0 1 2.2 3.4H.2", 'q': "M2 0C-.8 0 -.8 6 2 6S4.8 0 2 0ZM2.4 4.4L4.2 6.4",
	'r': "M.2 6V0H2.1A1.6 1.6 0 0 1 2.1 3.2H.2M2 3.2L3.9 6", 's': "M3.7 .6C1.6 -.8 -1.6 1.4 2 2.9S2.4 6.9 .1 5.3",
	't': "M0 0H4M2 0V6", 'u': "M0 0V4A2 2 0 0 0 4 4V0", 'v': "M0 0L2 6L4 0", 'w': "M-.3 0L.7 6L2 2L3.3 6L4.3 0",
	'x': "M0 0L4 6M4 0L0 6", 'y': "M0 0L2 3.2L4 0M2 3.2V6", 'z': "M.1 0H3.9L.1 6H3.9",
	'0': "M2 0C-.3 0 -.3 6 2 6S4.3 0 2 0Z", '1': "M.8 1.2L2.2 0V6M.8 6H3.6", '2': "M.2 1.2C1 -.8 5 -.2 3.2 2.6L.2 6H3.9",
	'3': "M.3 0H3.6L1.7 2.4C5 2.4 4 7.4 .2 5.5", '4': "M3 6V0L0 4.2H4", '5': "M3.6 0H.7L.4 2.6C5 1 5 7.6 .2 5.6",
	'6': "M3 0Q.2 1 .2 4.1A1.85 1.85 0 1 0 .3 3.6", '7': "M.1 0H3.9L1.4 6",
	'8': "M2 2.7A1.35 1.35 0 0 1 2 0A1.35 1.35 0 0 1 2 2.7A1.65 1.65 0 0 0 2 6A1.65 1.65 0 0 0 2 2.7Z",
	'9': "M1 6Q3.8 5 3.8 1.9A1.85 1.85 0 1 0 3.7 2.4",
}

// star is for a name with no letter of those.
const star = "M2 .4V5.6M-.2 1.7L4.2 4.3M4.2 1.7L-.2 4.3"

var articles = []string{"the", "a", "an"}

// initials returns the first letters of the first and last words, of the first name that has any.
func initials(names ...string) []string {
	for _, name := range names {
		words := strings.FieldsFunc(norm.NFKD.String(strings.ToLower(name)), func(r rune) bool { return unicode.IsSpace(r) || r == '_' })
		if len(words) > 1 && slices.Contains(articles, words[0]) {
			words = words[1:]
		}
		var found []string
		for _, word := range words {
			for _, first := range strings.TrimLeftFunc(word, unicode.IsPunct) {
				if letter, ok := letters[first]; ok {
					found = append(found[:min(len(found), 1)], letter)
				}
				break
			}
		}
		if found != nil {
			return found
		}
	}
	return []string{star}
}
