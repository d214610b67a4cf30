package simreport

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/sim"
)

var (
	recordColumns   = []string{"runs", "wins", "won", "95% interval"}
	fightingColumns = []string{"fights", "damage", "turns", "lost", "of lost runs", "stalled"}
)

func recordCells(r sim.Record) []cell {
	return []cell{count(r.Runs), count(r.Wins), rate(r.WinRate, r.Runs), measured(span(r.Interval), r.Interval.Low, r.Runs)}
}

func fightingCells(f sim.Fighting) []cell {
	return []cell{
		count(f.Fights), mean(f.MeanDamage), mean(f.MeanTurns), rate(f.DeathRate, f.Fights), rate(f.LossShare, f.Fights), count(f.Stalled),
	}
}

// keeperTable is empty for one keeper, whose row would repeat the win rate.
func keeperTable(r *sim.Report) table {
	t := table{Title: "Keepers", Labels: 1, Columns: append([]string{"keeper"}, recordColumns...)}
	if len(r.Keepers) > 1 {
		for _, k := range r.Keepers {
			t.Rows = append(t.Rows, append([]cell{name(k.Name)}, recordCells(k.Record)...))
		}
	}
	return t
}

func actTable(r *sim.Report) table {
	t := table{Title: "Runs reaching each act", Labels: 1, Columns: append([]string{"act", "of all runs"}, recordColumns...)}
	for _, act := range r.Acts {
		t.Rows = append(t.Rows, append([]cell{name(act.Name), rate(float64(act.Runs)/float64(r.Runs), r.Runs)}, recordCells(act.Record)...))
	}
	return t
}

func buildTable(r *sim.Report) table {
	t := table{
		Title: "Builds", Note: "A run's build is the commonest tag among the keeper's own cards at its end, starters apart.",
		Labels: 2, Columns: append([]string{"keeper", "build"}, recordColumns...),
	}
	if !slices.ContainsFunc(r.Builds, func(b sim.Build) bool { return b.Tag != "" }) {
		return t // its rows would repeat the keepers' win rates
	}
	for _, b := range r.Builds {
		t.Rows = append(t.Rows, append([]cell{label(b.Keeper), label(cmp.Or(b.Tag, nothing))}, recordCells(b.Record)...))
	}
	return t
}

func tierTable(r *sim.Report) table {
	t := table{Title: "Fights by act and tier", Labels: 2, Columns: append([]string{"act", "tier"}, fightingColumns...)}
	for _, tier := range r.Tiers {
		t.Rows = append(t.Rows, append([]cell{label(tier.Act), label(tier.Tier)}, fightingCells(tier.Fighting)...))
	}
	return t
}

func faceTable(r *sim.Report) table {
	t := table{
		Title: "Use of each face", Note: "Played and set are shares of the runs that owned the card. A break counts as played, and a lit card as set.",
		Labels: 3, Columns: []string{"card", "rarity", "two-faced", "owned", "played", "set"},
	}
	for _, c := range r.Cards {
		if c.Collectible {
			t.Rows = append(t.Rows, []cell{
				name(c.Name), label(c.Rarity), flag(c.TwoFaced), count(c.RunsOwned), rate(c.PlayedRate, c.RunsOwned), rate(c.SetRate, c.RunsOwned),
			})
		}
	}
	return t
}

func flag(set bool) cell {
	if set {
		return label("yes")
	}
	return label("no")
}

// change is a difference of win rates, in points.
func change(value float64, of int64) cell {
	return measured(fmt.Sprintf("%+.1f", 100*value), value, of)
}

// screenTables has a table for each rarity, with its strongest card first.
func screenTables(r *sim.Report) (all []table) {
	if r.Screen == nil {
		return nil
	}
	for _, par := range r.Screen.Rarities {
		t := table{
			Title: "Beginning with each " + par.Rarity + " card", Labels: 3,
			Columns: []string{"card", "keeper", "outlier", "runs", "effect", "95% interval", "over par", "floors"},
			Note:    fmt.Sprintf("Effects are points of win rate against no extra card. Par is %+.1f, the median", 100*par.Change),
		}
		if par.Peers.Runs > 0 {
			t.Note = fmt.Sprintf("Effects are points of win rate against no extra card. Par is %s, from the rarity's cards taken in turn",
				points(par.Peers.Difference))
		}
		t.Note += ". An outlier is more than 10 points from par."
		cards := slices.DeleteFunc(slices.Clone(r.Screen.Cards), func(c sim.Screened) bool { return c.Rarity != par.Rarity })
		for _, c := range mostFirst(cards, func(c sim.Screened) float64 { return c.Change }) {
			interval := fmt.Sprintf("%+.1f to %+.1f", 100*c.Interval.Low, 100*c.Interval.High)
			t.Rows = append(t.Rows, []cell{
				name(c.Name), label(cmp.Or(c.Keeper, nothing)), flag(c.Outlier), count(c.Runs), change(c.Change, c.Runs),
				measured(interval, c.Interval.Low, c.Runs), change(c.OverPar, c.Runs), measured(fmt.Sprintf("%+.1f", c.MeanFloors), c.MeanFloors, c.Runs),
			})
		}
		all = append(all, t)
	}
	return all
}
