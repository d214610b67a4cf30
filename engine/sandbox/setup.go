package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/steps"
)

// A Setup is how an author has asked for things to be tried. It names content by id, so it outlasts an edit.
// An id that is empty, or no longer there, means a default.
type Setup struct {
	Keeper, Lantern, Encounter string
	// Dummy takes the place of the encounter.
	Dummy bool
	// Wounded halves the keeper's HP, and NoPane leaves out the panes that they start with.
	Wounded, NoPane bool
	// Attempt decides the deal and every roll.
	Attempt int

	// AsPane and Tempered are for a card.
	AsPane, Tempered bool
	// OnEnemy and Stacks are for a status.
	OnEnemy bool
	Stacks  int64
	// Rich adds [ExtraGold], for an event.
	Rich bool
}

// ExtraGold is what a rich keeper has over an ordinary one.
const ExtraGold = 500

const dummyHP, dummyAttack = 100, 5

// CanTry reports whether a definition is of a kind that a sandbox can be built around.
func CanTry(def content.Definition) bool {
	switch def.(type) {
	case *content.Card, *content.Status, *content.Oil, *content.Enemy, *content.Encounter, *content.Event, *content.Keeper, *content.Lantern:
		return true
	}
	return false
}

// KeeperFor returns the keeper who tries a definition, or nil if there is none. Fixed is whether the definition decides that.
func (s Setup) KeeperFor(lib *content.Library, def content.Definition) (keeper *content.Keeper, fixed bool) {
	if own, ok := def.(*content.Keeper); ok {
		return own, true
	}
	if card, ok := def.(*content.Card); ok && card.Keeper != nil {
		return card.Keeper, true
	}
	return pickedOrFirst(lib, lib.Keepers, s.Keeper), false
}

// LanternFor is [Setup.KeeperFor] for the lantern.
func (s Setup) LanternFor(lib *content.Library, def content.Definition) (lantern *content.Lantern, fixed bool) {
	if own, ok := def.(*content.Lantern); ok {
		return own, true
	}
	return pickedOrFirst(lib, lib.Lanterns, s.Lantern), false
}

// EncounterFor is [Setup.KeeperFor] for the encounter. It is nil for a dummy, for an enemy, which is fought alone, and for an event.
func (s Setup) EncounterFor(lib *content.Library, def content.Definition) (encounter *content.Encounter, fixed bool) {
	switch own := def.(type) {
	case *content.Encounter:
		return own, true
	case *content.Enemy, *content.Event:
		return nil, true
	}
	if s.Dummy {
		return nil, false
	}
	lateness := func(e *content.Encounter) int {
		if e.Act == nil {
			return len(lib.Acts)
		}
		return slices.Index(lib.Acts, e.Act)
	}
	gentlestFirst := slices.SortedStableFunc(slices.Values(lib.Encounters), func(a, b *content.Encounter) int {
		return cmp.Or(cmp.Compare(lateness(a), lateness(b)), cmp.Compare(a.Tier, b.Tier))
	})
	return pickedOrFirst(lib, gentlestFirst, s.Encounter), false
}

func pickedOrFirst[T content.Definition](lib *content.Library, all []T, id string) (def T) {
	if len(all) > 0 {
		def = all[0]
	}
	if id == "" {
		return def
	}
	if picked, err := content.Find[T](lib, id); err == nil {
		return picked
	}
	return def
}

// given sets a definition among what its keeper begins a run with.
func (s Setup) given(lib *content.Library, def content.Definition) (*content.Given, error) {
	g, err := s.outset(lib, def)
	if err != nil {
		return nil, err
	}
	if event, ok := def.(*content.Event); ok {
		g.Room, g.Event = content.EventRoom, event
		if len(event.Acts) > 0 {
			g.Act = event.Acts[0]
		}
		if s.Rich {
			g.Gold = min(g.Gold+ExtraGold, content.MaxNumber)
		}
		return g, nil
	}
	s.addEnemies(lib, def, g)
	s.addTried(def, g)
	return g, s.deal(lib, g)
}

