// Package say is the catalogue through which all player-facing text passes.
//
// A phrase is keyed by its English, which is a format for [fmt], so that a
// translation can reorder the arguments: "%[2]s ← %[1]s". Phrases are found by
// reading the source, and so must be written as literals.
package say

import (
	"fmt"
	"slices"
	"strings"
)

// Text is a phrase in the player's language. Call it when the text is shown, and
// not for a package's variables, since the language can change: see [Mark].
func Text(format string, args ...any) string {
	if translated, ok := Current().phrases[format]; ok {
		return translated.say(countIn(args), args)
	}
	if len(args) == 0 && !strings.Contains(format, "%") {
		return english(format)
	}
	if renamed.Load() != nil {
		return fmt.Sprintf(english(format), args...)
	}
	return fmt.Sprintf(format, args...) // called directly so that vet checks every phrase
}

// As is [Text] for English that has more than one meaning, or that is too short
// to have any. The context tells a translator which is meant.
func As(context, format string, args ...any) string {
	if translated, ok := Current().phrases[Key(context, format)]; ok {
		return translated.say(countIn(args), args)
	}
	if renamed.Load() != nil {
		return fmt.Sprintf(english(format), args...)
	}
	return fmt.Sprintf(format, args...)
}

// Key is how a translation names a phrase that has a context.
func Key(context, format string) string { return context + contextEnd + format }

const contextEnd = "|"

// Plural is a phrase whose form depends on a count. The count is not an argument
// unless it is also among args, and the form for one may leave it out.
func Plural[N ~int | ~int64](count N, one, other string, args ...any) string {
	if translated, ok := Current().phrases[other]; ok {
		return translated.say(int64(count), args)
	}
	if count == 1 {
		return fill(english(one), args)
	}
	if renamed.Load() != nil {
		return fmt.Sprintf(english(other), args...)
	}
	return fmt.Sprintf(other, args...)
}

// Authored translates a title or some other text that a pack's author wrote.
func Authored(text string) string { return Current().Authored(text) }

// An Amount is an argument that is already spelt, such as "1–6", with the count
// that the words around it must agree with.
type Amount struct {
	Spelt string
	Count int64
}

func (a Amount) String() string { return a.Spelt }

// countIn returns the first number among a phrase's arguments. Other languages
// need plural forms where English has none, so any phrase may be given them.
func countIn(args []any) int64 {
	for _, arg := range args {
		switch n := arg.(type) {
		case int:
			return int64(n)
		case int64:
			return n
		case Amount:
			return n.Count
		}
	}
	return 0
}

// A Phrase is English that is kept in a table, to be translated when it is shown.
type Phrase string

// Mark puts a phrase in the catalogue without translating it yet.
func Mark(format string) Phrase { return Phrase(format) }

// Text is the phrase in the player's language.
func (p Phrase) Text(args ...any) string { return Text(string(p), args...) }

// List joins the items that are not empty, as with commas.
func List(items ...string) string {
	return join(items, func(a, b string) string { return As("list", "%s, %s", a, b) })
}

// Sentences runs together the whole sentences that are not empty.
func Sentences(sentences ...string) string {
	return join(sentences, func(a, b string) string { return As("two sentences", "%s %s", a, b) })
}

// Facts sets short items that are not empty side by side, as in "Rare · Shared".
func Facts(items ...string) string {
	return join(items, func(a, b string) string { return a + " · " + b })
}

func join(items []string, pair func(a, b string) string) string {
	items = slices.DeleteFunc(slices.Clone(items), func(s string) bool { return s == "" })
	if len(items) == 0 {
		return ""
	}
	whole := items[0]
	for _, item := range items[1:] {
		whole = pair(whole, item)
	}
	return whole
}

// fill is Sprintf for a format that need not use all of its arguments.
func fill(format string, args []any) string {
	if !strings.Contains(format, "%") {
		return format
	}
	text, _, _ := strings.Cut(fmt.Sprintf(format, args...), "%!(EXTRA ")
	return text
}
