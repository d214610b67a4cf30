package shelf

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

type nowhere struct{}

func (nowhere) LoadShelf() ([]byte, error) { return nil, fs.ErrNotExist }
func (nowhere) SaveShelf([]byte) error     { return nil }

func TestAFullShelfRefusesAPackAndKeepsTheRest(t *testing.T) {
	for _, c := range []struct{ fit, size int }{{50, 1}, {1, 17 << 20}} {
		lib, err := content.Load(content.Pack{Name: "core"})
		if err != nil {
			t.Fatal(err)
		}
		s := Open(nowhere{}, lib)
		pack := func(i int) content.Pack {
			return content.Pack{Name: fmt.Sprint(i), Files: map[string][]byte{"a.svg": make([]byte, c.size)}}
		}
		for i := range c.fit {
			s.entries = append(s.entries, entry{Pack: pack(i)}) // switched off
		}
		if err := s.Add(pack(c.fit)); err == nil || !strings.Contains(err.Error(), "at most 50 packs, of 32 MB") || len(s.Packs()) != c.fit {
			t.Errorf("%+v: adding one more gives %v, and leaves %d packs", c, err, len(s.Packs()))
		}
		if err := s.Add(content.Pack{Name: "0"}); err != nil {
			t.Errorf("%+v: replacing one gives %v", c, err)
		}
	}
}
