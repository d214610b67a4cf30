package segments

import (
	"bytes"
	"testing"
)

const header = "\x00asm\x01\x00\x00\x00"

func module(segments ...string) []byte {
	data := append([]byte{byte(len(segments))}, bytes.Join(bytesOf(segments), nil)...)
	return append(append([]byte(header+"\x05\x03\x01\x00\x01"), dataSection, byte(len(data))), data...)
}

func bytesOf(texts []string) (all [][]byte) {
	for _, text := range texts {
		all = append(all, []byte(text))
	}
	return all
}

// at is a segment, given its offset as it is encoded.
func at(offset, data string) string {
	return "\x00\x41" + offset + "\x0b" + string(rune(len(data))) + data
}

func TestNearSegmentsAreJoinedWithZeros(t *testing.T) {
	const sixtyFour, far = "\xc0\x00", "\x80\x80\x01"
	for name, c := range map[string]struct{ given, want []byte }{
		"near":           {module(at(sixtyFour, "ab"), at("\xc4\x00", "c"), at(far, "d")), module(at(sixtyFour, "ab\x00\x00c"), at(far, "d"))},
		"one in the gap": {module(at("\x03", "b"), at("\x01", "a"), at("\x05", "c")), module(at("\x03", "b"), at("\x01", "a"), at("\x05", "c"))},
	} {
		if got, err := Join(c.given); err != nil || !bytes.Equal(got, c.want) {
			t.Errorf("%s: got %x (%v), want %x", name, got, err, c.want)
		}
	}
}

func TestAModuleOfAnotherFormIsRefused(t *testing.T) {
	whole := module(at("\x01", "a"))
	for name, given := range map[string][]byte{
		"empty": nil, "cut short": whole[:len(whole)-1], "passive": module("\x01\x01a"), "counted": []byte(header + "\x0c\x01\x00"),
	} {
		if _, err := Join(given); err == nil {
			t.Errorf("%s: it was taken", name)
		}
	}
}
