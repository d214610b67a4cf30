//go:build window && !js

package game

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
	"github.com/glasswick/glasswick/scenes"
)

// The size, in dp, at which tests play as on a desktop.
const windowWidth, windowHeight = 1280, 720

// patience bounds each wait, only so that a hang ends.
const patience = 2 * time.Minute

// binary is the game, built to draw through a host when it is given one.
var binary string

func TestMain(m *testing.M) {
	if err := hostTests(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func hostTests(m *testing.M) (err error) {
	dir, err := os.MkdirTemp("", "glasswick")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	binary = filepath.Join(dir, "glasswick.exe") // Windows needs the suffix, and nothing else minds
	if out, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", binary, "..").CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, out)
	}
	ebiten.SetWindowVisible(false)
	return ebiten.RunGame(host{m})
}

// A host runs every test inside one Update, because only there can frames be read.
type host struct{ tests *testing.M }

func (h host) Update() error {
	h.tests.Run() // the test binary exits with its result
	return ebiten.Termination
}

func (host) Draw(*ebiten.Image)         {}
func (host) Layout(_, _ int) (int, int) { return 1, 1 }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A desktop is the real binary, driven a tick at a time.
//
// The binary cannot say where its controls are, so a twin of its scenes runs here
// and is given the inputs that each raw event should become. Tests aim by the
// twin and judge by the binary's own frames and saves.
type desktop struct {
	*testing.T
	guest   *vmhost.GuestSession
	screen  *ebiten.Image
	dataDir string
	twin    *scenes.App
	twinDir string
}

// launch starts the game at a size in dp, with a copy of the saves in from (or
// none, if it is empty) and the packs in some folders, and waits for the title to settle.
func launch(t *testing.T, seed string, width, height float64, from string, packDirs ...string) *desktop {
	t.Helper()
	d := &desktop{T: t, dataDir: t.TempDir(), twinDir: t.TempDir()}
	if from != "" {
		d.check(errors.Join(os.CopyFS(d.dataDir, os.DirFS(from)), os.CopyFS(d.twinDir, os.DirFS(from))))
	}
	args := []string{"--seed", seed, "--data-dir", d.dataDir}
	for _, dir := range packDirs {
		args = append(args, "--pack", dir)
	}
	d.start(args...)

	density := ebiten.Monitor().DeviceScaleFactor()
	d.screen = ebiten.NewImage(int(width*density), int(height*density))
	d.check(d.guest.SetOutsideScreen(d.screen))
	place, device := saves.Open(d.twinDir, saves.Sole)
	t.Cleanup(func() { d.check(place.Close()) })
	player := profile.Open(store.New(device), must(packs.Load(packDirs...)), time.Now)
	d.twin = scenes.New(scenes.Config{Profile: player, Seed: seed, Entropy: rand.Uint64, Now: time.Now})
	d.twin.Resize(scenes.Screen{Width: width, Height: height, Density: density})
	d.settle()
	return d
}

func (d *desktop) start(args ...string) {
	listener := must(net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer func() { d.check(listener.Close()) }()
	d.check(listener.SetDeadline(time.Now().Add(patience)))

	process := exec.Command(binary, args...)
	process.Env = append(os.Environ(), "EBITENGINE_VM_ENDPOINT="+must(vmhost.EndpointURLFromAddr(listener.Addr())))
	process.Env = append(process.Env, noSoundDevice(d.T)...)
	process.Stderr = d.Output()
	d.check(process.Start())
	d.Cleanup(func() {
		if d.guest == nil || d.guest.Close() != nil {
			_ = process.Process.Kill() // it may have ended already
		}
		if err := process.Wait(); err != nil {
			d.Errorf("the game ended with %v", err)
		}
	})
	connection, err := listener.Accept()
	d.check(err)
	d.guest, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	d.check(err)
}

// noSoundDevice is an environment in which Linux has neither PulseAudio nor ALSA.
func noSoundDevice(t *testing.T) []string {
	return []string{"PULSE_SERVER=unix:" + filepath.Join(t.TempDir(), "none"), "ALSA_CONFIG_PATH=" + os.DevNull}
}

func (d *desktop) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

// tick advances the binary and its twin, which gets the inputs.
func (d *desktop) tick(inputs ...scenes.Input) {
	d.guest.AdvanceTicks(1)
	d.twin.Update(inputs)
}

// settle ticks until nothing is animating, arming or in the way.
func (d *desktop) settle() {
	d.Helper()
	const longest = 120 * ebiten.DefaultTPS
	d.tick()
	for n := 0; d.twin.Busy() || len(d.twin.Unready()) > 0; n++ {
		if n == longest {
			d.Fatalf("the game is still busy after %d ticks", n)
		}
		d.tick()
	}
}

// aim returns a pointer input at the middle of a control.
func (d *desktop) aim(kind scenes.InputKind, id string) scenes.Input {
	d.Helper()
	controls := d.twin.Controls()
	i := slices.IndexFunc(controls, func(c scenes.Control) bool { return c.ID == id })
	if i < 0 {
		d.Fatalf("there is no control %q among %+v", id, controls)
	}
	c := controls[i]
	return scenes.Input{Kind: kind, X: c.X + c.Width/2, Y: c.Y + c.Height/2}
}

// tap touches a control for one tick.
func (d *desktop) tap(id string) {
	d.Helper()
	down, up := d.aim(scenes.PointerDown, id), d.aim(scenes.PointerUp, id)
	d.guest.PressTouch(1, down.X, down.Y)
	d.tick(down)
	d.guest.ReleaseTouch(1)
	d.tick(up)
}

// click moves the mouse to a control and clicks between two ticks.
func (d *desktop) click(id string) {
	d.Helper()
	hover, down, up := d.aim(scenes.PointerHover, id), d.aim(scenes.PointerDown, id), d.aim(scenes.PointerUp, id)
	d.guest.MoveCursor(hover.X, hover.Y)
	d.tick(hover)
	d.guest.PressMouseButton(ebiten.MouseButtonLeft)
	d.guest.ReleaseMouseButton(ebiten.MouseButtonLeft)
	d.tick(down)
	d.tick(up)
}

// press presses and releases a key between two ticks; means is what it should be read as.
func (d *desktop) press(key ebiten.Key, means scenes.Key) {
	d.guest.PressKey(key)
	d.guest.ReleaseKey(key)
	d.tick(scenes.Input{Kind: scenes.KeyPress, Key: means})
	d.tick()
}

// pressButton holds a gamepad's button for one tick.
func (d *desktop) pressButton(button ebiten.StandardGamepadButton, means scenes.Key) {
	d.guest.UpdateGamepads(padWith(button))
	d.tick(scenes.Input{Kind: scenes.KeyPress, Key: means, Gamepad: true})
	d.guest.UpdateGamepads(padWith())
	d.tick()
}

// focus moves the focus to a control by repeating one step, such as a press of Tab.
func (d *desktop) focus(id string, step func()) {
	d.Helper()
	for range len(d.twin.Controls()) + 2 {
		if slices.ContainsFunc(d.twin.Controls(), func(c scenes.Control) bool { return c.ID == id && c.Focused }) {
			return
		}
		step()
	}
	d.Fatalf("the focus never reaches %q among %+v", id, d.twin.Controls())
}

// enter tabs to a control and presses Enter.
func (d *desktop) enter(id string) {
	d.Helper()
	d.focus(id, func() { d.press(ebiten.KeyTab, scenes.KeyNext) })
	d.press(ebiten.KeyEnter, scenes.KeyConfirm)
}

// frame returns what the binary shows.
func (d *desktop) frame() *image.RGBA {
	d.Helper()
	d.guest.AdvanceFrame()
	if !d.guest.WaitFrame() || !d.guest.CompositeFrame() {
		d.Fatalf("the game drew no frame: %v", d.guest.Err())
	}
	frame := image.NewRGBA(d.screen.Bounds())
	d.screen.ReadPixels(frame.Pix)
	return frame
}

// saved returns the run that the binary has saved, or nil. It must be the twin's too.
func (d *desktop) saved() *record.Session {
	d.Helper()
	if !d.guest.WaitTicks() {
		d.Fatalf("the game stopped: %v", d.guest.Err())
	}
	load := func(dir string) (session *record.Session, hash string) {
		files := store.New(saves.ReadOnlyView(dir))
		data, err := files.Read(store.Run)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, ""
		}
		file := must(record.Parse(must(data, err)))
		session = must(file.Continue(must(file.Library(nil, files))))
		return session, session.Run().Hash()
	}
	session, hash := load(d.dataDir)
	if _, want := load(d.twinDir); hash != want {
		d.Fatalf("the game saved the state %q, but its inputs should have led to %q", hash, want)
	}
	return session
}

// reveal drags a list up by touch until a control in it can be seen.
func (d *desktop) reveal(id string) {
	d.Helper()
	hidden := func(c scenes.Control) bool { return c.ID == id && c.Height < 30 }
	size := d.screen.Bounds().Size().Div(2)
	x, y := float64(size.X)/ebiten.Monitor().DeviceScaleFactor(), float64(size.Y)/ebiten.Monitor().DeviceScaleFactor()
	for n := 0; slices.ContainsFunc(d.twin.Controls(), hidden); n++ {
		if n == 50 {
			d.Fatalf("scrolling never shows %q", id)
		}
		d.guest.PressTouch(1, x, y)
		d.tick(scenes.Input{Kind: scenes.PointerDown, X: x, Y: y})
		d.guest.MoveTouch(1, x, y-100)
		d.tick(scenes.Input{Kind: scenes.PointerMove, X: x, Y: y - 100})
		for range 40 { // rest, so as not to flick
			d.tick()
		}
		d.guest.ReleaseTouch(1)
		d.tick(scenes.Input{Kind: scenes.PointerUp, X: x, Y: y - 100})
	}
}
