package sandbox

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/scenariotext"
	"github.com/glasswick/glasswick/engine/internal/steps"
)

// A Value is one thing that a scenario can expect.
type Value struct {
	// ID tells it from the others. Group says whose it is, and Label what.
	ID, Group, Label string
	Kind             Kind
	// Found is what the sandbox had. Expected begins the same, and is the author's to correct.
	Found, Expected Answer
	// Kept is whether the scenario checks it.
	Kept bool
	// Most bounds a number.
	Most int64

	key   string
	enemy int // counted from 1, or 0 if the value is no enemy's
	// reading is set for a counter, and words has what a Word can be.
	reading *content.Reading
	words   []Item
}

// A Kind is the shape of a value.
type Kind uint8

// The kinds.
const (
	Number Kind = iota
	Word        // one of a few, such as a phase
	Statuses
	Cards
)

// An Answer is a number, or for any other kind of value, items.
type Answer struct {
	Number int64
	Items  Items
}

func (a Answer) equal(b Answer) bool { return a.Number == b.Number && slices.Equal(a.Items, b.Items) }

// Corrected reports whether the author expects something other than what was found.
func (v *Value) Corrected() bool { return !v.Expected.equal(v.Found) }

// Say puts an answer of the value's kind into words.
func (v *Value) Say(a Answer) string {
	switch v.Kind {
	case Number:
		return strconv.FormatInt(a.Number, 10)
	case Statuses:
		return a.Items.list(func(item Item) string { return fmt.Sprint(item.Title, " ", item.Count) })
	case Word, Cards:
	}
	return a.Items.String()
}

// A survey collects the values of a position.
type survey struct {
	values []*Value
	group  string
	enemy  int
}

// valuesOf reads all that a scenario which began as given can expect of a run.
func valuesOf(given *content.Given, run *engine.Run) []*Value {
	view, in := run.View(), run.Inspect()
	fighting, keeper := run.Phase() == engine.InCombat, view.Fighters[engine.Keeper]
	s := survey{group: "Keeper"}
	s.word("phase", "Phase", phaseItem(run.Phase()), itemsOf(engine.Phases(), phaseItem))
	if view.Event != nil {
		s.word("page", "Page", eventItem(view.Event.Def), itemsOf(in.Library().Events, eventItem))
	}
	s.fighter(keeper, fighting)
	if fighting {
		s.number("energy", "Energy", view.Energy)
	}
	s.number("gold", "Gold", view.Gold)
	for who := engine.Keeper + 1; who < len(view.Fighters); who++ {
		s.foe(given, view.Fighters[who], in, who)
	}
	s.group, s.enemy = "Cards", 0
	if fighting {
		s.cards("hand", "Hand", view.Piles.Hand)
		s.cards("draw", "Draw pile", view.Piles.Draw)
		s.cards("discard", "Discards", view.Piles.Discard)
		s.cards("shattered", "Shattered", view.Piles.Shattered)
		if view.Form().Wicks > 0 {
			s.cards("lit", "Lit", steps.CardsOf(view.LitPanes()))
		}
	}
	if !in.Library().Paneless {
		s.cards("panes", "Panes", view.SetCards())
	}
	s.cards("deck", "Deck", view.Deck)
	s.group = "Counters"
	s.counters(in.Library(), view)
	return s.values
}

func (s *survey) add(key, label string, kind Kind, found Answer) *Value {
	v := &Value{ID: key, Group: s.group, Label: label, Kind: kind, Found: found, Expected: found, Most: content.MaxNumber, key: key, enemy: s.enemy}
	if s.enemy > 0 {
		v.ID = fmt.Sprintf("enemy%d.%s", s.enemy, key)
	}
	s.values = append(s.values, v)
	return v
}

func (s *survey) number(key, label string, n int64) *Value {
	return s.add(key, label, Number, Answer{Number: n})
}

func (s *survey) cards(key, label string, cards []engine.Card) {
	s.add(key, label, Cards, Answer{Items: cardItems(cards)})
}

func (s *survey) word(key, label string, found Item, words []Item) {
	s.add(key, label, Word, Answer{Items: Items{found}}).words = words
}

func (s *survey) fighter(f engine.Fighter, fighting bool) {
	s.number("hp", "HP", f.HP)
	s.number("max_hp", "Max HP", f.MaxHP)
	if !fighting {
		return
	}
	s.number("shield", "Shield", f.Shield)
	var stacks Items
	for _, stack := range f.Statuses {
		stacks = stacks.Plus(Item{stack.Def.ID, stack.Def.Title, stack.Count})
	}
	s.add("statuses", "Statuses", Statuses, Answer{Items: stacks})
}

func (s *survey) foe(given *content.Given, f engine.Fighter, in engine.Inspector, who int) {
	s.group, s.enemy = foeName(f, who), who
	if who > len(given.Enemies) || given.Enemies[who-1].Enemy != f.Enemy {
		s.word("enemy", "Form", enemyItem(f.Enemy), itemsOf(in.Library().Enemies, enemyItem))
	}
	s.fighter(f, f.HP > 0)
	if move := in.Intent(who); move != nil {
		s.word("intent", "Intent", moveItem(*move), itemsOf(f.Enemy.Moves, moveItem))
	}
	var worn []engine.Card
	for _, pane := range f.Worn {
		worn = append(worn, pane.Card)
	}
	if len(worn)+len(f.Enemy.Panes) > 0 {
		s.cards("panes", "Panes", worn)
	}
}

func foeName(f engine.Fighter, who int) string { return fmt.Sprintf("%d. %s", who, f.Enemy.Title) }

// counters has those whose holders a scenario can name. Of several copies of a card, that is only the first.
func (s *survey) counters(lib *content.Library, view *engine.View) {
	add := func(holder string, card content.Copy, held []engine.CounterValue) {
		for _, c := range held {
			reading := content.Reading{Counter: c.Def, Card: card, Enemy: int64(c.Fighter), Status: c.Status}
			v := s.number("counter"+scenariotext.Reading(reading), holder+c.Def.Title, c.Value)
			v.reading, v.Most = &reading, c.Def.AtMost
		}
	}
	for _, def := range lib.Counters {
		if def.Holder == content.HeldByRun {
			add("", content.Copy{}, []engine.CounterValue{{Def: def, Value: view.Marks.Value(def, engine.Holder{})}})
		}
	}
	for who, f := range view.Fighters {
		name := "Keeper"
		if who != engine.Keeper {
			name = foeName(f, who)
		}
		add(name+": ", content.Copy{}, view.Marks.OnFighter(who, f.Enemy))
		for _, stack := range f.Statuses {
			add(name+", "+stack.Def.Title+": ", content.Copy{}, view.Marks.OnStatus(who, stack.Def))
		}
	}
	seen := map[content.Copy]bool{}
	for _, card := range steps.CounterBearers(view) {
		if form := steps.FormOf(card); !seen[form] {
			seen[form] = true
			add(card.Title()+": ", form, view.Marks.OnCard(card))
		}
	}
}

func itemsOf[T any](all []T, item func(T) Item) (items []Item) {
	for _, one := range all {
		items = append(items, item(one))
	}
	return items
}

func phaseItem(p engine.Phase) Item     { return Item{p.String(), p.String(), 1} }
func eventItem(e *content.Event) Item   { return Item{e.ID, e.Title, 1} }
func enemyItem(e *content.Enemy) Item   { return Item{e.ID, e.Title, 1} }
func statusItem(s *content.Status) Item { return Item{s.ID, s.Title, 1} }
func moveItem(move content.Move) Item   { return Item{move.Title, move.Title, 1} }
