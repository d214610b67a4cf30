package anypack_test

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// dice draw from the schema. They know only enough of the loader's rules for each form to have a fair chance of loading.
type dice struct {
	*rand.Rand
	// favourites has a few words of each set, which a pack with a theme uses again and again, so that they meet.
	favourites map[string][]string
}

// newDice returns the dice for one part of the work on a pack, so that no part depends on how much another rolls.
func newDice(number int, purpose string) dice {
	h := fnv.New64a()
	h.Write([]byte(purpose))
	return dice{Rand: rand.New(rand.NewPCG(uint64(number), h.Sum64()))}
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

func oneOf[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

// fitting draws a word that fits, but now and then any, so that what the loader accepts is not decided here.
func (d dice) fitting(words []string, fits func(string) bool) string {
	word := oneOf(d, words...)
	for tries := 0; !fits(word) && tries < 100 && !d.oneIn(50); tries++ {
		word = oneOf(d, words...)
	}
	return word
}

// definitions draws the lists of a pack's file.
func (d dice) definitions(file content.Shape) []*node {
	ids := map[string]int{"Card": 6, "Counter": 4, "Keeper": 1, "Act": 2, "Dusk": 2, "Twist": 2}
	if !d.oneIn(3) {
		d.favourites = map[string][]string{}
	}
	var all []*node
	for _, kind := range file.Fields {
		kind.List = false
		for i := range cmp.Or(ids[kind.Type], 3) {
			if kind.Type == "Scenario" || d.oneIn(5) {
				continue
			}
			def := d.node(kind, siteOf(kind.Type))
			def.field("id").text, def.field("title").text = fmt.Sprint(strings.ToLower(kind.Type), "_", i), fmt.Sprint(kind.Type, " ", i)
			all = append(all, def)
		}
	}
	return all
}

func (d dice) node(s content.Shape, at site) *node {
	n := &node{shape: s}
	switch {
	case s.List:
		d.items(n, at)
	case s.Kind == content.GroupValue:
		d.group(n, at)
	default:
		d.spell(n, func() string { return d.text(s, at) })
	}
	return n
}

// spell gives a node its text, now and then in two forms.
func (d dice) spell(n *node, text func() string) {
	n.text = text()
	if n.shape.Tempers && d.oneIn(12) {
		n.text += " -> " + text()
	}
}

func (d dice) items(list *node, at site) {
	item := list.shape
	item.List, item.Required = false, false
	count := oneOf(d, 1, 2, 2, 3, 3, 4)
	switch {
	case item.Type == "Branch":
		count = max(2, count)
	case item.Type == "Keyword", item.Type == "Condition", item.Type == "Effect" && at.brief:
		count = oneOf(d, 1, 1, 2)
	}
	for i := range count {
		n := d.node(item, at)
		switch item.Type {
		case "Effect":
			at.follow(n)
		case "Move":
			n.field("title").text = moveTitle(i)
		}
		list.parts = append(list.parts, n)
	}
}

func moveTitle(i int) string { return fmt.Sprint("Move ", i) }

// A group is a node whose fields are being drawn.
type group struct {
	dice
	*node
	at site
}

func (d dice) group(n *node, at site) {
	g := &group{d, n, at}
	switch n.shape.Type {
	case "Effect":
		g.effect()
	case "Rule":
		g.rule()
	case "Condition":
		g.condition()
	case "Count":
		g.count()
	case "Selector":
		g.selector()
	case "Play", "Oil":
		g.maybe(3, 4, "target")
		g.at = at.aimedAt(g.word("target"))
		g.rest("effects")
	case "Card":
		g.maybe(7, 8, "pane")
		g.rest()
	case "Keeper":
		g.rest("pane")
		if !g.oneIn(4) { // or few runs would get far
			g.field("hp").text = "200"
		}
	case "Lantern":
		g.maybe(1, 2, "rules", "wicks")
		g.maybe(1, 3, "shape", "most_slots", "lights", "breaks", "lit_slots", "twice", "brittle")
		g.rest()
	case "Counter":
		g.maybe(1, 2, "holder", "lasts", "rules")
		g.rest()
	case "Enemy":
		g.maybe(2, 3, "rules")
		g.rest()
	case "Passive", "Status", "Dusk", "Twist":
		g.maybe(9, 10, "rules")
		g.rest()
	default:
		g.rest("effects")
	}
}

func (g *group) shapeOf(key string) (content.Shape, bool) {
	i := slices.IndexFunc(g.shape.Fields, func(f content.Shape) bool { return f.Key == key })
	if i < 0 || g.field(key) != nil || g.shape.Fields[i].Kind == content.ChoiceValue && len(g.shape.Fields[i].Choices) == 0 {
		return content.Shape{}, false
	}
	return g.shape.Fields[i], true
}

// give draws each of the fields that the group can have, and lacks so far.
func (g *group) give(keys ...string) {
	for _, key := range keys {
		if f, ok := g.shapeOf(key); ok {
			g.parts = append(g.parts, g.dice.node(f, g.at.under(g.shape.Type, key)))
		}
	}
}

// maybe gives each field so many times in so many. A single value that is not given is kept spare.
func (g *group) maybe(times, in int, keys ...string) {
	for _, key := range keys {
		f, ok := g.shapeOf(key)
		if given := g.IntN(in) < times; ok && (given || f.Kind != content.GroupValue) {
			if g.give(key); !given {
				g.field(key).state = spare
			}
		} else if ok {
			g.parts = append(g.parts, &node{shape: f, state: dropped})
		}
	}
}

// rest draws the remaining fields of a group that needs no special knowledge.
func (g *group) rest(wanted ...string) {
	for _, f := range g.shape.Fields {
		if f.Required || slices.Contains(wanted, f.Key) {
			g.give(f.Key)
		} else {
			g.maybe(1, max(3, len(g.shape.Fields)/2), f.Key)
		}
	}
}

func (g *group) has(key string) bool {
	f := g.field(key)
	return f != nil && f.state == written
}

func (d dice) text(s content.Shape, at site) string {
	switch s.Kind {
	case content.ChoiceValue:
		return d.choice(s, at)
	case content.SwitchValue:
		return oneOf(d, "true", "true", "false")
	case content.FactorValue:
		if s.Signed {
			return oneOf(d, "1", "1", "2", "-1", "0.25", "-0.25", "999999")
		}
		return oneOf(d, "2", "0.5", "0.75", "1.25", "0", "1", "999999.99")
	case content.NumberValue:
		if len(s.Choices) > 0 && d.oneIn(6) {
			return oneOf(d, s.Choices...)
		}
		return strconv.FormatInt(d.number(s), 10)
	case content.TextValue, content.GroupValue, content.CopyValue, content.StacksValue, content.ChangeValue:
	}
	switch s.Key {
	case "text":
		return oneOf(d, `"Gain {1}."`, `"{2} of {1}"`, `"{1}, then {3}"`)
	case "move", "next":
		return moveTitle(oneOf(d, 0, 0, 1, 1, 2))
	}
	return oneOf(d, "a", "b") // the stock's tags
}

func (d dice) choice(s content.Shape, at site) string {
	choices := s.Choices
	if s.Type == "Verb" && s.Key == "do" {
		choices = slices.Concat(choices, at.likelyVerbs())
	} else if s.Type == "Trigger" {
		choices = slices.Concat(choices, slices.DeleteFunc(slices.Clone(frequentTriggers), func(w string) bool { return !slices.Contains(s.Choices, w) }))
	}
	return d.themed(s.Type, choices, func(word string) bool { return at.admits(s, word) })
}

// themed is fitting, but for a pack with a theme it most often gives a favourite.
func (d dice) themed(set string, words []string, fits func(string) bool) string {
	const favourites = 5
	liked := slices.DeleteFunc(slices.Clone(d.favourites[set]), func(word string) bool { return !slices.Contains(words, word) || !fits(word) })
	if len(liked) > d.IntN(favourites) {
		return oneOf(d, liked...)
	}
	word := d.fitting(words, fits)
	if d.favourites != nil && len(liked) < favourites-1 {
		d.favourites[set] = append(d.favourites[set], word)
	}
	return word
}

func (d dice) number(s content.Shape) int64 {
	n := oneOf[int64](d, 1, 1, 1, 2, 2, 3, 0, 5)
	switch {
	case d.oneIn(25):
		n = oneOf[int64](d, 50, 100, 1000, 1<<31, content.MaxNumber)
	case s.Key == "hp", s.Key == "chance", strings.Contains(s.Key, "hp_"):
		n *= 15
	case s.Key == "cost", s.Key == "light_cost":
		n /= 2
	case s.Key == "slots":
		n += 2
	case s.Key == "most_slots":
		n += 5
	}
	if s.Signed && d.oneIn(3) {
		return -n
	}
	return n
}
