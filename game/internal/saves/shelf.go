package saves

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"github.com/glasswick/glasswick/engine/say"
)

// shelfName holds the packs that the player has added. It is compressed because a browser's storage is small.
const shelfName = "shelf.json" + packsSuffix

// The shelf's own limits come to less than these.
const mostShelfBytes, mostShelfValues = 64 << 20, 600_000

// LoadShelf returns what SaveShelf was last given, or fails with fs.ErrNotExist.
// A damaged file is set aside, so the error that says so comes only once.
func (s *Store) LoadShelf() ([]byte, error) {
	packed, err := s.files.Read(shelfName)
	if err != nil {
		return nil, err
	}
	var plain []byte
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		plain, err = io.ReadAll(io.LimitReader(r, mostShelfBytes+1))
	}
	if err == nil && len(plain) <= mostShelfBytes && bytes.Count(plain, []byte(",")) <= mostShelfValues {
		return plain, nil
	}
	kept, err := s.setAside("kept-%d."+shelfName, packed)
	if err == nil {
		err = s.storage().Remove(shelfName)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged", shelfName)
	}
	s.notice = say.Sentences(s.notice, say.Text("The packs that you added were damaged, and must be added again."), say.Text("The damaged file is kept as %s.", kept))
	return s.files.Read(shelfName)
}

// SaveShelf replaces the player's packs.
func (s *Store) SaveShelf(data []byte) error {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, err := w.Write(data)
	if err = errors.Join(err, w.Close()); err == nil {
		err = s.storage().Write(shelfName, packed.Bytes())
	}
	if err != nil {
		return fmt.Errorf("storing the packs: %w", err)
	}
	return nil
}
