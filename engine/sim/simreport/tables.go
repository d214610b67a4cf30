package simreport

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine/sim"
)

// A table is laid out once, for both the text and the page.
type table struct {
	Title, Note string
	// The first Labels columns hold words, and the rest numbers.
	Labels  int
	Columns []string
	Rows    [][]cell
}

type cell struct {
	Text string
	// Title is shown with the text where there is room: a definition's title, by its id.
	Title string
	// Value is what a number sorts by; a rate of nothing has −1.
	Value float64
}

func label(text string) cell { return cell{Text: text} }

func name(n sim.Name) cell { return cell{Text: n.ID, Title: n.Title} }

func count(n int64) cell { return cell{Text: fmt.Sprint(n), Value: float64(n)} }

func mean(value float64) cell { return cell{Text: fmt.Sprintf("%.1f", value), Value: value} }

func rate(value float64, of int64) cell { return measured(percent(value), value, of) }

func measured(text string, value float64, of int64) cell {
	if of == 0 {
		return cell{Text: nothing, Value: -1}
	}
	return cell{Text: text, Value: value}
}

func tables(r *sim.Report) []table {
	return append(screenTables(r),
		keeperTable(r), actTable(r), buildTable(r), tierTable(r), deathTable(r), encounterTable(r), faceTable(r), cardTable(r))
}

func deathTable(r *sim.Report) table {
	t := table{Title: "Where runs die", Labels: 2, Columns: []string{"place", "room", "deaths", "of all runs", "mean floor"}}
	type place struct {
		sim.Death
		floors int64
	}
	var places []place
	for _, death := range r.Deaths {
		i := slices.IndexFunc(places, func(p place) bool { return p.ID == death.ID && p.Room == death.Room })
		if i < 0 {
			i, places = len(places), append(places, place{Death: sim.Death{Room: death.Room, Name: death.Name}})
		}
		places[i].Runs += death.Runs
		places[i].floors += death.Runs * int64(death.Floor)
	}
	for _, p := range mostFirst(places, func(p place) int64 { return p.Runs }) {
		p.ID = cmp.Or(p.ID, nothing)
		t.Rows = append(t.Rows, []cell{
			name(p.Name), label(p.Room.String()), count(p.Runs),
			rate(float64(p.Runs)/float64(r.Runs), r.Runs), mean(float64(p.floors) / float64(p.Runs)),
		})
	}
	return t
}

// fought returns the encounters that were met, the most damaging first.
func fought(r *sim.Report) []sim.Encounter {
	met := slices.DeleteFunc(slices.Clone(r.Encounters), func(e sim.Encounter) bool { return e.Fights == 0 })
	return mostFirst(met, func(e sim.Encounter) float64 { return e.MeanDamage })
}

func encounterTable(r *sim.Report) table {
	t := table{
		Title: "Encounters", Note: "Damage is the HP that the keeper lost. Damage and turns are means for one fight.",
		Labels: 3, Columns: append([]string{"encounter", "act", "tier"}, fightingColumns...),
	}
	for _, e := range fought(r) {
		t.Rows = append(t.Rows, append([]cell{name(e.Name), label(e.Act), label(e.Tier)}, fightingCells(e.Fighting)...))
	}
	return t
}

func cardTable(r *sim.Report) table {
	t := table{
		Title: "Cards",
		Note: "Offered is a share of runs, picked of offers, and won of the runs that held the face in a fight. " +
			"Longer runs hold more cards, so use --compare to judge one.",
		Labels: 3, Columns: []string{"card", "rarity", "face", "offered", "picked", "held", "won", "95% interval"},
	}
	for _, card := range r.Cards {
		row := func(side string, f sim.Face) []cell {
			return []cell{
				name(card.Name), label(card.Rarity), label(side), rate(f.OfferRate, r.Runs), rate(f.PickRate, f.Offers),
				count(f.RunsHeld), rate(f.WinRate, f.RunsHeld), measured(span(f.Interval), f.Interval.Low, f.RunsHeld),
			}
		}
		t.Rows = append(t.Rows, row("play", card.Play))
		if card.Collectible || card.Pane.RunsHeld > 0 || card.Pane.Offers > 0 {
			t.Rows = append(t.Rows, row("pane", card.Pane))
		}
	}
	return t
}

// A bar's Size is a share of the longest in its chart.
type bar struct {
	Label, Figure string
	Size          float64
}

func scaled(bars []bar) []bar {
	var longest float64
	for _, b := range bars {
		longest = max(longest, b.Size)
	}
	for i := range bars {
		if longest > 0 {
			bars[i].Size /= longest
		}
	}
	return bars
}

// floorChart has a bar for each floor on which a run died.
func floorChart(r *sim.Report) []bar {
	deaths := map[int]int64{}
	for _, death := range r.Deaths {
		deaths[death.Floor] += death.Runs
	}
	var bars []bar
	for _, floor := range slices.Sorted(maps.Keys(deaths)) {
		bars = append(bars, bar{fmt.Sprint("Floor ", floor), fmt.Sprint(deaths[floor]), float64(deaths[floor])})
	}
	return scaled(bars)
}
