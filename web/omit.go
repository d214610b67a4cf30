package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/glasswick/glasswick/assets"
)

// unread matches the assets that the page never reads: the scenarios, which only `glasswick check` runs,
// and the catalogue, which is for translators and tests.
var unread = []string{"core/scenarios/*", "core/*/*scenarios.yaml", "languages/" + assets.Catalogue}

// writeOverlay writes a file for go build's -overlay in dir. It makes each unread asset empty, since
// an embed directive cannot leave a file out, and lets the linker drop unused methods.
func writeOverlay(dir string) (overlay string, err error) {
	root, err := runGo("list", "-f", "{{.Dir}}", module+"/assets")
	if err != nil {
		return "", err
	}
	replace, err := withoutMethodLookup(dir)
	if err != nil {
		return "", err
	}
	cache, err := runGo("env", "GOMODCACHE")
	if err != nil {
		return "", err
	}
	empty := filepath.Join(dir, "empty")
	for _, pattern := range unread {
		if strings.HasPrefix(root, cache+string(filepath.Separator)) {
			break // in a module that requires Glasswick, go build refuses to overlay its files
		}
		names, err := fs.Glob(os.DirFS(root), pattern)
		if len(names) == 0 {
			return "", errors.Join(fmt.Errorf("no asset matches %s", pattern), err)
		}
		for _, name := range names {
			replace[filepath.Join(root, filepath.FromSlash(name))] = empty
		}
	}
	data, err := json.Marshal(struct{ Replace map[string]string }{replace})
	overlay = filepath.Join(dir, "overlay.json")
	return overlay, errors.Join(err, os.WriteFile(empty, nil, 0o644), os.WriteFile(overlay, data, 0o644))
}
