// Package segments joins the data segments of a WebAssembly module.
//
// Go's linker leaves out every short run of zeros, which makes 100,000 segments. Their headers
// compress far worse than the zeros would, and a browser has to validate and copy each in turn.
package segments

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

const (
	headerSize       = 8
	dataSection      = 11
	dataCountSection = 12
	i32Const, end    = 0x41, 0x0b

	// widestGap is the longest run of zeros that is written out.
	widestGap = 4096
)

var errForm = errors.New("the module's data is not laid out as Go's linker does it")

// A segment is bytes that are put at an offset of a memory which begins as zeros.
type segment struct {
	offset uint64
	data   []byte
}

func (s segment) end() uint64 { return s.offset + uint64(len(s.data)) }

// Join returns a module that fills its memory just as the given one does, from few segments.
func Join(module []byte) ([]byte, error) {
	if len(module) < headerSize {
		return nil, errForm
	}
	out, r := bytes.Clone(module[:headerSize]), reader{rest: module[headerSize:]}
	for len(r.rest) > 0 && !r.failed {
		id := r.number()
		body := r.take(r.number())
		switch id {
		case dataCountSection: // code may then name segments by their places
			return nil, errForm
		case dataSection:
			all, err := read(body)
			if err != nil {
				return nil, err
			}
			body = write(joined(all))
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, r.err()
}

func read(section []byte) ([]segment, error) {
	r := reader{rest: section}
	var all []segment
	for n := r.number(); n > 0 && !r.failed; n-- {
		r.expect(0, i32Const) // the first memory, at a constant offset
		offset := r.number()
		r.expect(end)
		all = append(all, segment{offset, r.take(r.number())})
	}
	return all, r.err()
}

// joined leaves the order as it is, and fills no gap that another segment lies in.
func joined(all []segment) (few []segment) {
	starts := make([]uint64, len(all))
	for i, s := range all {
		starts[i] = s.offset
	}
	slices.Sort(starts)
	for _, s := range all {
		if n := len(few); n > 0 {
			last := &few[n-1]
			if next, _ := slices.BinarySearch(starts, last.end()); next < len(starts) && starts[next] == s.offset && s.offset-last.end() <= widestGap {
				last.data = append(append(last.data, make([]byte, s.offset-last.end())...), s.data...)
				continue
			}
		}
		few = append(few, segment{s.offset, bytes.Clone(s.data)})
	}
	return few
}

func write(all []segment) []byte {
	out := binary.AppendUvarint(nil, uint64(len(all)))
	for _, s := range all {
		out = append(out, 0, i32Const)
		for offset := s.offset; ; offset >>= 7 { // signed, so the last byte's top bit must be clear
			if offset < 0x40 {
				out = append(out, byte(offset), end)
				break
			}
			out = append(out, byte(offset)|0x80)
		}
		out = append(binary.AppendUvarint(out, uint64(len(s.data))), s.data...)
	}
	return out
}

// A reader yields nothing once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) number() uint64 {
	n, size := binary.Uvarint(r.rest)
	r.failed = r.failed || size <= 0
	r.take(uint64(max(0, size)))
	return n
}

func (r *reader) take(n uint64) (taken []byte) {
	if r.failed = r.failed || n > uint64(len(r.rest)); !r.failed {
		taken, r.rest = r.rest[:n], r.rest[n:]
	}
	return taken
}

func (r *reader) expect(want ...byte) {
	r.failed = !bytes.Equal(r.take(uint64(len(want))), want)
}

func (r *reader) err() error {
	if r.failed {
		return errForm
	}
	return nil
}
