package engine_test

import (
	"os"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func firstRelease(t *testing.T) *content.Library {
	t.Helper()
	data, err := os.ReadFile("internal/determinism/testdata/core.zip")
	if err != nil {
		t.Fatal(err)
	}
	pack, err := content.ReadZip("core", data)
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(pack)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func stillDefined[T content.Definition](t *testing.T, lib *content.Library, defs []T, id func(T) string) {
	t.Helper()
	for _, def := range defs {
		if _, err := content.Find[T](lib, id(def)); err != nil {
			t.Error(err)
		}
	}
}

// A pack that was written for the first release may name any of them.
func TestTheCorePackKeepsEveryIDOfTheFirstRelease(t *testing.T) {
	old, lib := firstRelease(t), et.Core(t)
	stillDefined(t, lib, old.Cards, func(d *content.Card) string { return d.ID })
	stillDefined(t, lib, old.Statuses, func(d *content.Status) string { return d.ID })
	stillDefined(t, lib, old.Enemies, func(d *content.Enemy) string { return d.ID })
	stillDefined(t, lib, old.Encounters, func(d *content.Encounter) string { return d.ID })
	stillDefined(t, lib, old.Keepers, func(d *content.Keeper) string { return d.ID })
	stillDefined(t, lib, old.Oils, func(d *content.Oil) string { return d.ID })
	stillDefined(t, lib, old.Events, func(d *content.Event) string { return d.ID })
	stillDefined(t, lib, old.Acts, func(d *content.Act) string { return d.ID })
	stillDefined(t, lib, old.Dusks, func(d *content.Dusk) string { return d.ID })
	stillDefined(t, lib, old.Twists, func(d *content.Twist) string { return d.ID })
}

func TestTheCorePacksRetiredStatusesAreUnusedAndUnchanged(t *testing.T) {
	old, lib := firstRelease(t), et.Core(t)
	used := lib.StatusesInUse()
	for _, id := range []string{"ambered", "bastion", "glare", "barbs", "daylight", "noonday"} {
		named := func(s *content.Status) bool { return s.ID == id }
		now, then := lib.Statuses[slices.IndexFunc(lib.Statuses, named)], old.Statuses[slices.IndexFunc(old.Statuses, named)]
		equal(t, id+" is in use", slices.Contains(used, now), false)
		now.Passive.Wording, then.Passive.Wording = "", "" // so that the rules speak
		equal(t, id, wording.Keyword(now), wording.Keyword(then))
	}
}

func TestAStatusIsInUseIfContentLeadsToIt(t *testing.T) {
	lib := et.Core(t, `
statuses:
  - {id: zz_worn, title: Worn}
  - {id: zz_given, title: Given, rules: [{on: turn_end, effects: [{do: apply, status: zz_passed_on}]}]}
  - {id: zz_passed_on, title: Passed On}
  - {id: zz_selfish, title: Selfish, rules: [{on: turn_end, effects: [{do: remove, status: zz_selfish}, {do: apply, status: zz_orphan}]}]}
  - {id: zz_orphan, title: Orphan}`,
		et.Skill("zz_giver", "{do: apply, status: zz_given}, {do: apply, status: glare}"),
		et.Enemy("zz_wearer", "hp: 1, statuses: [{status: zz_worn, amount: 1}], moves: [{title: Wait}]"))
	used := lib.StatusesInUse()
	for id, want := range map[string]bool{"zz_worn": true, "zz_given": true, "zz_passed_on": true, "glare": true, "zz_selfish": false, "zz_orphan": false} {
		equal(t, id, slices.ContainsFunc(used, func(s *content.Status) bool { return s.ID == id }), want)
	}
}
