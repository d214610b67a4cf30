package content

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// A Conflict is where one added pack overrides what another did to the same definition. The later one wins.
type Conflict struct {
	// Earlier and Later are indexes of [Library.Packs].
	Earlier, Later int
	// What is such as `card "spark": price`.
	What string
	// Problem is at the later pack's line, and names the earlier's.
	Problem Problem
}

// Conflicts lists them in the order of loading, up to the most problems that a load reports.
func (lib *Library) Conflicts() []Conflict { return lib.conflicts }

// A touch is something that a pack does to another's definition.
type touch struct {
	how touchKind
	// at has no field if it is done to the whole.
	at position
}

type touchKind uint8

const (
	changes touchKind = iota
	appendsTo
	replaces
	removes
	defines
)

func (t touch) String() string {
	if t.how != changes && t.how != appendsTo {
		return [...]string{replaces: "replaces it", removes: "removes it", defines: "defines it"}[t.how]
	}
	return "changes " + t.at.field
}

func (t touch) overlaps(other touch) bool {
	within := func(inner, outer touch) bool {
		rest, ok := strings.CutPrefix(inner.at.field, outer.at.field)
		return ok && outer.how != appendsTo && (outer.at.field == "" || rest == "" || rest[0] == '.' || rest[0] == '[')
	}
	return within(t, other) || within(other, t)
}

// changedFields lists the innermost fields that a change gives.
func changedFields(e edit) (touches []touch) {
	var walk func(ast.Node, position)
	walk = func(node ast.Node, at position) {
		fields, ok := node.(*ast.MappingNode)
		if !ok {
			touches = append(touches, touch{changes, at})
			return
		}
		for _, entry := range fields.Values {
			key, line := keyOf(entry), entry.Key.GetToken().Position.Line+e.offset
			switch _, err := strconv.Atoi(key); {
			case key == "id" && at.field == "":
			case key == appendKey && entry.Value.Type() == ast.SequenceType:
				touches = append(touches, touch{appendsTo, at})
			case err == nil:
				walk(entry.Value, at.child("["+key+"]", line))
			default:
				walk(entry.Value, at.child(key, line))
			}
		}
	}
	walk(e.fields, e.at)
	return touches
}

// touch notes what a pack does to a definition, and where that undoes another pack's doing.
func (l *loader) touch(key defKey, touches ...touch) {
	earlier := l.edits.touched[key]
	for _, t := range touches {
		for _, other := range slices.Backward(earlier) {
			if len(l.lib.conflicts) < mostProblems && t.overlaps(other) {
				l.lib.conflicts = append(l.lib.conflicts, l.conflict(other, t))
				break
			}
		}
	}
	l.edits.touched[key] = append(earlier, touches[:min(len(touches), mostItems)]...)
}

// A twin is an added pack's own definition, which a later pack has defined again.
type twin struct{ earlier, later position }

// takeTwins ends a pack. One with an id says what it builds on, so it has the id of any other pack's definition by accident.
func (l *loader) takeTwins() {
	for _, t := range l.edits.twins {
		meant := l.manifest.ID == "" || slices.Contains(l.manifest.Needs, l.lib.manifests[t.earlier.pack].ID)
		if !meant && len(l.lib.conflicts) < mostProblems {
			l.lib.conflicts = append(l.lib.conflicts, l.conflict(touch{defines, t.earlier}, touch{replaces, t.later}))
		}
	}
	l.edits.twins = nil
}

func (l *loader) conflict(earlier, later touch) Conflict {
	var found Problems
	found.add(later.at, fmt.Sprintf("this overrides the pack %q, which %s at %s:%d", l.lib.packTitle(earlier.at.pack), earlier, earlier.at.file, earlier.at.line))
	what := later.at.owner
	if field := max(later.at.field, earlier.at.field); field != "" {
		what += ": " + field
	}
	return Conflict{Earlier: earlier.at.pack, Later: later.at.pack, What: what, Problem: found[0]}
}
