package workshop

import (
	"errors"
	"fmt"
	"io"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// pictureTools has one button, or none where the platform picks no files.
func (w *Workshop) pictureTools() []ui.Button {
	if !w.host.Device().PicksFiles {
		return nil
	}
	control := w.control("picture", "Picture", screen.To(w.host, screen.PickPicture))
	control.Disabled = w.picked == nil
	return []ui.Button{{Control: control, Detail: "Pick or drop an .svg for what is shown"}}
}

// AddPicture makes a file that was dropped or picked the motif of the definition that is shown, or says why not.
func (w *Workshop) AddPicture(name string, open func() (io.ReadCloser, error)) {
	svg, err := readPicture(open)
	if err == nil {
		err = w.draw(svg)
	}
	if err != nil {
		w.host.Open(&widget.NotesPage{Host: w.host, Title: "Picture not added", Notes: []ui.Note{{Title: name, Body: phrase.Sentence(w.faultNotes(err)[0].Body)}}})
		return
	}
	w.host.Toasts().Clear()
	w.host.Toasts().Tell(fmt.Sprintf("%s has its new picture. Undo takes it back.", content.InfoOf(w.picked).Title))
}

func readPicture(open func() (io.ReadCloser, error)) ([]byte, error) {
	file, err := open()
	if err != nil {
		return nil, err
	}
	svg, err := io.ReadAll(io.LimitReader(file, motif.MostBytes+1))
	if err := errors.Join(err, file.Close()); err != nil {
		return nil, err
	}
	if err := motif.Check(svg); err != nil {
		return nil, fmt.Errorf("it cannot be drawn: %w", err)
	}
	return svg, nil
}

func (w *Workshop) draw(svg []byte) error {
	if w.bench.Refresh() {
		w.reload()
	}
	if w.picked == nil {
		return errors.New("nothing is picked; first add the card, or whatever else it is a picture of")
	}
	write, icon := w.draft.Draw(w.picked, svg)
	if content.InfoOf(w.picked).Icon == icon {
		return w.apply(write)
	}
	return w.applyAll(func() (draft.Edit, error) { return write, nil }, func() (draft.Edit, error) {
		field, found := w.field("icon")
		if !found {
			return draft.Edit{}, errors.New("this has no icon to give it to")
		}
		return field.Set(draft.Plain, icon)
	})
}
