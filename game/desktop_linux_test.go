//go:build window

package game

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestWithNoDisplayTheOtherCommandsAreNamed(t *testing.T) {
	for wayland, why := range map[string]string{"": "(DISPLAY is not set)", "none": "needs XWayland"} {
		process := exec.Command(binary, "--data-dir", t.TempDir())
		process.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY="+wayland)
		out, err := process.CombinedOutput()
		if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 {
			t.Errorf("it ended with %v, want status 1", err)
		}
		for _, want := range []string{"glasswick: cannot open a window: there is no display", why, "check, export, new, offers, pipe, replay, review, schema, sim."} {
			if !strings.Contains(string(out), want) {
				t.Errorf("want %q in:\n%s", want, out)
			}
		}
	}
}

// This opens real windows, as a guest has no size of its own.
func TestTheWindowReopensAtTheSizeItWasLeft(t *testing.T) {
	dir, density := t.TempDir(), ebiten.Monitor().DeviceScaleFactor()
	pixels := func(dp float64) string { return strconv.Itoa(int(dp * density)) }
	file := filepath.Join(dir, "window.json")
	if err := os.WriteFile(file, []byte(`{"width":340,"height":360}`), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Run("resize", func(t *testing.T) {
		window := openWindow(t, dir)
		await(t, "the size to be stored", func() bool {
			stored, _ := os.ReadFile(file) // it is read again
			if strings.HasPrefix(string(stored), `{"width":400,"height":340,`) {
				return true
			}
			// Ebitengine misses a resize that comes as the window opens, and the same size again is no event.
			xdotool(t, "windowsize", window, pixels(390), pixels(340), "windowsize", window, pixels(400), pixels(340))
			return false
		})
	})
	t.Run("reopen", func(t *testing.T) {
		geometry := xdotool(t, "getwindowgeometry", openWindow(t, dir))
		if want := fmt.Sprintf("Geometry: %sx%s", pixels(400), pixels(340)); !strings.HasSuffix(geometry, want) {
			t.Errorf("want %s, got:\n%s", want, geometry)
		}
	})
}

// openWindow starts the game until the test ends, and returns its window's id.
func openWindow(t *testing.T, dataDir string) (id string) {
	t.Helper()
	process := exec.Command(binary, "--data-dir", dataDir)
	process.Env, process.Stderr = append(os.Environ(), noSoundDevice(t)...), t.Output()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Process.Kill() // as a power cut would
		_ = process.Wait()
	})
	return xdotool(t, "search", "--sync", "--onlyvisible", "--all", "--pid", strconv.Itoa(process.Process.Pid), "--class", "Glasswick")
}

func xdotool(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.Command("timeout", append([]string{fmt.Sprint(patience.Seconds()), "xdotool"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
