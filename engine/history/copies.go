package history

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
)

// copiesOf returns the history's copies of a run. One whose page is damaged has only what names its replay.
func (h *History) copiesOf(id, content string) []*Summary {
	var copies []*Summary
	for _, number := range h.sums.byID()[id] {
		run, err := h.Run(number)
		if err != nil {
			run = &Summary{Number: number, ID: id, Content: content}
		}
		copies = append(copies, run)
	}
	return copies
}

// isCopy reports whether one of the history's runs was played as another with its ID was.
// That one's recording may be nil. Without both recordings, it goes by how they ended.
func (h *History) isCopy(ours, theirs *Summary, theirRecording *record.Recording) bool {
	if recording, err := h.Recording(ours); err == nil && theirRecording != nil {
		return slices.Equal(recording.Commands, theirRecording.Commands)
	}
	return ours.Keeper.ID == theirs.Keeper.ID && ours.Won == theirs.Won && ours.Score == theirs.Score &&
		reflect.DeepEqual(ours.Stats, theirs.Stats) && slices.Equal(ours.Deck, theirs.Deck)
}

// Has reports whether the history has a run that has ended, played as this copy was.
func (h *History) Has(session *record.Session) bool {
	return slices.ContainsFunc(h.copiesOf(session.ID(), session.ContentHash()), func(run *Summary) bool {
		return h.isCopy(run, new(Summarise(session, time.Time{})), session.Recording())
	})
}

// An Ending is what the history has of a run that is in progress.
type Ending uint8

// The endings, from least to most.
const (
	NotEnded     Ending = iota // no copy in the history has all its commands
	GivenUpThere               // one was given up at the very point that it has reached
	EndedFurther               // one was played on from that point
)

// Ending compares a run in progress with the history's copies of it.
func (h *History) Ending(session *record.Session) Ending {
	ending, played := NotEnded, session.Commands()
	for _, run := range h.copiesOf(session.ID(), session.ContentHash()) {
		switch recording, err := h.Recording(run); {
		case err != nil || !record.Continues(recording.Commands, played):
		case slices.Equal(recording.Commands[len(played):], []engine.Command{{Type: engine.GiveUp}}):
			ending = max(ending, GivenUpThere)
		default:
			ending = EndedFurther
		}
	}
	return ending
}

// Stale reports whether a run is a copy that was given up while another went on. It is listed, but is no loss.
func (h *History) Stale(run *Summary) bool { return slices.Contains(h.sums.Stale, run.Number) }

// MarkStale decides which copies are stale, given the IDs of the runs in progress, and counts again if that has changed.
func (h *History) MarkStale(inProgress []string) {
	if h.closed != nil {
		return
	}
	var stale []int
	for id, numbers := range h.sums.byID() {
		if live := slices.Contains(inProgress, id); live || len(numbers) > 1 {
			stale = append(stale, h.staleAmong(numbers, live)...)
		}
	}
	slices.Sort(stale)
	if slices.Equal(stale, h.sums.Stale) {
		return
	}
	// Runs on a damaged page must keep their share, so the totals move by a difference.
	runs := h.Readable()
	before, after := total(runs, h.sums.Stale), total(runs, stale)
	h.sums.Overall.shift(before.Overall, after.Overall)
	for keeper, totals := range h.sums.Keepers {
		totals.shift(before.Keepers[keeper], after.Keepers[keeper])
		h.sums.Keepers[keeper] = totals
	}
	h.sums.Stale = stale
	h.writeProfile()
}

// staleAmong returns the copies of one run that were given up. If none went on, the best of them still counts.
func (h *History) staleAmong(numbers []int, wentOn bool) (stale []int) {
	var best *Summary
	for _, number := range numbers {
		switch run, err := h.Run(number); {
		case err != nil:
			if slices.Contains(h.sums.Stale, number) {
				stale = append(stale, number)
			} else {
				wentOn = wentOn || len(numbers) > 1
			}
		case !h.wasGivenUp(run):
			wentOn = true
		default:
			stale = append(stale, number)
			if best == nil || cmp.Or(cmp.Compare(run.Score, best.Score), cmp.Compare(run.Stats.Floors, best.Stats.Floors)) > 0 {
				best = run
			}
		}
	}
	return slices.DeleteFunc(stale, func(number int) bool { return !wentOn && best != nil && number == best.Number })
}

// wasGivenUp prefers the replay, since a run that the rules themselves end has no nemesis either.
func (h *History) wasGivenUp(run *Summary) bool {
	if run.Won || run.Stats.EndedBy != "" {
		return false
	}
	recording, err := h.Recording(run)
	return err != nil || slices.Contains(recording.Commands, engine.Command{Type: engine.GiveUp})
}
