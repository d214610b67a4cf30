package scenes

import (
	"io"
	"io/fs"
	"time"

	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/sound"
)

// Config is what an App needs from its platform.
type Config struct {
	// Profile is the player's saves, and through its packs the content of new runs.
	Profile *profile.Profile
	// Seed, if set, is filled in for every new run. Entropy makes one for a run that has none.
	Seed    string
	Entropy func() uint64
	// Version, if set, is shown on the title.
	Version string
	// Debug, if set, receives the engine's debug log.
	Debug io.Writer
	// Now is the platform's clock. With none, there is no daily run.
	Now func() time.Time
	// Clipboard, if set, lets the player copy text.
	Clipboard Clipboard
	// Address, if set, is that of a page which plays links. A shared result then ends with one.
	Address string
	// Link is what follows the path in the address that opened the game. A run that it names is shown in place of the title.
	Link string
	// Challenge, if set, is the id of one to show in place of the title.
	Challenge string
	// Speaker and Vibrate, if set, let the player hear and feel the game.
	Speaker Speaker
	Vibrate func(sound.Vibration)
	// Display, if set, lets the player choose fullscreen.
	Display Display
	// Mirror, if set, lets the player use a screen reader.
	Mirror Mirror

	// A zip or a picture is picked from Files, the player's home folder, or else by PickFile,
	// which opens the platform's own picker for files with an ending, and leads to [App.AddFile].
	Files    fs.FS
	PickFile func(ending string)
	// Export, if set, lets the player take a file out of the game.
	Export Exporter
	// Browser, if set, is the one whose storage has the saves.
	Browser store.Browser
	// Crash, if set, is why the game is starting again.
	Crash *Crash

	// Workbench, if set, opens the workshop in place of the game.
	Workbench draft.Workbench
	// Jobs, if set, lets the workshop check, compare and hunt.
	Jobs job.Runner
	// Languages are those that the settings offer, the usual one first. Language, if
	// set, is one of them to start in, whatever the settings say.
	Languages []*say.Language
	Language  *say.Language

	// Watch, if set, is a replay to show in place of the title.
	Watch *record.Timeline
}

// A Screen is the size of the display in dp, and its pixels per dp.
type Screen struct {
	Width, Height float64
	Density       float64
	Insets        Insets
}

// Insets are the margins of a screen that notches and system bars cover, in dp.
type Insets struct{ Top, Right, Bottom, Left float64 }

// A Clipboard starts to copy text, and later sends one result on the channel
// that it returns. A browser may ask the player first, so no frame waits for it.
type Clipboard func(text string) <-chan error

// An Exporter hands the player a file. Where is its path, or empty if the platform shows where it went.
type Exporter func(name string, data []byte) (where string, err error)

// A Display is a window or a page that can fill the screen.
type Display interface {
	Fullscreen() bool
	SetFullscreen(bool)
}

// A Crash is a panic that the App before this one did not survive.
type Crash struct {
	// Name and Report are the file that describes it, and Path is where that was stored, if anywhere.
	Name, Path string
	Report     []byte
}

// device returns what the screens are told of the platform.
func (c *Config) device() screen.Device {
	return screen.Device{
		Version: c.Version, Seed: c.Seed, Entropy: c.Entropy, Clock: c.Now, Address: c.Address, Languages: c.Languages,
		PicksFiles: c.Files != nil || c.PickFile != nil, Export: c.Export, Browser: c.Browser, Jobs: c.Jobs, NoSaves: c.Workbench != nil,
	}
}
