package draft

import (
	"fmt"
	paths "path"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// Draw returns the edit that writes a picture for a definition, and the name that its icon must then have.
// That is its id, with a number if it would otherwise replace any picture but the definition's own.
func (d *Draft) Draw(def content.Definition, svg []byte) (edit Edit, icon string) {
	info, shown := content.InfoOf(def), map[string]bool{}
	for _, list := range content.Lists() {
		for _, other := range d.Library.Definitions(list) {
			if other != def {
				shown[content.InfoOf(other).Icon] = true
			}
		}
	}
	icon = info.ID
	for n := 2; shown[icon] || icon != info.Icon && d.Library.HasMotif(icon); n++ {
		icon = fmt.Sprintf("%s_%d", info.ID, n)
	}
	for file := range d.pack.Files { // a pack that loads has at most one of a name
		if strings.EqualFold(paths.Base(file), icon+".svg") {
			return d.Write(file, svg), icon
		}
	}
	return d.Write("motifs/"+icon+".svg", svg), icon
}
