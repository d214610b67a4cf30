package draft

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
)

// A mender searches for the few other changes that let one change load. It knows no rule of the loader's:
// it answers each objection with a likely move, and keeps a move only if the loader then drops that objection.
type mender struct {
	*subject
	// pinned is where the author's change is. It stays as they asked, unless it is only seeded.
	pinned path
	// Only when something is replaced or removed may the fields beside it go, or take other values.
	replacing, removing, seeded bool

	trials int
	// impasse is the first objection that no move settled, other than to a move's own value.
	impasse error
}

// The bounds of the search. An ordinary change takes from one to four trials.
const (
	mostTrials = 120
	mostMoves  = 8
)

// A move sets one part of a definition or, with a null, leaves it out.
type move struct {
	at path
	to value
}

func (m *mender) mend(asked value) Change {
	objections, unsettles := m.vet(asked)
	change := Change{subject: m.subject, asked: asked, wanted: asked, Unsettles: unsettles}
	if objections != nil && !m.search(&change, asked, objections, nil) {
		change.Refused = m.reason(asked, m.foremost(objections))
	}
	return change
}

// reason says why a search failed. That a field is missing is not why, since the search would have filled it in.
func (m *mender) reason(asked value, first content.Objection) error {
	at := parsePath(first.Field)
	if m.removing || first.Field == m.pinned.String() || !asked.at(at).blank() {
		return first
	}
	shape, _ := m.shapeAt(at)
	if list := (Field{Shape: shape}).Names(); list != "" && len(m.draft.Library.Definitions(list)) == 0 {
		first.Message = "there are no " + string(list) + " yet, and it needs one; make that first"
		return first
	}
	return cmp.Or(m.impasse, error(first))
}

// foremost picks an objection to the author's own change, if there is one. Few moves can answer that, so a hopeless search ends at once.
func (m *mender) foremost(objections []content.Objection) content.Objection {
	pinned := m.pinned.String()
	return objections[max(0, slices.IndexFunc(objections, func(o content.Objection) bool { return o.Field == pinned }))]
}

// search settles one objection and then the rest, moving no part twice. If it can, it completes the change.
func (m *mender) search(change *Change, v value, objections []content.Objection, moved []path) bool {
	if len(moved) == mostMoves {
		return false
	}
	objection := m.foremost(objections)
	for next := range m.moves(v, objection, moved) {
		if m.trials++; m.trials > mostTrials {
			return false
		}
		after := v.with(next.at, next.to)
		if next.to.null() {
			after = v.without(next.at)
		}
		left, unsettles := m.vet(after)
		if left == nil {
			change.wanted, change.Unsettles = after, unsettles
			return true
		}
		if !slices.Contains(left, objection) && m.search(change, after, left, append(slices.Clip(moved), next.at)) {
			return true
		}
	}
	if at := parsePath(objection.Field); m.impasse == nil && !slices.ContainsFunc(moved, func(p path) bool { return p.holds(at) }) {
		m.impasse = objection
	}
	return false
}

// A companion is a key that another may need, in the same group or one around it. With no value, it takes its usual ones.
type companion struct{ key, value string }

// companions has, for a key that is objected to, what may settle that.
var companions = map[string][]companion{
	"do":     {{"random", "true"}, {"cost_by", "-1"}},
	"to":     {{"target", "enemy"}},
	"status": {{"per", "own_stacks"}},
	"each":   {{"per", ""}, {"amount", ""}}, "batch": {{"per", ""}}, "even_if_zero": {{"per", ""}},
	"up_to": {{"amount", ""}}, "cost_up_to": {{"cost", ""}}, "at": {{"into", "draw"}},
	"modify": {{"add", ""}}, "cap": {{"stacking", "cap"}},
	"count": {{"at_least", ""}},
	"is":    {{"count", ""}}, "at_least": {{"count", ""}}, "at_most": {{"count", ""}}, "above": {{"count", ""}}, "below": {{"count", ""}},
	"requires": {{"target", "enemy"}}, "held_in": {{"held", ""}}, "most_in_a_row": {{"order", "random"}},
}

// rivals are keys of which a group has only one, so that the newest takes the place of the others.
var rivals = [][]string{
	{"base", "add", "multiply", "override", "at_least", "at_most"},
	{"is", "at_least", "at_most", "above", "below"},
	{"card", "cards"}, {"from", "cards"}, {"random", "cards"}, {"cost", "cost_by"}, {"delay", "fade"}, {"on", "win"},
}

