package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// An output is what some plays put out, which is what rules trigger on and modify.
type output struct {
	plays, cost      points
	hits, damage     points
	shields, shield  points
	applies, stacks  points
	stacksWorth      points
	draws, shattered points
	worth            points
}

func (o *output) add(other *output, times points) {
	o.plays += other.plays.times(times)
	o.cost += other.cost.times(times)
	o.hits += other.hits.times(times)
	o.damage += other.damage.times(times)
	o.shields += other.shields.times(times)
	o.shield += other.shield.times(times)
	o.applies += other.applies.times(times)
	o.stacks += other.stacks.times(times)
	o.stacksWorth += other.stacksWorth.times(times)
	o.draws += other.draws.times(times)
	o.shattered += other.shattered.times(times)
	o.worth += other.worth.times(times)
}

// A deed is one play of a card, or a stand-in for one.
type deed struct {
	output
	card   *content.Card
	kind   content.CardType
	status *content.Status // the first that it applies
	once   bool            // it is played once in a fight
	thrift points          // its worth for each energy
}

// A habit is a deed that is done rate times a turn.
type habit struct {
	*deed
	rate points
}

// A flow is what one side does in an average turn.
type flow []habit

// The flows that stand in for a deck, when a status is judged, and for the enemies.
var (
	usualKeeper = flow{
		{&deed{kind: content.Attack, output: output{plays: 1, cost: 1, hits: 1.2, damage: 8, worth: 8}}, 1.5},
		{&deed{kind: content.Skill, output: output{
			plays: 1, cost: 1, shields: 0.7, shield: 4.5, applies: 0.4, stacks: 1, stacksWorth: 3, draws: 0.3, shattered: 0.1, worth: 7,
		}}, 1.7},
	}
	usualEnemy = flow{{&deed{kind: content.Attack, output: output{plays: 1, hits: 1.3, damage: 11, shields: 0.2, shield: 1.5, worth: 11}}, 0.8}}
)

// matching sums the habits that meet what a condition asks of a card and a status.
func (f flow) matching(c *content.Condition) output {
	var sum output
	for _, h := range f {
		if c == nil || h.meets(c) {
			sum.add(&h.output, h.rate)
		}
	}
	if c == nil || sum.plays == 0 || c.First == content.Always && c.Nth == 0 {
		return sum
	}
	plays := min(sum.plays, 0.9)
	if c.First == content.PerFight {
		plays /= fightTurns
	} else if c.Nth > 0 {
		plays = max(0.02, min(sum.plays-points(c.Nth)+1.2, 0.9))
	}
	var few output
	few.add(&sum, plays/sum.plays)
	return few
}

func (d *deed) meets(c *content.Condition) bool {
	return (c.Type == content.AnyType || c.Type == d.kind) &&
		(c.Status == nil || c.Status == d.status) &&
		(c.Tag == "" || d.card == nil || slices.Contains(d.card.Tags, c.Tag)) &&
		(c.Rarity == content.AnyRarity || d.card == nil || c.Rarity == d.card.Rarity) &&
		d.cost >= points(c.MinCost)
}

// chance guesses how often the rest of a condition holds. With no flow to go by,
// a status is as likely there as not.
func (f flow) chance(c *content.Condition) points {
	p := points(1)
	if c == nil {
		return p
	}
	for _, status := range [...]*content.Status{c.TargetHas, c.Has} {
		if status != nil {
			p = p.times(f.presence(status))
		}
	}
	for _, part := range [...]struct {
		given bool
		odds  points
	}{
		{c.Unblocked, 0.6}, {c.Killed, 0.25}, {c.NoShield, 0.35}, {c.MinEnergy > 0, 0.15}, {c.Turn > 0, 1 / fightTurns},
		{c.MinFoes > 1, 0.4}, {c.MaxFoes > 0, 0.6}, {c.Room != content.NoRoom, 0.35}, {c.ThisCard, 0.2},
		{c.HPBelow > 0, points(c.HPBelow) / 150}, {c.HPAtLeast > 0, 1 - points(c.HPAtLeast)/150},
	} {
		if part.given {
			p = p.times(part.odds)
		}
	}
	return p
}

// presence is the share of the time that a status is there.
func (f flow) presence(status *content.Status) points {
	if f == nil {
		return 0.6
	}
	share := points(0.05)
	for _, h := range f {
		if h.status == status {
			share += h.applies.times(h.rate)
		}
	}
	return min(share, 0.8)
}
