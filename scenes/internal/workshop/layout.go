package workshop

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// workshopLayout places the parts of the workshop. Only a wide screen has room
// for the list, the tools and the notes; on the others buttons open the first two.
type workshopLayout struct{ title, tools, list, source, picture, notes, inspector, footer geom.Rect }

// faceGap is the room between a card's two forms.
const faceGap = 24

func layOutWorkshop(m ui.Metrics) workshopLayout {
	const sourceHeight = 20
	var l workshopLayout
	r := m.Safe.Inset(8, 4)
	switch m.Form {
	case ui.Wide:
		r = r.Within(1400, r.H).Inset(8, 4)
		l.tools = r.CutTop(ui.Touch)
		l.title = l.tools.CutLeft(220)
		r.CutTop(8)
		l.list, l.inspector = r.CutLeft(220), r.CutRight(440)
		r = r.Inset(20, 0)
		l.source, l.footer = r.CutTop(sourceHeight), r.CutBottom(48)
		l.picture = r.CutTop(min(1.4, (r.W-faceGap)/2/cards.Width)*cards.Height+28).Inset(0, 14)
		l.notes = r.Within(2*1.4*cards.Width+faceGap, r.H).Inset(0, 6)
	case ui.Portrait:
		r = r.Within(540, r.H)
		l.source, l.footer = r.CutTop(sourceHeight+4), r.CutBottom(56).Inset(0, 4).Move(0, 2)
		l.picture = r.CutTop(geom.Clamp(min((r.W-faceGap-8)/2/cards.Width, r.H/3/cards.Height), 1, 1.3)*cards.Height+20).Inset(0, 10)
		l.inspector = r
	case ui.Compact:
		column := r.CutLeft(2*cards.Width + faceGap)
		r.CutLeft(4)
		l.inspector, l.footer = r, column.CutBottom(ui.Touch)
		l.title = column.CutTop(geom.Clamp(column.H-cards.Height-16-sourceHeight, 0, 40))
		l.source = column.CutTop(sourceHeight)
		l.picture = column.Within(column.W, cards.Height)
	}
	return l
}

// Build implements [screen.Screen].
func (w *Workshop) Build(f *ui.Frame) {
	f.Scope = "workshop"
	if w.stored() {
		f.Back = w.Leave
	}
	w.host.Backdrop().DrawVault(f)
	if w.draft == nil {
		w.buildUnloaded(f)
		return
	}
	l := layOutWorkshop(f.Metrics)
	if l.title.H >= 28 {
		f.Heading(w.Title(), l.title)
	}
	if w.picked == nil {
		w.buildUnpicked(f, l.picture)
	} else {
		w.drawSource(f, l.source)
		w.buildPreview(f, l.picture, l.notes)
	}
	widget.AddRow(f, l.footer, 150, w.buttons(f.Form))
	w.buildUnsaved(f, &l.inspector)
	w.buildFaults(f, &l.inspector)
	w.buildInspector(f, l.inspector)
	if f.Form == ui.Wide {
		w.buildList(f, l.list)
		w.buildTools(f, l.tools)
	}
}

// Title implements [screen.Titled].
func (w *Workshop) Title() string { return "Workshop" }

func (w *Workshop) buildUnloaded(f *ui.Frame) {
	r := f.Safe.Inset(16, 8).Within(520, 300)
	f.Heading(w.Title(), r.CutTop(50))
	f.Paragraph("This pack does not load. "+w.mending(), theme.Body, r.CutTop(76), paint.Centre, paint.Parchment)
	footer := r.CutBottom(48)
	w.buildFaults(f, &r)
	widget.AddRow(f, footer, 150, w.toolsButton())
}

func (w *Workshop) buttons(form ui.Form) []ui.Button {
	list := ui.Button{Control: w.control("list", "List", w.openList)}
	undo := ui.Button{Control: w.control("undo", "Undo", w.undo)}
	try := ui.Button{Control: w.control("try", "Try it", w.tryIt), Look: ui.Bright}
	list.Key, undo.Key, undo.Disabled, undo.Repeats = ui.Deck, ui.Undo, len(w.history) == 0, true
	try.Disabled = w.picked == nil || !w.mayTry()
	if form == ui.Wide {
		return []ui.Button{undo, try}
	}
	return slices.Concat([]ui.Button{list}, w.toolsButton(), []ui.Button{undo, try})
}

func (w *Workshop) drawSource(f *ui.Frame, r geom.Rect) {
	file, line := w.draft.Source(w.picked)
	f.Text(fmt.Sprintf("%s · %s, line %d", content.InfoOf(w.picked).ID, file, line), theme.Caption, r, paint.Centre, paint.Mist)
}

// buildFaults takes room from the top of r for the first mistake, if there is one.
func (w *Workshop) buildFaults(f *ui.Frame, r *geom.Rect) {
	if len(w.faults) == 0 {
		return
	}
	first, font := w.faults[0], theme.Caption
	title := phrase.JoinWith(" · ", first.Title, "last good version shown")
	if w.draft == nil || theme.Tag.Width(title) > r.W-20 {
		title = first.Title
	}
	if more := len(w.faults) - 1; more > 0 {
		title = phrase.JoinWith(" · ", first.Title, fmt.Sprintf("and %d more", more))
	}
	control := w.control("faults", phrase.JoinWith(": ", title, first.Body), func() {
		const mostShown = 100
		w.host.Open(&widget.NotesPage{Host: w.host, Title: "Mistakes", Notes: w.faults[:min(len(w.faults), mostShown)]})
	})
	control.Rect = r.CutTop(34 + min(font.Height(first.Body, r.W-20), 4*font.Leading()))
	r.CutTop(6)
	rim := paint.Rose
	if f.Add(control).Hot {
		rim = paint.Gold
	}
	f.Fill(control.Rect, 10, paint.Wine.Mix(paint.Lead, 0.45))
	f.Stroke(control.Rect, 10, 1.5, rim)
	text := control.Rect.Inset(10, 7)
	f.Text(title, theme.Tag, text.CutTop(20), paint.Left, paint.Rose)
	f.Clipped(text).Paragraph(first.Body, font, geom.R(text.X, text.Y, text.W, font.Height(first.Body, text.W)), paint.Left, paint.Parchment)
}
