package pilot

import (
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes"
)

// NewWorkshop returns a pilot in the workshop.
func NewWorkshop(bench draft.Workbench, screen scenes.Screen, store *Store) *Pilot {
	p := &Pilot{App: scenes.New(scenes.Config{Workbench: bench, Profile: store.open(nil)}), Store: store, screen: screen}
	p.App.Resize(screen)
	return p
}

// Type types text.
func (p *Pilot) Type(text string) {
	for _, r := range text {
		p.Tick(scenes.Input{Kind: scenes.Typed, Rune: r})
	}
}
