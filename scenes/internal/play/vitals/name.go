package vitals

import (
	"strings"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// DrawName writes a fighter's name, or in a crowd its last word.
func DrawName(f *ui.Frame, r geom.Rect, name string) {
	if theme.TinyName.Width(name) > r.W {
		name = name[strings.LastIndex(name, " ")+1:]
	}
	f.Text(name, typeset.Smallcaps.At(geom.Clamp(r.W/6, 14, 16)), r, paint.Centre, paint.Mist)
}
