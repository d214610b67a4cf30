package profile

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/feats"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
)

// A liveHearing is that of a run that is being played, for the feats of a library.
type liveHearing struct {
	*feats.Hearing
	run   *record.Session
	today *content.Library
}

// JudgeCurrent does a slice of the work of judging the current run, and costs next to nothing if there is none to do.
// It returns the feats that are newly earned, and whether there is more. Whatever is left undone is done once the run is in the history.
func (p *Profile) JudgeCurrent() (news []*content.Feat, more bool) {
	run, today := p.current, p.Library()
	if run == nil || today == nil {
		return nil, false
	}
	if p.hearing.run != run || p.hearing.today != today {
		p.hearing = liveHearing{feats.Hear(run.Recording(), run.Library(), p.Feats.Unearned(today)), run, today}
	}
	earned, more := p.hearing.Advance(run.Commands(), run.Run().Undoable())
	if len(earned) > 0 {
		news = p.Feats.Earn(earned, run.ID(), p.now())
		p.files.Flush()
	}
	return news, more
}

// JudgeAll is [Profile.JudgeCurrent] for the past runs too. One slice may have to load the packs
// of an earlier release, so it is for between runs. It waits while the saves cannot be written.
func (p *Profile) JudgeAll() (news []*content.Feat, more bool) {
	if p.Shelf == nil || p.files.Err() != nil {
		return nil, false
	}
	news, more = p.Feats.JudgePast(p.Library())
	if !more {
		var latest []*content.Feat
		latest, more = p.JudgeCurrent()
		news = append(news, latest...)
	}
	p.files.Flush()
	return news, more
}

// KeeperLock returns a feat that would open a keeper, or nil if the player may choose them. UnlockAll is the player's setting.
// Only a choice is held to it: a run whose setup was given, as a daily's or a link's is, may have any keeper.
func (p *Profile) KeeperLock(id string, unlockAll bool) *content.Feat {
	return p.lock(p.Library().OpenersOfKeeper(id), unlockAll, func() bool {
		return p.Feats.PlayedKeeper(id) || slices.ContainsFunc(p.InProgress(), func(run *record.Session) bool {
			return run.Setup().Keeper == id && !history.LockableIn(run).Keeper
		})
	})
}

// LanternLock is [Profile.KeeperLock] for a lantern.
func (p *Profile) LanternLock(id string, unlockAll bool) *content.Feat {
	return p.lock(p.Library().OpenersOfLantern(id), unlockAll, func() bool {
		return p.Feats.PlayedLantern(id) || slices.ContainsFunc(p.InProgress(), func(run *record.Session) bool {
			return run.Setup().Lantern == id && !history.LockableIn(run).Lantern
		})
	})
}

func (p *Profile) lock(openers []*content.Feat, unlockAll bool, played func() bool) *content.Feat {
	if unlockAll || len(openers) == 0 || slices.ContainsFunc(openers, p.Feats.Has) || played() {
		return nil
	}
	return openers[0]
}
