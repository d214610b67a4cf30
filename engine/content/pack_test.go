package content_test

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// zipped returns an archive of files that all hold body. A name that ends in "@" is a link.
func zipped(t testing.TB, body string, names ...string) []byte {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, name := range names {
		name, link := strings.CutSuffix(name, "@")
		header := &zip.FileHeader{Name: name, Method: zip.Deflate}
		if link {
			header.SetMode(fs.ModeSymlink)
		}
		file, err := w.CreateHeader(header)
		if err == nil && !strings.HasSuffix(name, "/") {
			_, err = file.Write([]byte(body))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return archive.Bytes()
}

func TestAZipFromAnyToolGivesTheSameFiles(t *testing.T) {
	want := []string{"a.yaml", "motifs/é.svg"}
	for tool, names := range map[string][]string{
		"plain":      {"a.yaml", "motifs/é.svg", "README.md"},
		"dotted":     {"./", "./a.yaml", "./motifs/é.svg"},
		"Finder":     {"mine/", "mine/a.yaml", "mine/motifs/e\u0301.svg", "mine/.DS_Store", "__MACOSX/mine/._a.yaml", "__MACOSX/b.yaml"},
		"PowerShell": {`mine\a.yaml`, `mine\motifs\é.svg`},
		"Explorer":   {"mine/a.yaml", "mine/motifs/\x82.svg"},
	} {
		pack, err := content.ReadZip("mine.zip", zipped(t, "# body", names...))
		if got := slices.Sorted(maps.Keys(pack.Files)); err != nil || !slices.Equal(got, want) || string(pack.Files["a.yaml"]) != "# body" {
			t.Errorf("%s: got %q and %v", tool, got, err)
		}
	}
}

func TestABadZipIsRefusedWithItsCause(t *testing.T) {
	good := zipped(t, "", "a.yaml")
	for _, c := range []struct {
		archive []byte
		want    string
	}{
		{good[:len(good)/2], "is not a zip file, or is cut short"},
		{zipped(t, "", "notes.txt"), "has no .yaml"},
		{zipped(t, "", "../a.yaml"), "leads outside the pack"},
		{zipped(t, "", `mine\..\..\a.yaml`), "leads outside the pack"},
		{zipped(t, "", "/a.yaml"), "leads outside the pack"},
		{zipped(t, "b.yaml", "a.yaml@"), "a.yaml is a link"},
		{zipped(t, "", "x/a.yaml", `x\a.yaml`), "two files named x/a.yaml"},
		{zipped(t, strings.Repeat(" ", 2<<20+1), "a.yaml"), "a.yaml: this file is larger than 2 MB"},
		{zipped(t, strings.Repeat(" ", 2<<20), numbered(17, "#.svg")...), "16.svg: with this file, the packs come to more than 32 MB"},
		{zipped(t, "", strings.Repeat("a", 496)+".yaml"), "this path is longer than 500 bytes"},
		{append(bytes.Repeat([]byte("PK\x01\x02"), 100_000), good...), "more than 100000 files and folders"},
		{make([]byte, 64<<20+1), "the zip is larger than 64 MB"},
		{withSharedBytes(t), "overlaps another file"},
	} {
		if _, err := content.ReadZip("mine.zip", c.archive); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "mine.zip") {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// withSharedBytes returns an archive whose two entries both claim most of it.
func withSharedBytes(t *testing.T) []byte {
	const sizeField = 20 // of a directory entry
	archive := zipped(t, "", "a.txt", "b.txt")
	for rest, found := archive, true; found; {
		_, rest, found = bytes.Cut(rest, []byte("PK\x01\x02"))
		if found {
			binary.LittleEndian.PutUint32(rest[sizeField-4:], uint32(len(archive)-10))
		}
	}
	return archive
}

func TestAFileWithAnAddedEndingIsNamed(t *testing.T) {
	read := func(file string) (inFolder, inZip error) {
		_, inFolder = content.ReadPack("mine", fstest.MapFS{"a.yaml": {}, file: {}})
		_, inZip = content.ReadZip("mine", zipped(t, "", "a.yaml", file))
		return inFolder, inZip
	}
	for file, meant := range map[string]string{
		"more.yaml.txt": "more.yaml", "deep/more.yml.txt": "more.yml", "moth.svg.txt": "moth.svg", "more.yaml.rtf": "more.yaml",
		"MORE.YAML.TXT": "MORE.YAML", "more.yaml.txt.txt": "more.yaml", "more.yaml (1).txt": "more.yaml", "a.yaml.txt": "a.yaml",
		"more.yaml.docx": "more.yaml", "moth.svg.xml": "moth.svg", "more.yaml ": "more.yaml", "more.yaml.": "more.yaml",
	} {
		inFolder, inZip := read(file)
		for _, err := range []error{inFolder, inZip} {
			if err == nil || !strings.Contains(err.Error(), file+" is not read") || !strings.Contains(err.Error(), "named "+meant+",") {
				t.Errorf("%q gives %v", file, err)
			}
		}
	}
	for _, file := range []string{"README.txt", "yaml.txt", "a.yaml.bak", "a.yaml~", "moth.svg.png", "a.yaml notes.txt", ".a.yaml.txt", "old.yaml.d/notes.txt"} {
		if err := errors.Join(read(file)); err != nil {
			t.Errorf("%q gives %v", file, err)
		}
	}
}

func TestLinksInAFolderAreNotFollowed(t *testing.T) {
	folder := fstest.MapFS{"a.yaml": {}, ".outside/b.yaml": {}, "more": {Mode: fs.ModeSymlink, Data: []byte(".outside")}}
	if pack, err := content.ReadPack("mine", folder); err != nil || len(pack.Files) != 1 {
		t.Errorf("a linked folder gives %v and %v", pack.Files, err)
	}
	folder["c.yaml"] = &fstest.MapFile{Mode: fs.ModeSymlink, Data: []byte(".outside/b.yaml")}
	if _, err := content.ReadPack("mine", folder); err == nil || !strings.Contains(err.Error(), "c.yaml is a link") {
		t.Errorf("a linked file gives %v", err)
	}
}

func TestMotifNamesIgnoreCaseAndComposition(t *testing.T) {
	pack := et.Pack(et.Ware("braise", "rarity: common, icon: ÉCLAT.svg"), et.Ware("plain", "rarity: common"))
	pack.Files["E\u0301clat.SVG"], pack.Files["art/Plain.svg"] = []byte("one"), []byte("two")
	lib, err := content.Load(et.Base(), pack)
	if err != nil {
		t.Fatal(err)
	}
	if got := string(lib.Motif(card(t, lib, "Braise").Icon)) + string(lib.Motif(card(t, lib, "plain").Icon)); got != "onetwo" {
		t.Errorf("the motifs are %q", got)
	}
	pack.Files["plain.svg"] = []byte("three")
	_, err = content.Load(et.Base(), pack)
	if found, _ := errors.AsType[content.Problems](err); len(found) != 1 || !strings.Contains(found.Error(), "already drawn by test/art/Plain.svg") {
		t.Errorf("two motifs of one name give %v", err)
	}
}

func TestASaveNeedNotCarryScenarios(t *testing.T) {
	const scenario = "scenarios: [{title: A, given: {hand: [ember]}, expect: {hp: 50}}]\n"
	lib := et.Load(t, ember+scenario, scenario)
	if got := slices.Sorted(maps.Keys(lib.Packs()[1].Files)); len(lib.Scenarios) != 2 || !slices.Equal(got, []string{"01.yaml"}) {
		t.Errorf("%d scenarios are loaded, and a save would carry %q", len(lib.Scenarios), got)
	}
	if _, err := content.Load(lib.Packs()...); err != nil {
		t.Error(err)
	}
}
