package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
)

// A Range is the least and the most that a number could be.
type Range struct {
	Min int64 `json:"min"`
	Max int64 `json:"max"`
}

// Exact reports whether the range is one number.
func (r Range) Exact() bool { return r.Min == r.Max }

func (r *Range) widen(n int64, first bool) {
	if first {
		*r = Range{n, n}
	}
	r.Min, r.Max = min(r.Min, n), max(r.Max, n)
}

// A Forecast is how much of something a command gives: Each time, how many Times, and in Total.
type Forecast struct {
	Each  Range `json:"each"`
	Times Range `json:"times"`
	Total Range `json:"total"`
}

// Even reports whether Each times Times makes Total, at both ends.
func (f Forecast) Even() bool {
	return f.Total == Range{product(f.Each.Min, f.Times.Min), product(f.Each.Max, f.Times.Max)}
}

// A forecastBuilder builds a forecast over the tries of a trial.
type forecastBuilder struct {
	Forecast
	// times and total are those of the try in progress.
	times, total int64
}

func (c *forecastBuilder) add(n int64) {
	c.Each.widen(n, c.times == 0 && c.Times.Max == 0)
	c.times, c.total = c.times+1, sum(c.total, n)
}

func (c *forecastBuilder) endTry(first bool) {
	c.Times.widen(c.times, first)
	c.Total.widen(c.total, first)
	c.times, c.total = 0, 0
}

// A meter follows one source's effects through a trial.
type meter struct {
	source   Source
	effects  []content.Effect
	readings []reading
	// current is the index of the effect that is being applied, or −1 if it is another source's.
	current int
	// landed is how much of it has landed so far.
	landed int64
}

// A reading is what a meter has seen of one effect.
type reading struct {
	// measured has its amounts after modifiers, and possible those and the withheld ones.
	measured, possible forecastBuilder
	// landed has what it changed, if its verb is one that can fall short.
	landed forecastBuilder
	// counts has what its times_per came to, each time that it was performed.
	counts  Range
	counted bool
	// ledger is that of every possible amount, unless they were mixed.
	ledger *Ledger
	mixed  bool
	// everWithheld is set once its condition has failed.
	everWithheld bool
	// panes has those that its landings named in every try so far, and named those of the try in progress.
	panes, named []Card
}

func newMeter(source Source, effects []content.Effect) *meter {
	return &meter{source, effects, make([]reading, len(effects)), -1, 0}
}

func (m *meter) trace(s tracedEffect) {
	m.endEffect()
	if s.source != m.source {
		return
	}
	for i := range m.effects {
		if &m.effects[i] != s.effect {
			continue
		}
		read := &m.readings[i]
		if read.possible.times == 0 && read.possible.Times.Max == 0 {
			read.ledger = s.Ledger
		} else if read.mixed || !sameLines(read.ledger, s.Ledger) || s.Ledger != nil && s.Ledger.Base != read.ledger.Base {
			read.ledger, read.mixed = nil, true
		}
		read.possible.add(s.Result)
		if read.everWithheld = read.everWithheld || s.withheld; !s.withheld {
			read.measured.add(s.Result)
			m.current = i
		}
		return
	}
}

func (m *meter) count(e *content.Effect, source Source, times int64) {
	for i := range m.effects {
		if read := &m.readings[i]; &m.effects[i] == e && source == m.source {
			read.counts.widen(times, !read.counted)
			read.counted = true
		}
	}
}

func sameLines(a, b *Ledger) bool {
	return a == b || a != nil && b != nil && a.More == b.More && slices.Equal(a.Lines, b.Lines)
}

func (m *meter) observe(e Event) {
	if m.current < 0 {
		return
	}
	switch l := verbs[m.effects[m.current].Do].landing; {
	case l == nil || l.kind != e.Kind:
	case (e.Kind == StatusChanged || e.Kind == CardMoved) && e.Source != m.source: // a status fades, or the played card moves on
	case l.counted:
		m.landed++
		if read := &m.readings[m.current]; l.named {
			read.named = append(read.named, e.Card)
		}
	default:
		m.landed = sum(m.landed, max(e.Amount, -e.Amount))
	}
}

// endEffect counts what the current effect has landed, even if that is nothing.
func (m *meter) endEffect() {
	if m.current >= 0 {
		m.readings[m.current].landed.add(m.landed)
	}
	m.current, m.landed = -1, 0
}

func (m *meter) endTry(first bool) {
	m.endEffect()
	for i := range m.readings {
		read := &m.readings[i]
		read.measured.endTry(first)
		read.possible.endTry(first)
		read.landed.endTry(first)
		if first {
			read.panes = read.named
		} else if !slices.Equal(read.panes, read.named) {
			read.panes = nil
		}
		read.named = nil
	}
}

// outcome is what an effect really does.
func (m *meter) outcome(i int) Forecast {
	e, read := &m.effects[i], &m.readings[i]
	// A keeper who is kept alive has no true HP to limit a drain.
	if verb := verbs[e.Do]; verb.landing == nil || verb.drainsHP && e.To != content.AimSelf {
		return read.measured.Forecast
	}
	return read.landed.Forecast
}

// settle notes whether an effect's condition held in every try or in none, and how often the effect happened.
func (m *meter) settle(i int, live *wording.LiveAmount) {
	e, read := &m.effects[i], &m.readings[i]
	times, tracedIfWithheld := read.measured.Times, e.When == content.Now && e.UpTo == 0 && !e.Asks()
	switch {
	case read.possible.Times.Max == 0 || e.If == nil:
	case times.Max == 0:
		live.Odds = wording.Never
	case !read.everWithheld && (tracedIfWithheld || times.Min > 0):
		live.Odds = wording.Certain
	}
	// Nothing comes before the first effect to change its count, so it falls short only where it kills.
	if e.TimesPer != nil && e.To != content.AimAllEnemies && (times.Exact() || i == 0 && e.If == nil && !e.TimesPer.AboutTarget()) {
		live.Times, live.Counted = times.Max, true
	}
	// What was measured of an effect on all enemies is their hits together.
	if e.To == content.AimAllEnemies && read.counted && read.counts.Exact() {
		live.Times, live.Counted = read.counts.Max, true
	}
}
