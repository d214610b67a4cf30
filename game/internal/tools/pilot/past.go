package pilot

import (
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// Remember enters a plan's run in the history, as if it had been played and had ended at the given time.
func (s *Store) Remember(plan *Plan, marks record.Marks, ended time.Time) error {
	session, _, err := plan.Until(func(*engine.Run, engine.Command) bool { return false })
	if err != nil {
		return err
	}
	files := store.New(s.files())
	defer files.Flush()
	book := history.Open(files)
	session.Mark(marks)
	session.Stamp(ended, book.Len())
	return book.Add(session, ended)
}
