package wording_test

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

// This file crosses the forms of the language with each other. No two in one list mean the same.

// things is what the forms name.
const things = `
counters:
  - {id: heat, title: Heat}
  - {id: rage, title: Rage, holder: fighter}
  - {id: luck, title: Luck, holder: run, lasts: run}
  - {id: tick, title: Tick, holder: status}
cards: [{id: ember, title: Ember, rarity: common, price: 1, tags: [flame], play: {type: skill, cost: 1 -> 0}}]
statuses: [{id: fuse, title: Fuse, delay: 2, rules: [{on: due, effects: [{do: energy}]}]}]
events:
  - {id: door, title: Door, options: [{title: Go, outcome: Gone., then: more}]}
  - {id: more, title: More, page: true, options: [{title: Go, outcome: Gone.}]}
`

// A home is a place where a form can stand, and the texts that it then has. The first is the one that must say it all.
type home struct {
	name  string
	file  func(form string) string
	texts func(lib *content.Library) []string
}

func found[T content.Definition](lib *content.Library) T {
	def, _ := content.Find[T](lib, "it") // every home defines it
	return def
}

func playHome(fields string) home {
	return home{"card", func(form string) string { return et.Card("it", fmt.Sprintf(fields, form)) }, func(lib *content.Library) []string {
		p := &found[*content.Card](lib).Plain.Play
		live := slices.Repeat(wording.Live{{Min: 1, Max: 4}}, len(p.Effects))
		texts := []string{wording.Play(p, nil).String(), wording.Play(p, live).String()}
		for _, line := range slices.Concat(wording.Brief(p, nil), wording.Brief(p, live)) {
			texts = append(texts, line.String())
		}
		for i := range p.Effects {
			if e := &p.Effects[i]; e.Asks() {
				texts = append(texts, wording.Prompt(e, 1), wording.Prompt(e, 2))
			}
		}
		return texts
	}}
}

func paneHome(rule string) home {
	return home{"pane", func(form string) string { return et.Pane("it", fmt.Sprintf(rule, form)) }, func(lib *content.Library) []string {
		p := &found[*content.Card](lib).Plain.Pane
		return []string{wording.Passive(p, 1), wording.Passive(p, 3), wording.FinePrint(p)}
	}}
}

func statusHome(rule string) home {
	return home{"status", func(form string) string { return et.Status("it", "rules: ["+fmt.Sprintf(rule, form)+"]") }, func(lib *content.Library) []string {
		s := found[*content.Status](lib)
		return []string{wording.Status(s, 1), wording.Keyword(s), wording.Status(s, content.MaxNumber)}
	}}
}

func enemyHome(rule string) home {
	return home{"enemy", func(form string) string {
		return et.Enemy("it", "hp: 9, moves: [{title: Wait}], rules: ["+fmt.Sprintf(rule, form)+"]")
	}, func(lib *content.Library) []string { return []string{wording.Enemy(found[*content.Enemy](lib))} }}
}

func moveHome(fields string) home {
	return home{"move", func(form string) string {
		return et.Enemy("it", "hp: 9, moves: [{title: Act, "+fmt.Sprintf(fields, form)+"}, {title: Wait}]")
	}, func(lib *content.Library) []string {
		m := &found[*content.Enemy](lib).Moves[0]
		texts := []string{wording.Move(m)}
		for i := range m.Effects {
			texts = append(texts, wording.Threat(&m.Effects[i]))
		}
		return texts
	}}
}

func optionHome(fields string) home {
	return home{"event", func(form string) string {
		return et.Define("events", "it", "options: [{title: A, outcome: Done., "+fmt.Sprintf(fields, form)+"}, {title: B, outcome: Done.}]")
	}, func(lib *content.Library) []string {
		o := &found[*content.Event](lib).Options[0]
		texts := []string{wording.Condition(o.If) + wording.Effects(o.Effects, nil).String()}
		for i := range o.Effects {
			if e := &o.Effects[i]; e.Asks() {
				texts = append(texts, wording.Prompt(e, 1))
			}
		}
		return texts
	}}
}

