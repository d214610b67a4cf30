package profile

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// An otherRun waits while another is played. One that has ended waits for a history that cannot be added to.
type otherRun struct {
	*record.Session
	// file is where it is stored, or empty until it is.
	file string
}

func ended(run *record.Session) bool { return run.Run().Phase().Over() }

// Current returns the run that was played last, which may have ended, or nil.
func (p *Profile) Current() *record.Session { return p.current }

// Playing reports whether the current run is in progress, so that [Profile.Begin] would give it up.
func (p *Profile) Playing() bool { return p.current != nil && !ended(p.current) }

// runs returns every run that has a file, the current one first.
func (p *Profile) runs() []*record.Session {
	var runs []*record.Session
	if p.current != nil {
		runs = append(runs, p.current)
	}
	for _, other := range p.others {
		runs = append(runs, other.Session)
	}
	return runs
}

// InProgress returns the runs that can be continued, the current one first. An import can make them more than one.
func (p *Profile) InProgress() []*record.Session { return slices.DeleteFunc(p.runs(), ended) }

// Copies returns the runs in progress that are copies of a run, itself included.
func (p *Profile) Copies(of *record.Session) []*record.Session {
	return slices.DeleteFunc(p.InProgress(), func(run *record.Session) bool { return run.ID() != of.ID() })
}

// Daily returns the runs in progress that count as a date's daily.
func (p *Profile) Daily(date string) []*record.Session {
	return slices.DeleteFunc(p.InProgress(), func(run *record.Session) bool { return run.Marks().Daily != date || run.Marks().Practice })
}

// Begin makes a new run the current one. If that is in progress, it is given up.
func (p *Profile) Begin(run *record.Session, marks record.Marks) {
	if p.Playing() {
		if _, err := p.current.Apply(engine.Command{Type: engine.GiveUp}); err == nil {
			p.Save()
		}
	}
	run.Mark(marks)
	run.Stamp(p.now(), p.History.Len())
	p.Resume(run)
}

// Resume makes one of the runs in progress the current one. The one that was waits in its turn.
func (p *Profile) Resume(run *record.Session) {
	if run == p.current {
		return
	}
	p.makeCurrent(run)
	p.writeOthers()
	p.writeCurrent()
	p.reconcile()
	p.files.Flush()
}

func (p *Profile) makeCurrent(run *record.Session) {
	p.dropOthers(func(other *record.Session) bool { return other == run })
	if p.current != nil {
		p.others = append(p.others, otherRun{Session: p.current})
	}
	p.current = run
}

// Save stores the current run, after a command or a mark. One that has ended then enters the
// history. Should the process die between the two, the next launch enters it.
func (p *Profile) Save() {
	p.writeCurrent()
	p.files.Flush()
	if ended(p.current) {
		p.reconcile()
		p.files.Flush()
	}
}

// reconcile enters the runs that have ended, drops each that something else continues, and writes what has changed.
// Since a launch does so too, a run may safely be in two places at once.
func (p *Profile) reconcile() {
	entered := map[*record.Session]bool{}
	for _, run := range p.runs() {
		if !ended(run) {
			continue
		}
		err := p.History.Add(run, p.now())
		entered[run] = err == nil
		if err != nil {
			p.files.Notify(say.Text("A run could not be added to your history: %v. It is kept until it can be.", err))
		}
	}
	p.dropOthers(func(run *record.Session) bool { return entered[run] })
	p.dropOvertaken()
	p.writeOthers()
	if p.current != nil && p.current != p.runFile.run {
		p.writeCurrent()
	}
	var live []string
	for _, run := range p.InProgress() {
		live = append(live, run.ID())
	}
	p.History.MarkStale(live)
	record.DropBundles(p.files)
}

// dropOvertaken drops each run in progress that has been played further, in the history or in another copy.
func (p *Profile) dropOvertaken() {
	for _, run := range slices.Backward(p.InProgress()) { // of two alike, the current one stays
		further := p.continuing(run)
		switch {
		case further != nil:
			further.Mark(run.Marks())
			if run == p.current {
				p.makeCurrent(further)
			}
			p.rewrite(further)
		case p.History.Ending(run) != history.EndedFurther:
			continue
		case run == p.current:
			p.current = nil
			p.removeCurrent()
		}
		p.dropOthers(func(other *record.Session) bool { return other == run })
	}
}

// continuing returns another run in progress that has all of a run's commands, or nil.
func (p *Profile) continuing(run *record.Session) *record.Session {
	runs := p.InProgress()
	if i := slices.IndexFunc(runs, func(other *record.Session) bool { return other != run && other.Continues(run) }); i >= 0 {
		return runs[i]
	}
	return nil
}

// rewrite has reconcile store a run again, since its marks may have changed.
func (p *Profile) rewrite(run *record.Session) {
	if run == p.current {
		p.runFile.run = nil
	} else if p.dropOthers(func(other *record.Session) bool { return other == run }) {
		p.others = append(p.others, otherRun{Session: run})
	}
}

func (p *Profile) dropOthers(drop func(*record.Session) bool) (dropped bool) {
	p.others = slices.DeleteFunc(p.others, func(other otherRun) bool {
		if !drop(other.Session) {
			return false
		}
		dropped = true
		if other.file != "" {
			p.files.Remove(other.file)
		}
		return true
	})
	return dropped
}

func (p *Profile) writeOthers() {
	for i := range p.others {
		other := &p.others[i]
		if other.file != "" || ended(other.Session) && p.History.Has(other.Session) {
			continue
		}
		data := other.Save()
		if record.Readable(data) != nil && other.Session == p.runFile.run {
			data = p.runFile.data
		}
		other.file = otherName(data)
		other.KeepPacks(p.files)
		other.KeepBundle(p.files)
		p.files.Write(other.file, data)
	}
}

func (p *Profile) removeCurrent() {
	p.files.Remove(store.PreviousRun)
	p.files.Remove(store.Run)
	p.runFile = runFile{}
}
