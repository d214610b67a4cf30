package profile

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// takeHandovers imports what was played in windows and tabs that could not save.
// One that cannot be read whole is left, since its window may be writing it.
func (p *Profile) takeHandovers() {
	if p.Shelf == nil || p.files.Err() != nil {
		return
	}
	shared := p.files.Shared()
	names, _ := shared.Names(store.HandoverPrefix) // the next launch looks again
	for _, name := range names {
		files, err := shared.AsHandedOver(name)
		if err != nil {
			continue
		}
		in := p.PlanImport(files)
		if !in.Empty() {
			p.files.Notify(say.Text("What you played in another window or tab has been added to your saves."))
		}
		if in.Apply() == nil && len(in.Faults) == 0 {
			shared.Remove(name)
		}
	}
	p.files.Flush()
}

// MoveTo takes the profile to the saves as another window or tab has left them, and adds whatever
// was played here and could not be stored. If the current run is still the same, it stays the same value.
func (p *Profile) MoveTo(files *store.Store) error {
	old := *p
	shared := old.files.Shared()
	shared.CarryOver(store.Shelf, files) // an import would bring no removal or switch
	p.load(files, p.base, p.now)
	defer p.takeHandovers()
	var err error
	if !old.files.Stored() {
		in := p.plan(shared, shared.Waiting(store.Shelf), func(game store.Game) (*Profile, []string) { return old.of(game), nil })
		in.Settings = shared.Waiting(store.Settings)
		err = in.Apply()
	}
	if old.current == nil || old.files.Game() != p.files.Game() {
		return err
	}
	for _, run := range p.runs() {
		if run.Continues(old.current) && old.current.Continues(run) && (run == p.current || old.files.Waiting(store.Run)) {
			old.current.Mark(run.Marks())
			p.Resume(run)
			p.Resume(old.current)
		}
	}
	return err
}
