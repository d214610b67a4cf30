package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const longestPlan = 16

// A line is some plays of a turn, with the position that they lead to.
type line struct {
	plan
	run  engine.Run
	here uint64
	// estimate is the line's worth with what is still in hand.
	estimate points
}

// list shortlists the best ways to play the turn. It goes one play deeper at a time,
// and follows only the most promising lines.
func (s *searcher) list(run *engine.Run) {
	clear(s.seen)
	s.plans, s.steps, s.turn = s.plans[:0], 0, run.Inspect().Turn()
	s.reshaping.turn = s.turn
	root := s.newLine()
	run.CopyTo(&root.run)
	root.plan, root.here = plan{}, fingerprint(run.Inspect())
	root.reaches, s.seen[root.here] = root.here, true
	s.judgeLine(root)
	idle := s.trial.Inspect().Vitals(engine.Keeper)
	s.breakable, s.inDanger = s.breakable[:0], 5*idle.HP < idle.MaxHP
	s.beam = append(s.beam[:0], root)
	for depth := 1; len(s.beam) > 0; depth++ {
		s.ahead = s.ahead[:0]
		width := beamWidth
		if s.steps > listingSteps {
			width = 1
		}
		for _, from := range s.beam {
			if depth < longestPlan {
				s.extend(from, width)
			}
		}
		s.spare = append(s.spare, s.beam...)
		s.beam, s.ahead = s.ahead, s.beam
	}
}

// extend tries each play after a line, and keeps the best for the next depth.
func (s *searcher) extend(from *line, width int) {
	in := from.run.Inspect()
	s.choices = distinct(s.considered(&from.run, s.choices), in.Hand(), in.Marks())
	for _, c := range s.choices {
		first := from.length == 0
		if c.Type == engine.EndTurn || isBreak(c) && !first && !slices.Contains(s.breakable, c.Card) {
			continue
		}
		next := s.newLine()
		from.run.CopyTo(&next.run)
		s.step(&next.run, c)
		then := next.run.Inspect()
		next.plan, next.here = from.plan, fingerprint(then)
		if s.seen[next.here] {
			s.spare = append(s.spare, next)
			continue
		}
		s.seen[next.here] = true
		if !next.open {
			next.moves[next.length], next.reaches = move{from.here, c}, next.here
			next.length++
			// What comes after a draw is a guess at what the draw is worth, and no part of the plan.
			next.open = then.Count(content.DrawPile) != in.Count(content.DrawPile) || next.length == longestPlan-1
		}
		goesOn := s.judgeLine(next)
		if isBreak(c) && first && (next.worth > from.worth-breakMargin || s.inDanger) {
			s.breakable = append(s.breakable, c.Card)
		}
		if !goesOn {
			s.spare = append(s.spare, next)
			continue
		}
		at := 0
		for at < len(s.ahead) && s.ahead[at].estimate >= next.estimate {
			at++
		}
		s.ahead = slices.Insert(s.ahead, at, next)
		if len(s.ahead) > width {
			s.spare, s.ahead = append(s.spare, s.ahead[width]), s.ahead[:width]
		}
	}
}

// judgeLine considers ending the turn after a line, and reports whether it could go on instead.
func (s *searcher) judgeLine(l *line) bool {
	goesOn := inTurn(&l.run, s.turn)
	l.worth = s.softened(s.after(&l.run, s.turn))
	p := l.plan
	if goesOn && !p.open {
		p.moves[p.length] = move{l.here, engine.Command{Type: engine.EndTurn}}
		p.length++
	}
	s.consider(p)
	l.estimate = l.worth + s.handWorth(l.run.Inspect())
	return goesOn
}

func (s *searcher) consider(p plan) {
	// A plan with the same worth is all but surely the same outcome by a longer way.
	if i := slices.IndexFunc(s.plans, func(known plan) bool { return known.reaches == p.reaches || known.worth == p.worth }); i >= 0 {
		if s.plans[i].worth >= p.worth {
			return
		}
		s.plans = slices.Delete(s.plans, i, i+1)
	}
	at := 0
	for at < len(s.plans) && s.plans[at].worth >= p.worth {
		at++
	}
	if at < shortlist {
		s.plans = slices.Insert(s.plans[:min(len(s.plans), shortlist-1)], at, p)
	}
}

func (s *searcher) newLine() *line {
	last := len(s.spare) - 1
	if last < 0 {
		return new(line)
	}
	l := s.spare[last]
	s.spare = s.spare[:last]
	return l
}
