// Package icon draws the picture that stands for a game in a tab, a window or a launcher. It needs no display.
package icon

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
)

// motifName is that of the motif which a pack gives for its icon.
const motifName = "icon"

// An Icon is a motif's shapes, with nothing else that its file held.
type Icon struct{ shapes []motif.Shape }

// Of returns a library's icon.svg, or else the picture on a standalone game's title. It is nil where Glasswick's own icon is to stay.
func Of(lib *content.Library) *Icon {
	candidates := [][]byte{lib.Motif(motifName)}
	if lib.Game().Standalone {
		candidates = append(candidates, lib.Motif(string(lib.Theme().Picture)), lib.Motif(lib.Keepers[0].Icon))
	}
	for _, svg := range candidates {
		if shapes, err := motif.Parse(svg); err == nil && len(shapes) > 0 {
			return &Icon{shapes}
		}
	}
	return nil
}

// Image draws the icon with no background.
func (i *Icon) Image(side int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	new(motif.Raster).Draw(picture, i.shapes, float64(side)/motif.Size)
	return picture
}

// Tile draws the icon on a background, inside a margin that a launcher may cut away.
func (i *Icon) Tile(side, margin int, background color.Color) *image.RGBA {
	tile := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(tile, tile.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	draw.Draw(tile, tile.Rect.Inset(margin), i.Image(side-2*margin), image.Point{}, draw.Over)
	return tile
}

// SVG is made from numbers alone, so it is safe to put in a page.
func (i *Icon) SVG() []byte {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" stroke-linejoin="round" stroke-linecap="round">`, motif.Size)
	for _, shape := range i.shapes {
		svg = fmt.Appendf(svg, `<path d="%s" fill="%s" stroke="%s" stroke-width="%.4g"/>`, pathData(shape.Path), paint(shape.Fill), paint(shape.Stroke), shape.StrokeWidth)
	}
	return append(svg, "</svg>"...)
}

func pathData(path []motif.Segment) (d []byte) {
	for _, segment := range path {
		switch p := segment.Points; segment.Op {
		case motif.Move:
			d = fmt.Appendf(d, "M%.4g %.4g", p[2].X, p[2].Y)
		case motif.Line:
			d = fmt.Appendf(d, "L%.4g %.4g", p[2].X, p[2].Y)
		case motif.Curve:
			d = fmt.Appendf(d, "C%.4g %.4g %.4g %.4g %.4g %.4g", p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		case motif.Close:
			d = append(d, 'Z')
		}
	}
	return d
}

func paint(c color.RGBA) string {
	if c.A == 0 {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}