var garbled = regexp.MustCompile(`^$|%|[{}]|  |^ | $| [.,:;)]|\( |\(\)|[,:;][.,]|\.\.|<nil>`)

// read words each form that loads in a home, and holds that it is whole and reads as no other does.
func read(t *testing.T, h home, forms []string) {
	t.Helper()
	et.Load(t, things)
	seen := map[string]string{}
	for _, form := range forms {
		lib, err := content.Load(et.Base(), et.Pack(things, h.file(form)))
		if err != nil {
			continue
		}
		texts := h.texts(lib)
		for _, text := range texts {
			if garbled.MatchString(percentage.ReplaceAllString(text, "N")) {
				t.Errorf("%s: %s is garbled: %q", h.name, form, text)
			}
		}
		if twin, taken := seen[texts[0]]; taken {
			t.Errorf("%s: %s and %s both read %q", h.name, twin, form, texts[0])
		}
		seen[texts[0]] = form
		t.Logf("%s | %s | %s", h.name, form, strings.Join(texts, " | "))
	}
	if len(seen) == 0 {
		t.Errorf("%s: none of the forms loads, such as %s", h.name, h.file(forms[0]))
	}
}

var percentage = regexp.MustCompile(`\d%`)

// cross fills a format with every combination of the lists.
func cross(format string, lists ...[]string) []string {
	all := []string{format}
	for _, list := range lists {
		var next []string
		for _, partial := range all {
			for _, item := range list {
				next = append(next, strings.Replace(partial, "#", item, 1))
			}
		}
		all = next
	}
	return all
}

func words[K fmt.Stringer](kinds iter.Seq[K]) (all []string) {
	for k := range kinds {
		all = append(all, k.String())
	}
	return all
}

func list(items string) []string { return strings.Split(items, " | ") }

func counts() []string {
	zones := words(content.Zones())
	return slices.Concat(
		words(content.Gauges()),
		cross("{#, of: #}", list("value: hp | value: hp_percent | value: shield | value: attacking | stacks: mark | counter: rage"), list("target | all_enemies")),
		list("{stacks: mark} | {counter: heat} | {counter: rage} | {counter: luck} | {counter: tick}"),
		cross("{#, cards: #}", list("value: cost | value: tempers | counter: heat"), list("hand | left | last_played | {in: draw, where: {type: attack}}")),
		cross("{cards: #}", slices.DeleteFunc(slices.Clone(zones), func(z string) bool { return z == "this" || z == "that" || z == "left" || z == "right" })),
		cross("{cards: {in: #, where: {type: attack}}}", slices.DeleteFunc(zones, func(z string) bool { return z == "that" })),
		cross("{happened: #, this: run}", words(content.Triggers())),
		cross("{happened: #, this: fight, total: true}", words(content.Triggers())),
		cross("{happened: hp_lost, this: turn#}", list(" | , of: target | , of: all_enemies | , where: {from: card} | , total: true, of: target | , total: true, where: {status: mark}")),
		cross("{happened: #, this: turn, where: {#}}", list("card_played | card_drawn | damage_dealt | status_applied"), list("type: skill | not: {tag: flame} | turn: 2 | status: mark")),
	)
}

func TestEveryCountReadsAsItself(t *testing.T) {
	for _, h := range []home{
		playHome("type: skill, cost: 0, target: enemy, effects: [{do: shield, %s}]"),
		enemyHome("{on: damage_taken, effects: [{do: damage, %s}]}"),
	} {
		read(t, h, slices.Concat(cross("per: #", counts()), cross("amount: 2, each: -1, batch: 3, per: #", counts()), cross("amount: 2, times_per: #", counts())))
	}
	read(t, paneHome("{modify: damage_dealt, add: 2, per: %s}"), counts())
	read(t, statusHome("{on: damage_dealt, effects: [{do: heal, amount: 1, per: %s}]}"), append(counts(), "{value: hp, of: keeper}", "{stacks: mark, of: keeper}"))
	read(t, moveHome("effects: [{do: summon, enemy: gnat, hp: %s}]"), append(counts(), "7"))
}

