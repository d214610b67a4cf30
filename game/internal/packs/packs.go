// Package packs gathers the content that a run begins with.
package packs

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
)

// Load compiles the built-in pack and then the pack in each of dirs.
func Load(dirs ...string) (*content.Library, error) {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		return nil, err
	}
	all := []content.Pack{core}
	for _, dir := range dirs {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("a pack is a folder, and there is no folder at %q", dir)
		}
		pack, err := content.ReadPack(filepath.ToSlash(filepath.Clean(dir)), os.DirFS(dir))
		if err != nil {
			return nil, err
		}
		all = append(all, pack)
	}
	return content.Load(all...)
}
