package feats

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
)

// One slice of a hearing is at most this many commands, and stops after this much of [engine.Run.Effort]: about a millisecond.
const (
	sliceCommands = 200
	sliceEffort   = 300_000
)

// modeOf says what kind of run feats take one for, and whether it earns any.
func modeOf(setup engine.Setup, marks record.Marks) (mode content.FeatMode, earns bool) {
	// A climb beyond a daily's win has the daily's twists, but not its mark.
	dealtTwists := marks.Daily != "" || setup.Endless && !marks.Custom
	switch {
	case marks.Practice, len(setup.Twists) > 0 && !dealtTwists:
		return content.PlainRun, false
	case setup.Challenge != "":
		return content.ChallengeRun, true
	case setup.Endless:
		return content.EndlessRun, true
	case marks.Daily != "":
		return content.DailyRun, true
	}
	return content.PlainRun, true
}

// A Hearing judges one run, a slice at a time.
type Hearing struct {
	judge *engine.Judge // nil if there is nothing more to judge
	// kept is what undo has left of the first read commands, and judged counts those of it that the judge has had.
	kept         []engine.Command
	read, judged int
	reported     int
}

// Hear begins to judge a run, with the content that it is pinned to, for some feats of any library.
func Hear(run *record.Recording, lib *content.Library, feats []*content.Feat) *Hearing {
	h := &Hearing{}
	if mode, earns := modeOf(run.Setup, run.Marks); earns && run.Rules <= engine.RulesVersion {
		h.judge, _ = engine.NewJudge(run.Rules, lib, run.Setup, mode, feats) // a run that cannot begin proves nothing
	}
	return h
}

// Advance is given all the run's commands so far, and [engine.Run.Undoable]. It judges some of those that can no longer
// be undone, so nothing is earned by a play that is taken back. It returns what they earn, and whether more are waiting.
func (h *Hearing) Advance(commands []engine.Command, undoable int) (earned []*content.Feat, more bool) {
	j := h.judge
	if j == nil {
		return nil, false
	}
	h.kept, h.read = engine.Kept(h.kept, commands[h.read:]), len(commands)
	settled := len(h.kept) - undoable
	for last, effort := min(settled, h.judged+sliceCommands), j.Effort()+sliceEffort; h.judged < last && j.Effort() < effort; h.judged++ {
		if j.Apply(h.kept[h.judged]) != nil || j.Finished() {
			h.judge = nil
			break
		}
	}
	earned, h.reported = j.Earned()[h.reported:], len(j.Earned())
	return earned, h.judge != nil && h.judged < settled
}
