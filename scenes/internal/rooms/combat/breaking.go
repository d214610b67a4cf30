package combat

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A pane is broken in three steps: it is selected, its Break button is pressed, and a target is tapped.

func (s *fight) breakView(uid engine.UID) *engine.BreakView {
	if i := slices.IndexFunc(s.session.View.Breaks, func(b engine.BreakView) bool { return b.Card == uid }); i >= 0 {
		return &s.session.View.Breaks[i]
	}
	return nil
}

// paneFace is a pane's card, with the numbers that breaking it would have.
func (s *fight) paneFace(pane engine.Pane) cards.Face {
	face := s.session.Face(pane.Card)
	if view := s.breakView(pane.UID); view != nil {
		face.Cost, face.Live = 0, view.Live()
	}
	face.Lit = true
	return face
}

// whyUnbreakable is a sentence, or empty for a pane that can be broken.
func (s *fight) whyUnbreakable(pane engine.Pane) string {
	c := engine.Command{Type: engine.Break, Card: pane.UID}
	refusal := s.session.Run().Check(c)
	if view := s.breakView(pane.UID); view != nil {
		refusal = view.Refusal
	}
	if refusal == engine.Allowed {
		return ""
	}
	return cmp.Or(s.session.Run().Obstacle(c), phrase.Sentence(refusal.Label()))
}

// paneFacts are sentences about a pane in this fight: why it is dark, what it is linked to, and what it has done.
func (s *fight) paneFacts(index int) (standing, done string) {
	g := &s.lamp.now
	var linked []string
	for i, other := range g.standings {
		if slices.Contains(other.Links, index) || slices.Contains(g.standings[index].Links, i) {
			linked = append(linked, g.Lantern[i].Title())
		}
	}
	standing = say.Sentences(s.namingWords(g.Lantern[index]), g.standings[index].Why, g.standings[index].Note)
	if linked != nil {
		standing = say.Sentences(standing, say.Text("Linked with %s.", say.List(linked...)))
	}
	if g.CountsTwice(index) {
		standing = say.Sentences(standing, say.Text("It counts twice."))
	}
	if pane, next := g.Lantern[index], g.InBeam(index, s.session.Shown().Turn+1); pane.Shaded && next {
		standing = say.Sentences(standing, say.Text("The beam reaches it next turn."))
	} else if !pane.Shaded && !next {
		standing = say.Sentences(standing, say.Text("The beam leaves it next turn."))
	}
	return standing, s.lamp.records.Of(g.Lantern[index].UID).String()
}

// paneLabel says all that is shown of a pane, for a reader who cannot see it.
func (s *fight) paneLabel(index int) string {
	pane := s.lamp.now.Lantern[index]
	text := wording.Passive(&pane.Faces().Pane, 1)
	label := say.Text("%s pane: %s", pane.Title(), text)
	if pane.Lit {
		label = say.Text("%s, lit: %s", pane.Title(), text)
	}
	standing, done := s.paneFacts(index)
	return say.Sentences(label, tips.Mirroring(s.lamp.now.Collection, index), cards.CounterWords(s.session.PaneCounters(pane)), standing, done)
}

// A breakage says, in sentences, what breaking a pane would do to the others, and who would then wear it.
type breakage struct{ losses, gains []string }

func (s *fight) breakResults() (b breakage) {
	if s.selected.breaking && len(s.aims) > 0 {
		after, _ := s.session.Run().CollectionAfter(s.aims[0].command)
		g := glazing{Collection: after}
		b.losses, b.gains = g.shiftWords(s.session.View.ShiftTo(after))
		for _, who := range s.standing() {
			putsOn, _ := wearingWords(s.fighterInfo(who).Title, &s.aims[0].preview.Fighters[who])
			b.losses = append(b.losses, putsOn...)
		}
	}
	return b
}

// breakPrompt asks for the last step.
func (s *fight) breakPrompt() string {
	if s.selectedAim() == content.AimEnemy {
		return say.Text("The pane will break. Tap an enemy to aim its card.")
	}
	if s.selectedAim() == content.AimSelf {
		return say.Text("The pane will break. Tap your keeper to confirm.")
	}
	return say.Text("The pane will break. Tap the enemies to confirm.")
}
