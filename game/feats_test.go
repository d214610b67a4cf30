//go:build !js

package game

import "testing"

// leftAtTitle waits there for as long as judging the past runs takes.
func (s saver) leftAtTitle() saver {
	for range 120 {
		s.app.Update(nil)
	}
	return s.relaunched()
}

func (s saver) wantFeats(earned bool, ids ...string) {
	s.t.Helper()
	for _, id := range ids {
		if _, has := s.config.Profile.Feats.Find(id); has != earned {
			s.t.Errorf("%s is earned: %v, want %v", id, has, earned)
		}
	}
}

// Formats 1 and 2 have wins from before there was a wick. Format 3 has no win, and runs that light and keep.
func TestOldSavesEarnTheFeatsThatTheyProveAfterTheLaunch(t *testing.T) {
	wins, lights := []string{"the_light_holds"}, []string{"first_light", "keepsake"}
	for sample, won := range map[string]bool{format1: true, format2: true, format3: false} {
		s := launchIn(t, unpacked(t, sample))
		s.wantFeats(false, append(wins, lights...)...)
		s = s.leftAtTitle()
		s.wantFeats(won, wins...)
		s.wantFeats(!won, lights...)
	}
	launchIn(t, unpacked(t, format1Text)).leftAtTitle().wantFormat1TextRuns()
}
