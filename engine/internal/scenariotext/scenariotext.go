// Package scenariotext writes the parts of a scenario as YAML, in the style of one that is written by hand.
package scenariotext

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// Fields are the keys and values of a mapping, in order.
type Fields []string

// Add adds a key, with a value that is YAML already.
func (f *Fields) Add(key, value string) { *f = append(*f, key+": "+value) }

// Number adds a key with a number.
func (f *Fields) Number(key string, n int64) { f.Add(key, strconv.FormatInt(n, 10)) }

// Inline writes the fields on one line.
func (f Fields) Inline() string { return "{" + strings.Join(f, ", ") + "}" }

// List writes items on one line.
func List(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

// Block writes a key, with lines under it.
func Block(key string, lines []string) []string {
	block := []string{key + ":"}
	for _, line := range lines {
		block = append(block, "  "+line)
	}
	return block
}

var (
	plainWord = regexp.MustCompile(`^[a-z][a-z0-9_]*\+?$`)
	yamlWords = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
)

// Word writes an id, in quotes if YAML could take it for anything else.
func Word(id string) string {
	if plainWord.MatchString(id) && !slices.Contains(yamlWords, id) {
		return id
	}
	return strconv.Quote(id)
}

// Cards writes a list of cards.
func Cards(cards []content.Copy) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = Word(c.String())
	}
	return List(words)
}

// Given writes how a scenario begins, as far as a hunt or a sandbox sets that up.
func Given(lib *content.Library, g *content.Given) (f Fields) {
	if g.Seed != "" {
		f.Add("seed", strconv.Quote(g.Seed))
	}
	f.Add("keeper", Word(g.Keeper.ID))
	if g.Lantern != nil {
		f.Add("lantern", Word(g.Lantern.ID))
	}
	if g.Act != nil && g.Act != lib.Acts[0] {
		f.Add("act", Word(g.Act.ID))
	}
	if g.Event != nil {
		f.Add("event", Word(g.Event.ID))
	} else if g.Room != content.FightRoom {
		f.Add("room", g.Room.String())
	}
	f.Number("hp", g.HP)
	f.Number("max_hp", g.MaxHP)
	f.Number("gold", g.Gold)
	f.statuses(g.Statuses)
	f.cards("panes", g.Panes)
	f.cards("hand", g.Hand)
	f.cards("draw", g.Draw)
	if len(g.Oils) > 0 {
		f.Add("oils", listOf(g.Oils, func(oil *content.Oil) string { return Word(oil.ID) }))
	}
	if len(g.Counters) > 0 {
		f.Add("counters", Readings(g.Counters))
	}
	if len(g.Enemies) > 0 {
		f.Add("enemies", listOf(g.Enemies, func(foe content.Foe) string { return foeFields(lib, foe).Inline() }))
	}
	return f
}

func listOf[T any](items []T, write func(T) string) string {
	written := make([]string, len(items))
	for i, item := range items {
		written[i] = write(item)
	}
	return List(written)
}

func (f *Fields) cards(key string, cards []content.Copy) {
	if len(cards) > 0 {
		f.Add(key, Cards(cards))
	}
}

func (f *Fields) statuses(stacks content.Stacks) {
	var held Fields
	for _, grant := range stacks {
		held.Number(Word(grant.Status.ID), grant.Amount)
	}
	if len(held) > 0 {
		f.Add("statuses", held.Inline())
	}
}

func foeFields(lib *content.Library, foe content.Foe) (f Fields) {
	if slices.Contains(lib.Enemies, foe.Enemy) {
		f.Add("enemy", Word(foe.Enemy.ID))
	} else { // a [content.Dummy]
		f.Number("hp", foe.Enemy.HP)
		for _, e := range foe.Enemy.Moves[0].Effects {
			f.Number("attack", e.Amount)
		}
	}
	f.statuses(foe.Statuses)
	return f
}

// Readings writes a list of counters.
func Readings(readings []content.Reading) string { return listOf(readings, Reading) }

// Reading writes where one counter stands.
func Reading(r content.Reading) string {
	var f Fields
	f.Add("counter", Word(r.Counter.ID))
	f.Number("amount", r.Amount)
	if r.Card.Def != nil {
		f.Add("card", Word(r.Card.String()))
	}
	if r.Enemy > 0 {
		f.Number("enemy", r.Enemy)
	}
	if r.Status != nil {
		f.Add("status", Word(r.Status.ID))
	}
	return f.Inline()
}

// Step writes one of a scenario's commands.
func Step(step *content.Step) string {
	var f Fields
	f.Add("do", step.Do.String())
	if step.Card.Def != nil {
		f.Add("card", Word(step.Card.String()))
	}
	if step.Copy > 0 {
		f.Number("copy", step.Copy)
	}
	if step.Oil != nil {
		f.Add("oil", Word(step.Oil.ID))
	}
	if step.Item > 0 {
		f.Number("item", step.Item)
	}
	if step.Target > 0 {
		f.Number("target", step.Target)
	}
	if step.Swap.Def != nil {
		f.Add("swap", Word(step.Swap.String()))
	}
	return f.Inline()
}
