package paint

import (
	"strings"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// A fittedText is text as it is set in a box.
type fittedText struct {
	text  string
	font  typeset.Font
	lines []typeset.Line
}

// inkHeight is from the top of the first line's capitals to the tails of the last.
func inkHeight(font typeset.Font, lines int) float64 {
	return float64(lines-1)*font.Leading() + font.Size*0.9
}

func (f fittedText) breaksWord() bool {
	for i := 1; i < len(f.lines); i++ {
		if f.lines[i].Start == f.lines[i-1].End {
			return true
		}
	}
	return false
}

func (f fittedText) fits(r geom.Rect) bool {
	return !f.breaksWord() && (len(f.lines) < 2 || inkHeight(f.font, len(f.lines)) <= r.H)
}

// fitLine sets s on one line, shrinking it if it must. Failing that it takes more
// lines if r has room for them, or narrower letters, and only then is it cut short.
func fitLine(s string, font typeset.Font, r geom.Rect) fittedText {
	font = font.Shrunk(s, r.W)
	if font.Width(s) > r.W {
		if wrapped := fitParagraph(s, font, r); wrapped.fits(r) {
			return wrapped
		}
		font.Narrowed = typeset.MostNarrowed
		s = font.Elide(s, r.W)
	}
	return fittedText{s, font, []typeset.Line{{End: len(s)}}}
}

// fitParagraph wraps s, in smaller and then narrower letters if it is too tall for r.
func fitParagraph(s string, font typeset.Font, r geom.Rect) fittedText {
	for {
		f := fittedText{s, font, font.Wrap(s, r.W)}
		switch {
		case f.fits(r) || strings.TrimSpace(s) == "":
			return f
		case font.Size > typeset.Smallest:
			font.Size = max(typeset.Smallest, font.Size-1)
		case font.Narrowed < typeset.MostNarrowed:
			font.Narrowed = min(typeset.MostNarrowed, font.Narrowed+0.05)
		default:
			return f
		}
	}
}
