package scenery

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// OfAct returns the set of one of a library's acts: its own, or else a built-in one.
func OfAct(lib *content.Library, act *content.Act) *Set {
	if act.Scenery == nil {
		return For(act.ID, act.Number)
	}
	var emblem content.Picture
	if lib.HasMotif(act.Icon) {
		emblem = content.Picture(act.Icon)
	}
	return staged(lib, act.Scenery, emblem)
}

// OfMenus returns the set behind the screens that are in no act.
func OfMenus(lib *content.Library) *Set {
	if own := ofGame(lib); own != nil {
		return own
	}
	return For("", 1)
}

// OfTitle returns the set behind a library's title.
func OfTitle(lib *content.Library) *Set { return cmp.Or(ofGame(lib), Title()) }

// ofGame returns the set of a standalone game's title or first act, or nil.
func ofGame(lib *content.Library) *Set {
	switch {
	case lib.Theme().Scenery != nil:
		return staged(lib, lib.Theme().Scenery, "")
	case lib.Game().Standalone && lib.Acts[0].Scenery != nil:
		return OfAct(lib, lib.Acts[0])
	}
	return nil
}

// stagedSets has the sets that were last made. Each load of a pack has a [content.Scenery] of its own.
var stagedSets = struct {
	sync.Mutex
	of map[*content.Scenery]*Set
}{of: map[*content.Scenery]*Set{}}

func staged(lib *content.Library, s *content.Scenery, emblem content.Picture) *Set {
	const mostRemembered = 8
	stagedSets.Lock()
	defer stagedSets.Unlock()
	if stagedSets.of[s] == nil {
		if len(stagedSets.of) == mostRemembered {
			clear(stagedSets.of)
		}
		stagedSets.of[s] = stage(lib, s, emblem)
	}
	return stagedSets.of[s]
}

func stage(lib *content.Library, s *content.Scenery, emblem content.Picture) *Set {
	f := s.Floor
	set := &Set{
		Palette: legible(s.Palette), Wind: s.Wind.Float(), Storm: s.Storm,
		Floor: floor{f.Tile.Float(), f.Length.Float(), f.Chequer.Float(), f.Polish.Float()},
		Plan:  string(cmp.Or(s.Plan, "plain/plan")), Emblem: string(cmp.Or(s.Emblem, emblem, "plain/emblem")),
	}
	for _, p := range s.Props {
		set.Props = append(set.Props, prop{spotOf(p.Spot), string(p.Art), p.Glass.Float(), colourOf(p.Halo), p.Sway.Float(), p.Spin.Float()})
	}
	for _, flame := range s.Flames {
		set.Flames = append(set.Flames, spotOf(flame))
	}
	for _, l := range s.Shafts {
		set.Shafts = append(set.Shafts, shaft{l.X.Float(), l.Y.Float(), l.Lean.Float(), l.Width.Float(), colourOf(l.Colour)})
	}
	if !s.Furnished() {
		set.furnish()
	}
	names := []string{set.Plan, set.Emblem}
	for _, p := range set.Props {
		names = append(names, p.Art)
	}
	set.own = map[string]paint.Art{}
	for _, name := range names {
		set.own[name] = set.Palette.Picture(lib, content.Picture(name))
	}
	set.Name = set.fingerprint()
	return set
}

// Picture returns what a library means by a name, in a room of these colours.
func (p Palette) Picture(lib *content.Library, picture content.Picture) paint.Art {
	switch name := string(picture); {
	case lib.HasMotif(name):
		return lib.Motif(name)
	case strings.HasPrefix(name, plainFolder):
		return p.recolour(name)
	default:
		return paint.Scenery(name)
	}
}

// fingerprint names all that a set looks like, so that no two packs, or versions of one, share a baked picture.
func (set *Set) fingerprint() string {
	sums, look := map[string][sha256.Size]byte{}, *set
	for name, art := range set.own {
		sums[name] = sha256.Sum256(art)
	}
	look.own = nil
	return fmt.Sprintf("%.12x ", sha256.Sum256(fmt.Append(nil, look, sums)))
}

func spotOf(s content.Spot) spot {
	return spot{s.X.Float(), s.Y.Float(), s.Size.Float(), s.Every.Float(), s.Single, s.Edge}
}

func colourOf(c content.Colour) paint.Colour {
	if c == 0 {
		return paint.Colour{}
	}
	return paint.RGB(uint32(c))
}

// legible keeps dark the colours that text is written on, and bright the one that it is written in.
func legible(p content.Palette) Palette {
	luma := func(c paint.Colour) float64 { return float64(0.3*c.R + 0.59*c.G + 0.11*c.B) }
	atMost := func(c content.Colour, most float64) paint.Colour {
		return paint.Grey(0).Mix(colourOf(c), most/max(most, luma(colourOf(c))))
	}
	const leastGlow = 0.6
	glow := colourOf(p.Glow)
	if l := luma(glow); l < leastGlow {
		glow = glow.Mix(paint.White, (leastGlow-l)/(1-l))
	}
	return Palette{Shadow: atMost(p.Shadow, 0.1), Stone: atMost(p.Stone, 0.22), Haze: atMost(p.Haze, 0.5), Glass: colourOf(p.Glass), Glow: glow}
}
