package scenes

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// judgeAfter is how many ticks a menu must have been left alone before past runs are judged, so that a launch does not wait for them.
const judgeAfter = 30

// judging is the news of feats that has yet to be told.
type judging struct {
	// fromPast are those that have been found since the last toast about past runs.
	fromPast []*content.Feat
}

// judgeFeats gives the profile a tick's share of time to judge feats, and tells the player of any that are earned.
func (a *App) judgeFeats() {
	switch s := a.session; {
	case a.workshop != nil:
	case s == nil && a.idle >= judgeAfter:
		a.judgePastRuns()
	case s != nil && s.IsCurrent() && !a.animating():
		news, _ := a.profile.JudgeCurrent()
		for _, feat := range news {
			if !s.Run().Phase().Over() { // the end screen lists them
				a.toasts.Tell(featNews(feat))
			}
			a.changed()
		}
	}
}

func (a *App) judgePastRuns() {
	news, more := a.profile.JudgeAll()
	found := &a.judging.fromPast
	if *found = append(*found, news...); more || len(*found) == 0 {
		return
	}
	if n := len(*found); n == 1 {
		a.toasts.Tell(featNews((*found)[0]))
	} else {
		a.toasts.Tell(say.Plural(n, "Your runs so far have earned %d feat.", "Your runs so far have earned %d feats.", n))
	}
	*found = nil
	a.changed()
}

func featNews(feat *content.Feat) string {
	return say.Sentences(say.Text("Feat earned: %s.", feat.Title), wording.FeatOpens(feat))
}
