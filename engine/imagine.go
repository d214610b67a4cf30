package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// Imagine makes other a quiet copy of the run that a player could have made:
// the seed, every stream and the order of the draw pile, but for any cards that have been seen on top, come from the number luck alone. Two
// runs that look the same give the same copy. Bots look ahead on such copies.
//
// To save time, a fight won in the copy ends at an empty reward, and a chain is cut
// after 1,000 effects. Like [Run.CopyTo], Imagine reuses other's memory.
func (r *Run) Imagine(other *Run, luck uint64) {
	r.CopyTo(other)
	other.SetQuiet(true)
	other.chance.imagined = true
	s := &other.s
	s.Seed = imaginedSeeds[luck%uint64(len(imaginedSeeds))]
	s.Rolls = streamFromNumber(luck)
	s.Fight.Shuffles, s.Fight.Intents = s.Rolls.split(), s.Rolls.split()
	if pile := s.unseenCards(); len(pile) > 1 {
		other.shuffleAfresh(pile)
	}
}

// shuffleAfresh puts cards in order of UID and shuffles them, so that nothing is left of the order that they had.
// It moves plain numbers, which is much faster than moving the cards.
func (r *Run) shuffleAfresh(pile []Card) {
	keys := r.sortKeys[:0]
	for place := range pile {
		keys = append(keys, uint64(pile[place].UID)<<32|uint64(place))
	}
	slices.Sort(keys)
	shuffle(&r.s.Fight.Shuffles, keys)
	r.listed = append(r.listed[:0], pile...)
	for i, key := range keys {
		pile[i] = r.listed[uint32(key)]
	}
	r.listed, r.sortKeys = r.listed[:0], keys
}

// imaginedSeeds are made once, so that imagining allocates nothing. A seed decides
// only the rooms and offers to come; the fight in hand has all of luck's bits.
var imaginedSeeds = func() (seeds [256]string) {
	for i := range seeds {
		seeds[i] = "imagined " + string(rune('A'+i))
	}
	return seeds
}()

// StartTrialFight starts a trial fight, at full HP, in a copy made by [Run.Imagine]. Whatever
// the keeper was doing is dropped. In any other run it returns NotNow.
func (r *Run) StartTrialFight(encounter *content.Encounter) error {
	if !r.chance.imagined {
		return NotNow
	}
	s := &r.s
	r.dropAction()
	s.Visit = visit{Room: roomOfTier[encounter.Tier]}
	r.keeper().HP = r.keeper().MaxHP
	r.beginCommand()
	r.startFight(encounter.Enemies)
	s.Fight.Encounter = encounter
	r.finishCommand()
	return nil
}
