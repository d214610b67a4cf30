package keymap

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestEveryMeaningHasAnAction(t *testing.T) {
	for key := ui.Left; key < ui.Digit0; key++ {
		if Index(key) < 0 {
			t.Errorf("key %d cannot be rebound", key)
		}
	}
}

func TestAnyRebindingLeavesEachActionAKeyAndSurvivesStorage(t *testing.T) {
	names := append([]Name{"E", "Z", "M", "Q", "W", ";"}, unprinted...)
	dice, m := rand.New(rand.NewPCG(1, 1)), Usual()
	for range 500 {
		action, name := dice.IntN(len(Actions)), names[dice.IntN(len(names))]
		before := m
		if swapped := m.Bind(action, name); m[action] != name || swapped >= 0 && (before[swapped] != name || m[swapped] != before[action]) {
			t.Fatalf("binding %d to %s made %v of %v, and reported %d", action, name, m, before, swapped)
		}
		for i, a := range Actions {
			if m.Meaning(m[i]) != a.Key {
				t.Fatalf("in %v, no key does %s", m, a.stored)
			}
		}
		var loaded Map
		data, err := json.Marshal(&m)
		if err != nil || json.Unmarshal(data, &loaded) != nil || loaded != m {
			t.Fatalf("%v was stored as %s (%v), and came back as %v", m, data, err, loaded)
		}
	}
}

func TestDamagedEntriesCostNoOthers(t *testing.T) {
	var m Map
	if err := json.Unmarshal([]byte(`{"undo":"5","hint":7,"log":"Hyper","fly":"F","deck":"Q","map":"Q","end_turn":"X"}`), &m); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[Name]ui.Key{
		"5": ui.Digit0 + 5, "Z": ui.Undo, "H": ui.Hint, "L": ui.Log, "F": ui.NoKey,
		"Q": ui.Map, "M": ui.Deck, "X": ui.EndTurn, "E": ui.NoKey, Space: ui.Confirm,
	} {
		if got := m.Meaning(name); got != want {
			t.Errorf("%s means %d, want %d", name, got, want)
		}
	}
}
