// Package stored bounds what reading a save can cost. docs/limits.md lists the limits.
package stored

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
)

// mostValues is about a hundred thousand commands. Bytes alone are no bound, since "{}," can decode to hundreds.
const mostValues = 300_000

// CheckJSON refuses a document that would take too much memory once decoded.
func CheckJSON(data []byte) error {
	if bytes.Count(data, []byte(",")) > mostValues {
		return fmt.Errorf("it holds more than %d values", mostValues)
	}
	return nil
}

// Pack compresses a document.
func Pack(plain []byte) []byte { return PackInSlices(plain, func() {}) }

// PackInSlices is Pack, with a pause after every few kilobytes.
func PackInSlices(plain []byte, pause func()) []byte {
	var packed bytes.Buffer
	var err error
	w := gzip.NewWriter(&packed)
	for slice := range slices.Chunk(plain, 16<<10) {
		_, failure := w.Write(slice)
		err = errors.Join(err, failure)
		pause()
	}
	if err = errors.Join(err, w.Close()); err != nil {
		panic(err) // writing to memory does not fail
	}
	return packed.Bytes()
}

// Unpack returns the JSON that [Pack] was given, unless that is damaged, over most bytes, or fails [CheckJSON].
func Unpack(packed []byte, most int) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(io.LimitReader(r, int64(most)+1))
	if err != nil {
		return nil, err
	} else if len(plain) > most {
		return nil, fmt.Errorf("it unpacks to more than %d MB", most>>20)
	}
	return plain, CheckJSON(plain)
}
