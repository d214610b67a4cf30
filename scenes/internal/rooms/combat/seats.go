package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// reseat starts the figures afresh from the shown board.
func (s *fight) reseat() {
	s.seats, s.figures = nil, nil
	for who, f := range s.session.Shown().Fighters {
		motion := figureMotion{barHP: float64(f.HP), arrived: 1}
		if f.HP == 0 && who != engine.Keeper {
			motion.dying = 1
		} else if who != engine.Keeper {
			s.seats = append(s.seats, who)
		}
		s.figures = append(s.figures, motion)
	}
}

// seat brings on a newcomer, or an enemy in a new form.
func (s *fight) seat(who int) {
	if who == len(s.figures) {
		s.figures = append(s.figures, figureMotion{})
	}
	s.figures[who] = figureMotion{barHP: float64(s.session.Shown().Fighters[who].HP)}
	if slices.Contains(s.seats, who) {
		return
	}
	if free := slices.IndexFunc(s.seats, func(sitter int) bool { return s.session.Shown().Fighters[sitter].HP == 0 }); free >= 0 {
		s.seats[free] = who
	} else {
		s.seats = append(s.seats, who)
	}
}

// restoreSeats makes the seats agree with a board that an event has replaced, moving nobody if it can.
func (s *fight) restoreSeats() {
	fighters := s.session.Shown().Fighters
	for who, f := range fighters {
		if who != engine.Keeper && f.HP > 0 && !slices.Contains(s.seats, who) || len(fighters) != len(s.figures) {
			s.reseat()
			return
		}
	}
}

// row lists the enemies that take up room on the field, from the left.
func (s *fight) row() []int {
	return slices.DeleteFunc(slices.Clone(s.seats), func(who int) bool { return s.figures[who].vacated && s.gone(who) })
}

// gone reports whether nothing is left to see of an enemy.
func (s *fight) gone(who int) bool {
	return s.figures[who].dying >= 1 && s.session.Shown().Fighters[who].HP == 0
}

func (s *fight) sizesOf(enemies []int) []float64 {
	sizes := make([]float64, len(enemies))
	for i, who := range enemies {
		sizes[i] = float64(s.session.Shown().Fighters[who].Enemy.Size)
	}
	return sizes
}

// closeRanks gives the room of those who are gone to the others.
func (s *fight) closeRanks() {
	row := s.row()
	if !slices.ContainsFunc(row, s.gone) || len(s.standing()) < 2 {
		return
	}
	for _, who := range row {
		m := &s.figures[who]
		if m.vacated = s.gone(who); s.session.Host.Metrics().ReducedMotion {
			m.arrived = 0 // it fades in at its new place
		}
	}
	s.session.Host.Redraw()
}

// closeRanksIfSafe closes ranks between commands, unless a tap meant for where one enemy stood would then land on another.
func (s *fight) closeRanksIfSafe() {
	row := s.row()
	if !slices.ContainsFunc(row, s.gone) || s.session.Player.Busy() || s.selected != (selection{}) || s.session.Host.Controller().Pressing() {
		return
	}
	l, left := s.layOut(), slices.DeleteFunc(row, s.gone)
	for i, next := range l.enemyStands(s.sizesOf(left)) {
		if slices.ContainsFunc(left, func(other int) bool {
			return other != left[i] && !l.stands[other].whole.Inset(1, 0).Intersect(next.whole).Empty()
		}) {
			return
		}
	}
	s.closeRanks()
}

// standShown is a fighter's stand, as far along as its figure has come.
func (s *fight) standShown(l *frameLayout, who int) stand {
	st := l.stands[who]
	if at := s.figures[who].rect; who != engine.Keeper && !at.Empty() {
		return st.moved(at.Centre().X-st.figure.Centre().X, 0)
	}
	return st
}
