package content

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// A position is where a value was written.
type position struct {
	pack  int // counted from 0, in the order of loading
	file  string
	line  int
	owner string // such as `card "spark"`
	field string // such as play.effects[1].amount
}

func (p position) child(key string, line int) position {
	p.line = line
	if p.field != "" && !strings.HasPrefix(key, "[") {
		key = "." + key
	}
	p.field += key
	return p
}

// An origin remembers where a struct was written and which fields it gave, so that
// later checks can point at a line and tell a zero from a field left out.
type origin struct {
	at      position
	given   []givenField
	word    bool // it was written as one value, and has no fields to point at
	changed bool // see Changed
	// What went wrong in reading it. Checks that rest on those parts would only add noise.
	faults          []string // the fields whose values are unknown
	hasUnknownField bool     // it has an unknown field, which may be meant as any that is missing
	unreadable      bool
}

type givenField struct {
	name string
	line int
}

func (s *origin) writtenAt() *origin { return s }

// PackIndex says which of the packs given to [Load] this was written in.
func (s *origin) PackIndex() int { return s.at.pack }

// ProblemAt returns a problem that points at one of this value's fields.
func (s *origin) ProblemAt(field, message string) Problem {
	var ps Problems
	ps.add(s.field(field), message)
	return ps[0]
}

// faulty reports whether what the author meant by any of the fields is unknown.
func (s *origin) faulty(fields ...string) bool {
	return s.unreadable || slices.ContainsFunc(fields, func(name string) bool {
		return slices.Contains(s.faults, name) || s.hasUnknownField && !s.gave(name)
	})
}

func (s *origin) gave(name string) bool {
	return slices.ContainsFunc(s.given, func(g givenField) bool { return g.name == name })
}

// field returns the position of a field, or the struct's own line if it was left out.
func (s *origin) field(name string) position {
	if s.word || name == "" {
		return s.at
	}
	for _, g := range s.given {
		if g.name == name {
			return s.at.child(name, g.line)
		}
	}
	return s.at.child(name, s.at.line)
}

func ownerName(kind reflect.Type, id string) string {
	return fmt.Sprintf("%s %.*q", kindName(kind), longestName, id)
}

func kindName(definitionPointer reflect.Type) string {
	return strings.ToLower(definitionPointer.Elem().Name())
}
