package motif

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// A Segment is one step of an outline. It ends at the last of its points; only a
// curve uses the two before, as its cubic control points.
type Segment struct {
	Op     Op
	Points [3]geom.Point
}

// Op is the kind of a segment.
type Op uint8

// The kinds of segment.
const (
	Move Op = iota
	Line
	Curve
	Close
)

// scanner reads SVG's compact number lists, such as "1.5.5-2".
type scanner struct {
	text string
	err  error
}

func (s *scanner) more() bool {
	s.text = strings.TrimLeft(s.text, ", \t\r\n")
	return s.text != "" && s.err == nil
}

func (s *scanner) number() float64 {
	s.more()
	end, dot := 0, false
	for ; end < len(s.text); end++ {
		c := s.text[end]
		sign := (c == '-' || c == '+') && (end == 0 || s.text[end-1]|0x20 == 'e')
		if !sign && c|0x20 != 'e' && (c < '0' || c > '9') && (c != '.' || dot) {
			break
		}
		dot = dot || c == '.'
	}
	return s.take(end)
}

// flag reads an arc's 0 or 1, which needs no separator after it.
func (s *scanner) flag() bool {
	s.more()
	return s.take(min(1, len(s.text))) != 0
}

func (s *scanner) take(length int) float64 {
	n, err := strconv.ParseFloat(s.text[:length], 64)
	if err != nil && s.err == nil {
		s.err = fmt.Errorf("expected a number at %.12q", s.text)
	}
	s.text = s.text[length:]
	return n
}

func numbers(text string) ([]float64, error) {
	s := scanner{text: text}
	var list []float64
	for s.more() {
		list = append(list, s.number())
	}
	return list, s.err
}

// pen builds an outline.
type pen struct {
	path               []Segment
	at, start, control geom.Point
}

func (p *pen) add(op Op, first, second, end geom.Point) {
	p.path, p.at = append(p.path, Segment{op, [3]geom.Point{first, second, end}}), end
}

func (p *pen) to(op Op, end geom.Point) { p.add(op, end, end, end) }

func parsePath(data string) ([]Segment, error) {
	s := scanner{text: data}
	var p pen
	var command, previous rune
	for s.more() {
		if letter := rune(s.text[0]); unicode.IsLetter(letter) {
			command, s.text = letter, s.text[1:]
		} else if command == 0 {
			return nil, fmt.Errorf("expected a path command at %.12q", s.text)
		}
		var origin geom.Point
		if unicode.IsLower(command) {
			origin = p.at
		}
		point := func() geom.Point { return origin.Add(s.number(), s.number()) }
		// A smooth curve mirrors the last control point, if it follows its own kind.
		mirrored := func(kinds string) geom.Point {
			if strings.ContainsRune(kinds, previous) {
				return p.control.Towards(p.at, 2)
			}
			return p.at
		}
		kind := unicode.ToUpper(command)
		switch kind {
		case 'M':
			p.start = point()
			p.to(Move, p.start)
			command-- // further points are lines: M to L, m to l
		case 'L':
			p.to(Line, point())
		case 'H':
			p.to(Line, geom.Pt(origin.X+s.number(), p.at.Y))
		case 'V':
			p.to(Line, geom.Pt(p.at.X, origin.Y+s.number()))
		case 'C':
			p.cubic(point(), point(), point())
		case 'S':
			p.cubic(mirrored("CS"), point(), point())
		case 'Q':
			p.quadratic(point(), point())
		case 'T':
			p.quadratic(mirrored("QT"), point())
		case 'A':
			p.arc(s.number(), s.number(), s.number(), s.flag(), s.flag(), point())
		case 'Z':
			p.to(Close, p.start)
			command = 0
		default:
			return nil, fmt.Errorf("unknown path command %q", command)
		}
		previous = kind
	}
	return p.path, s.err
}

func (p *pen) cubic(first, second, end geom.Point) {
	p.add(Curve, first, second, end)
	p.control = second
}

func (p *pen) quadratic(control, end geom.Point) {
	p.add(Curve, p.at.Towards(control, 2.0/3), end.Towards(control, 2.0/3), end)
	p.control = control
}

// arc adds an elliptical arc as cubic curves. It works in the space where the
// ellipse is the unit circle.
func (p *pen) arc(rx, ry, degrees float64, large, sweep bool, end geom.Point) {
	rx, ry = math.Abs(rx), math.Abs(ry)
	if rx == 0 || ry == 0 || p.at == end {
		p.to(Line, end)
		return
	}
	middle := p.at.Towards(end, 0.5)
	half := rotation(-degrees).apply(p.at.Add(-middle.X, -middle.Y))
	from := geom.Pt(half.X/rx, half.Y/ry)
	reach := math.Hypot(from.X, from.Y)
	if reach > 1 { // the radii are too small to span the gap, so they grow
		rx, ry, from, reach = rx*reach, ry*reach, geom.Pt(from.X/reach, from.Y/reach), 1
	}
	offset := math.Sqrt(1-reach*reach) / reach
	if large == sweep {
		offset = -offset
	}
	centre := geom.Pt(from.Y*offset, -from.X*offset)
	angle := math.Atan2(from.Y-centre.Y, from.X-centre.X)
	turn := math.Mod(math.Atan2(-from.Y-centre.Y, -from.X-centre.X)-angle+4*math.Pi, 2*math.Pi)
	if !sweep {
		turn -= 2 * math.Pi
	}

	const pieces = 4
	back := translation(middle.X, middle.Y).times(rotation(degrees)).times(matrix{rx, 0, 0, ry, 0, 0})
	step := turn / pieces
	handle := 4.0 / 3 * math.Tan(step/4)
	on := func(angle, along float64) geom.Point {
		sin, cos := math.Sincos(angle)
		return back.apply(centre.Add(cos-along*sin, sin+along*cos))
	}
	for range pieces {
		p.add(Curve, on(angle, handle), on(angle+step, -handle), on(angle+step, 0))
		angle += step
	}
	p.at = end
}
