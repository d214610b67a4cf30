//go:build !js && !android && !ios

package game

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/cli"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/packs/workbench"
	"github.com/glasswick/glasswick/game/internal/platform/clipboard"
	"github.com/glasswick/glasswick/game/internal/platform/collector"
	"github.com/glasswick/glasswick/game/internal/platform/console"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
	"github.com/glasswick/glasswick/game/internal/platform/windowsize"
	"github.com/glasswick/glasswick/scenes"
)

// Main carries out the process's command line and returns its exit status.
//
// Given packs, such as an [embed.FS] of a pack's folder, the program is the game that they make. It has
// that game's name and a folder of its own for saves, and its commands work on that game.
func Main(embedded ...fs.FS) int {
	console.Join()
	if err := packs.ShipEmbedded(embedded...); err != nil {
		warn(err)
		return 1
	}
	return cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, play, scenes.CheckMotif)
}

func play(launch cli.Launch) error {
	collector.CollectOften()
	w := &window{Game: newGame()}
	w.library, w.config.Seed, w.config.Debug = launch.Library, launch.Seed, launch.Debug
	w.config.Watch, w.config.Display = launch.Watch, w
	w.config.Language, w.config.Challenge = launch.Language, launch.Challenge
	launch.DataDir = cmp.Or(launch.DataDir, defaultDataDir())
	w.setDataDir(launch.DataDir)
	w.setClipboard(clipboard.Write)
	w.exporter, w.saves.access = exportToDisk, saves.Exclusive
	if home, err := os.UserHomeDir(); err == nil {
		w.config.Files = os.DirFS(home)
	}

	edition, shipped := packs.ThisEdition()
	if shipped {
		w.fixedTitle = edition.Title
	}
	if launch.Workshop != "" {
		w.saves.access = saves.SettingsOnly
		w.config.Workbench = workbench.Open(launch.Workshop, launch.Library.Packs(), scenes.CheckMotif)
		w.fixedTitle = edition.Title + " workshop: " + launch.Workshop
	}
	err := w.run(launch.DataDir)
	if w.saves.place != nil {
		warn(w.saves.place.Close())
	}
	if err != nil {
		console.Alert(w.title(), fmt.Sprintf("%s stopped: %v.", w.title(), err))
	}
	return err
}

// defaultDataDir is empty where the user has no configuration folder, which opening the saves reports.
func defaultDataDir() string {
	config, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	edition, _ := packs.ThisEdition()
	return filepath.Join(config, edition.Saves)
}

// A window is the game on a desktop.
type window struct {
	*Game
	opened bool
	size   *windowsize.Tracker
	// named is the library that the title and the icon are of.
	named *content.Library
}

// run shows the window until it is closed.
func (w *window) run(dataDir string) error {
	monitor := ebiten.Monitor()
	w.size = restoreSize(dataDir, monitor)
	w.followGame()
	// Desktops find the icon of glasswick.desktop by the class.
	options := &ebiten.RunGameOptions{X11ClassName: "Glasswick", X11InstanceName: "glasswick"}
	if edition, shipped := packs.ThisEdition(); shipped {
		options.X11ClassName, options.X11InstanceName = edition.Saves, edition.Saves
	}
	err := ebiten.RunGameWithOptions(w, options)
	switch {
	case w.opened || err == nil:
		warn(w.size.Flush())
		return err
	case monitor == nil:
		// Ebitengine's error is about its last resort, a framebuffer device.
		return fmt.Errorf("%w: %s", cli.ErrNoWindow, whyNoDisplay())
	default:
		return fmt.Errorf("%w: %w", cli.ErrNoWindow, err)
	}
}

func whyNoDisplay() string {
	switch display := os.Getenv("DISPLAY"); {
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return "there is no display"
	case display != "":
		return fmt.Sprintf("there is no display at DISPLAY=%s, or X11's libraries are missing", display)
	case os.Getenv("WAYLAND_DISPLAY") != "":
		return "there is no display: under Wayland, the game needs XWayland"
	default:
		return "there is no display (DISPLAY is not set)"
	}
}

func (*window) Fullscreen() bool        { return ebiten.IsFullscreen() }
func (*window) SetFullscreen(full bool) { ebiten.SetFullscreen(full) }

func (w *window) Update() error {
	w.opened = true
	w.followSize()
	w.followGame()
	toggled := inpututil.IsKeyJustPressed(ebiten.KeyF11) || inpututil.IsKeyJustPressed(ebiten.KeyEnter) && ebiten.IsKeyPressed(ebiten.KeyAlt)
	if toggled && w.app != nil {
		w.app.SetFullscreen(!ebiten.IsFullscreen())
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		entries, _ := fs.ReadDir(dropped, ".") // a drop that cannot be listed has nothing to add
		for _, entry := range entries {
			w.queueFile(incomingFile{entry.Name(), func() (io.ReadCloser, error) { return dropped.Open(entry.Name()) }})
		}
	}
	return w.Game.Update()
}
