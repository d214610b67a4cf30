package hunt

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A script is the commands of a fight, to be written as a scenario.
type script struct{ steps []step }

type step struct {
	engine.Command
	card content.Copy // none for a command that concerns no card
	turn int64
}

func (s *script) add(turn int64, c engine.Command, about engine.Card) {
	s.steps = append(s.steps, step{c, content.Copy{Def: about.Def, Tempered: about.Tempered}, turn})
}

// fields are the keys and values of a YAML mapping, in order.
type fields []string

func (f *fields) add(key, value string) { *f = append(*f, key+": "+value) }

func (f *fields) number(key string, n int64) { f.add(key, strconv.FormatInt(n, 10)) }

func (f fields) inline() string { return "{" + strings.Join(f, ", ") + "}" }

func list(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

var (
	plainWord = regexp.MustCompile(`^[a-z][a-z0-9_]*\+?$`)
	yamlWords = []string{"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
)

// word writes an id, in quotes if YAML could take it for anything else.
func word(id string) string {
	if plainWord.MatchString(id) && !slices.Contains(yamlWords, id) {
		return id
	}
	return strconv.Quote(id)
}

func cardList(cards []content.Copy) string {
	words := make([]string, len(cards))
	for i, c := range cards {
		words[i] = word(c.String())
	}
	return list(words)
}

func formsOf(cards []engine.Card) (forms []content.Copy) {
	for _, c := range cards {
		forms = append(forms, content.Copy{Def: c.Def, Tempered: c.Tempered})
	}
	return forms
}

// yaml returns a pack's file with the one scenario.
func (s *script) yaml(lib *content.Library, g *content.Given, f *Finding) string {
	var b strings.Builder
	block := func(key string, lines []string) {
		fmt.Fprintf(&b, "    %s:\n      %s\n", key, strings.Join(lines, "\n      "))
	}
	fmt.Fprintf(&b, "scenarios:\n  - title: %s\n", strconv.Quote(titleOf(f)))
	block("given", givenFields(g))
	if len(s.steps) > 0 {
		block("commands", s.commandLines())
	}
	block("expect", s.expectations(lib, g, f.Unit))
	return b.String()
}

func titleOf(f *Finding) string {
	const longest = 100 // characters, as for any title
	title := []rune(fmt.Sprintf("A %s of %s", f.Kind, strings.Join(f.Cards, " + ")))
	if len(title) > longest {
		title = append(title[:longest-1], '…')
	}
	return string(title)
}

func givenFields(g *content.Given) (f fields) {
	f.add("keeper", word(g.Keeper.ID))
	if g.Lantern != nil {
		f.add("lantern", word(g.Lantern.ID))
	}
	f.number("hp", g.HP)
	f.number("max_hp", g.MaxHP)
	f.number("gold", g.Gold)
	for _, pile := range []struct {
		key   string
		cards []content.Copy
	}{{"panes", g.Panes}, {"hand", g.Hand}, {"draw", g.Draw}} {
		if len(pile.cards) > 0 {
			f.add(pile.key, cardList(pile.cards))
		}
	}
	if len(g.Counters) > 0 {
		f.add("counters", readingList(g.Counters))
	}
	var enemies []string
	for _, foe := range g.Enemies {
		var enemy fields
		enemy.number("hp", foe.Enemy.HP)
		for _, e := range foe.Enemy.Moves[0].Effects {
			enemy.number("attack", e.Amount)
		}
		enemies = append(enemies, enemy.inline())
	}
	f.add("enemies", list(enemies))
	return f
}

func readingList(readings []content.Reading) string {
	var items []string
	for _, r := range readings {
		var f fields
		f.add("counter", word(r.Counter.ID))
		f.number("amount", r.Amount)
		if r.Card.Def != nil {
			f.add("card", word(r.Card.String()))
		}
		items = append(items, f.inline())
	}
	return list(items)
}

func (s *script) commandLines() (lines []string) {
	for i, st := range s.steps {
		var f fields
		f.add("do", st.Type.String())
		if st.card.Def != nil {
			f.add("card", word(st.card.String()))
		}
		if st.Item > 0 {
			f.number("item", int64(st.Item))
		}
		if st.Target > foe {
			f.number("target", int64(st.Target))
		}
		line := "- " + f.inline()
		if i > 0 && st.turn != s.steps[i-1].turn {
			line += fmt.Sprint(" # turn ", st.turn)
		}
		lines = append(lines, line)
	}
	return lines
}

// expectations plays the script as `check` will, and states how it ends.
func (s *script) expectations(lib *content.Library, g *content.Given, unit Unit) (f fields) {
	const longestLine = 2000 // bytes, well within what a pack may hold
	var log []string
	run, _, err := engine.NewObservedScenario(lib, g, func(e engine.Event) {
		if e.Kind == engine.ChainCut || e.Kind == engine.OilGained && unit == Oils {
			if line := e.String(); len(line) <= longestLine {
				log = append(log, strconv.Quote(line))
			}
		}
	})
	for i := 0; err == nil && i < len(s.steps); i++ {
		_, err = run.Apply(s.steps[i].Command)
	}
	if err != nil {
		panic(fmt.Sprintf("hunt: a staged fight went differently as a scenario: %v", err))
	}
	in := run.Inspect()
	keeper := in.Vitals(engine.Keeper)
	f.add("phase", run.Phase().String())
	f.number("hp", keeper.HP)
	switch unit {
	case Shield:
		f.number("shield", keeper.Shield)
	case Gold:
		f.number("gold", in.Gold())
	case MaxHP:
		f.number("max_hp", keeper.MaxHP)
	case Plays:
		f.number("energy", in.Energy())
		f.add("hand", cardList(formsOf(in.Hand())))
	case Points:
		f.add("counters", readingList(lastingCounters(in)))
	case Upgrades:
		f.add("deck", cardList(formsOf(in.Collection().Deck)))
	case Damage, Blow, HP, Oils, Turns, CutChains:
	}
	if in.Fighters() > foe {
		f.add("enemies", fmt.Sprintf("[{hp: %d}]", in.Vitals(foe).HP))
	}
	if len(log) > 0 {
		f.add("log", list(log))
	}
	return f
}

// lastingCounters reads the counters that last the run, as far as a scenario can name their holders.
func lastingCounters(in engine.Inspector) (readings []content.Reading) {
	owned := in.Collection()
	cards := slices.Clone(owned.Deck)
	for _, pane := range owned.SetPanes() {
		cards = append(cards, pane.Card)
	}
	for _, c := range in.Marks().Counters {
		r := content.Reading{Counter: c.Def, Amount: c.Value}
		if i := slices.IndexFunc(cards, func(card engine.Card) bool { return card.UID == c.Card }); i >= 0 && firstOfForm(cards, cards[i]) == i {
			r.Card = formsOf(cards)[i]
		}
		if c.Def.Lasts == content.PerRun && c.Status == nil && (c.Card == 0 || r.Card.Def != nil) {
			readings = append(readings, r)
		}
	}
	return readings
}
