package pilot

import (
	_ "embed"
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/scenes"
)

//go:embed haggler.yaml
var haggler []byte

// Haggler returns an overlay with a keeper of that id, who wins fights at once
// and pays half in shops.
func Haggler() content.Pack {
	return content.Pack{Name: "haggler", Files: map[string][]byte{"haggler.yaml": haggler}}
}

// Visit returns a pilot that has continued a keeper's run at the first moment that suits.
func Visit(lib *content.Library, keeper string, screen scenes.Screen, store *Store, suits func(*engine.Run) bool) (*Pilot, error) {
	const mostSeeds = 100
	for n := range mostSeeds {
		session, _, err := record.Start(lib, engine.Setup{Keeper: keeper, Seed: fmt.Sprint("visit", n)})
		for err == nil && !suits(session.Run()) && !session.Run().Phase().Over() {
			_, err = session.Apply(Decide(session.Run()))
		}
		if err != nil {
			return nil, err
		}
		if suits(session.Run()) {
			store.Session = session
			p := New(lib, session.Setup().Seed, screen, store)
			return p, p.Use("continue")
		}
	}
	return nil, fmt.Errorf("none of %d runs gets there", mostSeeds)
}
