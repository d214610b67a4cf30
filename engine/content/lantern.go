package content

import "slices"

// MostPanes bounds a lantern's slots and wicks together, so that every screen has room for them.
const MostPanes = 12

// A Lantern is what holds a run's panes. It is chosen beside the keeper.
type Lantern struct {
	origin
	Info  `yaml:",inline"`
	Shape LanternShape `yaml:"shape"`
	// It has Slots at first, and can grow to MostSlots.
	Slots     int64 `yaml:"slots,required"`
	MostSlots int64 `yaml:"most_slots"`
	Wicks     int64 `yaml:"wicks"`
	// Lights and Breaks are how many a turn allows.
	Lights int64 `yaml:"lights"`
	Breaks int64 `yaml:"breaks"`
	// KilnSets is how many cards can be set at a kiln beside its one deed.
	KilnSets int64 `yaml:"kiln_sets"`
	// LitSlots is how many set panes shine at once in a fight, or 0 for all of them.
	LitSlots int64 `yaml:"lit_slots"`
	// Twice has the slots, counted from 1, whose panes count twice.
	Twice []int64 `yaml:"twice"`
	// Brittle makes a set pane that cracks leave the run.
	Brittle bool    `yaml:"brittle"`
	Passive Passive `yaml:",inline"`
}

// PlainLantern is what a run carries when its packs define no lantern. It has no wick, and its panes cannot be broken.
var PlainLantern = &Lantern{Slots: 4, MostSlots: 7}

// A LanternShape says which of a lantern's panes are neighbours.
type LanternShape uint8

// The shapes. In a Ring the two ends of the row are neighbours too.
const (
	Row LanternShape = iota
	Ring
)

func (LanternShape) words() []string { return []string{"row", "ring"} }

func (c *compiler) lantern(l *Lantern) {
	for key, field := range map[string]*int64{"wicks": &l.Wicks, "lights": &l.Lights, "breaks": &l.Breaks, "kiln_sets": &l.KilnSets} {
		if !l.gave(key) {
			*field = 1
		}
	}
	if !l.gave("most_slots") {
		l.MostSlots = l.Slots
	}
	c.checkRange(&l.origin, "wicks", l.Wicks, 0, MostPanes-1)
	room := MostPanes - max(0, min(l.Wicks, MostPanes-1))
	c.checkRange(&l.origin, "slots", l.Slots, 1, room)
	if l.gave("most_slots") && l.Slots <= room {
		c.checkRange(&l.origin, "most_slots", l.MostSlots, l.Slots, room)
	}
	c.checkRange(&l.origin, "lights", l.Lights, 1, MostPanes)
	c.checkRange(&l.origin, "breaks", l.Breaks, 0, MostPanes)
	c.checkRange(&l.origin, "kiln_sets", l.KilnSets, 0, MostPanes)
	if l.gave("lit_slots") && !l.faulty("slots", "most_slots") {
		c.checkRange(&l.origin, "lit_slots", l.LitSlots, 1, max(1, l.MostSlots))
	}
	for i, slot := range l.Twice {
		if slices.Contains(l.Twice[:i], slot) {
			c.fail(&l.origin, "twice", "slot %d is listed twice", slot)
		} else if !l.faulty("slots", "most_slots") {
			c.checkRange(&l.origin, "twice", slot, 1, l.MostSlots)
		}
	}
	l.Passive.origin = l.origin
	c.passive(&l.Passive, aLantern, scope{keepers: true})
}

// actsMidFight reports whether a rule could do anything for a pane that is there only from part-way through a fight to its end.
func (r *Rule) actsMidFight() bool {
	_, spec := r.waitsFor()
	if spec.timing == outOfFight || r.On == FightStart || r.Modify == QEnemyHP || r.Modify.BetweenFights() || r.altersOpening() {
		return false
	}
	d := r.deadline()
	return d.Count == nil || !d.Count.Is(GaugeTurn) || d.Last >= 1
}

// A Deadline says that a pane which comes once Count is past Last can no longer apply a rule in that fight.
type Deadline struct {
	Count *Count
	Last  int64
}

// deadline finds an upper limit that a rule sets on the turn or on the fight's plays, neither of which ever falls. It is zero if there is none.
func (r *Rule) deadline() Deadline {
	for i := 0; r.If != nil && i < len(r.If.Tests); i++ {
		t := &r.If.Tests[i]
		ofTurn := t.Count.Is(GaugeTurn)
		if !ofTurn && (!t.Ordinal || t.Count.This != PerFight) || t.Other == nil || t.Other.Kind != CountNumber || t.Is != Equal && t.Is != AtMost && t.Is != Below {
			continue
		}
		d := Deadline{t.Count, t.Other.Number}
		if t.Is == Below {
			d.Last--
		}
		if ofTurn && (r.On == TurnStart || r.Modify == QEnergy || r.Modify == QHand) { // this turn's start has gone by
			d.Last--
		}
		return d
	}
	return Deadline{}
}

// deadlines has one for each rule that acts mid-fight, or is nil if any has none.
func (p *Passive) deadlines() (all []Deadline) {
	for i := range p.Rules {
		if r := &p.Rules[i]; r.actsMidFight() {
			all = append(all, r.deadline())
		}
	}
	if p.Mirrors != NoSide || slices.Contains(all, Deadline{}) {
		return nil
	}
	return all
}

// checkWickFields reports a condition on the cards of a zone that asks for one which is lit or broken, where none can be.
func (c *compiler) checkWickFields(where *Condition, in Zone) {
	switch {
	case where == nil:
	case where.Lit == Yes && (in == InPool || zones[in].places == inPiles && !in.Named()):
		c.fail(&where.origin, "lit", "a lit card is in the wick, and there is none in %s", in)
	case where.Broken == Yes && (in == InPool || in == PlayedCards || in == LastPlayed || in.OfPanes()):
		c.fail(&where.origin, "broken", "a card is broken only while it is being played, and there is none in %s; count `happened: pane_broken`", in)
	}
}

// lighting settles whether a form of a card can be lit.
func (c *compiler) lighting(card *Card, f *Faces) {
	f.ActsWhenLit = f.Pane.Mirrors != NoSide || slices.ContainsFunc(f.Pane.Rules, func(r Rule) bool { return r.actsMidFight() })
	f.Deadlines = f.Pane.deadlines()
	if f.LightCost == nil {
		return
	}
	c.checkRange(&card.origin, "light_cost", *f.LightCost, 0, MaxNumber)
	if !card.HasPane() && !card.faulty("pane") {
		c.fail(&card.origin, "light_cost", "a card with no pane cannot be lit")
	}
}
