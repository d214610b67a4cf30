package starter

import (
	"fmt"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// Distinguish ends the id of a new pack, if it has one, in some digits of a random number. Somebody else's
// pack of the same name is then not taken for an update of it, and shares no saves with it on one host.
func Distinguish(pack content.Pack, random uint64) content.Pack {
	if id := pack.Manifest().ID; id != "" {
		plain, distinct := fmt.Sprintf("id: %q", id), fmt.Sprintf("id: %q", fmt.Sprintf("%s_%08x", id, uint32(random)))
		pack.Files[manifestFile] = []byte(strings.Replace(string(pack.Files[manifestFile]), plain, distinct, 1))
	}
	return pack
}

// Unique returns a new pack that has a `pack` key whatever its kind, with an id from [Distinguish].
// An empty pack is made for the standalone game with the given id, if there is one.
func Unique(kind Kind, title string, random uint64, game string) content.Pack {
	id := idOf(title)
	pack := withManifest(read(folders[kind], strings.ReplaceAll(id, "_", "-")+".zip"))
	pack = Distinguish(entitle(pack, id, titleOf(title)), random)
	if kind == Empty && game != "" {
		pack.Files[manifestFile] = fmt.Appendf(pack.Files[manifestFile], "  needs: [%q]\n", game)
	}
	return pack
}
