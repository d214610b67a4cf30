//go:build !js

package main

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"
)

const repository = "../../../.."

func TestLicencesFollowWhatIsLinked(t *testing.T) {
	text := string(must(licencesOf(repository, target{linux, "amd64"})))
	for mention, want := range map[string]bool{
		"Go and its standard library":          true,
		"Copyright (c) 2016 Bigelow & Holmes":  true, // the fonts
		"Camilla Löwy":                         true, // GLFW, in Ebitengine's NOTICE.md
		"github.com/spf13/cobra v":             true,
		"github.com/inconshreveable/mousetrap": false, // linked on Windows alone
		"github.com/chromedp":                  false, // linked into tests alone
		": examples/":                          false,
	} {
		if strings.Contains(text, mention) != want {
			t.Errorf("mentions %q: %t, want %t", mention, !want, want)
		}
	}
	if own := string(must(os.ReadFile(repository + "/LICENSE"))); !strings.Contains(text[:len(own)+500], own) {
		t.Error("the game's own licence does not come first")
	}
}

// programUsing returns the folder of a program that imports example.com/library/used, given that module's other files.
func programUsing(t *testing.T, files ...string) string {
	tree := fstest.MapFS{
		"go.mod":               {Data: []byte("module example.com/game\nrequire example.com/library v1.0.0\nreplace example.com/library => ./library\n")},
		"LICENSE":              {Data: []byte("terms")},
		"main.go":              {Data: []byte("package main\nimport _ \"example.com/library/used\"\n")},
		"library/go.mod":       {Data: []byte("module example.com/library\n")},
		"library/used/used.go": {Data: []byte("package used\n")},
	}
	for _, name := range files {
		tree["library/"+name] = &fstest.MapFile{Data: []byte("the text of " + name)}
	}
	dir := t.TempDir()
	check(os.CopyFS(dir, tree))
	return dir
}

func TestAPackagesOwnLicenceGoesWithItsModules(t *testing.T) {
	text := string(must(licencesOf(programUsing(t, "COPYING", "used/License.txt", "unused/LICENSE"), targets[0])))
	for name, want := range map[string]bool{"COPYING": true, "used/License.txt": true, "unused/LICENSE": false} {
		if strings.Contains(text, "the text of "+name) != want {
			t.Errorf("includes %s: %t, want %t", name, !want, want)
		}
	}
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	_, err := licencesOf(programUsing(t, "license.go"), targets[0])
	if err == nil || !strings.Contains(err.Error(), "example.com/library v1.0.0 is linked, but has no licence") {
		t.Errorf("got %v, want an error that names the module", err)
	}
}
