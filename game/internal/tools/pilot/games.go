package pilot

import (
	_ "embed" // for the game
	"maps"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/shelf"
)

//go:embed bare_game.yaml
var bareGame []byte

// Library is the content of new runs.
func (p *Pilot) Library() *content.Library { return p.Store.profile.Library() }

// Shelf returns the packs that have been added.
func (p *Pilot) Shelf() *shelf.Shelf { return p.Store.profile.Shelf }

// BareGame returns a standalone game that has only what it must, and is easily won. Files are added to it, or replace its pack.yaml.
func BareGame(files map[string][]byte) content.Pack {
	all := map[string][]byte{"game.yaml": bareGame, "pack.yaml": []byte("pack: {id: last_post, title: Last Post, standalone: true}")}
	maps.Copy(all, files)
	return content.Pack{Name: "last_post", Files: all}
}
