package content_test

import (
	"bytes"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
)

const (
	palette = `palette: {shadow: 060616, stone: "#123", haze: 2C3F94, glass: 4e8000, glow: "ffb23e"}`
	tune    = "tempo 60\nmetre 1\npart a 0.2 0 glass\na | C4 |\n"
)

// gameWith returns the starter game with more files, given as a name and then its text.
func gameWith(files ...string) content.Pack {
	return with(starter.Pack(starter.Game, "game"), files...)
}

func with(pack content.Pack, files ...string) content.Pack {
	all := map[string][]byte{}
	maps.Copy(all, pack.Files)
	for i := 0; i < len(files); i += 2 {
		all[files[i]] = []byte(files[i+1])
	}
	return content.Pack{Name: pack.Name, Files: all}
}

func loaded(t *testing.T, packs ...content.Pack) *content.Library {
	t.Helper()
	lib, err := content.Load(packs...)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestAThemeIsReadInAnyLetterCase(t *testing.T) {
	theme := "THEME:\r\n  Logo: Axe.SVG\r\n  music: AIR\r\n  victory_music: air.score\r\n  scenery:\r\n    " + palette +
		"\r\n    floor: {polish: 0}\r\n    props: [{art: Nave/Pier, x: -.5, size: 1.0625}]\r\n    shafts: [{y: 1, width: 0.2}]"
	got := loaded(t, gameWith("theme.yaml", theme, "music/Air.SCORE", tune)).Theme()
	if got.Logo != "axe" || got.Score != tune || got.VictoryScore != tune || got.DefeatScore != "" {
		t.Errorf("the theme is %+v", got)
	}
	s := got.Scenery
	if want := (content.Palette{Shadow: 0xff060616, Stone: 0xff112233, Haze: 0xff2c3f94, Glass: 0xff4e8000, Glow: 0xffffb23e}); s.Palette != want {
		t.Errorf("the palette is %x", s.Palette)
	}
	if p := s.Props[0]; p.Art != "nave/pier" || p.X != -500 || p.Size != 1062 || s.Floor.Polish != 0 || s.Floor.Tile != 200 || s.Shafts[0].Colour != s.Palette.Glass {
		t.Errorf("the scenery is %+v", s)
	}
}

func TestMistakesInAThemeAreNamed(t *testing.T) {
	room := func(fields string) string { return "theme:\n  scenery:\n    " + palette + "\n    " + fields }
	prop := func(fields string) string { return room("props: [{art: axe, " + fields + "}]") }
	for theme, want := range map[string]string{
		prop("size: 1, every: 0.001"):            "theme.yaml:4: theme.scenery.props[1].every: at this size it must be at least 0.333, not 0.001",
		prop("size: 1, every: -1"):               "at least 0.333, not -1",
		prop("size: 1, every: 0.0001"):           "too small to tell from 0",
		prop("size: 900"):                        "size: must be from 0.02 to 2, not 900",
		prop("size: .nan"):                       `expected a number such as 0.25, not ".nan"`,
		prop("size: 1e9"):                        "expected a number",
		prop("x: 1"):                             "size: this field is required",
		prop("size: 1, halo: blue"):              `expected a colour such as`,
		room("floor: {tile: 0}"):                 "tile: must be from 0.08 to 2, not 0",
		room("floor: {length: 0.01}"):            "length: must be from 0.5 to 10",
		room("flames: [{size: 1, every: 0.01}]"): "flames[1].every: at this size",
		room("emblem: nave/peir"):                `did you mean "nave/pier"?`,
		room("plan: ../../core/rose"):            "there is no motif",
		room("props: [" + strings.Repeat("{art: axe, size: 1}, ", 17) + "]"): "there may be 16 of these, not 17",

		"theme:\n  scenery:\n    palette:\n      shadow: #060616\n      stone: 111\n      haze: 111\n      glass: 111\n      glow: 111": "theme.yaml:4: theme.scenery.palette.shadow: write the colour in double quotes",

		"theme: {scenery: {wind: 1}}":   "palette: this field is required",
		"theme: {words: {gold: 100%s}}": "theme.words.gold: a word begins with a letter",
		"theme: {words: {pane: ace/}}":  "a plural follows a slash",
		"theme: {music: aire}":          `there is no score aire.score; did you mean "air"?`,
		"theme: {boss_music: bad}":      `game/bad.score:2: this score cannot be played: tempo is "0"`,
		"theme: {music: twice}":         "both a/twice.score and b/Twice.score have this name",
		"theme: {}\n---\ntheme: {}":     "a game says this once",
	} {
		_, err := content.Load(gameWith("theme.yaml", theme, "air.score", tune, "bad.score", "loop\ntempo 0", "a/twice.score", tune, "b/Twice.score", tune))
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s\ngives %v\nwant only %s", theme, err, want)
		}
	}
}

