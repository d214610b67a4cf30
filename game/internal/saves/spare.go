package saves

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"regexp"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
)

const sparePrefix = "spare."

// mostBrowserSpareBytes keeps a second copy of large packs from crowding out the run.
const mostBrowserSpareBytes = 256 << 10

// hasSpare matches the files that nothing else could make again. The run has its previous copy.
var hasSpare = regexp.MustCompile(`^(settings\.json|(shelf|history-\d+)\.json\.gz)$`).MatchString

// writeSpare may fail unnoticed: the file itself is saved, and the next launch tries again.
func (s *Store) writeSpare(name string, data []byte) {
	if s.place == "" && len(data) > mostBrowserSpareBytes {
		_ = s.files.Remove(sparePrefix + name)
	} else {
		_ = s.files.Write(sparePrefix+name, data)
	}
}

// Mend puts its spare copy in the place of each damaged file, which is kept. It comes before
// anything is loaded, and [Store.LoadRun] passes on what it did.
func (s *Store) Mend() {
	if s.fault != nil {
		return
	}
	names, _ := s.files.Names() // what cannot be mended is left for its reader to report
	for _, name := range names {
		if hasSpare(name) {
			s.mend(name)
		}
	}
}

func (s *Store) mend(name string) {
	data, err := s.files.Read(name)
	spare, _ := s.files.Read(sparePrefix + name)
	switch {
	case err != nil || bytes.Equal(data, spare):
	case isWhole(name, data):
		s.writeSpare(name, data)
	case isWhole(name, spare):
		if kept, err := s.setAside("kept-%d."+name, data); err == nil && s.files.Write(name, spare) == nil {
			s.notice = say.Sentences(s.notice, say.Text("%s was damaged, so its spare copy was loaded.", name), say.Text("The damaged file is kept as %s.", kept))
		}
	}
}

func isWhole(name string, data []byte) bool {
	if !strings.HasSuffix(name, packsSuffix) {
		return json.Valid(data)
	}
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return false
	}
	size, err := io.Copy(io.Discard, io.LimitReader(r, mostShelfBytes+1))
	return err == nil && size <= mostShelfBytes
}
