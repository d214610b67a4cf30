package motif

import (
	"fmt"
	"math"
	"strings"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// matrix is SVG's a, b, c, d, e, f.
type matrix [6]float64

var identity = matrix{1, 0, 0, 1, 0, 0}

func (m matrix) apply(p geom.Point) geom.Point {
	return geom.Pt(m[0]*p.X+m[2]*p.Y+m[4], m[1]*p.X+m[3]*p.Y+m[5])
}

// times returns the transform that applies n and then m.
func (m matrix) times(n matrix) matrix {
	offset := m.apply(geom.Pt(n[4], n[5]))
	return matrix{m[0]*n[0] + m[2]*n[1], m[1]*n[0] + m[3]*n[1], m[0]*n[2] + m[2]*n[3], m[1]*n[2] + m[3]*n[3], offset.X, offset.Y}
}

func translation(x, y float64) matrix { return matrix{1, 0, 0, 1, x, y} }

func rotation(degrees float64) matrix {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return matrix{cos, sin, -sin, cos, 0, 0}
}

func parseTransform(text string) (matrix, error) {
	m := identity
	for step := range strings.SplitSeq(text, ")") {
		step = strings.Trim(step, ", \t\r\n")
		if step == "" {
			continue
		}
		name, list, _ := strings.Cut(step, "(")
		n, err := numbers(list)
		if err != nil {
			return m, err
		}
		switch name, count := strings.TrimSpace(name), len(n); {
		case name == "matrix" && count == 6:
			m = m.times(matrix(n))
		case name == "translate" && (count == 1 || count == 2):
			m = m.times(translation(n[0], append(n, 0)[1]))
		case name == "scale" && (count == 1 || count == 2):
			m = m.times(matrix{n[0], 0, 0, n[count-1], 0, 0})
		case name == "rotate" && count == 1:
			m = m.times(rotation(n[0]))
		case name == "rotate" && count == 3:
			m = m.times(translation(n[1], n[2])).times(rotation(n[0])).times(translation(-n[1], -n[2]))
		default:
			return m, fmt.Errorf("motifs do not support the transform %s)", step)
		}
	}
	return m, nil
}
