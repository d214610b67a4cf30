package sim

import (
	"math"
	"testing"
)

func TestIntervals(t *testing.T) {
	for name, c := range map[string]struct{ got, want Interval }{
		// Half the width is z/(2√(n+z²)) at one half, and the whole is z²/(n+z²) at either end.
		"50 of 100":    {wilson(50, 100), Interval{0.4038, 0.5962}},
		"0 of 10":      {wilson(0, 10), Interval{0, 0.2775}},
		"10 of 10":     {wilson(10, 10), Interval{0.7225, 1}},
		"none of none": {wilson(0, 0), Interval{0, 1}},
		// With 98 pairs: net/100 ± z√(differing + 1 − net²/100)/100.
		"no pair differs":    {paired(0, 0, 98), Interval{-0.0196, 0.0196}},
		"24 gained, 4 lost":  {paired(24, 4, 98), Interval{0.1020, 0.2980}},
		"every pair is lost": {paired(0, 98, 98), Interval{-1, -0.9463}},
		// Differences of 1, 3, 5 and 7 have a variance of 20/3, so their sum is 16 ± z√(80/3).
		"a sum of four": {summed(16, 84, 4, 100), Interval{0.0588, 0.2612}},
	} {
		if math.Abs(c.got.Low-c.want.Low) > 1e-4 || math.Abs(c.got.High-c.want.High) > 1e-4 {
			t.Errorf("%s: the interval is %v, want %v", name, c.got, c.want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range []struct {
		runs, peerWins, gained, lost int64
		want                         Verdict
	}{
		{1000, 500, 250, 50, Overpowered},
		{1000, 500, 150, 50, Strong},
		{1000, 500, 100, 100, Fair},
		{1000, 500, 50, 150, Weak},
		{10, 5, 2, 1, Unclear},
		{3, 3, 0, 0, Unclear},
		{1000, 1000, 0, 0, TooEasy},
		{1000, 950, 0, 100, Weak},
		{1000, 10, 30, 5, TooHard},
		{100, 2, 5, 1, TooHard},
		{1000, 90, 0, 80, TooHard},
		{1000, 99, 20, 20, TooHard},
		{1000, 100, 20, 20, Fair},
		{1000, 10, 300, 5, Overpowered},
	} {
		e := Effect{Wins: c.peerWins + c.gained - c.lost, PeerWins: c.peerWins, OverPeers: Difference{Gained: c.gained, Lost: c.lost}}
		e.finish(c.runs)
		if e.Verdict != c.want {
			t.Errorf("%+v is judged %s", c, e.Verdict)
		}
	}
}

func TestAnEasyGameIsJudgedByHP(t *testing.T) {
	// In 1,000 runs the peers win 950, and spend 100 HP in each. The saving varies by 30 HP from pair to pair.
	for _, c := range []struct {
		gained, lost, saved int64
		want                Verdict
		byHP                bool
	}{
		{50, 0, 50, Overpowered, true},
		{20, 20, 10, Strong, true},
		{20, 20, 0, Fair, true},
		{20, 20, -10, Weak, true},
		{50, 0, -10, Strong, false}, // it saves lives, and not HP
		{0, 900, 50, Weak, false},   // it dies too soon to spend much
	} {
		e := Effect{Wins: 950 + c.gained - c.lost, PeerWins: 950, OverPeers: Difference{Gained: c.gained, Lost: c.lost}}
		e.HPSaved = Saving{Spent: 1000 * (100 - c.saved), PeerSpent: 1000 * 100, Squares: 1000 * (c.saved*c.saved + 30*30)}
		e.finish(1000)
		if e.Verdict != c.want || e.ByHP != c.byHP {
			t.Errorf("%+v is judged %s, and by HP is %v", c, e.Verdict, e.ByHP)
		}
	}
}