func TestEveryComparisonReadsAsItself(t *testing.T) {
	read(t, paneHome("{on: damage_dealt, effects: [{do: energy}], if: {%s}}"), cross("count: #, #", counts(), list("at_least: 1 | is: 0 | at_most: 3 | every: 2 | above: gold")))
	relations := list("is: 1 | is: 3 | at_least: 3 | at_most: 3 | above: 3 | below: 3")
	read(t, playHome("type: skill, cost: 0, target: enemy, effects: [{do: draw, if: {%s}}]"), cross("count: #, #", words(content.Gauges()), relations))
	read(t, moveHome("if: {%s}"), cross("count: #, #", counts(), list("at_least: 2")))
	read(t, optionHome("if: {%s}"), cross("count: #, #", counts(), list("at_least: 1 | is: 0")))
}

func conditions() []string {
	return list("type: attack | tag: flame | rarity: rare | card: ember | keyword: kept | tempered: true | tempered: false | cracked: true | cracked: false | " +
		"owned: true | owned: false | this_card: false | same: name | same: tag | status: mark | harmful: true | harmful: false | from: card | from: enemy | from: oil | " +
		"pane: left | pane: either | room: elite | chance: 25 | free: true | min_cost: 2 | first: turn | nth: 2 | last: {type: skill} | target_has: mark | turn: 2 | " +
		"count: {counter: heat, cards: that}, at_least: 2 | not: {type: skill} | not: {has: mark} | not: {type: skill, free: true} | " +
		"any: [{type: skill}, {tag: flame}] | any: [{has: mark, turn: 3}, {not: {no_shield: true}}] | all: [{has: mark}, {has: charge}]")
}

func TestEveryRuleSaysAllOfItsCondition(t *testing.T) {
	rules := slices.Concat(
		cross("on: #, effects: [{do: gold, amount: 2}]", words(content.Triggers())),
		cross("modify: #, add: 2", quantities),
		list("forbid: playing | forbid: resting | forbid: tempering | forbid: targeting | grant: kept | waive: kept | grant_tag: flame"),
	)
	read(t, paneHome("{%s}"), append(cross("#, if: {#}", rules, conditions()), rules...))
	read(t, enemyHome("{%s}"), append(cross("#, if: {#}", rules, list("type: attack | status: mark | hp_below: 50 | target_has: mark")), rules...))
}

var quantities = list("damage_dealt | damage_taken | shield | healing | stacks | cost | draw | hand | energy | card_repeats | pane_repeats | enemy_hp | " +
	"gold | price | offer_size | offer_weight | shield_lost | unblocked_damage | hp_loss | stacks_taken")

func TestEveryPairOfConditionsIsSaid(t *testing.T) {
	var pairs []string
	for i, a := range conditions() {
		pairs = append(pairs, cross(a+", #", conditions()[:i])...)
	}
	read(t, paneHome("{modify: damage_dealt, add: 2, if: {%s}}"), append(pairs, conditions()...))
	read(t, paneHome("{on: card_played, effects: [{do: shield, per: {cards: {in: hand, where: {%s}}}}]}"), conditions())
	read(t, playHome("type: skill, cost: 0, only_if: {%s}"), conditions())
	read(t, playHome("type: skill, cost: 0, target: enemy, requires: {%s}"), conditions())
}

func TestEveryModifierReadsAsItself(t *testing.T) {
	read(t, paneHome("{%s}"), cross("modify: #, #", quantities, list("add: 1 | add: -2 | add: 1, up_to: 3 | multiply: 1.5 | override: 0 | override: 2 | base: 2 | at_least: 2 | at_most: 2 | "+
		"add: 1, per: gold | add: 1, each: 2, per: gold | multiply: 1.5, per: gold | multiply: 1, each: 0.25, per: gold | at_most: 2, per: gold | add: 1, effects: [{do: draw}]")))
}

