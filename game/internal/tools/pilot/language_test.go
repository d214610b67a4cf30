package pilot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// The language is the process's, so this test runs alone, and on a library of its own.
func TestTheLanguageCanBeChangedInARunAndOutlastsALaunch(t *testing.T) {
	lib, screen := pilot.With(pilot.Sturdy()), scenes.Screen{Width: 390, Height: 844, Density: 1}
	keeper := lib.Keepers[0]
	german, err := say.Parse([]byte(`{language: de, name: Deutsch, phrases: {Close: Zu, Back: Zurück}, packs: {"` + keeper.Title + `": Hüter}}`))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { say.Use(say.English) })
	store := &pilot.Store{Languages: []*say.Language{say.English, german}}
	p, err := pilot.Arrive(lib, engine.Setup{}, engine.InCombat, screen, store)
	if err != nil {
		t.Fatal(err)
	}
	hash := p.Run().Hash()
	if err := p.Use("menu", "settings", "language"); err != nil {
		t.Fatal(err)
	}
	wantSaid(t, p, "cancel", "Zu")
	wantSaid(t, p, "language", "Language: Deutsch")

	say.Use(say.English)
	p = pilot.New(lib, "", screen, store)
	if err := p.Use("new-run"); err != nil {
		t.Fatal(err)
	}
	wantSaid(t, p, "title", "Zurück")
	wantSaid(t, p, "keeper:"+keeper.ID, "Hüter")
	if p.Run().Hash() != hash {
		t.Error("the saved run has changed")
	}
}
