// Package textfile turns the bytes of an author's file into text: a pack's YAML, a motif or a translation.
package textfile

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Advice is what to tell the author of a file that [Decode] refuses.
const Advice = "this is not UTF-8 text; save the file as UTF-8"

// An Error gives the first line of a file that is not text.
type Error struct{ Line int }

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, Advice) }

// Decode reads UTF-8, or UTF-16 that begins with its byte order mark, and drops the mark.
// Nothing in a file says which code page it is in, so the rest get an [*Error], with as much as could be read.
func Decode(data []byte) (string, error) {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // it replaces what it cannot read
	// UTF-16 with no mark, and UTF-32, show as NULs. In valid UTF-8 a replacement character is the author's own.
	unread := "\x00\uFFFD"
	if utf8.Valid(data) {
		unread = "\x00"
	}
	if at := strings.IndexAny(text, unread); at >= 0 {
		before := text[:at]
		return text, &Error{1 + strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")}
	}
	return text, nil
}
