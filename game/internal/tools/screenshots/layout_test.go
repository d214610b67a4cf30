package main

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/game/internal/packs/languages"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var layoutScreens = []scenes.Screen{
	{Width: 360, Height: 640, Density: 2}, {Width: 844, Height: 390, Density: 2}, {Width: 1280, Height: 720, Density: 1},
	{Width: 2560, Height: 1440, Density: 1}, {Width: 390, Height: 844, Density: 3},
}

// The layout tests visit all that the tool would photograph. Its -only flag narrows them too.

func TestEveryScreenFitsInEnglish(t *testing.T) { proofreadAll(t, say.English) }

func TestEveryScreenFitsAndIsTranslatedInALongerLanguage(t *testing.T) {
	stretched, err := languages.Stretched()
	if err != nil {
		t.Fatal(err)
	}
	proofreadAll(t, stretched)
}

func proofreadAll(t *testing.T, language *say.Language) {
	say.Use(language)
	t.Cleanup(func() { say.Use(say.English) })
	*sturdy = true // so that the balance of the day has no say
	found := findings{places: map[string][]string{}}
	found.spare(pilot.With(pilot.Sturdy()))
	c := &camera{screen: layoutScreens[len(layoutScreens)-1], wanted: regexp.MustCompile(*only), taken: map[string]bool{}}
	c.inspect = func(name string) {
		if !strings.HasPrefix(name, "workshop") || language == say.English { // the workshop is not translated
			found.proofread(c, name)
		}
	}
	if err := c.everything(); err != nil {
		t.Error(err)
	}
	t.Logf("%d screens", len(c.taken))
	for _, what := range slices.Sorted(maps.Keys(found.places)) {
		t.Errorf("%s %s, and %d more times", what, found.places[what][0], len(found.places[what])-1)
	}
}

type findings struct {
	// places lists where each fault was found.
	places map[string][]string
	// spared is the text of the tour's own packs and seeds, which no translation has.
	spared []string
	// read is the library whose text was last spared.
	read *content.Library
}

func (f *findings) add(what, where string) { f.places[what] = append(f.places[what], where) }

func (f *findings) spare(lib *content.Library, seeds ...string) {
	texts := seeds
	if lib != f.read {
		texts, f.read = append(lib.Prose(), seeds...), lib
	}
	for _, text := range texts {
		if say.Authored(text) == text && !slices.Contains(f.spared, text) {
			f.spared = append(f.spared, text)
		}
	}
	slices.SortFunc(f.spared, func(a, b string) int { return len(b) - len(a) })
}

func (f *findings) proofread(c *camera, name string) {
	const entrance, settling = 60, 30 // ticks for things to come in, and to glide to a new place
	translated := say.Current() != say.English
	if session := c.Store.Session; session != nil && translated {
		f.spare(session.Library(), session.Setup().Seed)
	}
	if strings.HasPrefix(name, "game-") { // a title is set a line at a time, so its words are spared one by one, and only here
		defer func(spared []string) { f.spared, f.read = spared, nil }(slices.Clone(f.spared))
		game := c.Library().Game()
		f.spare(c.Library(), strings.Fields(game.Title+" "+game.Description+" "+game.Author)...)
	}
	if strings.HasPrefix(name, "packs-") { // what packs say of themselves, and the places in their YAML at which they clash
		defer func(spared []string) { f.spared, f.read = spared, nil }(slices.Clone(f.spared))
		for i := range c.Shelf().Packs() {
			d := c.Shelf().Details(i)
			f.spare(c.Library(), d.ID, d.Title, d.Author, d.Description)
			for _, clash := range d.Clashes {
				f.spare(c.Library(), clash.What...)
			}
		}
	}
	c.Wait(entrance)
	screens := layoutScreens
	if strings.HasPrefix(name, "saves-") { // there the top bar has no room to spare for a warning
		screens = slices.Insert(slices.Clone(screens), 2, scenes.Screen{Width: 667, Height: 375, Density: 2})
	}
	for i, screen := range screens {
		c.App.Resize(screen)
		c.Wait(settling)
		for _, textSize := range []int{100, 150} {
			where := fmt.Sprintf("in %s at %g×%g and %d%%", name, screen.Width, screen.Height, textSize)
			faults, texts := c.App.Proofread(textSize, i < 2) // a tip that fits the two smallest fits all
			for _, fault := range faults {
				f.add(fmt.Sprintf("%s: %s", fault.Kind, fault.Subject), fmt.Sprintf("(%s) %s", fault.Detail, where))
			}
			for _, text := range texts {
				if translated && f.english(text) != "" {
					f.add(fmt.Sprintf("text bypasses the catalogue: %q", f.english(text)), fmt.Sprintf("(%q) %s", text, where))
				}
			}
		}
	}
}

var (
	plainWords = regexp.MustCompile(`[A-Za-z]{2,}( [A-Za-z]+)*`)
	// verbatim is the same in any language: the game's name, a gamepad's marks, seeds, what the tour types, paths, and the platform's errors.
	verbatim = regexp.MustCompile(`(?i)/home/\S+|\w+\.zip|no space left on device|glasswick|\b([LR][BT]|(?-i:View))\b|daily-\d|vespers?(_\w+)?|\bdraw$|the browser does not let this page use the clipboard`)
)

// english returns the first run of plain words in a text. The stretched language has no plain letter.
func (f *findings) english(text string) string {
	if !plainWords.MatchString(text) {
		return ""
	}
	text = verbatim.ReplaceAllString(text, "")
	for _, spared := range f.spared {
		text = strings.ReplaceAll(text, spared, "")
	}
	return plainWords.FindString(text)
}
