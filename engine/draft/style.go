package draft

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// A style is how a file indents, for new text to follow.
type style struct {
	// fields and dashes are how far a mapping and a list stand in from their key, and item how far an item does from its dash.
	fields, dashes, item int
}

// style measures the first block mapping and the first block list of the document.
func (d *document) style() style {
	s := style{-1, -1, -1}
	var measure func(ast.Node)
	measure = func(node ast.Node) {
		for _, part := range partsOf(node) {
			if s.fields >= 0 && s.dashes >= 0 {
				return
			}
			if entry, ok := part.(*ast.MappingValueNode); ok {
				part = entry.Value
				if isBlock(part) {
					first := d.extent(partsOf(part)[0]).from
					if key := d.column(d.extent(entry).from); part.Type() == ast.MappingType && s.fields < 0 {
						s.fields = d.column(first) - key
					} else if dash := d.markBefore(first).from; part.Type() == ast.SequenceType && s.dashes < 0 {
						s.dashes, s.item = d.column(dash)-key, d.column(first)-d.column(dash)
					}
				}
			}
			measure(part)
		}
	}
	for _, body := range d.bodies {
		measure(body)
	}
	if s.fields < 0 {
		s.fields = max(2, s.dashes)
	}
	if s.dashes < 0 {
		s.dashes = s.fields
	}
	s.item = max(2, s.item)
	return s
}

// Text that these match reads the same with no quotes, in a block and between brackets.
var (
	plainInBlock = regexp.MustCompile(`^(-\d|[\pL\pN])[\pL\pM\pN _.,;'’!?()+→>-]*$`)
	plainInFlow  = regexp.MustCompile(`^(-\d|[\pL\pN])[\pL\pM\pN _.’+→>-]*$`)
)

func (v value) spelt(plain *regexp.Regexp) string {
	switch {
	case v.text == "":
		return "null"
	case !plain.MatchString(v.text), strings.Contains(v.text, "- "), strings.EqualFold(v.text, "null"), v.prose && token.IsNeedQuoted(v.text):
		return strconv.Quote(v.text)
	}
	return v.text
}

// inline writes a value on one line.
func (v value) inline() string {
	parts := make([]string, len(v.parts))
	for i, part := range v.parts {
		if parts[i] = part.inline(); v.kind == mapping {
			parts[i] = v.keys[i] + ": " + parts[i]
		}
	}
	switch v.kind {
	case mapping:
		return "{" + strings.Join(parts, ", ") + "}"
	case sequence:
		return "[" + strings.Join(parts, ", ") + "]"
	case scalar:
	}
	return v.spelt(plainInFlow)
}

// oneLine reports whether a value takes one line in a block: it is written in brackets, or holds only words.
func (v value) oneLine() bool {
	return v.flow || !v.spread && !slices.ContainsFunc(v.parts, func(part value) bool {
		return part.kind != scalar || v.kind == mapping && part.prose
	})
}

// lines writes a value in block style.
func (s style) lines(v value) (lines []string) {
	if len(v.parts) == 0 && v.kind != scalar {
		return []string{v.inline()}
	} else if v.kind == scalar {
		return []string{v.spelt(plainInBlock)}
	}
	for i, part := range v.parts {
		if v.kind == mapping {
			lines = append(lines, s.entry(v.keys[i], part)...)
		} else {
			lines = append(lines, s.dashed(part, part.oneLine())...)
		}
	}
	return lines
}

// entry writes a key of a block mapping, and its value.
func (s style) entry(key string, v value) []string {
	switch {
	case v.kind == scalar:
		return []string{key + ": " + v.spelt(plainInBlock)}
	case v.oneLine():
		return []string{key + ": " + v.inline()}
	case v.kind == sequence:
		return append([]string{key + ":"}, indented(s.dashes, s.lines(v))...)
	}
	return append([]string{key + ":"}, indented(s.fields, s.lines(v))...)
}

// dashed writes an item of a block list.
func (s style) dashed(v value, inline bool) []string {
	lines := s.lines(v)
	if v.verbatim != nil {
		lines = slices.Clone(v.verbatim)
	} else if inline && v.kind != scalar {
		lines = []string{v.inline()}
	}
	first := slices.IndexFunc(lines, func(line string) bool { return !strings.HasPrefix(line, "#") })
	indented(s.item, lines[first:])
	lines[first] = "-" + lines[first][1:]
	return lines
}

func indented(by int, lines []string) []string {
	for i := range lines {
		lines[i] = strings.Repeat(" ", by) + lines[i]
	}
	return lines
}
