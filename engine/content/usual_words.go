package content

import (
	"fmt"
	"slices"
	"strings"
)

// A usualWord is what this game has in place of some words that are usual in its genre.
type usualWord struct {
	// theirs and ours are lists of words, with spaces between. The first of ours that fits the place is suggested.
	theirs, ours string
	// advice is for a place where none of ours fits. A status's is its rule.
	advice string
	// like, for a status, knows one that does the same by its rule.
	like func(*Status, *Rule) bool
}

var usualWords = []usualWord{
	{theirs: "block armor armour defense defence", ours: "shield", advice: "that is shield, as in `do: shield`"},
	{theirs: "exhaust banish exile", ours: "shatter shatters shattered", advice: "cards shatter, by `keywords: [shatters]` or `do: shatter`"},
	{theirs: "relic joker trinket", ours: "pane panes lantern", advice: "that is a card's `pane`"},
	{theirs: "upgrade smith", ours: "temper temper_card tempered tempers", advice: "cards are tempered, and a value that changes is written `4 -> 7`"},
	{theirs: "potion", ours: "oil oils use_oil", advice: "that is an oil, under `oils`"},
	{theirs: "ethereal", ours: "fleeting", advice: "that is `keywords: [fleeting]`"},
	{theirs: "retain", ours: "kept", advice: "that is `keywords: [kept]`"},
	{theirs: "innate", ours: "opening", advice: "that is `keywords: [opening]`"},
	{theirs: "scry", advice: "that is `{do: discard, cards: {in: draw, among: 3, pick: any}}`"},
	{theirs: "discover", advice: "that is `{do: create, cards: {in: pool, among: 3}}`"},
	{theirs: "tutor seek", ours: "fetch", advice: "that is `do: fetch`"},
	{theirs: "mana", ours: "energy cost", advice: "that is energy"},
	{theirs: "health life", ours: "hp", advice: "that is HP, as in `hp`, `do: heal` and `do: lose_hp`"},
	{theirs: "coin money", ours: "gold", advice: "that is gold"},
	{theirs: "monster", ours: "enemy enemies", advice: "that is an enemy, under `enemies`"},
	{theirs: "character hero class", ours: "keeper keepers", advice: "that is a keeper, under `keepers`"},
	{theirs: "buff debuff", ours: "status statuses apply", advice: "that is a status, under `statuses`"},
	{theirs: "ascension", ours: "dusks", advice: "that is a level of Dusk, under `dusks`"},
	{theirs: "campfire", ours: "kiln", advice: "that is the kiln"},
	{theirs: "merchant", ours: "shop", advice: "that is the shop"},
	{theirs: "treasure chest", ours: "reliquary", advice: "that is the reliquary"},
	{theirs: "graveyard", ours: "discard", advice: "that is the pile `discard`"},
	{theirs: "combat battle", ours: "fight", advice: "that is a fight"},
	{theirs: "neighbour neighbor adjacent", ours: "beside", advice: "that is the zone `beside`, or `if: {pane: either}`"},
	{theirs: "light lit", ours: "lit pane_lit lighting", advice: "a rule hears of it by `on: pane_lit`, and asks by `while_lit`"},
	{theirs: "break broken", ours: "broken pane_broken breaking", advice: "a rule hears of it by `on: pane_broken`, and a play asks by `broken`"},

	{theirs: "strength", advice: "`{modify: damage_dealt, add: 1, if: {type: attack}}`", like: func(s *Status, r *Rule) bool {
		return s.Fade == FadeNever && r.Modify == QDamageDealt && r.Add > 0 && r.If != nil && r.If.Type == Attack
	}},
	{theirs: "dexterity", advice: "`{modify: shield, add: 1}`", like: func(s *Status, r *Rule) bool {
		return s.Fade == FadeNever && r.Modify == QShield && r.Add > 0
	}},
	{theirs: "vulnerable", advice: "`{modify: damage_taken, multiply: 1.5}`", like: func(s *Status, r *Rule) bool {
		return s.Harmful && r.Modify == QDamageTaken && r.Multiply > Whole
	}},
	{theirs: "weak weakness", advice: "`{modify: damage_dealt, multiply: 0.75}`", like: func(s *Status, r *Rule) bool {
		return s.Harmful && r.Modify == QDamageDealt && r.Multiply > 0 && r.Multiply < Whole
	}},
	{theirs: "frail", advice: "`{modify: shield, multiply: 0.75}`", like: func(s *Status, r *Rule) bool {
		return s.Harmful && r.Modify == QShield && r.Multiply > 0 && r.Multiply < Whole
	}},
	{theirs: "poison", advice: "`{on: turn_start, effects: [{do: lose_hp, amount: 1}]}`", like: func(s *Status, r *Rule) bool {
		return s.Harmful && s.Fade != FadeNever && (r.On == TurnStart || r.On == TurnEnd) && r.does(DoDamage, DoLoseHP)
	}},
	{theirs: "thorn", advice: "`{on: damage_taken, if: {type: attack}, effects: [{do: damage, amount: 1}]}`", like: func(s *Status, r *Rule) bool {
		return s.Fade == FadeNever && r.On == DamageTaken && r.does(DoDamage)
	}},
	{theirs: "regen regeneration", advice: "`{on: turn_end, effects: [{do: heal, amount: 1}]}`", like: func(_ *Status, r *Rule) bool {
		return (r.On == TurnStart || r.On == TurnEnd) && r.does(DoHeal)
	}},
	{theirs: "artifact", advice: "`{modify: stacks_taken, override: 0, if: {harmful: true}}`", like: func(_ *Status, r *Rule) bool {
		return r.Modify == QStacksTaken && r.If != nil && r.If.Harmful == Yes
	}},
	{theirs: "intangible", advice: "`{modify: hp_loss, at_most: 1}`", like: func(_ *Status, r *Rule) bool {
		return (r.Modify == QHPLoss || r.Modify == QDamageTaken) && r.AtMost == 1
	}},
}

