package simreport

import (
	"fmt"

	"github.com/glasswick/glasswick/engine/sim"
)

// These are the parts of [Text] that a screen lays out for itself.

// WinRate spells some wins with their interval.
func WinRate(wins, runs int64, interval sim.Interval) string {
	return fmt.Sprintf("%s (%d of %d; 95%% interval %s)", percent(float64(wins)/float64(max(runs, 1))), wins, runs, span(interval))
}

// Stalled says how many runs were given up.
func Stalled(r *sim.Report) string {
	return counted(r.Stalled, "run") + ", given up in a room that would not end"
}

// A Face is one face of a compared card, in words.
type Face struct {
	*sim.Effect
	Name, Heading, Judgement string
	Figures                  []string
}

// Faces words a report's comparison.
func Faces(r *sim.Report, advice Advice) (faces []Face) {
	c := r.Comparison
	for _, s := range advice.sides(c) {
		figures := []string{points(s.OverNothing) + " against no extra card"}
		if len(c.Peers) > 0 {
			figures = append(figures, fmt.Sprintf("%s against %s, which wins %s", points(s.OverPeers), baseline(c), percent(s.PeerWinRate)))
		}
		figures = append(figures, saving(s.HPSaved)+" against "+baseline(c))
		faces = append(faces, Face{s.Effect, s.Name, s.Name + ": wins " + percent(s.WinRate), s.Judgement, figures})
	}
	return faces
}
