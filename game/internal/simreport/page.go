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
		"sides": sides, "yardstick": yardstick, "loopLines": loopLines, "tables": tables,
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

// effectChart puts both faces of a comparison on the same axis.
func effectChart(c *sim.Comparison, e *sim.Effect) whisker {
	reach := 2 * max(c.Play.Margin, c.Pane.Margin)
	for _, i := range []sim.Interval{c.Play.OverPeers.Interval, c.Pane.OverPeers.Interval} {
		reach = max(reach, 1.1*math.Abs(i.Low), 1.1*math.Abs(i.High))
	}
	place := func(change float64) float64 { return min(max(0.5+change/(2*reach), 0), 1) }
	lead := e.OverPeers
	return whisker{place(lead.Interval.Low), place(lead.Interval.High) - place(lead.Interval.Low), place(lead.Change), place(e.Margin)}
}

// A dot is one face of a card, by its pick rate across and its win rate up.
type dot struct {
	Face, Tip  string
	Across, Up float64
}

// fewestHeld keeps off the chart the faces whose win rates are mostly chance.
const fewestHeld = 10

func cardChart(r *sim.Report) []dot {
	var dots []dot
	for _, card := range r.Cards {
		add := func(side string, f sim.Face) {
			if f.Offers > 0 && f.RunsHeld >= fewestHeld {
				tip := fmt.Sprintf("%s, %s face: picked %s, won %s", card.Title, side, percent(f.PickRate), percent(f.WinRate))
				dots = append(dots, dot{side, tip, f.PickRate, f.WinRate})
			}
		}
		add("play", card.Play)
		add("pane", card.Pane)
	}
	return dots
}
