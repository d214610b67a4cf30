package content

// MapPaths is how many paths go up a map, unless a Dusk level says otherwise.
const MapPaths = 5

// A MapChange is how a Dusk level has maps made. A field that is zero changes nothing.
type MapChange struct {
	Paths int64 `yaml:"paths"`
	// BeforeReliquary and BeforeBoss fill the floors below those rooms.
	BeforeReliquary Room `yaml:"before_reliquary"`
	BeforeBoss      Room `yaml:"before_boss"`
}

const mostMapPaths = 10

func (c *compiler) dusk(d *Dusk) {
	d.Passive.origin = d.origin
	if d.gave("rules") || d.faulty("rules") || !d.gave("map") && len(d.Teaches) == 0 && !c.unparsed.contains(d.ID) {
		c.passive(&d.Passive, runRuleOwner(d.OnEnemies), scope{keepers: !d.OnEnemies})
	} else {
		c.checkPlaceholders(&d.origin, d.Passive.Wording, 0)
	}
	c.mapChange(d)
	if !c.unparsed.contains("level") {
		c.checkRange(&d.origin, "level", d.Level, 1, int64(len(c.lib.Dusks)))
	}
	if first, taken := c.levels[d.Level]; taken {
		c.fail(&d.origin, "level", "dusk %q already has level %d", first.ID, d.Level)
	} else {
		c.levels[d.Level] = d
	}
}

func (c *compiler) mapChange(d *Dusk) {
	switch m := &d.Map; {
	case !d.gave("map") || d.faulty("map"):
	case *m == MapChange{}:
		c.fail(&d.origin, "map", "this changes nothing; give `before_reliquary`, `before_boss`, or `paths` from 1 to %d", mostMapPaths)
	case m.BeforeReliquary == BossRoom || m.BeforeBoss == BossRoom:
		c.fail(&d.origin, "map", "a boss is on the last floor alone")
	case m.Paths != 0:
		c.checkRange(&d.origin, "map.paths", m.Paths, 1, mostMapPaths)
	}
}
