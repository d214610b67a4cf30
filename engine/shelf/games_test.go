package shelf

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/store"
)

func zipOf(name string, files ...string) content.Pack {
	pack := et.Pack(files...)
	pack.Name = name
	return pack
}

func gameNamed(id string) content.Pack {
	return zipOf(id, "pack: {id: "+id+", standalone: true}", string(et.Base().Files["base.yaml"]))
}

func addAll(t *testing.T, s *Shelf, packs ...content.Pack) {
	t.Helper()
	for _, pack := range packs {
		if _, err := s.Add(pack); err != nil {
			t.Fatal(err)
		}
	}
}

func names(packs []content.Pack) string {
	var all []string
	for _, p := range packs {
		all = append(all, p.Name)
	}
	return strings.Join(all, " ")
}

func wantLoaded(t *testing.T, s *Shelf, err error, want string) {
	t.Helper()
	if got := names(s.Library().Packs()); err != nil || got != want {
		t.Errorf("the packs in play are %q (%v), want %q", got, err, want)
	}
}

func bare(t *testing.T, files store.Memory, lent ...content.Pack) *Shelf {
	t.Helper()
	lib, err := content.Load(append([]content.Pack{et.Base()}, lent...)...)
	if err != nil {
		t.Fatal(err)
	}
	return Open(store.New(files), lib)
}

func TestEachGameHasThePacksThatAreMadeForIt(t *testing.T) {
	files := store.Memory{}
	s := bare(t, files)
	addAll(t, s, zipOf("mod", "# plain"), gameNamed("one"), zipOf("more", "pack: {id: more, needs: [one]}"), zipOf("most", "pack: {id: most, needs: [more]}"))
	wantLoaded(t, s, nil, "one more most")
	addAll(t, s, gameNamed("two"))
	wantLoaded(t, s, nil, "two")
	if notes := []string{s.Packs()[0].Note, s.Packs()[3].Note}; !slices.Equal(notes, []string{"For Glasswick.", "For one."}) || s.Packs()[1].On {
		t.Errorf("the packs are %+v", s.Packs())
	}
	wantLoaded(t, s, s.Switch(1, true), "one more most")
	wantLoaded(t, bare(t, files), nil, "one more most")
	wantLoaded(t, bare(t, files, zipOf("lent", "# lent")), nil, "base mod lent")
	wantLoaded(t, bare(t, files, gameNamed("one")), nil, "one more most")
	wantLoaded(t, bare(t, files, gameNamed("three")), nil, "three")
	wantLoaded(t, s, s.Switch(1, false), "base mod")
	if got := names(s.Under(s.entries[3].Pack)); got != "one more" {
		t.Errorf("the last pack goes on top of %s", got)
	}

	for what, err := range map[string]error{"removing a game": s.Remove(1), "switching off a pack": s.Switch(2, false)} {
		if err == nil || !strings.Contains(err.Error(), "needs the pack") {
			t.Errorf("%s that another needs gives %v", what, err)
		}
	}
	if _, err := s.Add(zipOf("bad", "pack: {id: bad, needs: [one]}\nremove: {cards: [strike]}")); err == nil {
		t.Error("a faulty pack for a game that is not being played was added")
	}
}

func TestSwitchingAPackOnBringsWhatItNeeds(t *testing.T) {
	s := bare(t, store.Memory{})
	addAll(t, s, zipOf("low", "pack: {id: low}"), zipOf("high", "pack: {id: high, needs: [low]}"))
	wantLoaded(t, s, s.Switch(1, false), "base low")
	wantLoaded(t, s, s.Switch(0, false), "base")
	wantLoaded(t, s, s.Switch(1, true), "base low high")
}

func TestAnUpdateIsKnownByItsIDWhateverItsName(t *testing.T) {
	files := store.Memory{}
	s := bare(t, files)
	addAll(t, s, zipOf("pack.zip", "pack: {id: dawn, version: 1}"), zipOf("old.zip", "# no id"))
	for _, c := range []struct {
		pack         content.Pack
		byID, byName int
	}{
		{zipOf("dawn-2.zip", "pack: {id: Dawn, version: 2}"), 0, -1},
		{zipOf("pack.zip", "pack: {id: dusk}"), -1, -1},
		{zipOf("pack (1).zip", "# no id"), -1, 0},
		{zipOf("old.zip", "pack: {id: grown}"), -1, 1},
	} {
		if byID, byName := s.IndexByID(c.pack), s.IndexByName(c.pack); byID != c.byID || byName != c.byName {
			t.Errorf("%s is pack %d by id and %d by name, want %d and %d", c.pack.Name, byID, byName, c.byID, c.byName)
		}
	}
	wantLoaded(t, bare(t, files, zipOf("work", "pack: {id: dawn, version: 3}")), nil, "base old.zip work")
}

func TestBothPacksOfAClashAreTold(t *testing.T) {
	s := bare(t, store.Memory{})
	addAll(t, s, zipOf("a", "pack: {title: Cheap}\nchange: {oils: [{id: tar, price: 1}]}"), zipOf("b", "pack: {title: Dear}\nchange: {oils: [{id: tar, price: 99}]}"))
	for i, other := range []string{"Dear", "Cheap"} {
		clashes := s.Details(i).Clashes
		if s.Packs()[i].Note != "Clashes with "+other+"." || len(clashes) != 1 || clashes[0].Wins != (i == 1) || !slices.Equal(clashes[0].What, []string{`oil "tar": price`}) {
			t.Errorf("pack %d has the note %q and the clashes %+v", i, s.Packs()[i].Note, clashes)
		}
	}
}

func TestAnImportLeavesTheGameAndTheVersionsThatAreInUse(t *testing.T) {
	theirFiles := store.Memory{}
	here, there := bare(t, store.Memory{}), bare(t, theirFiles)
	addAll(t, here, zipOf("dawn", "pack: {id: dawn, version: 1}"))
	addAll(t, there, zipOf("dawn2", "pack: {id: dawn, version: 2}"), gameNamed("one"), zipOf("more", "pack: {id: more, needs: [one]}"))
	plan, err := here.PlanImport(store.New(theirFiles))
	if err != nil {
		t.Fatal(err)
	}
	wantLoaded(t, here, plan.Apply(), "base dawn")
	wantLoaded(t, here, here.Switch(1, true), "base dawn2")
	wantLoaded(t, here, here.Switch(2, true), "one more")
}

func TestAGameThatNoLongerLoadsGivesWayToGlasswick(t *testing.T) {
	files := store.Memory{}
	broken := zipOf("one", "pack: {id: one, standalone: true}")
	if err := write(store.New(files), []entry{{Pack: zipOf("mod", "# plain"), On: true}, {Pack: broken, On: true}}); err != nil {
		t.Fatal(err)
	}
	s := bare(t, files)
	wantLoaded(t, s, nil, "base mod")
	if game := s.Packs()[1]; game.On || game.Note != noLongerLoads() {
		t.Errorf("the game is listed as %+v", game)
	}
}
