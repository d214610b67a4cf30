package content

import (
	"archive/zip"
	"bytes"
	"maps"
	"path"
	"slices"
	"time"
)

// zipEpoch is the earliest time that a zip can hold. One time for every file gives a pack the same zip on any day.
var zipEpoch = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

// Zip returns an archive of the pack's files within one folder, from which [ReadZip] gives the same files back.
func (p Pack) Zip(folder string) []byte {
	var zipped bytes.Buffer
	w := zip.NewWriter(&zipped)
	for _, file := range slices.Sorted(maps.Keys(p.Files)) {
		entry, _ := w.CreateHeader(&zip.FileHeader{Name: path.Join(folder, file), Method: zip.Deflate, Modified: zipEpoch}) // writing to memory does not fail
		_, _ = entry.Write(p.Files[file])
	}
	_ = w.Close()
	return zipped.Bytes()
}
