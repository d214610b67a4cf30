package wording_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func card(t *testing.T, lib *content.Library, id string) *content.Card {
	t.Helper()
	found, err := content.Find[*content.Card](lib, id)
	if err != nil {
		t.Fatal(err)
	}
	return found
}
