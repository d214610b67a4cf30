package content_test

import (
	"errors"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// FuzzTwoPacksOnOne holds any two packs to a clear error, or to a library whose own packs load again.
func FuzzTwoPacksOnOne(f *testing.F) {
	f.Add("pack: {id: a}\nchange: {cards: [{id: strike, tags: {add: [x]}, play: {effects: {1: null, add: [{do: draw}]}}}]}", "pack: {needs: [a]}\nchange: {cards: [{id: strike, play: {effects: {1: {amount: 2}}}}]}")
	f.Add("remove: {acts: [second], keepers: [other]}", "change:\n  events:\n    - id: both\n      options: {1: {then: null}}\nremove:\n  events: [only]")
	f.Add(smallGame, "pack: {id: b, needs: [tiny]}\nremove: {encounters: [a]}\nchange: {acts: [{id: only, path: {1: kiln}, rest_percent: 1}]}")
	f.Add("oils:\n  - id: tea\n    title: \"Run,\" she said.\n    effects: [{do: heal", "change: {keepers: [{id: tester, deck: {2: null, 4: study}}]}")
	f.Fuzz(func(t *testing.T, first, second string) {
		lib, err := content.Load(et.Base(), et.Pack(secondAct), named("a", first), named("b", second))
		if problems, ok := errors.AsType[content.Problems](err); ok && len(problems) > 0 {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		if again, err := content.Load(lib.Packs()...); err != nil || order(again) != order(lib) || len(again.Cards) != len(lib.Cards) {
			t.Fatalf("its packs do not load as they did: %v", err)
		}
	})
}
