package content

import "reflect"

// InfoOf returns a definition's id, title, description and icon.
func InfoOf(def Definition) *Info { return def.info() }

// SourceOf returns where a definition is written, as a [Problem] would name the place.
func SourceOf(def Definition) (file string, line int) {
	at := def.writtenAt().at
	return at.file, at.line
}

// A List is a top-level key of a pack's file, such as cards.
type List string

// Lists returns those that hold definitions, in the order of [Library]'s fields.
func Lists() (lists []List) {
	for _, f := range schemaOf(reflect.TypeFor[Library]()) {
		if List(f.key).kind() != nil {
			lists = append(lists, List(f.key))
		}
	}
	return lists
}

// ListOf returns the list that a definition is written in.
func ListOf(def Definition) List {
	library := reflect.TypeFor[Library]()
	for _, f := range schemaOf(library) {
		if library.FieldByIndex(f.index).Type == reflect.SliceOf(reflect.TypeOf(def)) {
			return List(f.key)
		}
	}
	return ""
}

// kind returns the type of the list's definitions, or nil if it holds none.
func (l List) kind() reflect.Type {
	library := reflect.TypeFor[Library]()
	if f, known := fieldNamed(schemaOf(library), string(l)); known {
		if t := library.FieldByIndex(f.index).Type; t.Kind() == reflect.Slice && t.Elem().Implements(definitionType) {
			return t.Elem()
		}
	}
	return nil
}

// One names one of the list's definitions, such as "card".
func (l List) One() string { return kindName(l.kind()) }

// Definitions returns those of one of the [Lists].
func (lib *Library) Definitions(l List) (defs []Definition) {
	for _, def := range lib.list(l.kind()).Seq2() {
		defs = append(defs, asDefinition(def))
	}
	return defs
}

// Definition returns the one with an id in one of the [Lists], or nil.
func (lib *Library) Definition(l List, id string) Definition { return lib.byID[defKey{l.kind(), id}] }

// IsChanged reports whether a definition is an earlier pack's, of which a later one gives only some fields.
func IsChanged(def Definition) bool { return def.writtenAt().changed }
