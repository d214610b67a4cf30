// Package site turns the built site, which plays Glasswick, into one that plays an author's packs.
//
// It compiles nothing. The program and the page's scripts are copied as they are, and the
// page is told which packs to fetch and under what name to keep its saves.
package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"reflect"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// The files that an export changes, or writes itself.
const (
	// LabelName is the file by which a site is known. No page reads it.
	LabelName    = "site.json"
	pageName     = "index.html"
	workerName   = "worker.js"
	manifestName = "manifest.json"
	licencesName = "LICENCES.txt"
)

// A File is one of a site's, by its slash-separated name.
type File struct {
	Name string
	Data []byte
}

// A label says what a site is and holds.
type label struct {
	// Version is empty unless it was built for a release.
	Version string `json:"version,omitempty"`
	Engine  string `json:"engine"`
	// Game is the name of an exported game's saves, and is empty in the built site.
	Game  string   `json:"game,omitempty"`
	Files []string `json:"files"`
}

// Label returns the label of a site that is built from this source.
func Label(version string, files []string) []byte {
	return label{Version: version, Engine: fingerprint(), Files: files}.marshal()
}

func (l label) marshal() []byte {
	data, _ := json.MarshalIndent(l, "", "  ") // it is plain data
	return append(data, '\n')
}

func readLabel(files fs.FS) (l label, err error) {
	data, err := fs.ReadFile(files, LabelName)
	if err == nil {
		err = json.Unmarshal(data, &l)
	}
	return l, err
}

// fingerprint changes with the rules, the schema or the core pack, so it tells builds apart that have no version.
func fingerprint() string {
	sum := sha256.New()
	fmt.Fprintln(sum, engine.RulesVersion)
	writeShape(sum, reflect.TypeFor[content.Library](), map[reflect.Type]bool{})
	core, _ := content.ReadPack("core", assets.Core()) // every test reads it
	_ = json.NewEncoder(sum).Encode(core)
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}

func writeShape(w io.Writer, t reflect.Type, seen map[reflect.Type]bool) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || t.PkgPath() != reflect.TypeFor[content.Library]().PkgPath() || seen[t] {
		return
	}
	seen[t] = true
	for field := range t.Fields() {
		fmt.Fprintln(w, field.Name, field.Tag)
		writeShape(w, field.Type, seen)
	}
}
