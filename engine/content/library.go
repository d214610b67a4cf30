package content

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/glasswick/glasswick/engine/internal/enum"
	"github.com/glasswick/glasswick/engine/say"
)

// A Library is the compiled content of one or more packs. Its lists are in the
// order of the files, except Acts and Dusks, which are in the order of play.
//
// No run, bot or screen changes a library, so goroutines may share one. The one
// exception is [Library.Translate], which replaces the text that a player reads,
// in place, and nothing that a rule or a save depends on.
type Library struct {
	Cards      []*Card      `yaml:"cards"`
	Statuses   []*Status    `yaml:"statuses"`
	Counters   []*Counter   `yaml:"counters"`
	Enemies    []*Enemy     `yaml:"enemies"`
	Encounters []*Encounter `yaml:"encounters"`
	Keepers    []*Keeper    `yaml:"keepers"`
	Lanterns   []*Lantern   `yaml:"lanterns"`
	Oils       []*Oil       `yaml:"oils"`
	Events     []*Event     `yaml:"events"`
	Acts       []*Act       `yaml:"acts"`
	Dusks      []*Dusk      `yaml:"dusks"`
	Twists     []*Twist     `yaml:"twists"`
	Challenges []*Challenge `yaml:"challenges"`
	Climbs     []*Climb     `yaml:"climbs"`
	Feats      []*Feat      `yaml:"feats"`
	Scenarios  []*Scenario  `yaml:"scenarios"`

	// The loader derives the rest. Tallied has the triggers of the Tallies.
	Scripts []*Script
	Tallies []*Tally
	Tallied Hook
	// A run keeps what each play cost, and which cards were played, only if some count or selector asks.
	CountsPayments, ListsPlays bool
	// Following has the events that follow a room.
	Following []*Event
	// HeldAside is set if some card has rules that apply from a pile other than the hand.
	HeldAside bool
	// Paneless is set for a standalone game with no lantern and no pane face, which shows and sells nothing for them.
	Paneless bool

	packs     []Pack
	manifests []Manifest
	conflicts []Conflict
	byID      map[defKey]Definition
	motifs    map[string][]byte
	standIns  map[string][]byte
	scores    []map[string]*packScore // of each pack
	theme     Theme
	replaced  Problems
	// statusUses counts how often each status is named, by id.
	statusUses map[string]int

	language *say.Language // nil until it is first translated
	prose    []proseField
}

// A Definition is a pointer to one of the structs that a Library lists.
type Definition interface {
	info() *Info
	writtenAt() *origin
}

// defKey identifies a definition. Each kind has ids of its own.
type defKey struct {
	kind reflect.Type
	id   string
}

// Find returns the definition of kind T with the given id. Its error suggests
// the likely id.
func Find[T Definition](lib *Library, id string) (T, error) {
	def, err := lib.find(defKey{reflect.TypeFor[T](), fold(id)})
	found, _ := def.(T)
	return found, err
}

func (lib *Library) find(key defKey) (Definition, error) {
	if def, ok := lib.byID[key]; ok {
		return def, nil
	}
	return nil, errors.New(key.missing() + lib.hint(key.id, lib.ids(key.kind), enum.Hint))
}

func (key defKey) missing() string {
	return fmt.Sprintf("there is no %s %q", kindName(key.kind), key.id)
}

func (lib *Library) ids(kind reflect.Type) []string {
	var ids []string
	for _, def := range lib.list(kind).Seq2() {
		ids = append(ids, asDefinition(def).info().ID)
	}
	return ids
}

// list returns the library's slice of the given kind of definition.
func (lib *Library) list(kind reflect.Type) reflect.Value {
	for field, value := range reflect.ValueOf(lib).Elem().Fields() {
		if field.Type.Kind() == reflect.Slice && field.Type.Elem() == kind {
			return value
		}
	}
	panic("content: no list of " + kind.String())
}

func asDefinition(v reflect.Value) Definition {
	def, _ := reflect.TypeAssert[Definition](v)
	return def
}

// Motif returns the SVG that an Icon names, or the stand-in of a definition that has none, or nil.
func (lib *Library) Motif(icon string) []byte {
	if svg, folded := lib.motifs[icon]; folded { // nearly always, and each frame asks dozens of times
		return svg
	}
	if svg, ok := lib.standIns[icon]; ok {
		return svg
	}
	return lib.motifs[fold(icon)]
}

// Packs returns the packs that the library was loaded from, less the files that
// hold only scenarios: those have no bearing on play, and a save need not carry them.
func (lib *Library) Packs() []Pack { return lib.packs }

// Replacements points at each definition of the last pack that took the place of an earlier one.
func (lib *Library) Replacements() Problems { return lib.replaced }

// Bind finishes decoding saved data: it replaces each stand-in definition that
// is reachable from the pointer saved with the library's own of that id.
func Bind[T any](lib *Library, saved *T) error { return lib.bind(reflect.ValueOf(saved)) }

func (lib *Library) bind(v reflect.Value) error {
	var errs []error
	bind := func(part reflect.Value) {
		if err := lib.bind(part); err != nil {
			errs = append(errs, err)
		}
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && v.IsNil():
	case kind == reflect.Pointer && v.Type().Implements(definitionType):
		def, err := lib.find(defKey{v.Type(), asDefinition(v).info().ID})
		if err != nil {
			return err
		}
		v.Set(reflect.ValueOf(def))
	case kind == reflect.Pointer:
		return lib.bind(v.Elem())
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range v.Len() {
			bind(v.Index(i))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanInterface() {
				bind(field)
			}
		}
	}
	return errors.Join(errs...)
}

var definitionType = reflect.TypeFor[Definition]()
