package workshop

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A counted is a number of a sandbox or a recording, which is in no file.
type counted struct {
	id, name       string
	n, least, most int64
	set            func(int64)
}

// buildCounted puts a number between − and +. A tap on it types another.
func (w *Workshop) buildCounted(f *ui.Frame, r geom.Rect, c counted, ink paint.Colour) {
	step := func(id, sign, name string, to int64, r geom.Rect) {
		f.Button(ui.Button{Caption: sign, Control: ui.Control{
			ID: id + ":" + c.id, Label: phrase.Labelled(c.name, name), Rect: r, Repeats: true, Tap: func() { c.set(max(c.least, min(to, c.most))) },
		}})
	}
	text, plus := strconv.FormatInt(c.n, 10), r.CutRight(ui.Touch)
	step("less", "−", "one less", c.n-1, r.CutLeft(ui.Touch))
	well := w.control("value:"+c.id, phrase.Labelled(c.name, text), func() { w.typeLine(c.name, content.NumberValue, text, c.parse) })
	f.Text(text, theme.Strong, addWell(f, well, r), paint.Centre, ink)
	step("more", "+", "one more", c.n+1, plus)
}

func (c counted) parse(text string) error {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil || n < c.least || n > c.most {
		return fmt.Errorf("expected a whole number from %d to %d, not %q", c.least, c.most, text)
	}
	c.set(n)
	return nil
}

// typeLine asks for a value that belongs to no field.
func (w *Workshop) typeLine(title string, kind content.ValueKind, value string, accept func(string) error) {
	var field draft.Field
	field.Kind = kind
	w.openTyping(title, field, value, accept)
}

// addWell adds a control that is drawn as a place for a value, and returns the room inside it.
func addWell(f *ui.Frame, c ui.Control, r geom.Rect) geom.Rect {
	rim := paint.Slate.Alpha(0.7)
	if c.Rect = r; f.Add(c).Hot {
		rim = paint.Gold
	}
	r = r.Inset(1, 3)
	f.Fill(r, 7, paint.Night)
	f.Stroke(r, 7, 1, rim)
	return r.Inset(wellPadding-1, 0)
}

const wellPadding = 9
