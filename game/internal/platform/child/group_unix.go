//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

const shell = "/bin/sh"

func shellCommand(line string) *exec.Cmd { return exec.Command(shell, "-c", line) }

// programCommand goes through the shell too, which can run a script that has no #! line.
func programCommand(path string) *exec.Cmd { return exec.Command(shell, "-c", `exec "$0"`, path) }

// startInGroup puts cmd in a process group that is led by a guard. The guard waits for the end
// of a pipe that only this process holds, and so kills the group even if this process is killed.
func startInGroup(cmd *exec.Cmd) (kill func(), err error) {
	guard := exec.Command(shell, "-c", "read line; kill -s KILL 0")
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := guard.StdinPipe(); err != nil {
		return nil, err
	}
	if err := guard.Start(); err != nil {
		return nil, err
	}
	group := guard.Process.Pid
	killGroup := func() {
		_ = syscall.Kill(-group, syscall.SIGKILL) // the id is not reused until the guard has been waited for
		_ = guard.Wait()                          // it was killed
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: group}
	if err := cmd.Start(); err != nil {
		killGroup()
		return nil, err
	}
	return func() {
		killGroup()
		_ = cmd.Process.Kill() // in case it has left the group
	}, nil
}
