package workshop

import (
	"slices"

	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/say"
)

// useNouns has previews and sandboxes speak in the game's own words. The workshop's own text does not pass
// through say, so fields keep their names. Scenarios quote the log in the usual words, which a check therefore needs.
func (w *Workshop) useNouns() {
	checking := slices.ContainsFunc(w.inquiries, func(q *inquiry) bool { return q.request.Kind == job.Check && !q.Over })
	if checking || w.draft == nil {
		w.rename(nil)
	} else {
		w.rename(w.draft.Library.Theme().Nouns)
	}
}

func (w *Workshop) rename(nouns say.Nouns) {
	if say.Rename(nouns) {
		w.preview = preview{}
		w.host.ClearPictures()
		w.host.Redraw()
	}
}
