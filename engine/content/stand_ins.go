package content

import (
	"fmt"
	"iter"

	"github.com/glasswick/glasswick/engine/internal/standin"
)

// undrawn yields each definition that is shown as a motif and has none, with the form of its stand-in, in the order of the forms.
func (lib *Library) undrawn() iter.Seq2[Definition, standin.Form] {
	return func(yield func(Definition, standin.Form) bool) {
		for form, kinds := range [...][][]Definition{
			standin.Window: {definitions(lib.Cards), definitions(lib.Events)},
			standin.Keeper: {definitions(lib.Keepers)},
			standin.Enemy:  {definitions(lib.Enemies)},
			standin.Flask:  {definitions(lib.Oils)},
			standin.Token:  {definitions(lib.Statuses), definitions(lib.Counters), definitions(lib.Lanterns), definitions(lib.Challenges), definitions(lib.Feats)},
		} {
			for _, kind := range kinds {
				for _, def := range kind {
					if !lib.HasMotif(def.info().Icon) && !yield(def, standin.Form(form)) {
						return
					}
				}
			}
		}
	}
}

func definitions[T Definition](list []T) []Definition {
	defs := make([]Definition, len(list))
	for i, def := range list {
		defs[i] = def
	}
	return defs
}

func (lib *Library) drawStandIns() {
	lib.standIns = map[string][]byte{}
	for def, form := range lib.undrawn() {
		info := def.info()
		lib.standIns[info.Icon] = standin.Draw(form, info.ID, info.Title)
	}
}

// HasMotif reports whether a pack has the SVG that an Icon names.
func (lib *Library) HasMotif(icon string) bool {
	_, drawn := lib.motifs[icon]
	return drawn
}

// MissingMotifs points at each definition of the last pack that is shown by a stand-in.
func (lib *Library) MissingMotifs() Problems {
	var missing Problems
	for def := range lib.undrawn() {
		if at := def.writtenAt(); at.PackIndex() == len(lib.packs)-1 {
			missing.add(at.field("icon"), fmt.Sprintf("there is no %s.svg, so a stand-in is drawn", def.info().Icon))
		}
	}
	return missing
}
