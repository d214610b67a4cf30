//go:build !js

package saves

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/glasswick/glasswick/engine/store"
)

// A Place is the folder of a player's saves.
type Place struct {
	folder  folder
	lock    lock
	journal *journal // nil unless this process writes
	// waiting is set while another window has the saves. Polls counts the calls since the lock was last tried.
	waiting bool
	polls   int
}

// Open returns the saves in dir, which it creates if need be. An empty dir means
// the glasswick folder in the user's configuration directory. Where there can be
// no such folder the game still plays, and the device's fault says why.
func Open(dir string, access Access) (*Place, store.Device) {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return &Place{}, unavailable(fmt.Errorf("there is no folder for saves: %w", err))
		}
		dir = filepath.Join(config, "glasswick")
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return &Place{}, unavailable(fmt.Errorf("the folder for saves cannot be made: %w", err))
	}
	p := &Place{folder: folder(dir)}
	if access == SettingsOnly {
		return p, settingsOnly{store.New(ReadOnlyView(dir)).Snapshot(), p.folder}
	}
	p.waiting = access == Exclusive && !p.claim()
	if p.waiting {
		return p, &secondWindow{Device: store.ReadOnly(store.New(ReadOnlyView(dir)).Snapshot(), store.ErrElsewhere), folder: p.folder}
	}
	p.journal = openJournal(p.folder)
	return p, p.journal
}

// ReadOnlyView returns the files in a folder as their writer last left them, to read only.
func ReadOnlyView(dir string) store.Device {
	j, _ := readJournal(folder(dir))
	return store.ReadOnly(j, store.ErrElsewhere)
}

func (p *Place) claim() (got bool) {
	p.lock, got = tryLock(p.Path(lockName))
	return got
}

// Poll is for every tick. It returns a new device once the saves have come to this window, and otherwise nil.
func (p *Place) Poll() store.Device {
	const pollsBetweenTries = 30
	if !p.waiting {
		return nil
	}
	p.polls++
	if p.polls%pollsBetweenTries != 0 || !p.claim() {
		return nil
	}
	p.waiting, p.journal = false, openJournal(p.folder)
	return p.journal
}

// Path returns where a file of the saves is, or "" if there is no folder.
func (p *Place) Path(name string) string {
	if p.folder == "" {
		return ""
	}
	return filepath.Join(string(p.folder), name)
}

// Wait returns once all that was stored is on the disk and under its own name.
func (p *Place) Wait() error {
	if p.journal == nil {
		return nil
	}
	return p.journal.wait()
}

// Close waits, and lets another window have the saves.
func (p *Place) Close() error {
	defer p.lock.release()
	return p.Wait()
}
