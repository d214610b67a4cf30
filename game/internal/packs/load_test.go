package packs

import (
	"reflect"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

// A run is pinned to its library's packs, so a file that was left out would be missing from its saves.
func TestLoadLeavesOutOnlyScenarios(t *testing.T) {
	all, err := ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	whole, err := content.Load(all...)
	if err != nil {
		t.Fatal(err)
	}
	playable, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	if len(playable.Scenarios) != 0 {
		t.Errorf("%d scenarios were read", len(playable.Scenarios))
	}
	if !reflect.DeepEqual(playable.Packs(), whole.Packs()) {
		t.Error("a file that holds more than scenarios was left out")
	}
}
