package input

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes"
)

func TestOnePointer(t *testing.T) {
	a, b := point{1, 2}, point{3, 4}
	at := func(kind scenes.InputKind, p point) scenes.Input { return scenes.Input{Kind: kind, X: p.x, Y: p.y} }
	for name, c := range map[string]struct {
		do   func(*queue)
		want []scenes.Input
	}{
		"a second finger is ignored, even after the first lifts": {
			func(q *queue) {
				q.down(1, a)
				q.down(2, b)
				q.move(2, b)
				q.up(1, a)
				q.move(2, b)
				q.up(2, b)
			},
			[]scenes.Input{at(scenes.PointerDown, a), at(scenes.PointerUp, a)},
		},
		"a cancelled touch is no tap, and the next one works": {
			func(q *queue) { q.down(1, a); q.cancel(); q.cancel(); q.up(1, a); q.down(2, b) },
			[]scenes.Input{at(scenes.PointerDown, a), at(scenes.PointerCancel, a), at(scenes.PointerDown, b)},
		},
		"a lost release is a cancel": {
			func(q *queue) { q.down(1, a); q.down(1, b) },
			[]scenes.Input{at(scenes.PointerDown, a), at(scenes.PointerCancel, a), at(scenes.PointerDown, b)},
		},
		"only a free pointer hovers, and a still one does not move": {
			func(q *queue) { q.hover(a); q.down(1, a); q.hover(b); q.move(1, a); q.move(1, b) },
			[]scenes.Input{at(scenes.PointerHover, a), at(scenes.PointerDown, a), at(scenes.PointerMove, b)},
		},
	} {
		var q queue
		c.do(&q)
		if !slices.Equal(q.inputs, c.want) {
			t.Errorf("%s: got %v, want %v", name, q.inputs, c.want)
		}
	}
}

func TestKeysAreNamedAsTheLayoutPrintsThem(t *testing.T) {
	for _, c := range []struct {
		physical ebiten.Key
		label    string
		shift    bool
		want     scenes.KeyName
	}{
		{ebiten.KeyTab, "Tab", false, "Tab"},
		{ebiten.KeyTab, "Tab", true, "Shift+Tab"},
		{ebiten.KeySpace, " ", false, "Space"},
		{ebiten.KeyE, "", false, "E"},
		{ebiten.KeyE, "E", true, "E"},
		{ebiten.KeyNumpad9, "9", false, "9"},
		{ebiten.KeyDigit1, "&", false, "1"},    // French
		{ebiten.KeySemicolon, "m", false, "M"}, // French
		{ebiten.KeyY, "z", false, "Z"},         // German
		{ebiten.KeyL, "д", false, "L"},         // Russian
		{ebiten.KeyE, ".", false, "."},         // Dvorak
		{ebiten.KeyF11, "F11", false, ""},
		{ebiten.KeyShiftLeft, "Shift", true, ""},
	} {
		if got := nameOf(c.physical, c.label, c.shift); got != c.want {
			t.Errorf("%v labelled %q is named %q, want %q", c.physical, c.label, got, c.want)
		}
	}
	for physical, name := range byPosition {
		if !name.Bindable() {
			t.Errorf("the scenes do not know %v as %q", physical, name)
		}
	}
}

func TestAHeldButtonRepeatsAfterAPause(t *testing.T) {
	var got []int
	for ticks := range 40 {
		var q queue
		q.button(scenes.KeyLeft, ticks)
		if len(q.inputs) > 0 {
			got = append(got, ticks)
			if q.inputs[0].Held != (ticks > 1) {
				t.Errorf("at tick %d the input is %+v", ticks, q.inputs[0])
			}
		}
	}
	if want := []int{1, 24, 30, 36}; !slices.Equal(got, want) {
		t.Errorf("it fires at ticks %v, want %v", got, want)
	}
}

func TestAStickIsADPad(t *testing.T) {
	for name, c := range map[string]struct {
		path []point
		want []scenes.Key
	}{
		"drift":                   {[]point{{0.2, 0.1}, {0.5, -0.3}}, nil},
		"a tremble at the edge":   {[]point{{0.65, 0}, {0.5, 0}, {0.65, 0}}, []scenes.Key{scenes.KeyRight}},
		"two flicks":              {[]point{{0, -1}, {0, 0}, {0, -1}}, []scenes.Key{scenes.KeyUp, scenes.KeyUp}},
		"a wobble on a diagonal":  {[]point{{-0.7, 0.65}, {-0.65, 0.7}}, []scenes.Key{scenes.KeyLeft}},
		"a sweep around the edge": {[]point{{1, 0}, {0.7, 0.7}, {0, 1}}, []scenes.Key{scenes.KeyRight, scenes.KeyDown}},
	} {
		var s stick
		var got []scenes.Key
		for _, at := range c.path {
			s.tilt(at.x, at.y)
			if s.ticks == 1 {
				got = append(got, s.key)
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s presses %v, want %v", name, got, c.want)
		}
	}
}
