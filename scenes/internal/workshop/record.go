package workshop

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sandbox"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// scenariosFile is where recordings go. A file with nothing but scenarios is left out of players' saves.
const scenariosFile = "scenarios.yaml"

// A recorder shows what was played in a sandbox, for the author to settle what a scenario should expect of it.
type recorder struct {
	*Workshop
	*sandbox.Recording
	// story has how it began, and the steps.
	story                    []ui.Note
	storyScroll, valueScroll ui.Scroll
}

func (w *Workshop) record() {
	recording, err := w.sandbox.game.Record()
	if err != nil {
		w.explain("It cannot be recorded", err)
		return
	}
	r := &recorder{Workshop: w, Recording: recording, story: append([]ui.Note{{Title: "Given", Body: recording.Opening}}, stepNotes(recording.Steps)...)}
	if !slices.EqualFunc(w.sandbox.game.Library().Packs(), w.draft.Library.Packs(), samePack) {
		r.story = slices.Insert(r.story, 0, ui.Note{Title: "The pack has changed", Body: "These values are from before the change, so check may now find others."})
	}
	w.host.Toasts().Clear()
	w.host.Open(r)
}

func samePack(a, b content.Pack) bool { return maps.EqualFunc(a.Files, b.Files, bytes.Equal) }

// stepNotes has a note for each turn, and for each stretch outside a fight.
func stepNotes(steps []sandbox.Step) (notes []ui.Note) {
	for i, step := range steps {
		if i == 0 || step.Turn != steps[i-1].Turn {
			notes = append(notes, ui.Note{Title: "Then"})
			if step.Turn > 0 {
				notes[len(notes)-1].Title = fmt.Sprint("Turn ", step.Turn)
			}
		}
		note := &notes[len(notes)-1]
		note.Body = say.Sentences(note.Body, phrase.Sentence(step.Words))
	}
	return notes
}

func (r *recorder) Build(f *ui.Frame) {
	save := ui.Button{Look: ui.Bright, Control: ui.Control{ID: "confirm", Label: "Save", Tap: r.saveScenario}}
	// With no cancel, a finger that misses a value does not throw the others away.
	widget.Page(r.host, f, "Record a scenario", nil, []ui.Button{widget.CloseButton(r.host, "Cancel", ui.Cancel), save}, func(page geom.Rect) {
		if f.Form == ui.Portrait {
			page = page.Within(540, page.H)
			theme.TextPanel.Draw(f, page)
			widget.ScrollStrips(f, &r.valueScroll, page.Inset(2, 2), func(f *ui.Frame, width float64) []widget.Strip {
				return append(r.storyStrips(f, width), r.valueStrips(f, width)...)
			})
			return
		}
		page = page.Within(1000, page.H)
		story := page.CutLeft(page.W * 0.4)
		page.CutLeft(8)
		theme.TextPanel.Draw(f, story)
		widget.ScrollStrips(f, &r.storyScroll, story.Inset(2, 2), r.storyStrips)
		theme.TextPanel.Draw(f, page)
		widget.ScrollStrips(f, &r.valueScroll, page.Inset(2, 2), r.valueStrips)
	})
}

func (r *recorder) storyStrips(f *ui.Frame, width float64) []widget.Strip {
	const label, gap = 44, 8
	title := &r.Recording.Title
	height := wellHeight(f, *title, width-label)
	return append([]widget.Strip{{Height: height + gap, Build: func(row geom.Rect) {
		row.CutBottom(gap)
		f.Text("Title", theme.Small, row.CutLeft(label), paint.Left, paint.Mist)
		well := r.control("title", phrase.Labelled("Title", *title), func() { r.typeLine("Title", content.TextValue, *title, r.retitle) })
		f.Paragraph(*title, theme.Label, addWell(f, well, row), paint.Left, paint.Parchment)
	}}}, noteStrips(f, "step", r.story, width)...)
}

// wellHeight is the height of a well that holds some text.
func wellHeight(f *ui.Frame, text string, width float64) float64 {
	return max(ui.Touch, f.Large(theme.Label).Height(text, width-2*wellPadding)+16)
}

func (r *recorder) retitle(title string) error {
	if strings.TrimSpace(title) == "" {
		return errors.New("a scenario needs a title")
	}
	r.Recording.Title = title
	return nil
}

func (r *recorder) saveScenario() {
	if err := r.appendScenario(); err != nil {
		r.explain("Not saved", err)
		return
	}
	r.host.Stack().CloseAll()
	news := "The scenario is in " + scenariosFile + "."
	if slices.ContainsFunc(r.Values, func(v *sandbox.Value) bool { return v.Kept && v.Corrected() }) {
		news += " It will fail until the pack does what you expect."
	}
	r.host.Toasts().Tell(news)
}

func (r *recorder) appendScenario() error {
	text, err := r.YAML()
	if err != nil {
		return err
	}
	if r.bench.Refresh() {
		r.reload()
	}
	if len(r.faults) > 0 {
		return fmt.Errorf("the pack has a mistake to mend first: %s", phrase.JoinWith(": ", r.faults[0].Title, r.faults[0].Body))
	}
	edit, err := r.draft.Append(scenariosFile, "scenarios", text)
	if err != nil {
		return err
	}
	return r.apply(edit)
}
