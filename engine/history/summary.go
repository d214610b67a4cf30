package history

import (
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
)

// A Summary is what the history says of a run. It can be read without the run's packs.
type Summary struct {
	// Number counts the history's runs from 1.
	Number int       `json:"number"`
	ID     string    `json:"id"`
	Ended  time.Time `json:"ended"`
	// Content names the packs that the run was pinned to.
	Content string       `json:"content"`
	Marks   record.Marks `json:"marks,omitzero"`

	Seed   string `json:"seed"`
	Keeper Name   `json:"keeper"`
	// LanternKind is zero for a run whose packs define no lantern.
	LanternKind Name   `json:"lantern_kind,omitzero"`
	Dusk        int    `json:"dusk,omitzero"`
	Twists      []Name `json:"twists,omitempty"`
	// Challenge is zero unless the run was one.
	Challenge Name `json:"challenge,omitzero"`
	// Lockable is zero in runs from before there were feats.
	Lockable Lockable `json:"lockable,omitzero"`

	Won     bool         `json:"won,omitzero"`
	Score   int64        `json:"score"`
	Stats   engine.Stats `json:"tally"`
	Route   []record.Leg `json:"route,omitempty"`
	Deck    []Card       `json:"deck,omitempty"`
	Lantern []Card       `json:"lantern,omitempty"`
}

// Lockable says of a run's keeper and lantern whether its packs had a feat that opens them. If not, playing them keeps them open.
type Lockable struct {
	Keeper  bool `json:"keeper,omitzero"`
	Lantern bool `json:"lantern,omitzero"`
}

// LockableIn returns that of a run.
func LockableIn(session *record.Session) Lockable {
	lib, setup := session.Library(), session.Setup()
	return Lockable{len(lib.OpenersOfKeeper(setup.Keeper)) > 0, len(lib.OpenersOfLantern(session.Run().View().Form().ID)) > 0}
}

// A Name stands for a definition whose pack may be gone.
type Name struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

// A Card is the alike cards of a deck, or one pane.
type Card struct {
	Name
	Tempered bool `json:"tempered,omitzero"`
	Copies   int  `json:"copies"`
}

func nameOf(info *content.Info) Name { return Name{info.ID, info.WrittenTitle()} }

func cardOf(c engine.Card) Card { return Card{nameOf(&c.Def.Info), c.Tempered, 1} }

// Summarise sums up a run that ended at the given time.
func Summarise(session *record.Session, ended time.Time) Summary {
	run := session.Run()
	view := run.View()
	s := Summary{
		ID: session.ID(), Ended: ended.Truncate(time.Second), Content: session.ContentHash(), Marks: session.Marks(),
		Seed: session.Setup().Seed, Keeper: nameOf(&view.Keeper.Info), Dusk: view.Dusk,
		Won: run.Phase() == engine.Won, Score: run.Score().Total, Stats: view.Stats, Route: session.Route(), Lockable: LockableIn(session),
	}
	if view.Kind != nil {
		s.LanternKind = nameOf(&view.Kind.Info)
	}
	if view.Challenge != nil {
		s.Challenge = nameOf(&view.Challenge.Info)
	}
	for _, twist := range view.Twists {
		s.Twists = append(s.Twists, nameOf(&twist.Info))
	}
	engine.SortCards(view.Deck)
	for _, card := range view.Deck {
		alike := func(c Card) bool { return c.ID == card.Def.ID && c.Tempered == card.Tempered }
		if i := slices.IndexFunc(s.Deck, alike); i >= 0 {
			s.Deck[i].Copies++
		} else {
			s.Deck = append(s.Deck, cardOf(card))
		}
	}
	for _, pane := range view.SetPanes() { // a lit card is in the deck
		s.Lantern = append(s.Lantern, cardOf(pane.Card))
	}
	return s
}

// Ranked reports whether the run counts in totals and streaks, and opens a Dusk if it is won.
func (s *Summary) Ranked() bool { return !s.Marks.Practice && !s.Marks.Custom && s.Challenge.ID == "" }

// Endless reports whether the run is a climb beyond a win. The win itself is another run of the history.
func (s *Summary) Endless() bool { return s.Stats.Summit > 0 }

// Setup returns what starts the same run afresh.
func (s *Summary) Setup() engine.Setup {
	setup := engine.Setup{Seed: s.Seed, Keeper: s.Keeper.ID, Lantern: s.LanternKind.ID, Dusk: s.Dusk, Challenge: s.Challenge.ID}
	for _, twist := range s.Twists {
		setup.Twists = append(setup.Twists, twist.ID)
	}
	return setup
}
