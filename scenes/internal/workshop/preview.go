package workshop

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A preview is how a definition looks to a player. It is made again when the pack is.
type preview struct {
	def content.Definition
	portrayal
	scroll ui.Scroll
}

// A portrayal is a picture, and a column of text.
type portrayal struct {
	draw func(*ui.Frame, geom.Rect)
	// broad is set for a picture that needs the whole width.
	broad bool
	// strips, if set, come before the notes.
	strips func(f *ui.Frame, width float64) []widget.Strip
	notes  []ui.Note
}

// buildPreview shows the definition that is picked as a player would see it. There may be no room for notes.
func (w *Workshop) buildPreview(f *ui.Frame, picture, notes geom.Rect) {
	if w.card() != nil {
		w.buildFaces(f, picture)
		w.drawNotes(f, notes)
		return
	}
	p := &w.preview
	if p.def != w.picked {
		if p.def != nil && content.InfoOf(p.def).ID != content.InfoOf(w.picked).ID {
			p.scroll = ui.Scroll{}
		}
		p.def, p.portrayal = w.picked, portray(w.host, tips.Explainer{Lib: w.draft.Library}, w.picked)
	}
	column, strips := notes.Union(picture), p.column
	switch {
	case !notes.Empty():
		p.draw(f, column.CutTop(column.H*0.42).Inset(0, 4))
		column.CutTop(8)
	case p.broad:
		strips = func(f *ui.Frame, width float64) []widget.Strip {
			return append([]widget.Strip{{Height: picture.H * 0.62, Build: func(r geom.Rect) { p.draw(f, r.CutTop(r.H-6)) }}}, p.column(f, width)...)
		}
	default:
		side := column.CutLeft(column.W * 0.34)
		p.draw(f, side.Within(side.W-8, side.W*1.5))
	}
	theme.TextPanel.Draw(f, column)
	widget.ScrollStrips(f, &p.scroll, column.Inset(2, 2), strips)
}

func (p *portrayal) column(f *ui.Frame, width float64) (strips []widget.Strip) {
	if p.strips != nil {
		strips = p.strips(f, width)
	}
	return append(strips, noteStrips(f, "note", p.notes, width)...)
}

// noteStrips makes each note a control, so that the keys can scroll to it.
func noteStrips(f *ui.Frame, id string, notes []ui.Note, width float64) (strips []widget.Strip) {
	const gap = 8
	for i, note := range notes {
		if note.Title == "" && note.Body == "" {
			continue
		}
		one := notes[i : i+1]
		strips = append(strips, widget.Strip{Height: f.NotesHeight(one, width) + gap, Build: func(r geom.Rect) {
			r.CutBottom(gap)
			f.Add(ui.Control{ID: ui.ID(id, i), Label: widget.NotesLabel(one), Rect: r})
			f.Notes(one, r)
		}})
	}
	return strips
}

func portray(host screen.Host, x tips.Explainer, def content.Definition) portrayal {
	info := content.InfoOf(def)
	plain := portrayal{draw: func(f *ui.Frame, r geom.Rect) { drawFigure(f, x.Art(info), info.Title, r) }}
	switch def := def.(type) {
	case *content.Status:
		return portrayStatus(x, def)
	case *content.Enemy:
		return portrayEnemy(x, def)
	case *content.Encounter:
		return portrayEncounter(x, def)
	case *content.Event:
		return portrayEvent(x, def)
	case *content.Act:
		return portrayAct(x.Lib, def)
	case *content.Keeper:
		return portrayKeeper(host, x, def, plain)
	case *content.Lantern:
		plain.strips, plain.notes = housingStrips(x.Lib, def), x.LanternPage(def)
	case *content.Oil:
		plain.notes = x.OilPage(def)
	default:
		plain.notes = []ui.Note{{Title: phrase.Capital(content.ListOf(def).One()), Body: ruleOf(def)}, {Body: info.Description}}
	}
	return plain
}

// drawFigure stands a picture on a ledge, over its name.
func drawFigure(f *ui.Frame, art paint.Art, title string, r geom.Rect) {
	const ledge, largest = 11, 190
	font := theme.Name
	if font.Width(title) > r.W {
		font = theme.TinyName
	}
	name := font.Height(title, r.W) + 6
	side := min(r.W-12, r.H-name-ledge, largest)
	r = r.Within(r.W, side+ledge+name)
	f.Figure(art, r.CutTop(side))
	decor.Ledge(f.Canvas, r.CutTop(ledge).Within(side+12, ledge))
	f.Paragraph(title, font, r, paint.Centre, paint.Gold)
}

// ruleOf is the generated text of a definition that has no preview of its own.
func ruleOf(def content.Definition) string {
	switch def := def.(type) {
	case *content.Counter:
		return wording.Counter(def)
	case *content.Dusk:
		return wording.Dusk(def)
	case *content.Twist:
		return wording.Twist(def)
	case *content.Climb:
		return wording.Twist((*content.Twist)(def))
	case *content.Challenge:
		return wording.Challenge(def)
	case *content.Feat:
		return say.Sentences(wording.Feat(def), wording.FeatOpens(def))
	}
	return ""
}
