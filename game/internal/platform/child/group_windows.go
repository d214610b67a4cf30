package child

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

// shellCommand passes the line as it is, since cmd.exe does not read the quoting that exec would add. With /s it strips only the outer quotes.
func shellCommand(line string) *exec.Cmd {
	cmd := exec.Command(cmp.Or(os.Getenv("ComSpec"), "cmd.exe"))
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: syscall.EscapeArg(cmd.Path) + ` /d /s /c "` + line + `"`}
	return cmd
}

// programCommand goes through the shell too, which can run a batch file.
func programCommand(path string) *exec.Cmd { return shellCommand(`"` + filepath.FromSlash(path) + `"`) }

// startInGroup puts cmd in a job, which Windows kills when its handle is closed, as it is when this process ends.
func startInGroup(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill = func() { _ = windows.CloseHandle(job) } // the handle is valid
	defer func() {
		if err != nil {
			_ = windows.CloseHandle(job)
		}
	}()
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	if _, err := windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return nil, err
	}
	// It starts suspended, or it could start others before it is in the job.
	cmd.SysProcAttr.CreationFlags = windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	var joined error
	err = cmd.Process.WithHandle(func(process uintptr) { joined = resumeIn(job, windows.Handle(process)) })
	if err = cmp.Or(err, joined); err != nil {
		_ = cmd.Process.Kill() // it has not run
		_ = cmd.Wait()
		return nil, err
	}
	return kill, nil
}

// ntResumeProcess stands in for ResumeThread, since exec keeps no handle to the thread.
var ntResumeProcess = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func resumeIn(job, process windows.Handle) error {
	if err := windows.AssignProcessToJobObject(job, process); err != nil {
		return err
	}
	if status, _, _ := ntResumeProcess.Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}
