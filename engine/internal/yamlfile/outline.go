package yamlfile

import (
	"fmt"

	"github.com/goccy/go-yaml/token"
)

// An outline follows tokens as the parser will nest them, and builds nothing.
type outline struct {
	levels   []level
	previous *token.Token
	awaiting *token.Token // the colon or dash whose value has not begun

	blanks, parts, anchors, paths int
}

// A level is a mapping or a list that is open.
type level struct {
	opener  token.Type // a colon, a dash or a bracket
	column  int
	depth   int
	entries int
	path    int // the length of the keys that lead to its present entry
}

func (l level) bracketed() bool {
	return l.opener == token.MappingStartType || l.opener == token.SequenceStartType
}

// follow takes the next token, and says which limit it passes, if any.
func (o *outline) follow(t *token.Token) string {
	switch t.Type {
	case token.CommentType:
		return ""
	case token.MappingValueType:
		if key := o.previous; key != nil {
			o.enter(t, key.Position.Column, len(key.Value))
		}
	case token.MappingKeyType:
		o.blanks++ // it needs no colon, and may turn out to have no value
		o.enter(t, t.Position.Column, 0)
	case token.SequenceEntryType:
		o.enter(t, t.Position.Column, 0)
	case token.MappingStartType, token.SequenceStartType:
		o.levels = append(o.levels, level{opener: t.Type, depth: o.top().depth + 1, path: o.top().path})
	case token.CollectEntryType, token.MappingEndType, token.SequenceEndType:
		o.endItem(t)
	case token.DocumentHeaderType, token.DocumentEndType:
		o.levels, o.parts = o.levels[:0], o.parts+1
	default:
		if isAnchor(t) {
			o.anchors++
		}
	}
	if !isKey(t) && t != o.awaiting {
		o.awaiting = nil
	}
	o.previous, o.paths = t, o.paths+o.top().path
	return o.excess(t)
}

func isAnchor(t *token.Token) bool {
	return t.Type == token.AnchorType || t.Type == token.AliasType || t.Type == token.TagType
}

func (o *outline) top() level {
	if len(o.levels) == 0 {
		return level{}
	}
	return o.levels[len(o.levels)-1]
}

// enter begins an entry of a mapping or a list that is laid out by indentation.
func (o *outline) enter(t *token.Token, column, keyLength int) {
	entry := level{opener: token.MappingValueType, column: column, entries: 1}
	if t.Type == token.SequenceEntryType {
		entry.opener = t.Type
	}
	for len(o.levels) > 0 {
		top := o.top()
		// A list may stand level with its key. The parser also nests a key that is level with a bare dash.
		if top.bracketed() || top.column < column || top.column == column && top.opener != entry.opener && (o.awaiting != nil || t.Type == token.SequenceEntryType) {
			break
		}
		if o.awaiting != nil {
			o.blanks, o.awaiting = o.blanks+1, nil
		}
		o.levels = o.levels[:len(o.levels)-1]
		if top.column == column && top.opener == entry.opener {
			entry.entries += top.entries
			break
		}
	}
	outer := o.top()
	entry.depth, entry.path = outer.depth+1, outer.path+keyLength
	if outer.opener == token.MappingStartType {
		entry.depth-- // the brace and its keys are one mapping
	}
	o.levels, o.awaiting = append(o.levels, entry), t
}

// endItem follows a comma or a closing bracket.
func (o *outline) endItem(t *token.Token) {
	if bareKey := o.top().opener == token.MappingStartType && o.previous.Indicator != token.FlowCollectionIndicator; bareKey || o.awaiting != nil {
		o.blanks++
	}
	for len(o.levels) > 0 && !o.top().bracketed() {
		o.levels = o.levels[:len(o.levels)-1]
	}
	if len(o.levels) > 0 && t.Type != token.CollectEntryType {
		o.levels = o.levels[:len(o.levels)-1]
	}
}

func (o *outline) excess(t *token.Token) string {
	switch top := o.top(); {
	case len(t.Value) > longestValue:
		return fmt.Sprintf("this text is longer than %d bytes; is a quote left open?", longestValue)
	case top.depth > deepest:
		return fmt.Sprintf("this is nested more than %d levels deep; is a bracket left open?", deepest)
	case top.opener == token.MappingValueType && top.entries > mostKeys:
		return fmt.Sprintf("there are more than %d keys side by side", mostKeys)
	case o.blanks > mostBlanks:
		return fmt.Sprintf("more than %d keys and dashes in this file have nothing after them", mostBlanks)
	case o.parts > mostParts:
		return fmt.Sprintf("this file has more than %d `---` or `...` lines", mostParts)
	case o.anchors > mostAnchors:
		return NoAnchors
	case o.paths > mostPaths:
		return fmt.Sprintf("the keys above this are too long: counted once for each value under them, they pass %d MB", mostPaths>>20)
	}
	return ""
}
