package record

import (
	"cmp"
	"time"

	"github.com/glasswick/glasswick/engine"
)

// Marks say how a run was played. They have no bearing on its rules.
type Marks struct {
	// Daily is the date, such as 2026-12-25, whose daily run this is.
	Daily string `json:"daily,omitempty"`
	// Practice marks a run that was taken over part-way.
	Practice bool `json:"practice,omitempty"`
	// Hinted marks a run that asked for a hint.
	Hinted bool `json:"hinted,omitempty"`
	// Custom marks a run with twists that no daily dealt, or one from a link at a Dusk that was not open.
	Custom bool `json:"custom,omitempty"`
}

// DailyDate returns the date whose daily has a seed, if there is one.
func DailyDate(seed string) (date string, ok bool) {
	date = seed[max(0, len(seed)-len(time.DateOnly)):]
	_, err := time.Parse(time.DateOnly, date)
	return date, err == nil && engine.DailySeed(date) == seed
}

// Marks returns the run's marks.
func (s *Session) Marks() Marks { return s.body.Marks }

// Mark adds the marks that are set in m. A mark is never taken back.
func (s *Session) Mark(m Marks) {
	has := &s.body.Marks
	*has = Marks{Daily: cmp.Or(has.Daily, m.Daily), Practice: has.Practice || m.Practice, Hinted: has.Hinted || m.Hinted, Custom: has.Custom || m.Custom}
}

// A stamp tells a run from others with the same setup.
type stamp struct {
	Began  time.Time `json:"began,omitzero"`
	Serial int       `json:"serial,omitzero"`
}

// Stamp records when the run began, and how many the player had played by then.
func (s *Session) Stamp(began time.Time, serial int) { s.body.Stamp = stamp{began.UTC(), serial} }

// Serial is how many runs the player had played when this one began.
func (s *Session) Serial() int { return s.body.Stamp.Serial }

// ID names the run. It is the same in every save of it, from the stamp on.
func (s *Session) ID() string {
	const digits = 12
	return checksum(mustMarshal(&struct {
		stamp
		engine.Setup
	}{s.body.Stamp, s.body.Setup}))[:digits]
}
