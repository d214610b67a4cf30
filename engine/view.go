package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Collection is the cards that the keeper owns.
type Collection struct {
	Deck []Card `json:"deck"`
	// Lantern has the panes that are set, and in a fight, after them, those that are lit. A lit card is still in Deck.
	Lantern []Pane `json:"lantern"`
	Slots   int    `json:"slots"`
	// Kind is nil if the packs define no lantern. See [Collection.Form].
	Kind *content.Lantern `json:"lantern_kind,omitempty"`
}

// SetCards returns the cards in the lantern's slots, from the left.
func (c Collection) SetCards() (cards []Card) {
	for _, pane := range c.SetPanes() {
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
	Marks      Marks     `json:"marks,omitzero"`
}

// A Fighter is the keeper or an enemy, as the player sees them.
type Fighter struct {
	Enemy *content.Enemy `json:"enemy,omitempty"`
	Vitals
	Statuses []Stack    `json:"statuses"`
	Worn     []WornPane `json:"worn,omitempty"`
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

	// Challenge is nil unless the run is one.
	Challenge *content.Challenge `json:"challenge,omitempty"`

	// Plays has an entry for each card in hand, OilUses for each oil, and Intents for each living enemy.
	Plays   []PlayView `json:"plays,omitempty"`
	OilUses []Numbers  `json:"oil_uses,omitempty"`
	Intents []Intent   `json:"intents,omitempty"`
	// Breaks has an entry for each set pane, if the lantern lets them be broken.
	Breaks []BreakView `json:"breaks,omitempty"`
	// Top has the cards that are known to be on top of the draw pile, the next first.
	Top []Card `json:"top,omitempty"`
	// Promises are the effects that have been put off, and ExtraTurns the rounds that the enemies will sit out.
	Promises   []Promise `json:"promises,omitempty"`
	ExtraTurns int64     `json:"extra_turns,omitempty"`

	Choice *Choice     `json:"choice,omitempty"`
	Reward *RewardView `json:"reward,omitempty"`
	Shop   []Sale      `json:"shop,omitempty"`
	Event  *EventView  `json:"event,omitempty"`
	// RestHeals is what resting would heal, at a kiln.
	RestHeals int64 `json:"rest_heals,omitempty"`
	// FreeSets is how many more cards can be set at a kiln without ending the visit.
	FreeSets int64 `json:"free_sets,omitempty"`
}

func (s *state) collection() *Collection {
	return &Collection{append([]Card{}, s.Deck...), append([]Pane{}, s.Lantern...), s.Slots, s.Kind}
}

func (s *state) board() Board {
	fight := &s.Fight
	b := Board{
		Collection: *s.collection(), Gold: s.Gold, Oils: append([]*content.Oil{}, s.Oils...),
		Turn: fight.Turn, Energy: fight.Energy, FullEnergy: fight.FullEnergy, Piles: fight.Piles.named(), Marks: s.noted().clone(),
	}
	SortCards(b.Piles.Draw)
	for _, f := range s.Fighters {
		shown := Fighter{Enemy: f.Enemy, Vitals: f.Vitals, Statuses: []Stack{}, Worn: slices.Clone(f.Worn)}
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
		Path: append([]int{}, s.Journey.Path...), Boss: s.Journey.Boss, Room: s.Visit.Room, Stats: s.Stats, Challenge: s.Challenge,
	}
	if add := phases[s.Phase].view; add != nil {
		add(r, v)
	}
	if s.Action.waiting() {
		v.Choice = r.choiceView()
	}
	return v
}
