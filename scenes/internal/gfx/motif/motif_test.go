package motif

import (
	"image"
	"image/color"
	"io/fs"
	"math"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

func parse(t *testing.T, body string) []Shape {
	t.Helper()
	shapes, err := Parse([]byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200">` + body + `</svg>`))
	if err != nil {
		t.Fatal(err)
	}
	return shapes
}

func TestEveryBuiltInMotifParses(t *testing.T) {
	for pattern, files := range map[string]fs.FS{"motifs/*.svg": assets.Core(), "*.svg": assets.Scenery()} {
		names, err := fs.Glob(files, pattern)
		if err != nil || len(names) == 0 {
			t.Fatalf("no files match %s: %v", pattern, err)
		}
		for _, name := range names {
			svg, err := fs.ReadFile(files, name)
			if err == nil {
				_, err = Parse(svg)
			}
			if err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestOutlinesPassThroughTheRightPoints(t *testing.T) {
	const diagonal = 10 / math.Sqrt2
	for body, want := range map[string][]geom.Point{
		`<path d="m1 2 3 4h5v-6Z"/>`:         {{X: 1, Y: 2}, {X: 4, Y: 6}, {X: 9, Y: 6}, {X: 9}, {X: 1, Y: 2}},
		`<path d="M.5.5L1e1-2"/>`:            {{X: .5, Y: .5}, {X: 10, Y: -2}},
		`<path d="M0 0q5 5 10 0t10 0"/>`:     {{}, {X: 10}, {X: 20}},
		`<rect x="1" width="2" height="3"/>`: {{X: 1}, {X: 3}, {X: 3, Y: 3}, {X: 1, Y: 3}, {X: 1}},
		// Half a circle, clockwise on the screen, so over the top.
		`<path d="M-10 0A10 10 0 0110 0"/>`: {{X: -10}, {X: -diagonal, Y: -diagonal}, {Y: -10}, {X: diagonal, Y: -diagonal}, {X: 10}},
		`<g transform="translate(100)"><polygon transform="rotate(90) scale(2)" points="0,0 5,0"/></g>`: {{X: 100}, {X: 100, Y: 10}, {X: 100}},
	} {
		path := parse(t, body)[0].Path
		if len(path) != len(want) {
			t.Fatalf("%s has %d segments, want %d", body, len(path), len(want))
		}
		for i, segment := range path {
			if end := segment.Points[2]; end.Distance(want[i]) > 1e-6 {
				t.Errorf("%s: segment %d ends at %v, want %v", body, i, end, want[i])
			}
		}
	}
}

func TestStyleIsInheritedAndScaled(t *testing.T) {
	got := parse(t, `<g stroke="#120d1a" stroke-width="3" fill="#f00"><circle r="1" transform="scale(2)"/></g><circle r="1" fill="none"/>`)
	if s := got[0]; s.Fill != (color.RGBA{255, 0, 0, 255}) || s.Stroke != (color.RGBA{0x12, 0x0d, 0x1a, 255}) || s.StrokeWidth != 6 {
		t.Errorf("inside the group: %v %v %v", s.Fill, s.Stroke, s.StrokeWidth)
	}
	if s := got[1]; s.Fill.A != 0 || s.Stroke.A != 0 {
		t.Errorf("after the group: %v %v", s.Fill, s.Stroke)
	}
}

func TestWhatIsOutsideTheSubsetIsNamed(t *testing.T) {
	for svg, want := range map[string]string{
		"<svg>\n<text/></svg>":                         "line 2: <text>",
		`<svg><circle r="1" opacity="0.5"/></svg>`:     "attribute opacity",
		`<svg><circle r="1" fill="red"/></svg>`:        `fill="red"`,
		`<svg><path d="M0 0L5"/></svg>`:                "expected a number",
		`<svg><path d="M0 0X5 5"/></svg>`:              "unknown path command",
		`<svg><g transform="skewX(5)"/></svg>`:         "skewX",
		`<svg viewBox="0 0 2 1"><circle r="1"/></svg>`: "not a square",
		`<svg/>`: "no shapes",
	} {
		if _, err := Parse([]byte(svg)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want one with %q", svg, err, want)
		}
	}
}

func TestDraw(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 100, 100))
	// A ring, its hole wound the other way; then a line with round caps that leaves the picture.
	new(Raster).Draw(picture, parse(t, `<path fill="#f00" d="M20 20H180V180H20ZM80 80V120H120V80Z"/>
		<path fill="none" stroke="#00f" stroke-width="20" d="M60 40H900"/>`), 0.5)
	red, blue := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}
	for at, want := range map[image.Point]color.RGBA{
		{5, 50}: {}, {20, 50}: red, {50, 50}: {}, {50, 20}: blue, {99, 20}: blue, {26, 20}: blue, {25, 15}: red, {50, 26}: red,
	} {
		if got := picture.RGBAAt(at.X, at.Y); got != want {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}

func BenchmarkDrawACardPicture(b *testing.B) {
	svg, err := fs.ReadFile(assets.Core(), "motifs/spark.svg")
	if err != nil {
		b.Fatal(err)
	}
	const side = 384
	for b.Loop() {
		shapes, _ := Parse(svg)
		new(Raster).Draw(image.NewRGBA(image.Rect(0, 0, side, side)), shapes, side/float64(Size))
	}
}

func TestBandsJoinWithoutASeam(t *testing.T) {
	const side, band = 300, 7
	shapes := parse(t, `<g stroke="#00f" stroke-width="5" fill="#f00"><circle cx="90" cy="90" r="70"/><path d="M-20 -50L230 120L40 260Z" fill="#0f0"/></g>`)
	whole, banded := image.NewRGBA(image.Rect(0, 0, side, side)), image.NewRGBA(image.Rect(0, 0, side, side))
	var r Raster
	r.Draw(whole, shapes, 1.5)
	for y := 0; y < side; y += band {
		r.Draw(banded.SubImage(image.Rect(0, y, side, y+band)).(*image.RGBA), shapes, 1.5)
	}
	for i, want := range whole.Pix {
		if got := banded.Pix[i]; got != want {
			t.Fatalf("the pixel at %d, %d has %d, want %d", i/4%side, i/4/side, got, want)
		}
	}
}

func TestAMotifIsInUTF8OrUTF16WhateverItDeclares(t *testing.T) {
	const svg = "<?xml version=\"1.0\" encoding=\"iso-8859-1\"?>\n<svg><!-- é --><rect width=\"2\" height=\"3\"/></svg>"
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		data, _ := saved.NewEncoder().Bytes([]byte(svg))
		if shapes, err := Parse(data); err != nil || len(shapes) != 1 {
			t.Errorf("%v gives %d shapes and %v", saved, len(shapes), err)
		}
	}
	_, err := Parse([]byte(strings.Replace(svg, "é", "\xe9", 1)))
	if err == nil || err.Error() != "line 2: this is not UTF-8 text; save the file as UTF-8" {
		t.Errorf("a code page gives %v", err)
	}
}
