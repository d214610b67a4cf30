// Package typeset measures, wraps and sets text. It is the only package that
// knows the fonts, and measuring needs no window.
package typeset

import (
	"math"
	"strings"
)

// Face is one of the game's typefaces.
type Face uint8

// The faces.
const (
	Regular Face = iota
	Bold
	Smallcaps
)

// Smallest is the least size at which anything is written.
const Smallest = 13

// MostNarrowed is as narrow as letters get: the width of a condensed face.
const MostNarrowed = 0.25

// A Font is a face at a size, in layout units.
type Font struct {
	Face Face
	Size float64
	// Narrowed is the share of their width that letters give up, to fit a box.
	Narrowed float64

	enlarged bool
}

// At returns the face at a size.
func (f Face) At(size float64) Font { return Font{Face: f, Size: size} }

// Enlarged returns the font at a percentage of its size, unless it is enlarged
// already. A heading is legible as it is, and gains no more than large prose does.
func (f Font) Enlarged(percent int) Font {
	const largestProse = 21
	if !f.enlarged {
		f.Size += min(f.Size, largestProse) * float64(max(0, percent-100)) / 100
		f.enlarged = true
	}
	return f
}

// Width returns how wide a line of text is.
func (f Font) Width(s string) float64 { return f.Face.set(s).width * f.Size * (1 - f.Narrowed) }

// Leading returns the distance from one line to the next.
func (f Font) Leading() float64 { return f.Size * 1.2 }

// Shrunk returns the largest font up to f, and not below Smallest, in which s fits.
func (f Font) Shrunk(s string, width float64) Font {
	for f.Size > Smallest && f.Width(s) > width {
		f.Size = max(Smallest, f.Size-1)
	}
	return f
}

// Elide cuts s short, if it must, to fit a width.
func (f Font) Elide(s string, width float64) string {
	if f.Width(s) <= width {
		return s
	}
	for runes := []rune(s); len(runes) > 1; {
		runes = runes[:len(runes)-1]
		s = strings.TrimRight(string(runes), " ") + "."
		if f.Width(s) <= width {
			break
		}
	}
	return s
}

// A Line is a range of bytes in a wrapped text.
type Line struct{ Start, End int }

// Wrap breaks s at spaces and newlines into lines of at most the given width. A
// word that is too long by itself is broken wherever it must be.
func (f Font) Wrap(s string, width float64) []Line {
	var lines []Line
	for start := 0; start < len(s); {
		end := f.lineEnd(s[start:], width)
		lines = append(lines, Line{start, start + end})
		start += end
		if start < len(s) && (s[start] == ' ' || s[start] == '\n') {
			start++
		}
	}
	return lines
}

func (f Font) lineEnd(s string, width float64) int {
	s, _, _ = strings.Cut(s, "\n")
	end, used := 0, -f.Width(" ")
	for word := range strings.SplitSeq(s, " ") {
		used += f.Width(" ") + f.Width(word)
		if used <= width {
			end += len(word) + 1
			continue
		}
		if end > 0 {
			return end - 1
		}
		for i := range word {
			if end > 0 && f.Width(word[:i]) > width {
				break
			}
			end = i
		}
		if end == 0 {
			end = len(word)
		}
		return end
	}
	return len(s)
}

// Height returns how tall s is when wrapped.
func (f Font) Height(s string, width float64) float64 {
	return float64(len(f.Wrap(s, width))) * f.Leading()
}

// Snapped returns the font at a whole number of pixels, at scale pixels to the
// unit. Letters are rasterised only at whole sizes.
func (f Font) Snapped(scale float64) Font {
	f.Size = max(1, math.Floor(f.Size*scale+0.1)) / scale
	return f
}
