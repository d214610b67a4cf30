package reference

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/glasswick/glasswick/engine/content"
)

const (
	draft7     = "http://json-schema.org/draft-07/schema#" // the newest that editors' YAML plug-ins all read
	arrow      = `\s*(->|→)\s*`
	wholeText  = `\+?\d+`
	factorText = `\d+(\.\d+)?`
	minusText  = `[-−]?`
)

// JSONSchema returns a schema for the YAML files of a pack. It knows their form,
// and leaves to the loader whether ids exist and effects can apply. The ids in
// lib are given as examples, which editors offer as completions.
func JSONSchema(lib *content.Library) ([]byte, error) {
	b := schemaBuilder{definitions: jsonschema.Definitions{}, variants: map[string][][]content.Shape{}}
	root := b.object(lib.WholeFileShape())
	root.Version, root.Title, root.Definitions = draft7, "Glasswick pack file", b.definitions
	return json.MarshalIndent(root, "", "  ")
}

type schemaBuilder struct {
	definitions jsonschema.Definitions
	// variants has the fields of each group, once for each place where they differ.
	variants map[string][][]content.Shape
}

func (b schemaBuilder) object(group content.Shape) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "object", Properties: jsonschema.NewProperties(), AdditionalProperties: jsonschema.FalseSchema}
	for _, field := range group.Fields {
		value := b.value(field)
		if field.List {
			value = &jsonschema.Schema{Type: "array", Items: value}
		}
		value.Description = theGlossary().explain(group.Type, field.Key)
		s.Properties.Set(field.Key, value)
		if field.Required {
			s.Required = append(s.Required, field.Key)
		} else if field.Unless != "" {
			s.AllOf = append(s.AllOf, &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Required: []string{field.Key}}, {Required: []string{field.Unless}}}})
		}
	}
	return s
}

func (b schemaBuilder) value(field content.Shape) *jsonschema.Schema {
	switch field.Kind {
	case content.GroupValue:
		return b.group(field)
	case content.ChoiceValue:
		if field.Refers {
			return b.shared(field.Type+"Name", func() *jsonschema.Schema {
				return &jsonschema.Schema{Type: "string", Examples: asJSON(field.Choices)}
			})
		}
		return single(field, words(field.Choices))
	case content.NumberValue:
		if len(field.Choices) > 0 { // a cost's x, which cards show as a capital
			return single(field, number(field, "integer", wholeText), words([]string{field.Choices[0], strings.ToUpper(field.Choices[0])}))
		}
		return single(field, number(field, "integer", wholeText))
	case content.FactorValue:
		return single(field, number(field, "number", factorText))
	case content.SwitchValue:
		return single(field, spelling{&jsonschema.Schema{Enum: []any{true, false, "yes", "no"}}, "true|false|yes|no"})
	case content.ChangeValue:
		return change(field)
	case content.StacksValue:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: &jsonschema.Schema{Type: "integer", Minimum: "0"}}
	case content.TextValue, content.CopyValue: // a seed or a title may well be all digits
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, {Type: "number"}}}
	}
	panic(fmt.Sprintf("reference: %s has the unknown kind of value %d", field.Key, field.Kind))
}

// change knows the keys of a definition, and leaves their values to the loader, which has what they are merged into.
func change(kind content.Shape) *jsonschema.Schema {
	s := &jsonschema.Schema{Type: "object", Properties: jsonschema.NewProperties(), AdditionalProperties: jsonschema.FalseSchema, Required: []string{"id"}}
	for _, field := range kind.Fields {
		s.Properties.Set(field.Key, &jsonschema.Schema{Description: theGlossary().explain(kind.Type, field.Key)})
	}
	return s
}

// group takes the fields of a group, or for a count or a selector the one value that may stand for them.
func (b schemaBuilder) group(field content.Shape) *jsonschema.Schema {
	fields := b.shared(b.nameOf(field), func() *jsonschema.Schema { return b.object(field) })
	if len(field.Choices) == 0 {
		return fields
	}
	spellings := []spelling{words(field.Choices)}
	if field.OrNumber {
		spellings = append(spellings, number(field, "integer", wholeText))
	}
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{fields, single(field, spellings...)}}
}

// nameOf names a group's definition. A rule takes other words in a pane than in a status, so it has several.
func (b schemaBuilder) nameOf(group content.Shape) string {
	name := group.Type
	if slices.ContainsFunc(group.Fields, func(f content.Shape) bool { return f.Tempers }) {
		name += "OnCard"
	}
	i := slices.IndexFunc(b.variants[name], func(fields []content.Shape) bool { return reflect.DeepEqual(fields, group.Fields) })
	if i < 0 {
		i, b.variants[name] = len(b.variants[name]), append(b.variants[name], group.Fields)
	}
	if i > 0 {
		name += strconv.Itoa(i + 1)
	}
	return name
}

// shared returns a reference to a definition, which it builds the first time.
func (b schemaBuilder) shared(name string, build func() *jsonschema.Schema) *jsonschema.Schema {
	if b.definitions[name] == nil {
		b.definitions[name] = jsonschema.TrueSchema // it may refer to itself
		b.definitions[name] = build()
	}
	return &jsonschema.Schema{Ref: "#/$defs/" + name}
}

// A spelling is one way to write a single value, alone and as the pattern of one side of an arrow.
type spelling struct {
	alone *jsonschema.Schema
	side  string
}

func words(choices []string) spelling {
	return spelling{&jsonschema.Schema{Enum: asJSON(choices)}, strings.Join(choices, "|")}
}

func number(field content.Shape, jsonType, pattern string) spelling {
	if field.Signed {
		return spelling{&jsonschema.Schema{Type: jsonType}, minusText + pattern}
	}
	return spelling{&jsonschema.Schema{Type: jsonType, Minimum: "0"}, pattern}
}

// single takes any of the spellings, and on a card's face any two of them as "plain -> tempered".
func single(field content.Shape, spellings ...spelling) *jsonschema.Schema {
	var ways []*jsonschema.Schema
	var sides []string
	for _, s := range spellings {
		ways, sides = append(ways, s.alone), append(sides, s.side)
	}
	if field.Tempers {
		side := "(" + strings.Join(sides, "|") + ")"
		ways = append(ways, &jsonschema.Schema{Type: "string", Pattern: "^" + side + arrow + side + "$"})
	}
	if len(ways) == 1 {
		return ways[0]
	}
	return &jsonschema.Schema{AnyOf: ways}
}

func asJSON(words []string) []any {
	values := make([]any, len(words))
	for i, word := range words {
		values[i] = word
	}
	return values
}
