package pilot

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes"
)

// NewWorkshop returns a pilot in the workshop.
func NewWorkshop(bench draft.Workbench, screen scenes.Screen, store *Store) *Pilot {
	p := &Pilot{App: scenes.New(scenes.Config{Workbench: bench, Jobs: store.jobs(), Profile: store.open(nil)}), Store: store, screen: screen}
	p.App.Resize(screen)
	return p
}

// Type types text.
func (p *Pilot) Type(text string) {
	for _, r := range text {
		p.Tick(scenes.Input{Kind: scenes.Typed, Rune: r})
	}
}

// NewPack makes a pack from the Packs screen, and leaves it open in the workshop.
func (p *Pilot) NewPack(start, title string) error {
	if err := p.Use("new-pack", "start:"+start, "pack-title"); err != nil {
		return err
	}
	p.Type(title)
	return p.Use("confirm", "create")
}

// UseTool uses one of the workshop's tools, which a narrow screen keeps in a menu.
func (p *Pilot) UseTool(id string) error {
	p.Settle()
	if _, inMenu := p.Find("tools"); inMenu {
		return p.Use("tools", id)
	}
	return p.Use(id)
}

// PickDefinition turns the workshop to one of its pack's definitions.
func (p *Pilot) PickDefinition(def content.Definition) error {
	kind, id := "option:"+string(content.ListOf(def)), content.InfoOf(def).ID
	if _, narrow := p.Find("list"); narrow {
		return p.Use("list", "option::kinds", kind, "list", "option:"+id)
	}
	return p.Use("kinds", kind, "pick:"+id)
}

// UseList uses a button of the workshop's list: kinds, new or others. On a narrow screen they are in its menu.
func (p *Pilot) UseList(id string) error {
	if _, narrow := p.Find("list"); !narrow {
		return p.Use(id)
	}
	err := p.Use("list")
	p.Settle()
	if _, atKinds := p.Find("option:" + string(content.ManifestKey)); err != nil || atKinds && id == "kinds" { // a manifest or a theme has no list
		return err
	}
	return p.Use("option::" + id)
}
