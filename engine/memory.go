package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A memory is what one list of effects has done so far. Only a list that is marked [content.Effect.Remembers] has one.
type memory struct {
	Results []result `json:"results,omitempty"`
	// Those are the cards of the latest effect on cards to have finished.
	Those []UID `json:"those,omitempty"`
	// The rest is of the effect in progress: the cards that it has picked, those that will be `those`, and those that `among` left to pick from.
	Picked  []UID  `json:"picked,omitempty"`
	Yielded []UID  `json:"yielded,omitempty"`
	Among   []Card `json:"among,omitempty"`
}

// A result is what the effects with one verb have come to.
type result struct {
	Verb   content.Verb `json:"verb"`
	Amount int64        `json:"amount"`
}

// A memorySlot says whose memory an actor has. One of each can be in use at once.
type memorySlot uint8

const (
	ofAction memorySlot = iota // which outlasts a command, and so is in the state
	ofMove
	ofReaction
	ofRescue // a rule with `on: on_loss`, which interrupts the others
)

func (r *Run) memoryOf(slot memorySlot) *memory {
	if slot == ofAction {
		return &r.notes().Progress.Memory
	}
	if r.memories == nil {
		r.memories = new([ofRescue]memory)
	}
	return &r.memories[slot-1]
}

// forget empties the memory that a list of effects is about to use, or has used.
func (r *Run) forget(effects []content.Effect, slot memorySlot) {
	if len(effects) > 0 && effects[0].Remembers {
		r.clearMemory(slot)
	}
}

func (r *Run) clearMemory(slot memorySlot) { r.memoryOf(slot).clear() }

func (m *memory) IsZero() bool {
	return len(m.Results)+len(m.Those)+len(m.Picked)+len(m.Yielded)+len(m.Among) == 0
}

func (m *memory) clear() {
	m.Results, m.Those, m.Picked, m.Yielded, m.Among = m.Results[:0], m.Those[:0], m.Picked[:0], m.Yielded[:0], m.Among[:0]
}

func (m *memory) copyFrom(from *memory) {
	m.Results, m.Those, m.Among = refilled(m.Results, from.Results), refilled(m.Those, from.Those), refilled(m.Among, from.Among)
	m.Picked, m.Yielded = refilled(m.Picked, from.Picked), refilled(m.Yielded, from.Yielded)
}

func (m *memory) result(verb content.Verb) int64 {
	for _, res := range m.Results {
		if res.Verb == verb {
			return res.Amount
		}
	}
	return 0
}

// remember adds to what an effect has come to.
func (r *Run) remember(e *content.Effect, by *actor, amount int64) {
	if !e.Remembers || amount == 0 {
		return
	}
	m := r.memoryOf(by.about.memory)
	if i := slices.IndexFunc(m.Results, func(res result) bool { return res.Verb == e.Do }); i >= 0 {
		m.Results[i].Amount = sum(m.Results[i].Amount, amount)
	} else {
		m.Results = append(m.Results, result{e.Do, amount})
	}
}

// yield notes a card that an effect has worked on, drawn or made. m may be nil.
func (m *memory) yield(uid UID) {
	if m != nil && uid != 0 && len(m.Yielded) < mostFightCards {
		m.Yielded = append(m.Yielded, uid)
	}
}

// memoryFor returns the memory that an effect writes to, or nil.
func (r *Run) memoryFor(e *content.Effect, by *actor) *memory {
	if !e.Remembers {
		return nil
	}
	return r.memoryOf(by.about.memory)
}

// endEffect is for an effect that has finished or been skipped.
func (r *Run) endEffect(e *content.Effect, by *actor) {
	if m := r.memoryFor(e, by); m != nil {
		if e.YieldsCards() {
			m.Those = refilled(m.Those, m.Yielded)
		}
		m.Picked, m.Yielded, m.Among = m.Picked[:0], m.Yielded[:0], m.Among[:0]
	}
}
