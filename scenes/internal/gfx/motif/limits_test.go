package motif

import (
	"fmt"
	"image"
	"sort"
	"strings"
	"testing"
)

// costly has a motif of each kind that is slow to draw, made of n parts.
var costly = map[string]func(n int) string{
	"fills": func(n int) string { return strings.Repeat(`<rect width="200" height="200"/>`, n) },
	"wide_strokes": func(n int) string {
		return `<path stroke="#000" stroke-width="150" d="M99 99` + strings.Repeat("h1", n) + `"/>`
	},
	"long_strokes": func(n int) string {
		return `<path stroke="#000" d="M0 0` + strings.Repeat("L1500 1500L-1500-1500", n) + `"/>`
	},
	"long_curves": func(n int) string { return `<path d="M0 0` + strings.Repeat("C1500 1500-1500-1500 0 200", n) + `"/>` },
}

func TestPastALimitComesARefusal(t *testing.T) {
	times := strings.Repeat
	cases := map[string]string{
		times(" ", 256<<10): "larger than 256 KB",
		times("<g>", 32):    "line 1: <g>: this is nested more than 32 levels deep",
		`<path d="M0 0` + times("h0", 10_000) + `"/>`:        "more than 10000 lines and curves",
		`<circle r="9" transform="scale(1e300)scale(1e9)"/>`: "too large or too small",
		`<circle r="9" stroke="#000" stroke-width="-1"/>`:    "cannot be negative",
	}
	for _, body := range costly {
		cases[body(3000)] = "more work than painting its square 200 times"
	}
	for body, want := range cases {
		if _, err := Parse([]byte("<svg>" + body + "</svg>")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: the error is %v, want one with %q", body, err, want)
		}
	}
}

func TestAtALimitAMotifIsRead(t *testing.T) {
	parse(t, strings.Repeat("<g>", 30)+`<path d="M0 0`+strings.Repeat("h0", 9999)+`"/>`+strings.Repeat("</g>", 30))
	parse(t, costly["fills"](190))
}

func drawInBands(shapes []Shape, side int) {
	var r Raster
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	for y := 0; y < side; y += bandRows {
		r.Draw(picture.SubImage(image.Rect(0, y, side, y+bandRows)).(*image.RGBA), shapes, float64(side)/Size)
	}
}

// FuzzMotif holds that whatever is read can be drawn.
func FuzzMotif(f *testing.F) {
	f.Add(`<svg viewBox="0 0 9 9"><g fill="#f00" stroke="#123456" stroke-width=".5" transform="rotate(9 1 1) scale(2)"><circle r="2"/><rect width="1" height="2"/></g></svg>`)
	f.Add(`<svg><path stroke="#000" d="M1 2l90 4h5v60c1 2 3 4 5 6s1 2 3 4q5 5 10 0t9 0a9 5 30 1 0 1e2 1z"/><polygon points="0,0 5,0 9,9"/></svg>`)
	f.Fuzz(func(_ *testing.T, svg string) {
		if shapes, err := Parse([]byte(svg)); err == nil {
			drawInBands(shapes, 48)
			// The filler has other arithmetic past a width of 512.
			new(Raster).Draw(image.NewRGBA(image.Rect(0, 500, largestSide, 504)), shapes, float64(largestSide)/Size)
		}
	})
}

// BenchmarkCostliest draws the largest motif of each costly kind that is allowed, and a tenth of it, at the largest size.
func BenchmarkCostliest(b *testing.B) {
	for name, body := range costly {
		read := func(n int) ([]Shape, error) { return Parse([]byte("<svg>" + body(n) + "</svg>")) }
		most := sort.Search(mostSegments, func(n int) bool { _, err := read(n + 1); return err != nil })
		for label, n := range map[string]int{"tenth": most / 10, "most": most} {
			b.Run(fmt.Sprint(name, "/", label), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					shapes, _ := read(n)
					drawInBands(shapes, largestSide)
				}
			})
		}
	}
}