func TestAWordHasARegularPluralUnlessItSays(t *testing.T) {
	got := loaded(t, gameWith("theme.yaml", "theme: {words: {HP: nerve, pane: ace, enemy: foe man / foe men}}")).Theme().Nouns
	if want := (map[string]string{"hp": "nerve", "pane": "ace", "panes": "aces", "enemy": "foe man", "enemies": "foe men"}); !maps.Equal(got, want) {
		t.Errorf("the nouns are %v", got)
	}
}

func TestAModStagesAnActButHasNoTheme(t *testing.T) {
	mod := with(content.Pack{Name: "mod"}, "air.score", tune, "act.yaml", "change: {acts: [{id: forest, music: air, scenery: {"+palette+"}}]}")
	lib := loaded(t, gameWith(), mod)
	if act := loaded(t, lib.Packs()...).Acts[0]; act.Score != tune || act.Scenery == nil {
		t.Errorf("from the packs that a run carries, the act has %+v", act.Staging)
	}
	_, err := content.Load(gameWith(), with(mod, "theme.yaml", "theme: {music: air}"))
	if err == nil || !strings.Contains(err.Error(), "mod/theme.yaml:1: theme: only a standalone game") {
		t.Errorf("a mod's theme gives %v", err)
	}
}

func TestStrayScoresChangeNothing(t *testing.T) {
	read := func(files fstest.MapFS) []content.Pack {
		files["cards.yaml"] = &fstest.MapFile{Data: []byte("statuses: [{id: glow, title: Music}]")}
		mod, err := content.ReadPack("mod", files)
		if err != nil {
			t.Fatal(err)
		}
		return loaded(t, gameWith("theme.yaml", "theme: {music: air}", "air.score", tune), mod).Packs()
	}
	strays := fstest.MapFS{"air.score": {Data: []byte("\xff: [")}, "high.score": {Data: make([]byte, 3<<20)}, "title.score.txt": {}}
	if !reflect.DeepEqual(read(strays), read(fstest.MapFS{})) {
		t.Error("a run would carry other packs")
	}
}

func TestOnlySoManyScoresArePlayed(t *testing.T) {
	var files []string
	for i := range 201 {
		files = append(files, fmt.Sprintf("s%d.score", i), tune, fmt.Sprintf("s%d.yaml", i), fmt.Sprintf(
			"acts: [{id: a%[1]d, title: A, number: %[1]d, floors: 1, path: [shop], music: s%[1]d}]", i))
	}
	if _, err := content.Load(gameWith(files...)); err == nil || strings.Count(err.Error(), "more than 200 scores") != 1 {
		t.Errorf("201 scores give %.300v", err)
	}
}

func TestWhateverIsDrawnGetsAStandInAndAWarning(t *testing.T) {
	game := gameWith()
	if missing := loaded(t, game).MissingMotifs(); missing != nil {
		t.Fatal(missing)
	}
	for _, file := range []string{"wanderer", "bear", "axe", "lamp"} {
		delete(game.Files, "motifs/"+file+".svg")
	}
	game.Files["enemies.yaml"] = bytes.ReplaceAll(game.Files["enemies.yaml"], []byte("icon: bear"), []byte("icon: wolf")) // its encounter's
	lib := loaded(t, with(game, "more.yaml", "statuses: [{id: wet, title: Wet}]"))
	warned, seen := lib.MissingMotifs(), [][]byte{nil}
	for _, id := range []string{"wanderer", "bear", "axe", "lamp", "wet"} {
		if !strings.Contains(warned.Error(), "there is no "+id+".svg") {
			t.Errorf("%s has no warning among\n%v", id, warned)
		}
		for _, other := range seen {
			if bytes.Equal(lib.Motif(id), other) {
				t.Errorf("%s has no stand-in of its own", id)
			}
		}
		seen = append(seen, lib.Motif(id))
	}
	if len(warned) != 5 {
		t.Errorf("the warnings are\n%v", warned)
	}
}
