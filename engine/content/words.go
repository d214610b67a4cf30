package content

import (
	"reflect"
	"regexp"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
)

// Words are what a game calls the things that Glasswick has its own names for. Each field's tag has
// that name and its plural. A pack's keys and the commands keep Glasswick's.
type Words struct {
	origin
	Gold       string `yaml:"gold" english:"gold"`
	HP         string `yaml:"hp" english:"hp"`
	Energy     string `yaml:"energy" english:"energy"`
	Shield     string `yaml:"shield" english:"shield"`
	Keeper     string `yaml:"keeper" english:"keeper/keepers"`
	Enemy      string `yaml:"enemy" english:"enemy/enemies"`
	Lantern    string `yaml:"lantern" english:"lantern/lanterns"`
	Pane       string `yaml:"pane" english:"pane/panes"`
	Wick       string `yaml:"wick" english:"wick/wicks"`
	Oil        string `yaml:"oil" english:"oil/oils"`
	Kiln       string `yaml:"kiln" english:"kiln/kilns"`
	Reliquary  string `yaml:"reliquary" english:"reliquary/reliquaries"`
	Shopkeeper string `yaml:"shopkeeper" english:"shopkeeper"`
	Dusk       string `yaml:"dusk" english:"dusk"`
	Floor      string `yaml:"floor" english:"floor/floors"`
}

// validNoun is short enough for the screens, and has nothing that a format would act on.
var validNoun = regexp.MustCompile(`^\pL[\pL\pM\d '’-]{0,15}$`)

func (c *compiler) nouns(w *Words) say.Nouns {
	nouns := say.Nouns{}
	for field, value := range reflect.ValueOf(w).Elem().Fields() {
		if field.Tag == "" || value.IsZero() {
			continue
		}
		one, many, irregular := strings.Cut(value.String(), "/")
		one, many = strings.TrimSpace(one), strings.TrimSpace(many)
		if !validNoun.MatchString(one) || irregular && !validNoun.MatchString(many) {
			c.fail(&w.origin, field.Tag.Get("yaml"), "a word begins with a letter, and is up to 16 letters, digits, spaces, hyphens and apostrophes; a plural follows a slash, as in ally/allies")
		}
		if !irregular {
			many = one + "s"
		}
		oldOne, oldMany, counted := strings.Cut(field.Tag.Get("english"), "/")
		if nouns[oldOne] = one; counted {
			nouns[oldMany] = many
		}
	}
	return nouns
}
