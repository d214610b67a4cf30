package store_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/store"
)

// These names are in players' saves. The hashes are the first eight bytes of the ids' SHA-256.
func TestAGamesFilesKeepTheirNames(t *testing.T) {
	for id, want := range map[string]string{
		"":                      "run.json",
		"high_table-2":          "game-high_table-2.run.json",
		"игра":                  "game-~8a4526773b770db4.run.json",
		strings.Repeat("a", 41): "game-~c0f8bd4dbc2b0c03.run.json",
	} {
		device := store.Memory{}
		files := store.New(device).Of(store.GameOf(id))
		files.Write(store.Run, []byte("{}"))
		files.Flush()
		stored, _ := device.Names()
		own, _ := files.Names(store.RunPrefix)
		if !slices.Equal(stored, []string{want}) || !slices.Equal(own, []string{store.Run}) || !store.IsSave(want) {
			t.Errorf("%q stores %q and lists %q, want %s", id, stored, own, want)
		}
		if games := files.Games(); games[len(games)-1] != store.GameOf(id) {
			t.Errorf("the games are %q, without %q", games, id)
		}
	}
}

func TestOnlyAGamesOwnKindsOfFileAreItsSaves(t *testing.T) {
	for name, want := range map[string]bool{
		"game-a.spare.feats.json.gz": true, "game-a.kept-1.history-2.json.gz": true,
		"game-a.settings.json": false, "game-a.shelf.json.gz": false, "game-..run.json": false,
		"game-a/b.run.json": false, "game-A.run.json": false, "game-a.game-b.run.json": false,
	} {
		if store.IsSaveOrSpare(name) != want {
			t.Errorf("%s: want %t", name, want)
		}
	}
}
