package store

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A Game names one game's share of the saves, in letters that every file system keeps apart.
type Game string

// Glasswick is the built-in game, whose files have no prefix.
const Glasswick Game = ""

const gamePrefix = "game-"

var (
	plainID    = regexp.MustCompile(`^[-a-z0-9_]{0,40}$`)
	gameOfFile = regexp.MustCompile(`^` + gamePrefix + `([-a-z0-9_]{1,40}|~[0-9a-f]{16})\.`)
)

// GameOf returns the game whose pack has an id. An id that is long or not ASCII is hashed.
func GameOf(id string) Game {
	if plainID.MatchString(id) {
		return Game(id)
	}
	return Game(fmt.Sprintf("~%.8x", sha256.Sum256([]byte(id))))
}

// file returns the name under which one of the game's files is stored.
func (g Game) file(name string) string {
	if g == Glasswick {
		return name
	}
	return gamePrefix + string(g) + "." + name
}

// CutGame returns the game that a stored file belongs to, and the name by which that game knows it.
func CutGame(stored string) (game Game, name string) {
	if !strings.HasPrefix(stored, gamePrefix) { // far quicker
		return Glasswick, stored
	}
	match := gameOfFile.FindStringSubmatch(stored)
	if match == nil {
		return Glasswick, stored
	}
	return Game(match[1]), stored[len(match[0]):]
}

// Of returns the same store as a game sees it: every name that is read, written or listed is that of the game's own file.
func (s *Store) Of(game Game) *Store { return &Store{s.state, game} }

// Shared returns the same store with every file under its stored name. The settings and the shelf are there, and Glasswick's saves.
func (s *Store) Shared() *Store { return s.Of(Glasswick) }

// Game returns the game whose files these are.
func (s *Store) Game() Game { return s.game }

// Games lists Glasswick, and then each other game that has saves.
func (s *Store) Games() []Game {
	games := []Game{Glasswick}
	names, _ := s.Shared().Names(gamePrefix) // whoever reads the files reports it
	for _, name := range names {
		if game, _ := CutGame(name); IsSaveOrSpare(name) {
			games = append(games, game)
		}
	}
	return slices.Compact(games)
}
