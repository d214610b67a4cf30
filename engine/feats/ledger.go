// Package feats keeps the feats that a player has earned, and what their runs from before there were locks left open.
//
// A [Ledger] is one file with a spare. It names feats by id and title, so it outlasts their packs, and it only
// grows, so two can be merged in any order. A [Hearing] judges one run, and [Ledger.JudgePast] the whole history.
package feats

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

const format = 1

var limit = store.Limit{Bytes: 4 << 20, Values: 200_000}

// An Earned is a feat that has been earned.
type Earned struct {
	history.Name
	When time.Time `json:"when,omitzero"`
	// Run is the ID of the run that earned it.
	Run string `json:"run"`
}

type file struct {
	Format int      `json:"format"`
	Earned []Earned `json:"earned,omitempty"`
	// Keepers and Lanterns were played while no feat locked them, in the first Surveyed runs of the history.
	Keepers  []string `json:"keepers,omitempty"`
	Lanterns []string `json:"lanterns,omitempty"`
	Surveyed int      `json:"surveyed,omitzero"`
	// The first Judged runs of the history have been judged for the feats with the ids JudgedFor.
	Judged    int      `json:"judged,omitzero"`
	JudgedFor []string `json:"judged_for,omitempty"`
}

// A Ledger is one player's feats. Whoever changes it must then flush its store.
type Ledger struct {
	files *store.Store
	past  *history.History
	file  file
	// closed is set if the file could not be read, and so may not be replaced.
	closed  bool
	backlog backlog
}

// Open reads the ledger of a history. Whatever is wrong with it becomes a notice of the store's.
func Open(files *store.Store, past *history.History) *Ledger {
	l := &Ledger{files: files, past: past}
	var err error
	l.file, err = store.LoadOrReset(files, store.Feats, decode, say.Text("Your feats were damaged, so they will be judged again from your past runs."))
	if l.closed = err != nil; l.closed {
		files.Notify(say.Text("Your feats cannot be opened: %v. They are left as they are.", err))
	}
	if max(l.file.Judged, l.file.Surveyed) > past.Len() {
		l.Reconsider()
	}
	return l
}

func decode(packed []byte) (f file, err error) {
	var version struct {
		Format int `json:"format"`
	}
	plain, err := limit.Unpack(packed)
	if err == nil && json.Unmarshal(plain, &version) == nil && version.Format > format {
		return file{}, fmt.Errorf("%w (format %d)", record.ErrNewer, version.Format)
	}
	if version.Format != format || json.Unmarshal(plain, &f) != nil || min(f.Judged, f.Surveyed) < 0 {
		return file{}, store.ErrDamaged
	}
	return f, nil
}

func (l *Ledger) write() {
	if l.closed {
		return
	}
	// Where there are no locks, another window may have written the file.
	if there, err := store.Load(l.files, store.Feats, decode); err == nil {
		l.file.take(&there)
	}
	l.file.Format = format
	data, err := json.Marshal(&l.file)
	if err == nil {
		data, err = limit.Pack(data)
	}
	if err == nil { // one that is too large is judged again from the history
		l.files.Write(store.Feats, data)
	}
}

// ByDate returns the feats that have been earned, oldest first, whether or not their packs are here.
func (l *Ledger) ByDate() []Earned {
	return slices.SortedStableFunc(slices.Values(l.file.Earned), func(a, b Earned) int { return a.When.Compare(b.When) })
}

// Find returns how the feat with an id was earned, and whether it was.
func (l *Ledger) Find(id string) (Earned, bool) {
	if i := l.file.index(id); i >= 0 {
		return l.file.Earned[i], true
	}
	return Earned{}, false
}

// Has reports whether a feat has been earned.
func (l *Ledger) Has(feat *content.Feat) bool { return l.file.index(feat.ID) >= 0 }

func (f *file) index(id string) int {
	return slices.IndexFunc(f.Earned, func(e Earned) bool { return e.ID == id })
}

// Unearned returns those of a library's feats that are still to do.
func (l *Ledger) Unearned(lib *content.Library) []*content.Feat {
	return slices.DeleteFunc(slices.Clone(lib.Feats), l.Has)
}

// Earn enters the feats that a run has earned, and returns those that are new.
func (l *Ledger) Earn(feats []*content.Feat, run string, when time.Time) (news []*content.Feat) {
	for _, feat := range feats {
		if !l.Has(feat) {
			news = append(news, feat)
			l.file.Earned = append(l.file.Earned, Earned{history.Name{ID: feat.ID, Title: feat.WrittenTitle()}, when.Truncate(time.Second), run})
		}
	}
	if news != nil {
		l.write()
	}
	return news
}

// Lacks compares the ledger with another. It returns how many feats a merge would add, and whether it would open anything else.
func (l *Ledger) Lacks(other *Ledger) (feats int, opens bool) {
	for _, e := range other.file.Earned {
		if l.file.index(e.ID) < 0 {
			feats++
		}
	}
	return feats, slices.ContainsFunc(other.file.Keepers, func(id string) bool { return !l.PlayedKeeper(id) }) ||
		slices.ContainsFunc(other.file.Lanterns, func(id string) bool { return !l.PlayedLantern(id) })
}

// Merge adds all that another ledger has.
func (l *Ledger) Merge(other *Ledger) {
	if l.file.take(&other.file) {
		l.write()
	}
}

// take adds what another file has, and reports whether that is anything. Of two runs that earned a feat, the earlier stands.
func (f *file) take(other *file) (changed bool) {
	places := make(map[string]int, len(f.Earned))
	for i, e := range f.Earned {
		places[e.ID] = i
	}
	for _, theirs := range other.Earned {
		switch i, known := places[theirs.ID]; {
		case !known:
			places[theirs.ID] = len(f.Earned)
			f.Earned, changed = append(f.Earned, theirs), true
		case cmp.Or(theirs.When.Compare(f.Earned[i].When), cmp.Compare(theirs.Run, f.Earned[i].Run)) < 0:
			f.Earned[i], changed = theirs, true
		}
	}
	played := len(f.Keepers) + len(f.Lanterns)
	f.Keepers, f.Lanterns = union(f.Keepers, other.Keepers...), union(f.Lanterns, other.Lanterns...)
	return changed || len(f.Keepers)+len(f.Lanterns) != played
}

func union(ids []string, more ...string) []string {
	all := slices.Concat(ids, more)
	slices.Sort(all)
	return slices.Compact(all)
}
