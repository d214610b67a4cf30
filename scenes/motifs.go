package scenes

import "github.com/glasswick/glasswick/scenes/internal/gfx/motif"

// CheckMotif reports why an SVG cannot be drawn, if it cannot.
func CheckMotif(svg []byte) error {
	_, err := motif.Parse(svg)
	return err
}
