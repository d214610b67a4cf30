package site

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

// IsZip reports whether an export to a path is one zip, and not a folder.
func IsZip(out string) bool { return strings.EqualFold(filepath.Ext(out), ".zip") }

// CheckOut says why an export may not go to a path: it holds anything but an earlier one.
func CheckOut(out string) error {
	_, err := earlierFiles(out)
	return err
}

// earlierFiles lists the earlier export at a path. Hidden files, such as a repository's, are no part of it and are left alone.
func earlierFiles(out string) (names []string, err error) {
	switch info, err := os.Stat(out); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir() && IsZip(out):
		return nil, fmt.Errorf("%s is a folder, and a name that ends in .zip asks for a zip", out)
	case !info.IsDir() && !IsZip(out):
		return nil, fmt.Errorf("%s is a file; name a new or empty folder, or a .zip", out)
	}
	files, err := folderOrZip(out)
	if err != nil {
		return nil, fmt.Errorf("%w; it is left as it is", err)
	}
	earlier, _ := readLabel(files) // without one, nothing there is an export's
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != "." && strings.HasPrefix(path.Base(name), "."); {
		case err != nil:
			return err
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		case earlier.Game == "" || !entry.Type().IsRegular() || name != LabelName && !slices.Contains(earlier.Files, name) && !slices.Contains(earlier.Files, uncompressed(name)):
			return fmt.Errorf("%s holds %q, which no export wrote; name a new or empty folder, or an earlier export", out, name)
		}
		names = append(names, name)
		return nil
	})
	return names, err
}

// uncompressed returns the file of which a host's precompressed copy was made.
func uncompressed(name string) string {
	if extension := path.Ext(name); slices.Contains([]string{".br", ".zst", ".gz"}, extension) {
		return strings.TrimSuffix(name, extension)
	}
	return name
}

// Write puts the site in a folder or a zip, in place of any earlier export there.
func (e *Export) Write(out string) error {
	earlier, err := earlierFiles(out)
	if err != nil {
		return err
	} else if IsZip(out) {
		return writeFile(out, e.zip())
	}
	// Until the earlier files are gone the label lists them too, so an export that is cut short can be repeated.
	meanwhile := e.label
	meanwhile.Files = slices.Concat(e.label.Files, earlier)
	for _, f := range append([]File{{LabelName, meanwhile.marshal()}}, e.files...) {
		if err := writeInPlace(out, f); err != nil {
			return err
		}
	}
	for _, name := range earlier {
		if name != LabelName && !slices.Contains(e.label.Files, name) {
			if err := os.Remove(filepath.Join(out, filepath.FromSlash(name))); err != nil {
				return err
			}
		}
	}
	return writeInPlace(out, File{LabelName, e.label.marshal()})
}

// writeInPlace leaves no temporary file for the next export to take for a stranger's.
func writeInPlace(folder string, f File) error {
	to := filepath.Join(folder, filepath.FromSlash(f.Name))
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	return os.WriteFile(to, f.Data, 0o644)
}

// writeFile writes whole or not at all.
func writeFile(to string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(to, bytes.NewReader(data)); err != nil {
		return err
	}
	return os.Chmod(to, 0o644)
}

// zip has index.html at the top, where itch.io looks for it.
func (e *Export) zip() []byte {
	var zipped bytes.Buffer
	w, now := zip.NewWriter(&zipped), time.Now()
	for _, f := range append([]File{{LabelName, e.label.marshal()}}, e.files...) {
		header := &zip.FileHeader{Name: f.Name, Method: zip.Deflate, Modified: now}
		header.SetMode(0o644)
		entry, _ := w.CreateHeader(header) // writing to memory does not fail
		_, _ = entry.Write(f.Data)
	}
	_ = w.Close()
	return zipped.Bytes()
}
