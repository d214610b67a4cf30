package content_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestOneLoadOnParsedPacksLeavesNothingForTheNext(t *testing.T) {
	changing := func(name, fields string) content.Pack {
		return content.Pack{Name: name, Files: map[string][]byte{"a.yaml": []byte("change: {cards: [{id: strike, " + fields + "}]}")}}
	}
	parsed := content.Parse(append(et.Load(t).Packs(), changing("under", "play: {effects: [{do: damage, amount: 3}, {do: shield, amount: 4}]}"))...)
	for _, c := range []struct {
		fields string
		want   [2]int64
	}{
		{"play: {effects: {1: {amount: 9}}}", [2]int64{9, 4}},
		{"play: {effects: {2: {amount: 7}}}", [2]int64{3, 7}},
		{"title: Blow", [2]int64{3, 4}},
	} {
		lib, err := parsed.Load(changing("mine", c.fields))
		if err != nil {
			t.Fatal(err)
		}
		effects := lib.Definition("cards", "strike").(*content.Card).Plain.Play.Effects
		if got := [2]int64{effects[0].Amount, effects[1].Amount}; got != c.want {
			t.Errorf("with %s the amounts are %d, want %d", c.fields, got, c.want)
		}
	}
}

func TestParsedPacksHaveTheMistakesThatLoadFinds(t *testing.T) {
	for _, text := range []string{"cards: [{id: a", "cards: [{id: a, title: No #1}]", "cards:\n  - id: a\n    title: No #1\n", "cards: [{id: a, prize: 1}]", "\xff"} {
		faulty := content.Pack{Name: "under", Files: map[string][]byte{"a.yaml": []byte(text)}}
		_, want := content.Load(faulty, content.Pack{})
		if _, got := content.Parse(faulty).Load(content.Pack{}); want == nil || fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}
