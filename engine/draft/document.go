package draft

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/engine/content"
)

// A document is a YAML file whose tokens can be found in its text.
type document struct {
	name     string
	data     []byte
	encoding encoding.Encoding
	text     string // with the file's own line endings
	// bodies are the mappings at the top of the file, and value is the list of what they say.
	bodies []ast.Node
	value  value
	spans  map[*token.Token]span
	marks  []mark // in order
	// misread is set if some text in it needs quotes.
	misread bool
}

// encodings are those that the loader reads. An edit is written in the one that gives back the file's bytes.
var encodings = []encoding.Encoding{
	utf.UTF8, utf.UTF8BOM, utf.UTF16(utf.LittleEndian, utf.UseBOM), utf.UTF16(utf.BigEndian, utf.UseBOM),
}

func readDocument(name string, data []byte) (*document, error) {
	written, parsed, err := content.SourceText(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	i := slices.IndexFunc(encodings, func(e encoding.Encoding) bool {
		again, err := e.NewEncoder().String(written)
		return err == nil && again == string(data)
	})
	if i < 0 {
		return nil, fmt.Errorf("%s is in an encoding that cannot be kept; save it as UTF-8", name)
	}
	tokens := lexer.Tokenize(parsed)
	d := &document{name: name, data: data, encoding: encodings[i], text: written, spans: locate(tokens, written)}
	for _, t := range tokens {
		if s, visible := d.spans[t]; visible {
			d.marks = append(d.marks, mark{s, t.Type})
		}
	}
	d.misread = content.Misread(tokens)
	file, err := parser.Parse(tokens, 0)
	if err != nil {
		return nil, err
	}
	d.value.kind = sequence
	for _, part := range file.Docs {
		if body, ok := part.Body.(*ast.MappingNode); ok && len(body.Values) > 0 {
			d.bodies, d.value.parts = append(d.bodies, body), append(d.value.parts, valueOf(body))
		}
	}
	return d, nil
}

// locate finds each token in the text as it was written. The lexer's own
// positions are of the cleaned text, and drift after block scalars. But both
// texts have the same visible marks, so those are counted off instead.
func locate(tokens token.Tokens, text string) map[*token.Token]span {
	spans, at := make(map[*token.Token]span, len(tokens)), 0
	for _, t := range tokens {
		left := 0
		for _, r := range t.Origin {
			left += visibleMarks(r)
		}
		if left == 0 {
			continue
		}
		from := len(text) - len(strings.TrimLeftFunc(text[at:], func(r rune) bool { return visibleMarks(r) == 0 }))
		at = from
		if t.Type == token.DoubleQuoteType || t.Type == token.SingleQuoteType {
			at, left = from+quotedLength(text[from:]), 0
		}
		for left > 0 && at < len(text) {
			r, size := utf8.DecodeRuneInString(text[at:])
			at, left = at+size, left-visibleMarks(r)
		}
		spans[t] = span{from, at}
	}
	return spans
}

// visibleMarks is how many visible marks a character makes, however its accents are composed.
func visibleMarks(r rune) int {
	switch {
	case r > ' ' && r < utf8.RuneSelf:
		return 1
	case r <= ' ' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r):
		return 0
	}
	return utf8.RuneCountInString(norm.NFD.String(string(r)))
}

// quotedLength measures the quoted scalar that s begins with.
func quotedLength(s string) int {
	for i := 1; i < len(s); i++ {
		switch {
		case s[0] == '"' && s[i] == '\\', s[0] == '\'' && strings.HasPrefix(s[i:], "''"):
			i++
		case s[i] == s[0]:
			return i + 1
		}
	}
	return len(s)
}

// find returns the path of the last body that has something under a key, or nil.
func (d *document) find(key string) path {
	for i, body := range slices.Backward(d.value.parts) {
		if slices.Contains(body.keys, key) {
			return path{}.item(i).field(key)
		}
	}
	return nil
}

// place is [document.find], or else where the key would go.
func (d *document) place(key string) path {
	if found := d.find(key); found != nil {
		return found
	}
	return path{}.item(max(0, len(d.bodies)-1)).field(key)
}

// definition returns the path of the item that has an id, in the lists that a body has under some keys, or nil.
func (d *document) definition(list path, id string) path {
	for n, body := range d.value.parts {
		if i := slices.IndexFunc(body.at(list).parts, func(item value) bool { return fold(item.field("id").text) == id }); i >= 0 {
			return append(path{}.item(n), list...).item(i)
		}
	}
	return nil
}

// fold spells a key, an id or a keyword as the loader does.
func fold(word string) string { return strings.ToLower(norm.NFKC.String(word)) }

func keyOf(entry *ast.MappingValueNode) string { return fold(entry.Key.GetToken().Value) }
