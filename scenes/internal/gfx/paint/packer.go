package paint

import "image"

// packer pack rectangles into rows, with a clear pixel around each so that
// filtering picks up nothing of its neighbours.
type packer struct {
	size image.Point
	rows []packerRow
	top  int // of the room that no row has taken
}

type packerRow struct{ y, height, used int }

// put returns where a rectangle goes, if there is room for it.
func (s *packer) put(size image.Point) (image.Point, bool) {
	w, h := size.X+1, size.Y+1
	var best *packerRow
	for i := range s.rows {
		if row := &s.rows[i]; row.height >= h && row.used+w < s.size.X && (best == nil || row.height < best.height) {
			best = row
		}
	}
	// Rounding a new row's height up lets rectangles of nearly one size share it.
	height := (h + 7) &^ 7
	if wasteful := best == nil || best.height > height*3/2; wasteful && w < s.size.X && s.top+height < s.size.Y {
		s.rows = append(s.rows, packerRow{y: s.top, height: height})
		s.top += height
		best = &s.rows[len(s.rows)-1]
	}
	if best == nil {
		return image.Point{}, false
	}
	best.used += w
	return image.Pt(best.used-size.X, best.y+1), true
}
