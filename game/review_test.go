//go:build !js

package game

import (
	"testing"

	"github.com/glasswick/glasswick/engine/review"
)

func TestEveryStoredSampleOfAPastRunIsReviewed(t *testing.T) {
	for _, sample := range []string{format1, format1Text, format2, format3} {
		s := launchIn(t, unpacked(t, sample))
		book := s.config.Profile.History
		if book.Len() == 0 {
			t.Errorf("%s has no past run", sample)
		}
		for n := 1; n <= book.Len(); n++ {
			run, err := book.Run(n)
			s.check(err)
			recording, err := book.Recording(run)
			s.check(err)
			lib, err := book.Library(run, s.config.Profile.Shelf.Library())
			s.check(err)
			report, err := review.Run(recording, lib)
			s.check(err)
			if last := report.Prospects[len(report.Prospects)-1]; last.Floor < run.Stats.Floors-1 || (report.Ending == review.Won) != run.Won {
				t.Errorf("run %d of %s climbed %d floors, and its review ends as %s at %+v", n, sample, run.Stats.Floors, report.Ending, last)
			}
		}
	}
}
