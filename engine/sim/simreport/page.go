package simreport

import (
	"bytes"
	_ "embed" // for the page
	"fmt"
	"html/template"
	"math"
	"strconv"

	"github.com/glasswick/glasswick/engine/sim"
)

//go:embed page.html
var pageSource string

// HTML returns the report as one page. The charts are plain elements, so they
// fit any width, and the template escapes a pack's text wherever it stands.
func HTML(r *sim.Report) ([]byte, error) {
	page, err := template.New("page").Funcs(template.FuncMap{
		"percent": percent, "span": span, "points": points, "counted": counted, "heading": heading, "partial": partial,
		"saving": saving, "sides": sides, "added": added, "yardstick": baseline, "loopLines": loopLines, "tables": tables, "moveFigures": moveFigures,
		"floorChart": floorChart, "damageChart": damageChart, "effectChart": effectChart, "cardChart": cardChart,
		"css": func(share float64) string { return strconv.FormatFloat(100*share, 'f', 2, 64) + "%" },
	}).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err = page.Execute(&b, r)
	return b.Bytes(), err
}

func damageChart(r *sim.Report) []bar {
	var bars []bar
	for _, e := range fought(r) {
		bars = append(bars, bar{e.Title, mean(e.MeanDamage).Text, e.MeanDamage})
	}
	return scaled(bars)
}

// A whisker is a lead over the peers, as shares of an axis that has zero in its middle.
type whisker struct{ Low, Width, At, Margin float64 }

func effectChart(e *sim.Effect) whisker {
	lead, margin := e.Lead()
	low, high := lead.Interval.Low, lead.Interval.High
	reach := max(2*margin, 1.1*math.Abs(low), 1.1*math.Abs(high))
	place := func(change float64) float64 { return min(max(0.5+change/(2*reach), 0), 1) }
	return whisker{place(low), place(high) - place(low), place(lead.Change), place(margin)}
}

// A scatter has faces by pick rate across, and by win rate up from Low to High.
type scatter struct {
	Low, High float64
	Dots      []dot
}

type dot struct {
	Face, Tip         string
	PickRate, WinRate float64
}

// Up returns the height of a win rate, as a share of the chart's.
func (s *scatter) Up(winRate float64) float64 { return (winRate - s.Low) / (s.High - s.Low) }

// fewestHeld keeps off the chart the faces whose win rates are mostly chance.
const fewestHeld = 20

func cardChart(r *sim.Report) *scatter {
	s := &scatter{Low: r.WinRate, High: r.WinRate}
	for _, card := range r.Cards {
		add := func(side string, f sim.Face) {
			if f.Offers > 0 && f.RunsHeld >= fewestHeld {
				tip := fmt.Sprintf("%s, %s face: picked %s, won %s", card.Title, side, percent(f.PickRate), percent(f.WinRate))
				s.Dots = append(s.Dots, dot{side, tip, f.PickRate, f.WinRate})
				s.Low, s.High = min(s.Low, f.WinRate), max(s.High, f.WinRate)
			}
		}
		add("play", card.Play)
		add("pane", card.Pane)
	}
	if len(s.Dots) == 0 {
		return nil
	}
	// The axis runs between whole tenths, and is at least one tenth long.
	low := min(math.Floor(10*s.Low), 9)
	s.Low, s.High = low/10, max(math.Ceil(10*s.High), low+1)/10
	return s
}
