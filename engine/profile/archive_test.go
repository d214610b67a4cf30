package profile_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/store"
)

const labelName = "glasswick-saves.json"

func gzipped(plain []byte) []byte { return store.Compress(plain, func() {}) }

func zipOf(files store.Memory) []byte {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for name, data := range files {
		header := &zip.FileHeader{Name: name}
		if len(data) > 1<<20 {
			header.Method = zip.Deflate
		}
		must(must(w.CreateHeader(header)).Write(data))
	}
	check(w.Close())
	return zipped.Bytes()
}

func labelled(files store.Memory) []byte {
	files[labelName] = []byte(`{"format":1}`)
	return zipOf(files)
}

// exported is the files of a win, a run that was given up, and one in progress.
func exported(tb testing.TB) store.Memory {
	d := newDevice(tb, game(tb))
	d.begin()
	d.win()
	d.begin()
	d.begin()
	d.play(2)
	return must(profile.OpenArchive(d.export()))
}

func TestAnArchiveOpensAfterBeingUnpackedAndZippedAgain(t *testing.T) {
	files := exported(t)
	files[labelName] = []byte("{\r\n  \"format\": 2\r\n}")
	again := store.Memory{"__MACOSX/saves/._run.json": nil, "saves/.DS_Store": nil, "saves/../run.json": nil}
	for name, data := range files {
		again[path.Join("saves", name)] = data
	}
	if opened := must(profile.OpenArchive(zipOf(again))); !maps.EqualFunc(opened, files, bytes.Equal) {
		t.Errorf("it holds %q", must(opened.Names()))
	}
}

func TestArchivesPastALimitAreRefused(t *testing.T) {
	pages := store.Memory{}
	for n := range 11 {
		pages[fmt.Sprintf("history-%d.json.gz", n+1)] = gzipped(bytes.Repeat([]byte(","), 290_000))
	}
	whole := labelled(store.Memory{"packs-0.gz": []byte("some packs")})
	for want, zipped := range map[string][]byte{
		"more than 96 MB":          labelled(store.Memory{store.Run: make([]byte, 96<<20+1)}),
		"more than 100000 files":   bytes.Repeat([]byte("PK\x01\x02"), 100_001),
		"more than 3000000 values": labelled(pages),
		"damaged: packs-0.gz":      bytes.Replace(whole, []byte("some packs"), []byte("same packs"), 1),
		"cut short or damaged":     cutShort(playing(t).export()),
		"newer version":            zipOf(store.Memory{labelName: []byte(`{"format":4}`)}),
	} {
		if _, err := profile.OpenArchive(zipped); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	if _, err := profile.OpenArchive(zipOf(store.Memory{"cards.yaml": nil})); !errors.Is(err, profile.ErrNotSaves) {
		t.Errorf("a pack gives %v", err)
	}
}

// FuzzSaves changes one file of a set of saves, under its compression, and then imports them.
func FuzzSaves(f *testing.F) {
	files, lib := exported(f), game(f)
	names := must(files.Names())
	for i, name := range names {
		plain, err := store.Limit{Bytes: 1 << 20, Values: 1 << 20}.Unpack(files[name])
		if err != nil {
			plain = files[name]
		}
		f.Add(uint(i), plain)
	}
	f.Fuzz(func(t *testing.T, which uint, data []byte) {
		theirs, name := maps.Clone(files), names[which%uint(len(names))]
		theirs[name] = data
		if strings.HasSuffix(name, ".gz") {
			theirs[name] = gzipped(data)
		}
		d := newDevice(t, lib)
		in := d.PlanImport(theirs)
		check(in.Apply())
		if len(d.InProgress()) == 0 && len(in.Faults) == 0 {
			t.Error("the run has gone, with no word")
		}
		d.relaunch("")
		for _, run := range d.History.Readable() {
			if tape, err := d.History.Recording(run); err == nil {
				_, _ = tape.Timeline(lib) // it may well diverge
			}
		}
		for name := range d.disk.Memory {
			if !store.IsSaveOrSpare(name) {
				t.Errorf("the import wrote %q", name)
			}
		}
	})
}
