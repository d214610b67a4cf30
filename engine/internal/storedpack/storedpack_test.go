package storedpack_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/internal/storedpack"
)

func TestWhatTheFirstReleaseAcceptedLoadsOnlyFromASave(t *testing.T) {
	const twist = "twists:\n- id: tide\n  rules: [{modify: gold, add: 1}]\n  title: "
	in := func(e encoding.Encoding, text string) string {
		data, err := e.NewEncoder().String(twist + text)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	// In UTF-8, this passes the limit on a file's size.
	long := strings.Repeat("\n# "+strings.Repeat("€€a", 1000), 400)
	for name, c := range map[string]struct{ file, title string }{
		"Windows-1252":          {in(charmap.Windows1252, "Marée’s"), "Marée’s"},
		"a large file":          {in(charmap.Windows1252, "Marée"+long), "Marée"},
		"a wrong guess":         {in(charmap.Windows1250, "Przypływ"), "Przyp³yw"},
		"UTF-16LE with no mark": {in(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "Przypływ"), "Przypływ"},
		"UTF-16BE with no mark": {in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "Tide"), "Tide"},
		"UTF-16, cut short":     {in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Tide") + "s", "Tide\uFFFD"},
		"text that is cut":      {twist + "Tide #1", "Tide"},
	} {
		pack := et.Pack(c.file)
		if _, err := content.Load(pack); err == nil {
			t.Errorf("%s: it loads as a new pack", name)
		}
		lib, err := content.Load(storedpack.Migrate(pack))
		if err == nil {
			lib, err = content.Load(lib.Packs()...)
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := lib.Twists[0].Title; got != c.title || string(lib.Packs()[0].Files["01.yaml"]) != c.file {
			t.Errorf("%s: the title is %q, want %q; or the bytes have changed", name, got, c.title)
		}
	}
}
