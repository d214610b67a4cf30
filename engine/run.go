package engine

import (
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine/content"
)

// RulesVersion goes up with any change that would make old commands resolve
// differently. Saves record it.
const RulesVersion = 2

// A Setup is what decides a run before its first command.
type Setup struct {
	// Seed is any word or number.
	Seed string `json:"seed"`
	// Keeper is a keeper's id; empty means the library's first.
	Keeper string `json:"keeper"`
	// Lantern is a lantern's id; empty means the library's first, if it has any.
	Lantern string `json:"lantern,omitempty"`
	Dusk    int    `json:"dusk"`
	// Twists are the ids of further rules for the whole run.
	Twists []string `json:"twists,omitempty"`
	// Challenge is the id of a set run. Keeper and Lantern are then empty or its own, and there is no Dusk or twist.
	Challenge string `json:"challenge,omitempty"`
	// Endless makes a run that would be won go round the acts again, under the library's Climbs, until it is lost.
	Endless bool `json:"endless,omitempty"`
}

// A Run is one game, from its first floor to a win or a loss. It points into itself,
// so copy it with [Run.CopyTo] and never by assignment.
type Run struct {
	_     noCopy
	lib   *content.Library
	rules ruleset
	s     state

	log    eventLog
	chance chance
	resolver
	ownedIndex  ownedIndex
	litLanterns litLanterns
	sortKeys    []uint64 // memory for shuffleAfresh
	effort      int64
	history     undoHistory
	judge       *Judge // nil unless the run is a judge's own
	scratch     *Run   // the copy that its own trials run on
}

// noCopy has go vet report a Run that is copied by assignment.
type noCopy struct{}

func (*noCopy) Lock()   {}
func (*noCopy) Unlock() {}

// A ruleset is what, besides its library, decides how a run's commands resolve. It is
// fixed when the run is made, is the same in its copies, and is no part of the state.
type ruleset struct {
	// version is that of the rules that the run began under.
	version int
	// settingRemoves is [Experiment.SettingRemoves].
	settingRemoves bool
	// scenario marks a run from [NewScenario], which allows [Run.FireTrigger].
	scenario bool
}

// init readies a Run, new or reused, to be given a state.
func (r *Run) init(lib *content.Library, rules ruleset) {
	r.lib, r.rules, r.log.state, r.chance.run = lib, rules, &r.s, r
}

// New starts a run, and returns it with the events of its beginning.
func New(lib *content.Library, setup Setup) (*Run, []Event, error) {
	return NewUnder(RulesVersion, lib, setup)
}

// NewUnder is [New] with the rules of any version up to [RulesVersion], to play a recorded run again.
func NewUnder(rules int, lib *content.Library, setup Setup) (*Run, []Event, error) {
	r, err := newRun(lib, ruleset{version: rules}, setup)
	if err != nil {
		return nil, nil, err
	}
	r.dealStartingCards()
	r.collectHooks()
	r.generateMap()
	r.log.board(RunStarted)
	r.fireAndResolve(content.RunStart, Keeper)
	if r.s.Phase != Lost {
		r.enterOpeningEvent()
		r.settle()
	}
	return r, r.log.take(), nil
}

// newRun returns a run whose keeper has no cards yet.
func newRun(lib *content.Library, rules ruleset, setup Setup) (*Run, error) {
	if len(lib.Keepers) == 0 || len(lib.Acts) == 0 {
		return nil, errors.New("a run needs a keeper and an act, and the packs lack one")
	}
	if !utf8.ValidString(setup.Seed) { // a save could not hold it
		return nil, fmt.Errorf("the seed %q is not UTF-8 text", setup.Seed)
	}
	challenge, err := findChallenge(lib, &setup)
	if err != nil {
		return nil, err
	}
	keeper, err := content.Find[*content.Keeper](lib, cmp.Or(setup.Keeper, lib.Keepers[0].ID))
	if err != nil {
		return nil, err
	}
	if setup.Dusk < 0 || setup.Dusk > len(lib.Dusks) {
		return nil, fmt.Errorf("dusk must be from 0 to %d, not %d", len(lib.Dusks), setup.Dusk)
	}
	if setup.Endless && len(lib.Climbs) == 0 {
		return nil, errors.New("an endless run needs `climbs`, and the packs have none")
	}
	twists, err := findAll[*content.Twist](lib, setup.Twists)
	if err != nil {
		return nil, err
	}
	kind, err := findLantern(lib, setup.Lantern)
	if err != nil {
		return nil, err
	}
	r := &Run{s: state{
		Seed: setup.Seed, Keeper: keeper, Dusk: setup.Dusk, Twists: twists, Endless: setup.Endless, Gold: keeper.Gold, Kind: kind, Slots: int(formOf(kind).Slots),
		Fighters: []fighter{{Vitals: Vitals{HP: keeper.HP, MaxHP: keeper.HP}}},
	}}
	if challenge != nil {
		if err := r.s.takeUp(challenge); err != nil {
			return nil, err
		}
	}
	r.init(lib, rules)
	r.s.Rolls = r.stream(forEffects)
	r.renewBudget()
	return r, nil
}

// findLantern returns the lantern of a [Setup], which is nil if the library has none.
func findLantern(lib *content.Library, id string) (kind *content.Lantern, err error) {
	switch {
	case id != "":
		kind, err = content.Find[*content.Lantern](lib, id)
	case len(lib.Lanterns) > 0:
		kind = lib.Lanterns[0]
	}
	return kind, err
}

// Phase returns the screen that the run is at.
func (r *Run) Phase() Phase { return r.s.Phase }

func (r *Run) keeper() *fighter { return &r.s.Fighters[Keeper] }

func (r *Run) newCard(def *content.Card) Card {
	r.s.LastUID++
	return Card{UID: r.s.LastUID, Def: def}
}

// newCardLike returns a new card in the same form as another.
func (r *Run) newCardLike(model Card) Card {
	card := r.newCard(model.Def)
	card.Tempered, card.Again = model.Tempered, model.Again
	return card
}
