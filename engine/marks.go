package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// Marks are the counters of a run, and the changes that effects have made to its cards.
type Marks struct {
	// Counters leaves out those that stand at their start.
	Counters []CounterValue `json:"counters,omitempty"`
	Changes  []Change       `json:"changes,omitempty"`
}

// A Holder is what has a counter: a card, a fighter, a fighter's status, or with all of them zero, the keeper or the run.
type Holder struct {
	Card    UID             `json:"card,omitzero"`
	Fighter int             `json:"fighter,omitzero"`
	Status  *content.Status `json:"status,omitzero"`
}

// A CounterValue is where one holder's counter stands.
type CounterValue struct {
	Def *content.Counter `json:"id"`
	Holder
	Value int64 `json:"value"`
}

// A Change is one thing that has been changed about a card: its cost, a keyword or a tag.
type Change struct {
	Card  UID             `json:"card"`
	Lasts content.Lasting `json:"lasts"`
	// Cost replaces the cost so far if SetsCost, and is otherwise added to it.
	Cost     int64           `json:"cost,omitzero"`
	SetsCost bool            `json:"sets_cost,omitzero"`
	Keyword  content.Keyword `json:"keyword,omitzero"`
	Tag      string          `json:"tag,omitzero"`
}

// OfCost reports whether the change is to the card's cost.
func (c Change) OfCost() bool { return c.Keyword == content.NoKeyword && c.Tag == "" }

// IsZero reports whether there are no marks.
func (m Marks) IsZero() bool { return len(m.Counters)+len(m.Changes) == 0 }

func (m Marks) clone() Marks {
	return Marks{append([]CounterValue(nil), m.Counters...), append([]Change(nil), m.Changes...)}
}

func (m Marks) find(def *content.Counter, holder Holder) int {
	for i := range m.Counters {
		if c := &m.Counters[i]; c.Def == def && c.Holder == holder {
			return i
		}
	}
	return -1
}

// Value is where a holder's counter stands.
func (m Marks) Value(def *content.Counter, holder Holder) int64 {
	if i := m.find(def, holder); i >= 0 {
		return m.Counters[i].Value
	}
	return def.Start
}

// Marked reports whether a card has a counter that has moved, or a change.
func (m Marks) Marked(uid UID) bool {
	return uid != 0 && (slices.ContainsFunc(m.Counters, func(c CounterValue) bool { return c.Card == uid }) ||
		slices.ContainsFunc(m.Changes, func(c Change) bool { return c.Card == uid }))
}

// OnCard lists the counters that a card's faces name, and then any others that it has been given.
func (m Marks) OnCard(card Card) []CounterValue {
	return m.held(card.Def.Counters, content.HeldByCard, Holder{Card: card.UID})
}

// OnFighter is [Marks.OnCard] for a fighter, whose kind is nil for the keeper.
func (m Marks) OnFighter(who int, kind *content.Enemy) []CounterValue {
	var named []*content.Counter
	if kind != nil {
		named = kind.Counters
	}
	return m.held(named, content.HeldByFighter, Holder{Fighter: who})
}

// OnStatus is [Marks.OnCard] for a status that a fighter has.
func (m Marks) OnStatus(who int, status *content.Status) []CounterValue {
	return m.held(status.Counters, content.HeldByStatus, Holder{Fighter: who, Status: status})
}

// OnRun lists the run's counters that have moved.
func (m Marks) OnRun() []CounterValue { return m.held(nil, content.HeldByRun, Holder{}) }

func (m Marks) held(named []*content.Counter, kind content.HolderKind, holder Holder) (values []CounterValue) {
	for _, def := range named {
		values = append(values, CounterValue{def, holder, m.Value(def, holder)})
	}
	for _, c := range m.Counters {
		if c.Def.Holder == kind && c.Holder == holder && !slices.Contains(named, c.Def) {
			values = append(values, c)
		}
	}
	return values
}

// ChangesTo lists the changes to one card, oldest first.
func (m Marks) ChangesTo(uid UID) (changes []Change) {
	for _, c := range m.Changes {
		if c.Card == uid {
			changes = append(changes, c)
		}
	}
	return changes
}

// Cost is a card's own cost: the printed one after its changes, and before any modifier. Nothing changes a cost of x.
func (m Marks) Cost(card Card) int64 {
	face := &card.Faces().Play
	cost := face.Cost
	for i := range m.Changes {
		switch c := &m.Changes[i]; {
		case c.Card != card.UID || face.CostsAll:
		case c.SetsCost:
			cost = c.Cost
		default:
			cost = sum(cost, c.Cost)
		}
	}
	return max(0, cost)
}

// Keywords are a card's own: the printed ones and those of its changes. Rules may grant more: see [PlayView].
func (m Marks) Keywords(card Card) content.Keywords {
	keywords := card.Faces().Play.Has
	for i := range m.Changes {
		if c := &m.Changes[i]; c.Card == card.UID {
			keywords = keywords.With(c.Keyword)
		}
	}
	return keywords
}

// marksChanged charges for a change to the marks, and logs it.
func (r *Run) marksChanged(e *Event) {
	n := r.s.Notes
	r.countThings((len(n.Counters) + len(n.Changes)) / 4)
	r.log.marks(e)
}

// copyMarks gives a new card the marks of another: all of them, or those that last the run.
func (r *Run) copyMarks(from, to UID, onlyForRun bool) {
	n := r.s.noted()
	if !n.Marked(from) {
		return
	}
	for _, c := range n.Counters {
		if c.Card == from && (!onlyForRun || c.Def.Lasts == content.PerRun) && len(n.Counters) < mostMarks {
			c.Card = to
			n.Counters = append(n.Counters, c)
		}
	}
	for _, c := range n.Changes {
		if c.Card == from && (!onlyForRun || c.Lasts == content.ForRun) && len(n.Changes) < mostMarks {
			c.Card = to
			n.Changes = append(n.Changes, c)
		}
	}
	r.marksChanged(&Event{Kind: Remarked})
}

// mostMarks bounds a run's counters that have moved, and also its changes. Past it, no new one is made.
const mostMarks = 5000

// dropMarks forgets all that is marked on a card that has left the run, or on a status that has come afresh.
func (r *Run) dropMarks(holder Holder) {
	n := r.s.Notes
	marks := len(n.Counters) + len(n.Changes)
	r.charge(marks)
	n.Counters = dropped(n.Counters, func(c *CounterValue) bool { return c.Holder == holder })
	n.Changes = dropped(n.Changes, func(c *Change) bool { return c.Card == holder.Card })
	if len(n.Counters)+len(n.Changes) < marks {
		r.marksChanged(&Event{Kind: Remarked})
	}
}
