package bot

import (
	"cmp"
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
	// hand is a print of the cards and the energy that it leaves.
	hand uint64
}

// list shortlists the best ways to play the turn. It goes one play deeper at a time,
// and follows only the most promising lines.
func (s *searcher) list(run *engine.Run) {
	clear(s.seen)
	s.plans, s.steps, s.turn = s.plans[:0], 0, run.Inspect().Turn()
	s.reshaping.turn, s.glancing = s.turn, false
	root := s.newLine()
	run.CopyTo(&root.run)
	root.plan, root.here = plan{}, fingerprint(run.Inspect())
	root.reaches, s.seen[root.here] = root.here, true
	s.judgeLine(root)
	in, idle := run.Inspect(), s.trial.Inspect().Vitals(engine.Keeper)
	s.resorts, s.inDanger = s.resorts[:0], 5*idle.HP < idle.MaxHP
	loss := points(in.Vitals(engine.Keeper).HP - idle.HP)
	s.mayBreak = s.inDanger || inLastFight(in) || loss > s.reshaping.breakPrice.times(breakableLoss)
	s.mayUseOil = s.inDanger || in.Room() != content.FightRoom || loss > oilableLoss || len(in.Oils()) == content.MostOils
	s.beam = append(s.beam[:0], root)
	for depth := 1; len(s.beam) > 0; depth++ {
		s.ahead = s.ahead[:0]
		width := int(whole(either(s.inDanger, 1, s.effort).times(points(beamWidth-narrowestBeam)))) + narrowestBeam
		if s.steps > listingSteps {
			width = 1
		}
		for _, from := range s.beam {
			if depth < longestPlan {
				s.extend(from)
			}
		}
		s.keepBest(width)
		s.spare = append(s.spare, s.beam...)
		s.beam, s.ahead = s.ahead, s.beam
	}
}

// extend tries each play after a line, and keeps the best for the next depth.
func (s *searcher) extend(from *line) {
	in := from.run.Inspect()
	s.choices = distinct(s.considered(&from.run, s.choices), in.Hand(), in.Marks())
	first := from.length == 0
	for _, c := range s.promising(in, s.choices, first) {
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
		if first && isResort(c) && (s.inDanger || !goesOn || next.worth+s.handGain(in, then, c) > from.worth-resortMargin) {
			s.resorts = append(s.resorts, c)
		}
		if goesOn && (!isResort(c) || slices.Contains(s.resorts, c)) {
			s.ahead = append(s.ahead, next)
		} else {
			s.spare = append(s.spare, next)
		}
	}
}

// keepBest keeps the best few lines, no two of which leave the same hand. Otherwise the orders
// and targets of the same few cards would crowd out a play that pays only later in the turn.
func (s *searcher) keepBest(width int) {
	slices.SortStableFunc(s.ahead, func(a, b *line) int { return cmp.Compare(b.worth, a.worth) })
	kept := s.ahead[:0]
	for _, l := range s.ahead {
		if len(kept) < width && !slices.ContainsFunc(kept, func(other *line) bool { return other.hand == l.hand }) {
			kept = append(kept, l)
		} else {
			s.spare = append(s.spare, l)
		}
	}
	s.ahead = kept
}

func isResort(c engine.Command) bool { return isBreak(c) || c.Type == engine.UseOil }

// promising keeps, in place, the plays, the lightings that look best, and the breaks and oils that may pay.
func (s *searcher) promising(in engine.Inspector, choices []engine.Command, first bool) []engine.Command {
	s.lightings = s.lightings[:0]
	marks, kept := in.Marks(), choices[:0]
	for _, c := range choices {
		switch {
		case isLight(c):
			s.lightings = append(s.lightings, option{c, s.judge.litGain(s.judge.activityWith(cardIn(in.Hand(), c.Card), &marks))})
		case c.Type == engine.Play,
			first && (isBreak(c) && s.mayBreak || c.Type == engine.UseOil && s.mayUseOil),
			!first && slices.Contains(s.resorts, c):
			kept = append(kept, c)
		}
	}
	sortOptions(s.lightings)
	for _, o := range s.lightings[:min(len(s.lightings), searchedLightings)] {
		kept = append(kept, o.command)
	}
	return kept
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
	in := l.run.Inspect()
	l.hand = mix(cardsPrint(in.Hand(), &engine.Marks{}), uint64(in.Energy()))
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
