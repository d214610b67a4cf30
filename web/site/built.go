package site

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
)

// A Built site is one that make web wrote, or a release's.
type Built struct {
	label label
	files []File
}

// Open reads the built site in a folder or a zip. Version is the program's, whose packs and saves the site must read alike.
func Open(where, version string) (*Built, error) {
	files, err := folderOrZip(where)
	if err != nil {
		return nil, err
	}
	if nested, _ := fs.Glob(files, "*/"+LabelName); !has(files, LabelName) && len(nested) == 1 { // unpacked, and zipped again
		files, _ = fs.Sub(files, path.Dir(nested[0]))
	}
	l, err := readLabel(files)
	switch {
	case errors.Is(err, fs.ErrNotExist) && has(files, pageName) && has(files, workerName):
		return nil, fmt.Errorf("%s is the site of an earlier version of Glasswick, and this program is %s", where, version)
	case err != nil || l.Engine == "":
		return nil, fmt.Errorf("%s is not a built site of Glasswick: its %s is missing or damaged", where, LabelName)
	case l.Game != "":
		return nil, fmt.Errorf("%s is an exported game, and not the site that games are made from", where)
	case l.Engine != fingerprint() || l.Version != "" && !sameVersion(l.Version, version):
		return nil, fmt.Errorf("%s is the site of another version of Glasswick (%q), and this program is %s", where, cmp.Or(l.Version, "built from other source"), version)
	}
	b, names := &Built{label: l}, l.Files
	if has(files, licencesName) {
		names = append([]string{licencesName}, names...)
	}
	for _, name := range names {
		data, err := fs.ReadFile(files, name) // it refuses a name that leads outside
		if err != nil {
			return nil, fmt.Errorf("the site in %s is not whole: %w", where, err)
		}
		b.files = append(b.files, File{name, data})
	}
	return b, nil
}

// sameVersion allows for a release between tags, which git describes as TAG-N-gCOMMIT and Go by the commit alone.
func sameVersion(site, program string) bool {
	return site == program || strings.HasSuffix(site, "-g"+program)
}

func has(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}

func folderOrZip(where string) (fs.FS, error) {
	switch info, err := os.Stat(where); {
	case err != nil:
		return nil, fmt.Errorf("there is no folder or zip at %q", where)
	case info.IsDir():
		return os.DirFS(where), nil
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a folder or a zip", where)
	}
	data, err := os.ReadFile(where)
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("%s is not a zip, or is cut short: %w", where, err)
	}
	return archive, nil
}
