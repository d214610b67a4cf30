package profile

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/engine/store"
)

// An Import is what other saves would add to a profile.
type Import struct {
	// OtherGames is how many games it adds to, besides the one being played. The counts of runs, feats and panes are of that one alone.
	OtherGames int

	// Runs are those in progress that it brings.
	Runs []ImportedRun
	// Of those in progress here, Ends were played to their end there, and Stays are untouched. Runs continue the rest.
	Ends, Stays []*record.Session
	PastRuns    int
	Feats       int
	// Panes are for the Window.
	Panes int
	// Repairs is whether it restores something that is damaged or missing here.
	Repairs bool
	Packs   int
	// Settings go only to a device with no runs, since they suit the one that they were made on.
	Settings bool
	// Faults are sentences about what cannot be read, and is left out.
	Faults []string

	to, from *Profile
	arrivals []*record.Session
	merge    *history.Merge
	packs    shelf.Import
	others   []*Import // one for each of the other games
}

// An ImportedRun is a run in progress, with how it stands to those here.
type ImportedRun struct {
	*record.Session
	// Diverges is whether a copy here was played on differently. That one stays.
	Diverges bool
}

// Empty reports whether the import would add nothing.
func (in *Import) Empty() bool {
	return len(in.Runs)+in.PastRuns+in.Feats+in.Panes+in.Packs+in.OtherGames == 0 && !in.Repairs && !in.Settings
}

// PlanImport reads the files of another device's saves, and changes nothing.
func (p *Profile) PlanImport(files store.Memory) *Import {
	theirs := store.New(files)
	return p.plan(theirs, true, func(game store.Game) (*Profile, []string) { return p.examine(theirs.Of(game)) })
}

// examine opens one game's files from elsewhere, and says what it had to leave out.
func (p *Profile) examine(files *store.Store) (from *Profile, faults []string) {
	from = newProfile(files, p.now)
	from.History.Readable()
	if len(from.Notices()) > 0 {
		faults = append(faults, say.Text("Part of their history or settings is damaged."))
	}
	from.loadRuns(p.libraryOf(files.Game()))
	if len(from.Notices()) > 0 {
		faults = append(faults, say.Text("A run in them is damaged or from a newer version."))
	}
	if from.dropForged() {
		faults = append(faults, say.Text("A run in them does not replay, so it is left out."))
	}
	for _, run := range from.runs() {
		if ended(run) {
			_ = from.History.Add(run, p.now()) // that device may have died before it could
		}
	}
	from.dropOvertaken()
	return from, faults
}

// dropForged keeps out a snapshot that no play could have led to.
func (p *Profile) dropForged() (dropped bool) {
	untrue := func(run *record.Session) bool {
		_, err := run.Recording().Timeline(run.Library())
		return err != nil
	}
	dropped = p.current != nil && untrue(p.current)
	if dropped {
		p.current = nil
	}
	return p.dropOthers(untrue) || dropped
}

// plan covers every game in their store, each of which read opens.
func (p *Profile) plan(theirs *store.Store, withPacks bool, read func(store.Game) (from *Profile, faults []string)) *Import {
	from, faults := read(p.files.Game())
	in := p.planGame(from)
	for _, game := range theirs.Games() {
		if game == p.files.Game() {
			continue
		}
		from, more := read(game)
		other := p.of(game).planGame(from)
		in.others, faults = append(in.others, other), append(faults, more...)
		if !other.Empty() {
			in.OtherGames++
		}
	}
	for _, fault := range faults {
		if !slices.Contains(in.Faults, fault) {
			in.Faults = append(in.Faults, fault)
		}
	}
	in.Settings = from.settings != nil && !slices.Equal(from.settings, p.settings) && p.unplayed()
	if withPacks {
		var err error
		in.packs, err = p.Shelf.PlanImport(theirs)
		if err != nil || len(theirs.Notices()) > 0 {
			in.Faults = append(in.Faults, say.Text("Their packs are damaged or from a newer version, so they are left out."))
		}
		in.Packs = in.packs.Len()
	}
	return in
}

// planGame covers what one game has to itself.
func (p *Profile) planGame(from *Profile) *Import {
	in := &Import{to: p, from: from, merge: p.History.PlanMerge(from.History)}
	in.PastRuns, in.Repairs = in.merge.Runs(), in.merge.Repairs()
	var opens bool
	in.Feats, opens = p.Feats.Lacks(from.Feats)
	in.Repairs = in.Repairs || opens && in.PastRuns == 0
	in.Panes = p.Window.Lacks(from.Window)
	ours := p.InProgress()
	for _, run := range from.runs() {
		in.consider(run, ours)
	}
	for _, run := range ours {
		if from.History.Ending(run) == history.EndedFurther {
			in.Ends = append(in.Ends, run)
		} else if !slices.ContainsFunc(in.Runs, func(brought ImportedRun) bool { return brought.Continues(run) }) {
			in.Stays = append(in.Stays, run)
		}
	}
	return in
}

// consider decides whether one of their runs comes over.
func (in *Import) consider(run *record.Session, ours []*record.Session) {
	if ended(run) {
		if !in.from.History.Has(run) && !in.to.History.Has(run) {
			in.arrivals = append(in.arrivals, run)
			in.PastRuns++
		}
		return
	}
	if slices.ContainsFunc(ours, func(here *record.Session) bool { return here.Continues(run) }) {
		in.arrivals = append(in.arrivals, run) // for its marks
		return
	}
	if in.to.History.Ending(run) != history.NotEnded || in.from.History.Ending(run) == history.EndedFurther {
		return
	}
	diverges := slices.ContainsFunc(ours, func(here *record.Session) bool { return here.ID() == run.ID() && !run.Continues(here) })
	in.arrivals, in.Runs = append(in.arrivals, run), append(in.Runs, ImportedRun{run, diverges})
}

// Apply carries the import out, before anything else changes the profile. If the
// process dies part-way it can be repeated: it adds only what is still lacking.
func (in *Import) Apply() error {
	p := in.to
	merged := errors.Join(in.merge.Apply(), p.Window.Merge(in.from.Window))
	for _, other := range in.others {
		merged = errors.Join(merged, other.Apply())
	}
	p.Feats.Merge(in.from.Feats)
	if in.Repairs {
		p.Feats.Reconsider()
	}
	for _, run := range in.arrivals {
		p.others = append(p.others, otherRun{Session: run})
	}
	p.reconcile()
	if live := p.InProgress(); !p.Playing() && len(in.Runs) > 0 && len(live) > 0 {
		p.Resume(live[0])
	}
	if in.Settings {
		p.SetSettings(in.from.settings)
	}
	p.files.Flush()
	if in.Packs > 0 { // last, since one of them may be another game, which the profile then follows
		return errors.Join(merged, in.packs.Apply())
	}
	return merged
}
