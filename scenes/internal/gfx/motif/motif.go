// Package motif reads the subset of SVG that the game's art is drawn in: flat
// shapes with an outline, in a square. docs/art.md lists the subset.
package motif

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image/color"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/textfile"
)

// Size is the width and height of a motif's coordinates.
const Size = 200

// A Shape is an outline, already transformed. A colour with no alpha is not drawn.
type Shape struct {
	Path        []Segment
	Fill        color.RGBA
	Stroke      color.RGBA
	StrokeWidth float64
}

// style is what an element inherits from the groups around it.
type style struct {
	fill, stroke color.RGBA
	width        float64
	transform    matrix
}

// Parse returns a motif's shapes, from back to front.
func Parse(svg []byte) ([]Shape, error) {
	if len(svg) > MostBytes {
		return nil, fmt.Errorf("it is larger than %d KB", MostBytes>>10)
	}
	text, err := textfile.Decode(svg)
	if err != nil {
		return nil, err
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already. Editors leave a declaration as it is when they save in another encoding.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	styles := []style{{fill: color.RGBA{A: 255}, width: 1, transform: identity}}
	var shapes []Shape
	var spent budget
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return nil, err
		}
		switch element := token.(type) {
		case xml.StartElement:
			inherited, path, err := read(element, styles[len(styles)-1])
			styles = append(styles, inherited)
			if len(styles) > 1+deepest {
				err = fmt.Errorf("this is nested more than %d levels deep", deepest)
			}
			if err == nil && len(path) > 0 {
				shapes = append(shapes, inherited.shape(path))
				err = spent.spend(shapes[len(shapes)-1])
			}
			if err != nil {
				line, _ := decoder.InputPos()
				return nil, fmt.Errorf("line %d: <%s>: %w", line, element.Name.Local, err)
			}
		case xml.EndElement:
			styles = styles[:len(styles)-1]
		}
	}
	if len(shapes) == 0 {
		return nil, errors.New("it has no shapes")
	}
	return shapes, nil
}

func (s style) shape(path []Segment) Shape {
	m := s.transform
	for i := range path {
		for j, p := range path[i].Points {
			path[i].Points[j] = m.apply(p)
		}
	}
	return Shape{path, s.fill, s.stroke, s.width * math.Sqrt(math.Abs(m[0]*m[3]-m[1]*m[2]))}
}

// attributes are an element's, each removed as it is used so that the rest can be refused.
type attributes struct {
	values map[string]string
	err    error
}

func (a *attributes) take(name string) (string, bool) {
	value, ok := a.values[name]
	delete(a.values, name)
	return strings.TrimSpace(value), ok
}

func (a *attributes) number(name string, otherwise float64) float64 {
	text, ok := a.take(name)
	if !ok {
		return otherwise
	}
	n, err := strconv.ParseFloat(strings.TrimSuffix(text, "px"), 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) {
		a.err = fmt.Errorf("%s=%q is not a number", name, text)
	}
	return n
}

func (a *attributes) colour(name string, inherited color.RGBA) color.RGBA {
	text, ok := a.take(name)
	if !ok {
		return inherited
	}
	if text == "none" {
		return color.RGBA{}
	}
	digits, hash := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !hash || len(digits) != 6 || err != nil {
		a.err = fmt.Errorf("%s=%q: a colour is #rgb, #rrggbb or none", name, text)
	}
	return color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}
}

func read(element xml.StartElement, s style) (style, []Segment, error) {
	a := attributes{values: map[string]string{}}
	for _, attr := range element.Attr {
		if attr.Name.Space == "" {
			a.values[attr.Name.Local] = attr.Value
		}
	}
	s.fill, s.stroke = a.colour("fill", s.fill), a.colour("stroke", s.stroke)
	s.width = a.number("stroke-width", s.width)
	if s.width < 0 {
		a.err = errors.New("stroke-width cannot be negative")
	}
	if text, ok := a.take("transform"); ok {
		m, err := parseTransform(text)
		s.transform, a.err = s.transform.times(m), errors.Join(a.err, err)
	}
	data, err := outline(element.Name.Local, &a, &s)
	if err = errors.Join(err, a.err); err != nil {
		return s, nil, err
	}
	for _, ignored := range []string{"xmlns", "version", "id", "width", "height", "stroke-linejoin", "stroke-linecap"} {
		a.take(ignored)
	}
	if names := slices.Sorted(maps.Keys(a.values)); len(names) > 0 {
		return s, nil, fmt.Errorf("motifs do not support the attribute %s", names[0])
	}
	path, err := parsePath(data)
	return s, path, err
}

// outline returns an element's shape as path data.
func outline(element string, a *attributes, s *style) (string, error) {
	ellipse := func(rx, ry float64) string {
		return fmt.Sprintf("M%[1]f %[2]fm%[3]f 0a%[3]f %[4]f 0 1 0 %[5]f 0a%[3]f %[4]f 0 1 0 %[6]f 0Z",
			a.number("cx", 0), a.number("cy", 0), rx, ry, -2*rx, 2*rx)
	}
	switch element {
	case "svg":
		if text, ok := a.take("viewBox"); ok {
			box, err := numbers(text)
			if err != nil || len(box) != 4 || box[2] <= 0 || box[2] != box[3] {
				return "", fmt.Errorf("viewBox=%q is not a square", text)
			}
			k := Size / box[2]
			s.transform = s.transform.times(matrix{k, 0, 0, k, -box[0] * k, -box[1] * k})
		}
	case "g", "title", "desc":
	case "path":
		data, _ := a.take("d")
		return data, nil
	case "polygon":
		points, _ := a.take("points")
		return "M" + points + "Z", nil
	case "circle":
		r := a.number("r", 0)
		return ellipse(r, r), nil
	case "ellipse":
		return ellipse(a.number("rx", 0), a.number("ry", 0)), nil
	case "rect":
		w := a.number("width", 0)
		return fmt.Sprintf("M%f %fh%fv%fh%fZ", a.number("x", 0), a.number("y", 0), w, a.number("height", 0), -w), nil
	default:
		return "", errors.New("motifs support only g, path, polygon, circle, ellipse and rect")
	}
	return "", nil
}

// Check reports why an SVG cannot be drawn, if it cannot.
func Check(svg []byte) error {
	_, err := Parse(svg)
	return err
}
