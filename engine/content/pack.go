package content

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
)

// A Pack is the files of one pack, by slash-separated path. It is plain data, so
// a saved run can carry the very packs that it began with.
type Pack struct {
	Name  string            `json:"name"`
	Files map[string][]byte `json:"files"`
}

// ReadPack collects the YAML files and motifs in fsys. Name is how errors refer
// to the pack's folder.
func ReadPack(name string, fsys fs.FS) (Pack, error) {
	pack := Pack{Name: name, Files: map[string][]byte{}}
	err := fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case file != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case entry.Type().IsRegular() && (isYAML(file) || isMotif(file)):
			pack.Files[file], err = fs.ReadFile(fsys, file)
		}
		return err
	})
	if err != nil {
		return Pack{}, fmt.Errorf("reading pack %s: %w", name, err)
	}
	if len(pack.Files) == 0 {
		return Pack{}, fmt.Errorf("pack %s has no .yaml or .svg files", name)
	}
	return pack, nil
}

func isYAML(file string) bool {
	ext := strings.ToLower(path.Ext(file))
	return ext == ".yaml" || ext == ".yml"
}

func isMotif(file string) bool { return strings.EqualFold(path.Ext(file), ".svg") }

func motifName(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
