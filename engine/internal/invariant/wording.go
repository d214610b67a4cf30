package invariant

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A change is a kind of thing that a sentence can promise and a log can show.
type change string

// A reading ties the English for a change to the events that make it.
type reading struct {
	change change
	// sentence has the number in one of its groups, which is empty or "a" for one.
	sentence *regexp.Regexp
	// made returns how much of the change an event makes.
	made func(*engine.Event) int64
}

func amountOf(kind engine.EventKind, sign int64) func(*engine.Event) int64 {
	return func(e *engine.Event) int64 {
		if e.Kind != kind {
			return 0
		}
		return max(0, sign*e.Amount)
	}
}

func countOf(kind engine.EventKind) func(*engine.Event) int64 {
	return func(e *engine.Event) int64 {
		if e.Kind != kind {
			return 0
		}
		return 1
	}
}

func pattern(text string) *regexp.Regexp {
	return regexp.MustCompile("(?i)^" + strings.ReplaceAll(text, "#", `(\d+(?:–\d+)?|a\b|)`))
}

// readings are tried in order, so that "gain 5 gold" is not read as a status.
var readings = []reading{
	{"damage", pattern(`(?:deal|take) # damage`), amountOf(engine.Damaged, 1)},
	{"shield", pattern(`(?:gain|give) # shield`), amountOf(engine.ShieldGained, 1)},
	{"healing", pattern(`(?:heal|restore) # HP`), amountOf(engine.Healed, 1)},
	{"HP lost", pattern(`(?:lose|it loses|drain) # HP`), amountOf(engine.HPLost, 1)},
	{"gold", pattern(`(?:you )?gain # gold`), amountOf(engine.GoldChanged, 1)},
	{"gold lost", pattern(`(?:lose|steal) # gold`), amountOf(engine.GoldChanged, -1)},
	{"max HP", pattern(`gain # max HP`), amountOf(engine.MaxHPGained, 1)},
	{"max HP lost", pattern(`(?:you )?lose # max HP`), amountOf(engine.MaxHPLost, 1)},
	{"energy", pattern(`(?:you )?gain # energy`), amountOf(engine.EnergyGained, 1)},
	{"energy lost", pattern(`(?:you )?lose # energy`), amountOf(engine.EnergyLost, 1)},
	{"oils", pattern(`gain # random oil`), countOf(engine.OilGained)},
	{"slots", pattern(`gain # lantern slot`), countOf(engine.SlotGained)},
	{"stacks", pattern(`(?:gain|apply) # `), amountOf(engine.StatusChanged, 1)},
	{"summons", pattern(`summon #`), countOf(engine.Arrived)},
	{"flights", pattern(`it flees`), countOf(engine.Fled)},
	{"cracks", pattern(`crack your # ?leftmost`), countOf(engine.PaneCracked)},
	{"thefts", pattern(`steal your `), countOf(engine.PaneStolen)},
	{"mimicries", pattern(`mimic your `), countOf(engine.PaneMimicked)},
	{"panes worn", pattern(`it wears the panes? of your deck's # ?rarest`), countOf(engine.PaneWorn)},
	{"cards tempered", pattern(`temper # `), countOf(engine.CardTempered)},
	{"cards set", pattern(`set # card`), countOf(engine.PaneSet)},
	{"cards removed", pattern(`(?:remove|transform) # (?:random )?card`), countOf(engine.CardRemoved)},
	{"cards gained", pattern(`(?:(?:copy|transform) # |add (?:# )?.* to your deck)`), countOf(engine.CardGained)},
	{"cards offered", pattern(`(?:choose 1 of|be offered) # `), func(e *engine.Event) int64 {
		if e.Offer == nil {
			return 0
		}
		return int64(len(e.Offer.IDs))
	}},
}

var (
	repetition = regexp.MustCompile(` (twice|(\d+) times)$`)
	several    = regexp.MustCompile(`(all enemies|a random enemy)`)
)

func capped(n int64) int64 { return min(n, content.MaxNumber) }

// promises adds up what rule text says, and lists the changes that it shares out among enemies.
func promises(text string) (totals map[change]engine.Range, shared map[change]bool) {
	totals, shared = map[change]engine.Range{}, map[change]bool{}
	for sentence := range strings.SplitSeq(strings.TrimSuffix(text, "."), ". ") {
		sentence, perhaps := strings.CutPrefix(sentence, "Perhaps ")
		for _, r := range readings {
			match := r.sentence.FindStringSubmatch(sentence)
			if match == nil {
				continue
			}
			said := parseRange(strings.Join(match[1:], ""))
			if perhaps {
				said.Min = 0
			}
			for range timesIn(sentence) {
				totals[r.change] = engine.Range{Min: capped(totals[r.change].Min + said.Min), Max: capped(totals[r.change].Max + said.Max)}
			}
			shared[r.change] = shared[r.change] || several.MatchString(sentence)
			if r.change != "cards removed" { // a transformation gains one too
				break
			}
		}
	}
	return totals, shared
}

func parseRange(text string) engine.Range {
	least, most, _ := strings.Cut(text, "–")
	parse := func(digits string) int64 {
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
			return n
		}
		return 1
	}
	return engine.Range{Min: parse(least), Max: parse(cmp.Or(most, least))}
}

func timesIn(sentence string) int64 {
	switch match := repetition.FindStringSubmatch(sentence); {
	case match == nil:
		return 1
	case match[2] == "":
		return 2
	default:
		return parseRange(match[2]).Min
	}
}

// checkWording holds that some events make every change that a text promises, and no other. The text
// is that of the effects. It is not known whether the events in perhaps are theirs.
func checkWording(text string, effects []content.Effect, events, perhaps []*engine.Event, except ...change) error {
	totals, skipped := promises(text)
	for _, c := range except {
		skipped[c] = true
	}
	for _, r := range readings {
		said := totals[r.change]
		if slices.ContainsFunc(effects, r.change.obscuredBy) {
			said = r.change.settledIn(effects)
		}
		if made := r.madeBy(events); !skipped[r.change] && (made+r.madeBy(perhaps) < said.Min || made > said.Max) {
			return fmt.Errorf("it said %q, and the %s came to %d", text, r.change, made)
		}
	}
	return nil
}

func (r *reading) madeBy(events []*engine.Event) (made int64) {
	for _, e := range events {
		made = capped(made + r.made(e))
	}
	return made
}
