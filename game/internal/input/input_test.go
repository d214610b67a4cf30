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
		if c.do(&q); !slices.Equal(q.inputs, c.want) {
			t.Errorf("%s: got %v, want %v", name, q.inputs, c.want)
		}
	}
}

func TestMeaning(t *testing.T) {
	for _, c := range []struct {
		physical ebiten.Key
		label    string
		shift    bool
		want     scenes.Key
	}{
		{ebiten.KeyTab, "Tab", false, scenes.KeyNext},
		{ebiten.KeyTab, "Tab", true, scenes.KeyPrevious},
		{ebiten.KeySpace, " ", false, scenes.KeyConfirm},
		{ebiten.KeyE, "", false, scenes.KeyEndTurn},
		{ebiten.KeyE, "E", true, scenes.KeyEndTurn},
		{ebiten.KeyNumpad9, "9", false, scenes.KeyDigit0 + 9},
		{ebiten.KeyDigit1, "&", false, scenes.KeyDigit0 + 1}, // French
		{ebiten.KeySemicolon, "m", false, scenes.KeyMap},     // French
		{ebiten.KeyY, "z", false, scenes.KeyUndo},            // German
		{ebiten.KeyL, "д", false, scenes.KeyLog},             // Russian
	} {
		if got, bound := meaning(c.physical, c.label, c.shift); !bound || got != c.want {
			t.Errorf("%v labelled %q means %v (bound: %v), want %v", c.physical, c.label, got, bound, c.want)
		}
	}
	if key, bound := meaning(ebiten.KeyE, ".", false); bound {
		t.Errorf("Dvorak's full stop means %v, want nothing", key)
	}
}

func TestOnlyMovementRepeats(t *testing.T) {
	for key, want := range map[scenes.Key][]int{
		scenes.KeyLeft: {1, 24, 30, 36}, scenes.KeyNext: {1, 24, 30, 36}, scenes.KeyConfirm: {1}, scenes.KeyEndTurn: {1},
	} {
		var got []int
		for ticks := range 40 {
			if fires(key, ticks) {
				got = append(got, ticks)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("key %v fires at ticks %v, want %v", key, got, want)
		}
	}
}
