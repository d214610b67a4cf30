package content

import (
	"slices"
	"strings"
)

// The limits on one room, which bound the work and the memory that it takes to draw.
const (
	mostProps, mostFlames, mostShafts = 16, 8, 8
	// leastEvery is how close the copies of a spot may stand, and mostOverlap how many deep.
	leastEvery, mostOverlap = 200, 3
)

func (c *compiler) scenery(s *Scenery) {
	if s == nil {
		return
	}
	c.checkDecimal(&s.origin, "wind", s.Wind, -5000, 5000)
	c.floor(&s.Floor)
	c.picture(&s.origin, "plan", &s.Plan)
	c.picture(&s.origin, "emblem", &s.Emblem)
	c.checkLength(&s.origin, "props", len(s.Props), mostProps)
	c.checkLength(&s.origin, "flames", len(s.Flames), mostFlames)
	c.checkLength(&s.origin, "shafts", len(s.Shafts), mostShafts)
	for i := range s.Props {
		p := &s.Props[i]
		c.spot(&p.Spot)
		c.picture(&p.origin, "art", &p.Art)
		c.checkDecimal(&p.origin, "glass", p.Glass, 0, 1000)
		c.checkDecimal(&p.origin, "sway", p.Sway, -500, 500)
		c.checkDecimal(&p.origin, "spin", p.Spin, -2000, 2000)
	}
	for i := range s.Flames {
		c.spot(&s.Flames[i])
	}
	for i := range s.Shafts {
		shaft := &s.Shafts[i]
		c.checkDecimal(&shaft.origin, "x", shaft.X, -3000, 3000)
		c.checkDecimal(&shaft.origin, "y", shaft.Y, 0, 2000)
		c.checkDecimal(&shaft.origin, "lean", shaft.Lean, -2000, 2000)
		c.checkDecimal(&shaft.origin, "width", shaft.Width, 20, 1000)
		if shaft.Colour == 0 {
			shaft.Colour = s.Palette.Glass
		}
	}
}

func (c *compiler) floor(f *Floor) {
	for _, field := range [...]struct {
		key                string
		value              *Decimal
		usual, least, most Decimal
	}{{"tile", &f.Tile, 200, 80, 2000}, {"length", &f.Length, 1000, 500, 10_000}, {"chequer", &f.Chequer, 140, 0, 1000}, {"polish", &f.Polish, 400, 0, 1000}} {
		if !f.gave(field.key) {
			*field.value = field.usual
		}
		c.checkDecimal(&f.origin, field.key, *field.value, field.least, field.most)
	}
}

func (c *compiler) spot(s *Spot) {
	const largest = 2000
	c.checkDecimal(&s.origin, "x", s.X, -3000, 3000)
	c.checkDecimal(&s.origin, "y", s.Y, -2000, 2000)
	c.checkDecimal(&s.origin, "size", s.Size, 20, largest)
	if least := max(leastEvery, min(s.Size, largest)/mostOverlap); s.Every != 0 && s.Every < least {
		c.fail(&s.origin, "every", "at this size it must be at least %v, not %v; leave it out for no repeat", least, s.Every)
	}
}

func (c *compiler) checkDecimal(s *origin, field string, value, least, most Decimal) {
	if value < least || value > most {
		c.fail(s, field, "must be from %v to %v, not %v", least, most, value)
	}
}

func (c *compiler) checkLength(s *origin, field string, length, most int) {
	if length > most {
		c.fail(s, field, "there may be %d of these, not %d", most, length)
	}
}

func (c *compiler) picture(s *origin, field string, p *Picture) {
	name := strings.TrimSuffix(fold(string(*p)), ".svg")
	*p = Picture(name)
	if name != "" && !c.lib.HasMotif(name) && !slices.Contains(StockPictures, name) && !c.problems.full() {
		c.fail(s, field, "there is no motif %.*s.svg, and no built-in picture of that name%s", longestName, name, c.speller.Hint(name, slices.Concat(c.motifs, StockPictures)))
	}
}
