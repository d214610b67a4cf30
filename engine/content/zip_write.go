package content

import (
	"archive/zip"
	"bytes"
	"maps"
	"path"
	"slices"
)

// zipEpoch is 1 January 1980, as a zip writes it. One date for every file gives a pack the same zip on any day.
const zipEpoch = 1<<5 | 1

// Zip returns an archive of the pack's files within one folder, from which [ReadZip] gives the same files back.
func (p Pack) Zip(folder string) []byte {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for _, file := range slices.Sorted(maps.Keys(p.Files)) {
		header := &zip.FileHeader{Name: path.Join(folder, file), Method: zip.Deflate}
		header.ModifiedDate = zipEpoch     //nolint:staticcheck // its successor needs package time, which the rules do without
		entry, _ := w.CreateHeader(header) // writing to memory does not fail
		_, _ = entry.Write(p.Files[file])
	}
	_ = w.Close()
	return zipped.Bytes()
}
