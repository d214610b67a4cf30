package engine

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// Hash identifies the run's state, hidden parts included. What can be undone is no part of it.
func (r *Run) Hash() string { return hashOf(mustMarshal(&r.s)) }

func hashOf(state []byte) string {
	sum := sha256.Sum256(state)
	return hex.EncodeToString(sum[:16])
}

func mustMarshal[T any](v *T) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err) // the state is plain data
	}
	return data
}

// snapshot is a run as it is stored. Content is named by id.
type snapshot struct {
	State      *state    `json:"state"`
	UndoBase   *state    `json:"undo_base,omitempty"`
	Undoable   []Command `json:"undoable,omitempty"`
	UndoEffort int64     `json:"undo_effort,omitempty"`
}

// Snapshot returns the run as JSON for [Restore].
func (r *Run) Snapshot() []byte {
	data, _ := r.HashedSnapshot()
	return data
}

// HashedSnapshot returns both [Run.Snapshot] and [Run.Hash], for the cost of one.
func (r *Run) HashedSnapshot() (data []byte, hash string) {
	state := mustMarshal(&r.s)
	data = fmt.Appendf(nil, `{"state":%s`, state)
	if h := &r.history; len(h.commands) > 0 {
		data = fmt.Appendf(data, `,"undo_base":%s,"undoable":%s`, mustMarshal(&h.base), mustMarshal(&h.commands))
		if h.effort > 0 {
			data = fmt.Appendf(data, `,"undo_effort":%d`, h.effort)
		}
	}
	return append(data, '}'), hashOf(state)
}

// Restore continues a run from a snapshot, with the library that it was played with.
func Restore(lib *content.Library, data []byte) (*Run, error) {
	return RestoreUnder(RulesVersion, lib, data)
}

// RestoreUnder is [Restore] for a run that began under any version of the rules up to [RulesVersion].
func RestoreUnder(rules int, lib *content.Library, data []byte) (*Run, error) {
	var snap snapshot
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&snap)
	if err == nil {
		err = content.Bind(lib, &snap)
	}
	if err == nil && (!snap.State.fits(lib) || len(snap.Undoable) > 0 && !snap.UndoBase.fits(lib)) {
		err = errors.New("it does not fit its content")
	}
	if err != nil {
		return nil, fmt.Errorf("restoring the run: %w", err)
	}
	r := new(Run)
	r.init(lib, ruleset{version: rules})
	if len(snap.Undoable) > 0 {
		r.s = *snap.UndoBase
		r.collectHooks()
		r.history = undoHistory{r.s, snap.Undoable, snap.UndoEffort}
	}
	r.s = *snap.State
	r.collectHooks()
	return r, nil
}

func (s *state) fits(lib *content.Library) bool {
	return s != nil && s.Keeper != nil && s.lanternFits() && s.noted().Known >= 0 && s.noted().Known <= len(s.Fight.Piles[content.DrawPile]) && len(s.Fighters) > Keeper &&
		listed(lib.Acts, s.Journey.Act+1) && s.Dusk >= 0 && s.Dusk <= len(lib.Dusks) &&
		!slices.ContainsFunc(s.Journey.Map, func(node Node) bool { return node.Room == content.NoRoom })
}

func (s *state) lanternFits() bool {
	owned := s.shared()
	return len(s.Lantern) <= content.MostPanes && !slices.ContainsFunc(s.Fighters, func(f fighter) bool { return len(f.Worn) > content.MostWorn }) &&
		int64(len(owned.LitPanes())) <= owned.Form().Wicks &&
		!slices.ContainsFunc(s.Lantern, func(p Pane) bool { return p.Lit && indexOf(s.Deck, p.UID) < 0 })
}

// CopyTo makes other an independent copy of the run, without its undo history.
// Whatever other held is lost. It reuses other's memory; a new(Run) will do the first time.
func (r *Run) CopyTo(other *Run) {
	other.init(r.lib, r.rules)
	other.log.copyModeFrom(&r.log)
	other.chance.copyModeFrom(&r.chance)
	other.history.clear()
	other.s.copyFrom(&r.s)
}

// CanonicalSnapshot returns a snapshot byte for byte as [Run.Snapshot] wrote it,
// however a JSON tool has since laid it out or ordered its keys.
func CanonicalSnapshot(data []byte) ([]byte, error) {
	var snap snapshot
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&snap); err != nil {
		return nil, err
	}
	return json.Marshal(&snap)
}
