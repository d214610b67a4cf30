package scenes

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/store"
)

// profileIn opens some saves, as a launch does.
func profileIn(files store.Device, lib *content.Library) *profile.Profile {
	return profile.Open(store.New(files), lib, nil)
}

func newProfile(lib *content.Library) *profile.Profile { return profileIn(store.Memory{}, lib) }

func boardText(t *testing.T, b *engine.Board) string {
	t.Helper()
	data, err := json.Marshal(b)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "null", "[]")
}

// nameOf is the name of a scene's type.
func nameOf(s scene) string { return reflect.Indirect(reflect.ValueOf(s)).Type().Name() }
