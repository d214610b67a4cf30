//go:build !js

package cli

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/scenario"
)

func TestTheBuiltInPackFailsForAnUntriedCard(t *testing.T) {
	// The built-in pack is whichever comes first.
	lib, err := content.Load(content.Pack{Name: "core", Files: map[string][]byte{"spark.svg": []byte("<svg/>"), "extra.yaml": []byte(`cards:
  - {id: lonely, title: Lonely, icon: spark, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{modify: shield, add: 1}]}}`)}})
	if err != nil {
		t.Fatal(err)
	}
	report := scenario.Check(lib)
	if want := `core/extra.yaml:2: card "lonely": id: no scenario tries`; len(report.Errors) != 1 || !strings.HasPrefix(report.Errors.Error(), want) {
		t.Errorf("the errors are %v", report.Errors)
	}
}

func TestAZippedPackChecksAsItsFolderDoes(t *testing.T) {
	const dir = "../../../engine/starter/card"
	var archive bytes.Buffer
	w, file := zip.NewWriter(&archive), filepath.Join(t.TempDir(), "mine.zip")
	if err := errors.Join(w.AddFS(os.DirFS(dir)), w.Close()); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, archive.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	zipped, folder := checkOptions{}.check([]string{file}, parseMotif), checkOptions{}.check([]string{dir}, parseMotif)
	if !zipped.OK || len(zipped.Warnings) > 0 || zipped.Counts != folder.Counts || zipped.Counts.Cards != 1 {
		t.Errorf("the zip gives %+v, and the folder %+v", zipped, folder)
	}
}
