package sim

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Comparison measures one card. It is taken out of the game, and each seed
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
	// NoPane marks a card with no pane face, whose Pane is left at zero.
	NoPane bool   `json:"no_pane,omitempty"`
	Pane   Effect `json:"pane,omitzero"`
}

// A comparedGifts holds the gifts that a comparison's runs begin with.
type comparedGifts struct {
	subject sides
	peers   []sides
	// panes are those of the peers that have a pane face.
	panes      []engine.Gift
	peerRarity content.Rarity
}

// sides is a card as two gifts, each with its other face blank. Otherwise a bot
// would move the card to its better face, and that would be measured twice.
type sides struct{ play, pane engine.Gift }

func newComparedGifts(lib *content.Library, keeper *content.Keeper, subject *content.Card) *comparedGifts {
	t := &comparedGifts{subject: sidesOf(lib, subject), peerRarity: subject.Rarity}
	if !subject.Offered() {
		t.peerRarity = content.Common
	}
	for _, def := range lib.Cards {
		if def.Rarity == t.peerRarity && def.Weight > 0 && findable(def, keeper) {
			peer := sidesOf(lib, def)
			t.peers = append(t.peers, peer)
			if def.HasPane() {
				t.panes = append(t.panes, peer.pane)
			}
		}
	}
	return t
}

func sidesOf(lib *content.Library, def *content.Card) sides {
	// A copy is another definition to the engine, so it has to be told what the original shuts out.
	play := *def
	play.Excludes = slices.Clone(def.Excludes)
	for _, other := range lib.Cards {
		if slices.Contains(other.Excludes, def) {
			play.Excludes = append(play.Excludes, other)
		}
	}
	if def.Limit == 1 {
		play.Excludes = append(play.Excludes, def)
	}
	pane := play
	play.Plain.Pane, play.Tempered.Pane = content.Passive{}, content.Passive{}
	blank := content.Play{Type: content.Skill, Target: content.AimSelf, Then: content.Shattered}
	pane.Plain.Play, pane.Tempered.Play = blank, blank
	return sides{engine.Gift{Card: &play}, engine.Gift{Card: &pane, Set: true}}
}

// peer returns the gifts that run number n measures the card against.
func (t *comparedGifts) peer(n int64) (peer sides) {
	if len(t.peers) > 0 {
		peer.play = t.peers[n%int64(len(t.peers))].play
	}
	if len(t.panes) > 0 {
		peer.pane = t.panes[n%int64(len(t.panes))]
	}
	return peer
}

func (t *comparedGifts) blankComparison() *Comparison {
	c := &Comparison{
		Name: nameOf(&t.subject.play.Card.Info), PeerRarity: t.peerRarity.String(), Peers: []string{},
		Play: Effect{Loops: []Loop{}}, NoPane: !t.subject.play.Card.HasPane(),
	}
	if !c.NoPane {
		c.Pane.Loops = []Loop{}
	}
	for _, peer := range t.peers {
		c.Peers = append(c.Peers, peer.play.Card.ID)
	}
	return c
}
