package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"
)

// Pack compresses a document, unless [Limit.Unpack] would refuse it.
func (l Limit) Pack(plain []byte) ([]byte, error) {
	if err := l.Check(plain); err != nil {
		return nil, err
	}
	return Compress(plain, func() {}), nil
}

// Unpack returns the document that was compressed, unless it is damaged or past the limit.
func (l Limit) Unpack(packed []byte) ([]byte, error) {
	r, err := l.gunzip(new(gzip.Reader), packed)
	if err != nil {
		return nil, err
	}
	plain, err := io.ReadAll(r)
	if err == nil {
		err = l.Check(plain)
	}
	if err != nil {
		return nil, err
	}
	return plain, nil
}

// ExceededBy reports whether some compressed documents are past the limit when added together. It holds none
// of them in memory, and so counts every comma as a value. A damaged one counts as far as it can be read.
func (l Limit) ExceededBy(packed [][]byte) bool {
	var reused gzip.Reader
	total := counter{left: l}
	for _, document := range packed {
		r, err := l.gunzip(&reused, document)
		if err == nil {
			_, err = io.Copy(&total, r)
		}
		if errors.Is(err, errExceeded) {
			return true
		}
	}
	return false
}

// gunzip is the game's only reader of gzip. What it returns ends one byte past the limit, so that the caller can tell.
func (l Limit) gunzip(r *gzip.Reader, packed []byte) (io.Reader, error) {
	if err := r.Reset(bytes.NewReader(packed)); err != nil {
		return nil, err
	}
	return io.LimitReader(r, int64(l.Bytes)+1), nil
}

// A counter takes what is written to it off a limit, and fails with errExceeded once that is used up.
type counter struct{ left Limit }

var errExceeded = errors.New("the limit is exceeded")

func (c *counter) Write(data []byte) (int, error) {
	c.left.Bytes -= len(data)
	c.left.Values -= bytes.Count(data, []byte(","))
	if c.left.Bytes < 0 || c.left.Values < 0 {
		return 0, errExceeded
	}
	return len(data), nil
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
