// Package replace replaces files whole or not at all.
package replace

import (
	"bytes"
	"errors"
	"regexp"
	"time"

	"github.com/avast/retry-go/v4"
	"github.com/natefinch/atomic"
)

// Retry tries a change to a file again for a third of a second. On Windows a
// rename or a removal fails for as long as a virus scanner or an indexer has the file open.
func Retry(change func() error) error {
	return retry.Do(change, retry.Attempts(6), retry.Delay(10*time.Millisecond), retry.DelayType(retry.BackOffDelay), retry.LastErrorOnly(true))
}

// File replaces the file at path, and waits until the data is on the disk.
func File(path string, data []byte) error {
	return Cause(Retry(func() error { return atomic.WriteFile(path, bytes.NewReader(data)) }))
}

// systemsWords matches the end of an error about a file. Package atomic wraps none.
var systemsWords = regexp.MustCompile(`: ([^:]+)$`)

// Cause keeps the system's words, such as "no space left on device", and drops the name of a temporary file.
func Cause(err error) error {
	if err != nil {
		if cause := systemsWords.FindStringSubmatch(err.Error()); cause != nil {
			return errors.New(cause[1])
		}
	}
	return err
}
