package simreport

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine/sim"
)

// Text returns the report for a terminal. It names content by id, as the command
// line does. Of a comparison or a screen it gives only that, so that the verdict is in sight.
func Text(r *sim.Report) []byte {
	var b bytes.Buffer
	fmt.Fprintln(&b, heading(r))
	if r.Partial {
		fmt.Fprintln(&b, partial(r))
	}
	if r.Runs == 0 {
		return b.Bytes()
	}
	fmt.Fprintf(&b, "\nWin rate       %s\n", WinRate(r.Wins, r.Runs, r.Interval))
	fmt.Fprintf(&b, "Whole hand     playable in %s of %s\n", percent(r.WholeHandRate), counted(r.Turns, "turn"))
	if r.Collectible > 0 {
		fmt.Fprintf(&b, "Two-faced      %d of %s: each face is used in a fifth or more of the runs that own it\n", r.TwoFaced, counted(r.Collectible, "card"))
	}
	for _, f := range moveFigures(r) {
		fmt.Fprintf(&b, "%-14s %s %s\n", f.Name, f.Value, f.Note)
	}
	if r.Stalled > 0 {
		fmt.Fprintf(&b, "Stalled        %s\n", Stalled(r))
	}
	if len(r.Loops) == 0 {
		fmt.Fprintln(&b, "Endless loops  none found")
	}
	writeLoops(&b, "Endless loop   ", loopLines(r, r.Loops))
	if r.Comparison != nil {
		writeComparison(&b, r)
		return b.Bytes()
	}
	if r.Screen != nil {
		writeLoops(&b, "With a card    ", loopLines(r, r.Screen.Loops))
		for _, t := range append([]table{keeperTable(r)}, screenTables(r)...) {
			writeTable(&b, t)
		}
		return b.Bytes()
	}
	writeFloors(&b, floorChart(r))
	for _, t := range tables(r) {
		writeTable(&b, t)
	}
	return b.Bytes()
}

func writeLoops(b *bytes.Buffer, prefix string, lines []string) {
	const mostShown = 10
	for _, line := range lines[:min(len(lines), mostShown)] {
		fmt.Fprintln(b, prefix+line)
	}
	if len(lines) > mostShown {
		fmt.Fprintf(b, "%sand %d more, which --json and --html list\n", prefix, len(lines)-mostShown)
	}
}

func writeComparison(b *bytes.Buffer, r *sim.Report) {
	c := r.Comparison
	fmt.Fprintf(b, "\nThe same seeds, beginning with %s (95%% intervals in brackets):\n", added(c, c.ID))
	for _, s := range Faces(r, flagAdvice(r)) {
		fmt.Fprintf(b, "\n%s\n  %s\n", s.Heading, strings.Join(s.Figures, "\n  "))
		fmt.Fprintf(b, "  %s\n", strings.Replace(s.Judgement, ". ", ".\n  ", 1))
		writeLoops(b, "  Endless loop: ", loopLines(r, s.Loops))
	}
}

func writeFloors(b *bytes.Buffer, floors []bar) {
	const longestBar = 40
	if len(floors) > 0 {
		fmt.Fprintln(b, "\nDeaths by floor")
	}
	for _, floor := range floors {
		fmt.Fprintf(b, "%-8s  %s %s\n", floor.Label, strings.Repeat("#", max(1, int(longestBar*floor.Size))), floor.Figure)
	}
}

// writeTable aligns words to the left and numbers to the right, which text/tabwriter cannot mix.
func writeTable(b *bytes.Buffer, t table) {
	if len(t.Rows) == 0 {
		return
	}
	header, widths := make([]cell, len(t.Columns)), make([]int, len(t.Columns))
	for i, column := range t.Columns {
		header[i] = label(column)
	}
	rows := append([][]cell{header}, t.Rows...)
	for _, row := range rows {
		for i, c := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(c.Text))
		}
	}
	fmt.Fprintf(b, "\n%s\n", t.Title)
	for _, row := range rows {
		padded := make([]string, len(row))
		for i, c := range row {
			width := widths[i]
			if i < t.Labels {
				width = -width
			}
			padded[i] = fmt.Sprintf("%*s", width, c.Text)
		}
		fmt.Fprintln(b, strings.Join(padded, "  "))
	}
	if t.Note != "" {
		fmt.Fprintln(b, strings.ReplaceAll(t.Note, ". ", ".\n"))
	}
}
