package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/advice"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/steps"
)

// A Recording is a sandbox so far, on its way to being a scenario. The author settles its Title and its Values.
type Recording struct {
	Title string
	// Opening says how it began.
	Opening string
	Steps   []Step
	Values  []*Value

	lib   *content.Library
	given *content.Given
}

// A Step is a command that was played.
type Step struct {
	Words string
	// Turn is 0 outside a fight.
	Turn int64

	step content.Step
}

// Record writes down what has been played, less what was taken back, with the values that it has led to.
// Those that play has changed are kept, with the phase and all HP. If nothing has been played, all are.
func (g *Game) Record() (*Recording, error) {
	if n := len(g.commands); n > content.LongestList {
		return nil, fmt.Errorf("a scenario has at most %d commands, and this would have %d", content.LongestList, n)
	}
	run, _, err := engine.NewScenario(g.lib, g.given)
	if err != nil {
		return nil, err
	}
	r := &Recording{Title: g.title(), Opening: g.openingWords(), Values: valuesOf(g.given, g.run), lib: g.lib, given: g.given}
	opening := valuesOf(g.given, run)
	for _, v := range r.Values {
		unchanged := slices.ContainsFunc(opening, v.same)
		v.Kept = !unchanged || len(g.commands) == 0 || v.key == "hp" || v.key == "phase"
	}
	for _, c := range g.commands {
		view := run.View()
		step, ok := steps.Of(view, c)
		words := advice.WordsWithPlace(view, c)
		if !ok {
			return nil, fmt.Errorf("a scenario has no command to %s", words)
		}
		r.Steps = append(r.Steps, Step{words, view.Turn, step})
		if _, err := run.Apply(c); err != nil {
			return nil, err
		}
	}
	// Which copy was played seldom matters, and a scenario reads better without it.
	plainer := slices.Clone(r.Steps)
	for i := range plainer {
		plainer[i].step.Copy = 0
	}
	if r.reachedBy(plainer) {
		r.Steps = plainer
	} else if !r.reachedBy(r.Steps) {
		return nil, errors.New("it matters which of two like panes or oils was picked, and a scenario cannot tell them apart")
	}
	return r, nil
}

func (v *Value) same(other *Value) bool { return v.ID == other.ID && v.Found.equal(other.Found) }

// reachedBy reports whether some steps, played as `check` plays them, lead to the values that were found.
func (r *Recording) reachedBy(played []Step) bool {
	run, _, err := engine.NewScenario(r.lib, r.given)
	for i := 0; err == nil && i < len(played); i++ {
		var c engine.Command
		if c, err = steps.Command(run.View(), &played[i].step); err == nil {
			_, err = run.Apply(c)
		}
	}
	return err == nil && slices.EqualFunc(valuesOf(r.given, run), r.Values, (*Value).same)
}

// title is one to start from.
func (g *Game) title() string {
	if g.IsEvent() {
		return g.given.Keeper.Title + " at " + g.given.Event.Title
	}
	foes := g.given.Enemies[0].Enemy.Title
	if len(g.given.Enemies) > 1 {
		foes += " and others"
	}
	return g.subject + " against " + foes
}

func (g *Game) openingWords() string {
	v := g.opening
	keeper := fighterWords(g.given.Keeper.Title, v.Fighters[engine.Keeper])
	if g.IsEvent() {
		return fmt.Sprintf("%s, with %d gold, at %s.", keeper, v.Gold, g.given.Event.Title)
	}
	var foes []string
	for _, f := range v.Fighters[engine.Keeper+1:] {
		foes = append(foes, fighterWords(f.Enemy.Title, f))
	}
	against := cmp.Or(strings.Join(foes, ", "), "enemies who fell at once")
	words := fmt.Sprintf("%s against %s. Hand: %s.", keeper, against, cardItems(v.Piles.Hand))
	if panes := cardItems(v.SetCards()); len(panes) > 0 {
		words += fmt.Sprintf(" Panes: %s.", panes)
	}
	return words
}

func fighterWords(title string, f engine.Fighter) string {
	facts := []string{fmt.Sprint(f.HP, " HP")}
	for _, stack := range f.Statuses {
		facts = append(facts, fmt.Sprint(stack.Def.Title, " ", stack.Count))
	}
	return title + " (" + strings.Join(facts, ", ") + ")"
}

// Choices returns what a value that is no number can be made of. The cards that the sandbox began with come first.
func (r *Recording) Choices(v *Value) []Item {
	switch v.Kind {
	case Statuses:
		return itemsOf(r.lib.Statuses, statusItem)
	case Cards:
		return r.cardChoices()
	case Number, Word:
	}
	return v.words
}

func (r *Recording) cardChoices() (items []Item) {
	var defs []*content.Card
	for _, c := range slices.Concat(r.given.Hand, r.given.Draw, r.given.Panes) {
		defs = append(defs, c.Def)
	}
	listed := map[*content.Card]bool{}
	for _, def := range append(defs, r.lib.Cards...) {
		if listed[def] {
			continue
		}
		listed[def], items = true, append(items, cardItem(engine.Card{Def: def}))
		if def.CanTemper {
			items = append(items, cardItem(engine.Card{Def: def, Tempered: true}))
		}
	}
	return items
}
