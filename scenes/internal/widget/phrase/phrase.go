// Package phrase has the small turns of wording that screens share.
package phrase

import (
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// Span writes a previewed number, or its range if chance decides it.
func Span(r engine.Range) string { return wording.LiveAmount{Min: r.Min, Max: r.Max}.String() }

// JoinWith puts a separator between two texts, unless one is empty.
func JoinWith(separator, a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + separator + b
}

// Titled runs a title into the text under it. Either may be empty.
func Titled(title, text string) string {
	if title == "" || text == "" {
		return title + text
	}
	return say.As("title, text", "%s. %s", title, text)
}

// Labelled gives a value after its name.
func Labelled(name, value string) string { return say.As("name, value", "%s: %s", name, value) }

// Sentence makes a sentence of a phrase.
func Sentence(text string) string { return say.As("sentence", "%s.", Capital(text)) }

// Capital puts the first letter in upper case.
func Capital(s string) string {
	if s == "" {
		return s
	}
	runes := []rune(s)
	return strings.ToUpper(string(runes[0])) + string(runes[1:])
}

// Number writes a number where room is short. A tip has every digit of a huge one.
func Number(n int64) string { return say.Brief(n) }