func TestEverySelectorReadsAsItself(t *testing.T) {
	picks := list("pick: player} | pick: player}, amount: 2 | pick: any} | pick: any}, amount: 2 | pick: random} | pick: top} | pick: bottom}, amount: 2 | pick: all} | " +
		"pick: all, where: {type: attack}} | pick: random, where: {free: true}}, amount: 2 | among: 3} | among: 3, pick: any} | among: 3, pick: all} | among: 3, pick: random, where: {type: skill}}")
	selectors := cross("cards: {in: #, #", words(content.Zones()), picks)
	read(t, paneHome("{on: card_drawn, effects: [{do: draw, amount: 2}, {do: change, cost: 0, %s}]}"), selectors)
	some := cross("cards: {in: #, #", list("hand | draw | shattered | deck | lantern | pool"), picks)
	read(t, playHome("type: skill, cost: 0, effects: [{do: %s}]"),
		cross("#, #", list("discard | shatter | fetch | move, into: draw, at: top | play | create | copy | pick | raise, counter: heat | remove_card | loosen"), some))
	read(t, optionHome("effects: [{do: %s}]"), cross("#, #", list("add_card | remove_card | temper_card | set_card | copy_card | transform_card"), some))
}

func effects() []string {
	return slices.Concat(
		cross("#, amount: 2", list("damage | lose_hp | shield | heal | max_hp | lose_max_hp | gold | lose_gold | offer | lose_shield | lose_energy | draw | oil")),
		list("lose_shield | energy | lose_energy | end_turn | extra_turn | draw | discard, random: true | crack | mend | flee | oil | slot | hasten | hasten, status: fuse | "+
			"apply, status: charge | remove, status: charge | summon, enemy: gnat | become, enemy: gnat | intend, move: Wait | fight, encounter: plain | turn_to, page: more"),
		cross("reorder, order: #", list("reversed | leftwards | rightwards")),
		cross("#, counter: #", list("raise | lower"), list("heat | rage | luck | tick")),
		cross("#, card: ember#", list("create | add_card"), list(" | , tempered: true | , amount: 2")),
		cross("#, into: #", list("create, card: ember, amount: 3 | copy, cards: hand | copy, cards: hand, copies: 2 | move, cards: shattered | loosen, cards: leftmost"), list("hand | discard | draw | draw, at: top | draw, at: bottom")),
		cross("play, cards: {in: draw, pick: top}#", list(" | , then: shattered | , then: hand | , then: draw")),
		cross("change, cards: #, #, for: #", list("this | hand"), list("cost: 0 | cost: 0, cost_up_to: 3 | cost_by: -1 | tempered: true | keyword: kept | tag: flame | tempered: true, cost_by: 1"), list("turn | play | fight | run")),
		cross("choose, options: [{effects: [{do: draw}, {do: energy}]}, {effects: [{do: heal, amount: 2, if: {turn: 1}}]}]#", list(" | , random: true")),
	)
}

func TestEveryEffectReadsAsItself(t *testing.T) {
	more := list(" | , when: next_turn | , when: turn_end | , per: gold | , amount: 1, up_to: 5 | , to: all_enemies | , times: 2 | , unmodified: true | , per: gold, even_if_zero: true")
	read(t, playHome("type: skill, cost: x, target: enemy, effects: [{do: %s}]"), cross("##", effects(), append(more, ", per: energy_spent", ", times_per: energy_spent")))
	for _, h := range []home{
		paneHome("{on: damage_taken, effects: [{do: %s}]}"), statusHome("{on: damage_taken, effects: [{do: %s}]}"), enemyHome("{on: damage_taken, effects: [{do: %s}]}"),
		moveHome("effects: [{do: %s}]"), optionHome("effects: [{do: %s}]"),
	} {
		read(t, h, effects())
	}
}

func TestEveryResultReadsAsItself(t *testing.T) {
	var forms []string
	for _, effect := range effects() {
		verb, _, _ := strings.Cut(effect, ",")
		forms = append(forms, fmt.Sprintf("{do: %s}, {do: heal, per: {result: %s}}", effect, verb))
	}
	read(t, playHome("type: skill, cost: 0, target: enemy, effects: [%s]"), forms)
	read(t, optionHome("effects: [%s]"), append(forms, "{do: remove_card}, {do: heal, per: {result: remove_card}}"))
}
