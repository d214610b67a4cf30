package history

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// mostRuns is beyond any player, so a profile that counts more is damaged.
const mostRuns = 500_000

// A History is one player's past runs. Whoever changes it must then flush its store.
type History struct {
	files *store.Store
	sums  sums
	pages map[int]page // those read so far
	// closed is why nothing may be written, if the history could not be opened.
	closed error
}

// Open reads the profile and the last page. Whatever is wrong with them becomes a notice of the store's.
func Open(files *store.Store) *History {
	b := &History{files: files}
	if err := b.reload(); err != nil {
		files.Notify(say.Text("Your history cannot be opened: %v. It is left as it is, and runs wait until they can be added to it.", err))
	}
	return b
}

func (h *History) reload() error {
	h.pages = map[int]page{}
	h.closed = h.load()
	return h.closed
}

// load reads the profile and adds any runs that the pages have beyond it.
func (h *History) load() error {
	stored, err := store.Load(h.files, store.Profile, decodeSums)
	damaged := errors.Is(err, store.ErrDamaged)
	if err != nil && !damaged && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", store.Profile, err)
	}
	h.sums = stored
	unindexed := len(stored.IDs) != stored.Through
	if unindexed {
		h.index()
	}
	if err := h.countNewRuns(); err != nil {
		return err
	}
	if damaged {
		kept, err := h.setAside(store.Profile)
		if err != nil {
			return fmt.Errorf("keeping the damaged %s: %w", store.Profile, err)
		}
		h.files.Notify(say.Sentences(say.Text("Your totals and unlocks were damaged, so they were counted again from your past runs."), store.KeptAs(kept)))
	}
	if damaged || unindexed || h.sums.Through != stored.Through {
		h.writeProfile()
	}
	return nil
}

func decodeSums(packed []byte) (sums, error) {
	s, err := profileFile.Decode(packed)
	if s.Through < 0 || s.Through > mostRuns {
		return sums{}, store.ErrDamaged
	}
	return s, err
}

// index converts a profile of format 1, which had the IDs of only the latest runs.
func (h *History) index() {
	s := &h.sums
	s.IDs = make([]string, s.Through)
	copy(s.IDs[max(0, s.Through-len(s.Recent)):], s.Recent)
	s.Recent = nil
	for _, run := range h.Readable() {
		s.IDs[run.Number-1] = run.ID
	}
}

func (h *History) countNewRuns() error {
	for n := pageOf(h.Len() + 1); ; n++ {
		switch page := h.page(n); {
		case errors.Is(page.err, fs.ErrNotExist):
			return nil
		case errors.Is(page.err, store.ErrDamaged):
			h.files.Notify(say.Text("Some of your past runs cannot be read, because %s is damaged.", pageName(n)))
		case page.err != nil:
			return page.err
		default:
			for i := range page.runs {
				if run := &page.runs[i]; run.Number > h.Len() {
					h.sums.list(run)
				}
			}
		}
	}
}

// writeProfile leaves one that is too large unwritten: the next load adds up the same pages again.
func (h *History) writeProfile() {
	if data, err := profileFile.Encode(&h.sums); err == nil {
		h.files.Write(store.Profile, data)
	}
}

// Add adds a run that has ended, unless that very copy is already in.
func (h *History) Add(session *record.Session, ended time.Time) error {
	if !session.Run().Phase().Over() {
		return errors.New("the run has not ended")
	} else if h.Has(session) {
		return nil
	}
	// Where there are no locks, another window may have added runs.
	if err := h.reload(); err != nil || h.Has(session) {
		return err
	}
	replay, err := replayFile.Encode(session.Recording())
	if err != nil {
		return err
	}
	session.KeepPacks(h.files)
	return h.add([]entry{{Summarise(session, ended), replay}})
}

// An entry is what is written of a run. One from another history may have no replay.
type entry struct {
	summary Summary
	replay  []byte
}

// add writes runs after those that are there, a page at a time.
func (h *History) add(entries []entry) error {
	for len(entries) > 0 {
		batch := entries[:min(len(entries), pageSize-h.Len()%pageSize)]
		runs := make([]Summary, len(batch))
		for i, e := range batch {
			runs[i] = e.summary
			runs[i].Number = h.Len() + 1 + i
		}
		if err := h.writePage(pageOf(h.Len()+1), runs); err != nil {
			return err
		}
		for i, e := range batch {
			h.sums.list(&runs[i])
			if e.replay != nil {
				h.files.Write(replayName(&runs[i]), e.replay)
			}
		}
		h.writeProfile()
		entries = entries[len(batch):]
	}
	return nil
}
