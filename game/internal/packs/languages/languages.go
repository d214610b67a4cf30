// Package languages finds the translations that a player can choose from.
package languages

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/say"
)

// Offered returns English and then each translation in a folder. One that the
// player has added, unless it is nil, takes the place of any with its tag.
func Offered(folder fs.FS, added *say.Language) ([]*say.Language, error) {
	names, err := fs.Glob(folder, "*.yaml")
	if err != nil {
		return nil, err
	}
	offered := []*say.Language{say.English}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == assets.Catalogue }) {
		l, err := load(name, func(name string) ([]byte, error) { return fs.ReadFile(folder, name) })
		if err != nil {
			return nil, err
		}
		offered = append(offered, l)
	}
	if added != nil {
		offered = append(slices.DeleteFunc(offered, func(l *say.Language) bool { return l.Tag() == added.Tag() }), added)
	}
	return offered, nil
}

// Read loads the translation in a file.
func Read(path string) (*say.Language, error) { return load(path, readFile) }

func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(io.LimitReader(file, say.MostBytes+1))
}

// Stretched returns the made-up language of [say.Stretch].
func Stretched() (*say.Language, error) {
	return load(assets.Catalogue, func(name string) ([]byte, error) {
		catalogue, err := fs.ReadFile(assets.Languages(), name)
		if err != nil {
			return nil, err
		}
		return say.Stretch(catalogue)
	})
}

func load(name string, read func(string) ([]byte, error)) (l *say.Language, err error) {
	data, err := read(name)
	if err == nil {
		l, err = say.Parse(data)
	}
	if err != nil {
		return nil, fmt.Errorf("the translation %s cannot be used:\n%w", name, err)
	}
	return l, nil
}
