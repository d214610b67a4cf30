package paint

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// Arches are large and come in every size, so they are meshes and not masks. A
// mesh is rings around the arch's edge, and one that fades to nothing over a
// pixel makes the edge smooth.

const (
	archSteps  = 12 // along each curve
	archPoints = 2*archSteps + 3
)

// archEdge returns the points of an arch that fills r, clockwise from its lower left.
func archEdge(r geom.Rect) (edge [archPoints]geom.Point) {
	rise := min(r.W*0.46, r.H*0.6)
	edge[0], edge[archPoints-1] = geom.Pt(r.X, r.Bottom()), geom.Pt(r.Right(), r.Bottom())
	for i := range archSteps + 1 {
		t := float64(i) / archSteps
		u := 1 - t
		x, y := r.W*t*t*(0.6*u+0.5*t), r.Y+rise*u*(u*u+1.26*u*t+0.6*t*t)
		edge[1+i], edge[archPoints-2-i] = geom.Pt(r.X+x, y), geom.Pt(r.Right()-x, y)
	}
	return edge
}

// mitres returns how each point of an edge moves when its sides move out by one.
func mitres(edge *[archPoints]geom.Point) (out [archPoints]geom.Point) {
	normal := func(a, b geom.Point) geom.Point {
		dx, dy := b.X-a.X, b.Y-a.Y
		length := math.Sqrt(dx*dx+dy*dy) + 1e-9
		return geom.Pt(dy/length, -dx/length)
	}
	before := normal(edge[archPoints-1], edge[0])
	for i := range edge {
		after := normal(edge[i], edge[(i+1)%archPoints])
		k := geom.Clamp(1+before.X*after.X+before.Y*after.Y, 0.2, 2)
		out[i], before = geom.Pt((before.X+after.X)/k, (before.Y+after.Y)/k), after
	}
	return out
}

// A ring is a copy of the edge, some pixels out from it.
type ring struct{ out, opacity float64 }

var (
	filledRings   = []ring{{-0.5, 1}, {0.5, 0}}
	filledIndices = append(fanIndices(), ringIndices(2)...)
	strokeIndices = ringIndices(4)
)

func fanIndices() (indices []uint32) {
	for i := range uint32(archPoints - 2) {
		indices = append(indices, 0, i+1, i+2)
	}
	return indices
}

func ringIndices(rings uint32) (indices []uint32) {
	for i := range (rings - 1) * archPoints {
		next := i - i%archPoints + (i+1)%archPoints
		indices = append(indices, i, next, i+archPoints, next, next+archPoints, i+archPoints)
	}
	return indices
}

// arch draws an arch over the pixels r: its inside, or a line along its edge.
// Its texture is the part src of a picture's, stretched over r.
func (c Canvas) arch(p *picture, src, r geom.Rect, stroke float64, top, bottom Colour) {
	rings, indices := filledRings, filledIndices
	if stroke > 0 {
		half, opacity := max(stroke, 1)/2, min(stroke, 1)
		rings, indices = []ring{{-half - 0.5, 0}, {-half + 0.5, opacity}, {half - 0.5, opacity}, {half + 0.5, 0}}, strokeIndices
	}
	edge := archEdge(r)
	out := mitres(&edge)
	vertices := c.mesh(p, len(rings)*archPoints, indices)
	for i, at := range edge {
		u, v := (at.X-r.X)/r.W, (at.Y-r.Y)/r.H
		colour := top.Mix(bottom, v)
		for n, ring := range rings {
			x, y := at.X+out[i].X*ring.out, at.Y+out[i].Y*ring.out
			setVertex(&vertices[n*archPoints+i], x, y, src.X+u*src.W, src.Y+v*src.H, colour.Alpha(ring.opacity).premultiplied())
		}
	}
}