// moves yields those that might settle an objection, the least surprising first.
func (m *mender) moves(v value, o content.Objection, moved []path) iter.Seq[move] {
	at := m.target(v, parsePath(o.Field))
	free := func(p path) bool {
		return p != nil && !slices.Equal(p, m.pinned.key()) && !slices.ContainsFunc(moved, func(other path) bool { return slices.Equal(p, other) })
	}
	return func(yield func(move) bool) {
		shape, known := m.shapeAt(at)
		going := known && len(at) > 0
		try := func(p path, values ...value) {
			for _, to := range values {
				going = going && (to.equal(v.at(p)) || yield(move{p, to}))
			}
		}
		if !going {
			return
		}
		absent := v.at(at).blank()
		alterable := !absent && free(at) && m.mayAlter(at)
		// What the author took out stays out, and a rule does not become one of another kind.
		removed := absent && m.removing && (at.holds(m.pinned) || slices.Contains(leadKeys["Rule"], shape.Key))
		if bound, ok := nearestBound(v.at(at), o); ok && (m.seeded || !slices.Equal(at, m.pinned)) {
			try(at, bound)
		}
		for _, rival := range m.rivalsIn(v) {
			try(rival, value{})
		}
		if alterable {
			try(at, value{})
		}
		for _, c := range companions[shape.Key] {
			switch p, values := m.companionOf(v, at, c); {
			case !free(p), m.removing && c.value == "":
			case removed && v.at(p).text == c.value:
				try(p, value{})
			case !absent || shape.Key == "to":
				try(p, values...)
			}
		}
		if p, values := m.completions(v, shape, at); !m.removing || !p.holds(m.pinned) {
			try(p, values...)
		}
		if going && (absent && free(at) && !removed || alterable && shape.Kind != content.TextValue) {
			try(at, m.fillings(v, shape, at)...)
		}
	}
}

// target returns the part to move for an objection. A new verb takes its cards as a whole.
func (m *mender) target(v value, at path) path {
	if len(m.pinned) == 0 || m.pinned.last().key != "do" {
		return at
	}
	if cards := m.pinned.parent().field("cards"); cards.holds(at) && !v.at(cards).null() {
		return cards
	}
	return at
}

// mayAlter reports whether a field that is there may go or change: it is new, or stands beside one that is replaced.
func (m *mender) mayAlter(at path) bool {
	if shape, _ := m.shapeAt(at); m.value.at(at).null() {
		return !at.holds(m.pinned)
	} else if at.last().key == "" || shape.List && shape.Kind == content.GroupValue && m.pinned.last().key != "do" {
		return false // it is too much of the author's work to lose
	}
	return m.replacing && slices.Equal(at.parent(), m.pinned.key().parent()) && !slices.Contains(leadKeys["Rule"], at.last().key) && at.last().key != "do"
}

// rivalsIn returns the rivals of the pinned key, and of those that it is within.
func (m *mender) rivalsIn(v value) (found []path) {
	for n := len(m.pinned); n > 0 && !m.removing; n-- {
		own := m.pinned[n-1].key
		for _, keys := range rivals {
			for _, key := range keys {
				if p := m.pinned[:n-1].field(key); key != own && slices.Contains(keys, own) && !v.at(p).null() {
					found = append(found, p)
				}
			}
		}
	}
	return found
}

// completions says more of the cards that a verb works on, or that a count looks at.
func (m *mender) completions(v value, shape content.Shape, at path) (path, []value) {
	if cards := at.field("cards"); shape.Type == "Count" && !m.removing && v.at(at).kind == mapping && v.at(cards).null() {
		return cards, []value{word("hand"), word("lantern"), word("deck")}
	}
	cards := at.parent().field("cards")
	selector := v.at(cards)
	switch {
	case shape.Key != "do", !selector.field("pick").null():
		return cards, nil
	case selector.null():
		return cards, []value{word("lantern")}
	case selector.kind == scalar:
		selector = value{}.with(path{{key: "in"}}, selector)
	}
	return cards, []value{selector.with(path{{key: "pick"}}, word("random"))}
}

// companionOf finds the nearest group that takes a companion, and the values to try there.
func (m *mender) companionOf(v value, at path, c companion) (path, []value) {
	for n := len(at) - 1; n >= 0; n-- {
		p := at[:n].field(c.key)
		shape, known := m.shapeAt(p)
		switch {
		case !known || v.at(at[:n]).kind != mapping:
		case c.value != "":
			return p, []value{word(c.value)}
		case v.at(p).null():
			return p, m.fillings(v, shape, p)
		default:
			return p, nil
		}
	}
	return nil, nil
}

// fillings returns the usual values for a key, which for a list are short lists.
func (s *subject) fillings(v value, shape content.Shape, at path) []value {
	if !shape.List || at.last().key == "" {
		return s.seeds(v, shape, at)
	}
	lists := s.seeds(v, shape, at.item(0))
	for i, item := range lists {
		lists[i] = value{kind: sequence, parts: []value{item}}
		if shape.Type == "Branch" { // a choice needs two
			lists[i].parts = append(lists[i].parts, item)
		}
	}
	return lists
}

var rangeWanted = regexp.MustCompile(`^must be (?:from )?(\d+)(?: to (\d+))?[,:]`)

// nearestBound returns the number that a value must move to, if it is out of range.
func nearestBound(v value, o content.Objection) (value, bool) {
	bounds := rangeWanted.FindStringSubmatch(o.Message)
	if bounds == nil || v.kind != scalar {
		return value{}, false
	}
	n, _ := strconv.ParseInt(v.text, 10, 64)
	if most, err := strconv.ParseInt(bounds[2], 10, 64); err == nil && n > most {
		return word(bounds[2]), true
	}
	return word(bounds[1]), true
}
