package content

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/engine/say"
)

// proseKeys are the keys whose values a player reads.
var proseKeys = []string{"title", "plural", "description", "text", "threat", "outcome", "ending", "advice"}

// proseField is one such value, and what its author wrote there.
type proseField struct {
	field   *string
	written string
	// in has it under key.
	in  *origin
	key string
}

// Translate puts the library's titles, descriptions and wordings into a language,
// in place, so that a run in progress changes language too. No rule reads them, and what
// is saved uses [Info.WrittenTitle]. No other goroutine may read that text meanwhile.
func (lib *Library) Translate(l *say.Language) {
	if l == lib.language || lib.language == nil && l == say.English {
		return
	}
	if lib.language == nil {
		lib.prose = lib.findProse()
		for _, def := range lib.byID {
			def.info().written = def.info().Title
		}
	}
	lib.language = l
	for _, p := range lib.prose {
		*p.field = l.Authored(p.written)
	}
}

// WrittenTitle is the title as its pack gives it, whatever the player's language.
func (i *Info) WrittenTitle() string {
	if i.written == "" {
		return i.Title
	}
	return i.written
}

// Prose lists, once each, the texts of the packs that a translation can replace.
func (lib *Library) Prose() []string {
	all := lib.prose
	if lib.language == nil {
		all = lib.findProse()
	}
	var texts []string
	for _, p := range all {
		texts = append(texts, p.written)
	}
	for _, card := range lib.Cards {
		texts = append(texts, card.Tags...)
	}
	Visitor{Effect: func(e *Effect) { texts = append(texts, e.Tag) }, Rule: func(r *Rule) { texts = append(texts, r.GrantTag) }}.Library(lib)
	seen := map[string]bool{"": true}
	return slices.DeleteFunc(texts, func(text string) bool {
		repeated := seen[text]
		seen[text] = true
		return repeated
	})
}

func (lib *Library) findProse() []proseField {
	var found []proseField
	for field, list := range reflect.ValueOf(lib).Elem().Fields() {
		if field.Tag != "" && field.Type != reflect.TypeFor[[]*Scenario]() {
			for _, def := range list.Seq2() {
				found = appendProse(found, def.Elem(), nil)
			}
		}
	}
	return appendProse(found, reflect.ValueOf(&lib.theme).Elem(), nil)
}

// appendProse looks through a value, but not into the other definitions that it names.
func appendProse(found []proseField, v reflect.Value, in *origin) []proseField {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[Condition](): // it has no prose, and lists each count more than once
	case kind == reflect.Pointer && !v.IsNil() && !v.Type().Implements(definitionType):
		return appendProse(found, v.Elem(), in)
	case kind == reflect.Slice:
		for i := range v.Len() {
			found = appendProse(found, v.Index(i), in)
		}
	case kind == reflect.Struct:
		if s, ok := reflect.TypeAssert[interface{ writtenAt() *origin }](v.Addr()); ok && (in == nil || s.writtenAt().at.file != "") {
			in = s.writtenAt()
		}
		for _, f := range exportedFields(v.Type()) {
			if value := v.FieldByIndex(f.index); slices.Contains(proseKeys, f.key) {
				text, _ := reflect.TypeAssert[*string](value.Addr())
				found = append(found, proseField{text, *text, in, f.key})
			} else {
				found = appendProse(found, value, in)
			}
		}
	}
	return found
}

var exportedCache sync.Map // reflect.Type → []schemaField

// exportedFields includes those that the compiler fills, which have no key.
func exportedFields(t reflect.Type) []schemaField {
	if cached, ok := exportedCache.Load(t); ok {
		fields, _ := cached.([]schemaField)
		return fields
	}
	var fields []schemaField
	for f := range t.Fields() {
		if key, _, _ := strings.Cut(f.Tag.Get("yaml"), ","); f.IsExported() {
			fields = append(fields, schemaField{key: key, index: f.Index})
		}
	}
	exportedCache.Store(t, fields)
	return fields
}
