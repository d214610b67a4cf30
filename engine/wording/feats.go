package wording

import (
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Feat says what a feat asks. An author's text stands for its moment and condition; what it asks of the run's setup is always added.
func Feat(f *content.Feat) string {
	setup := featSetup(f)
	if f.Wording != "" {
		var numbers []Piece
		for _, n := range f.Numbers() {
			numbers = append(numbers, Piece{Text: strconv.FormatInt(n, 10)})
		}
		return sentences([]string{provided(say.List(setup...), asClause(fill(f.Wording, numbers).String()))})
	}
	v, a := voice{}.within(&content.Rule{On: f.On}), asksOf(f.If)
	deed := say.Text("win a run")
	if f.Win && f.Mode == content.ChallengeRun { // which is the last of the setup
		deed, setup = say.Text("win a challenge"), setup[:len(setup)-1]
	} else if !f.Win {
		deed = say.As("moment", "earned %s", v.takeMoment(a))
	}
	if f.Encounter != nil {
		setup = append(setup, say.As("encounter", "against %s", f.Encounter.Title))
	}
	return sentences([]string{say.List(strings.Join(append([]string{deed}, setup...), " "), v.conditions(a))})
}

func featSetup(f *content.Feat) (parts []string) {
	if f.Keeper != nil {
		parts = append(parts, say.As("keeper", "as the %s", f.Keeper.Title))
	}
	if f.Lantern != nil {
		parts = append(parts, say.As("lantern", "with the %s", f.Lantern.Title))
	}
	if f.Dusk > 0 {
		parts = append(parts, say.Text("at Dusk %d or darker", f.Dusk))
	}
	switch f.Mode {
	case content.DailyRun:
		parts = append(parts, say.Text("in a daily"))
	case content.EndlessRun:
		parts = append(parts, say.Text("in an endless climb"))
	case content.ChallengeRun:
		parts = append(parts, say.Text("in a challenge"))
	case content.PlainRun:
	}
	return parts
}

// FeatOpens says what some feats open, and is empty if that is nothing.
func FeatOpens(feats ...*content.Feat) string {
	var opened, lanterns []string
	for _, f := range feats {
		if f.OpensKeeper != nil {
			opened = append(opened, say.As("keeper", "the %s", f.OpensKeeper.Title))
		}
		if f.OpensLantern != nil {
			lanterns = append(lanterns, f.OpensLantern.Title)
		}
	}
	if lanterns != nil {
		opened = append(opened, say.Plural(len(lanterns), "a lantern: %s", "these lanterns: %s", both(lanterns)))
	}
	if opened == nil {
		return ""
	}
	return say.Text("Opens %s.", both(opened))
}
