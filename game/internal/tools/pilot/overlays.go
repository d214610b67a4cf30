package pilot

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// Core returns the built-in content.
var Core = sync.OnceValue(func() *content.Library { return must(packs.Load()) })

// With returns the built-in content under some overlays.
func With(overlays ...content.Pack) *content.Library {
	return must(content.Load(append([]content.Pack{Core().Packs()[0]}, overlays...)...))
}

// must is for content that is compiled in, which only a bug can spoil.
func must(lib *content.Library, err error) *content.Library {
	if err != nil {
		panic(err)
	}
	return lib
}

//go:embed sturdy.yaml
var sturdy []byte

// Sturdy returns an overlay whose keepers win, and soon, however hard the core
// pack is. Each has their own deck, with health, gold and might to spare.
func Sturdy() content.Pack {
	keepers := []byte("keepers:\n")
	for _, k := range Core().Keepers {
		var deck []string
		for _, card := range k.Deck {
			deck = append(deck, card.ID)
		}
		keepers = fmt.Appendf(keepers, "  - {id: %s, title: %q, description: %q, icon: %s, ending: %q, deck: [%s], hp: 999, gold: 300, pane: sturdy_might}\n",
			k.ID, k.Title, k.Description, k.Icon, k.Ending, strings.Join(deck, ", "))
	}
	return content.Pack{Name: "sturdy", Files: map[string][]byte{"sturdy.yaml": sturdy, "keepers.yaml": keepers}}
}

//go:embed crowd.yaml
var crowd []byte

// Crowd returns an overlay that starts a run on the map, and makes its first
// fight as full as a fight can be.
func Crowd() content.Pack {
	files := map[string][]byte{"crowd.yaml": crowd}
	for _, e := range Core().Encounters {
		if e.Act == Core().Acts[0] && e.Tier == content.EasyTier {
			files["encounter_"+e.ID+".yaml"] = fmt.Appendf(nil, "encounters: [{id: %s, title: All, act: %s, tier: easy, enemies: [%s]}]",
				e.ID, e.Act.ID, "keyhole_wraith, soot_imp, veiled_mourner, wax_acolyte, gargoyle")
		}
	}
	for _, e := range Core().Events {
		if e.Opening {
			files["event_"+e.ID+".yaml"] = fmt.Appendf(nil, "events: [{id: %s, title: Nothing, icon: %s, options: [{title: Go, outcome: Nothing.}]}]", e.ID, e.Icon)
		}
	}
	return content.Pack{Name: "crowd", Files: files}
}

//go:embed unstitched.yaml
var unstitched []byte

// Reaching returns a library in which a run comes to an act, optional or not.
func Reaching(lib *content.Library, act *content.Act) *content.Library {
	if act.If == nil {
		return lib
	}
	return With(append(slices.Clone(lib.Packs()[1:]), content.Pack{Name: "unstitched", Files: map[string][]byte{"unstitched.yaml": unstitched}})...)
}
