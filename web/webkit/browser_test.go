//go:build webkit && linux

package webkit

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
)

// Patterns for the titles of windows.
const gameTitle, pickerTitle = "^Glasswick$", "^Select File$"

// A browser is MiniBrowser with a display, a profile and a site of its own.
type browser struct {
	*display
	site  *site
	home  string        // holds the profile and the downloads
	ended chan struct{} // closed once every process of the last start has ended
}

// newBrowser also lets its test run beside others, because a test mostly waits for frames.
func newBrowser(t *testing.T) *browser {
	t.Helper()
	t.Parallel()
	return &browser{display: newDisplay(t), site: newSite(t), home: t.TempDir()}
}

// launch opens the game in a new browser.
func launch(t *testing.T) *page {
	t.Helper()
	b := newBrowser(t)
	return b.start(b.site.gameURL())
}

// start runs the browser at an address that shows the game, and waits for the game to settle.
func (b *browser) start(url string) *page {
	b.t.Helper()
	cmd := b.command(os.Getenv("MINIBROWSER"), "--enable-write-console-messages-to-stdout=true",
		"--features=+StorageAPI", // navigator.storage, which Safari has
		url)
	cmd.Env = append(cmd.Env, "HOME="+b.home,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "GSETTINGS_BACKEND=memory", "NO_AT_BRIDGE=1",
		"GST_REGISTRY="+filepath.Join(cacheDir, "gstreamer"), "MESA_SHADER_CACHE_DIR="+cacheDir,
		"JSC_useOMGJIT=false", // no page lives long enough to repay the optimising compiler
	)
	output := b.t.Output() // the page's console, where a Go panic goes
	cmd.Stdout, cmd.Stderr = output, output
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(b.t, cmd.Start())

	ended := make(chan struct{})
	b.ended = ended
	go func() {
		defer close(ended)
		_ = cmd.Wait() // it also waits for the child processes, which share the output
	}()
	b.t.Cleanup(func() {
		select {
		case <-ended:
		default:
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // it may have just ended
			<-ended
		}
	})

	p := b.nextPage()
	b.focus(gameTitle)
	p.settle()
	return p
}

// quit closes each window as a player does, and waits for the browser to end. Another start has the same profile.
func (b *browser) quit() {
	b.t.Helper()
	for _, window := range slices.Backward(b.windows(gameTitle)) {
		b.xdotool("windowfocus", window, "key", "ctrl+q")
		waitFor(b.t, "a window to close", func() bool { return !slices.Contains(b.windows(gameTitle), window) })
	}
	receive(b.t, "the browser to quit", b.ended)
}

// nextPage waits for the game's page to be loaded once more: by a reload, in a frame, or in a new tab or window.
func (b *browser) nextPage() *page {
	b.t.Helper()
	return &page{b, receive(b.t, "a page to load", b.site.probes)}
}

// pick waits for the file picker, and chooses a file in it. It overwrites the clipboard.
func (b *browser) pick(path string) {
	b.t.Helper()
	path, err := filepath.Abs(path)
	check(b.t, err)
	b.focus(pickerTitle)
	b.xdotool("key", "ctrl+l")
	// The field drops keys until it has been drawn, and only the clipboard can tell what it holds.
	waitFor(b.t, "the picker to take the path", func() bool {
		b.xdotool("key", "ctrl+a", "type", path)
		b.xdotool("key", "ctrl+a", "ctrl+c")
		return b.clipboard() == path
	})
	b.closePicker("alt+o")
}

// dismissPicker waits for the file picker, and cancels it.
func (b *browser) dismissPicker() {
	b.t.Helper()
	b.focus(pickerTitle)
	b.closePicker("alt+c")
}

// closePicker presses a button's shortcut until that is enabled. The game ignores keys with Alt, so one too many is harmless.
func (b *browser) closePicker(shortcut string) {
	b.t.Helper()
	waitFor(b.t, "the picker to close", func() bool {
		b.xdotool("key", shortcut)
		return len(b.windows(pickerTitle)) == 0
	})
	b.focus(gameTitle)
}
