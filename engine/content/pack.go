package content

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
	"github.com/glasswick/glasswick/engine/music"
)

// A Pack is the files of one pack, by slash-separated path. It is plain data, so
// a saved run can carry the very packs that it began with.
type Pack struct {
	Name  string            `json:"name"`
	Files map[string][]byte `json:"files"`

	// Stored marks a pack that came out of a save. Its author is not there to mend it, and runs
	// rest on how it was read, so text that YAML cuts short is not refused.
	Stored bool `json:"-"`
	// Shipped marks a pack that an author has published as a program or a site. Its player cannot switch it off.
	Shipped bool `json:"-"`
	// Converted has UTF-8 to read in place of some Files of a stored pack.
	Converted map[string][]byte `json:"-"`
}

func (p Pack) text(file string) []byte {
	if converted, ok := p.Converted[file]; ok {
		return converted
	}
	return p.Files[file]
}

// ReadPack collects the YAML files, motifs and scores in fsys. Name is how errors refer
// to the pack's folder. Links are not followed, so a pack cannot reach outside itself.
func ReadPack(name string, fsys fs.FS) (Pack, error) {
	c := newCollector(name)
	entries := 0
	return c.finish(fs.WalkDir(fsys, ".", func(file string, entry fs.DirEntry, err error) error {
		entries++
		switch {
		case err != nil:
			return err
		case entries > mostEntries:
			return errTooManyEntries
		case file != "." && isClutter(entry.Name()):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir():
			return c.add(file, entry.Type(), func() (io.ReadCloser, error) { return fsys.Open(file) })
		}
		return nil
	}))
}

// ErrNoFiles ends the error for a folder or a zip with nothing of a pack in it.
var ErrNoFiles = errors.New("has no .yaml or .svg files")

// A collector gathers a pack's files and keeps it within bounds.
type collector struct {
	pack   Pack
	totals fileTotals
}

func newCollector(name string) *collector {
	return &collector{pack: Pack{Name: strings.ToValidUTF8(name, "\uFFFD"), Files: map[string][]byte{}}}
}

func (c *collector) add(file string, mode fs.FileMode, open func() (io.ReadCloser, error)) error {
	// macOS decomposes accents in names, and a save can hold only UTF-8.
	file = norm.NFC.String(strings.ToValidUTF8(file, "\uFFFD"))
	switch _, twice := c.pack.Files[file]; {
	case isScore(file) && (twice || !mode.IsRegular()):
		return nil // it may be a stray, so it is missed only if something names it
	case !isYAML(file) && !isMotif(file) && !isScore(file):
		return checkEnding(file)
	case !mode.IsRegular():
		return fmt.Errorf("%s is a link or a device, and a pack may hold only plain files; copy the file in", file)
	case twice:
		return fmt.Errorf("it has two files named %s", file)
	}
	r, err := open()
	if err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	defer func() { _ = r.Close() }() // it was only read
	most := int64(yamlfile.MostBytes)
	if isScore(file) {
		most = music.MostBytes // a larger one is refused when something names it
	}
	data, err := io.ReadAll(io.LimitReader(r, most+1))
	if err == nil {
		err = c.totals.add(file, data)
	}
	if err != nil {
		return fmt.Errorf("%.*s: %w", longestPath, file, err)
	}
	c.pack.Files[file] = data
	return nil
}

func (c *collector) finish(err error) (Pack, error) {
	switch {
	case err != nil:
		return Pack{}, fmt.Errorf("reading pack %s: %w", c.pack.Name, err)
	case len(c.pack.Files) == 0:
		return Pack{}, fmt.Errorf("pack %s %w", c.pack.Name, ErrNoFiles)
	}
	return c.pack, nil
}

// IsPackFile reports whether [ReadPack] would collect a file of that path, and name it so.
func IsPackFile(file string) bool {
	if !fs.ValidPath(file) || strings.ContainsAny(file, `\:`) || !norm.NFC.IsNormalString(file) || slices.ContainsFunc(strings.Split(file, "/"), isClutter) {
		return false
	}
	c := newCollector("")
	err := c.add(file, 0, func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader("")), nil })
	return err == nil && len(c.pack.Files) == 1
}

// isClutter reports whether a file or folder was left by a tool, not by the author.
func isClutter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func isYAML(file string) bool {
	ext := strings.ToLower(path.Ext(file))
	return ext == ".yaml" || ext == ".yml"
}

func isMotif(file string) bool { return strings.EqualFold(path.Ext(file), ".svg") }

func motifName(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }
