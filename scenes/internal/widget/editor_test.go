package widget

import (
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func TestAnEditorChangesItsTextAtTheCaret(t *testing.T) {
	for name, c := range map[string]struct {
		limit    int
		selected bool
		moves    []ui.Key
		typed    string
		want     string
	}{
		"at the end":              {typed: "s", want: "cafés"},
		"a whole character":       {typed: "\b", want: "caf"},
		"in the middle":           {moves: []ui.Key{ui.Left, ui.Left}, typed: "\bx\x7f", want: "cxé"},
		"nothing before the text": {moves: []ui.Key{ui.Up, ui.Left}, typed: "\b", want: "café"},
		"nothing after it":        {typed: "\x7f", want: "café"},
		"no control character":    {typed: "\n\t", want: "café"},
		"up to the limit":         {limit: 5, typed: "sss", want: "cafés"},
		"over a selection":        {selected: true, typed: "12", want: "12"},
		"once that is let go":     {selected: true, moves: []ui.Key{ui.Down}, typed: "s", want: "cafés"},
	} {
		e := NewEditor("café")
		e.Limit, e.Selected = c.limit, c.selected
		for _, key := range c.moves {
			e.Move(key)
		}
		for _, r := range c.typed {
			e.Enter(r)
		}
		if e.String() != c.want {
			t.Errorf("%s: the text is %q, want %q", name, e, c.want)
		}
	}
}
