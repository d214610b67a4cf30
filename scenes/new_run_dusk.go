package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A duskPicker steps through the levels of difficulty. A locked one can be read, but not played.
type duskPicker struct {
	app    *App
	lib    *content.Library
	keeper *content.Keeper
	level  int
	scroll ui.Scroll
}

// offerTo changes the keeper, and comes down to a level that is open to them.
func (p *duskPicker) offerTo(keeper *content.Keeper) {
	p.keeper = keeper
	p.level = min(p.level, p.highestOpen())
}

func (p *duskPicker) highestOpen() int {
	return min(p.app.profile.OpenDusk(p.keeper.ID, p.app.settings.UnlockAll), len(p.lib.Dusks))
}

func (p *duskPicker) locked() bool { return p.level > p.highestOpen() }

func (p *duskPicker) build(f *ui.Frame, r geom.Rect) {
	f.Panel(r, 9, paint.Sepia)
	row := r.CutTop(ui.Touch+8).Inset(4, 4)
	stepper := func(id, sign, label string, to int, r geom.Rect) {
		f.Button(ui.Button{Caption: sign, Control: ui.Control{ID: id, Label: label, Rect: r, Disabled: to < 0 || to > len(p.lib.Dusks), Repeats: true, Tap: func() {
			p.level, p.scroll = to, ui.Scroll{}
		}}})
	}
	stepper("dusk-down", "−", say.Text("Lower Dusk, now %d", p.level), p.level-1, row.CutLeft(52))
	stepper("dusk-up", "+", say.Text("Higher Dusk, now %d", p.level), p.level+1, row.CutRight(52))
	f.Text(say.Text("Dusk %d", p.level), typeset.Smallcaps.At(22), row.CutTop(26), paint.Centre, paint.Gold)
	p.drawLevels(f, row.Inset(8, 2))
	buildRules(f, &p.scroll, r.Inset(2, 2), p.notes(), duskNotes(p.lib, len(p.lib.Dusks))[p.level:])
}

// drawLevels draws a gem for each level: lit up to the chosen one, and a mere dot where locked.
func (p *duskPicker) drawLevels(f *ui.Frame, r geom.Rect) {
	for i, cell := range r.Row(len(p.lib.Dusks), r.H*0.85, 5) {
		switch level := i + 1; {
		case level > p.highestOpen() && level <= p.level:
			f.Outline(paint.Diamond, cell, 1.5, paint.Rose)
		case level > p.highestOpen():
			f.Dot(cell.Centre(), 2, paint.Slate)
		case level <= p.level:
			f.Shape(paint.Diamond, cell, paint.Lilac, paint.Gloam)
		default:
			f.Outline(paint.Diamond, cell, 1.5, paint.Lilac)
		}
	}
}

// notes gives the rules of the chosen level, the newest first.
func (p *duskPicker) notes() []ui.Note {
	notes := duskNotes(p.lib, p.level)
	slices.Reverse(notes)
	switch {
	case p.locked():
		how := say.Text("Win at Dusk %d as the %s, or unlock everything in Settings.", p.level-1, p.keeper.Title)
		return append([]ui.Note{{Title: say.Text("Locked"), Body: how}}, notes...)
	case p.level > 0:
		return notes
	case p.highestOpen() > 0 || len(p.lib.Dusks) == 0:
		return []ui.Note{{Body: say.Text("The plain climb, with no added rule.")}}
	default:
		return []ui.Note{{Body: say.Text("The plain climb. Each win opens a darker level to this keeper, with one more rule.")}}
	}
}

// duskNotes states the rules that hold at a level.
func duskNotes(lib *content.Library, level int) []ui.Note {
	var notes []ui.Note
	for i, dusk := range lib.Dusks[:level] {
		notes = append(notes, ui.Note{Title: say.Facts(duskName(i+1), dusk.Title), Body: wording.Dusk(dusk)})
	}
	return notes
}

func twistNotes(twists []*content.Twist) []ui.Note {
	var notes []ui.Note
	for _, twist := range twists {
		notes = append(notes, ui.Note{Title: twist.Title, Body: wording.Twist(twist)})
	}
	return notes
}

// ruleStrips writes notes in little room, each title run into its text.
func ruleStrips(f *ui.Frame, width float64, notes []ui.Note, title, body paint.Colour) []strip {
	const margin, gap = 10, 6
	font := typeset.Regular.At(14)
	if f.Form == ui.Wide {
		font.Size = 16
	}
	var strips []strip
	for _, n := range notes {
		spans := []paint.Span{{Text: n.Title + ". ", Colour: title}, {Text: n.Body, Colour: body}}
		if n.Title == "" {
			spans = spans[1:]
		}
		strips = append(strips, strip{f.Large(font).Height(titled(n.Title, n.Body), width-2*margin) + gap, func(r geom.Rect) {
			f.Spans(spans, font, r.Inset(margin, 0), paint.Left)
		}})
	}
	return strips
}

// buildRules lists the rules in force, and then, dimmed, those still to come.
func buildRules(f *ui.Frame, scroll *ui.Scroll, r geom.Rect, inForce, toCome []ui.Note) {
	f.Add(ui.Control{ID: "rules", Label: notesLabel(inForce), Rect: r})
	strips := ruleStrips(f, r.W, inForce, paint.Gold, paint.Parchment)
	if len(toCome) > 0 {
		dim := paint.Slate.Mix(paint.Mist, 0.3)
		strips = append(strips, strip{28, func(r geom.Rect) {
			f.Text(say.Text("Darker still"), typeset.Smallcaps.At(15), r, paint.Centre, paint.Lilac)
		}})
		strips = append(strips, ruleStrips(f, r.W, toCome, dim, dim)...)
	}
	f.Scroll(scroll, r, heightOf(strips), func(list geom.Rect) { stack(list, strips) })
}

// addedRules are the twists and Dusk rules of the run.
func (t *table) addedRules() []ui.Note {
	return append(twistNotes(t.view.Twists), duskNotes(t.session.Library(), t.view.Dusk)...)
}
