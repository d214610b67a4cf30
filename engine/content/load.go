package content

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Load compiles packs into a library. A definition in a later pack replaces one
// of the same id in an earlier pack. The error, if any, is [Problems].
func Load(packs ...Pack) (*Library, error) {
	l := &loader{
		lib:     &Library{packs: packs, byID: map[defKey]Definition{}, motifs: map[string][]byte{}},
		pending: map[defKey]Definition{},
	}
	for _, pack := range packs {
		l.inThisPack = map[defKey]place{}
		for _, file := range slices.Sorted(maps.Keys(pack.Files)) {
			if isMotif(file) {
				l.lib.motifs[motifName(file)] = pack.Files[file]
			} else {
				l.readFile(path.Join(pack.Name, file), pack.Files[file])
			}
		}
	}
	// A file that did not parse may hold the definitions that seem to be missing.
	if !l.unparsed {
		l.checkReferences()
		slices.SortStableFunc(l.lib.Acts, func(a, b *Act) int { return cmp.Compare(a.Number, b.Number) })
		slices.SortStableFunc(l.lib.Dusks, func(a, b *Dusk) int { return cmp.Compare(a.Level, b.Level) })
		(&compiler{lib: l.lib, problems: &l.problems}).compile()
	}
	if len(l.problems) > 0 {
		return nil, l.problems.tidy()
	}
	return l.lib, nil
}

// A loader reads files into a library.
type loader struct {
	lib        *Library
	problems   Problems
	pending    map[defKey]Definition // mentioned, but not defined so far
	mentions   []mention
	inThisPack map[defKey]place
	unparsed   bool
}

type mention struct {
	key defKey
	at  place
}

func (l *loader) readFile(name string, data []byte) {
	at := place{file: name, line: 1}
	// Editors on Windows add byte order marks, UTF-16 and carriage returns.
	data, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	var file *ast.File
	if err == nil {
		file, err = parser.ParseBytes(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), 0)
	}
	if err != nil {
		l.unparsed = true
		l.problems.add(explainSyntax(at, data, err))
		return
	}
	for _, doc := range file.Docs {
		if doc.Body != nil {
			d := decoder{loader: l}
			d.library(doc.Body, at)
		}
	}
}

func explainSyntax(at place, data []byte, err error) (place, string) {
	for i, line := range bytes.Split(data, []byte("\n")) {
		if indent := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]; bytes.ContainsRune(indent, '\t') {
			at.line = i + 1
			return at, "this line is indented with a tab; YAML needs spaces"
		}
	}
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		at.line = syntax.GetToken().Position.Line
		return at, "this is not valid YAML: " + syntax.GetMessage()
	}
	return at, "this is not valid YAML: " + err.Error()
}

// refer returns the one pointer that stands for key, whether or not its
// definition has been read yet.
func (l *loader) refer(key defKey) Definition {
	if def, ok := l.lib.byID[key]; ok {
		return def
	}
	if _, ok := l.pending[key]; !ok {
		l.pending[key] = asDefinition(reflect.New(key.kind.Elem()))
	}
	return l.pending[key]
}

// define returns the blank definition to read key's fields into.
func (l *loader) define(key defKey, at place) Definition {
	if first, twice := l.inThisPack[key]; twice {
		l.problems.add(at, fmt.Sprintf("this id is already used at %s:%d", first.file, first.line))
	}
	l.inThisPack[key] = at
	def := l.refer(key)
	if _, replacing := l.lib.byID[key]; !replacing {
		l.lib.byID[key] = def
		list := l.lib.list(key.kind)
		list.Set(reflect.Append(list, reflect.ValueOf(def)))
	}
	reflect.ValueOf(def).Elem().SetZero()
	return def
}

func (l *loader) checkReferences() {
	for _, m := range l.mentions {
		if _, err := l.lib.find(m.key); err != nil {
			l.problems.add(m.at, err.Error())
		}
	}
}
