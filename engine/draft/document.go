package draft

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
	"golang.org/x/text/encoding"
	"golang.org/x/text/unicode/norm"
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

func readDocument(name string, data []byte) (*document, error) {
	d := &document{name: name, data: data, encoding: encodingOf(data)}
	text, err := d.encoding.NewDecoder().Bytes(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if again, err := d.encoding.NewEncoder().Bytes(text); err != nil || !bytes.Equal(again, data) {
		return nil, fmt.Errorf("%s is in an encoding that cannot be kept; save it as UTF-8", name)
	}
	d.text = string(text)
	tokens := tokenize(d.text)
	d.spans = locate(tokens, d.text)
	d.tree, err = parser.Parse(tokens, 0)
	return d, err
}

func tokenize(text string) token.Tokens {
	return lexer.Tokenize(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
}

// locate finds each token in the text. The lexer's own positions drift after
// trailing blanks and block scalars, but it keeps every character that is not
// a blank, so those are counted off instead.
func locate(tokens token.Tokens, text string) map[*token.Token]span {
	spans, at := make(map[*token.Token]span, len(tokens)), 0
	nextMark := func() int { return len(text) - len(strings.TrimLeftFunc(text[at:], unicode.IsSpace)) }
	for _, t := range tokens {
		if strings.TrimSpace(t.Origin) == "" {
			continue
		}
		from := nextMark()
		if t.Type == token.DoubleQuoteType || t.Type == token.SingleQuoteType {
			at = from + quotedLength(text[from:])
		} else {
			for word := range strings.FieldsSeq(t.Origin) {
				at = min(nextMark()+len(word), len(text))
			}
		}
		spans[t] = span{from, at}
	}
	return spans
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
			if mapping, ok := item.(*ast.MappingNode); ok && norm.NFC.String(strings.ToLower(valueOf(child(item, "id")))) == norm.NFC.String(id) {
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

func keyOf(entry *ast.MappingValueNode) string { return strings.ToLower(entry.Key.GetToken().Value) }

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
