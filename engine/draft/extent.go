package draft

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// A span is a range of bytes of a document's text.
type span struct{ from, to int }

// A mark is a token, where it stands.
type mark struct {
	span
	kind token.Type
}

// partsOf returns the entries of a mapping or the items of a list.
func partsOf(node ast.Node) (parts []ast.Node) {
	switch node := node.(type) {
	case *ast.MappingNode:
		for _, entry := range node.Values {
			parts = append(parts, entry)
		}
	case *ast.SequenceNode:
		return node.Values
	}
	return parts
}

// brackets returns those of a collection in flow style, and otherwise nil.
func brackets(node ast.Node) (opening, closing *token.Token) {
	if m, ok := node.(*ast.MappingNode); ok && m.IsFlowStyle {
		return m.Start, m.End
	} else if s, ok := node.(*ast.SequenceNode); ok && s.IsFlowStyle {
		return s.Start, s.End
	}
	return nil, nil
}

func isFlow(node ast.Node) bool {
	opening, _ := brackets(node)
	return opening != nil
}

func isBlock(node ast.Node) bool {
	return node != nil && (node.Type() == ast.MappingType || node.Type() == ast.SequenceType) && !isFlow(node)
}

// part returns the entry or the item that a path leads to, or nil. The path's first step is to a body of the file.
func (d *document) part(p path) ast.Node {
	if len(p) == 1 {
		return d.bodies[p[0].index]
	}
	if i := d.value.at(p.parent()).indexOf(p.last()); i >= 0 {
		return partsOf(d.node(p.parent()))[i]
	}
	return nil
}

// node is [document.part], less the key of an entry.
func (d *document) node(p path) ast.Node {
	part := d.part(p)
	if entry, ok := part.(*ast.MappingValueNode); ok {
		return entry.Value
	}
	return part
}

// extent returns the text of a node, which is the zero span for a value that is not written.
// That of a block scalar leaves out its header, and that of a block list its first dash.
func (d *document) extent(node ast.Node) span {
	if opening, closing := brackets(node); opening != nil {
		return span{d.spans[opening].from, d.spans[closing].to}
	}
	switch node := node.(type) {
	case *ast.MappingNode, *ast.SequenceNode:
		parts := partsOf(node)
		return span{d.extent(parts[0]).from, d.extent(parts[len(parts)-1]).to}
	case *ast.MappingValueNode:
		key := d.extent(node.Key)
		s := span{key.from, max(key.to, d.spans[node.Start].to, d.extent(node.Value).to)}
		if block, ok := node.Value.(*ast.LiteralNode); ok {
			s.to = max(s.to, d.spans[block.Start].to)
		}
		return s
	case *ast.LiteralNode:
		return d.spans[node.Value.GetToken()]
	}
	return d.spans[node.GetToken()]
}

// wholeOf returns the text of an entry or an item, with its dash if it has one.
func (d *document) wholeOf(p path) span {
	s := d.extent(d.part(p))
	if p.last().key == "" && !isFlow(d.node(p.parent())) {
		s.from = d.markBefore(s.from).from
	}
	return s
}

// marksFrom returns the index of the first mark at or after an offset.
func (d *document) marksFrom(offset int) int {
	i, _ := slices.BinarySearchFunc(d.marks, offset, func(m mark, offset int) int { return cmp.Compare(m.from, offset) })
	return i
}

// markBefore returns the nearest before an offset that is no comment.
func (d *document) markBefore(offset int) mark {
	for _, m := range slices.Backward(d.marks[:d.marksFrom(offset)]) {
		if m.kind != token.CommentType {
			return m
		}
	}
	return mark{}
}

// markAfter is the like of [document.markBefore].
func (d *document) markAfter(offset int) mark {
	for _, m := range d.marks[d.marksFrom(offset):] {
		if m.kind != token.CommentType {
			return m
		}
	}
	return mark{}
}

func (d *document) commentsIn(s span) (comments []string) {
	for _, m := range d.marks[d.marksFrom(s.from):d.marksFrom(s.to)] {
		if m.kind == token.CommentType {
			comments = append(comments, d.text[m.from:d.lineOf(m.from).to])
		}
	}
	return comments
}

// lineOf returns the line around an offset, without its ending.
func (d *document) lineOf(offset int) span {
	line := span{strings.LastIndexAny(d.text[:offset], "\r\n") + 1, len(d.text)}
	if length := strings.IndexAny(d.text[offset:], "\r\n"); length >= 0 {
		line.to = offset + length
	}
	return line
}

// lineAbove returns the line before the one around an offset, if there is one.
func (d *document) lineAbove(offset int) (span, bool) {
	before := d.text[:d.lineOf(offset).from]
	return d.lineOf(len(strings.TrimSuffix(strings.TrimSuffix(before, "\n"), "\r"))), before != ""
}

// lineBelow is the like of [document.lineAbove].
func (d *document) lineBelow(offset int) (span, bool) {
	after := d.text[d.lineOf(offset).to:]
	return d.lineOf(len(d.text) - len(strings.TrimPrefix(strings.TrimPrefix(after, "\r"), "\n"))), after != ""
}

func (d *document) textOf(s span) string { return d.text[s.from:s.to] }

func (d *document) isBlank(s span) bool { return strings.TrimSpace(d.textOf(s)) == "" }

func (d *document) column(offset int) int {
	return utf8.RuneCountInString(d.text[d.lineOf(offset).from:offset])
}

func (d *document) beginsLine(offset int) bool { return d.isBlank(span{d.lineOf(offset).from, offset}) }

// commentColumn returns where the comment begins on a line that has nothing else, or else −1.
func (d *document) commentColumn(line span) int {
	marks := d.marks[d.marksFrom(line.from):d.marksFrom(line.to)]
	if len(marks) == 1 && marks[0].kind == token.CommentType && d.beginsLine(marks[0].from) {
		return d.column(marks[0].from)
	}
	return -1
}

// endOfLines returns the end of the last line of a block's entry or item, with any comments that are indented under it.
func (d *document) endOfLines(s span) int {
	end := d.lineOf(s.to).to
	for line, ok := d.lineBelow(end); ok && d.commentColumn(line) > d.column(s.from); line, ok = d.lineBelow(end) {
		end = line.to
	}
	return end
}

// linesOf returns the lines of an item of a block list, with the comments that head it.
func (d *document) linesOf(item span) span {
	start := d.lineOf(item.from).from
	for line, ok := d.lineAbove(start); ok && d.commentColumn(line) == d.column(item.from); line, ok = d.lineAbove(start) {
		start = line.from
	}
	return span{start, d.endOfLines(item)}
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

// breakTo returns a line ending, and the spaces that lead to the column of an offset.
func (d *document) breakTo(offset int) string {
	return d.newline(offset) + strings.Repeat(" ", d.column(offset))
}
