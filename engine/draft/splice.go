package draft

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// A splice replaces a span of a document's text.
type splice struct {
	span
	text string
}

func insertion(at int, text string) splice { return splice{span{at, at}, text} }

// first returns the document after the first of the splices that makes it say just what is wanted, and loses no comment.
func (d *document) first(wanted value, ways ...splice) (*document, error) {
	wanted.parts = slices.DeleteFunc(slices.Clone(wanted.parts), value.blank) // a body with nothing in it is not listed
	for _, s := range ways {
		data, err := d.encoding.NewEncoder().Bytes([]byte(d.text[:s.from] + s.text + d.text[s.to:]))
		if err != nil {
			return nil, err
		}
		after, err := readDocument(d.name, data)
		if err == nil && !after.misread && after.value.equal(wanted) && after.comments() >= d.comments() {
			return after, nil
		}
	}
	return nil, fmt.Errorf("this cannot be done without disturbing the rest of %s; use a text editor", d.name)
}

func (d *document) comments() int { return len(d.commentsIn(span{0, len(d.text)})) }

// put makes a part of the document say v, and touches only what differs.
func (d *document) put(p path, v value) (_ *document, err error) {
	old, wanted := d.value.at(p), d.value.with(p, v)
	switch holder := d.value.at(p.parent()); {
	case len(p) == 1 && p[0].index == len(d.bodies):
		return d.first(wanted, d.beginning(v))
	case holder.blank() && len(p) > 1:
		return d.put(p.parent(), wanted.at(p.parent()))
	case holder.indexOf(p.last()) < 0 && holder.kind == sequence:
		return d.first(wanted, d.newItem(p, v))
	case holder.indexOf(p.last()) < 0:
		return d.first(wanted, d.newEntry(p, v))
	case old.equal(v):
		return d, nil
	case old.kind != v.kind || len(old.parts) == 0 || v.blank():
		return d.first(wanted, d.replacements(p, v)...)
	}
	// Parts are added before others go, so that the collection is never empty.
	for i := 0; i < len(v.parts) && err == nil; i++ {
		if s := v.stepTo(i); old.indexOf(s) < 0 || !old.at(path{s}).equal(v.parts[i]) {
			d, err = d.put(append(slices.Clip(p), s), v.parts[i])
		}
	}
	for i := len(old.parts) - 1; i >= 0 && err == nil; i-- {
		if s := old.stepTo(i); v.indexOf(s) < 0 {
			d, err = d.remove(append(slices.Clip(p), s))
		}
	}
	return d, err
}

// beginning writes the first mapping of a file that has only comments, or nothing.
func (d *document) beginning(v value) splice {
	end := len(d.text)
	newline := d.newline(end)
	text := strings.Join(d.style().lines(v), newline) + newline
	if !d.beginsLine(end) {
		text = newline + text
	}
	return insertion(end, text)
}

// replacements lists the ways to write v in place of a value, starting with the style that it has now.
func (d *document) replacements(p path, v value) (ways []splice) {
	node, inFlow := d.node(p), isFlow(d.node(p.parent()))
	old := d.extent(node)
	if entry, ok := d.part(p).(*ast.MappingValueNode); ok && (old.to == 0 || v.kind != scalar || isBlock(node)) {
		whole, text := d.extent(entry), d.textOf(d.extent(entry.Key))
		if inFlow {
			return []splice{d.keepingComments(whole, text+": "+v.inline())}
		}
		// A comment beside the key stays on its line.
		lines := d.style().entry(text, v)
		if rest := (span{whole.to, d.lineOf(whole.to).to}); !isBlock(node) {
			lines[0] += d.textOf(rest)
			return []splice{{span{whole.from, rest.to}, strings.Join(lines, d.breakTo(whole.from))}, {whole, text + ": " + strconv.Quote(v.text)}}
		}
		return []splice{d.keepingComments(whole, strings.Join(lines, d.breakTo(whole.from)))}
	}
	quoted := strconv.Quote(v.text)
	spellings := []string{v.text, quoted}
	switch style := node.GetToken().Type; {
	case v.kind != scalar || v.blank():
		spellings = []string{v.inline()}
	case style == token.SingleQuoteType:
		spellings = []string{"'" + strings.ReplaceAll(v.text, "'", "''") + "'", quoted}
	case style == token.LiteralType || style == token.FoldedType:
		spellings = []string{strings.ReplaceAll(v.text, "\n", d.breakTo(old.from))}
	case style == token.DoubleQuoteType, v.prose && token.IsNeedQuoted(v.text), inFlow && v.inline() == quoted:
		spellings = []string{quoted}
	}
	for _, spelling := range spellings {
		ways = append(ways, splice{old, spelling})
	}
	if block, ok := node.(*ast.LiteralNode); ok { // for text that no block can hold
		ways = append(ways, d.keepingComments(span{d.spans[block.Start].from, old.to}, quoted))
	}
	return ways
}

// keepingComments replaces a span, and writes the comments that were in it afterwards.
func (d *document) keepingComments(s span, text string) splice {
	for _, comment := range d.commentsIn(s) {
		text += " " + comment + d.breakTo(s.from)
	}
	return splice{s, text}
}

