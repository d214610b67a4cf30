package shelf

import (
	"cmp"
	"maps"
	"regexp"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// Source returns the pack at an index of [Shelf.Packs] as its author's files: in an encoding that is
// read today, and with none of the allowances that are made for a pack out of a save.
func (s *Shelf) Source(i int) content.Pack {
	e := s.entries[i]
	pack := content.Pack{Name: e.Name, Files: maps.Clone(e.Files)}
	maps.Copy(pack.Files, e.Converted)
	return pack
}

// Export returns the zip of the pack at an index of [Shelf.Packs], and a name for it that any device takes.
func (s *Shelf) Export(i int) (name string, zipped []byte) {
	name = s.entries[i].exportName()
	return name, s.Source(i).Zip(strings.TrimSuffix(name, ".zip"))
}

// exportName comes from the title. A pack with no id keeps the name that it came with, by which its updates are known.
func (e entry) exportName() string {
	name := stem(e.Name)
	if e.manifest.ID != "" {
		title := strings.NewReplacer("'", "", "’", "").Replace(cmp.Or(e.manifest.Title, name))
		name = betweenWords.ReplaceAllString(strings.ToLower(title), "-")
	}
	return safeName(name) + ".zip"
}

var (
	unsafeInName = regexp.MustCompile(`[^\pL\pM\pN _.-]+`)
	betweenWords = regexp.MustCompile(`[^\pL\pM\pN_.]+`)
	// Windows takes these for devices, whatever their endings.
	deviceName = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\pN) *(\.|$)`)
)

func safeName(name string) string {
	const longest = 60 // characters, so within 255 bytes
	letters := []rune(unsafeInName.ReplaceAllString(name, "-"))
	name = strings.Trim(string(letters[:min(len(letters), longest)]), " _.-")
	if deviceName.MatchString(name) {
		return "pack-" + name
	}
	return cmp.Or(name, "pack")
}
