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
