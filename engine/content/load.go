package content

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/internal/enum"
	"github.com/glasswick/glasswick/engine/internal/yamlfile"
	"github.com/glasswick/glasswick/engine/textfile"
)

// Load compiles packs into a library. A definition in a later pack replaces one of the same id in an
// earlier pack. A standalone pack takes the place of the first, and a pack loads after those that
// it needs. The error, if any, is [Problems].
func Load(packs ...Pack) (*Library, error) { return load(packs, nil) }

func load(packs []Pack, trees map[string]*ast.File) (*Library, error) {
	if problems := checkSize(packs); problems != nil {
		return nil, problems
	}
	packs, problems := arrange(packs)
	if problems != nil { // without a pack that is needed, much would seem to be missing
		return nil, problems.sortAndTrim()
	}
	l := newLoader()
	l.trees = trees
	for _, pack := range packs {
		l.readPack(pack)
	}
	if l.problems.full() { // reading stopped, so much would seem to be missing
		return nil, l.problems.sortAndTrim()
	}
	l.applyChanges()
	l.removeDependants()
	l.checkReferences()
	l.checkPlayable()
	slices.SortStableFunc(l.lib.Acts, compareActs)
	slices.SortStableFunc(l.lib.Dusks, func(a, b *Dusk) int { return cmp.Compare(a.Level, b.Level) })
	(&compiler{lib: l.lib, problems: &l.problems, unparsed: l.unparsed, speller: &l.speller, removedTiers: l.edits.lastOfTier}).compile()
	if len(l.problems) > 0 {
		return nil, l.problems.sortAndTrim()
	}
	l.lib.drawStandIns()
	return l.lib, nil
}

// A loader reads files into a library.
type loader struct {
	lib        *Library
	problems   Problems
	pending    map[defKey]Definition // mentioned, but not defined so far
	references []*reference          // a slice of values would be copied at great cost as it grew
	inThisPack map[defKey]position
	proseOf    func(key string) yamlfile.Prose // nil while a stored pack is read
	unparsed   unparsedWords
	speller    enum.Speller
	parts      int                  // see mostParts
	trees      map[string]*ast.File // of a [Parsed], which other loaders share

	manifest     Manifest // of the pack being read
	onlyManifest bool     // all else is passed over
	edits        edits
	sources      map[position][]byte // each YAML file, by a position with no line
	fileBytes    int                 // of the file being read
	bearsOnPlay  bool                // the file being read has more than scenarios

	// writings has that of each definition, and scenarioWritings that of each pack's scenarios. reading is the one being read.
	writings         map[defKey]*writing
	scenarioWritings []*writing
	reading          *writing
}

func newLoader() *loader {
	return &loader{
		lib:     &Library{byID: map[defKey]Definition{}, motifs: map[string][]byte{}, statusUses: map[string]int{}},
		pending: map[defKey]Definition{}, unparsed: unparsedWords{}, edits: newEdits(), sources: map[position][]byte{}, writings: map[defKey]*writing{},
	}
}

// A writing is one text of a definition. Once a later pack has withdrawn it, what it names need not exist.
type writing struct {
	of        defKey // zero for scenarios
	withdrawn bool
}

type reference struct {
	key defKey
	at  position
	in  *writing
}

func (l *loader) readPack(pack Pack) {
	l.inThisPack, l.lib.replaced, l.manifest = map[defKey]position{}, nil, Manifest{}
	l.scenarioWritings = append(l.scenarioWritings, new(writing))
	l.proseOf = proseOf
	if pack.Stored {
		l.proseOf = nil
	}
	played := pack
	played.Files = map[string][]byte{}
	motifFiles := map[string]string{}
	for _, file := range slices.Sorted(maps.Keys(pack.Files)) {
		if l.problems.full() {
			return
		}
		at := position{pack: len(l.lib.packs), file: path.Join(pack.Name, file), line: 1}
		if isScore(file) {
			continue
		}
		if isMotif(file) {
			name := fold(motifName(file))
			if first, twice := motifFiles[name]; twice {
				l.problems.add(at, fmt.Sprintf("the motif %q is already drawn by %s", name, first))
			}
			l.lib.motifs[name], motifFiles[name] = pack.text(file), at.file
		} else {
			scenarios := len(l.lib.Scenarios)
			l.sources[position{pack: at.pack, file: at.file}], l.fileBytes, l.bearsOnPlay = pack.text(file), len(pack.text(file)), false
			l.readFile(pack.text(file), at)
			if !l.bearsOnPlay && len(l.lib.Scenarios) > scenarios {
				continue
			}
		}
		played.Files[file] = pack.Files[file]
	}
	scores := indexScores(pack, l.manifest.given())
	for file, data := range pack.Files {
		if scores != nil && isScore(file) {
			played.Files[file] = data
		}
	}
	l.lib.scores = append(l.lib.scores, scores)
	l.lib.packs, l.lib.manifests = append(l.lib.packs, played), append(l.lib.manifests, l.manifest)
	l.takeTwins()
	l.takeEdits()
}

