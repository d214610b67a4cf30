package starter

import (
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// Unique returns a new pack that has a `pack` key whatever its kind. Its id ends in some digits of a
// random number, so that nobody else's pack of the same title is taken for an update of it.
// An empty pack is made for the standalone game with the given id, if there is one.
func Unique(kind Kind, title string, random uint64, game string) content.Pack {
	id := idOf(title)
	pack := withManifest(read(folders[kind], strings.ReplaceAll(id, "_", "-")+".zip"))
	pack = entitle(pack, fmt.Sprintf("%s_%08x", id, uint32(random)), titleOf(title))
	if kind == Empty && game != "" {
		pack.Files[manifestFile] = fmt.Appendf(pack.Files[manifestFile], "  needs: [%q]\n", game)
	}
	return pack
}
