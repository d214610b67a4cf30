package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Collection is the cards that the keeper owns.
type Collection struct {
	Deck    []Card `json:"deck"`
	Lantern []Pane `json:"lantern"`
	Slots   int    `json:"slots"`
}

// SetCards returns the cards in the lantern, from the left.
func (c Collection) SetCards() (cards []Card) {
	for _, pane := range c.Lantern {
		cards = append(cards, pane.Card)
	}
	return cards
}

// A Board is the part of a view that events change: what an animation has to
// move from one state to the next.
type Board struct {
	Collection
	Gold int64          `json:"gold"`
	Oils []*content.Oil `json:"oils"`
	// Fighters is the keeper, then every enemy of the fight, dead or alive.
	Fighters   []Fighter `json:"fighters"`
	Turn       int64     `json:"turn"`
	Energy     int64     `json:"energy"`
	FullEnergy int64     `json:"full_energy"`
	Piles      Piles     `json:"piles"`
}

// A Fighter is the keeper or an enemy, as the player sees them.
type Fighter struct {
	Enemy *content.Enemy `json:"enemy,omitempty"`
	Vitals
	Statuses []Stack `json:"statuses"`
}

// A View is all that a player may know, and no more. It shares no memory with
// the run, apart from the library's definitions.
type View struct {
	Board
	Keeper *content.Keeper    `json:"keeper"`
	Dusk   int                `json:"dusk"`
	Twists []*content.Twist   `json:"twists,omitempty"`
	Act    *content.Act       `json:"act"`
	Map    []Node             `json:"map"`
	Path   []int              `json:"path"`
	Boss   *content.Encounter `json:"boss"`
	Room   content.Room       `json:"room,omitempty"`
	Stats  Stats              `json:"tally"`

	// Plays has an entry for each card in hand, OilUses for each oil, and Intents for each living enemy.
	Plays   []PlayView `json:"plays,omitempty"`
	OilUses []Numbers  `json:"oil_uses,omitempty"`
	Intents []Intent   `json:"intents,omitempty"`

	Choice *Choice     `json:"choice,omitempty"`
	Reward *RewardView `json:"reward,omitempty"`
	Shop   []Sale      `json:"shop,omitempty"`
	Event  *EventView  `json:"event,omitempty"`
	// RestHeals is what resting would heal, at a kiln.
	RestHeals int64 `json:"rest_heals,omitempty"`
}

// A Choice is an effect that waits for the player to pick cards.
type Choice struct {
	Verb   content.Verb `json:"verb"`
	Source Source       `json:"source"`
	Picks  int64        `json:"picks"`
	Cards  []Card       `json:"cards"`
}

func (s *state) collection() *Collection {
	return &Collection{append([]Card{}, s.Deck...), append([]Pane{}, s.Lantern...), s.Slots}
}

func (s *state) board() Board {
	fight := &s.Fight
	b := Board{
		Collection: *s.collection(), Gold: s.Gold, Oils: append([]*content.Oil{}, s.Oils...),
		Turn: fight.Turn, Energy: fight.Energy, FullEnergy: fight.FullEnergy, Piles: fight.Piles.named(),
	}
	SortCards(b.Piles.Draw)
	for _, f := range s.Fighters {
		shown := Fighter{Enemy: f.Enemy, Vitals: f.Vitals, Statuses: []Stack{}}
		for _, status := range f.Statuses {
			shown.Statuses = append(shown.Statuses, status.Stack)
		}
		b.Fighters = append(b.Fighters, shown)
	}
	return b
}

// View returns the run as the player sees it.
func (r *Run) View() *View {
	s := &r.s
	v := &View{
		Board: s.board(), Keeper: s.Keeper, Dusk: s.Dusk, Twists: slices.Clone(s.Twists), Act: r.act(), Map: cloneMap(s.Journey.Map),
		Path: append([]int{}, s.Journey.Path...), Boss: s.Journey.Boss, Room: s.Visit.Room, Stats: s.Stats,
	}
	if add := phases[s.Phase].view; add != nil {
		add(r, v)
	}
	if s.Action.waiting() {
		_, by := r.actionEffects()
		e := r.awaitedEffect()
		v.Choice = &Choice{Verb: e.Do, Source: by.source, Picks: s.Action.Picks, Cards: slices.Clone(r.candidates(e))}
	}
	return v
}
