// Screenshots plays runs through the real screens and saves a picture of each
// screen at each size. It needs a display, though it shows no window.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"iter"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/game/internal/packs/languages"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var (
	out    = flag.String("out", "dist/screenshots", "the folder to write to")
	sizes  = flag.String("sizes", "360x640@1,390x844@3,844x390@1,1280x720@1,2560x1440@1", "screens, as WIDTHxHEIGHT@DENSITY")
	seed   = flag.String("seed", "", "the run's seed; by default, one that wins and visits every screen")
	keeper = flag.String("keeper", "", "the id of the keeper who climbs; by default, the first")
	only   = flag.String("only", "", "a regular expression for the names of the pictures to take")
	sturdy = flag.Bool("sturdy", false, "climb with a sturdy keeper, which saves searching for a win")
	tongue = flag.String("language", "", "a translation's file, or \"stretched\" for the layout test's")
)

func main() {
	flag.Parse()
	if err := speak(*tongue); err != nil {
		log.Fatal(err)
	}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(&host{}); err != nil {
		log.Fatal(err)
	}
}

func speak(name string) (err error) {
	language := say.English
	if name == "stretched" {
		language, err = languages.Stretched()
	} else if name != "" {
		language, err = languages.Read(name)
	}
	say.Use(language)
	return err
}

// A host does the work, since drawing needs a running game. It takes one picture
// a tick, because Ebitengine frees textures only between ticks.
type host struct {
	resume func() (struct{}, bool)
	err    error
}

func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(w, h int) (int, int) { return w, h }

func (h *host) Update() error {
	if *filmPath != "" {
		return cmp.Or(film(*filmPath), ebiten.Termination)
	}
	if h.resume == nil {
		h.resume, _ = iter.Pull(func(yield func(struct{}) bool) { h.err = takeAll(func() { yield(struct{}{}) }) })
	}
	if _, more := h.resume(); more {
		return nil
	}
	return cmp.Or(h.err, ebiten.Termination)
}

func takeAll(endTick func()) error {
	wanted, err := regexp.Compile(*only)
	if err = errors.Join(err, os.MkdirAll(*out, 0o755)); err != nil {
		return err
	}
	for size := range strings.SplitSeq(*sizes, ",") {
		c := camera{wanted: wanted, taken: map[string]bool{}, endTick: endTick}
		if _, err := fmt.Sscanf(size, "%gx%g@%g", &c.screen.Width, &c.screen.Height, &c.screen.Density); err != nil {
			return fmt.Errorf("the size %q: %w", size, err)
		}
		if err := c.everything(); err != nil {
			return fmt.Errorf("at %s: %w", size, err)
		}
	}
	return nil
}

// A camera takes each named picture once, at one size.
type camera struct {
	*pilot.Pilot
	screen scenes.Screen
	wanted *regexp.Regexp
	taken  map[string]bool
	err    error
	// inspect, if set, is called in place of taking each picture of a screen at rest.
	inspect func(name string)
	// endTick is called after each picture is saved.
	endTick func()
}

// everything visits every screen.
func (c *camera) everything() error {
	return errors.Join(c.menus(), c.tour(), c.maps(), c.bosses(), c.meddlers(), c.crowd(), c.throng(), c.stakes(), c.huge(), c.window(), c.afterWin(), c.tiles(), c.wicks(), c.forms(), c.motion(), c.entrances(), c.workshop(), c.trials(), c.workshopJobs(), c.storedWorkshop(), c.guide(), c.history(), c.feats(), c.review(), c.rooms(), c.offers(), c.settings(), c.saves(), c.games(), c.err)
}

// launch opens the game at its title, on a fixed day.
func (c *camera) launch(lib *content.Library, seed string) {
	c.Pilot = pilot.New(lib, seed, c.screen, &pilot.Store{Now: time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)})
}

// take saves a picture once everything has come to rest.
func (c *camera) take(name string) {
	if c.wants(name) {
		c.Settle()
		if c.inspect != nil {
			c.inspect(name)
		} else {
			c.Wait(140)
		}
		c.snap(name)
	}
}

func (c *camera) wants(name string) bool {
	return name != "" && !c.taken[name] && c.wanted.MatchString(name)
}

func (c *camera) snap(name string) {
	if !c.wants(name) {
		return
	}
	c.taken[name] = true
	if c.inspect == nil {
		c.err = errors.Join(c.err, c.save(name, c.frame()))
		c.endTick()
	}
}

// frame is the screen as it is now.
func (c *camera) frame() *image.RGBA {
	frame := ebiten.NewImage(int(c.screen.Width*c.screen.Density), int(c.screen.Height*c.screen.Density))
	defer frame.Deallocate()
	c.App.Draw(frame)
	picture := image.NewRGBA(frame.Bounds())
	frame.ReadPixels(picture.Pix)
	return picture
}

func (c *camera) save(name string, picture image.Image) error {
	file, err := os.Create(filepath.Join(*out, fmt.Sprintf("%gx%g-%s.png", c.screen.Width, c.screen.Height, name)))
	if err == nil {
		err = errors.Join((&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture), file.Close())
	}
	return err
}

// peek opens something, takes its picture and closes it.
func (c *camera) peek(id, name string) {
	if c.wants(name) {
		c.err = errors.Join(c.err, c.Use(id))
		c.take(name)
		c.Press(scenes.KeyCancel)
	}
}
