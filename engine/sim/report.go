package sim

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enum"
)

// formatVersion is the layout of a report's JSON. Format 1 has no [Moves].
const formatVersion = 2

// A Report is what a simulation counted. Every run is a win, a death or stalled.
type Report struct {
	Format int  `json:"sim_format"`
	Plan   Plan `json:"plan"`
	Rules  int  `json:"rules"`
	// Content is a hash of the packs' files, wherever they were kept.
	Content string `json:"content"`
	// Partial is set when fewer runs were played than planned.
	Partial bool `json:"partial"`

	Runs     int64    `json:"runs"`
	Wins     int64    `json:"wins"`
	WinRate  float64  `json:"win_rate"`
	Interval Interval `json:"win_rate_interval"`
	// Stalled runs were given up in a room that would not end.
	Stalled int64 `json:"stalled"`

	Turns int64 `json:"turns"`
	// WholeHands counts the turns that began with [engine.Inspector.HandPlayable].
	WholeHands    int64   `json:"whole_hand_turns"`
	WholeHandRate float64 `json:"whole_hand_rate"`

	// Collectible counts the common, uncommon and rare cards that the keepers played can find,
	// and TwoFaced those of them that have [Card.TwoFaced].
	Collectible int64 `json:"collectible_cards"`
	TwoFaced    int64 `json:"two_faced_cards"`

	Moves Moves `json:"lantern_moves,omitzero"`

	Comparison *Comparison `json:"comparison,omitempty"`
	Screen     *Screen     `json:"screen,omitempty"`
	Keepers    []Group     `json:"keepers"`
	Acts       []Group     `json:"acts"`
	Builds     []Build     `json:"builds"`
	Tiers      []Tier      `json:"tiers"`
	Loops      []Loop      `json:"loops"`
	Deaths     []Death     `json:"deaths"`
	Encounters []Encounter `json:"encounters"`
	Cards      []Card      `json:"cards"`
}

// A Name is a definition's id and title.
type Name struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

func nameOf(info *content.Info) Name { return Name{info.ID, info.Title} }

// A Death counts the runs that were lost at one place. Its name is that of the
// room's encounter or event, and is empty if it has neither.
type Death struct {
	Floor int          `json:"floor"`
	Room  content.Room `json:"room"`
	Name
	Runs int64 `json:"runs"`
}

// A Card is how one definition fared, face by face.
type Card struct {
	Name
	Rarity string `json:"rarity"`
	Play   Face   `json:"play"`
	Pane   Face   `json:"pane"`
	// Collectible is whether a keeper who was played can be offered it.
	Collectible bool `json:"collectible"`
	// RunsOwned counts the runs that took either face into a fight, and RunsPlayed those of them that played or broke it.
	RunsOwned  int64 `json:"runs_owned"`
	RunsPlayed int64 `json:"runs_played"`
	// Both rates are of RunsOwned. The card is two-faced if each is a fifth or more.
	PlayedRate float64 `json:"played_rate"`
	SetRate    float64 `json:"set_rate"`
	TwoFaced   bool    `json:"two_faced"`
}

func (c *Card) finish(runs int64) {
	for _, f := range []*Face{&c.Play, &c.Pane} {
		f.OfferRate, f.PickRate = ratio(f.RunsOffered, runs), ratio(f.Picks, f.Offers)
		f.WinRate, f.Interval = ratio(f.Wins, f.RunsHeld), wilson(f.Wins, f.RunsHeld)
	}
	c.PlayedRate, c.SetRate = ratio(c.RunsPlayed, c.RunsOwned), ratio(c.Pane.RunsHeld, c.RunsOwned)
	c.TwoFaced = c.RunsOwned > 0 && 5*min(c.RunsPlayed, c.Pane.RunsHeld) >= c.RunsOwned
}

// A Face is a card in the deck or in the lantern. Every offer of a card offers
// its play face; only one that may go straight into the lantern offers its pane.
type Face struct {
	Offers      int64 `json:"offers"`
	Picks       int64 `json:"picks"`
	RunsOffered int64 `json:"runs_offered"`
	// RunsHeld counts the runs that took the face into a fight or lit it there, and Wins those of them that won.
	RunsHeld int64 `json:"runs_held"`
	Wins     int64 `json:"wins"`
	// OfferRate is of all runs, PickRate of Offers, and WinRate of RunsHeld.
	OfferRate float64  `json:"offer_rate"`
	PickRate  float64  `json:"pick_rate"`
	WinRate   float64  `json:"win_rate"`
	Interval  Interval `json:"win_rate_interval"`
}

// A Loop is something that could go on for ever.
type Loop struct {
	Kind LoopKind `json:"kind"`
	// IDs are its cards, or the sources of its triggers, sorted.
	IDs  []string `json:"ids"`
	Runs int64    `json:"runs"`
	// FirstRun is the number of the first run that had it. See [Plan.RunSeed].
	FirstRun int64 `json:"first_run"`
}

// LoopKind says what goes round in a loop.
type LoopKind uint8

// The kinds of loop.
const (
	// Plays are cards that a bot could have played without end.
	Plays LoopKind = iota
	// Triggers set each other off until the engine cut the chain.
	Triggers
)

var loopWords = []string{"plays", "triggers"}

func (k LoopKind) String() string { return enum.Word(loopWords, k) }

// MarshalText spells the kind.
func (k LoopKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *LoopKind) UnmarshalText(text []byte) error { return enum.Parse(loopWords, text, k) }

