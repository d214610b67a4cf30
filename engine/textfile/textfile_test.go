package textfile_test

import (
	"errors"
	"testing"

	"github.com/glasswick/glasswick/engine/textfile"
)

func TestUnicodeIsRead(t *testing.T) {
	for data, want := range map[string]string{
		"": "", "a": "a", "ł🕯": "ł🕯", "\ufeffł": "ł", "\ufeff": "", "a\uFFFD": "a\uFFFD", "\xff\xfe": "",
		"\xff\xfe\x42\x01\x3d\xd8\x6f\xdd": "ł🕯",
		"\xfe\xff\x01\x42\xd8\x3d\xdd\x6f": "ł🕯",
	} {
		if got, err := textfile.Decode([]byte(data)); got != want || err != nil {
			t.Errorf("%q is read as %q (%v), want %q", data, got, err, want)
		}
	}
}

func TestAnythingElseIsRefusedAtItsLine(t *testing.T) {
	for name, c := range map[string]struct {
		data string
		line int
	}{
		"Windows-1252":              {"a\n\xc9mber\n\xe9", 2},
		"Windows-1250, with CRLF":   {"a\r\nb\r\nPrzyp\xb3yw", 3},
		"Mac Roman, with CR":        {"a\rb\rcaf\x8e", 3},
		"a code page after a mark":  {"\ufeffé\n\xe9", 2},
		"one byte":                  {"\xe9", 1},
		"UTF-8 that is cut short":   {"a\n\xc5", 2},
		"UTF-16LE with no mark":     {"a\x00\n\x00", 1},
		"UTF-16BE with no mark":     {"\x00a\x00\n", 1},
		"UTF-16 that is cut short":  {"\xff\xfea\x00\n\x00b", 2},
		"UTF-16 with half a symbol": {"\xff\xfe\n\x00\x3d\xd8a\x00", 2},
		"UTF-32":                    {"\xff\xfe\x00\x00a\x00\x00\x00", 1},
	} {
		_, err := textfile.Decode([]byte(c.data))
		if refusal, ok := errors.AsType[*textfile.Error](err); !ok || refusal.Line != c.line {
			t.Errorf("%s gives %v, want line %d", name, err, c.line)
		}
	}
}
