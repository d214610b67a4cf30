package scenes

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
)

func coreLibrary(t *testing.T) *content.Library {
	t.Helper()
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestAGamepadReachesEveryTip(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	a := New(Config{Profile: newProfile(coreLibrary(t)), Seed: "tips", Entropy: dice.Uint64})
	press := func(key Key) {
		a.Update([]Input{{Kind: KeyPress, Key: key, Gamepad: true}})
		a.catchUp() // as drawing the frame would
	}
	m := newMonkey(a, dice)
	toured := map[string]bool{}
	// A status bar, a fight and a map are in every run, however it goes.
	for round := 0; round < 15 || !toured["fighter"] || !toured["node"] || !toured["slot"]; round++ {
		if round == 1000 {
			t.Fatalf("only these were met: %v", toured)
		}
		for range 10 {
			m.act()
		}
		for press(KeyNext); a.Busy(); {
			a.Update(nil)
		}
		if showing, _ := a.control.Tip(); showing != nil {
			press(KeyInspect)
		}
		unread := map[string]bool{}
		for _, c := range a.control.Controls() {
			if c.Tip != nil && len(c.Tip()) > 0 {
				unread[c.ID] = true
			}
		}
		press(KeyInspect)
		for range len(unread) {
			if c, notes := a.control.Tip(); len(notes) > 0 && !c.Visible().Empty() {
				kind, _, _ := strings.Cut(c.ID, ":")
				toured[kind] = true
				delete(unread, c.ID)
			}
			press(KeyNext)
		}
		if len(unread) > 0 {
			t.Fatalf("on %T, these were never explained: %v", a.scene, unread)
		}
		press(KeyInspect)
	}
}
