package feats

import "slices"

// PlayedKeeper reports whether a past run had a keeper that no feat locked at the time. Such a keeper stays open.
func (l *Ledger) PlayedKeeper(id string) bool {
	l.survey()
	return slices.Contains(l.file.Keepers, id)
}

// PlayedLantern is [Ledger.PlayedKeeper] for a lantern.
func (l *Ledger) PlayedLantern(id string) bool {
	l.survey()
	return slices.Contains(l.file.Lanterns, id)
}

// survey reads the summaries that it has yet to see. What it finds is stored with the ledger's next change.
func (l *Ledger) survey() {
	for f := &l.file; f.Surveyed < l.past.Len(); {
		f.Surveyed++
		run, err := l.past.Run(f.Surveyed)
		if err != nil {
			continue
		}
		if !run.Lockable.Keeper {
			f.Keepers = union(f.Keepers, run.Keeper.ID)
		}
		if !run.Lockable.Lantern && run.LanternKind.ID != "" {
			f.Lanterns = union(f.Lanterns, run.LanternKind.ID)
		}
	}
}
