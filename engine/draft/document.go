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
	tree     *ast.File
	spans    map[*token.Token]span
}

// A span is a range of bytes of a document's text.
type span struct{ from, to int }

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
	d.tree, err = parser.Parse(tokens, 0)
	return d, err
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

// spanOf returns the text of a scalar. That of a block scalar leaves out its header.
func (d *document) spanOf(node ast.Node) span {
	if block, ok := node.(*ast.LiteralNode); ok {
		node = block.Value
	}
	return d.spans[node.GetToken()]
}

// lineOf returns the line around an offset, without its ending.
func (d *document) lineOf(offset int) span {
	return span{strings.LastIndexAny(d.text[:offset], "\r\n") + 1, offset + strings.IndexAny(d.text[offset:]+"\n", "\r\n")}
}

// newline returns the line ending in use at an offset.
func (d *document) newline(offset int) string {
	at := d.lineOf(offset).to
	if at == len(d.text) {
		at = len(strings.TrimRight(d.text[:d.lineOf(offset).from], "\r\n"))
	}
	for _, ending := range []string{"\r\n", "\r"} {
		if strings.HasPrefix(d.text[at:], ending) {
			return ending
		}
	}
	return "\n"
}

// card returns the mapping that defines a card, and its name among the leaves.
func (d *document) card(id string) (*ast.MappingNode, string) {
	for i, part := range d.tree.Docs {
		list, ok := child(part.Body, "cards").(*ast.SequenceNode)
		if !ok {
			continue
		}
		for n, item := range list.Values {
			if mapping, ok := item.(*ast.MappingNode); ok && fold(valueOf(child(item, "id"))) == id {
				return mapping, nth(join(nth("", i), "cards"), n)
			}
		}
	}
	return nil, ""
}

// leavesOf returns every value in a file, by a name such as [1].cards[2].play.cost.
func leavesOf(file *ast.File) map[string]string {
	leaves := map[string]string{}
	var walk func(ast.Node, string)
	walk = func(node ast.Node, at string) {
		switch node := node.(type) {
		case *ast.MappingNode:
			for _, entry := range node.Values {
				walk(entry.Value, join(at, keyOf(entry)))
			}
		case *ast.SequenceNode:
			for i, item := range node.Values {
				walk(item, nth(at, i))
			}
		default:
			if value := valueOf(node); value != "" {
				leaves[at] = value
			}
		}
	}
	for i, part := range file.Docs {
		walk(part.Body, nth("", i))
	}
	return leaves
}

// fold spells a key, an id or a keyword as the loader does.
func fold(word string) string { return strings.ToLower(norm.NFKC.String(word)) }

func keyOf(entry *ast.MappingValueNode) string { return fold(entry.Key.GetToken().Value) }

func entryOf(mapping *ast.MappingNode, key string) *ast.MappingValueNode {
	for _, entry := range mapping.Values {
		if keyOf(entry) == key {
			return entry
		}
	}
	return nil
}

func child(node ast.Node, key string) ast.Node {
	if mapping, ok := node.(*ast.MappingNode); ok {
		if entry := entryOf(mapping, key); entry != nil {
			return entry.Value
		}
	}
	return nil
}

// valueOf returns the text of a scalar, and nothing for a null or a collection.
func valueOf(node ast.Node) string {
	switch node := node.(type) {
	case *ast.NullNode:
	case *ast.LiteralNode:
		return strings.TrimSpace(node.Value.Value)
	case ast.ScalarNode:
		return strings.TrimSpace(node.GetToken().Value)
	}
	return ""
}
