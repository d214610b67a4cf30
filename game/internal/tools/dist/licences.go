//go:build !js

package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A linked is a package of the program, as go list describes it. One of Go's own has no module.
type linked struct {
	ImportPath, Dir, Root string
	Module                *struct {
		Path, Version, Dir string
		Main               bool
	}
}

// A licence is a file, and what it covers.
type licence struct {
	covers, path string
	own          bool
}

// The Go fonts are Bigelow & Holmes's, and their terms are in no package's folder.
const (
	fontsFolder = "golang.org/x/image/font/gofont"
	fontsTerms  = "../ttfs/README"
)

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)(-\w+)?(\.txt|\.md)?$`)

// licencesOf returns the terms of the program in dir, and of all that is linked into it for a target.
func licencesOf(dir string, t target) ([]byte, error) {
	listing, err := output(dir, t.environment(), "go", "list", "-deps", "-json=ImportPath,Dir,Root,Module", ".")
	if err != nil {
		return nil, err
	}
	found := map[licence]bool{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p linked
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		licences, err := p.licences()
		if err != nil {
			return nil, err
		}
		for _, l := range licences {
			found[l] = true
		}
	}
	return concatenate(slices.SortedFunc(maps.Keys(found), compareLicences))
}

// compareLicences puts the game's own first.
func compareLicences(a, b licence) int {
	switch {
	case a.own == b.own:
		return cmp.Compare(a.covers, b.covers)
	case a.own:
		return -1
	default:
		return 1
	}
}

// licences returns those in a package's folder, and in each above it within its module.
func (p linked) licences() ([]licence, error) {
	if p.Module == nil {
		return goLicence(p.Root)
	}
	var found []licence
	module := strings.TrimSpace(p.Module.Path + " " + p.Module.Version)
	inner := strings.TrimPrefix(p.ImportPath, p.Module.Path)
	for folder := path.Join("/", inner); ; folder = path.Dir(folder) {
		entries, err := os.ReadDir(filepath.Join(p.Module.Dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := path.Join(folder, entry.Name())[1:]; !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				found = append(found, licence{module + ": " + name, filepath.Join(p.Module.Dir, name), p.Module.Main})
			}
		}
		if folder == "/" {
			break
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s is linked, but has no licence file", module)
	}
	if path.Dir(p.ImportPath) == fontsFolder {
		found = append(found, licence{covers: "The Go fonts", path: filepath.Join(p.Dir, fontsTerms)})
	}
	return found, nil
}

func goLicence(root string) ([]licence, error) {
	for _, dir := range []string{root, filepath.Dir(root)} { // Homebrew moves it up a level
		file := filepath.Join(dir, "LICENSE")
		if _, err := os.Stat(file); err == nil {
			return []licence{{covers: "Go and its standard library", path: file}}, nil
		}
	}
	return nil, fmt.Errorf("the Go in %s has no LICENSE to pass on; use one from go.dev", root)
}

func concatenate(licences []licence) ([]byte, error) {
	text := []byte("The licences of Glasswick, and of everything that is built into it.\n")
	rule := strings.Repeat("=", 78)
	for _, l := range licences {
		terms, err := os.ReadFile(l.path)
		if err != nil {
			return nil, err
		}
		text = fmt.Appendf(text, "\n%s\n%s\n%s\n\n%s\n", rule, l.covers, rule, bytes.TrimRight(terms, "\r\n"))
	}
	return text, nil
}
