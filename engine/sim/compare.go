package sim

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Comparison measures one card. It is taken out of the game, unless the keeper starts with it, and
// each seed is played five times: with no extra card, which is what the rest of the report counts;
// beginning with its play face in the deck; beginning with its pane in the
// lantern; and likewise with each face of one of its peers, taken in turn.
//
// Nearly any free card raises the win rate, so the verdict rests on the peers.
type Comparison struct {
	Name
	// Starting marks a card that the keeper starts with. The game is then as it is, and one more copy is measured.
	Starting bool `json:"starting,omitempty"`
	// TopDusk is the highest Dusk level that the game has.
	TopDusk int `json:"top_dusk,omitempty"`
	// Peers are the keeper's other cards of PeerRarity that can be offered.
	// With none, the runs without the card stand in for theirs.
	PeerRarity string   `json:"peer_rarity"`
	Peers      []string `json:"peers"`
	Play       Effect   `json:"play"`
	// NoPane marks a card with no pane face, whose Pane is left at zero.
	NoPane bool   `json:"no_pane,omitempty"`
	Pane   Effect `json:"pane,omitzero"`
}

// baseline returns the game that the compared card is added to, and its card. It names the keeper if the plan has none.
func (p *Plan) baseline(lib *content.Library) (*content.Library, *content.Card, error) {
	card, err := content.Find[*content.Card](lib, p.Compare)
	if err != nil {
		return nil, nil, err
	}
	if p.Keeper == "" {
		if card.Keeper != nil {
			p.Keeper = card.Keeper.ID
		} else if i := slices.IndexFunc(lib.Keepers, func(k *content.Keeper) bool { return card.Offered() || startsWith(k, card) }); i >= 0 {
			p.Keeper = lib.Keepers[i].ID
		}
	}
	if keeper, err := content.Find[*content.Keeper](lib, p.Keeper); err == nil && startsWith(keeper, card) {
		return lib, card, nil
	}
	return content.WithoutCard(lib, p.Compare)
}

func startsWith(keeper *content.Keeper, card *content.Card) bool {
	return keeper.Pane == card || slices.Contains(keeper.Deck, card)
}

// A comparedGifts holds the gifts that a comparison's runs begin with.
type comparedGifts struct {
	subject sides
	peers   []sides
	// panes are those of the peers that have a pane face.
	panes      []engine.Gift
	peerRarity content.Rarity
	starting   bool
}

// sides is a card as two gifts, each with its other face blank. Otherwise a bot
// would move the card to its better face, and that would be measured twice.
type sides struct{ play, pane engine.Gift }

func newComparedGifts(lib *content.Library, keeper *content.Keeper, subject *content.Card) *comparedGifts {
	t := &comparedGifts{subject: sidesOf(lib, subject), peerRarity: subject.Rarity, starting: startsWith(keeper, subject)}
	// Beside a copy that the keeper starts with goes a true one, which stacks and is counted with it.
	if slices.Contains(keeper.Deck, subject) {
		t.subject.play.Card = subject
	}
	if keeper.Pane == subject {
		t.subject.pane.Card = subject
	}
	if !subject.Offered() {
		t.peerRarity = content.Common
	}
	for _, def := range lib.Cards {
		if def != subject && def.Rarity == t.peerRarity && def.Weight > 0 && findable(def, keeper) {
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

func (t *comparedGifts) blankComparison(lib *content.Library) *Comparison {
	c := &Comparison{
		Name: nameOf(&t.subject.play.Card.Info), Starting: t.starting, TopDusk: len(lib.Dusks),
		PeerRarity: t.peerRarity.String(), Peers: []string{},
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
