package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
)

// A Limit bounds what reading a JSON document can cost. Bytes alone are no
// bound, since "{}," can decode to hundreds. docs/limits.md lists the limits.
type Limit struct{ Bytes, Values int }

// Check refuses a document that is past the limit.
func (l Limit) Check(plain []byte) error {
	if len(plain) > l.Bytes {
		return fmt.Errorf("it takes more than %d MB", l.Bytes>>20)
	} else if bytes.Count(plain, []byte(",")) > l.Values && Values(plain) > l.Values { // the first is far quicker
		return fmt.Errorf("it holds more than %d values", l.Values)
	}
	return nil
}

// Values counts the commas of a JSON document that are outside its strings.
func Values(plain []byte) (values int) {
	for i, quoted := 0, false; i < len(plain); i++ {
		switch c := plain[i]; {
		case c == '"':
			quoted = !quoted
		case c == '\\' && quoted:
			i++
		case c == ',' && !quoted:
			values++
		}
	}
	return values
}

// Pack compresses a document, unless [Limit.Unpack] would refuse it.
func (l Limit) Pack(plain []byte) ([]byte, error) {
	if err := l.Check(plain); err != nil {
		return nil, err
	}
	return Compress(plain, func() {}), nil
}

// Unpack returns the document that was compressed, unless it is damaged or past the limit.
func (l Limit) Unpack(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(io.LimitReader(r, int64(l.Bytes)+1))
	if err == nil {
		err = l.Check(plain)
	}
	if err != nil {
		return nil, err
	}
	return plain, nil
}

// Compress gzips a document that is known to be within its limit, with a pause after every few kilobytes.
func Compress(plain []byte, pause func()) []byte {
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
