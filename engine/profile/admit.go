package profile

import (
	"time"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

// A Refusal is why a run may not begin.
type Refusal uint8

// The refusals. A daily's seed is held back because any run on it shows that daily's map and offers.
const (
	DuskLocked Refusal = iota
	DailyUnfinished
	DailyToCome
)

func (r Refusal) Error() string {
	switch r {
	case DuskLocked:
		return say.Text("that Dusk is locked: win the level below it with this keeper, or unlock everything in Settings")
	case DailyUnfinished:
		return say.Text("that is the seed of today's daily, which can be practised once your first try has ended")
	case DailyToCome:
		return say.Text("that is the seed of a daily that is still to come")
	}
	panic("profile: unknown refusal")
}

// OpenDusk is the highest Dusk at which a keeper may begin a run. UnlockAll is the player's setting.
func (p *Profile) OpenDusk(keeper string, unlockAll bool) int {
	if unlockAll {
		return len(p.Library().Dusks)
	}
	return p.UnlockedDusk(keeper)
}

// Admit returns the marks with which a run of the player's own choosing begins, or a [Refusal].
func (p *Profile) Admit(run *record.Session, unlockAll bool) (record.Marks, error) {
	if p.duskLocked(run, unlockAll) {
		return record.Marks{}, DuskLocked
	}
	return p.AdmitShared(run, unlockAll)
}

// AdmitShared is [Profile.Admit] for a run that somebody else chose. A locked Dusk makes it a custom run, which opens no level.
func (p *Profile) AdmitShared(run *record.Session, unlockAll bool) (record.Marks, error) {
	setup := run.Setup()
	date, daily := record.DailyDate(setup.Seed)
	switch today := p.now().UTC().Format(time.DateOnly); {
	case !daily || p.now().IsZero() || date < today:
		return record.Marks{Custom: len(setup.Twists) > 0 || p.duskLocked(run, unlockAll)}, nil
	case p.DailyMarks(date).Practice:
		return record.Marks{Practice: true}, nil
	case date == today:
		return record.Marks{}, DailyUnfinished
	default:
		return record.Marks{}, DailyToCome
	}
}

func (p *Profile) duskLocked(run *record.Session, unlockAll bool) bool {
	return run.Setup().Dusk > p.OpenDusk(run.Run().View().Keeper.ID, unlockAll)
}

// DailyMarks returns the marks with which a date's daily begins: only the first try counts.
func (p *Profile) DailyMarks(date string) record.Marks {
	_, played := p.History.Daily(date)
	return record.Marks{Daily: date, Practice: played}
}