// newEntry adds a key to a mapping. A single value goes with the others, not below the lists that follow them.
func (d *document) newEntry(p path, v value) splice {
	holder, fields := d.node(p.parent()), d.value.at(p.parent())
	entries := partsOf(holder)
	start := d.extent(entries[0]).from
	after := len(entries) - 1
	for v.oneLine() && v.kind != mapping && after >= 0 && (fields.parts[after].kind != scalar || fields.parts[after].blank()) {
		after--
	}
	separator, text := ", ", p.last().key+": "+v.inline()
	if !isFlow(holder) {
		separator = d.breakTo(start)
		text = strings.Join(d.style().entry(p.last().key, v), separator)
	}
	switch {
	case after < 0:
		return insertion(start, text+separator)
	case isFlow(holder):
		return insertion(d.extent(entries[after]).to, separator+text)
	case len(p) == 2:
		separator = d.newline(start) + separator // a blank line between a file's lists
	}
	return insertion(d.endOfLines(d.extent(entries[after])), separator+text)
}

// newItem adds to the end of a list, in the style of the item before.
func (d *document) newItem(p path, v value) splice {
	before := p.parent().item(p.last().index - 1)
	if isFlow(d.node(p.parent())) {
		return d.following(before, v.inline())
	}
	s, last := d.style(), d.wholeOf(before)
	s.item = max(2, d.column(d.extent(d.node(before)).from)-d.column(last.from))
	inline := v.flow || isFlow(d.node(before)) && !v.spread && (v.oneLine() || len(v.inline()) <= longestInline)
	return d.following(before, strings.Join(s.dashed(v, inline), d.breakTo(last.from)))
}

// longestInline is how long an item may be, and still follow its neighbour in taking one line.
const longestInline = 100

// following puts the text of an item after another, set apart as that is.
func (d *document) following(p path, text string) splice {
	item := d.wholeOf(p)
	if isFlow(d.node(p.parent())) {
		if !d.beginsLine(item.from) {
			return insertion(item.to, ", "+text)
		}
		// With one item to a line, a comment stays beside its own.
		rest := span{item.to, d.lineOf(item.to).to}
		switch next := d.markAfter(item.to); {
		case next.from >= rest.to && next.kind != token.CollectEntryType:
			return splice{rest, "," + d.textOf(rest) + d.breakTo(item.from) + text}
		case next.kind == token.CollectEntryType && next.to <= rest.to && d.markAfter(next.to).from >= rest.to:
			return insertion(rest.to, d.breakTo(item.from)+text+",")
		}
		return insertion(item.to, ","+d.breakTo(item.from)+text)
	}
	separator := d.breakTo(item.from)
	above, _ := d.lineAbove(d.linesOf(item).from)
	if firstDefinition := len(p) == 3 && p.last().index == 0 && isBlock(d.node(p)); firstDefinition || d.isBlank(above) {
		separator = d.newline(item.from) + separator
	}
	return insertion(d.endOfLines(item), separator+text)
}

// duplicate repeats an item of a list, as it is written.
func (d *document) duplicate(p path) (*document, error) {
	return d.first(d.value.withCopy(p), d.following(p, d.textOf(d.wholeOf(p))))
}

// swap puts an item of a list after the next. In a block, each takes its comments along.
func (d *document) swap(p path) (*document, error) {
	a, b := d.wholeOf(p), d.wholeOf(p.parent().item(p.last().index+1))
	if !isFlow(d.node(p.parent())) {
		a, b = d.linesOf(a), d.linesOf(b)
	}
	return d.first(d.value.withSwap(p), splice{span{a.from, b.to}, d.textOf(b) + d.text[a.to:b.from] + d.textOf(a)})
}

// remove takes out an entry or an item, and leaves any comments that were in it.
func (d *document) remove(p path) (*document, error) {
	s := d.wholeOf(p)
	if isFlow(d.node(p.parent())) {
		return d.first(d.value.without(p), d.flowRemoval(s))
	}
	return d.first(d.value.without(p), d.blockRemoval(s))
}

func (d *document) flowRemoval(s span) splice {
	switch before, after := d.markBefore(s.from), d.markAfter(s.to); {
	case after.kind == token.CollectEntryType:
		s.to = len(d.text) - len(strings.TrimLeft(d.text[after.to:], " "))
	case before.kind == token.CollectEntryType && d.isBlank(span{before.to, s.from}):
		s.from = before.from
	}
	if d.beginsLine(s.from) && d.isBlank(span{s.to, d.lineOf(s.to).to}) {
		return d.blockRemoval(s)
	}
	return d.keepingComments(s, "")
}

func (d *document) blockRemoval(s span) splice {
	s.to = d.lineOf(s.to).to
	if comments := d.commentsIn(s); comments != nil {
		return splice{s, strings.Join(comments, d.breakTo(s.from))}
	}
	if !d.beginsLine(s.from) { // it follows a dash, and the next entry takes its place there
		return splice{span: span{s.from, len(d.text) - len(strings.TrimLeft(d.text[s.to:], " \r\n"))}}
	}
	above, hasAbove := d.lineAbove(s.from)
	below, hasBelow := d.lineBelow(s.to)
	if !hasAbove {
		return splice{span: span{0, max(s.to, below.from)}}
	}
	// One blank line is enough between what comes to be neighbours, and none is needed under a key.
	switch higher, ok := d.lineAbove(above.from); {
	case hasBelow && !d.isBlank(below):
	case ok && d.isBlank(above):
		above = higher
	case below.from < len(d.text) && d.markBefore(s.from).kind == token.MappingValueType && d.column(d.markAfter(s.to).from) == d.column(s.from):
		s.to = below.to
	}
	return splice{span: span{above.to, s.to}}
}