// blankReport has a row for every card and encounter, in the library's order.
func (s *Simulation) blankReport() *Report {
	r := &Report{
		Format: formatVersion, Plan: s.plan, Rules: engine.RulesVersion, Content: s.content,
		Loops: []Loop{}, Deaths: []Death{}, Encounters: []Encounter{}, Cards: []Card{}, Builds: []Build{},
		Moves: Moves{Changes: []int64{}, LastActChanges: []int64{}},
	}
	for _, def := range s.keepers {
		r.Keepers = append(r.Keepers, Group{Name: nameOf(&def.Info)})
	}
	for _, def := range s.lib.Acts {
		r.Acts = append(r.Acts, Group{Name: nameOf(&def.Info)})
	}
	for _, def := range s.lib.Encounters {
		row := Encounter{Name: nameOf(&def.Info), Tier: def.Tier.String()}
		if def.Act != nil {
			row.Act = def.Act.ID
		}
		r.Encounters = append(r.Encounters, row)
	}
	for _, def := range s.lib.Cards {
		collectible := def.Offered() && (def.Keeper == nil || slices.Contains(s.keepers, def.Keeper))
		r.Cards = append(r.Cards, Card{Name: nameOf(&def.Info), Rarity: def.Rarity.String(), Collectible: collectible})
	}
	if s.compared != nil {
		r.Comparison = s.compared.blankComparison(s.lib)
	}
	if s.screened != nil {
		r.Screen = s.screened.blankScreen()
	}
	return r
}

// contentHash leaves out the packs' names, which are paths and differ between machines.
func contentHash(lib *content.Library) string {
	hash := sha256.New()
	for _, pack := range lib.Packs() {
		fmt.Fprintln(hash, len(pack.Files))
		for _, name := range slices.Sorted(maps.Keys(pack.Files)) {
			fmt.Fprintf(hash, "%q %d\n%s", name, len(pack.Files[name]), pack.Files[name])
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// add takes in the counts of a report that has the same rows.
func (r *Report) add(other *Report) {
	r.Runs += other.Runs
	r.Wins += other.Wins
	r.Stalled += other.Stalled
	r.Turns += other.Turns
	r.WholeHands += other.WholeHands
	r.Moves.add(&other.Moves)
	r.Loops = addLoops(r.Loops, other.Loops)
	for _, death := range other.Deaths {
		r.addDeath(death)
	}
	for i, from := range other.Encounters {
		r.Encounters[i].add(from.Fighting)
	}
	for i, from := range other.Keepers {
		r.Keepers[i].add(from.Record)
	}
	for i, from := range other.Acts {
		r.Acts[i].add(from.Record)
	}
	for _, from := range other.Builds {
		r.build(from.Keeper, from.Tag).add(from.Record)
	}
	if r.Screen != nil {
		r.Screen.add(other.Screen)
	}
	for i := range other.Cards {
		r.Cards[i].RunsOwned += other.Cards[i].RunsOwned
		r.Cards[i].RunsPlayed += other.Cards[i].RunsPlayed
		r.Cards[i].Play.add(&other.Cards[i].Play)
		r.Cards[i].Pane.add(&other.Cards[i].Pane)
	}
	if c := r.Comparison; c != nil {
		c.Play.add(&other.Comparison.Play)
		if !c.NoPane {
			c.Pane.add(&other.Comparison.Pane)
		}
	}
}

func (f *Face) add(other *Face) {
	f.Offers += other.Offers
	f.Picks += other.Picks
	f.RunsOffered += other.RunsOffered
	f.RunsHeld += other.RunsHeld
	f.Wins += other.Wins
}

// addDeath keeps the deaths in order of place.
func (r *Report) addDeath(death Death) {
	i, found := slices.BinarySearchFunc(r.Deaths, death, func(a, b Death) int {
		return cmp.Or(cmp.Compare(a.Floor, b.Floor), cmp.Compare(a.Room, b.Room), cmp.Compare(a.ID, b.ID))
	})
	if found {
		r.Deaths[i].Runs += death.Runs
	} else {
		r.Deaths = slices.Insert(r.Deaths, i, death)
	}
}

func compareLoops(a, b Loop) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), slices.Compare(a.IDs, b.IDs))
}

// addLoops keeps the loops in order of their members.
func addLoops(loops, more []Loop) []Loop {
	for _, loop := range more {
		if i, found := slices.BinarySearchFunc(loops, loop, compareLoops); found {
			loops[i].Runs += loop.Runs
			loops[i].FirstRun = min(loops[i].FirstRun, loop.FirstRun)
		} else {
			loops = slices.Insert(loops, i, loop)
		}
	}
	return loops
}

// finish works out everything that follows from the counts.
func (r *Report) finish() {
	r.Partial = r.Runs < r.Plan.Share()
	r.WinRate, r.Interval = ratio(r.Wins, r.Runs), wilson(r.Wins, r.Runs)
	r.WholeHandRate = ratio(r.WholeHands, r.Turns)
	for i := range r.Encounters {
		r.Encounters[i].finish(r.lostRuns())
	}
	r.Moves.finish(r.Wins)
	r.Tiers = r.sumTiers()
	for _, groups := range [][]Group{r.Keepers, r.Acts} {
		for i := range groups {
			groups[i].finish()
		}
	}
	for i := range r.Builds {
		r.Builds[i].finish()
	}
	r.Collectible, r.TwoFaced = 0, 0
	for i := range r.Cards {
		card := &r.Cards[i]
		card.finish(r.Runs)
		if card.Collectible {
			r.Collectible++
			if card.TwoFaced {
				r.TwoFaced++
			}
		}
	}
	if r.Screen != nil {
		r.Screen.finish()
	}
	if c := r.Comparison; c != nil {
		c.Play.finish(r.Runs)
		if !c.NoPane {
			c.Pane.finish(r.Runs)
		}
	}
}
