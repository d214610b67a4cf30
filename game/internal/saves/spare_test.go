//go:build !js

package saves

import (
	"bytes"
	"crypto/rand"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/history"
)

const firstPage = "history-1.json.gz"

// settled returns the files of a player with two past runs, settings and a shelf.
func settled(t *testing.T) history.Memory {
	files := history.Memory{}
	p := &player{TB: t, store: &Store{files: files}}
	book := p.store.History()
	for range 2 {
		p.begin(brief())
		p.finish(book)
	}
	check(p.store.SaveSettings([]byte(`{"speed":2}`)))
	check(p.store.SaveShelf([]byte(`{"format":1,"packs":[]}`)))
	return files
}

func mended(files history.Memory) (notice string) {
	store := &Store{files: files}
	store.Mend()
	_, notice = store.LoadRun(nil)
	return notice
}

func TestADamagedFileIsKeptAndItsSpareLoaded(t *testing.T) {
	whole := settled(t)
	for how, spoil := range map[string]func([]byte) []byte{
		"cut short": cutShort,
		"emptied":   func([]byte) []byte { return []byte{} },
		"flipped": func(data []byte) []byte {
			data = slices.Clone(data)
			data[len(data)-1] ^= 4
			return data
		},
	} {
		for _, name := range []string{settingsName, shelfName, firstPage} {
			files, want := maps.Clone(whole), maps.Clone(whole)
			files[name], want["kept-1."+name] = spoil(whole[name]), spoil(whole[name])
			if notice := mended(files); !strings.Contains(notice, "spare copy") || !strings.Contains(notice, "kept-1."+name) {
				t.Errorf("%s, %s: the notice is %q", name, how, notice)
			}
			if notice := mended(files); notice != "" || !reflect.DeepEqual(files, want) {
				t.Errorf("%s, %s: the next launch says %q and has %q", name, how, notice, must(files.Names()))
			}
		}
	}
}

func TestASpareThatIsDamagedMissingOrBehindIsMadeAgain(t *testing.T) {
	whole := settled(t)
	files := maps.Clone(whole)
	files[sparePrefix+firstPage] = cutShort(whole[firstPage])
	files[sparePrefix+settingsName] = []byte(`{"speed":1}`)
	delete(files, sparePrefix+shelfName)
	if notice := mended(files); notice != "" || !reflect.DeepEqual(files, whole) {
		t.Errorf("the notice is %q, or the files are not as they were", notice)
	}
}

func TestMendingLeavesAloneWhatItCannotOrMayNotMend(t *testing.T) {
	files := settled(t)
	files[firstPage], files[sparePrefix+firstPage] = cutShort(files[firstPage]), []byte{}
	delete(files, settingsName) // by a player who wants the defaults
	before := maps.Clone(files)
	if notice := mended(files); notice != "" || !reflect.DeepEqual(files, before) {
		t.Errorf("the notice is %q, or the files have changed", notice)
	}

	files[shelfName] = []byte{}
	before = maps.Clone(files)
	(&Store{files: files, fault: errElsewhere()}).Mend()
	if !reflect.DeepEqual(files, before) {
		t.Error("a second window changed the files")
	}
}

func TestOnlyAFolderKeepsASpareOfLargePacks(t *testing.T) {
	large := make([]byte, mostBrowserSpareBytes+1)
	must(rand.Read(large))
	inBrowser, p := settled(t), newPlayer(t)
	check((&Store{files: inBrowser}).SaveShelf(large))
	if _, spared := inBrowser[sparePrefix+shelfName]; spared {
		t.Error("the browser has a spare")
	}
	check(p.store.SaveShelf(large))
	if !bytes.Equal(must(p.files.Read(sparePrefix+shelfName)), must(p.files.Read(shelfName))) {
		t.Error("the folder's spare differs")
	}
}
