package workshop

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
)

// A change is what one Undo takes back, and what was picked when it was made.
type change struct {
	list  content.List
	id    string
	edits []draft.Edit
}

const mostChanges = 200

// apply saves an edit, which Undo can then take back.
func (w *Workshop) apply(edit draft.Edit) error {
	return w.applyAll(func() (draft.Edit, error) { return edit, nil })
}

// applyAll saves edits as one change: all of them, or none. Each is worked out once the one before is saved.
func (w *Workshop) applyAll(edits ...func() (draft.Edit, error)) error {
	made := change{list: w.list, id: w.wanted}
	for _, next := range edits {
		edit, err := next()
		if err == nil && !edit.Idle() {
			if err = w.save(edit); err == nil {
				made.edits = append(made.edits, edit)
			}
		}
		if err != nil {
			return errors.Join(err, w.takeBack(&made))
		}
	}
	if len(made.edits) > 0 {
		w.history = append(w.history[max(0, len(w.history)-mostChanges+1):], made)
	}
	return nil
}

func (w *Workshop) save(edit draft.Edit) error {
	defer w.reload()
	return w.bench.Save(edit)
}

// takeBack reverses a change's edits from the last, and leaves in it those that it could not.
func (w *Workshop) takeBack(c *change) error {
	for i, edit := range slices.Backward(c.edits) {
		if err := w.save(edit.Reverse()); err != nil {
			return err
		}
		c.edits = c.edits[:i]
	}
	return nil
}

func (w *Workshop) undo() {
	last := &w.history[len(w.history)-1]
	err := w.takeBack(last)
	w.host.Toasts().Clear()
	w.report(err)
	switch {
	case err == nil:
		w.history = w.history[:len(w.history)-1]
		w.pick(last.list, last.id)
	case errors.Is(err, draft.ErrChanged): // no earlier edit of that file can be taken back either
		file := last.edits[len(last.edits)-1].File
		w.history = slices.DeleteFunc(w.history, func(c change) bool {
			return slices.ContainsFunc(c.edits, func(e draft.Edit) bool { return e.File == file })
		})
	}
}
