package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
)

// ErrDamaged is what a decoder gives [Load] for a file that no version could open.
var ErrDamaged = errors.New("it is damaged")

// Load decodes a file. If that is damaged and has a good spare, it is set aside and the
// spare takes its place. A spare that is damaged, missing or behind is made again.
func Load[T any](s *Store, name string, decode func([]byte) (T, error)) (value T, err error) {
	data, err := s.Read(name)
	if err != nil {
		return value, err
	}
	value, err = decode(data)
	if k, _ := kindOf(name); !k.spared {
		return value, err
	}
	spare, unread := s.Read(sparePrefix + name)
	switch {
	case bytes.Equal(data, spare):
	case err == nil:
		s.change(Change{Name: sparePrefix + name, Data: data})
	case errors.Is(err, ErrDamaged) && unread == nil:
		if mended, also := decode(spare); also == nil {
			kept := s.SetAside(name, data)
			s.Write(name, spare)
			s.Notify(say.Sentences(say.Text("%s was damaged, so its spare copy was loaded.", s.game.file(name)), KeptAs(kept)))
			return mended, nil
		}
	}
	return value, err
}

// LoadOrReset is [Load] for a file that the game can do without. One that is missing gives the zero
// value. So does one that is damaged past its spare: it is set aside, and the player is told what was lost.
func LoadOrReset[T any](s *Store, name string, decode func([]byte) (T, error), lost string) (T, error) {
	value, err := Load(s, name, decode)
	if errors.Is(err, ErrDamaged) {
		var data []byte
		if data, err = s.Read(name); err == nil {
			s.Notify(say.Sentences(lost, KeptAs(s.SetAside(name, data))))
			s.Remove(name)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return value, err
}

// SetAside keeps what a file held under a name that the game never writes to again, and returns that name as it is stored.
func (s *Store) SetAside(name string, data []byte) (kept string) {
	for n := 1; ; n++ {
		kept = fmt.Sprintf("%s%d.%s", keptPrefix, n, name)
		if strings.HasPrefix(name, RunPrefix) {
			kept = fmt.Sprintf("%s%d.json", keptRunPrefix, n)
		}
		// A device that can read nothing would be searched for ever.
		const mostTries = 10_000
		switch there, err := s.Read(kept); {
		case errors.Is(err, fs.ErrNotExist) || err != nil && n > mostTries:
			s.change(Change{Name: kept, Data: data})
			return s.game.file(kept)
		case err == nil && bytes.Equal(there, data):
			return s.game.file(kept)
		}
	}
}

// KeptAs tells the player where [Store.SetAside] put a file.
func KeptAs(name string) string { return say.Text("The damaged file is kept as %s.", name) }
