//go:build !js

package saves

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"maps"
	"path"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/history"
)

func gzipped(text string) []byte {
	var packed bytes.Buffer
	w := must(gzip.NewWriterLevel(&packed, gzip.BestSpeed))
	must(w.Write([]byte(text)))
	check(w.Close())
	return packed.Bytes()
}

func labelled(files history.Memory) []byte {
	files[labelName] = []byte(`{"format":1}`)
	return zipUp(files)
}

// briefSaves has three past runs, and one in progress.
func briefSaves() history.Memory {
	files, c := history.Memory{}, career{lib: brief()}
	store := &Store{files: files}
	for book := store.History(); c.session == nil || c.session.Serial() < 3; c.enterIfOver(book) {
		c.step()
		check(store.SaveRun(c.session))
	}
	return files
}

func TestAnArchiveOpensAfterBeingUnpackedAndZippedAgain(t *testing.T) {
	files := briefSaves()
	files[labelName] = []byte("{\r\n  \"format\": 1\r\n}")
	again := history.Memory{"__MACOSX/saves/._run.json": nil, "saves/.DS_Store": nil, "saves/../run.json": nil}
	for name, data := range files {
		again[path.Join("saves", name)] = data
	}
	delete(files, sparePrefix+firstPage) // an archive carries no spares
	if opened := must(OpenArchive(zipUp(again))); !maps.EqualFunc(opened.files.(history.Memory), files, bytes.Equal) {
		t.Errorf("it holds %q", must(opened.files.Names()))
	}
}

func TestArchivesPastALimitAreRefused(t *testing.T) {
	pages := history.Memory{}
	for n := range 11 {
		pages[fmt.Sprintf("history-%d.json.gz", n+1)] = gzipped(strings.Repeat(",", 290_000))
	}
	whole := labelled(history.Memory{"packs-0.gz": []byte("some packs")})
	for want, zipped := range map[string][]byte{
		"more than 96 MB":          labelled(history.Memory{runName: make([]byte, mostArchiveBytes+1)}),
		"more than 100000 files":   bytes.Repeat([]byte("PK\x01\x02"), mostArchiveFiles+1),
		"more than 3000000 values": labelled(pages),
		"damaged: packs-0.gz":      bytes.Replace(whole, []byte("some packs"), []byte("same packs"), 1),
	} {
		if _, err := OpenArchive(zipped); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	if _, err := OpenArchive(zipUp(history.Memory{"cards.yaml": nil})); !errors.Is(err, ErrNotSaves) {
		t.Errorf("a pack gives %v", err)
	}
}

// FuzzSaves changes one file of a set of saves, under its compression, and then imports them.
func FuzzSaves(f *testing.F) {
	files, lib := briefSaves(), brief()
	names := must(files.Names())
	for i, name := range names {
		var plain bytes.Buffer
		if r, err := gzip.NewReader(bytes.NewReader(files[name])); err == nil {
			must(plain.ReadFrom(r))
			f.Add(uint(i), plain.Bytes())
		} else {
			f.Add(uint(i), files[name])
		}
	}
	f.Fuzz(func(t *testing.T, which uint, data []byte) {
		theirs, name := &Store{files: maps.Clone(files)}, names[which%uint(len(names))]
		if strings.HasSuffix(name, packsSuffix) {
			data = gzipped(string(data))
		}
		check(theirs.files.Write(name, data))
		if run, notice := theirs.LoadRun(lib); run == nil && notice == "" {
			t.Error("the run has gone, with no notice")
		}
		ours := history.Memory{}
		book := history.Open(ours)
		check(book.Merge(theirs.History()))
		for number := 1; number <= book.Len(); number++ {
			if tape, err := book.Tape(must(book.Run(number))); err == nil {
				_, _ = tape.Reel(lib) // it may well diverge
			}
		}
		for name := range ours {
			if !isSave(name) {
				t.Errorf("the import wrote %q", name)
			}
		}
	})
}