func (l *loader) readFile(data []byte, at position) {
	if tree := l.trees[string(data)]; tree != nil {
		l.readTree(tree, 0, at)
		return
	}
	lines, err := cleanLines(data)
	if notText, ok := errors.AsType[*textfile.Error](err); ok {
		at.line = notText.Line
		l.reportUnparsed(passage{lines: lines}, at, textfile.Advice)
		return
	}
	whole := passage{lines: lines}
	err = l.readPassage(whole, at)
	if err == nil {
		return
	}
	explained := false
	for _, item := range splitItems(lines) {
		if l.problems.full() {
			return
		}
		if itemErr := l.readPassage(item, at); itemErr != nil {
			l.reportSyntax(item, itemErr, at)
			explained = true
		}
	}
	if !explained {
		l.reportSyntax(whole, err, at)
	}
}

func (l *loader) readPassage(p passage, at position) error {
	file, err := p.parse(l.proseOf)
	if err == nil {
		l.readTree(file, p.offset, at)
	}
	return err
}

func (l *loader) readTree(file *ast.File, offset int, at position) {
	for _, doc := range file.Docs {
		if !isNull(doc.Body) && doc.Body.Type() != ast.DirectiveType {
			d := decoder{loader: l, offset: offset}
			d.library(doc.Body, at)
		}
	}
}

var idField = regexp.MustCompile(`(?i)\bid: *([\pL\pM\d_]+)`)

func (l *loader) reportSyntax(p passage, err error, at position) {
	line, message := p.explainSyntax(err)
	at.line = line + p.offset
	library := reflect.TypeFor[Library]()
	list, known := fieldNamed(schemaOf(library), fold(p.list))
	if id := idField.FindStringSubmatch(strings.Join(p.lines, "\n")); known && id != nil {
		at.owner = ownerName(library.FieldByIndex(list.index).Type.Elem(), fold(id[1]))
	}
	l.reportUnparsed(p, at, message)
}

func (l *loader) reportUnparsed(p passage, at position, message string) {
	l.unparsed.add(strings.Join(p.lines, "\n"))
	l.problems.add(at, message)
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

// define returns the blank definition to read key's fields into. One whose id
// is missing or taken is listed all the same, so that its other mistakes are found.
func (l *loader) define(key defKey, at position) Definition {
	first, twice := l.inThisPack[key]
	if twice {
		l.problems.add(at, fmt.Sprintf("this id is already used at %s:%d", first.file, first.line))
	}
	if twice || key.id == "" {
		key.id = fmt.Sprintf("%s:%d", at.file, at.line)
	}
	l.inThisPack[key], l.bearsOnPlay = at, true
	delete(l.edits.removals, key)
	def := l.refer(key)
	if _, replacing := l.lib.byID[key]; !replacing {
		l.lib.byID[key] = def
		list := l.lib.list(key.kind)
		list.Set(reflect.Append(list, reflect.ValueOf(def)))
	} else if earlier := def.writtenAt().at; earlier.pack < at.pack {
		l.lib.replaced.add(at, fmt.Sprintf("this replaces the one at %s:%d; if it is meant to be new, give it another id", earlier.file, earlier.line))
		if earlier.pack > 0 && len(l.edits.touched[key]) == 0 {
			l.edits.twins = append(l.edits.twins, twin{earlier, at})
		}
		l.touch(key, touch{replaces, at})
		l.withdraw(key)
	}
	l.begin(key, def)
	return def
}

// begin blanks a definition, whose fields are about to be read.
func (l *loader) begin(key defKey, def Definition) {
	l.reading = &writing{of: key}
	l.writings[key] = l.reading
	reflect.ValueOf(def).Elem().SetZero()
}

// withdraw sets aside all that has been written of a definition so far.
func (l *loader) withdraw(key defKey) {
	l.writings[key].withdrawn = true
	delete(l.edits.changes, key)
}

func (l *loader) checkReferences() {
	missing := map[defKey]string{} // one slip may be copied many times
	ids := map[reflect.Type][]string{}
	for _, m := range l.references {
		if _, defined := l.lib.byID[m.key]; defined || m.in.withdrawn || l.unparsed.defines(m.key.id) || l.problems.full() {
			continue
		}
		if removal, removed := l.edits.removals[m.key]; removed {
			l.reportDangling(m, removal)
			continue
		}
		if ids[m.key.kind] == nil {
			ids[m.key.kind] = l.lib.ids(m.key.kind)
		}
		if missing[m.key] == "" {
			missing[m.key] = m.key.missing() + l.lib.hint(m.key.id, ids[m.key.kind], l.speller.Hint)
		}
		l.problems.add(m.at, missing[m.key])
	}
}
