package console

import (
	"os"

	"golang.org/x/sys/windows"
)

// Join connects the standard streams that lead nowhere to the console that the
// program was started from, if any. A stream that is redirected stays so.
func Join() {
	const parent = ^uint32(0) // ATTACH_PARENT_PROCESS
	hasOutput, hasErrors := connected(os.Stdout), connected(os.Stderr)
	if hasOutput && hasErrors {
		return
	}
	attach := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")
	if attached, _, _ := attach.Call(uintptr(parent)); attached == 0 {
		return // a double click
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !hasOutput {
		os.Stdout = console
	}
	if !hasErrors {
		os.Stderr = console
	}
}

// Alert shows a message in a dialog, if standard error leads nowhere.
func Alert(title, message string) {
	text, err := windows.UTF16PtrFromString(message)
	if err == nil && !connected(os.Stderr) {
		_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr(title), windows.MB_ICONERROR) // there is no other way to tell
	}
}

func connected(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}
