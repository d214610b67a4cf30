//go:build !js

package game

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/scenes"
	"github.com/glasswick/glasswick/scenes/sound"
)

// A handset stands in for a host app and its speaker, and notes what they are asked.
type handset struct {
	*Phone
	t       *testing.T
	claims  []bool
	picks   int
	buzzes  [][2]float64
	audible bool
	shared  []byte
	// onSound, if set, is called at each sound, from within the scenes.
	onSound func()
}

func (h *handset) ClaimBack(claimed bool) { h.claims = append(h.claims, claimed) }
func (h *handset) CopyText(string)        {}
func (h *handset) PickFile()              { h.picks++ }
func (h *handset) Share(_ string, data []byte) error {
	h.shared = slices.Clone(data)
	return nil
}
func (h *handset) Vibrate(seconds, strength float64) {
	h.buzzes = append(h.buzzes, [2]float64{seconds, strength})
}
func (h *handset) ZoneOffset() int     { return 9 * 60 * 60 }
func (h *handset) Set(mood sound.Mood) { h.audible = mood.Music > 0 || mood.Effects > 0 }
func (h *handset) Play(sound.Effect) {
	if h.onSound != nil {
		h.onSound()
	}
}

// launchPhone starts the game, after any changes that are given.
func launchPhone(t *testing.T, dir string, changes ...func(*Game)) *handset {
	h := &handset{Phone: NewPhone(), t: t}
	for _, change := range changes {
		change(h.Game)
	}
	h.config.Speaker, h.screen = h, scenes.Screen{Width: 390, Height: 844, Density: 3}
	h.Attach(dir, h)
	t.Cleanup(h.finishWriting) // the folder cannot be removed during a write
	h.settle()
	return h
}

// settle lets half a second pass, so that no tap is half of a double one.
func (h *handset) settle() {
	h.t.Helper()
	for range 30 {
		if err := h.Update(); err != nil {
			h.t.Fatal(err)
		}
	}
	h.finishWriting()
}

func (h *handset) finishWriting() {
	if h.saves.place != nil {
		_ = h.saves.place.Wait() // the game shows any fault
	}
}

func (h *handset) shows(id string) bool {
	return slices.ContainsFunc(h.app.Controls(), func(c scenes.Control) bool { return c.ID == id })
}

func (h *handset) centreOf(id string) (x, y float64) {
	h.t.Helper()
	for _, c := range h.app.Controls() {
		if c.ID == id {
			return c.X + c.Width/2, c.Y + c.Height/2
		}
	}
	h.t.Fatalf("there is no %s among %v", id, h.app.Controls())
	return 0, 0
}

// tap begins and ends each touch within one tick.
func (h *handset) tap(ids ...string) {
	h.t.Helper()
	for _, id := range ids {
		x, y := h.centreOf(id)
		h.TouchDown(0, x, y)
		h.TouchUp(0, x, y)
		h.settle()
	}
}

func TestAPhoneWithNoHostSaysSo(t *testing.T) {
	if err := NewPhone().Update(); err == nil || !strings.Contains(err.Error(), "Attach") {
		t.Errorf("got %v, want an error that names Attach", err)
	}
}

func TestAPhoneClaimsBackUntilTheTitle(t *testing.T) {
	h := launchPhone(t, t.TempDir())
	h.tap("settings")
	h.Back()
	h.settle()
	if want := []bool{true, false}; !slices.Equal(h.claims, want) || !h.shows("new-run") {
		t.Errorf("the claims are %v, want %v and the title", h.claims, want)
	}
}

func TestAnInterruptedTouchIsNoTapAndTheNextIs(t *testing.T) {
	for name, interrupt := range map[string]func(*handset){
		"cancelled": (*handset).CancelTouch,
		"suspended": (*handset).Suspend,
		"rotated":   func(h *handset) { h.screen.Width, h.screen.Height = h.screen.Height, h.screen.Width },
	} {
		h := launchPhone(t, t.TempDir())
		x, y := h.centreOf("new-run")
		h.TouchDown(0, x, y)
		if err := h.Update(); err != nil {
			t.Fatal(err)
		}
		interrupt(h)
		h.TouchUp(0, x, y)
		h.settle()
		if h.shows("begin") {
			t.Fatalf("%s: the touch was a tap", name)
		}
		h.tap("new-run")
		if !h.shows("begin") {
			t.Errorf("%s: the next tap was lost", name)
		}
	}
}

func TestASuspendedPhoneIsSilentUntilItsNextTick(t *testing.T) {
	h := launchPhone(t, t.TempDir())
	h.Suspend()
	if h.audible {
		t.Error("it plays on in the background")
	}
	h.settle()
	if !h.audible {
		t.Error("it stays silent in the foreground")
	}
}

func TestARunOutlastsAPhoneThatIsKilledWithoutWarning(t *testing.T) {
	dir := t.TempDir() + "/saves"
	launchPhone(t, dir).tap("new-run", "begin")
	if files, err := os.ReadDir(dir); len(files) == 0 {
		t.Fatalf("nothing is saved in the host's directory: %v", err)
	}
	if !launchPhone(t, dir).shows("continue") {
		t.Error("the next launch has no run to continue")
	}
}

func TestControlsKeepClearOfAPhonesInsets(t *testing.T) {
	const top, right, bottom, left = 60, 70, 120, 50
	h := launchPhone(t, t.TempDir())
	h.SetInsets(top, right, bottom, left)
	h.tap("new-run")
	for _, c := range h.app.Controls() {
		if c.Height > 0 && (c.X < left || c.Y < top || c.X+c.Width > 390-right || c.Y+c.Height > 844-bottom) {
			t.Errorf("covered: %+v", c)
		}
	}
}

func TestAPhoneUsesItsHostsClockMotorAndPicker(t *testing.T) {
	h := launchPhone(t, t.TempDir())
	if _, offset := h.config.Now().Zone(); offset != h.ZoneOffset() {
		t.Errorf("the clock is %d s east of UTC, want %d", offset, h.ZoneOffset())
	}
	h.config.Vibrate(sound.Vibration{Length: 250 * time.Millisecond, Strength: 0.5})
	if want := [][2]float64{{0.25, 0.5}}; !slices.Equal(h.buzzes, want) {
		t.Errorf("the buzzes are %v, want %v", h.buzzes, want)
	}
	h.tap("packs", "add-pack")
	if h.picks != 1 {
		t.Errorf("the picker opened %d times, want once", h.picks)
	}
}
