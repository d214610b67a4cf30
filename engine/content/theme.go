package content

import (
	"fmt"
	"reflect"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/say"
)

// A Theme is what a standalone game shows and plays outside its acts. No rule reads it.
type Theme struct {
	origin
	Logo       Picture `yaml:"logo"`
	Picture    Picture `yaml:"picture"`
	Shopkeeper Picture `yaml:"shopkeeper"`
	// Its Scenery and its Music are the title's. Its BossMusic is for the acts that have none.
	Staging      `yaml:",inline"`
	VictoryMusic Tune       `yaml:"victory_music"`
	DefeatMusic  Tune       `yaml:"defeat_music"`
	Words        Words      `yaml:"words"`
	HowToPlay    []HelpNote `yaml:"how_to_play"`

	// VictoryScore and DefeatScore are the files that those two name, and Nouns has the Words.
	VictoryScore, DefeatScore string
	Nouns                     say.Nouns
}

// A HelpNote explains one of a game's own rules.
type HelpNote struct {
	origin
	Title string `yaml:"title,required"`
	Text  string `yaml:"text,required"`
}

// Staging is the scenery and the music of an act or a title. Any of it may be left out.
type Staging struct {
	Scenery   *Scenery `yaml:"scenery"`
	Music     Tune     `yaml:"music"`
	BossMusic Tune     `yaml:"boss_music"`

	// These are the files that those name.
	Score, BossScore string
}

// Theme returns that of the library's game. It is blank if the game has none, as Glasswick itself does.
func (lib *Library) Theme() *Theme { return &lib.theme }

// ThemeShape returns the shape of what a file has under `theme`.
func (lib *Library) ThemeShape() Shape {
	return Shape{Key: "theme", Kind: GroupValue, Type: "Theme", Fields: lib.shapesOf(reflect.TypeFor[Theme]())}
}

func (d *decoder) readTheme(node ast.Node, at position) {
	switch first := d.lib.theme.at; {
	case at.pack > 0:
		d.problems.add(at, onlyGamesHaveThemes)
	case first.file != "":
		d.problems.add(at, fmt.Sprintf("a game says this once, and it is already at %s:%d", first.file, first.line))
	default:
		d.fields(node, reflect.ValueOf(&d.lib.theme).Elem(), at)
	}
}

const onlyGamesHaveThemes = "only a standalone game has a title screen of its own; another pack can give `scenery` and `music` to its acts"

func (c *compiler) theme(t *Theme) {
	if !c.lib.Game().Standalone && len(c.unparsed) == 0 {
		c.fail(&t.origin, "", onlyGamesHaveThemes)
	}
	c.picture(&t.origin, "logo", &t.Logo)
	c.picture(&t.origin, "picture", &t.Picture)
	c.picture(&t.origin, "shopkeeper", &t.Shopkeeper)
	t.Nouns = c.nouns(&t.Words)
	c.staging(&t.origin, &t.Staging)
	t.VictoryScore, t.DefeatScore = c.score(&t.origin, "victory_music", t.VictoryMusic), c.score(&t.origin, "defeat_music", t.DefeatMusic)
}

func (c *compiler) staging(at *origin, s *Staging) {
	c.scenery(s.Scenery)
	s.Score, s.BossScore = c.score(at, "music", s.Music), c.score(at, "boss_music", s.BossMusic)
}
