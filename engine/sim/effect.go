package sim

import "github.com/glasswick/glasswick/engine/internal/enum"

const (
	// A face is overpowered if it leads its peers by more than winMargin of all
	// runs, or saves more than hpMargin of the HP that fights cost them.
	winMargin = 0.10
	hpMargin  = 0.30
	// Where the peers win more than easyGame of their runs, wins have too little room to show a lead.
	easyGame = 0.80
	// Where neither the face nor its peers win hardGame of their runs, no lead could pass winMargin.
	hardGame = winMargin
)

// An Effect is what beginning with one face did.
type Effect struct {
	Wins        int64      `json:"wins"`
	WinRate     float64    `json:"win_rate"`
	PeerWins    int64      `json:"peer_wins"`
	PeerWinRate float64    `json:"peer_win_rate"`
	OverNothing Difference `json:"over_nothing"`
	OverPeers   Difference `json:"over_peers"`
	HPSaved     Saving     `json:"hp_saved"`
	// ByHP is set when the game is so easy that the verdict rests on HPSaved, and not on OverPeers.
	ByHP    bool    `json:"judged_by_hp"`
	Verdict Verdict `json:"verdict"`
	Loops   []Loop  `json:"loops"`
}

// An Estimate is a measured change with its interval.
type Estimate struct {
	Change   float64  `json:"change"`
	Interval Interval `json:"interval"`
}

// A Difference is a change in the win rate over paired seeds. Gained counts the
// seeds that only the run with the card won, and Lost those that only the other did.
type Difference struct {
	Gained int64 `json:"gained"`
	Lost   int64 `json:"lost"`
	Estimate
}

// A Saving is how much less HP fights cost, net of healing in them, as a share
// of what they cost the peers. Squares sums the square of each pair's difference.
type Saving struct {
	Spent     int64 `json:"spent"`
	PeerSpent int64 `json:"peer_spent"`
	Squares   int64 `json:"squares"`
	Estimate
}

// Lead returns the measure that the verdict rests on, and the margin past which it is overpowered.
func (e *Effect) Lead() (lead Estimate, margin float64) {
	if e.ByHP {
		return e.HPSaved.Estimate, hpMargin
	}
	return e.OverPeers.Estimate, winMargin
}

// A Verdict is what the interval of a face's [Effect.Lead] shows.
type Verdict uint8

// The verdicts.
const (
	Unclear     Verdict = iota // the interval is too wide to tell
	TooEasy                    // the peers win without losing any HP
	TooHard                    // hardly a run is won, with the face or its peers
	Weak                       // it is below zero
	Fair                       // it holds zero, and stays under the margin
	Strong                     // it is above zero, and not all above the margin
	Overpowered                // it is above the margin
)

var verdictWords = []string{"unclear", "too_easy", "too_hard", "weak", "fair", "strong", "overpowered"}

func (v Verdict) String() string { return enum.Word(verdictWords, v) }

// MarshalText spells the verdict.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (v *Verdict) UnmarshalText(text []byte) error { return enum.Parse(verdictWords, text, v) }

func (d *Difference) count(with, without outcome) {
	switch {
	case with.won && !without.won:
		d.Gained++
	case without.won && !with.won:
		d.Lost++
	}
}

func (d *Difference) finish(runs int64) {
	d.Estimate = Estimate{ratio(d.Gained-d.Lost, runs), paired(d.Gained, d.Lost, runs)}
}

func (e *Effect) count(with, peer, nothing outcome) {
	if with.won {
		e.Wins++
	}
	if peer.won {
		e.PeerWins++
	}
	e.OverNothing.count(with, nothing)
	e.OverPeers.count(with, peer)
	e.HPSaved.Spent += with.spent
	e.HPSaved.PeerSpent += peer.spent
	e.HPSaved.Squares += (peer.spent - with.spent) * (peer.spent - with.spent)
}

func (e *Effect) add(other *Effect) {
	e.Wins += other.Wins
	e.PeerWins += other.PeerWins
	e.OverNothing.Gained += other.OverNothing.Gained
	e.OverNothing.Lost += other.OverNothing.Lost
	e.OverPeers.Gained += other.OverPeers.Gained
	e.OverPeers.Lost += other.OverPeers.Lost
	e.HPSaved.Spent += other.HPSaved.Spent
	e.HPSaved.PeerSpent += other.HPSaved.PeerSpent
	e.HPSaved.Squares += other.HPSaved.Squares
	e.Loops = addLoops(e.Loops, other.Loops)
}

func (e *Effect) finish(runs int64) {
	e.WinRate, e.PeerWinRate = ratio(e.Wins, runs), ratio(e.PeerWins, runs)
	e.OverNothing.finish(runs)
	e.OverPeers.finish(runs)
	hp := &e.HPSaved
	hp.Estimate = Estimate{ratio(hp.PeerSpent-hp.Spent, hp.PeerSpent), summed(hp.PeerSpent-hp.Spent, hp.Squares, runs, hp.PeerSpent)}

	// Wins decide wherever they tell a plain story. In particular, a run that is lost early spends little.
	wins := e.OverPeers.Interval
	e.ByHP = wilson(e.PeerWins, runs).Low > easyGame && wins.Low <= winMargin && wins.High >= 0 &&
		(wins.Low <= 0 || hp.Interval.Low > 0)
	e.Verdict = e.judge()
}

func (e *Effect) judge() Verdict {
	estimate, margin := e.Lead()
	switch lead := estimate.Interval; {
	case e.ByHP && e.HPSaved.PeerSpent == 0:
		return TooEasy
	case max(e.WinRate, e.PeerWinRate) < hardGame:
		return TooHard
	case lead.Low > margin:
		return Overpowered
	case lead.High < 0:
		return Weak
	case lead.Low > 0:
		return Strong
	case lead.High < margin:
		return Fair
	}
	return Unclear
}
