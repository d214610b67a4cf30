package saves

import (
	"errors"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// ShelfChanged takes up the shelf's content, or shows every reason why it could not change.
func ShelfChanged(host screen.Host, failure string, err error) bool {
	const mostShown = 100
	if err == nil {
		host.Stack().Refresh()
		return true
	}
	notes := []ui.Note{{Body: phrase.Sentence(err.Error())}}
	if problems, ok := errors.AsType[content.Problems](err); ok {
		notes = nil
		for _, p := range problems[:min(len(problems), mostShown)] {
			notes = append(notes, ui.Note{Title: say.Text("%s, line %d", p.File, p.Line), Body: p.Message})
		}
		if more := len(problems) - mostShown; more > 0 {
			notes = append(notes, ui.Note{Body: say.Text("And %d more, which glasswick check lists.", more)})
		}
	}
	host.Open(&widget.NotesPage{Host: host, Title: failure, Notes: notes})
	return false
}
