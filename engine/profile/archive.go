package profile

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/store"
)

// An archive is a zip of the saves' own files, and a label that tells it from a pack's zip.
const (
	labelName     = "glasswick-saves.json"
	archiveFormat = 3
)

type label struct {
	Format int `json:"format"`
}

// The limits on an archive, which docs/limits.md lists.
const (
	mostArchiveFiles = 100_000
	mostArchiveBytes = 96 << 20
	mostArchiveGames = 200
	// Of the pages of its history together, unpacked, since all are read at once.
	mostPageBytes, mostPageValues = 64 << 20, 3_000_000
)

// Export returns all the saves as a zip, with whatever storage has refused to take.
// The caveat, if any, is a sentence about why the zip is not all that it should be.
func (p *Profile) Export() (zipped []byte, caveat string) {
	files, shared := store.Memory{}, p.files.Shared()
	for _, game := range shared.Games() {
		p.of(game).History.Readable() // a zip has no spares, so what they can repair is repaired first
	}
	names, unread := shared.Names("")
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return !store.IsSave(name) }) {
		if data, err := shared.Read(name); err == nil {
			files[name] = data
		} else {
			unread = err
		}
	}
	if unread != nil {
		caveat = say.Text("Some saves could not be read, and are not in it: %v.", unread)
	}
	// The runs are in memory, whatever has become of their files. One copy of their packs is enough.
	contents := store.New(files).Of(p.files.Game())
	saved, _ := contents.Read(store.Run) // there may be none
	for _, run := range p.InProgress() {
		run.KeepPacks(contents)
		contents.Remove(record.PacksName(run.ContentHash()))
		if data := run.Save(); record.Readable(data) == nil && !bytes.Equal(data, saved) {
			contents.Write(otherName(data), data)
		}
	}
	contents.Flush()
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return !store.IsSave(name) })
	files[labelName] = fmt.Appendf(nil, `{"format":%d}`, archiveFormat)
	zipped = zipUp(files, p.now())
	if _, err := OpenArchive(zipped); err != nil {
		caveat = say.Text("It is too large to be imported: %v. To use it, unzip it into the folder for saves on a desktop.", err)
	}
	return zipped, caveat
}

func zipUp(files store.Memory, now time.Time) []byte {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now}
		if strings.HasSuffix(name, ".gz") {
			header.Method = zip.Store
		}
		entry, _ := w.CreateHeader(header) // writing to memory does not fail
		_, _ = entry.Write(files[name])
	}
	_ = w.Close()
	return zipped.Bytes()
}

// ErrNotSaves is the error for a file that is no archive of saves, and so may be a pack.
var ErrNotSaves = errors.New("it is not a zip of Glasswick's saves")

// OpenArchive returns the files that [Profile.Export] zipped, for [Profile.PlanImport].
func OpenArchive(zipped []byte) (store.Memory, error) {
	if len(zipped) > content.MostZipBytes {
		return nil, fmt.Errorf("it is over %d MB", content.MostZipBytes>>20)
	}
	if bytes.Count(zipped, []byte("PK\x01\x02")) > mostArchiveFiles { // the zip reader would hold them all
		return nil, fmt.Errorf("it has more than %d files", mostArchiveFiles)
	}
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no path is followed
		if bytes.Contains(zipped, []byte(labelName)) {
			return nil, errors.New("it is a zip of saves that is cut short or damaged, so export them again")
		}
		return nil, ErrNotSaves
	}
	// A browser may unpack a download, and then the player zips the folder again.
	at := slices.IndexFunc(archive.File, func(f *zip.File) bool { return path.Base(f.Name) == labelName })
	if at < 0 {
		return nil, ErrNotSaves
	}
	files, err := unzip(archive, path.Dir(archive.File[at].Name), len(zipped))
	if err != nil {
		return nil, err
	}
	var l label
	if err := json.Unmarshal(files[labelName], &l); err != nil || l.Format < 1 {
		return nil, fmt.Errorf("its %s is damaged", labelName)
	} else if l.Format > archiveFormat {
		return nil, fmt.Errorf("%w (format %d)", record.ErrNewer, l.Format)
	}
	if len(store.New(files).Games()) > mostArchiveGames {
		return nil, fmt.Errorf("it has the saves of more than %d games", mostArchiveGames)
	}
	return files, checkPages(files)
}

func unzip(archive *zip.Reader, folder string, size int) (store.Memory, error) {
	files, packedLeft, left := store.Memory{}, uint64(size), uint64(mostArchiveBytes)
	for _, entry := range archive.File {
		name := path.Base(entry.Name)
		if path.Dir(entry.Name) != folder || !store.IsSaveOrSpare(name) && name != labelName {
			continue
		}
		switch {
		case entry.UncompressedSize64 > left:
			return nil, fmt.Errorf("it unpacks to more than %d MB", mostArchiveBytes>>20)
		case entry.CompressedSize64 > packedLeft:
			return nil, fmt.Errorf("it is damaged: %s overlaps another file", name)
		}
		packedLeft, left = packedLeft-entry.CompressedSize64, left-entry.UncompressedSize64
		data := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
		r, err := entry.Open()
		if err == nil {
			_, err = data.ReadFrom(r) // it fails at a byte more than the entry declares
		}
		if err != nil {
			return nil, fmt.Errorf("it is damaged: %s: %w", name, err)
		}
		files[name] = data.Bytes()
	}
	return files, nil
}

// checkPages refuses a history that would cost too much to read. It leaves a damaged page for the history to report.
func checkPages(files store.Memory) error {
	var pages [][]byte
	for stored, data := range files {
		if _, name := store.CutGame(stored); strings.HasPrefix(name, store.PagePrefix) {
			pages = append(pages, data)
		}
	}
	if (store.Limit{Bytes: mostPageBytes, Values: mostPageValues}).ExceededBy(pages) {
		return fmt.Errorf("its history has more than %d values, or %d MB", mostPageValues, mostPageBytes>>20)
	}
	return nil
}
