package history

import (
	"bytes"
	"errors"
	"regexp"
	"slices"

	"github.com/glasswick/glasswick/engine/record"
)

// A Merge is what another history has that this one lacks. It holds until either changes.
type Merge struct {
	book    *History
	entries []entry
	// repairs are runs that are here, under these numbers, but have lost their summary or their replay.
	repairs []entry
	packs   []func()
	unlocks map[string]int
}

// isHash vets what becomes part of a file's name.
var isHash = regexp.MustCompile(`^[0-9a-f]{1,64}$`).MatchString

// PlanMerge compares the history with another. Runs of the other that cannot be read are left out, but not what they unlocked.
func (h *History) PlanMerge(other *History) *Merge {
	m := &Merge{book: h, unlocks: map[string]int{}}
	seen := map[string]bool{}
	for _, run := range other.Readable() {
		if !isHash(run.ID) || !isHash(run.Content) {
			continue
		}
		m.compare(other, run)
		if !seen[run.Content] {
			seen[run.Content] = true
			if keep := record.LackedPacks(h.files, other.files, run.Content); keep != nil {
				m.packs = append(m.packs, keep)
			}
		}
	}
	for _, keeper := range other.sums.keepers() {
		if dusk := other.Unlocked(keeper); dusk > h.Unlocked(keeper) {
			m.unlocks[keeper] = dusk
		}
	}
	return m
}

func (m *Merge) compare(other *History, theirs *Summary) {
	b := m.book
	copies := b.copiesOf(theirs.ID, theirs.Content)
	replay, _ := other.files.Read(replayName(theirs)) // without one, the run is still worth having
	// Most runs that both have came by an earlier merge, which spares decoding their replays.
	same := slices.IndexFunc(copies, func(run *Summary) bool {
		ours, _ := b.files.Read(replayName(run))
		return replay != nil && bytes.Equal(ours, replay)
	})
	mendsReplay := false
	if same < 0 {
		recording, err := other.Recording(theirs)
		if err != nil {
			replay = nil
		}
		same = slices.IndexFunc(copies, func(run *Summary) bool { return b.isCopy(run, theirs, recording) })
		if same < 0 {
			m.entries = append(m.entries, entry{*theirs, replay})
			return
		}
		_, err = b.Recording(copies[same])
		mendsReplay = replay != nil && err != nil && !errors.Is(err, record.ErrNewer)
	}
	if _, err := b.Run(copies[same].Number); err != nil || mendsReplay {
		mend := entry{*theirs, replay}
		mend.summary.Number = copies[same].Number
		m.repairs = append(m.repairs, mend)
	}
}

// Runs is how many past runs the merge adds.
func (m *Merge) Runs() int { return len(m.entries) }

// Repairs reports whether it restores something of the runs that are here, or brings only an unlock.
func (m *Merge) Repairs() bool {
	return len(m.repairs) > 0 || len(m.entries) == 0 && len(m.packs)+len(m.unlocks) > 0
}

// Apply adds the runs after the history's own, with their replays and packs.
func (m *Merge) Apply() error {
	b := m.book
	if m.Runs() == 0 && !m.Repairs() {
		return nil
	} else if b.closed != nil {
		return b.closed
	}
	for _, keep := range m.packs {
		keep()
	}
	var errs []error
	for _, e := range m.repairs {
		if _, err := b.Run(e.summary.Number); err != nil {
			errs = append(errs, b.writePage(pageOf(e.summary.Number), []Summary{e.summary}))
		}
		if run, err := b.Run(e.summary.Number); err == nil && e.replay != nil {
			b.files.Write(replayName(run), e.replay)
		}
	}
	errs = append(errs, b.add(m.entries))
	for keeper, dusk := range m.unlocks {
		if dusk > b.Unlocked(keeper) {
			put(&b.sums.Opened, keeper, dusk)
			b.writeProfile()
		}
	}
	return errors.Join(errs...)
}
