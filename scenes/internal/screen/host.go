package screen

import (
	"time"

	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Host is what any screen may touch outside itself. A package that needs more declares a Host that extends it.
type Host interface {
	// Go leads to a screen of another package.
	Go(Route)
	// Show puts a screen in place of all that is showing, and leaves any run.
	Show(Screen)
	// Open adds an overlay, and Close takes away the top one.
	Open(Screen)
	Close()
	Stack() *Stack

	Profile() *profile.Profile
	Settings() *prefs.Store
	Device() *Device
	Backdrop() Backdrop
	Toasts() *ui.Toasts
	Controller() *ui.Controller
	// Copy puts text on the clipboard, and tells the player how that went.
	Copy(text string)
}

// A Device is what the platform offers the screens. All but Entropy may be unset.
type Device struct {
	Version string
	// Seed is filled in for every new run. Entropy makes one for a run that has none.
	Seed    string
	Entropy func() uint64
	Clock   func() time.Time
	// LinkedSeed is filled in until a run begins. Address is that of the page which plays links.
	LinkedSeed, Address string

	Languages []*say.Language
	// PicksFiles is whether the routes [PickZip] and [PickPicture] lead anywhere.
	PicksFiles bool
	// Export hands the player a file. Where is its path, or empty if the platform shows that.
	Export  func(name string, data []byte) (where string, err error)
	Browser store.Browser
	// Jobs is nil where the workshop cannot check, compare or hunt.
	Jobs job.Runner
	// NoSaves is set in the workshop of a folder, which stores no run.
	NoSaves bool

	// Unsaved is why the saves are not being stored, and Durability whether they may be cleared.
	Unsaved    error
	Durability store.Durability
}

// Now is the zero time where the platform has no clock.
func (d *Device) Now() time.Time {
	if d.Clock == nil {
		return time.Time{}
	}
	return d.Clock()
}
