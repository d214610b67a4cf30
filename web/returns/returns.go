// Package returns makes a program of Go's in WebAssembly compress better. web/download.js undoes it.
//
// Before each call, Go stores a return address, and no two are alike. Each is close to
// the one before, so their differences repeat.
package returns

import "bytes"

const (
	// mark takes the place of the zero that a module begins with.
	mark = 0x01
	// before is the end of `global.set SP; local.get SP; i64.const`, which an address of up to five bytes follows.
	before, addressSize = 0x00200142, 5
)

// Subtract returns the program with each byte of an address less that of the previous address.
// What only looks like one is treated alike, so nothing need be known of the module.
func Subtract(program []byte) []byte {
	out := bytes.Clone(program)
	var (
		recent   uint32
		left     int
		previous [addressSize]byte
	)
	for i, b := range program {
		if left > 0 {
			left--
			out[i], previous[left] = b-previous[left], b
		} else if recent = recent<<8 | uint32(b); recent == before {
			recent, left = 0, addressSize
		}
	}
	out[0] = mark
	return out
}
