//go:build !js && !android && !ios

package clipboard

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

// Write uses the system's own call on Windows, pbcopy on macOS, and elsewhere
// wl-copy, xclip or xsel.
func Write(text string) error {
	if clipboard.Unsupported {
		return errors.New("copying needs wl-clipboard, xclip or xsel to be installed")
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("the system's clipboard tool failed (%w)", err)
	}
	return nil
}
