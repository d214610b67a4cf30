package say_test

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/say"
)

const german = "language: de\nname: Deutsch\n"

func manyEntries(n int) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "  # a note\n  \"text %d\": \"Text %[1]d\"\n", i)
	}
	return text.String()
}

func TestPastALimitComesACheapRefusal(t *testing.T) {
	times := strings.Repeat
	for want, file := range map[string]string{
		"larger than 2 MB":                              times("#", 2<<20+1),
		"more than 400000 words":                        times("[", 2<<20),
		"line 3: this is nested more than 32":           german + "phrases: " + times("[", 100_000),
		"line 3: a: YAML anchors, aliases and tags are": german + "packs: {a: &x b, c: *x}",
		"line 3: this text is longer than 8000 bytes":   german + "packs: {a: " + times("b", 8001) + "}",
		"line 1001: there are more than 1000 keys":      times("a: b\n", 50_000),
		"it uses argument 1 more than 4 times":          german + `phrases: {"%s": "` + times("%[1]s", 5) + `"}`,
		"it pads argument 1 to more than 99":            german + `phrases: {"%d": "%100d"}`,
		`packs: "text 0" is already defined`:            german + "packs:\n" + manyEntries(250) + manyEntries(1),
		"[504:9] cannot unmarshal []interface {} into":  german + "packs:\n" + manyEntries(250) + "  late: [a]\n",
	} {
		var err error
		spent := et.Allocated(func() { _, err = say.Parse([]byte(file)) })
		if spent > 128<<20 || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("after allocating %d MB:\n got %.300v\nwant %s", spent>>20, err, want)
		}
	}
}

func TestALongTranslationIsReadWhole(t *testing.T) {
	const entries = 1500
	file, err := say.Decode([]byte("phrases:\n" + manyEntries(entries) + german + "packs:\n" + manyEntries(entries)))
	if err != nil {
		t.Fatal(err)
	}
	for i := range entries {
		if key, want := fmt.Sprint("text ", i), fmt.Sprint("Text ", i); file.Phrases[key].Text != want || file.Packs[key] != want {
			t.Fatalf("%q is read as %q and %q", key, file.Phrases[key].Text, file.Packs[key])
		}
	}
	expect(t, [2]string{file.Name, "Deutsch"})
}

func TestNestedPhrasesCannotGrowWithoutBound(t *testing.T) {
	speak(t, german+`phrases: {"list|%s, %s": "%[1]s%[1]s%[2]s"}`)
	if got := len(say.List(slices.Repeat([]string{"a"}, 25)...)); got != 32<<10 {
		t.Errorf("a list that doubles with each item comes to %d bytes", got)
	}
}

// FuzzParse holds that a translation that is accepted never garbles a phrase's arguments.
func FuzzParse(f *testing.F) {
	f.Add(german + "phrases:\n  \"%s deals %d damage.\": \"%[2]d durch %[1]s, 5%%.\"\n  \"%d cards\": {one: Karte, other: \"%2d Karten\"}\npacks:\n  \"{1}\": \"{1}!\"\n")
	f.Fuzz(func(t *testing.T, file string) {
		l, err := say.Parse([]byte(file))
		if err != nil {
			return
		}
		say.Use(l)
		defer say.Use(say.English)
		garbled := regexp.MustCompile(`%!\w?\((BAD|MISSING|NOVERB|EXTRA|int=|string=)|%![^(]\(`)
		for _, text := range []string{say.Text("%s deals %d damage.", "Spark", 4), cards(1), cards(2)} {
			if garbled.MatchString(text) && !strings.Contains(file, "%!") {
				t.Errorf("a phrase comes out as %q", text)
			}
		}
	})
}

// BenchmarkParse reads a translation of the core pack, and of one ten times its size.
func BenchmarkParse(b *testing.B) {
	catalogue, err := fs.ReadFile(assets.Languages(), assets.Catalogue)
	if err != nil {
		b.Fatal(err)
	}
	_, prose, _ := strings.Cut(string(catalogue), "\npacks:\n")
	for _, times := range []int{1, 10} {
		file := german + "packs:\n"
		for i := range times {
			file += strings.ReplaceAll("\n"+prose, "\n  \"", fmt.Sprintf("\n  \"%d ", i))
		}
		b.Run(fmt.Sprint("x", times), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := say.Parse([]byte(file)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
