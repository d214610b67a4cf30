package store

import (
	"bytes"
	"fmt"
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
