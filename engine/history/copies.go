package history

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
)

// copiesOf returns the book's copies of a run. One whose page is damaged has only what names its replay.
func (b *History) copiesOf(id, content string) []*Summary {
	var copies []*Summary
	for _, number := range b.sums.byID()[id] {
		run, err := b.Run(number)
		if err != nil {
			run = &Summary{Number: number, ID: id, Content: content}
		}
		copies = append(copies, run)
	}
	return copies
}

// isCopy reports whether one of the book's runs was played as another with its ID was.
// That one's tape may be nil. Without both tapes, it goes by how they ended.
func (b *History) isCopy(ours, theirs *Summary, theirTape *record.Recording) bool {
	if tape, err := b.Recording(ours); err == nil && theirTape != nil {
		return slices.Equal(tape.Commands, theirTape.Commands)
	}
	return ours.Keeper.ID == theirs.Keeper.ID && ours.Won == theirs.Won && ours.Score == theirs.Score &&
		reflect.DeepEqual(ours.Stats, theirs.Stats) && slices.Equal(ours.Deck, theirs.Deck)
}

// Has reports whether the book has a run that has ended, played as this copy was.
func (b *History) Has(session *record.Session) bool {
	return slices.ContainsFunc(b.copiesOf(session.ID(), session.ContentHash()), func(run *Summary) bool {
		return b.isCopy(run, new(Summarise(session, time.Time{})), session.Recording())
	})
}

// An Ending is what the book has of a run that is in progress.
type Ending uint8

// The endings, from least to most.
const (
	NotEnded     Ending = iota // no copy in the book has all its commands
	GivenUpThere               // one was given up at the very point that it has reached
	EndedFurther               // one was played on from that point
)

// Ending compares a run in progress with the book's copies of it.
func (b *History) Ending(session *record.Session) Ending {
	ending, played := NotEnded, session.Commands()
	for _, run := range b.copiesOf(session.ID(), session.ContentHash()) {
		switch tape, err := b.Recording(run); {
		case err != nil || !record.Continues(tape.Commands, played):
		case slices.Equal(tape.Commands[len(played):], []engine.Command{{Type: engine.GiveUp}}):
			ending = max(ending, GivenUpThere)
		default:
			ending = EndedFurther
		}
	}
	return ending
}

// Stale reports whether a run is a copy that was given up while another went on. It is listed, but is no loss.
func (b *History) Stale(run *Summary) bool { return slices.Contains(b.sums.Stale, run.Number) }

// MarkStale decides which copies are stale, given the IDs of the runs in progress, and counts again if that has changed.
func (b *History) MarkStale(inProgress []string) {
	if b.closed != nil {
		return
	}
	var stale []int
	for id, numbers := range b.sums.byID() {
		if live := slices.Contains(inProgress, id); live || len(numbers) > 1 {
			stale = append(stale, b.staleAmong(numbers, live)...)
		}
	}
	slices.Sort(stale)
	if slices.Equal(stale, b.sums.Stale) {
		return
	}
	// Runs on a damaged page must keep their share, so the totals move by a difference.
	runs := b.Readable()
	before, after := total(runs, b.sums.Stale), total(runs, stale)
	b.sums.Overall.shift(before.Overall, after.Overall)
	for keeper, totals := range b.sums.Keepers {
		totals.shift(before.Keepers[keeper], after.Keepers[keeper])
		b.sums.Keepers[keeper] = totals
	}
	b.sums.Stale = stale
	b.writeProfile()
}

// staleAmong returns the copies of one run that were given up. If none went on, the best of them still counts.
func (b *History) staleAmong(numbers []int, wentOn bool) (stale []int) {
	var best *Summary
	for _, number := range numbers {
		switch run, err := b.Run(number); {
		case err != nil:
			if slices.Contains(b.sums.Stale, number) {
				stale = append(stale, number)
			} else {
				wentOn = wentOn || len(numbers) > 1
			}
		case !b.wasGivenUp(run):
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
func (b *History) wasGivenUp(run *Summary) bool {
	if run.Won || run.Stats.EndedBy != "" {
		return false
	}
	tape, err := b.Recording(run)
	return err != nil || slices.Contains(tape.Commands, engine.Command{Type: engine.GiveUp})
}
