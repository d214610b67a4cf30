package engine

import "github.com/glasswick/glasswick/engine/content"

// mostStatuses is how many different statuses one fighter can have.
const mostStatuses = 1000

// changeStacks adds stacks of a status, or takes them away if n is negative. It returns how many more there are.
func (r *Run) changeStacks(source Source, who int, status *content.Status, n Number) int64 {
	f := &r.s.Fighters[who]
	r.charge(len(f.Statuses))
	var before, wait int64
	i := f.findStatus(status)
	if i >= 0 {
		before = f.Statuses[i].Count
	}
	after := max(0, sum(before, n.Result))
	switch {
	case after == before, before == 0 && len(f.Statuses) >= mostStatuses && r.bounded():
		return 0
	case after == 0:
		f.Statuses = cutOut(f.Statuses, i)
		r.ruleSources--
	case before == 0:
		r.s.Fight.LastAge++
		r.ruleSources++
		f.Statuses = append(f.Statuses, stack{Stack{status, after, status.Delay}, r.s.Fight.LastAge})
		wait = status.Delay
		r.addStatusHooks(f, &f.Statuses[len(f.Statuses)-1])
		if r.s.Notes != nil {
			r.dropMarks(Holder{Fighter: who, Status: status})
		}
	default:
		f.Statuses[i].Count, wait = after, f.Statuses[i].Wait
	}
	r.log.statusChanged(source, who, Stack{status, after, wait}, after-before, n.Ledger)
	return after - before
}

// hasStatusesAt reports whether any of a fighter's statuses would fade or count down at that time, if it does either.
func (f *fighter) hasStatusesAt(when content.FadeTime) bool {
	for i := range f.Statuses {
		if f.Statuses[i].Def.FadeOn == when {
			return true
		}
	}
	return false
}

// fadeTimes is a set of times.
type fadeTimes uint8

func (t *fadeTimes) add(when content.FadeTime)     { *t |= 1 << when }
func (t fadeTimes) has(when content.FadeTime) bool { return t>>(when&7)&1 != 0 }

// fade wears down a fighter's statuses that fade at the given time.
func (r *Run) fade(who int, when content.FadeTime) {
	f := &r.s.Fighters[who]
	if !f.alive() || r.s.Phase != InCombat {
		return
	}
	for i := len(f.Statuses) - 1; i >= 0; i-- {
		if s := &f.Statuses[i]; s.Def.FadeOn == when && s.Def.Fade != content.FadeNever {
			loss := [...]int64{content.FadeOne: 1, content.FadeHalf: s.Count - s.Count/2, content.FadeAll: s.Count}[s.Def.Fade]
			r.changeStacks(Source{}, who, s.Def, Number{Result: -loss})
		}
	}
}

// advanceStatuses marks a moment for a fighter's statuses: some fade and others count down.
func (r *Run) advanceStatuses(who int, when content.FadeTime) {
	if len(r.s.Fighters[who].Statuses)+len(r.queue) > 0 {
		r.fadeAndTick(who, when)
	}
}

func (r *Run) fadeAndTick(who int, when content.FadeTime) {
	f := &r.s.Fighters[who]
	if !f.alive() || r.s.Phase != InCombat {
		return
	}
	if f.fades.has(when) {
		r.fade(who, when)
	}
	if f.ticks.has(when) {
		r.tick(who, when)
	} else {
		r.countThings(len(f.Statuses))
	}
	r.drain()
}

// tick counts down a fighter's statuses that do so at the given time.
func (r *Run) tick(who int, when content.FadeTime) {
	r.countDown(Source{}, who, 1, func(s *content.Status) bool { return s.FadeOn == when })
}

// countDown brings some of a fighter's delayed statuses nearer. One that is due
// queues its rules and goes, so stacks that come after start a new countdown.
func (r *Run) countDown(source Source, who int, steps int64, concerned func(*content.Status) bool) {
	f := &r.s.Fighters[who]
	r.countThings(len(f.Statuses))
	for i := 0; i < len(f.Statuses); i++ {
		s := &f.Statuses[i]
		if s.Wait == 0 || !concerned(s.Def) {
			continue
		}
		s.Wait = max(0, s.Wait-steps)
		r.log.countedDown(source, who, s.Stack)
		if s.Wait == 0 {
			r.found = r.found[:0]
			r.addStatus(content.Due.Hook(), who, s)
			r.sortFound()
			r.enqueueFound(&facts{subject: who, other: nobody})
			r.changeStacks(Source{}, who, s.Def, Number{Result: -s.Count})
			i--
		}
	}
}
