package engine

import "github.com/glasswick/glasswick/engine/say"

// A Score sums up a run. Its lines add up to Total.
type Score struct {
	Total int64       `json:"total"`
	Lines []ScoreLine `json:"lines"`
}

// A ScoreLine is what Count of one achievement are worth together.
type ScoreLine struct {
	Label  string `json:"label"`
	Count  int64  `json:"count"`
	Points int64  `json:"points"`
}

const (
	// mostScoredHit keeps one absurd blow from outweighing the climb.
	mostScoredHit    = 300
	duskBonusPercent = 10
)

// Score rates the run so far. Lines that are worth nothing are left out.
func (r *Run) Score() Score {
	var score Score
	add := func(label string, count, points int64) {
		if points > 0 {
			score.Lines = append(score.Lines, ScoreLine{label, count, points})
			score.Total = sum(score.Total, points)
		}
	}
	each := func(label string, count int, points int64) { add(label, int64(count), int64(count)*points) }
	stats := &r.s.Stats
	floors := say.Text("Floors climbed")
	if r.lib.Game().Standalone {
		floors = say.Text("Floors reached")
	}
	each(floors, stats.Floors, 5)
	each(say.Text("Fights won"), stats.Fights, 5)
	each(say.Text("Elites felled"), stats.Elites, 25)
	each(say.Text("Bosses felled"), stats.Bosses, 75)
	add(say.Text("Greatest blow"), stats.BestHit, min(stats.BestHit, mostScoredHit)/3)
	if r.s.Phase == Won || stats.Summit > 0 {
		each(say.Text("Victory"), 1, 250)
	}
	if r.s.Phase == Won {
		add(say.Text("HP left"), r.keeper().HP, r.keeper().HP)
	}
	add(say.Text("Dusk"), int64(r.s.Dusk), product(score.Total, int64(r.s.Dusk)*duskBonusPercent)/100)
	return score
}
