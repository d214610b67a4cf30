// Package storedpack migrates the packs that come out of saves, so that they load as they did when they were stored.
//
// A run names its packs by a hash of their bytes, and the shelf knows a pack by its
// bytes, so those never change. What is converted goes beside them, in memory.
package storedpack

import (
	"bytes"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/textfile"
)

// Migrate returns a stored pack, ready for [content.Load].
func Migrate(pack content.Pack) content.Pack {
	pack.Stored, pack.Converted = true, map[string][]byte{}
	for file, data := range pack.Files {
		if _, err := textfile.Decode(data); err == nil {
			continue
		}
		if strings.EqualFold(path.Ext(file), ".svg") {
			// The first release drew a motif whatever bytes its comments held.
			pack.Converted[file] = bytes.ToValidUTF8(bytes.ReplaceAll(data, []byte{0}, []byte(" ")), []byte("?"))
		} else if text, err := firstReleaseYAML(data); err == nil {
			pack.Converted[file] = text
		}
	}
	return pack
}

// firstReleaseYAML returns, in UTF-8, what the first release made of a file. Its guess must be
// repeated even where it was wrong, since a title can be part of a run's state.
func firstReleaseYAML(data []byte) ([]byte, error) {
	switch {
	case len(data) < 2:
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}) || data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}) || data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case !utf8.Valid(data): // it refused some of these, which were then never stored
		return charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return data, nil
}
