// Package saves gives a [store.Store] its device: a folder, or a browser's storage.
//
// One window, tab or pipe writes at a time. Any other gets the saves as they were when
// it opened, cannot change them, and is handed a new device once it may take them over.
package saves

import "github.com/glasswick/glasswick/engine/store"

// Access is how a process shares the saves with others.
type Access uint8

// The kinds of access.
const (
	// Sole is for a phone, which runs one copy of the game.
	Sole Access = iota
	// Exclusive keeps later windows from writing, and waits for an earlier one to close.
	Exclusive
	// SettingsOnly is for the workshop, which may be open beside the game. It stores only the settings, and a crash's report.
	SettingsOnly
)

func unavailable(why error) store.Device { return store.ReadOnly(store.Memory{}, why) }
