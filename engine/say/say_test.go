package say_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/say"
)

func speak(t *testing.T, translation string) {
	t.Helper()
	l, err := say.Parse([]byte(translation))
	if err != nil {
		t.Fatal(err)
	}
	say.Use(l)
	t.Cleanup(func() { say.Use(say.English) })
}

func expect(t *testing.T, pairs ...[2]string) {
	t.Helper()
	for _, pair := range pairs {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func cards(n int) string { return say.Plural(n, "a card", "%d cards", n) }

func TestEnglishNeedsNoFile(t *testing.T) {
	expect(t, [][2]string{
		{cards(0), "0 cards"}, {cards(1), "a card"}, {say.Text("100%%"), "100%"}, {say.As("pile", "Draw"), "Draw"},
		{say.List("a", "", "b"), "a, b"}, {say.Sentences("", "Yes.", "No."), "Yes. No."}, {say.Facts("", ""), ""},
	}...)
}

func TestATranslationReordersAndFallsBackOnEnglish(t *testing.T) {
	speak(t, `
language: de
name: Deutsch
phrases:
  "%s deals %d damage.": "%[2]d Schaden durch %[1]s."
  "Draw": "Ziehen"
  "pile|Draw": "Stapel"
  "list|%s, %s": "%s; %s"
  "Undo": ""
packs:
  "Spark": "Funke"
`)
	expect(t, [][2]string{
		{say.Text("%s deals %d damage.", say.Authored("Spark"), 4), "4 Schaden durch Funke."},
		{say.Mark("Draw").Text(), "Ziehen"}, {say.As("pile", "Draw"), "Stapel"}, {say.List("a", "b", "c"), "a; b; c"},
		{say.Text("Undo"), "Undo"}, {cards(2), "2 cards"}, {say.Authored("Prism"), "Prism"},
	}...)
}

func TestPluralsFollowTheLanguagesRules(t *testing.T) {
	speak(t, `
language: pl
name: Polski
phrases:
  "%d cards": {one: "karta", few: "%d karty", many: "%d kart"}
  "deal %s damage": {one: "%s obrażenie", few: "%s obrażenia", many: "%s obrażeń"}
`)
	expect(t, [][2]string{
		{cards(1), "karta"}, {cards(2), "2 karty"}, {cards(5), "5 kart"}, {cards(12), "12 kart"}, {cards(22), "22 karty"},
		{cards(-3), "-3 karty"}, {cards(10_000_001), "10000001 kart"},
		{say.Text("deal %s damage", say.Amount{Spelt: "1–4", Count: 4}), "1–4 obrażenia"},
	}...)
}

func TestABadTranslationSaysWhatIsWrong(t *testing.T) {
	const start = "language: pl\nname: Polski\n"
	for file, want := range map[string]string{
		"":                                  `language: "" is not a language tag`,
		"language: pl":                      "name: say what the language calls itself",
		start + "frases: {}":                `[3:1] unknown field "frases"`,
		start + "phrases: {a: [b]}":         "[3:14]",
		start + "phrases: {a: b, a: c}":     `"a" already defined`,
		start + `phrases: {"%d": "%s"}`:     `"%d": argument 1 must be written %[1]d`,
		start + `phrases: {"%d": "%d %d"}`:  "the English has no argument 2",
		start + `phrases: {"%d %s": "%d"}`:  "it leaves out argument 2, %[2]s",
		start + `phrases: {"%d%%": "%d %"}`: "stray %",
		start + `phrases: {"%d": {one: a}}`: `pl needs the plural form "few"`,
		start + `phrases: {"%d": {uno: a}}`: `"uno" is not a plural form`,
		start + `packs: {"{1}": "{2}"}`:     "it has the placeholders [{2}], and the English has [{1}]",
	} {
		if _, err := say.Parse([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, want %q", file, err, want)
		}
	}
}

func TestTheStretchedLanguageIsLongerAndHasNoPlainLetter(t *testing.T) {
	catalogue, err := fs.ReadFile(assets.Languages(), assets.Catalogue)
	if err != nil {
		t.Fatal(err)
	}
	stretched, err := say.Stretch(catalogue)
	if err != nil {
		t.Fatal(err)
	}
	speak(t, string(stretched))
	english, err := say.Decode(catalogue)
	if err != nil {
		t.Fatal(err)
	}
	before, after, plain := 0, 0, regexp.MustCompile(`[A-Za-z]`)
	for text := range english.Packs {
		before, after = before+utf8.RuneCountInString(text), after+utf8.RuneCountInString(say.Authored(text))
		if plain.MatchString(say.Authored(text)) {
			t.Errorf("%q becomes %q", text, say.Authored(text))
		}
	}
	if growth := after*100/before - 100; growth < 27 || growth > 33 {
		t.Errorf("it is %d%% longer", growth)
	}
}

func TestATranslationInACodePageIsRefusedAtItsLine(t *testing.T) {
	_, err := say.Parse([]byte("language: pl\nname: Polski\npacks:\n  Riptide: Przyp\xb3yw\n"))
	if err == nil || err.Error() != "line 4: this is not UTF-8 text; save the file as UTF-8" {
		t.Errorf("got %v", err)
	}
}

func TestATranslationThatYAMLWouldCutIsRefused(t *testing.T) {
	for entry, want := range map[string]string{
		`"Best": Die #1 hier`:               `line 4: Best: YAML would drop "#1 hier"`,
		`"Best": #1`:                        `line 4: Best: YAML would drop "#1"`,
		`"It is best.": Es ist die # 1 da.`: `drop "# 1 da."`,
		`"Zero": Null`:                      "read Null as nothing",
		`"%d cards": {one: Karte, other}`:   `comma before "other"`,
		"\"%d cards\":\n    one: Karte #1":  `line 5: one: YAML would drop "#1"`,
	} {
		_, err := say.Parse([]byte("language: de\nname: Deutsch\nphrases:\n  " + entry))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "double quotes") {
			t.Errorf("%s gives %v, want %s", entry, err, want)
		}
	}
}

func TestATranslationIsReadAsWritten(t *testing.T) {
	speak(t, `%YAML 1.2
---
language: de #German
name: Deutsch # the name.
phrases: #all
  "%d cards": #plural
    one: Karte
    other: "%d Karten"
packs:
  Bond: 007
  Half: 0.50
  True: TRUE
  Spark: Funke  # the starter
`)
	expect(t, [][2]string{
		{cards(1), "Karte"}, {say.Authored("Bond"), "007"}, {say.Authored("Half"), "0.50"}, {say.Authored("True"), "TRUE"}, {say.Authored("Spark"), "Funke"},
	}...)
}
