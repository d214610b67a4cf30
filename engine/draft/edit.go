package draft

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/glasswick/glasswick/engine/content"
)

// A splice replaces a span of a document's text.
type splice struct {
	span
	text string
}

// Set returns the edit that gives the field a value in one form, adding the
// field if it is absent. An empty value leaves the field out, in both forms.
// Whether the pack would still load is for [Draft.With] to say.
func (f Field) Set(form Form, value string) (Edit, error) {
	_, value, err := content.SourceText([]byte(value))
	if err != nil {
		return Edit{}, err
	}
	value = strings.TrimSpace(value)
	if value == f.Value(form) {
		return Edit{f.doc.name, f.doc.data, f.doc.data}, nil
	}
	if value == "" {
		if !f.Removable() {
			return Edit{}, fmt.Errorf("%s cannot be left empty", f.Path)
		}
		return f.first("", f.removal())
	}
	written := f.with(form, value)
	var ways []splice
	for _, spelling := range f.spellings(written) {
		ways = append(ways, f.placing(spelling))
	}
	return f.first(written, ways...)
}

// first returns the first of the splices after which the field reads as wanted
// and every other value of the file is as it was.
func (f Field) first(wanted string, ways ...splice) (Edit, error) {
	d := f.doc
	leaves := leavesOf(d.tree)
	leaves[f.leaf] = wanted
	if wanted == "" {
		delete(leaves, f.leaf)
	}
	for _, s := range ways {
		data, err := d.encoding.NewEncoder().Bytes([]byte(d.text[:s.from] + s.text + d.text[s.to:]))
		if err != nil {
			return Edit{}, err
		}
		if after, err := readDocument(d.name, data); err == nil && maps.Equal(leavesOf(after.tree), leaves) {
			return Edit{d.name, d.data, data}, nil
		}
	}
	return Edit{}, fmt.Errorf("%s cannot be changed without disturbing the rest of %s; use a text editor", f.Path, d.name)
}

// spellings lists the ways to write a value, starting with the style that it has now.
func (f Field) spellings(value string) []string {
	style := token.StringType
	if f.node != nil {
		style = f.node.GetToken().Type
	}
	quoted := strconv.Quote(value)
	switch {
	case style == token.SingleQuoteType:
		return []string{"'" + strings.ReplaceAll(value, "'", "''") + "'", quoted}
	case style == token.LiteralType || style == token.FoldedType:
		return []string{value}
	case style == token.DoubleQuoteType, f.Kind == content.TextValue && token.IsNeedQuoted(value):
		return []string{quoted}
	}
	return []string{value, quoted}
}

// placing puts a spelt value in the field's place, or makes a place for it.
func (f Field) placing(value string) splice {
	d := f.doc
	if f.node != nil {
		if old := d.spanOf(f.node); old.to > 0 {
			return splice{old, value}
		}
		colon := d.spans[f.entry.Start] // a key with nothing after it
		return splice{span{colon.to, colon.to}, " " + value}
	}
	if f.List {
		value = "[" + value + "]"
	}
	entry := f.Key + ": " + value
	start := d.spanOf(f.parent.Values[0].Key).from
	separator := ", "
	if !f.parent.IsFlowStyle {
		separator = d.newline(start) + strings.Repeat(" ", utf8.RuneCountInString(d.text[d.lineOf(start).from:start]))
	}
	// It goes with the other single values, not below the lists that follow them.
	for _, other := range slices.Backward(f.parent.Values) {
		if valueOf(other.Value) != "" {
			end := d.spanOf(other.Value).to
			if !f.parent.IsFlowStyle {
				end = d.lineOf(end).to
			}
			return splice{span{end, end}, separator + entry}
		}
	}
	return splice{span{start, start}, entry + separator}
}

// removal takes out the field's key and value, and leaves any comment beside them.
func (f Field) removal() splice {
	d := f.doc
	s := span{d.spanOf(f.entry.Key).from, d.spanOf(f.node).to}
	before, after := strings.TrimRight(d.text[:s.from], " \t"), strings.TrimLeft(d.text[s.to:], " \t")
	switch line := (span{d.lineOf(s.from).from, d.lineOf(s.to).to}); {
	case f.parent.IsFlowStyle && strings.HasPrefix(after, ","):
		s.to = len(d.text) - len(strings.TrimLeft(after[1:], " "))
	case f.parent.IsFlowStyle && strings.HasSuffix(before, ","):
		s.from = len(before) - 1
	case len(before) == line.from && len(d.text)-len(after) == line.to:
		s = span{max(0, line.from-len(d.newline(max(0, len(before)-2)))), line.to}
	default:
		s.to = len(d.text) - len(after)
	}
	if block, ok := f.node.(*ast.LiteralNode); ok {
		header := d.spans[block.Start].to
		if comment := strings.TrimSpace(d.text[header:d.lineOf(header).to]); comment != "" {
			return splice{span{d.spanOf(f.entry.Key).from, s.to}, comment}
		}
	}
	return splice{span: s}
}
