package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Dusk states the level's own rule. Its author's text stands for all of it.
func Dusk(d *content.Dusk) string {
	var all []string
	if len(d.Passive.Rules) > 0 || d.Passive.Wording != "" {
		all = append(all, runRule(&d.Passive, d.OnEnemies))
	}
	if d.Passive.Wording != "" {
		return all[0]
	}
	if n := d.Map.Paths; n > 0 {
		all = append(all, say.Plural(n, "Each map has %d path.", "Each map has %d paths.", n))
	}
	if room := d.Map.BeforeReliquary; room != content.NoRoom {
		all = append(all, say.Text("The room before each reliquary is %s.", withArticle(Room(room))))
	}
	if room := d.Map.BeforeBoss; room != content.NoRoom {
		all = append(all, say.Text("The room before each boss is %s.", withArticle(Room(room))))
	}
	var taught []string
	for _, enemy := range d.Teaches {
		taught = append(taught, enemy.Title)
	}
	if len(taught) > 0 {
		all = append(all, say.Plural(int64(len(taught)), "%s has a further move.", "%s have further moves.", both(taught)))
	}
	return say.Sentences(all...)
}
