//go:build webkit && linux

package webkit

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// A display is an X server of one test's own, so that its pointer, focus and clipboard are too.
// It has no window manager: every window is at the top left, the newest in front.
type display struct {
	t    *testing.T
	name string
}

func newDisplay(t *testing.T) *display {
	t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp", "-noreset")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM} // a test that times out runs no cleanup
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		check(t, server.Process.Signal(syscall.SIGTERM))
		check(t, server.Wait())
	})
	number, err := bufio.NewReader(out).ReadString('\n') // written once it is ready
	check(t, err)
	return &display{t, ":" + strings.TrimSpace(number)}
}

// command gives a program nothing of the user's desktop session.
func (d *display) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = []string{"DISPLAY=" + d.name, "PATH=" + os.Getenv("PATH"), "LC_ALL=C.UTF-8"}
	return cmd
}

func (d *display) xdotool(args ...string) {
	d.t.Helper()
	if out, err := d.command("xdotool", args...).CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %q: %v\n%s", args, err, out)
	}
}

// windows returns the ID of each window that shows and whose title matches a pattern.
func (d *display) windows(title string) []string {
	out, _ := d.command("xdotool", "search", "--onlyvisible", "--name", title).Output() // it fails if there is none
	return strings.Fields(string(out))
}

// focus waits for a window, and gives it the keyboard.
func (d *display) focus(title string) {
	d.t.Helper()
	var found []string
	waitFor(d.t, "the window "+title, func() bool {
		found = d.windows(title)
		return len(found) > 0
	})
	d.xdotool("windowfocus", found[len(found)-1])
}

func (d *display) clipboard() string {
	out, _ := d.command("xclip", "-out", "-selection", "clipboard").Output() // it fails if that is empty
	return string(out)
}
