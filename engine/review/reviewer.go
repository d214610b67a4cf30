package review

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

// How far the work has come at the end of each stage.
const (
	replayed, charted, screened, suspected, confirmed = 0.02, 0.16, 0.7, 0.8, 1.0
)

// A reviewer makes one report.
type reviewer struct {
	report   Report
	timeline *record.Timeline
	progress float64

	judge   *bot.Judge
	pause   func()
	steps   int
	samples [2]engine.Run
}

func newReviewer(pause func()) *reviewer {
	r := &reviewer{pause: pause, report: Report{Prospects: []Prospect{}, Mistakes: []Mistake{}}}
	r.judge = bot.NewJudge(func() {
		r.steps++
		if r.steps%stepsPerPause == 0 {
			pause()
		}
	})
	return r
}

func (r *reviewer) review(recording *record.Recording, lib *content.Library) (err error) {
	if r.timeline, err = recording.PausingTimeline(lib, r.pause); err != nil {
		return err
	}
	told, err := tell(recording, lib, r.pause)
	if err != nil {
		return err
	}
	r.report.Ending, r.report.Acts, r.report.Decisions = told.ending, told.acts(), told.count
	r.chart(told)
	mistakes := r.confirm(r.screen(told.decisions))
	for _, m := range mistakes {
		r.timeline.Prepare(m.After, r.pause)
	}
	r.report.Mistakes, r.progress = mistakes, confirmed
	return nil
}

// advance notes that done of a stage's items are finished.
func (r *reviewer) advance(from, to float64, done, of int) {
	r.progress = from + (to-from)*float64(done)/float64(of)
}

// chart gives each checkpoint its outlook, and reports the prospects.
func (r *reviewer) chart(told *story) {
	var last *way
	for i, at := range told.checkpoints {
		r.advance(replayed, charted, i, len(told.checkpoints))
		if at.position.Phase().Over() { // a pack can end a run as it begins
			break
		}
		in := at.position.Inspect()
		if last != nil && last.actsLeft != in.ActsLeft() {
			last = nil
		}
		w := wayFrom(in, told.dusk)
		w.danger = r.measureDanger(at.position, last)
		at.outlook, last = fitted.outlook(w), w
		r.addProspect(in, at.left, at.outlook.chanceAfter(in))
	}
	if in := told.end.Inspect(); told.ending == Won {
		r.addProspect(in, in.Room(), 1)
	} else if told.ending == Lost {
		r.addProspect(in, in.Room(), 0)
	}
}

// addProspect replaces any that the floor has already.
func (r *reviewer) addProspect(in engine.Inspector, room content.Room, chance float64) {
	r.report.Prospects = slices.DeleteFunc(r.report.Prospects, func(p Prospect) bool { return p.Floor == in.Floor() })
	r.report.Prospects = append(r.report.Prospects, Prospect{Floor: in.Floor(), Room: room, Chance: chance, HP: in.Vitals(engine.Keeper).HP})
}

// screen compares each decision with the bot's on a few samples, the latest first, and returns the suspects.
func (r *reviewer) screen(decisions []*decision) (found []*comparison) {
	began := r.steps
	for _, d := range slices.Backward(decisions) {
		spent, adviser := r.steps-began, bot.Search
		if spent >= 2*screeningSteps {
			break
		} else if spent > screeningSteps/4+screeningSteps/len(decisions)*r.report.Judged { // the last fights are the longest
			adviser = bot.Greedy
		}
		r.advance(charted, screened, r.report.Judged, len(decisions))
		r.report.Judged++
		if c := r.compare(d, adviser); c != nil {
			r.sample(c, forScreening, screeningPairs, false)
			found = append(found, c)
		}
	}
	return worst(found, suspects, 0)
}

// confirm returns the suspects that stand up to more samples. The verdict has samples of its own,
// since those that made a decision stand out among hundreds flatter it.
func (r *reviewer) confirm(found []*comparison) []Mistake {
	for i, c := range found {
		r.advance(screened, suspected, i, len(found))
		r.sample(c, forScreening, suspectPairs, true)
	}
	found = worst(found, finalists, suspectErrors)
	for i, c := range found {
		r.advance(suspected, confirmed, i, len(found))
		c = r.narrow(c)
		found[i] = &comparison{decision: c.decision, better: c.better}
		r.sample(found[i], forVerdict, verdictPairs, true)
	}
	found = slices.DeleteFunc(found, func(c *comparison) bool { return c.atLeast(0) < leastCost })
	mistakes := []Mistake{}
	for _, c := range worst(worst(found, mostMistakes, likelyErrors), mostMistakes, 0) {
		m := c.mistake(r.pause)
		m.Words.Cost = say.Sentences(m.Words.Cost, m.aboveForecast(r.report.Prospects))
		mistakes = append(mistakes, m)
	}
	return mistakes
}

// narrow drops a decision's first commands for as long as most of its cost comes after them.
func (r *reviewer) narrow(c *comparison) *comparison {
	least := narrowedShare * c.atLeast(0)
	for range mostNarrowings {
		if len(c.played) < 2 {
			break
		}
		if c.played[0] == c.better[0] && len(c.better) > 1 {
			c = &comparison{decision: c.rest(), better: c.better[1:]}
			continue
		}
		rest := r.compare(c.rest(), bot.Search)
		if rest == nil {
			break
		}
		r.sample(rest, forScreening, suspectPairs, true)
		if rest.atLeast(0) < least {
			break
		}
		c = rest
	}
	return c
}

// worst returns the n comparisons that cost most, less some standard errors, if that leaves anything.
// Of those that repeat one another it keeps the worst.
func worst(all []*comparison, n int, errors float64) []*comparison {
	all = slices.DeleteFunc(all, func(c *comparison) bool { return c.atLeast(errors) <= 0 })
	slices.SortStableFunc(all, func(a, b *comparison) int { return cmp.Compare(b.atLeast(errors), a.atLeast(errors)) })
	var kept []*comparison
	for _, c := range all {
		if len(kept) < n && !slices.ContainsFunc(kept, c.repeats) {
			kept = append(kept, c)
		}
	}
	return kept
}
