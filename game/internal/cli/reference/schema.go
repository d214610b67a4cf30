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
	wholeText  = `[-+]?\d+`
	factorText = `\d+(\.\d+)?`
)

// JSONSchema returns a schema for the YAML files of a pack. It knows their form,
// and leaves to the loader whether ids exist and effects can apply. The ids in
// lib are given as examples, which editors offer as completions.
func JSONSchema(lib *content.Library) ([]byte, error) {
	b := schemaBuilder{definitions: jsonschema.Definitions{}, variants: map[string][][]content.Shape{}}
	root := b.object(lib.FileShape())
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
		}
	}
	return s
}

func (b schemaBuilder) value(field content.Shape) *jsonschema.Schema {
	switch field.Kind {
	case content.GroupValue:
		return b.shared(b.nameOf(field), func() *jsonschema.Schema { return b.object(field) })
	case content.ChoiceValue:
		if field.Refers {
			return b.shared(field.Type+"Name", func() *jsonschema.Schema {
				return &jsonschema.Schema{Type: "string", Examples: asJSON(field.Choices)}
			})
		}
		return orTempered(field, &jsonschema.Schema{Enum: asJSON(field.Choices)}, strings.Join(field.Choices, "|"))
	case content.NumberValue:
		return orTempered(field, &jsonschema.Schema{Type: "integer"}, wholeText)
	case content.FactorValue:
		return orTempered(field, &jsonschema.Schema{Type: "number", Minimum: "0"}, factorText)
	case content.SwitchValue:
		return orTempered(field, &jsonschema.Schema{Enum: []any{true, false, "yes", "no"}}, "true|false|yes|no")
	case content.StacksValue:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: &jsonschema.Schema{Type: "integer", Minimum: "0"}}
	case content.TextValue, content.CopyValue: // a seed or a title may well be all digits
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, {Type: "number"}}}
	}
	panic(fmt.Sprintf("reference: %s has the unknown kind of value %d", field.Key, field.Kind))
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
		b.definitions[name] = build()
	}
	return &jsonschema.Schema{Ref: "#/$defs/" + name}
}

// orTempered lets a value on a card's face also be written "plain -> tempered".
func orTempered(field content.Shape, plain *jsonschema.Schema, pattern string) *jsonschema.Schema {
	if !field.Tempers {
		return plain
	}
	side := "(" + pattern + ")"
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{plain, {Type: "string", Pattern: "^" + side + arrow + side + "$"}}}
}

func asJSON(words []string) []any {
	values := make([]any, len(words))
	for i, word := range words {
		values[i] = word
	}
	return values
}
