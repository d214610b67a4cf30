package sim

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Record is how some of the runs went.
type Record struct {
	Runs     int64    `json:"runs"`
	Wins     int64    `json:"wins"`
	WinRate  float64  `json:"win_rate"`
	Interval Interval `json:"win_rate_interval"`
}

func (r *Record) count(won bool) {
	r.Runs++
	if won {
		r.Wins++
	}
}

func (r *Record) add(other Record) { r.Runs, r.Wins = r.Runs+other.Runs, r.Wins+other.Wins }

func (r *Record) finish() { r.WinRate, r.Interval = ratio(r.Wins, r.Runs), wilson(r.Wins, r.Runs) }

// A Group is the runs of one keeper, or those that reached one act.
type Group struct {
	Name
	Record
}

// A Build is the runs of one keeper that ended with the same commonest tag.
type Build struct {
	Keeper string `json:"keeper"`
	// Tag is empty for the runs that had no tagged card of the keeper's.
	Tag string `json:"tag"`
	Record
}

// buildOf returns the commonest tag among the keeper's own cards, starters apart.
// A tie goes to the tag of the card that was gained first.
func buildOf(keeper *content.Keeper, owned engine.Collection) (build string) {
	cards := slices.Concat(owned.Deck, owned.SetCards())
	slices.SortFunc(cards, func(a, b engine.Card) int { return cmp.Compare(a.UID, b.UID) })
	var tags []string
	counts := map[string]int{}
	for _, card := range cards {
		if card.Def.Keeper == keeper && card.Def.Rarity != content.Starter {
			for _, tag := range card.Def.Tags {
				tags = append(tags, tag)
				counts[tag]++
			}
		}
	}
	for _, tag := range tags {
		if counts[tag] > counts[build] {
			build = tag
		}
	}
	return build
}

// build returns a build's row, and keeps the rows in order.
func (r *Report) build(keeper, tag string) *Build {
	row := Build{Keeper: keeper, Tag: tag}
	i, found := slices.BinarySearchFunc(r.Builds, row, func(a, b Build) int {
		return cmp.Or(cmp.Compare(a.Keeper, b.Keeper), cmp.Compare(a.Tag, b.Tag))
	})
	if !found {
		r.Builds = slices.Insert(r.Builds, i, row)
	}
	return &r.Builds[i]
}

// Fighting is how some fights went.
type Fighting struct {
	Fights  int64 `json:"fights"`
	Deaths  int64 `json:"deaths"`
	Stalled int64 `json:"stalled"`
	// Damage is the HP that the keeper lost, summed command by command.
	Damage int64 `json:"damage"`
	Turns  int64 `json:"turns"`
	// DeathRate is of Fights, and LossShare of all the runs that were lost.
	DeathRate  float64 `json:"death_rate"`
	LossShare  float64 `json:"share_of_lost_runs"`
	MeanDamage float64 `json:"mean_damage"`
	MeanTurns  float64 `json:"mean_turns"`
}

func (f *Fighting) add(other Fighting) {
	f.Fights += other.Fights
	f.Deaths += other.Deaths
	f.Stalled += other.Stalled
	f.Damage += other.Damage
	f.Turns += other.Turns
}

func (f *Fighting) finish(lostRuns int64) {
	f.DeathRate, f.LossShare = ratio(f.Deaths, f.Fights), ratio(f.Deaths, lostRuns)
	f.MeanDamage, f.MeanTurns = ratio(f.Damage, f.Fights), ratio(f.Turns, f.Fights)
}

// A Tier is the fights of one tier of one act.
type Tier struct {
	Act  string `json:"act"`
	Tier string `json:"tier"`
	Fighting
}

// An Encounter is how the fights against one group of enemies went. Act is empty for one that only an event starts.
type Encounter struct {
	Name
	Act  string `json:"act"`
	Tier string `json:"tier"`
	Fighting
}

// sumTiers adds up the encounters, in the order of play.
func (r *Report) sumTiers() []Tier {
	tiers := []Tier{}
	for _, act := range r.Acts {
		for kind := content.EasyTier; kind <= content.BossTier; kind++ {
			tier := Tier{Act: act.ID, Tier: kind.String()}
			for _, e := range r.Encounters {
				if e.Act == tier.Act && e.Tier == tier.Tier {
					tier.add(e.Fighting)
				}
			}
			if tier.Fights > 0 {
				tier.finish(r.lostRuns())
				tiers = append(tiers, tier)
			}
		}
	}
	return tiers
}

func (r *Report) lostRuns() int64 { return r.Runs - r.Wins - r.Stalled }
