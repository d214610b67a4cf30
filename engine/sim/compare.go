package sim

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enum"
)

// A Comparison measures one card. It is taken out of every offer, and each seed
// is played five times: without it, which is what the rest of the report counts;
// beginning with its play face in the deck; beginning with its pane in the
// lantern; and likewise with each face of one of its peers, taken in turn.
//
// Nearly any free card raises the win rate, so the verdict rests on the peers.
type Comparison struct {
	Name
	// Peers are the keeper's other cards of PeerRarity that can be offered.
	// With none, the runs without the card stand in for theirs.
	PeerRarity string   `json:"peer_rarity"`
	Peers      []string `json:"peers"`
	Play       Effect   `json:"play"`
	Pane       Effect   `json:"pane"`
}

// An Effect is what beginning with one face did.
type Effect struct {
	Wins        int64      `json:"wins"`
	WinRate     float64    `json:"win_rate"`
	PeerWins    int64      `json:"peer_wins"`
	PeerWinRate float64    `json:"peer_win_rate"`
	OverNothing Difference `json:"over_nothing"`
	OverPeers   Difference `json:"over_peers"`
	// Margin is the lead over the peers past which a face is overpowered.
	Margin  float64 `json:"margin"`
	Verdict Verdict `json:"verdict"`
	Loops   []Loop  `json:"loops"`
}

// A Difference is a change in the win rate over paired seeds. Gained counts the
// seeds that only the run with the card won, and Lost those that only the other did.
type Difference struct {
	Gained   int64    `json:"gained"`
	Lost     int64    `json:"lost"`
	Change   float64  `json:"change"`
	Interval Interval `json:"interval"`
}

const (
	// widestMargin is ten points. Where the peers win over 80% the margin is half
	// of what they lose, or no card could be overpowered in an easy game.
	widestMargin = 0.10
	// fewestLosses is about how many the peers need for a face that never loses to clear the margin.
	fewestLosses = 20
)

// A Verdict is what the interval of a face's lead over its peers shows.
type Verdict uint8

// The verdicts.
const (
	Unclear     Verdict = iota // the interval is too wide to tell
	TooEasy                    // the peers lose too few runs for any lead to show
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

func (d *Difference) count(with, without bool) {
	switch {
	case with && !without:
		d.Gained++
	case without && !with:
		d.Lost++
	}
}

func (e *Effect) count(with, peer, nothing bool) {
	if with {
		e.Wins++
	}
	if peer {
		e.PeerWins++
	}
	e.OverNothing.count(with, nothing)
	e.OverPeers.count(with, peer)
}

func (e *Effect) add(other *Effect) {
	e.Wins += other.Wins
	e.PeerWins += other.PeerWins
	e.OverNothing.Gained += other.OverNothing.Gained
	e.OverNothing.Lost += other.OverNothing.Lost
	e.OverPeers.Gained += other.OverPeers.Gained
	e.OverPeers.Lost += other.OverPeers.Lost
	e.Loops = addLoops(e.Loops, other.Loops)
}

func (e *Effect) finish(runs int64) {
	e.WinRate, e.PeerWinRate = ratio(e.Wins, runs), ratio(e.PeerWins, runs)
	for _, d := range []*Difference{&e.OverNothing, &e.OverPeers} {
		d.Change, d.Interval = ratio(d.Gained-d.Lost, runs), paired(d.Gained, d.Lost, runs)
	}
	e.Margin = min(widestMargin, ratio(runs-e.PeerWins, 2*runs))
	e.Verdict = e.judge(runs)
}

func (e *Effect) judge(runs int64) Verdict {
	switch lead := e.OverPeers.Interval; {
	case lead.Low > e.Margin:
		return Overpowered
	case lead.High < 0:
		return Weak
	case runs-e.PeerWins < fewestLosses && wilson(e.PeerWins, runs).Low > 1-2*widestMargin:
		return TooEasy
	case wilson(max(e.Wins, e.PeerWins), runs).High < widestMargin:
		return TooHard
	case lead.Low > 0:
		return Strong
	case lead.High < e.Margin:
		return Fair
	}
	return Unclear
}

// A trial holds the gifts that a comparison's runs begin with.
type trial struct {
	subject    sides
	peers      []sides
	peerRarity content.Rarity
}

// sides is a card as two gifts, each with its other face blank. Otherwise a bot
// would move the card to its better face, and that would be measured twice.
type sides struct{ play, pane engine.Gift }

func newTrial(lib *content.Library, keeper *content.Keeper, subject *content.Card) *trial {
	t := &trial{subject: sidesOf(lib, subject), peerRarity: subject.Rarity}
	if !subject.Offered() {
		t.peerRarity = content.Common
	}
	for _, def := range lib.Cards {
		if def != subject && def.Rarity == t.peerRarity && def.Weight > 0 && (def.Keeper == nil || def.Keeper == keeper) {
			t.peers = append(t.peers, sidesOf(lib, def))
		}
	}
	return t
}

func sidesOf(lib *content.Library, def *content.Card) sides {
	// A copy is another definition to the engine, so it has to be told what the original shuts out.
	play := *def
	play.Excludes = slices.Clone(def.Excludes)
	for _, other := range lib.Cards {
		if slices.Contains(other.Excludes, def) || other == def && def.Limit == 1 {
			play.Excludes = append(play.Excludes, other)
		}
	}
	pane := play
	play.Plain.Pane, play.Tempered.Pane = content.Passive{}, content.Passive{}
	blank := content.Play{Type: content.Skill, Target: content.AimSelf, Then: content.Shattered}
	pane.Plain.Play, pane.Tempered.Play = blank, blank
	return sides{engine.Gift{Card: &play}, engine.Gift{Card: &pane, Set: true}}
}

// withoutCard returns a library whose offers never hold the card.
func withoutCard(lib *content.Library, card *content.Card) *content.Library {
	rest := *lib
	rest.Cards = slices.DeleteFunc(slices.Clone(lib.Cards), func(def *content.Card) bool { return def == card })
	return &rest
}

// peer returns the gifts that run number n measures the card against.
func (t *trial) peer(n int64) sides {
	if len(t.peers) == 0 {
		return sides{}
	}
	return t.peers[n%int64(len(t.peers))]
}

func (t *trial) blankComparison() *Comparison {
	c := &Comparison{
		Name: nameOf(&t.subject.play.Card.Info), PeerRarity: t.peerRarity.String(), Peers: []string{},
		Play: Effect{Loops: []Loop{}}, Pane: Effect{Loops: []Loop{}},
	}
	for _, peer := range t.peers {
		c.Peers = append(c.Peers, peer.play.Card.ID)
	}
	return c
}
