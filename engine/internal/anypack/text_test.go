package anypack_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
)

var garbling = regexp.MustCompile(`%!|\{\d+\}|  | [.,]`)

func garbled(texts ...string) error {
	if i := slices.IndexFunc(texts, garbling.MatchString); i >= 0 {
		return fmt.Errorf("the text %q is garbled", texts[i])
	}
	return nil
}

// checkText holds that all of a library can be worded.
func checkText(lib *content.Library) (first error) {
	perhaps := func(id string, texts ...string) {
		if err := garbled(texts...); err != nil {
			first = cmp.Or(first, fmt.Errorf("%s: %w", id, err))
		}
	}
	check := func(id string, texts ...string) {
		if perhaps(id, texts...); slices.Contains(texts, "") {
			first = cmp.Or(first, fmt.Errorf("%s lacks a text: %q", id, texts))
		}
	}
	describe := func(id string, effects []content.Effect) {
		if len(effects) > 0 {
			check(id, wording.Effects(effects, nil).String())
		}
	}
	for _, card := range lib.Cards {
		for _, f := range []*content.Faces{&card.Plain, &card.Tempered} {
			if text := wording.Play(&f.Play, nil).String(); text != "" || len(f.Play.Effects) > 0 { // a card may do nothing
				check(card.ID, text)
			}
			if check(card.ID, wording.Kind(&f.Play)); card.HasPane() {
				check(card.ID, wording.Passive(&f.Pane, 1), wording.Passive(&f.Pane, 3), wording.FinePrint(&f.Pane))
			}
			perhaps(card.ID, wording.Card(card), wording.Cost(&f.Play), wording.Playable(&f.Play), wording.Requirement(&f.Play))
			for _, line := range wording.Brief(&f.Play, nil) {
				check(card.ID, line.String())
			}
		}
	}
	for _, status := range lib.Statuses {
		texts := []string{wording.Keyword(status), wording.Status(status, 2), wording.Status(status, content.MaxNumber)}
		if perhaps(status.ID, texts...); len(status.Passive.Rules) > 0 {
			check(status.ID, texts...)
		}
	}
	for _, counter := range lib.Counters {
		check(counter.ID, wording.Counter(counter))
	}
	for _, enemy := range lib.Enemies {
		if len(enemy.Passive.Rules) > 0 {
			check(enemy.ID, wording.Enemy(enemy))
		}
		for i := range enemy.Moves {
			if len(enemy.Moves[i].Effects) > 0 {
				check(enemy.ID, wording.Move(&enemy.Moves[i]))
			}
		}
	}
	for _, oil := range lib.Oils {
		describe(oil.ID, oil.Effects)
	}
	for _, event := range lib.Events {
		for i := range event.Options {
			if describe(event.ID, event.Options[i].Effects); event.Options[i].If != nil {
				perhaps(event.ID, wording.Condition(event.Options[i].If))
			}
		}
	}
	for _, dusk := range lib.Dusks {
		check(dusk.ID, wording.Dusk(dusk))
	}
	for _, lantern := range lib.Lanterns {
		check(lantern.ID, wording.Lantern(lantern))
	}
	for _, twist := range lib.Twists {
		check(twist.ID, wording.Twist(twist))
	}
	content.Visitor{Effect: func(e *content.Effect) {
		if e.Asks() {
			check("a prompt", wording.Prompt(e, 1), wording.Prompt(e, 2))
		}
	}}.Library(lib)
	return first
}
