package engine_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/say"
)

func TestTheLanguageChangesWhatIsSaidAndNotWhatIsSaved(t *testing.T) {
	german, err := say.Parse([]byte(`
language: de
name: Deutsch
phrases:
  "%s uses %s.": "%[2]s kommt von %[1]s."
  "deal %s damage": "%s Schaden zufügen"
packs: {"Thief": "Dieb", "Mug": "Raub"}
`))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { say.Use(say.English) })
	lose := func(l *say.Language) (said []string, saved string) {
		lib := et.Load(t, et.Enemy("thief", "hp: 9, moves: [{title: Mug, effects: [{do: damage, amount: 10}]}]"))
		say.Use(l)
		lib.Translate(german)
		lib.Translate(l)
		g := fightIn(t, lib, table{hand: "strike", enemies: "thief", hp: 5})
		return []string{g.View().Intents[0].Text, g.play("end").sentences()[1], g.View().Stats.EndedByLabel()}, string(g.Snapshot())
	}
	inGerman, savedInGerman := lose(german)
	inEnglish, savedInEnglish := lose(say.English)
	equal(t, "German", inGerman, []string{"10 Schaden zufügen.", "Raub kommt von Dieb.", "Dieb"})
	equal(t, "English", inEnglish, []string{"Deal 10 damage.", "Thief uses Mug.", "Thief"})
	equal(t, "the save", savedInGerman, savedInEnglish)
}
