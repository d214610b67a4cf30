package starter

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// ScenarioFile has a start's scenarios, and nothing else.
const ScenarioFile = "scenarios.yaml"

// Mod is [Pack] for a [Card] or a [Keeper] that goes on top of some other game than plain Glasswick.
// It needs each of that game's packs that has an id, and a keeper starts as the game's first does, with her own cards besides.
func Mod(kind Kind, name string, game *content.Library) content.Pack {
	pack := withManifest(read(folders[kind], name))
	maps.Copy(pack.Files, read("mod/"+folders[kind], name).Files)
	pack = entitle(pack, idOf(name), titleOf(name))
	var needs []string
	for _, m := range game.Manifests() {
		if m.ID == idOf(name) { // it would be taken for an update of that one
			return Mod(kind, "my_"+name, game)
		}
		if m.ID != "" {
			needs = append(needs, m.ID)
		}
	}
	if len(needs) > 0 {
		pack.Files[manifestFile] = fmt.Appendf(pack.Files[manifestFile], "  needs: [%s]\n", quoted(needs))
	}
	if kind == Keeper {
		first := game.Keepers[0]
		var deck []string
		for _, card := range first.Deck {
			deck = append(deck, card.ID)
		}
		like := strings.NewReplacer("$HP", fmt.Sprint(first.HP), "$GOLD", fmt.Sprint(first.Gold), "$DECK", quoted(deck))
		pack.Files["keeper.yaml"] = []byte(like.Replace(string(pack.Files["keeper.yaml"])))
	}
	return pack
}

// quoted lists ids so that YAML takes none for a number or for null.
func quoted(ids []string) string {
	all := make([]string, len(ids))
	for i, id := range ids {
		all[i] = strconv.Quote(id)
	}
	return strings.Join(all, ", ")
}
