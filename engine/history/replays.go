package history

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

func replayName(s *Summary) string {
	return fmt.Sprintf("%s%06d-%s-%s%s", store.ReplayPrefix, s.Number, s.ID, s.Content, suffix)
}

// Library returns the content that a run was played with, which is current if that has not changed.
func (h *History) Library(s *Summary, current *content.Library) (*content.Library, error) {
	return record.KeptPacks(h.files, s.Content, current)
}

// Recording returns a run's replay.
func (h *History) Recording(s *Summary) (*record.Recording, error) {
	recording, err := store.Load(h.files, replayName(s), replayFile.Decode)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("it is no longer stored")
	} else if err != nil {
		return nil, err
	}
	return &recording, nil
}
