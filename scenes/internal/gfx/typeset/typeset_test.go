package typeset

import (
	"slices"
	"testing"
)

func TestWrap(t *testing.T) {
	font := Regular.At(16)
	for _, c := range []struct {
		text, widest string
		want         []string
	}{
		{"one two three", "one two", []string{"one two", "three"}},
		{"one\ntwo three", "one two three", []string{"one", "two three"}},
		{"ééééé", "éé", []string{"éé", "éé", "é"}},
		{"ab", "", []string{"a", "b"}},
	} {
		var got []string
		for _, line := range font.Wrap(c.text, font.Width(c.widest)+0.5) {
			got = append(got, c.text[line.Start:line.End])
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q as wide as %q: got %q, want %q", c.text, c.widest, got, c.want)
		}
	}
}

func TestTextIsNeverShrunkBelowTheSmallestSize(t *testing.T) {
	font := Bold.At(20).Shrunk("Quick Study", 50)
	if font.Size != Smallest {
		t.Errorf("the size is %v", font.Size)
	}
	if short := font.Elide("Quick Study", 50); font.Width(short) > 50 || short[:5] != "Quick" {
		t.Errorf("it is cut to %q", short)
	}
}
