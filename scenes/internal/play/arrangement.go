package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// An arrangement is a lantern, as it is or as it would be, with how each of its panes fares.
type arrangement struct {
	owned     engine.Collection
	standings []engine.PaneStanding
}

func arrange(owned engine.Collection) *arrangement { return &arrangement{owned, owned.Standings()} }

// arrangementAfter is nil for a command that would be refused, or places no pane.
func (s *Session) arrangementAfter(c engine.Command) *arrangement {
	if after, ok := s.Run().CollectionAfter(c); ok {
		return arrange(after)
	}
	return nil
}

func (a *arrangement) slotOf(uid engine.UID) int {
	return slices.IndexFunc(a.owned.Lantern, func(p engine.Pane) bool { return p.UID == uid })
}

// newcomer returns the slot of the pane that another arrangement lacks, or −1.
func (a *arrangement) newcomer(before *arrangement) int {
	return slices.IndexFunc(a.owned.Lantern, func(p engine.Pane) bool { return before.slotOf(p.UID) < 0 })
}

// linkWords names the panes that the one in slot is linked with, either way. It is empty if there are none.
func (a *arrangement) linkWords(slot int) string {
	var titles []string
	for other, pane := range a.owned.Lantern {
		if slices.Contains(a.standings[slot].Links, other) || slices.Contains(a.standings[other].Links, slot) {
			titles = append(titles, pane.Title())
		}
	}
	if len(titles) == 0 {
		return ""
	}
	return say.Text("Links with %s.", say.List(titles...))
}

// turned returns the slots of the panes that are also in another arrangement, and have gone dark or ceased to be.
func (a *arrangement) turned(before *arrangement, dark bool) (slots []int) {
	for slot, pane := range a.owned.Lantern {
		if was := before.slotOf(pane.UID); was >= 0 && a.standings[slot].Dark == dark && before.standings[was].Dark != dark {
			slots = append(slots, slot)
		}
	}
	return slots
}

// takingTurns says that the panes would take turns, and that the one in slot starts outside the beam. It is empty unless that is so.
func (a *arrangement) takingTurns(slot int) string {
	if !slices.Contains(a.owned.OutsideFirstBeam(), slot) {
		return ""
	}
	return say.Sentences(say.Text("Panes will take turns."), a.startingOutside(slot))
}

func (a *arrangement) startingOutside(slots ...int) string {
	titles := make([]string, len(slots))
	for i, slot := range slots {
		titles[i] = a.owned.Lantern[slot].Title()
	}
	return say.Plural(len(slots), "%s starts outside the beam.", "%s start outside the beam.", say.List(titles...))
}

// beamNotes is takingTurns in full, for every pane.
func (a *arrangement) beamNotes() []ui.Note {
	outside, width := a.owned.OutsideFirstBeam(), a.owned.Form().LitSlots
	if len(outside) == 0 {
		return nil
	}
	moving := say.Plural(width, "The beam covers %d pane, and moves on one each turn.", "The beam covers %d panes, and moves on one each turn.", width)
	return []ui.Note{{Title: say.Text("Panes will take turns"), Body: say.Sentences(a.startingOutside(outside...), moving)}}
}

// changeNotes tells of each pane that would go dark, and then of each that would begin to work.
func (a *arrangement) changeNotes(before *arrangement) (notes []ui.Note) {
	for _, slot := range a.turned(before, true) {
		notes = append(notes, ui.Note{Title: say.Text("Your %s pane will do nothing", a.owned.Lantern[slot].Title()), Body: a.standings[slot].Why})
	}
	for _, slot := range a.turned(before, false) {
		notes = append(notes, ui.Note{Title: say.Text("Your %s pane will begin to work", a.owned.Lantern[slot].Title()), Body: a.linkWords(slot)})
	}
	return notes
}

// paneNotesWith explains the pane in slot, and puts more notes between how it fares there and the words that its rules use.
func (s *Session) paneNotesWith(a *arrangement, slot int, more ...ui.Note) []ui.Note {
	notes, words := s.PaneNotes(a.owned, slot), s.PaneRules(a.owned.Lantern[slot].Card)[1:]
	at := slices.IndexFunc(notes, func(n ui.Note) bool { return len(words) > 0 && n.Title == words[0].Title })
	if at < 0 {
		at = len(notes)
	}
	return slices.Insert(notes, at, more...)
}

// drawArrangement draws a lantern with its dark panes and its links. The pane in the marked slot, if any, stands out.
func (s *Session) drawArrangement(f *ui.Frame, a *arrangement, l *lantern.Layout, marked int) {
	defer f.Mute()()
	clock := f.Ambient()
	l.DrawGlow(f.Canvas, 0.8, clock)
	l.DrawHousing(f.Canvas)
	for slot, pane := range a.owned.Lantern {
		shown, r := lantern.Pane{Pane: pane, Art: s.Art(&pane.Def.Info), Dark: a.standings[slot].Dark}, l.Place(lantern.PlaceOf(a.owned, slot))
		if pane.Shaded {
			shown.Shutter = 1
		} else if slot == marked && !shown.Dark {
			shown.Flare = 0.5
		}
		if width := a.owned.Form().LitSlots; width > 0 && !pane.Lit && a.owned.InBeam(slot, s.beamTurn()) {
			l.DrawBeam(f.Canvas, r, 0.6)
		}
		shown.Draw(f.Canvas, r, clock)
		if slot == marked {
			f.Outline(paint.Arch, r, geom.Clamp(r.W/14, 2, 3.5), paint.White)
		}
		if r.W >= 24 {
			s.drawPaneCounter(f, pane, r.Move(0, -4))
		}
	}
	l.DrawLenses(f.Canvas)
	for from, standing := range a.standings {
		for _, to := range standing.Links {
			first, last := min(from, to), max(from, to)
			round := last > first+1 && a.owned.Neighbour(last, content.ToRight) == first
			l.DrawLink(f.Canvas, lantern.Link{From: lantern.PlaceOf(a.owned, from), To: lantern.PlaceOf(a.owned, to), Round: round}, 1, clock, paint.Gold)
		}
	}
}

// beamTurn is the turn whose beam is shown: between fights, the first.
func (s *Session) beamTurn() int64 {
	if s.Run().Phase() == engine.InCombat {
		return max(1, s.View.Turn)
	}
	return 1
}
