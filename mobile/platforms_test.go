//go:build !js

package mobile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// A target is a program and a platform to type-check it for. Building for a
// phone takes the NDK or Xcode; type-checking takes neither.
type target struct {
	goos, goarch string
	dir          string
	phone        bool
}

var (
	android = target{"android", "arm64", ".", true}
	ios     = target{"ios", "arm64", ".", true}
)

func TestEveryPlatformTypeChecks(t *testing.T) {
	for _, target := range []target{
		android, ios,
		{"windows", "amd64", "..", false},
		{"darwin", "arm64", "..", false},
		{"linux", "amd64", "..", false},
		{"js", "wasm", "..", false},
	} {
		t.Run(target.goos, func(t *testing.T) {
			t.Parallel()
			checked, err := target.check(t, nil)
			if err != nil {
				t.Fatal(err)
			}
			for path, want := range map[string]bool{
				"github.com/spf13/cobra":                  !target.phone && target.goos != "js",
				"github.com/hajimehoshi/ebiten/v2/mobile": target.phone,
			} {
				if got := checked[path] != nil; got != want {
					t.Errorf("imports %s: %v, want %v", path, got, want)
				}
			}
		})
	}
}

func TestPlantedErrorIsFoundOnItsPlatformAlone(t *testing.T) {
	t.Parallel()
	source := filepath.Join(t.TempDir(), "planted.go")
	write(t, source, []byte(`package saves; func planted() int { return "text" }`))
	deepInTheGraph, err := filepath.Abs("../game/internal/platform/saves/planted_android.go")
	if err != nil {
		t.Fatal(err)
	}
	overlay := map[string]string{deepInTheGraph: source}
	if _, err := android.check(t, overlay); err == nil || !strings.Contains(err.Error(), `cannot use "text"`) {
		t.Errorf("android: got %v, want the planted error", err)
	}
	if _, err := ios.check(t, overlay); err != nil {
		t.Errorf("ios: %v", err)
	}
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

// A listing is what go list says of a package.
type listing struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	Module            struct{ Main bool }
}

// list returns the target's import graph, dependencies first. Overlay maps a
// file's path to that of its stand-in.
func (target target) list(t *testing.T, overlay map[string]string) []listing {
	t.Helper()
	overlayFile := filepath.Join(t.TempDir(), "overlay.json")
	data, err := json.Marshal(struct{ Replace map[string]string }{overlay})
	if err != nil {
		t.Fatal(err)
	}
	write(t, overlayFile, data)

	command := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,Module", "-overlay", overlayFile, target.dir)
	command.Env = append(os.Environ(), "GOOS="+target.goos, "GOARCH="+target.goarch, "CGO_ENABLED=0")
	if target.phone {
		command.Env = append(command.Env, "CGO_ENABLED=1")
	}
	command.Stderr = t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	var graph []listing
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var l listing
		if err := decoder.Decode(&l); err != nil {
			t.Fatal(err)
		}
		graph = append(graph, l)
	}
	return graph
}

// Most files are in every target's graph, and type-checking does not change them.
var (
	positions = token.NewFileSet()
	parsing   sync.Mutex
	parsed    = map[string]*ast.File{}
)

func parse(path string) (file *ast.File, err error) {
	parsing.Lock()
	defer parsing.Unlock()
	file = parsed[path]
	if file == nil {
		if file, err = parser.ParseFile(positions, path, nil, parser.SkipObjectResolution); err == nil {
			parsed[path] = file
		}
	}
	return file, err
}

type importer func(path string) (*types.Package, error)

func (i importer) Import(path string) (*types.Package, error) { return i(path) }

// check type-checks all of this module's code in the graph, and the declarations
// of everything else. It returns the packages by import path.
func (target target) check(t *testing.T, overlay map[string]string) (map[string]*types.Package, error) {
	t.Helper()
	checked := map[string]*types.Package{"unsafe": types.Unsafe}
	for _, l := range target.list(t, overlay) {
		if checked[l.ImportPath] != nil {
			continue
		}
		var files []*ast.File
		for _, name := range slices.Concat(l.GoFiles, l.CgoFiles) {
			path := filepath.Join(l.Dir, name)
			file, err := parse(cmp.Or(overlay[path], path))
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
		var problems []error
		config := types.Config{
			FakeImportC:      true,
			IgnoreFuncBodies: !l.Module.Main,
			Sizes:            types.SizesFor("gc", target.goarch),
			Error:            func(err error) { problems = append(problems, err) },
			Importer: importer(func(path string) (*types.Package, error) {
				if found := checked[cmp.Or(l.ImportMap[path], path)]; found != nil {
					return found, nil
				}
				return nil, fmt.Errorf("%s is not in the graph", path)
			}),
		}
		var err error
		if checked[l.ImportPath], err = config.Check(l.ImportPath, positions, files, nil); err != nil {
			return nil, errors.Join(problems...)
		}
	}
	return checked, nil
}
