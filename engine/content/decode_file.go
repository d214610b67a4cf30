package content

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml/ast"
)

// A packFile has the keys of a file. It is never filled: the loader reads each into a place of its own.
type packFile struct {
	Pack    Manifest `yaml:"pack"`
	Theme   Theme    `yaml:"theme"`
	Library `yaml:",inline"`
	Change  struct{} `yaml:"change"`
	Remove  struct{} `yaml:"remove"`
}

// library reads a whole file: lists of definitions, and what the pack says of itself and of others.
func (d *decoder) library(node ast.Node, at position) {
	if d.onlyManifest {
		if fields, ok := node.(*ast.MappingNode); ok {
			for _, entry := range fields.Values {
				if keyOf(entry) == "pack" && !isNull(entry.Value) {
					d.readManifest(entry.Value, at.child("pack", d.lineOf(entry.Key)))
				}
			}
		}
		return
	}
	t := reflect.TypeFor[packFile]()
	readers := map[string]func(ast.Node, position){"pack": d.readManifest, "theme": d.readTheme, "change": d.readChanges, "remove": d.readRemovals}
	if node.Type() == ast.SequenceType || child(node, "id") != nil {
		d.reportUnparsed(passage{lines: []string{node.String()}}, at, "a file holds named lists: begin with a line such as `cards:`, and start each item under it with `- `")
		return
	}
	d.entries(node, t, &origin{at: at}, func(f schemaField, list ast.Node, at position) {
		if read := readers[f.key]; read != nil {
			if !isNull(list) {
				d.bearsOnPlay = true
				read(list, at)
			} else if next := followingList(node, f.key); next != "" {
				d.problems.add(at, fmt.Sprintf("there is nothing under this; if `%s:` belongs to it, indent that and its items", next))
			}
			return
		}
		if list.Type() == ast.MappingType {
			d.unparsed.add(list.String())
		}
		d.items(list, at, func(item ast.Node, at position) {
			if kind := t.FieldByIndex(f.index).Type.Elem(); kind.Implements(definitionType) {
				d.definition(item, kind, at)
			} else {
				d.scenario(item, at)
			}
		})
	})
}

// followingList returns the key after one in a mapping, if it has a list.
func followingList(node ast.Node, key string) string {
	fields, _ := node.(*ast.MappingNode)
	i := slices.IndexFunc(fields.Values, func(entry *ast.MappingValueNode) bool { return keyOf(entry) == key })
	if key == "pack" || i < 0 || i+1 == len(fields.Values) || fields.Values[i+1].Value.Type() != ast.SequenceType {
		return ""
	}
	return keyOf(fields.Values[i+1])
}

var validID = regexp.MustCompile(`^[\p{Ll}\p{Lo}\p{Lm}\p{M}0-9_]+$`)

func (d *decoder) definition(node ast.Node, kind reflect.Type, at position) {
	var id string
	if idNode := child(node, "id"); isNull(idNode) {
		d.problems.add(at, fmt.Sprintf("each %s needs an `id`", kindName(kind)))
		mapping, ok := node.(*ast.MappingNode)
		if !ok || len(mapping.Values) == 0 {
			return
		}
		// The first field is most likely the id under another name.
		d.unparsed.add("id: " + mapping.Values[0].Value.String())
	} else {
		id = fold(strings.TrimSpace(idNode.GetToken().Value))
		at.owner, at.field = ownerName(kind, id), ""
		if !validID.MatchString(id) {
			d.problems.add(at, "an id is made of letters, digits and underscores")
		}
	}
	d.fill(d.define(defKey{kind, id}, at), id, node, at)
}

// fill reads the fields of a definition that is blank.
func (d *decoder) fill(def Definition, id string, node ast.Node, at position) {
	d.tempered, d.sawTemper = false, false
	d.fields(node, reflect.ValueOf(def).Elem(), at)
	def.info().ID = id
	names := map[string]string{"id": id, "title": def.info().Title}
	switch def := def.(type) {
	case *Card:
		names["plural"] = def.Plural
	case *Enemy:
		names["plural"] = def.Plural
	}
	for field, name := range names {
		if utf8.RuneCountInString(name) > longestName {
			d.problems.add(def.writtenAt().field(field), fmt.Sprintf("this is longer than %d characters", longestName))
		}
	}

	if card, ok := def.(*Card); ok {
		var second Card
		d.tempered = true
		d.fields(node, reflect.ValueOf(&second).Elem(), at)
		card.Tempered, card.CanTemper, card.hasPane = second.Plain, d.sawTemper, card.gave("pane")
	}
}

func (d *decoder) scenario(node ast.Node, at position) {
	if title := child(node, "title"); !isNull(title) {
		at.owner, at.field = ownerName(reflect.TypeFor[*Scenario](), title.GetToken().Value), ""
	}
	s := new(Scenario)
	d.reading = d.scenarioWritings[at.pack]
	d.fields(node, reflect.ValueOf(s).Elem(), at)
	d.lib.Scenarios = append(d.lib.Scenarios, s)
}
