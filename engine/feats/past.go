package feats

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/history"
)

// writeEvery is how many past runs are judged between two notes of how far that has come.
const writeEvery = 50

// A backlog is the work in hand on the runs that have yet to be judged.
type backlog struct {
	// today is the library whose feats they are judged for.
	today    *content.Library
	hearing  *Hearing
	commands []engine.Command
	// libraries has those that runs were pinned to, by hash. One that is lost is nil.
	libraries map[string]*content.Library
}

// Reconsider has every past run looked at again, as after some have been repaired.
func (l *Ledger) Reconsider() { l.file.Judged, l.file.Surveyed, l.backlog = 0, 0, backlog{} }

// JudgePast does a slice of the work of judging the history for today's feats, oldest run first. It returns
// those that are newly earned, and whether there is more to do. Each run is judged once, unless there is a new feat.
func (l *Ledger) JudgePast(today *content.Library) (news []*content.Feat, more bool) {
	f, b := &l.file, &l.backlog
	if b.today != today {
		l.judgeFor(today)
	}
	if f.Judged >= l.past.Len() || len(today.Feats) == 0 {
		return nil, false
	}
	if run, err := l.past.Run(f.Judged + 1); err == nil {
		var earned []*content.Feat
		if b.hearing == nil {
			earned = l.begin(run)
		} else if earned, more = b.hearing.Advance(b.commands, 0); !more {
			b.hearing, b.commands = nil, nil
		}
		if news = l.Earn(earned, run.ID, run.Ended); b.hearing != nil {
			return news, true
		}
	}
	f.Judged++
	if more = f.Judged < l.past.Len(); !more {
		l.survey()
		clear(b.libraries)
	}
	if !more || f.Judged%writeEvery == 0 {
		l.write()
	}
	return news, more
}

func (l *Ledger) judgeFor(today *content.Library) {
	f := &l.file
	l.backlog = backlog{today: today, libraries: map[string]*content.Library{}}
	if slices.ContainsFunc(l.Unearned(today), func(feat *content.Feat) bool { return !slices.Contains(f.JudgedFor, feat.ID) }) {
		f.Judged = 0
	}
	f.JudgedFor = nil
	for _, feat := range today.Feats {
		f.JudgedFor = append(f.JudgedFor, feat.ID)
	}
}

// begin returns the feats that a run's summary proves, and readies a hearing if its replay may prove others.
func (l *Ledger) begin(run *history.Summary) (proved []*content.Feat) {
	b := &l.backlog
	setup := run.Setup()
	setup.Endless = run.Endless()
	mode, earns := modeOf(setup, run.Marks)
	attempt := content.Attempt{Keeper: run.Keeper.ID, Lantern: run.LanternKind.ID, Dusk: run.Dusk, Mode: mode}
	var open []*content.Feat
	for _, feat := range l.Unearned(b.today) {
		switch {
		case !earns, !feat.Admits(attempt), feat.Win && !run.Won:
		case feat.Win && feat.If == nil:
			proved = append(proved, feat)
		default:
			open = append(open, feat)
		}
	}
	if open == nil {
		return proved
	}
	recording, err := l.past.Recording(run)
	if err != nil {
		return proved
	}
	lib, tried := b.libraries[run.Content]
	if !tried {
		lib, _ = l.past.Library(run, b.today)
		b.libraries[run.Content] = lib
	}
	if lib != nil {
		b.hearing, b.commands = Hear(recording, lib, open), recording.Commands
	}
	return proved
}
