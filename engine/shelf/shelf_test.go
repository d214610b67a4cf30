package shelf

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/store"
)

func TestAFullShelfRefusesAPackAndKeepsTheRest(t *testing.T) {
	for _, c := range []struct{ fit, size int }{{50, 1}, {1, 17 << 20}} {
		lib, err := content.Load(content.Pack{Name: "core"})
		if err != nil {
			t.Fatal(err)
		}
		s := Open(store.New(store.Memory{}), lib)
		pack := func(i int) content.Pack {
			return content.Pack{Name: fmt.Sprint(i), Files: map[string][]byte{fmt.Sprint(i, ".svg"): make([]byte, c.size)}}
		}
		for i := range c.fit {
			s.entries = append(s.entries, entry{Pack: pack(i)}) // switched off
		}
		if _, err := s.Add(pack(c.fit)); err == nil || !strings.Contains(err.Error(), "at most 50 packs, of 32 MB") || len(s.Packs()) != c.fit {
			t.Errorf("%+v: adding one more gives %v, and leaves %d packs", c, err, len(s.Packs()))
		}
		if err := s.Replace(0, content.Pack{}); err != nil {
			t.Errorf("%+v: replacing one gives %v", c, err)
		}
	}
}

func open(t *testing.T, files store.Memory) (*Shelf, *store.Store) {
	saves := store.New(files)
	return Open(saves, et.Load(t)), saves
}

func add(t *testing.T, s *Shelf, name, status string) {
	t.Helper()
	pack := et.Pack(et.Status(status, "rules: [{modify: gold, add: 0}]"))
	pack.Name = name
	if _, err := s.Add(pack); err != nil {
		t.Fatal(err)
	}
}

func stored(s *Shelf) []Listing {
	return slices.DeleteFunc(s.Packs(), func(l Listing) bool { return l.Note != "" })
}

func TestAnotherDevicesPacksAreKnownByTheirFiles(t *testing.T) {
	here, _ := open(t, store.Memory{})
	there, theirs := open(t, store.Memory{})
	add(t, here, "dawn.zip", "dawn")
	add(t, there, "dawn (1).zip", "dawn")
	add(t, there, "dawn.zip", "noon")
	add(t, there, "dusk.zip", "dusk")
	for _, lacked := range []int{2, 0} {
		adoption, err := here.PlanImport(theirs)
		if err != nil || adoption.Len() != lacked || adoption.Apply() != nil {
			t.Fatalf("it lacks %d packs (%v), want %d", adoption.Len(), err, lacked)
		}
	}
	want := []Listing{{Name: "dawn.zip", Title: "dawn.zip", On: true}, {Name: "dawn (2).zip", Title: "dawn (2).zip"}, {Name: "dusk.zip", Title: "dusk.zip", On: true}}
	if got := stored(here); !slices.Equal(got, want) {
		t.Errorf("the packs are %+v, want %+v", got, want)
	}
}

func TestADamagedShelfWithNoSpareIsKeptAndANewOneBegun(t *testing.T) {
	files := store.Memory{store.Shelf: []byte("damaged")}
	s, saves := open(t, files)
	add(t, s, "dawn.zip", "dawn")
	if notices := saves.Notices(); len(notices) != 1 || !strings.Contains(notices[0], "kept as kept-1.shelf.json.gz") {
		t.Errorf("the notices are %q", notices)
	}
	s, _ = open(t, files)
	if len(stored(s)) != 1 || string(files["kept-1."+store.Shelf]) != "damaged" {
		t.Errorf("the packs are %+v, or the damaged file has gone", s.Packs())
	}
}
