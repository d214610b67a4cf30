package scenes

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

// themedGame has a score for each purpose, which ends in a comment that names it and the version.
func themedGame(t *testing.T, version, glass string) *content.Library {
	t.Helper()
	game := starter.Pack(starter.Game, "game")
	for _, name := range []string{"title", "act", "boss", "won"} {
		game.Files[name+".score"] = []byte(scoreOf(name, version))
	}
	game.Files["theme.yaml"] = []byte("theme: {music: title, boss_music: boss, victory_music: won}")
	mod := content.Pack{Name: "mod", Files: map[string][]byte{"act.yaml": []byte(
		`change: {acts: [{id: forest, music: act, scenery: {palette: {shadow: "000", stone: "111", haze: "333", glow: "fff", glass: "` + glass + `"}}}]}`)}}
	lib, err := content.Load(game, mod)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func scoreOf(name, version string) string {
	return "tempo 60\nmetre 1\npart a 0.1 0 bell\na C4 # " + name + version
}

func TestARunHasTheSceneryAndMusicOfThePacksThatItBeganWith(t *testing.T) {
	a := New(Config{Profile: newProfile(themedGame(t, "new", "00f"))})
	h := host{a}
	today := h.Backdrop().Set
	if a.mood().Score != scoreOf("title", "new") || today.Palette.Glass != paint.RGB(0x0000ff) {
		t.Errorf("the title has %+v and %+v", a.mood(), today.Palette)
	}
	run, events, err := record.Start(themedGame(t, "old", "f00"), engine.Setup{Seed: "1"})
	if err != nil {
		t.Fatal(err)
	}
	h.Go(screen.Begin{Run: run, Events: events})
	if set := h.Backdrop().Set; set.Palette.Glass != paint.RGB(0xff0000) || set.Name == today.Name {
		t.Errorf("the run has %+v, baked as %q beside %q", set.Palette, set.Name, today.Name)
	}
	for _, c := range []struct {
		phase engine.Phase
		room  content.Room
		want  string
	}{
		{engine.InCombat, content.FightRoom, scoreOf("act", "old")},
		{engine.InCombat, content.BossRoom, scoreOf("boss", "old")},
		{engine.Won, content.BossRoom, scoreOf("won", "old")},
		{engine.Lost, content.BossRoom, ""}, // the built-in piece
	} {
		a.session.Phase, a.session.View.Room = c.phase, c.room
		if got := a.mood().Score; got != c.want {
			t.Errorf("%s in a %s room plays %q", c.phase, c.room, got)
		}
	}
}
