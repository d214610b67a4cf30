package hunt

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/scenariotext"
	"github.com/glasswick/glasswick/engine/internal/steps"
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

// yaml returns a pack's file with the one scenario.
func (s *script) yaml(lib *content.Library, g *content.Given, f *Finding) string {
	var b strings.Builder
	block := func(key string, lines []string) {
		fmt.Fprintf(&b, "    %s:\n      %s\n", key, strings.Join(lines, "\n      "))
	}
	fmt.Fprintf(&b, "scenarios:\n  - title: %s\n", strconv.Quote(titleOf(f)))
	block("given", scenariotext.Given(lib, g))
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

func (s *script) commandLines() (lines []string) {
	for i, st := range s.steps {
		do, _ := content.StepKindOf(st.Type.String())
		written := content.Step{Do: do, Card: st.card, Item: int64(st.Item)}
		if st.Target > foe {
			written.Target = int64(st.Target)
		}
		line := "- " + scenariotext.Step(&written)
		if i > 0 && st.turn != s.steps[i-1].turn {
			line += fmt.Sprint(" # turn ", st.turn)
		}
		lines = append(lines, line)
	}
	return lines
}

// expectations plays the script as `check` will, and states how it ends.
func (s *script) expectations(lib *content.Library, g *content.Given, unit Unit) (f scenariotext.Fields) {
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
	f.Add("phase", run.Phase().String())
	f.Number("hp", keeper.HP)
	switch unit {
	case Shield:
		f.Number("shield", keeper.Shield)
	case Gold:
		f.Number("gold", in.Gold())
	case MaxHP:
		f.Number("max_hp", keeper.MaxHP)
	case Plays:
		f.Number("energy", in.Energy())
		f.Add("hand", scenariotext.Cards(steps.FormsOf(in.Hand())))
	case Points:
		f.Add("counters", scenariotext.Readings(lastingCounters(in)))
	case Upgrades:
		f.Add("deck", scenariotext.Cards(steps.FormsOf(in.Collection().Deck)))
	case Damage, Blow, HP, Oils, Turns, CutChains:
	}
	if in.Fighters() > foe {
		f.Add("enemies", fmt.Sprintf("[{hp: %d}]", in.Vitals(foe).HP))
	}
	if len(log) > 0 {
		f.Add("log", scenariotext.List(log))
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
			r.Card = steps.FormOf(cards[i])
		}
		if c.Def.Lasts == content.PerRun && c.Status == nil && (c.Card == 0 || r.Card.Def != nil) {
			readings = append(readings, r)
		}
	}
	return readings
}