// does reports whether the rule has one effect, with one of the verbs.
func (r *Rule) does(verbs ...Verb) bool {
	return len(r.Effects) == 1 && slices.Contains(verbs, r.Effects[0].Do)
}

// usualFor returns the entry for a word, which may be a plural or a participle, or nil.
func usualFor(word string) *usualWord {
	for _, ending := range []string{"", "s", "es", "d", "ed"} {
		if stem, has := strings.CutSuffix(word, ending); has {
			for i := range usualWords {
				if slices.Contains(strings.Fields(usualWords[i].theirs), stem) {
					return &usualWords[i]
				}
			}
		}
	}
	return nil
}

// ourWord returns the known word that one of the genre's stands for, or "". It also reads
// a word in parts, as "max_health". The entry is nil unless some part is one of the genre's.
func ourWord(unknown string, known []string) (string, *usualWord) {
	const mostParts = 4
	parts := strings.SplitN(unknown, "_", mostParts)
	for i, part := range parts {
		usual := usualFor(part)
		if usual == nil {
			continue
		}
		for ours := range strings.FieldsSeq(usual.ours + " " + usual.theirs) { // a pack may well have a status with the usual name
			parts[i] = ours
			if whole := strings.Join(parts, "_"); slices.Contains(known, whole) {
				return whole, usual
			}
		}
		return "", usual
	}
	return "", nil
}

// hint is the end of a message about an unknown word, key or id. One that is usual in the genre
// gets a pointer to ours, and any other what spell makes of it.
func (lib *Library) hint(unknown string, known []string, spell func(string, []string) string) string {
	ours, usual := ourWord(unknown, known)
	if ours == "" && usual != usualFor(unknown) { // only a part is the genre's, so it may be a slip
		if spelt := spell(unknown, known); strings.HasSuffix(spelt, "?") {
			return spelt
		}
	}
	switch {
	case usual == nil:
		return spell(unknown, known)
	case ours != "":
		return fmt.Sprintf("; here, that is %q", ours)
	case usual.like == nil:
		return "; here, " + usual.advice
	}
	var nearest *Status // the most used, since others are some one enemy's or card's
	for _, s := range lib.Statuses {
		if len(s.Passive.Rules) == 1 && usual.like(s, &s.Passive.Rules[0]) && (nearest == nil || lib.statusUses[s.ID] > lib.statusUses[nearest.ID]) {
			nearest = s
		}
	}
	if nearest != nil {
		return fmt.Sprintf("; here, the nearest to that is the status %q", nearest.ID)
	}
	return "; here, that is a status to define, with the rule " + usual.advice
}
