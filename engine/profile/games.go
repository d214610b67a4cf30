package profile

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/shelf"
	"github.com/glasswick/glasswick/engine/store"
)

func gameOf(lib *content.Library) store.Game { return store.GameOf(lib.Game().ID) }

// Game returns the game whose runs, history, feats and Window the profile has open. It follows the shelf.
func (p *Profile) Game() store.Game { return p.files.Game() }

// Plays reports whether runs with a library belong to that game.
func (p *Profile) Plays(lib *content.Library) bool { return gameOf(lib) == p.Game() }

// followShelf loses nothing of the game that it leaves: what storage has refused still waits in the store.
func (p *Profile) followShelf() {
	if !p.Plays(p.Library()) {
		p.enter(p.files, p.Shelf)
	}
}

// enter opens the game that a shelf makes.
func (p *Profile) enter(files *store.Store, packs *shelf.Shelf) {
	base := p.base
	*p = *newProfile(files.Of(gameOf(packs.Library())), p.now)
	p.Shelf, p.base = packs, base
	p.loadRuns(p.Library())
	p.reconcile()
	files.Flush()
}

// of returns the profile itself, or else opens another game beside it. That needs no pack, since runs carry theirs.
func (p *Profile) of(game store.Game) *Profile {
	if game == p.Game() {
		return p
	}
	other := newProfile(p.files.Of(game), p.now)
	other.loadRuns(p.libraryOf(game))
	other.reconcile()
	return other
}

// libraryOf returns a game's content of today if that is loaded, and otherwise nil.
func (p *Profile) libraryOf(game store.Game) *content.Library {
	for _, lib := range []*content.Library{p.Library(), p.base} {
		if lib != nil && gameOf(lib) == game {
			return lib
		}
	}
	return nil
}

// unplayed reports whether no game has a run, past or present.
func (p *Profile) unplayed() bool {
	return !slices.ContainsFunc(p.files.Games(), func(game store.Game) bool {
		saves := p.of(game)
		return len(saves.runs()) > 0 || saves.History.Len() > 0
	})
}
