package content

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Scenery is the room behind an act or a title. No rule reads it. Its lengths are
// in heights of the wall, from the middle of the horizon, and y grows upwards.
type Scenery struct {
	origin
	Palette Palette `yaml:"palette,required"`
	Floor   Floor   `yaml:"floor"`
	Wind    Decimal `yaml:"wind"`
	Storm   bool    `yaml:"storm"`
	Props   []Prop  `yaml:"props"`
	Flames  []Spot  `yaml:"flames"`
	Shafts  []Shaft `yaml:"shafts"`
	Plan    Picture `yaml:"plan"`
	Emblem  Picture `yaml:"emblem"`
}

// Furnished reports whether it lists its own props, even if as none.
func (s *Scenery) Furnished() bool { return s.gave("props") }

// A Palette is the colours of a room, from darkest to brightest.
type Palette struct {
	Shadow Colour `yaml:"shadow,required"`
	Stone  Colour `yaml:"stone,required"`
	Haze   Colour `yaml:"haze,required"`
	Glass  Colour `yaml:"glass,required"`
	Glow   Colour `yaml:"glow,required"`
}

// A Floor is tiles in perspective.
type Floor struct {
	origin
	Tile    Decimal `yaml:"tile"`
	Length  Decimal `yaml:"length"`
	Chequer Decimal `yaml:"chequer"`
	Polish  Decimal `yaml:"polish"`
}

// A Spot is a square, and its copies along the wall.
type Spot struct {
	origin
	X      Decimal `yaml:"x"`
	Y      Decimal `yaml:"y"`
	Size   Decimal `yaml:"size,required"`
	Every  Decimal `yaml:"every"`
	Single bool    `yaml:"single"`
	Edge   bool    `yaml:"edge"`
}

// A Prop is a picture whose foot is at Y.
type Prop struct {
	Art   Picture `yaml:"art,required"`
	Spot  `yaml:",inline"`
	Glass Decimal `yaml:"glass"`
	Halo  Colour  `yaml:"halo"`
	Sway  Decimal `yaml:"sway"`
	Spin  Decimal `yaml:"spin"`
}

// A Shaft is light that falls from X, Y to the floor, Lean to the right.
type Shaft struct {
	origin
	X      Decimal `yaml:"x"`
	Y      Decimal `yaml:"y,required"`
	Lean   Decimal `yaml:"lean"`
	Width  Decimal `yaml:"width,required"`
	Colour Colour  `yaml:"colour"`
}

// A Picture names a motif of the packs or, if they have none of that name, one of [StockPictures].
type Picture string

// StockPictures are the parts of the game's own scenery that a pack may use. The plain ones take the colours of its palette.
var StockPictures = []string{
	"plain/bay", "plain/window", "plain/pillar", "plain/plan", "plain/emblem",
	"nave/apse", "nave/bay", "nave/candles", "nave/lancet", "nave/pier", "nave/plan",
	"gallery/arcade", "gallery/bay", "gallery/chandelier", "gallery/column", "gallery/drape", "gallery/lady", "gallery/mirror", "gallery/plan", "gallery/prelate",
	"belfry/bell", "belfry/clock", "belfry/gear", "belfry/louvres", "belfry/plan", "belfry/post", "belfry/rope", "belfry/sky",
	"dawn_lancet", "dawn_rose", "lantern", "lantern_out", "rose",
}

// A Decimal is a number in thousandths.
type Decimal int64

const decimalOne = 1000

func (d Decimal) String() string {
	size, sign := max(d, -d), ""
	if d < 0 {
		sign = "-"
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%s%d.%03d", sign, size/decimalOne, size%decimalOne), "0"), ".")
}

// Float is the number that was written.
func (d Decimal) Float() float64 { return float64(d) / decimalOne }

var decimalPattern = regexp.MustCompile(`^([-+]?)(\d{0,6})(?:\.(\d+))?$`)

// parseDecimal drops what is finer than a thousandth.
func parseDecimal(text string) (Decimal, error) {
	parts := decimalPattern.FindStringSubmatch(strings.Replace(text, "−", "-", 1))
	if parts == nil || parts[2]+parts[3] == "" {
		return 0, fmt.Errorf("expected a number such as 0.25, not %.40q", text)
	}
	thousandths, err := strconv.ParseInt(parts[1]+parts[2]+(parts[3] + "000")[:3], 10, 64)
	if thousandths == 0 && strings.Trim(parts[3], "0") != "" {
		return 0, fmt.Errorf("%.40s is too small to tell from 0", text)
	}
	return Decimal(thousandths), err
}

// A Colour is 0xffrrggbb, or 0 if it was left out.
type Colour uint32

const colourIsComment = `write the colour in double quotes, as in "#ffb23e", since # begins a comment`

func parseColour(text string) (Colour, error) {
	digits := strings.TrimPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return 0, fmt.Errorf(`expected a colour such as "ffb23e" or "#fb3", not %.40q`, text)
	}
	return Colour(0xff<<24 | rgb), nil
}