// outset is what a real run begins with, once the rules for its start have had their say. The deck is all in Draw.
func (s Setup) outset(lib *content.Library, def content.Definition) (*content.Given, error) {
	keeper, _ := s.KeeperFor(lib, def)
	switch {
	case !CanTry(def):
		return nil, errors.New("this kind of definition is tried in a run, or by a scenario")
	case keeper == nil:
		return nil, errors.New("there is no keeper to try this with; add one to the pack")
	case len(lib.Acts) == 0:
		return nil, errors.New("there is no act to try this in; add one to the pack")
	}
	g := &content.Given{Seed: "sandbox-" + strconv.Itoa(s.Attempt), Keeper: keeper}
	g.Lantern, _ = s.LanternFor(lib, def)
	run, _, err := engine.New(lib, setupOf(g))
	if err != nil {
		return nil, err
	}
	if run.Phase().Over() {
		return nil, fmt.Errorf("%s dies as the run begins, of a rule on run_start", keeper.Title)
	}
	view := run.View()
	vitals := view.Fighters[engine.Keeper].Vitals
	g.HP, g.MaxHP, g.Gold, g.Oils, g.Draw = vitals.HP, vitals.MaxHP, view.Gold, view.Oils, steps.FormsOf(view.Deck)
	if s.Wounded {
		g.HP = (g.HP + 1) / 2
	}
	if !s.NoPane {
		g.Panes = steps.FormsOf(view.SetCards())
	}
	for _, c := range view.Marks.Counters {
		if c.Holder == (engine.Holder{}) {
			g.Counters = append(g.Counters, content.Reading{Counter: c.Def, Amount: c.Value})
		}
	}
	return g, nil
}

func setupOf(g *content.Given) engine.Setup {
	setup := engine.Setup{Seed: g.Seed, Keeper: g.Keeper.ID}
	if g.Lantern != nil {
		setup.Lantern = g.Lantern.ID
	}
	return setup
}

func (s Setup) addEnemies(lib *content.Library, def content.Definition, g *content.Given) {
	var enemies []*content.Enemy
	encounter, _ := s.EncounterFor(lib, def)
	if encounter != nil {
		enemies = encounter.Enemies
	}
	if enemy, ok := def.(*content.Enemy); ok {
		enemies = []*content.Enemy{enemy}
		if i := slices.IndexFunc(lib.Encounters, func(e *content.Encounter) bool { return slices.Contains(e.Enemies, enemy) }); i >= 0 {
			encounter = lib.Encounters[i] // for its room and act, which rules may ask about
		}
	}
	g.Room = content.FightRoom
	if encounter != nil {
		g.Room, g.Act = engine.RoomOf(encounter), encounter.Act
	}
	for _, enemy := range enemies {
		g.Enemies = append(g.Enemies, content.Foe{Enemy: enemy})
	}
	// A fight with only minions would be won before it began.
	if !slices.ContainsFunc(enemies, func(e *content.Enemy) bool { return !e.Minion }) && len(enemies) < content.MostEnemies {
		g.Enemies = append(g.Enemies, content.Foe{Enemy: content.Dummy(dummyHP, dummyAttack)})
	}
}

// addTried puts a card, a status or an oil in place. Other kinds are there already.
func (s Setup) addTried(def content.Definition, g *content.Given) {
	switch def := def.(type) {
	case *content.Card:
		tried := []content.Copy{{Def: def, Tempered: s.Tempered && def.CanTemper}}
		if s.AsPane && def.HasPane() {
			slots := int(cmp.Or(g.Lantern, content.PlainLantern).Slots)
			g.Panes = append(g.Panes[:min(len(g.Panes), slots-1)], tried...)
		} else {
			g.Hand = tried
		}
	case *content.Status:
		stacks := content.Stacks{{Status: def, Amount: max(1, s.Stacks)}}
		if s.OnEnemy {
			g.Enemies[0].Statuses = stacks
		} else {
			g.Statuses = stacks
		}
	case *content.Oil:
		g.Oils = append([]*content.Oil{def}, g.Oils[:min(len(g.Oils), content.MostOils-1)]...)
	}
}

// deal shuffles the deck and fills the hand, as a real fight would.
func (s Setup) deal(lib *content.Library, g *content.Given) error {
	size, err := engine.OpeningHand(lib, g)
	if err != nil {
		return err
	}
	deck := g.Draw
	opens := func(i int) bool {
		return engine.Card{Def: deck[i].Def, Tempered: deck[i].Tempered}.Faces().Play.Has.Has(content.Opening)
	}
	order := rand.New(rand.NewPCG(uint64(s.Attempt), 0)).Perm(len(deck))
	opening := slices.DeleteFunc(slices.Clone(order), func(i int) bool { return !opens(i) })
	order = slices.Concat(opening, slices.DeleteFunc(order, opens))
	dealt := min(max(size-len(g.Hand), len(opening)), engine.HandLimit-len(g.Hand), len(deck))
	slices.Sort(order[:dealt]) // like cards stand together, which is easier to read in a scenario
	g.Draw = nil
	for place, i := range order {
		if place < dealt {
			g.Hand = append(g.Hand, deck[i])
		} else {
			g.Draw = append(g.Draw, deck[i])
		}
	}
	return nil
}
