package content

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// entrySignature begins each entry of an archive's directory.
const entrySignature = "PK\x01\x02"

// ReadZip collects the YAML files, motifs and scores in a zip archive, as [ReadPack] does
// in a folder. A single folder that holds all of them is left out of their paths.
func ReadZip(name string, data []byte) (Pack, error) {
	c := newCollector(name)
	switch {
	case len(data) > MostZipBytes:
		return c.finish(fmt.Errorf("the zip is larger than %d MB", MostZipBytes>>20))
	case bytes.Count(data, []byte(entrySignature)) > mostEntries: // the reader would hold them all
		return c.finish(errTooManyEntries)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // paths are judged below
		return Pack{}, fmt.Errorf("pack %s is not a zip file, or is cut short: %w", name, err)
	}
	left := uint64(len(data))
	for _, entry := range archive.File {
		// Entries that share their bytes could have them unpacked thousands of times.
		if entry.CompressedSize64 > left {
			return c.finish(fmt.Errorf("the zip is damaged: %q overlaps another file, or runs past the end", entry.Name))
		}
		left -= entry.CompressedSize64
		if err := c.unzip(entry); err != nil {
			return c.finish(err)
		}
	}
	c.pack.Files = withoutTopFolder(c.pack.Files)
	return c.finish(nil)
}

func (c *collector) unzip(entry *zip.File) error {
	const encryptedFlag = 1
	file := entry.Name
	if !utf8.ValidString(file) { // Windows Explorer writes names in the DOS code page
		file, _ = charmap.CodePage437.NewDecoder().String(file) // every byte has a meaning
	}
	file = strings.ReplaceAll(file, `\`, "/")
	isFolder := strings.HasSuffix(file, "/")
	file = path.Clean(file)
	switch {
	case isFolder:
		return nil
	case !fs.ValidPath(file):
		return fmt.Errorf("the path %q leads outside the pack", entry.Name)
	case slices.ContainsFunc(strings.Split(file, "/"), isClutter):
		return nil
	case entry.Flags&encryptedFlag != 0:
		return errors.New("it is locked with a password; zip it again without one")
	}
	return c.add(file, entry.Mode(), entry.Open)
}

func withoutTopFolder(files map[string][]byte) map[string][]byte {
	inside := make(map[string][]byte, len(files))
	var top string
	for file, data := range files {
		folder, rest, nested := strings.Cut(file, "/")
		if !nested || top != "" && folder != top {
			return files
		}
		top, inside[rest] = folder, data
	}
	return inside
}
