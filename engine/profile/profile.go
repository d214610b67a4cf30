// Package profile is all that one player has stored: the runs in progress, the
// history with its unlocks, the added packs and the settings. It knows no screen.
// The packs and the settings are shared, and each game has the rest to itself.
//
// It holds to one rule: no command, result or unlock is ever discarded. A copy of a run
// gives way only to one that continues it, and copies that have diverged are all kept.
// So saves can be imported in any order, and a tab that could not save can catch up later.
package profile

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/feats"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/rose"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/engine/store"
)

// A Profile is one player's saves, open at the game that the shelf makes. Each of its changes is stored at once, or else [Profile.Unsaved] says why not.
type Profile struct {
	History *history.History
	Feats   *feats.Ledger
	Window  *rose.Window
	// Shelf is nil in a profile that was opened with no content.
	Shelf *shelf.Shelf

	// files are the game's own.
	files    *store.Store
	base     *content.Library
	now      func() time.Time
	settings []byte
	// libraries are those that run files were found pinned to, by hash.
	libraries map[string]*content.Library

	current *record.Session
	others  []otherRun
	runFile runFile
	hearing liveHearing
}

// Open reads the saves, and repairs what it can. Base is the content that the added packs
// go on top of; without it, only the settings are read. Now may be nil.
func Open(files *store.Store, base *content.Library, now func() time.Time) *Profile {
	p := new(Profile)
	p.load(files, base, now)
	p.takeHandovers()
	return p
}

// load replaces all that the profile holds.
func (p *Profile) load(files *store.Store, base *content.Library, now func() time.Time) {
	if base == nil {
		*p = *newProfile(files, now)
		files.Flush()
		return
	}
	packs := shelf.Open(files, base)
	packs.Changed = p.followShelf
	p.base, p.now = base, now
	p.enter(files, packs)
}

// newProfile reads all but the runs of the game whose files these are. It has no shelf.
func newProfile(files *store.Store, now func() time.Time) *Profile {
	if now == nil {
		now = func() time.Time { return time.Time{} }
	}
	past := history.Open(files)
	return &Profile{
		History: past, Feats: feats.Open(files, past), Window: rose.Open(files), files: files, now: now,
		settings: loadSettings(files.Shared()), libraries: map[string]*content.Library{},
	}
}

// Library returns the content of new runs.
func (p *Profile) Library() *content.Library {
	if p.Shelf == nil {
		return nil
	}
	return p.Shelf.Library()
}

// UnlockedDusk is the highest Dusk that wins have opened to a keeper.
func (p *Profile) UnlockedDusk(keeper string) int {
	return min(p.History.Unlocked(keeper), len(p.Library().Dusks))
}

// Unsaved returns why some changes have not been stored, or nil. They wait in
// memory, where an export finds them, and each later change tries again.
func (p *Profile) Unsaved() error { return cmp.Or(p.files.Err(), p.runFile.fault) }

// Storing reports whether storage has yet to answer for a change.
func (p *Profile) Storing() bool { return p.files.Busy() }

// Notices returns, once each, sentences for the player about what was found damaged.
func (p *Profile) Notices() []string { return p.files.Notices() }

// loadSettings returns even broken settings, since each of their keys is read on its own.
func loadSettings(files *store.Store) []byte {
	data, _ := store.Load(files, store.Settings, func(data []byte) ([]byte, error) {
		if !json.Valid(data) {
			return data, store.ErrDamaged
		}
		return data, nil
	})
	return data
}

// Settings returns what [Profile.SetSettings] was last given, or nil.
func (p *Profile) Settings() []byte { return p.settings }

// SetSettings replaces the settings, which are JSON.
func (p *Profile) SetSettings(data []byte) {
	if p.settings != nil && !json.Valid(p.settings) {
		p.files.Shared().SetAside(store.Settings, p.settings)
	}
	p.settings = data
	p.files.Shared().Write(store.Settings, data)
	p.files.Flush()
}
