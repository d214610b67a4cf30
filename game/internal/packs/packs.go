// Package packs gathers the content that a run begins with.
package packs

import (
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// Load is [LoadChecked] with no look at motifs, for the built-in pack and for tools.
func Load(paths ...string) (*content.Library, error) {
	return LoadChecked(func([]byte) error { return nil }, paths...)
}

// LoadChecked compiles the built-in pack and then the pack at each of paths, whose motifs it checks. It leaves
// out the built-in scenarios, which are a third of that pack's YAML and would only delay the start.
func LoadChecked(checkMotif content.MotifCheck, paths ...string) (*content.Library, error) {
	all, err := ReadAll(paths...)
	if err != nil {
		return nil, err
	}
	if all[0].Shipped {
		return checkMotif.Load(nil, all...)
	}
	maps.DeleteFunc(all[0].Files, func(name string, _ []byte) bool {
		return strings.HasPrefix(name, "scenarios/") || strings.HasSuffix(name, "scenarios.yaml")
	})
	return checkMotif.Load(all[:1], all[1:]...)
}

// ReadAll returns the built-in pack, with any that [Ship] was given, and then the pack at each of paths.
func ReadAll(paths ...string) ([]content.Pack, error) {
	var added []content.Pack
	for _, path := range paths {
		pack, err := Read(path)
		if err != nil {
			return nil, err
		}
		added = append(added, pack)
	}
	under, err := builtIn(added)
	if err != nil {
		return nil, err
	}
	return append(under, added...), nil
}

// Read returns the pack in a folder or a zip file.
func Read(path string) (content.Pack, error) {
	name := filepath.ToSlash(filepath.Clean(path))
	switch info, err := os.Stat(path); {
	case err != nil:
		return content.Pack{}, fmt.Errorf("a pack is a folder or a zip file, and there is no folder at %q", path)
	case info.IsDir():
		return readFolder(name, path)
	case !info.Mode().IsRegular() || filepath.Ext(name) == ".yaml" || filepath.Ext(name) == ".yml":
		return content.Pack{}, fmt.Errorf("a pack is a folder or a zip file; give the folder that %q is in", path)
	}
	return readZip(name, path)
}

// readFolder goes through a root, so that even a link that is made meanwhile cannot lead out of the folder.
func readFolder(name, path string) (content.Pack, error) {
	root, err := os.OpenRoot(path)
	if err != nil {
		return content.Pack{}, err
	}
	defer func() { _ = root.Close() }() // it was only read
	return content.ReadPack(name, root.FS())
}

func readZip(name, path string) (content.Pack, error) {
	file, err := os.Open(path)
	if err != nil {
		return content.Pack{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(io.LimitReader(file, content.MostZipBytes+1))
	if err != nil {
		return content.Pack{}, err
	}
	return content.ReadZip(name, data)
}
