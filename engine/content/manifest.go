package content

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/internal/yamlfile"
	"github.com/glasswick/glasswick/engine/textfile"
)

// CoreID is how `needs` names the built-in pack, which has no manifest.
const CoreID = "core"

// A Manifest is what a pack says of itself under the key `pack`. It is zero for a pack that says nothing.
type Manifest struct {
	origin
	// ID stays the same from one version of the pack to the next. Title is the id, unless it is given.
	ID          string   `yaml:"id"`
	Title       string   `yaml:"title"`
	Version     string   `yaml:"version"`
	Author      string   `yaml:"author"`
	Description string   `yaml:"description"`
	Needs       []string `yaml:"needs"`
	// Standalone marks a game of its own, which takes the place of the built-in pack.
	Standalone bool `yaml:"standalone"`
}

func (m *Manifest) given() bool { return m.at.file != "" }

// manifestKey spares the parsing of files that cannot hold a manifest.
var manifestKey = regexp.MustCompile(`pack["']?\s*:`)

// Manifest reads the pack's manifest, as far as it can be read. [Load] reports its mistakes.
func (p Pack) Manifest() Manifest {
	l := newLoader()
	l.onlyManifest = true
	for _, file := range slices.Sorted(maps.Keys(p.Files)) {
		if !isYAML(file) || len(p.Files[file]) > yamlfile.MostBytes {
			continue
		}
		text, _ := textfile.Decode(p.text(file))
		if text = fold(text); !strings.Contains(text, "pack") || !manifestKey.MatchString(invisibles.Replace(text)) {
			continue
		}
		if _, err := yamlfile.Words(text); err == nil {
			l.readFile(p.text(file), position{file: path.Join(p.Name, file), line: 1})
		}
		if l.manifest.given() {
			break
		}
	}
	return l.manifest
}

// Manifests returns that of each of [Library.Packs].
func (lib *Library) Manifests() []Manifest { return lib.manifests }

// Game returns the manifest of the standalone pack that the library is made of. It is zero for Glasswick itself.
func (lib *Library) Game() Manifest {
	if len(lib.manifests) > 0 && lib.manifests[0].Standalone {
		return lib.manifests[0]
	}
	return Manifest{}
}

// needs reports whether one of the library's packs needs an earlier one, directly or through others.
func (lib *Library) needs(pack, earlier int) bool {
	needed := slices.Clone(lib.manifests[pack].Needs)
	for i := pack - 1; i > earlier; i-- {
		if m := &lib.manifests[i]; slices.Contains(needed, m.ID) {
			needed = append(needed, m.Needs...)
		}
	}
	return slices.Contains(needed, lib.manifests[earlier].ID)
}

// packTitle is how a message names one of the library's packs.
func (lib *Library) packTitle(pack int) string {
	return cmp.Or(lib.manifests[pack].Title, lib.packs[pack].Name)
}

var validPackID = regexp.MustCompile(`^[\p{Ll}\p{Lo}\p{Lm}\p{M}0-9_-]+$`)

func (d *decoder) readManifest(node ast.Node, at position) {
	if first := d.manifest.at; d.manifest.given() {
		d.problems.add(at, fmt.Sprintf("a pack says this once, and it is already at %s:%d", first.file, first.line))
		return
	}
	m := &d.manifest
	d.fields(node, reflect.ValueOf(m).Elem(), at)
	fail := func(field, message string) {
		if !m.faulty(field) {
			d.problems.add(m.field(field), message)
		}
	}
	m.ID = fold(m.ID)
	for i, id := range m.Needs {
		m.Needs[i] = fold(id)
	}
	for field, text := range map[string]*string{"id": &m.ID, "title": &m.Title, "version": &m.Version, "author": &m.Author, "description": &m.Description} {
		longest := longestName
		if field == "description" {
			longest = longestBlurb
		}
		*text = strings.Join(strings.Fields(*text), " ")
		if utf8.RuneCountInString(*text) > longest {
			fail(field, fmt.Sprintf("this is longer than %d characters", longest))
		} else if strings.ContainsFunc(*text, unicode.IsControl) {
			fail(field, "this holds a control character")
		}
	}
	m.Title = cmp.Or(m.Title, m.ID)
	switch {
	case m.ID == CoreID:
		fail("id", "this is the built-in pack's id; choose another")
	case m.ID != "" && !validPackID.MatchString(m.ID):
		fail("id", "a pack's id is made of letters, digits, hyphens and underscores")
	case m.ID == "" && m.Standalone:
		fail("id", "a standalone game needs an id, which keeps its saves apart from those of others")
	}
	if m.Standalone && len(m.Needs) > 0 {
		fail("needs", "a standalone game is whole by itself, and can need no other pack")
	}
}

// checkPlayable reports a game with nothing to begin a run with, and a removal that has left one so.
func (l *loader) checkPlayable() {
	game := l.lib.Game()
	for _, kind := range []reflect.Type{reflect.TypeFor[*Keeper](), reflect.TypeFor[*Act]()} {
		switch removal, removed := l.edits.lastRemoval[kind]; {
		case l.lib.list(kind).Len() > 0 || len(l.unparsed) > 0:
		case removed:
			l.problems.add(removal, fmt.Sprintf("this leaves no %s, and a run needs one", kindName(kind)))
		case game.Standalone:
			l.problems.add(game.field("standalone"), fmt.Sprintf("a standalone game has none of the built-in content, so it needs at least one %s of its own", kindName(kind)))
		}
	}
}
